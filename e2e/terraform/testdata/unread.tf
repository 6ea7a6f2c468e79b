resource "aws_elastic_beanstalk_environment" "worker" {
  name                = "worker"
  application         = "shop"
  solution_stack_name = "64bit Amazon Linux 2023 v4.3.0 running Docker"

  setting {
    namespace = "aws:elasticbeanstalk:customoption"
    name      = "AlarmEmail"
    value     = "ops@example.com"
  }
}

resource "aws_serverlessapplicationrepository_cloudformation_stack" "agents" {
  name           = "agents"
  application_id = "arn:aws:serverlessrepo:us-east-1:123456789012:applications/SecretRotation"
  capabilities   = ["CAPABILITY_IAM"]
  parameters     = { token = "canary-1" } # NoEcho
}
