# Config.
version: 1
provider: aws
type_prefixes: aws_config_
rules:
  - id: aws-config-configuration-recorder-recording-frequency
    types: aws_config_configuration_recorder
    paths: recording_mode.recording_frequency
    relation: default
    with: {values: [CONTINUOUS, '']}
    evidence: AWS Config uses CONTINUOUS when this is left out.
    source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example: {before: {recording_mode: [{recording_frequency: CONTINUOUS}]}, after: {recording_mode: [{recording_frequency: null}]}}
    twin: {before: {recording_mode: [{recording_frequency: DAILY}]}}

  - use: aws-definition-json
    types: "aws_config_*_rule"
