resource "aws_serverlessapplicationrepository_cloudformation_stack" "rotator" {
  name             = "rotator"
  application_id   = "arn:aws:serverlessrepo:us-east-1:123456789012:applications/SecretRotation"
  semantic_version = "1.0.0"
  capabilities     = ["CAPABILITY_IAM"]
  parameters = {
    functionName             = "db-rotator"
    invokingServicePrincipal = "secretsmanager.amazonaws.com"
  }
}
