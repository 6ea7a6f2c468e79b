terraform {
  required_providers {
    aws = { source = "registry.terraform.io/hashicorp/aws" }
  }
}

variable "region" { default = null }
variable "name" { type = string }
variable "subnet_ids" { type = list(string) }
variable "role_arn" { type = string }
variable "tags" { type = map(string) }

data "aws_region" "here" { region = var.region }
data "aws_caller_identity" "me" {}

data "aws_subnet" "first" {
  region = var.region
  id     = element(var.subnet_ids, 0)
}

resource "aws_security_group" "tasks" {
  region      = var.region
  name_prefix = "${var.name}-"
  vpc_id      = data.aws_subnet.first.vpc_id
  tags        = var.tags
}

resource "aws_ecs_task_definition" "main" {
  region        = var.region
  family        = var.name
  task_role_arn = var.role_arn
  container_definitions = jsonencode([{
    name   = var.name
    image  = "example.invalid/api:1"
    memory = 128
    logConfiguration = {
      logDriver = "awslogs"
      options   = { awslogs-group = var.name, awslogs-region = data.aws_region.here.region }
    }
  }])
  tags = var.tags
}

output "logs_arn" {
  value = "arn:aws:logs:${data.aws_region.here.region}:${data.aws_caller_identity.me.account_id}:log-group:${var.name}:*"
}
