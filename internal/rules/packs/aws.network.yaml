version: 1
provider: aws
rules:
  - id: aws-security-group-rules
    types: ["aws_{security_group,default_security_group}"]
    paths: [ingress, egress]
    relation: unordered
    evidence: A security group's rules have no order.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/main/internal/service/ec2/vpc_security_group.go
    example: {before: {ingress: [{to_port: 22}, {to_port: 80}]}, after: {ingress: [{to_port: 80}, {to_port: 22}]}}
    twin: {after: {ingress: [{to_port: 80}, {to_port: 23}]}}

  - id: aws-security-group-grouping
    types: ["aws_{security_group,default_security_group}"]
    paths: [ingress, egress]
    relation: expand
    with: {over: [cidr_blocks, ipv6_cidr_blocks, prefix_list_ids, security_groups, self], key: [protocol, from_port, to_port]}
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

  - id: aws-security-group-sources
    types: aws_security_group_rule
    paths: [cidr_blocks, ipv6_cidr_blocks, prefix_list_ids]
    relation: unordered
    evidence: Each source becomes a rule of its own, and rules have no order.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/main/internal/service/ec2/vpc_security_group.go
    example: {before: {cidr_blocks: [10.1.0.0/16, 10.2.0.0/16]}, after: {cidr_blocks: [10.2.0.0/16, 10.1.0.0/16]}}
    twin: {after: {cidr_blocks: [10.2.0.0/16, 10.1.0.0/24]}}

  # Terraform's schema says so too, but a Pulumi preview shows these sets as lists.
  - id: aws-placement-sets
    types:
      - aws_{instance,launch_template,lambda_function,ecs_service,eks_cluster,eks_node_group,autoscaling_group,lb,alb,vpc_endpoint}
      - aws_{db_instance,rds_cluster,db_subnet_group,elasticache_subnet_group,elasticache_replication_group,efs_mount_target}
    paths:
      - "{vpc_security_group_ids,security_group_ids,security_groups,subnet_ids,subnets,vpc_zone_identifier,route_table_ids}"
      - "vpc_config.{security_group_ids,subnet_ids}"
      - "network_configuration.{security_groups,subnets}"
      - network_interfaces.security_groups
    relation: unordered
    evidence: The provider holds these ids as a set, so their order never reaches AWS.
    source:
      - https://github.com/hashicorp/terraform-provider-aws/blob/main/internal/service/lambda/function.go
      - https://github.com/hashicorp/terraform-provider-aws/blob/main/internal/service/ec2/ec2_launch_template.go
    example: {before: {security_groups: [sg-a, sg-b]}, after: {security_groups: [sg-b, sg-a]}}
    twin: {after: {security_groups: [sg-b, sg-c]}}

  # A security group knows no other names, and has revoked the old rule by the time it refuses one.
  - id: aws-ip-protocol
    types: ["aws_vpc_security_group_{ingress,egress}_rule", "aws_*security_group", aws_security_group_rule, "aws_*network_acl", aws_network_acl_rule]
    paths: [ip_protocol, protocol, "{ingress,egress}.protocol"]
    when:
      protocol: &known [null, "-1", all, ALL, "1", icmp, ICMP, "6", tcp, TCP, "17", udp, UDP, "58", icmpv6]
      ip_protocol: *known
    relation: protocol
    evidence: EC2 takes this protocol by name or by number.
    source: &ec2 https://github.com/boto/botocore/blob/develop/botocore/data/ec2/2016-11-15/service-2.json
    example: {before: {ip_protocol: tcp}, after: {ip_protocol: "6"}}
    twin: {after: {ip_protocol: "17"}}

  - id: aws-network-acl-order
    types: ["aws_{network_acl,default_network_acl}"]
    paths: [ingress, egress]
    relation: unordered
    with: {key: rule_no}
    evidence: A network ACL runs its entries by number, not by their place in the list.
    source: *ec2
    example:
      before: {ingress: [{rule_no: 1, action: deny}, {rule_no: 2, action: allow}]}
      after: {ingress: [{rule_no: 2, action: allow}, {rule_no: 1, action: deny}]}
    twin: {after: {ingress: [{rule_no: 1, action: allow}, {rule_no: 2, action: deny}]}}

  - id: aws-ip-ranges
    except_types: ["aws_{cloudformation_*,serverless*,servicecatalog_*,ssm_association,glue_job,batch_*,s3_*object}"]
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
    source: *ec2
    example:
      before: {route: [{cidr_block: 0.0.0.0/0, gateway_id: igw-1}, {cidr_block: 10.0.0.0/8, gateway_id: vgw-1}]}
      after: {route: [{cidr_block: 10.0.0.0/8, gateway_id: vgw-1}, {cidr_block: 0.0.0.0/0, gateway_id: igw-1}]}
    twin:
      after: {route: [{cidr_block: 10.0.0.0/8, gateway_id: igw-1}, {cidr_block: 0.0.0.0/0, gateway_id: vgw-1}]}

  - id: aws-route-unused-targets
    types: ["aws_{route_table,default_route_table,route}"]
    paths: [route.*, "*gateway_id", "{vpc_endpoint,vpc_peering_connection}_id"]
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

  - id: aws-route-transit-gateway
    types: ["aws_{route_table,default_route_table}"]
    paths: route
    relation: misplaced
    with: {prefix: tgw-, from: gateway_id, to: transit_gateway_id}
    evidence: EC2 accepts a transit gateway's id as gateway_id, and returns it as transit_gateway_id.
    remedy: Use transit_gateway_id.
    on_apply: repeats
    source: https://github.com/pulumi/pulumi-aws/issues/1574
    example: {before: {route: [{gateway_id: "", transit_gateway_id: tgw-05}]}, after: {route: [{gateway_id: tgw-05}]}}
    twin: {after: {route: [{gateway_id: tgw-06}]}}

  # The fields are the resource's own, and only `**` names the resource itself.
  - id: aws-single-route-nat-gateway
    types: aws_route
    paths: "**"
    relation: misplaced
    with: {prefix: nat-, from: gateway_id, to: nat_gateway_id}
    evidence: EC2 accepts a NAT gateway's id as gateway_id, and returns it as nat_gateway_id.
    remedy: Use nat_gateway_id.
    on_apply: repeats
    source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/route.html.markdown
    example: {before: {gateway_id: "", nat_gateway_id: nat-05}, after: {gateway_id: nat-05}}
    twin: {after: {gateway_id: nat-06}}

  # Only providers before version 5 have the field.
  - id: aws-route-instance
    types: ["aws_{route_table,default_route_table}"]
    paths: route.instance_id
    when: {network_interface_id: eni-*}
    relation: unused
    cause: server-filled
    evidence: A route to a network interface reads back with the instance that it is attached to.
    on_apply: repeats
    source: [https://github.com/hashicorp/terraform-provider-aws/issues/1426, https://github.com/hashicorp/terraform/issues/9758]
    example: {before: {route: [{network_interface_id: eni-1, instance_id: i-1}]}, after: {route: [{network_interface_id: eni-1, instance_id: ""}]}}
    twin: {after: {route: [{network_interface_id: eni-2, instance_id: ""}]}}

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
    source: &records https://github.com/awsdocs/amazon-route53-docs/blob/b5a28eb/doc_source/ResourceRecordTypes.md
    example: {before: {type: CNAME, records: [web.example.com.]}, after: {type: CNAME, records: [web.example.com]}}
    twin: {before: {type: TXT, records: [web.example.com.]}, after: {type: TXT, records: [web.example.com]}}

  - id: aws-route53-addresses
    types: aws_route53_record
    paths: records
    when: {type: AAAA}
    relation: ip
    evidence: Both texts are the same IPv6 address.
    source: *records
    example: {before: {type: AAAA, records: ["2001:db8::1"]}, after: {type: AAAA, records: ["2001:0db8:0:0:0:0:0:1"]}}
    twin: {after: {type: AAAA, records: ["2001:db8::10"]}}

  - id: aws-route53-text
    types: aws_route53_record
    paths: records
    when: {type: [TXT, SPF]}
    relation: literal
    evidence: Route 53 serves a text record as it is written.
    source: *records
    example: {before: {type: TXT, records: [token=Ab]}, after: {type: TXT, records: [token=aB]}}

  - id: aws-route53-value-order
    types: aws_route53_record
    paths: records
    relation: unordered
    evidence: A record's values are a set.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/main/internal/service/route53/record.go
    example: {before: {records: [192.0.2.1, 192.0.2.2]}, after: {records: [192.0.2.2, 192.0.2.1]}}
    twin: {after: {records: [192.0.2.2, 192.0.2.3]}}

  - id: aws-cloudfront-precedence
    types: aws_cloudfront_distribution
    paths: [ordered_cache_behavior, origin_group.member]
    relation: ordered
    evidence: The first behaviour that matches wins, and the first origin of a group is its primary.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/cloudfront/2020-05-31/service-2.json
    example:
      before: {ordered_cache_behavior: [{path_pattern: /api/*}, {path_pattern: "*.js"}]}
      after: {ordered_cache_behavior: [{path_pattern: "*.js"}, {path_pattern: /api/*}]}

  - id: aws-waf-rule-order
    types: ["aws_wafv2_{web_acl,rule_group}"]
    paths: rule
    relation: unordered
    with: {key: name}
    evidence: WAF runs rules by priority, not by their place in the list.
    source: &waf https://github.com/boto/botocore/blob/develop/botocore/data/wafv2/2019-07-29/service-2.json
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
    source: *waf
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
    source: *waf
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
    source: *waf
    example:
      before: {rule: [{statement: {rate_based_statement: {limit: 100, evaluation_window_sec: 300}}}]}
      after: {rule: [{statement: {rate_based_statement: {limit: 100}}}]}
    twin:
      before: {rule: [{statement: {rate_based_statement: {limit: 100, evaluation_window_sec: 60}}}]}
