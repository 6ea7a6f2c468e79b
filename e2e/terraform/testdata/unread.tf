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

resource "aws_cloudformation_stack" "agents" {
  name       = "agents"
  parameters = { Token = "canary-1" }
  template_body = jsonencode({
    Parameters = { Token = { Type = "String", NoEcho = true } }
    Resources  = { Jobs = { Type = "AWS::SQS::Queue", Properties = { QueueName = "jobs" } } }
  })
}
