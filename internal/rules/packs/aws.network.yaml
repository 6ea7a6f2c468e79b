version: 1
provider: aws
rules:
  - id: aws-security-group-rules
    types: ["aws_{security_group,default_security_group}"]
    paths: [ingress, egress]
    relation: unordered
    evidence: A security group's rules have no order.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/security_group.html.markdown
    example: {before: {ingress: [{to_port: 22}, {to_port: 80}]}, after: {ingress: [{to_port: 80}, {to_port: 22}]}}
    twin: {after: {ingress: [{to_port: 80}, {to_port: 23}]}}

  - id: aws-security-group-grouping
    types: ["aws_{security_group,default_security_group}"]
    paths: [ingress, egress]
    relation: expand
    with: {over: [cidr_blocks, ipv6_cidr_blocks, prefix_list_ids, security_groups, self]}
    evidence: EC2 keeps one rule for each protocol, port range and source, however they are grouped into blocks.
    on_apply: no-call
    source: https://github.com/hashicorp/terraform-provider-aws/blob/main/internal/service/ec2/vpc_security_group.go
    example:
      before: {ingress: [{to_port: 443, cidr_blocks: [10.1.0.0/16, 10.2.0.0/16]}]}
      after: {ingress: [{to_port: 443, cidr_blocks: [10.1.0.0/16]}, {to_port: 443, cidr_blocks: [10.2.0.0/16]}]}
    twin:
      after: {ingress: [{to_port: 443, cidr_blocks: [10.1.0.0/16]}, {to_port: 22, cidr_blocks: [10.2.0.0/16]}]}

  - id: aws-security-group-description
    types: ["aws_{security_group,default_security_group}"]
    paths: ["{ingress,egress}.description"]
    relation: empty
    with: {of: string}
    evidence: A rule with no description has an empty one.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/main/internal/service/ec2/vpc_security_group.go
    example: {before: {ingress: [{to_port: 22, description: ""}]}, after: {ingress: [{to_port: 22}]}}
    twin: {before: {ingress: [{to_port: 22, description: ssh}]}}

  - id: aws-ip-protocol
    types: ["aws_vpc_security_group_{ingress,egress}_rule", "aws_*security_group", aws_security_group_rule, "aws_*network_acl", aws_network_acl_rule]
    paths: [ip_protocol, protocol, "{ingress,egress}.protocol"]
    relation: protocol
    evidence: EC2 takes a protocol by name or by number.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/vpc_security_group_ingress_rule.html.markdown
    example: {before: {ip_protocol: tcp}, after: {ip_protocol: "6"}}
    twin: {after: {ip_protocol: "17"}}

  - id: aws-ip-ranges
    paths: ["**.{*cidr_block,*cidr_blocks,cidr_ipv6,cidr,cidrs,ipv6_addresses}"]
    relation: ip
    evidence: Both texts are the same IP range.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/main/internal/types/cidr_block.go
    example: {type: aws_route, before: {destination_ipv6_cidr_block: "2001:db8::/32"}, after: {destination_ipv6_cidr_block: "2001:0DB8:0::/32"}}
    twin: {after: {destination_ipv6_cidr_block: "2001:db8::/33"}}

  - id: aws-route-order
    types: ["aws_{route_table,default_route_table}"]
    paths: route
    relation: unordered
    evidence: The most specific route wins, wherever it is listed.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/route_table.html.markdown
    example:
      before: {route: [{cidr_block: 0.0.0.0/0, gateway_id: igw-1}, {cidr_block: 10.0.0.0/8, gateway_id: vgw-1}]}
      after: {route: [{cidr_block: 10.0.0.0/8, gateway_id: vgw-1}, {cidr_block: 0.0.0.0/0, gateway_id: igw-1}]}
    twin:
      after: {route: [{cidr_block: 10.0.0.0/8, gateway_id: igw-1}, {cidr_block: 0.0.0.0/0, gateway_id: vgw-1}]}

  - id: aws-route-unused-targets
    types: ["aws_{route_table,default_route_table}"]
    paths: route.*
    relation: empty
    with: {of: string}
    evidence: A route has one destination and one target, and reads back with the other fields empty.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/route_table.html.markdown
    example: {before: {route: [{gateway_id: igw-1, vpc_endpoint_id: ""}]}, after: {route: [{gateway_id: igw-1}]}}
    twin: {after: {route: [{vpc_endpoint_id: ""}]}}

  - id: aws-route-nat-gateway
    types: ["aws_{route_table,default_route_table}"]
    paths: route
    relation: misplaced
    with: {prefix: nat-, from: gateway_id, to: nat_gateway_id}
    evidence: EC2 accepts a NAT gateway's id as gateway_id, and returns it as nat_gateway_id.
    remedy: Use nat_gateway_id.
    on_apply: repeats
    source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/route_table.html.markdown
    example:
      before: {route: [{cidr_block: 0.0.0.0/0, gateway_id: "", nat_gateway_id: nat-05}]}
      after: {route: [{cidr_block: 0.0.0.0/0, gateway_id: nat-05, nat_gateway_id: ""}]}
    twin:
      after: {route: [{cidr_block: 0.0.0.0/0, gateway_id: nat-06, nat_gateway_id: ""}]}

  - id: aws-route53-names
    types: [aws_route53_record, aws_route53_zone]
    paths: [alias.name, name]
    relation: dns-name
    evidence: DNS names ignore case, and Route 53 takes every name as fully qualified.
    source: https://github.com/hashicorp/terraform-provider-aws/pull/3119
    example: {before: {alias: [{name: dualstack.shop.elb.amazonaws.com}]}, after: {alias: [{name: dualstack.Shop.elb.amazonaws.com.}]}}
    twin: {after: {alias: [{name: Shop.elb.amazonaws.com}]}}

  - id: aws-waf-rule-order
    types: ["aws_wafv2_{web_acl,rule_group}"]
    paths: rule
    relation: unordered
    with: {key: name}
    evidence: WAF runs rules by priority, not by their place in the list.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/wafv2_web_acl.html.markdown
    example:
      before: {rule: [{name: a, priority: 1}, {name: b, priority: 2}]}
      after: {rule: [{name: b, priority: 2}, {name: a, priority: 1}]}
    twin: {after: {rule: [{name: b, priority: 1}, {name: a, priority: 2}]}}

  - id: aws-waf-country-order
    types: ["aws_wafv2_{web_acl,rule_group}"]
    paths: "**.geo_match_statement.country_codes"
    relation: unordered
    evidence: A geo match is true for any of the listed countries.
    on_apply: settles
    source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/wafv2_web_acl.html.markdown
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
    source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/wafv2_web_acl.html.markdown
    example:
      before: {rule: [{statement: {rate_based_statement: {limit: 100, evaluation_window_sec: 300}}}]}
      after: {rule: [{statement: {rate_based_statement: {limit: 100}}}]}
    twin:
      before: {rule: [{statement: {rate_based_statement: {limit: 100, evaluation_window_sec: 60}}}]}
