# Step Functions.
version: 1
provider: aws
type_prefixes: aws_sfn_
rules:
  - id: aws-state-machine
    types: aws_sfn_state_machine
    paths: definition
    relation: json
    evidence: Step Functions parses the definition, and both texts say the same.
    on_apply: settles
    source: https://github.com/boto/botocore/blob/develop/botocore/data/stepfunctions/2016-11-23/service-2.json
    example: {before: {definition: '{"StartAt":"A","States":{}}'}, after: {definition: '{"States": {}, "StartAt": "A"}'}}
    twin: {after: {definition: '{"States": {}, "StartAt": "a"}'}}

  - id: aws-state-machine-order
    types: aws_sfn_state_machine
    paths: ["definition.**.{Choices,Catch,Retry,Branches}"]
    relation: ordered
    evidence: The first choice, catcher or retrier that matches wins, and branches give their results in order.
    source:
      - https://github.com/awsdocs/aws-step-functions-developer-guide/blob/3d6752c/doc_source/amazon-states-language-choice-state.md
      - https://github.com/awsdocs/aws-step-functions-developer-guide/blob/3d6752c/doc_source/concepts-error-handling.md
    example:
      before: {definition: '{"States":{"R":{"Choices":[{"Next":"A"},{"Next":"B"}]}}}'}
      after: {definition: '{"States":{"R":{"Choices":[{"Next":"B"},{"Next":"A"}]}}}'}

  - id: aws-sfn-state-machine-type
    types: ["aws_sfn_{state_machine,activity}"]
    paths: encryption_configuration.type
    relation: default
    with: {values: [AWS_OWNED_KEY, '']}
    evidence: Step Functions uses AWS_OWNED_KEY when this is left out.
    source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example:
      type: aws_sfn_state_machine
      before: {encryption_configuration: [{type: AWS_OWNED_KEY}]}
      after: {encryption_configuration: [{type: null}]}
    twin: {before: {encryption_configuration: [{type: CUSTOMER_MANAGED_KMS_KEY}]}}

  - id: aws-sfn-state-machine-level
    types: aws_sfn_state_machine
    paths: logging_configuration.level
    relation: default
    with: {values: ['OFF', '']}
    evidence: Step Functions uses OFF when this is left out.
    source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example: {before: {logging_configuration: [{level: 'OFF'}]}, after: {logging_configuration: [{level: null}]}}
    twin: {before: {logging_configuration: [{level: ALL}]}}

  - id: aws-state-machine-is-published
    types: aws_sfn_state_machine
    paths: definition
    when: {publish: true}
    relation: exact
    evidence: Any edit to the definition publishes a new version.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/main/internal/service/sfn/state_machine.go
    example:
      before: {publish: true, definition: '{"a":1}'}
      after: {publish: true, definition: '{ "a": 1 }'}

  - id: aws-sfn-state-machine-publish
    types: aws_sfn_state_machine
    paths: publish
    relation: default
    with: {value: false}
    evidence: Only the provider reads this setting, and unset means false.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/sfn_state_machine.html.markdown
    example: {before: {publish: null}, after: {publish: false}}
    twin: {after: {publish: true}}

  - use: aws-identity
    types: aws_sfn_state_machine
