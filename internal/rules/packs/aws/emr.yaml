# EMR.
version: 1
provider: aws
type_prefixes: aws_emr
rules:
  - id: aws-emr-empty-configuration-parts
    types: ["aws_emr_{cluster,instance_group}"]
    paths: ["configurations_json.{Configurations,Properties,configurations,properties}", "configurations_json.{Configurations,configurations}.{Configurations,Properties,configurations,properties}"]
    relation: empty
    with: {of: collection}
    evidence: A classification with an empty list or map sets nothing more than one without it.
    source:
      - https://github.com/hashicorp/terraform-provider-aws/issues/7101
      - https://github.com/boto/botocore/blob/develop/botocore/data/emr/2009-03-31/service-2.json
    example:
      type: aws_emr_cluster
      before: {configurations_json: '[{"Classification":"spark"}]'}
      after: {configurations_json: '[{"Classification":"spark","Configurations":[]}]'}
    twin: {after: {configurations_json: '[{"Classification":"spark","Properties":{"a":"1"}}]'}}

  - use: aws-definition-json
    types: [aws_emr_cluster, aws_emr_instance_group, aws_emr_security_configuration]

  - id: aws-emr-no-configurations
    types: ["aws_emr_{cluster,instance_group}"]
    paths: configurations_json
    relation: synonyms
    with: {values: ['[]', 'null', '']}
    evidence: Each of these texts holds no configuration.
    source: https://github.com/terraform-aws-modules/terraform-aws-emr/issues/28
    example: {type: aws_emr_cluster, before: {configurations_json: '[]'}, after: {configurations_json: 'null'}}
    twin: {after: {configurations_json: '[{"Classification":"spark"}]'}}

  - id: aws-emrserverless-application-idle-timeout-minutes
    types: aws_emrserverless_application
    paths: auto_stop_configuration.idle_timeout_minutes
    relation: default
    with: {value: 15}
    evidence: EMR Serverless uses 15 when this is left out.
    source:
      - https://github.com/boto/botocore/blob/develop/botocore/data/emr-serverless/2021-07-13/service-2.json
      - https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example: {before: {auto_stop_configuration: [{idle_timeout_minutes: 15}]}, after: {auto_stop_configuration: [{idle_timeout_minutes: null}]}}
    twin: {before: {auto_stop_configuration: [{idle_timeout_minutes: 16}]}}

  - id: aws-emrserverless-application-architecture
    types: aws_emrserverless_application
    paths: architecture
    relation: default
    with: {values: [X86_64, '']}
    evidence: EMR Serverless uses X86_64 when this is left out.
    source:
      - https://github.com/boto/botocore/blob/develop/botocore/data/emr-serverless/2021-07-13/service-2.json
      - https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example: {before: {architecture: X86_64}, after: {architecture: null}}
    twin: {before: {architecture: ARM64}}

  - use: aws-sequences
    types: aws_emr_cluster
  - use: aws-batch-type-case
    types: aws_emrserverless_application
  - use: zero-in-old-state
    types: aws_emr_cluster
