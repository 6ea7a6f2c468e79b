# Values that AWS only reports, so that their drift is no reason to doubt an update.
version: 1
provider: aws
rules:
  - id: aws-beanstalk-all-settings
    types: aws_elastic_beanstalk_environment
    paths: [all_settings, instances]
    relation: status
    evidence: This lists what the environment has now. An update sends only what is configured, and drift of that shows in `setting`.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/main/internal/service/elasticbeanstalk/environment.go
    example: {output: all_settings, before: {all_settings: [{name: MaxSize, value: "6"}]}, after: {}}
    twin: {output: solution_stack_name, before: {solution_stack_name: Docker}}
