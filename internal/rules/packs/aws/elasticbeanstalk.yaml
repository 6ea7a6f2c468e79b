# Elastic Beanstalk.
version: 1
provider: aws
type_prefixes: aws_elastic_beanstalk_
rules:
  - id: aws-beanstalk-all-settings
    types: aws_elastic_beanstalk_environment
    paths: [all_settings, instances]
    relation: status
    evidence: This lists what the environment has now. An update sends only what is configured, and drift of that shows in `setting`.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/main/internal/service/elasticbeanstalk/environment.go
    example: {output: all_settings, before: {all_settings: [{name: MaxSize, value: "6"}]}, after: {}}
    twin: {output: solution_stack_name, before: {solution_stack_name: Docker}}

  - id: aws-beanstalk-setting-order
    types: &beanstalk ["aws_elastic_beanstalk_{environment,configuration_template}"]
    paths: setting
    relation: unordered
    with: {key: [namespace, name, resource]}
    evidence: Beanstalk finds an option by namespace and name, not by its place in the list.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/main/internal/service/elasticbeanstalk/environment.go
    example:
      before: {setting: [{name: MinSize, value: "1"}, {name: MaxSize, value: "4"}]}
      after: {setting: [{name: MaxSize, value: "4"}, {name: MinSize, value: "1"}]}
    twin: {after: {setting: [{name: MaxSize, value: "1"}, {name: MinSize, value: "4"}]}}

  - id: aws-beanstalk-setting-resource
    types: *beanstalk
    paths: setting.resource
    relation: empty
    with: {of: string}
    evidence: An option that names no resource reads back with an empty one.
    remedy: Set resource = "" on each setting.
    on_apply: repeats
    source: https://github.com/hashicorp/terraform-provider-aws/issues/1471
    example: {before: {setting: [{name: MinSize, resource: ""}]}, after: {setting: [{name: MinSize}]}}
    twin: {before: {setting: [{name: MinSize, resource: NightlyScaleDown}]}}

  - id: aws-beanstalk-instance-profile
    types: *beanstalk
    paths: setting.value
    when: {namespace: "aws:autoscaling:launchconfiguration", name: IamInstanceProfile}
    priority: 2 # ahead of aws-name-or-arn
    relation: arn
    with: {service: iam, prefix: instance-profile/}
    evidence: Beanstalk accepts an instance profile's ARN, and returns its name.
    remedy: Use the instance profile's name.
    on_apply: repeats
    source: https://github.com/hashicorp/terraform-provider-aws/issues/280
    example:
      before:
        arn: &environment arn:aws:elasticbeanstalk:us-east-1:111122223333:environment/shop/web
        setting: [{namespace: "aws:autoscaling:launchconfiguration", name: IamInstanceProfile, value: web}]
      after:
        arn: *environment
        setting: [{namespace: "aws:autoscaling:launchconfiguration", name: IamInstanceProfile, value: "arn:aws:iam::111122223333:instance-profile/web"}]
    twin:
      after:
        arn: *environment
        setting: [{namespace: "aws:autoscaling:launchconfiguration", name: IamInstanceProfile, value: "arn:aws:iam::444455556666:instance-profile/web"}]

  - id: aws-beanstalk-id-lists
    types: *beanstalk
    paths: setting.value
    when:
      namespace: ["aws:ec2:vpc", "aws:autoscaling:launchconfiguration", "aws:elb:loadbalancer", "aws:elbv2:loadbalancer"]
      name: [Subnets, ELBSubnets, DBSubnets, SecurityGroups]
    priority: 2 # ahead of aws-name-or-arn
    relation: delimited
    with: {separator: ","}
    evidence: The option is a set of subnets or security groups, in any order.
    remedy: Sort the ids, as in join(",", sort(ids)).
    on_apply: repeats
    source:
      - https://github.com/hashicorp/terraform/issues/11056
      - https://github.com/awsdocs/aws-elastic-beanstalk-developer-guide/blob/5d7c96f/doc_source/command-options-general.md
    example:
      before: {setting: [{namespace: "aws:ec2:vpc", name: Subnets, value: "subnet-a,subnet-b"}]}
      after: {setting: [{namespace: "aws:ec2:vpc", name: Subnets, value: "subnet-b,subnet-a"}]}
    twin:
      after: {setting: [{namespace: "aws:ec2:vpc", name: Subnets, value: "subnet-b,subnet-c"}]}

  - id: aws-beanstalk-health-document
    types: *beanstalk
    paths: setting.value
    when: {namespace: "aws:elasticbeanstalk:healthreporting:system", name: ConfigDocument}
    relation: json
    evidence: Beanstalk parses the health document, and returns it in its own layout.
    source: https://github.com/hashicorp/terraform-provider-aws/issues/150
    example:
      before: {setting: [{namespace: &health "aws:elasticbeanstalk:healthreporting:system", name: ConfigDocument, value: '{"Version":1,"Rules":{}}'}]}
      after: {setting: [{namespace: *health, name: ConfigDocument, value: '{"Rules": {}, "Version": 1}'}]}
    twin:
      after: {setting: [{namespace: *health, name: ConfigDocument, value: '{"CloudWatchMetrics": {}, "Version": 1}'}]}

  - id: aws-beanstalk-environment-variables
    types: *beanstalk
    paths: setting.value
    when: {namespace: "aws:elasticbeanstalk:application:environment"}
    relation: exact
    evidence: An environment variable reaches the application byte for byte.
    source: https://github.com/awsdocs/aws-elastic-beanstalk-developer-guide/blob/5d7c96f/doc_source/environments-cfg-softwaresettings.md
    example:
      before: {setting: [{namespace: "aws:elasticbeanstalk:application:environment", name: HOSTS, value: "a,b"}]}
      after: {setting: [{namespace: "aws:elasticbeanstalk:application:environment", name: HOSTS, value: "b,a"}]}

  - id: aws-beanstalk-custom-option
    types: *beanstalk
    paths: setting
    relation: not-read-back
    with: {where: {namespace: "aws:elasticbeanstalk:customoption"}}
    evidence: A custom option is missing from the settings that are read back.
    on_apply: repeats
    source: https://github.com/hashicorp/terraform/issues/8950
    example:
      before: {setting: []}
      sent: {setting: [{namespace: "aws:elasticbeanstalk:customoption", name: Team, value: ops}]}
      after: {setting: [{namespace: "aws:elasticbeanstalk:customoption", name: Team, value: ops}]}
    twin:
      after: {setting: [{namespace: "aws:elasticbeanstalk:customoption", name: Team, value: dev}]}

  - id: aws-beanstalk-waits
    types: aws_elastic_beanstalk_environment
    paths: [wait_for_ready_timeout, poll_interval]
    relation: duration
    evidence: Both are the same length of time, and only the provider uses it.
    on_apply: no-call
    source: https://github.com/hashicorp/terraform-provider-aws/blob/main/internal/service/elasticbeanstalk/environment.go
    example: {before: {wait_for_ready_timeout: 20m}, after: {wait_for_ready_timeout: 1200s}}
    twin: {after: {wait_for_ready_timeout: 1200m}}
