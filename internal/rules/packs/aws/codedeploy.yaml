# CodeDeploy.
version: 1
provider: aws
type_prefixes: aws_codedeploy_
rules:
  - id: aws-codedeploy-switched-off
    types: aws_codedeploy_deployment_group
    paths: ["{alarm,auto_rollback}_configuration"]
    relation: empty-block
    evidence: Alarms and rollback are off unless they are switched on.
    source:
      - https://github.com/boto/botocore/blob/develop/botocore/data/codedeploy/2014-10-06/service-2.json
      - https://github.com/cloudposse/terraform-aws-code-deploy/issues/21
    example: {before: {alarm_configuration: []}, after: {alarm_configuration: [{enabled: false}]}}
    twin: {after: {alarm_configuration: [{enabled: true}]}}

  - id: aws-codedeploy-no-rollback-events
    types: aws_codedeploy_deployment_group
    paths: auto_rollback_configuration.events
    when: {enabled: false}
    relation: unused
    evidence: No event rolls a deployment back while rollback is off.
    source: https://github.com/cloudposse/terraform-aws-code-deploy/issues/21
    example:
      before: {auto_rollback_configuration: [{enabled: false, events: []}]}
      after: {auto_rollback_configuration: [{enabled: false, events: [DEPLOYMENT_FAILURE]}]}
    twin: {before: {auto_rollback_configuration: [{enabled: true, events: []}]}, after: {auto_rollback_configuration: [{enabled: true, events: [DEPLOYMENT_FAILURE]}]}}

  - id: aws-codedeploy-default-style
    types: aws_codedeploy_deployment_group
    paths: deployment_style
    relation: empty-block
    evidence: A group with no style deploys in place, without traffic control.
    source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example: {before: {deployment_style: []}, after: {deployment_style: [{deployment_type: IN_PLACE}]}}
    twin: {after: {deployment_style: [{deployment_type: BLUE_GREEN}]}}

  - id: aws-codedeploy-deployment-group-outdated-instances-strategy
    types: aws_codedeploy_deployment_group
    paths: outdated_instances_strategy
    relation: default
    with: {values: [UPDATE, '']}
    evidence: CodeDeploy uses UPDATE when this is left out.
    source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example: {before: {outdated_instances_strategy: UPDATE}, after: {outdated_instances_strategy: null}}
    twin: {before: {outdated_instances_strategy: IGNORE}}

  - id: aws-codedeploy-deployment-group-deployment-type
    types: aws_codedeploy_deployment_group
    paths: deployment_style.deployment_type
    relation: default
    with: {values: [IN_PLACE, '']}
    evidence: CodeDeploy uses IN_PLACE when this is left out.
    source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example: {before: {deployment_style: [{deployment_type: IN_PLACE}]}, after: {deployment_style: [{deployment_type: null}]}}
    twin: {before: {deployment_style: [{deployment_type: BLUE_GREEN}]}}

  - id: aws-codedeploy-deployment-group-deployment-option
    types: aws_codedeploy_deployment_group
    paths: deployment_style.deployment_option
    relation: default
    with: {values: [WITHOUT_TRAFFIC_CONTROL, '']}
    evidence: CodeDeploy uses WITHOUT_TRAFFIC_CONTROL when this is left out.
    source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example: {before: {deployment_style: [{deployment_option: WITHOUT_TRAFFIC_CONTROL}]}, after: {deployment_style: [{deployment_option: null}]}}
    twin: {before: {deployment_style: [{deployment_option: WITH_TRAFFIC_CONTROL}]}}
