//go:build unix

package main

import (
	"fmt"
	"os"
	"path/filepath"
)

// savedConfiguration needs no AWS to be planned.
const savedConfiguration = `terraform {
  required_providers {
    aws = { source = "registry.terraform.io/hashicorp/aws" }
  }
}
provider "aws" {
  region                      = "us-east-1"
  access_key                  = "test"
  secret_key                  = "test"
  skip_credentials_validation = true
  skip_metadata_api_check     = true
  skip_requesting_account_id  = true
}
resource "aws_vpc" "main" { cidr_block = "10.0.0.0/16" }
resource "aws_subnet" "private" {
  count      = 6
  vpc_id     = aws_vpc.main.id
  cidr_block = "10.0.${count.index}.0/24"
}
resource "aws_security_group" "web" { vpc_id = aws_vpc.main.id }
resource "aws_s3_bucket" "logs" { bucket = "logs" }
resource "aws_sqs_queue" "jobs" { name = "jobs" }
`

// savedPlans explains a saved plan of the AWS provider, beside the engine that shows it alone.
// In each round the run with an empty cache fills it for the next two.
func savedPlans(scratch string) []comparison {
	installed, bare := filepath.Join(scratch, "installed"), filepath.Join(scratch, "bare")
	check(os.MkdirAll(installed, 0o700))
	check(os.MkdirAll(bare, 0o700))
	write(installed+"/main.tf", savedConfiguration)

	engines := shell("tools/engines")
	in := func(folder, name, script string) command {
		const setUp = `export CHECKPOINT_DISABLE=1 TF_CLI_CONFIG_FILE=/dev/null TRUEPLAN_CACHE=%[1]q/cache
			export PATH=%[1]q:%[2]q/bin:"$PATH" TRUEPLAN_TERRAFORM=tofu AWS_EC2_METADATA_DISABLED=true; cd %[3]q; `
		return command{name, []string{"sh", "-ec", fmt.Sprintf(setUp, scratch, engines, folder) + script}}
	}
	const explain = "trueplan explain --no-user-rules plan.tfplan"
	measure(in(installed, "", fmt.Sprintf(
		"tofu init -plugin-dir %q/plugins; tofu plan -out=plan.tfplan; cp plan.tfplan %q", engines, bare)).args)

	return []comparison{{"A saved plan of 10 AWS resources", []command{
		in(installed, "tofu show -json", "tofu show -json plan.tfplan"),
		in(installed, "trueplan, empty cache", `rm -rf "$TRUEPLAN_CACHE"; `+explain),
		in(installed, "trueplan", explain),
		in(bare, "trueplan, no provider installed", explain),
	}}}
}
