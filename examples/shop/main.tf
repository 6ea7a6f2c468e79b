terraform {
  required_providers {
    aws = { source = "registry.terraform.io/hashicorp/aws" }
  }
}

provider "aws" {
  region = "us-east-1"
}

resource "aws_sns_topic" "orders" {
  name = "orders"
  tags = { team = "checkout" }
}

data "aws_iam_policy_document" "publish" {
  statement {
    actions   = ["sns:Publish"]
    resources = [aws_sns_topic.orders.arn]
  }
}

resource "aws_iam_policy" "publish" {
  name   = "publish"
  policy = data.aws_iam_policy_document.publish.json
}

data "aws_iam_policy_document" "operate" {
  statement {
    actions   = ["sns:GetTopicAttributes", "sns:Subscribe", "sns:DeleteTopic"]
    resources = [aws_sns_topic.orders.arn]
  }
}

resource "aws_iam_policy" "operate" {
  name   = "operate"
  policy = data.aws_iam_policy_document.operate.json
}

resource "aws_ecs_task_definition" "report" {
  family                = "report"
  cpu                   = "1 vCPU"
  container_definitions = jsonencode([{ name = "report", image = "example/report:1", memory = 128 }])
}

resource "aws_cloudwatch_event_rule" "audit" {
  name          = "audit"
  event_pattern = jsonencode({ source = ["aws.sts", "aws.iam"] })
}

resource "aws_vpc" "main" {
  cidr_block = "10.0.0.0/16"
}

resource "aws_security_group" "web" {
  name   = "web"
  vpc_id = aws_vpc.main.id

  ingress {
    protocol    = "tcp"
    from_port   = 443
    to_port     = 443
    cidr_blocks = ["10.1.0.0/16"]
  }

  ingress {
    protocol    = "tcp"
    from_port   = 443
    to_port     = 443
    cidr_blocks = ["10.2.0.0/16"]
  }
}
