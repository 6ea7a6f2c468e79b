# IoT Core.
version: 1
provider: aws
type_prefixes: aws_iot_
rules:
  - id: aws-iot-topic-rule-qos
    types: aws_iot_topic_rule
    paths: [error_action.republish.qos, republish.qos]
    relation: default
    with: {value: 0}
    evidence: IoT Core uses 0 when this is left out.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/iot/2015-05-28/service-2.json
    example: {before: {error_action: [{republish: [{qos: 0}]}]}, after: {error_action: [{republish: [{qos: null}]}]}}
    twin: {before: {error_action: [{republish: [{qos: 1}]}]}}

  - use: aws-definition-json
    types: aws_iot_provisioning_template
