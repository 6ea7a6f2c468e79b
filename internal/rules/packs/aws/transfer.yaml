# Transfer Family.
version: 1
provider: aws
type_prefixes: aws_transfer_
rules:
  - id: aws-transfer-connector-port-number
    types: aws_transfer_connector
    paths: egress_config.vpc_lattice.port_number
    relation: default
    with: {values: [22, 0]}
    evidence: Transfer Family uses 22 when this is left out.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/transfer/2018-11-05/service-2.json
    example: {before: {egress_config: [{vpc_lattice: [{port_number: 22}]}]}, after: {egress_config: [{vpc_lattice: [{port_number: null}]}]}}
    twin: {before: {egress_config: [{vpc_lattice: [{port_number: 23}]}]}}

  - id: aws-transfer-server-passive-ip
    types: aws_transfer_server
    paths: protocol_details.passive_ip
    relation: default
    with: {values: [AUTO, '']}
    evidence: Transfer Family uses AUTO when this is left out.
    source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example: {before: {protocol_details: [{passive_ip: AUTO}]}, after: {protocol_details: [{passive_ip: null}]}}
    twin: {before: {protocol_details: [{passive_ip: 192.0.2.1}]}}

  - id: aws-transfer-server-set-stat-option
    types: aws_transfer_server
    paths: protocol_details.set_stat_option
    relation: default
    with: {values: [DEFAULT, '']}
    evidence: Transfer Family uses DEFAULT when this is left out.
    source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example: {before: {protocol_details: [{set_stat_option: DEFAULT}]}, after: {protocol_details: [{set_stat_option: null}]}}
    twin: {before: {protocol_details: [{set_stat_option: ENABLE_NO_OP}]}}

  - id: aws-transfer-server-tls-session-resumption-mode
    types: aws_transfer_server
    paths: protocol_details.tls_session_resumption_mode
    relation: default
    with: {values: [ENFORCED, '']}
    evidence: Transfer Family uses ENFORCED when this is left out.
    source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example: {before: {protocol_details: [{tls_session_resumption_mode: ENFORCED}]}, after: {protocol_details: [{tls_session_resumption_mode: null}]}}
    twin: {before: {protocol_details: [{tls_session_resumption_mode: DISABLED}]}}

  - use: aws-public-keys
    types: aws_transfer_ssh_key
