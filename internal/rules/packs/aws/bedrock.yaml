# Bedrock.
version: 1
provider: aws
type_prefixes: aws_bedrock
rules:
  - id: aws-guardrail-members
    types: aws_bedrock_guardrail
    paths: ["content_policy_config.filters_config.{input,output}_modalities", topic_policy_config.topics_config, "word_policy_config.{words,managed_word_lists}_config", sensitive_information_policy_config.pii_entities_config]
    relation: unordered
    evidence: A guardrail applies every entry, and Bedrock returns them in its own order.
    source:
      - https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
      - https://github.com/boto/botocore/blob/develop/botocore/data/bedrock/2023-04-20/service-2.json
    example:
      before: {content_policy_config: [{filters_config: [{input_modalities: [TEXT, IMAGE]}]}]}
      after: {content_policy_config: [{filters_config: [{input_modalities: [IMAGE, TEXT]}]}]}
    twin: {after: {content_policy_config: [{filters_config: [{input_modalities: [IMAGE, AUDIO]}]}]}}

  - id: aws-bedrockagent-agent-skip-resource-in-use-check
    types: ["aws_bedrockagent_agent{,_action_group}"]
    paths: skip_resource_in_use_check
    relation: default
    with: {value: false}
    evidence: Only the provider reads this setting, and unset means false.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/bedrockagent_agent_action_group.html.markdown
    example: {type: aws_bedrockagent_agent, before: {skip_resource_in_use_check: null}, after: {skip_resource_in_use_check: false}}
    twin: {after: {skip_resource_in_use_check: true}}

  - id: aws-bedrock-api-schema
    types: aws_bedrockagent_agent_action_group
    paths: api_schema.payload
    relation: json
    evidence: The service parses this JSON, and both texts say the same.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/bedrock-agent/2023-06-05/service-2.json
    example: {before: {api_schema: [{payload: '{"a":1,"b":2}'}]}, after: {api_schema: [{payload: '{"b": 2, "a": 1}'}]}}
    twin: {after: {api_schema: [{payload: '{"b": 3, "a": 1}'}]}}
