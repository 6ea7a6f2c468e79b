terraform {
  required_providers {
    aws = { source = "registry.terraform.io/hashicorp/aws" }
  }
}

variable "create" { default = true }
variable "name" { type = string }
variable "use_prefix" { default = false }
variable "trusted" { default = [] }
variable "tags" { type = map(string) }

variable "statements" {
  type = map(object({
    effect    = optional(string, "Allow")
    actions   = list(string)
    resources = optional(list(string))
  }))
}

data "aws_caller_identity" "me" { count = var.create ? 1 : 0 }
data "aws_partition" "here" { count = var.create ? 1 : 0 }

locals {
  account = "arn:${try(data.aws_partition.here[0].partition, "")}:iam::${try(data.aws_caller_identity.me[0].account_id, "")}:root"
}

data "aws_iam_policy_document" "trust" {
  count = var.create ? 1 : 0

  statement {
    actions = ["sts:AssumeRole"]
    principals {
      type        = "AWS"
      identifiers = coalescelist(var.trusted, [local.account])
    }
  }
}

data "aws_iam_policy_document" "granted" {
  dynamic "statement" {
    for_each = var.statements
    content {
      sid       = statement.key
      effect    = statement.value.effect
      actions   = statement.value.actions
      resources = statement.value.resources
    }
  }
}

data "aws_iam_policy_document" "all" {
  source_policy_documents = compact([var.create ? data.aws_iam_policy_document.granted.json : "", ""])

  statement {
    effect    = "Deny"
    actions   = ["iam:PassRole"]
    resources = [aws_iam_role.main[0].arn]
  }
}

resource "aws_iam_role" "main" {
  count = var.create ? 1 : 0

  name               = var.use_prefix ? null : var.name
  name_prefix        = var.use_prefix ? "${var.name}-" : null
  assume_role_policy = data.aws_iam_policy_document.trust[0].json
  tags               = var.tags
}

resource "aws_iam_role_policy" "main" {
  count = var.create ? 1 : 0

  name        = var.use_prefix ? null : var.name
  name_prefix = var.use_prefix ? "${var.name}-" : null
  role        = aws_iam_role.main[0].id
  policy      = data.aws_iam_policy_document.all.json
}

output "arn" { value = try(aws_iam_role.main[0].arn, null) }
