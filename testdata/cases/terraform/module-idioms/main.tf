terraform {
  required_providers {
    aws = { source = "registry.terraform.io/hashicorp/aws" }
  }
}

provider "aws" {
  region = "eu-west-1"

  default_tags {
    tags = { CostCentre = "2002" }
  }
}

locals {
  tags = { Owner = "platform" }
}

module "network" {
  source = "./network"

  cidr  = "10.0.0.0/16"
  zones = ["eu-west-1a", "eu-west-1b"]
  tags  = local.tags
}

resource "aws_sns_topic" "events" {
  name = "events"
}

module "worker" {
  source = "./role"

  name = "worker"
  statements = {
    Publish = { actions = ["sns:Publish", "sns:Subscribe"], resources = [aws_sns_topic.events.arn] }
  }
  tags = local.tags
}

module "auditor" {
  source = "./role"

  name       = "auditor"
  use_prefix = true
  trusted    = [module.worker.arn]
  statements = {
    Read = { actions = ["sns:GetTopicAttributes"], resources = [aws_sns_topic.events.arn] }
  }
  tags = local.tags

  depends_on = [module.network]
}

module "api" {
  source = "./service"

  name       = "api"
  subnet_ids = module.network.subnet_ids
  role_arn   = module.worker.arn
  tags       = local.tags

  depends_on = [module.network]
}

resource "aws_iam_policy" "operator" {
  name   = "operator"
  policy = templatefile("${path.module}/templates/operator.json.tftpl", { logs = module.api.logs_arn })
}

resource "aws_iam_policy" "support" {
  name   = "support"
  policy = templatefile("${path.module}/templates/support.json.tftpl", { logs = module.api.logs_arn })
}
