# Route 53.
version: 1
provider: aws
type_prefixes: aws_route53
rules:
  - id: aws-route53-health-check-request-interval
    types: aws_route53_health_check
    paths: request_interval
    relation: default
    with: {values: [30, 0]}
    evidence: Route 53 uses 30 when this is left out.
    source:
      - https://github.com/boto/botocore/blob/develop/botocore/data/route53/2013-04-01/service-2.json
      - https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example: {before: {request_interval: 30}, after: {request_interval: null}}
    twin: {before: {request_interval: 10}}

  - id: aws-route53-health-check-failure-threshold
    types: aws_route53_health_check
    paths: failure_threshold
    relation: default
    with: {values: [3, 0]}
    evidence: Route 53 uses 3 when this is left out.
    source:
      - https://github.com/boto/botocore/blob/develop/botocore/data/route53/2013-04-01/service-2.json
      - https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example: {before: {failure_threshold: 3}, after: {failure_threshold: null}}
    twin: {before: {failure_threshold: 4}}

  - id: aws-route53-names
    types: [aws_route53_record, aws_route53_zone]
    paths: [alias.name, name]
    relation: dns-name
    evidence: DNS names ignore case, and Route 53 takes every name as fully qualified.
    source:
      - https://github.com/hashicorp/terraform-provider-aws/pull/3119
      - https://github.com/awsdocs/amazon-route53-docs/blob/b5a28eb/doc_source/DomainNameFormat.md
    example: {before: {alias: [{name: dualstack.shop.elb.amazonaws.com}]}, after: {alias: [{name: dualstack.Shop.elb.amazonaws.com.}]}}
    twin: {after: {alias: [{name: Shop.elb.amazonaws.com}]}}

  - id: aws-route53-targets
    types: aws_route53_record
    paths: records
    when: {type: [CNAME, NS, PTR]}
    relation: dns-name
    evidence: The value is a DNS name, which ignores case, and Route 53 takes it as fully qualified.
    source: https://github.com/awsdocs/amazon-route53-docs/blob/b5a28eb/doc_source/ResourceRecordTypes.md
    example: {before: {type: CNAME, records: [web.example.com.]}, after: {type: CNAME, records: [web.example.com]}}
    twin: {before: {type: TXT, records: [web.example.com.]}, after: {type: TXT, records: [web.example.com]}}

  - id: aws-route53-addresses
    types: aws_route53_record
    paths: records
    when: {type: AAAA}
    relation: ip
    evidence: Both texts are the same IPv6 address.
    source: https://github.com/awsdocs/amazon-route53-docs/blob/b5a28eb/doc_source/ResourceRecordTypes.md
    example: {before: {type: AAAA, records: ["2001:db8::1"]}, after: {type: AAAA, records: ["2001:0db8:0:0:0:0:0:1"]}}
    twin: {after: {type: AAAA, records: ["2001:db8::10"]}}

  - id: aws-route53-text
    types: aws_route53_record
    paths: records
    when: {type: [TXT, SPF]}
    relation: exact-text
    evidence: Route 53 serves a text record as it is written.
    source: https://github.com/awsdocs/amazon-route53-docs/blob/b5a28eb/doc_source/ResourceRecordTypes.md
    example: {before: {type: TXT, records: [token=Ab]}, after: {type: TXT, records: [token=aB]}}

  - id: aws-route53-value-order
    types: aws_route53_record
    paths: records
    relation: unordered
    evidence: A record's values are a set.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/main/internal/service/route53/record.go
    example: {before: {records: [192.0.2.1, 192.0.2.2]}, after: {records: [192.0.2.2, 192.0.2.1]}}
    twin: {after: {records: [192.0.2.2, 192.0.2.3]}}

  - id: aws-route53-hosts
    types: aws_route53_record
    paths: records
    when: {type: [MX, SRV]}
    relation: case
    evidence: The value is numbers and a DNS name, which ignores case.
    source: https://github.com/awsdocs/amazon-route53-docs/blob/b5a28eb/doc_source/ResourceRecordTypes.md
    example: {before: {type: MX, records: [1 mx.example.com]}, after: {type: MX, records: [1 MX.example.com]}}
    twin: {after: {type: MX, records: [5 MX.example.com]}}

  - id: aws-route53-record-bias
    types: aws_route53_record
    paths: geoproximity_routing_policy.bias
    relation: default
    with: {value: 0}
    evidence: Route 53 uses 0 when this is left out.
    source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example: {before: {geoproximity_routing_policy: [{bias: 0}]}, after: {geoproximity_routing_policy: [{bias: null}]}}
    twin: {before: {geoproximity_routing_policy: [{bias: 1}]}}

  - id: aws-route53-record-allow-overwrite
    types: aws_route53_record
    paths: allow_overwrite
    relation: default
    with: {value: false}
    evidence: Only the provider reads this setting, and unset means false.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/route53_record.html.markdown
    example: {before: {allow_overwrite: null}, after: {allow_overwrite: false}}
    twin: {after: {allow_overwrite: true}}

  - id: aws-route53-resolver-firewall-rule-firewall-domain-redirection-action
    types: aws_route53_resolver_firewall_rule
    paths: firewall_domain_redirection_action
    relation: default
    with: {values: [INSPECT_REDIRECTION_DOMAIN, '']}
    evidence: DNS Firewall uses INSPECT_REDIRECTION_DOMAIN when this is left out.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/route53resolver/2018-04-01/service-2.json
    example: {before: {firewall_domain_redirection_action: INSPECT_REDIRECTION_DOMAIN}, after: {firewall_domain_redirection_action: null}}
    twin: {before: {firewall_domain_redirection_action: TRUST_REDIRECTION_DOMAIN}}

  - id: aws-registered-domain-name
    types: ["aws_route53domains_{domain,registered_domain}"]
    paths: [domain_name, name_server.name]
    relation: dns-name
    evidence: A DNS name is the same in any case, with or without its final dot.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/route53domains/2014-05-15/service-2.json
    example: {type: aws_route53domains_domain, before: {domain_name: example.com}, after: {domain_name: Example.com.}}
    twin: {after: {domain_name: example.org}}

  - id: aws-recovery-controls
    types: aws_route53recoverycontrolconfig_safety_rule
    paths: ["{asserted,gating,target}_controls"]
    relation: unordered
    evidence: The rule counts the controls that are on, in whatever order they stand.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/route53-recovery-control-config/2020-11-02/service-2.json
    example: {before: {asserted_controls: [a, b]}, after: {asserted_controls: [b, a]}}
    twin: {after: {asserted_controls: [b, c]}}

  - use: aws-settings-json
    types: aws_route53_traffic_policy
  - use: aws-fight-one-object
    types: aws_route53_record
  - use: aws-service-identity
    types: aws_route53_health_check
  - use: aws-addresses
    types: [aws_route53_record, aws_route53_zone]
  - use: aws-domain-names
    types:
      - aws_route53_resolver_rule
      - aws_route53_resolver_firewall_domain_list
      - aws_route53_resolver_firewall_rule
      - aws_route53_records_exclusive
  - use: aws-identity
    types: aws_route53_zone
  - use: zero-in-old-state
    types: [aws_route53_record, aws_route53_zone]
