variable "note" { default = "first" }

# An edit of the tag defers the read, and the unknown description replaces the policy.
resource "aws_iam_role" "deploy" {
  name = "deploy"
  tags = { note = var.note }
  assume_role_policy = jsonencode({
    Version   = "2012-10-17"
    Statement = [{ Effect = "Allow", Action = "sts:AssumeRole", Principal = { Service = "ec2.amazonaws.com" } }]
  })
}

data "aws_iam_role" "deploy" {
  name = aws_iam_role.deploy.name
}

resource "aws_iam_policy" "pass" {
  name        = "pass"
  description = "Passes ${data.aws_iam_role.deploy.arn}"
  policy = jsonencode({
    Version   = "2012-10-17"
    Statement = [{ Effect = "Allow", Action = "iam:PassRole", Resource = aws_iam_role.deploy.arn }]
  })
}
