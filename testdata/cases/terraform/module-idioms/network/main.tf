terraform {
  required_providers {
    aws = { source = "registry.terraform.io/hashicorp/aws" }
  }
}

variable "create" { default = true }
variable "region" { default = null }
variable "cidr" { type = string }
variable "zones" { type = list(string) }
variable "tags" { type = map(string) }

locals {
  vpc_id = try(aws_vpc.main[0].id, "")
}

resource "aws_vpc" "main" {
  count = var.create ? 1 : 0

  region     = var.region
  cidr_block = var.cidr
  tags       = merge({ Name = "main" }, var.tags)
}

resource "aws_subnet" "zonal" {
  count = var.create ? length(var.zones) : 0

  region            = var.region
  vpc_id            = local.vpc_id
  availability_zone = element(var.zones, count.index)
  cidr_block        = cidrsubnet(var.cidr, 8, count.index)
  tags              = merge({ Name = format("main-%s", element(var.zones, count.index)) }, var.tags)
}

output "subnet_ids" { value = aws_subnet.zonal[*].id }
