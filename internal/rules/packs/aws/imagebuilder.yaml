# EC2 Image Builder.
version: 1
provider: aws
type_prefixes: aws_imagebuilder_
rules:
  - id: aws-imagebuilder-image-pipeline-pipeline-execution-start-condition
    types: aws_imagebuilder_image_pipeline
    paths: schedule.pipeline_execution_start_condition
    relation: default
    with: {values: [EXPRESSION_MATCH_AND_DEPENDENCY_UPDATES_AVAILABLE, '']}
    evidence: Image Builder uses EXPRESSION_MATCH_AND_DEPENDENCY_UPDATES_AVAILABLE when this is left out.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/imagebuilder/2019-12-02/service-2.json
    example:
      before: {schedule: [{pipeline_execution_start_condition: EXPRESSION_MATCH_AND_DEPENDENCY_UPDATES_AVAILABLE}]}
      after: {schedule: [{pipeline_execution_start_condition: null}]}
    twin: {before: {schedule: [{pipeline_execution_start_condition: EXPRESSION_MATCH_ONLY}]}}

  - id: aws-imagebuilder-exclusions
    types: aws_imagebuilder_lifecycle_policy
    paths: ["policy_detail.exclusion_rules.amis.{regions,shared_accounts}"]
    relation: unordered
    evidence: Any of the values may match, in whatever order they stand.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/imagebuilder/2019-12-02/service-2.json
    example:
      before: {policy_detail: [{exclusion_rules: [{amis: [{regions: [a, b]}]}]}]}
      after: {policy_detail: [{exclusion_rules: [{amis: [{regions: [b, a]}]}]}]}
    twin: {after: {policy_detail: [{exclusion_rules: [{amis: [{regions: [b, c]}]}]}]}}
