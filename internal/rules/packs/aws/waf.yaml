# WAF.
version: 1
provider: aws
type_prefixes: aws_wafv2_
rules:
  - id: aws-waf-addresses
    types: aws_wafv2_ip_set
    paths: addresses
    relation: ip
    evidence: Both texts are the same IP range.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/wafv2/2019-07-29/service-2.json
    example: {before: {addresses: ["2001:0db8:0000:0000:0000:0000:0000:0000/32"]}, after: {addresses: ["2001:db8::/32"]}}
    twin: {after: {addresses: ["2001:db8::/48"]}}

  - id: aws-waf-rule-order
    types: ["aws_wafv2_{web_acl,rule_group}"]
    paths: rule
    relation: unordered
    with: {key: name}
    evidence: WAF runs rules by priority, not by their place in the list.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/wafv2/2019-07-29/service-2.json
    example:
      before: {rule: [{name: a, priority: 1}, {name: b, priority: 2}]}
      after: {rule: [{name: b, priority: 2}, {name: a, priority: 1}]}
    twin: {after: {rule: [{name: b, priority: 1}, {name: a, priority: 2}]}}

  - id: aws-waf-transformation-order
    types: ["aws_wafv2_{web_acl,rule_group}"]
    paths: rule.**.text_transformation
    relation: unordered
    with: {key: priority}
    evidence: WAF applies text transformations by priority, not by their place in the list.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/wafv2/2019-07-29/service-2.json
    example:
      before: {rule: [{statement: {xss_match_statement: {text_transformation: [{priority: 1, type: URL_DECODE}, {priority: 2, type: LOWERCASE}]}}}]}
      after: {rule: [{statement: {xss_match_statement: {text_transformation: [{priority: 2, type: LOWERCASE}, {priority: 1, type: URL_DECODE}]}}}]}
    twin:
      after: {rule: [{statement: {xss_match_statement: {text_transformation: [{priority: 1, type: LOWERCASE}, {priority: 2, type: URL_DECODE}]}}}]}

  - id: aws-waf-country-order
    types: ["aws_wafv2_{web_acl,rule_group}"]
    paths: "**.geo_match_statement.country_codes"
    relation: unordered
    evidence: A geo match is true for any of the listed countries.
    on_apply: settles
    source: https://github.com/boto/botocore/blob/develop/botocore/data/wafv2/2019-07-29/service-2.json
    example:
      before: {rule: [{statement: [{geo_match_statement: [{country_codes: [AQ, BV]}]}]}]}
      after: {rule: [{statement: [{geo_match_statement: [{country_codes: [BV, AQ]}]}]}]}
    twin:
      after: {rule: [{statement: [{geo_match_statement: [{country_codes: [BV, AR]}]}]}]}

  - id: aws-waf-evaluation-window
    types: ["aws_wafv2_{web_acl,rule_group}"]
    paths: "**.rate_based_statement.evaluation_window_sec"
    relation: default
    with: {value: 300}
    evidence: A rate-based rule counts over 300 seconds unless told otherwise.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/wafv2/2019-07-29/service-2.json
    example:
      before: {rule: [{statement: {rate_based_statement: {limit: 100, evaluation_window_sec: 300}}}]}
      after: {rule: [{statement: {rate_based_statement: {limit: 100}}}]}
    twin:
      before: {rule: [{statement: {rate_based_statement: {limit: 100, evaluation_window_sec: 60}}}]}

  - id: aws-waf-oversize-body
    types: ["aws_wafv2_{web_acl,rule_group}"]
    paths: "**.{body,json_body}.oversize_handling"
    relation: default
    with: {values: [CONTINUE, ""]}
    evidence: WAF inspects what fits of a large body unless told otherwise.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/wafv2/2019-07-29/service-2.json
    example: {before: {body: [{oversize_handling: CONTINUE}]}, after: {body: [{oversize_handling: null}]}}
    twin: {before: {body: [{oversize_handling: MATCH}]}}

  - id: aws-waf-sensitivity
    types: ["aws_wafv2_{web_acl,rule_group}"]
    paths: "**.sqli_match_statement.sensitivity_level"
    relation: default
    with: {values: [LOW, ""]}
    evidence: WAF looks for SQL injection with low sensitivity unless told otherwise.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/wafv2/2019-07-29/service-2.json
    example: {before: {sqli_match_statement: [{sensitivity_level: LOW}]}, after: {sqli_match_statement: [{sensitivity_level: ""}]}}
    twin: {before: {sqli_match_statement: [{sensitivity_level: HIGH}]}}

  - id: aws-wafv2-web-acl-sensitivity-to-block
    types: aws_wafv2_web_acl
    paths: rule.statement.managed_rule_group_statement.managed_rule_group_configs.aws_managed_rules_anti_ddos_rule_set.sensitivity_to_block
    relation: default
    with: {values: [LOW, '']}
    evidence: WAF uses LOW when this is left out.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/wafv2/2019-07-29/service-2.json
    example:
      before: {rule: [{statement: [{managed_rule_group_statement: [{managed_rule_group_configs: [{aws_managed_rules_anti_ddos_rule_set: [{sensitivity_to_block: LOW}]}]}]}]}]}
      after: {rule: [{statement: [{managed_rule_group_statement: [{managed_rule_group_configs: [{aws_managed_rules_anti_ddos_rule_set: [{sensitivity_to_block: null}]}]}]}]}]}
    twin: {before: {rule: [{statement: [{managed_rule_group_statement: [{managed_rule_group_configs: [{aws_managed_rules_anti_ddos_rule_set: [{sensitivity_to_block: HIGH}]}]}]}]}]}}

  - id: aws-wafv2-web-acl-immunity-time
    types: aws_wafv2_web_acl
    paths: ["{captcha,challenge}_config.immunity_time_property.immunity_time"]
    relation: default
    with: {value: 300}
    evidence: WAF uses 300 when this is left out.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/wafv2/2019-07-29/service-2.json
    example:
      before: {captcha_config: [{immunity_time_property: [{immunity_time: 300}]}]}
      after: {captcha_config: [{immunity_time_property: [{immunity_time: null}]}]}
    twin: {before: {captcha_config: [{immunity_time_property: [{immunity_time: 301}]}]}}

  - id: aws-waf-redacted-header-case
    types: aws_wafv2_web_acl_logging_configuration
    paths: redacted_fields.single_header.name
    relation: case
    evidence: Header names are the same in any case, and WAF stores them in lower case.
    source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example:
      before: {redacted_fields: [{single_header: [{name: authorization}]}]}
      after: {redacted_fields: [{single_header: [{name: Authorization}]}]}
    twin: {after: {redacted_fields: [{single_header: [{name: Cookie}]}]}}

  - use: aws-definition-json
    types: [aws_wafv2_web_acl, aws_wafv2_rule_group]
  - use: aws-service-identity
    types: [aws_wafv2_ip_set, aws_wafv2_rule_group, aws_wafv2_regex_pattern_set]
  - use: aws-own-id
    types: aws_wafv2_web_acl
  - use: aws-selection-lists
    types: [aws_wafv2_ip_set, aws_wafv2_web_acl, aws_wafv2_rule_group]
  - use: aws-named-entries
    types: aws_wafv2_web_acl
  - use: aws-header-matches
    types: [aws_wafv2_web_acl, aws_wafv2_rule_group]
  - use: aws-served-text
    types: [aws_wafv2_web_acl, aws_wafv2_rule_group]
  - use: aws-arn
    types: aws_wafv2_web_acl
