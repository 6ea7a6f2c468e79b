# Network Firewall.
version: 1
provider: aws
type_prefixes: aws_networkfirewall_
rules:
  - id: aws-networkfirewall-firewall-policy-rule-order
    types: aws_networkfirewall_firewall_policy
    paths: firewall_policy.stateful_engine_options.rule_order
    relation: default
    with: {values: [DEFAULT_ACTION_ORDER, '']}
    evidence: Network Firewall uses DEFAULT_ACTION_ORDER when this is left out.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/network-firewall/2020-11-12/service-2.json
    example:
      before: {firewall_policy: [{stateful_engine_options: [{rule_order: DEFAULT_ACTION_ORDER}]}]}
      after: {firewall_policy: [{stateful_engine_options: [{rule_order: null}]}]}
    twin: {before: {firewall_policy: [{stateful_engine_options: [{rule_order: STRICT_ORDER}]}]}}

  - id: aws-networkfirewall-firewall-policy-stream-exception-policy
    types: aws_networkfirewall_firewall_policy
    paths: firewall_policy.stateful_engine_options.stream_exception_policy
    relation: default
    with: {values: [DROP, '']}
    evidence: Network Firewall uses DROP when this is left out.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/network-firewall/2020-11-12/service-2.json
    example:
      before: {firewall_policy: [{stateful_engine_options: [{stream_exception_policy: DROP}]}]}
      after: {firewall_policy: [{stateful_engine_options: [{stream_exception_policy: null}]}]}
    twin: {before: {firewall_policy: [{stateful_engine_options: [{stream_exception_policy: CONTINUE}]}]}}

  - id: aws-networkfirewall-firewall-policy-tcp-idle-timeout-seconds
    types: aws_networkfirewall_firewall_policy
    paths: firewall_policy.stateful_engine_options.flow_timeouts.tcp_idle_timeout_seconds
    relation: default
    with: {value: 350}
    evidence: Network Firewall uses 350 when this is left out.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/network-firewall/2020-11-12/service-2.json
    example:
      before: {firewall_policy: [{stateful_engine_options: [{flow_timeouts: [{tcp_idle_timeout_seconds: 350}]}]}]}
      after: {firewall_policy: [{stateful_engine_options: [{flow_timeouts: [{tcp_idle_timeout_seconds: null}]}]}]}
    twin: {before: {firewall_policy: [{stateful_engine_options: [{flow_timeouts: [{tcp_idle_timeout_seconds: 351}]}]}]}}
