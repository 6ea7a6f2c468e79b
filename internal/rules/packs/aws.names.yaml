version: 1
provider: aws
rules:
  - id: aws-name-or-arn
    except_types: ["aws_{cloudformation_*,serverless*,servicecatalog_*,ssm_*,batch_job_definition,*organization*,*launch_*,imagebuilder_*}"]
    paths: "**.*"
    relation: arn
    with: {service: "*"}
    evidence: A bare name is looked up in the resource's own account and region, where this ARN has that name.
    source: https://docs.aws.amazon.com/IAM/latest/UserGuide/reference-arns
    example:
      type: aws_ecs_service
      before: {id: "arn:aws:ecs:eu-west-1:111122223333:service/main/web", cluster: "arn:aws:ecs:eu-west-1:111122223333:cluster/main"}
      after: {id: "arn:aws:ecs:eu-west-1:111122223333:service/main/web", cluster: main}
    twin:
      before: {id: "arn:aws:ecs:eu-west-1:111122223333:service/main/web", cluster: "arn:aws:ecs:eu-west-1:444455556666:cluster/main"}
