# Virtual Private Cloud.
version: 1
provider: aws
type_prefixes:
  - aws_vpc
  - aws_vpn_
  - aws_default_
  - aws_ec2_client_vpn_
  - aws_ec2_managed_prefix_list
  - aws_ec2_network_
  - aws_ec2_transit_gateway
  - aws_eip
  - aws_flow_log
  - aws_internet_gateway
  - aws_nat_gateway
  - aws_network_
  - aws_route
  - aws_security_group
  - aws_subnet
rules:
  - id: aws-network-lookup-by-id
    types: ["data.aws_{subnet,vpc,security_group}"]
    paths: ["{arn,vpc_id,cidr_block,availability_zone,availability_zone_id}"]
    when: {id: "*"}
    relation: stable
    cause: deferred-read
    evidence: It is looked up by id, and EC2 fixes this value when the object is created.
    source:
      - https://github.com/boto/botocore/blob/develop/botocore/data/ec2/2016-11-15/service-2.json
    example: {type: data.aws_subnet, output: vpc_id, after: {id: subnet-0a1b}}
    twin: {after: {id: null, tags: {Name: web}}}

  - id: aws-client-vpn-switched-off
    types: aws_ec2_client_vpn_endpoint
    paths: ["client_{connect,login_banner}_options"]
    relation: empty-block
    evidence: The connect handler and the banner are off unless they are switched on.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/ec2/2016-11-15/service-2.json
    example: {before: {client_connect_options: []}, after: {client_connect_options: [{enabled: false}]}}
    twin: {after: {client_connect_options: [{enabled: true}]}}

  - id: aws-ec2-client-vpn-endpoint-session-timeout-hours
    types: aws_ec2_client_vpn_endpoint
    paths: session_timeout_hours
    relation: default
    with: {value: 24}
    evidence: Client VPN uses 24 when this is left out.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/ec2/2016-11-15/service-2.json
    example: {before: {session_timeout_hours: 24}, after: {session_timeout_hours: null}}
    twin: {before: {session_timeout_hours: 8}}

  - id: aws-ec2-client-vpn-endpoint-vpn-port
    types: aws_ec2_client_vpn_endpoint
    paths: vpn_port
    relation: default
    with: {value: 443}
    evidence: Client VPN uses 443 when this is left out.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/ec2/2016-11-15/service-2.json
    example: {before: {vpn_port: 443}, after: {vpn_port: null}}
    twin: {before: {vpn_port: 1194}}

  - id: aws-ec2-network-insights-analysis-wait-for-completion
    types: aws_ec2_network_insights_analysis
    paths: wait_for_completion
    relation: default
    with: {value: true}
    evidence: Only the provider reads this setting, and unset means true.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/ec2_network_insights_analysis.html.markdown
    example: {before: {wait_for_completion: null}, after: {wait_for_completion: true}}
    twin: {after: {wait_for_completion: false}}

  - id: aws-ec2-transit-gateway-security-group-referencing-support
    types: aws_ec2_transit_gateway
    paths: ["{security_group_referencing,multicast}_support"]
    relation: default
    with: {values: [disable, '']}
    evidence: A transit gateway uses disable when this is left out.
    source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example: {before: {security_group_referencing_support: disable}, after: {security_group_referencing_support: null}}
    twin: {before: {security_group_referencing_support: enable}}

  - id: aws-ec2-transit-gateway-route-table-association-replace-existing-association
    types: aws_ec2_transit_gateway_route_table_association
    paths: replace_existing_association
    relation: default
    with: {value: false}
    evidence: Only the provider reads this setting, and unset means false.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/ec2_transit_gateway_route_table_association.html.markdown
    example: {before: {replace_existing_association: null}, after: {replace_existing_association: false}}
    twin: {after: {replace_existing_association: true}}

  - id: aws-ec2-transit-gateway-vpc-attachment-appliance-mode-support
    types: aws_ec2_transit_gateway_vpc_attachment
    paths: ["{appliance_mode,ipv6}_support"]
    relation: default
    with: {values: [disable, '']}
    evidence: An attachment uses disable when this is left out.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/ec2/2016-11-15/service-2.json
    example: {before: {appliance_mode_support: disable}, after: {appliance_mode_support: null}}
    twin: {before: {appliance_mode_support: enable}}

  - id: aws-elastic-address
    types: aws_eip
    paths: [public_ip, allocation_id]
    relation: stable
    evidence: An Elastic IP keeps its address, whatever it is attached to.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/ec2/2016-11-15/service-2.json
    example: {output: public_ip, before: {instance: i-1}, after: {instance: i-2}}
    twin: {output: private_ip}

  - id: aws-flow-log-default-options
    types: aws_flow_log
    paths: destination_options
    relation: empty-block
    evidence: A flow log is plain text, partitioned by day, unless it says otherwise.
    source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example: {before: {destination_options: []}, after: {destination_options: [{file_format: plain-text, per_hour_partition: false}]}}
    twin: {after: {destination_options: [{file_format: parquet}]}}

  - id: aws-flow-log-file-format
    types: aws_flow_log
    paths: destination_options.file_format
    relation: default
    with: {values: [plain-text, '']}
    evidence: A flow log uses plain-text when this is left out.
    source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example: {before: {destination_options: [{file_format: plain-text}]}, after: {destination_options: [{file_format: null}]}}
    twin: {before: {destination_options: [{file_format: parquet}]}}

  - id: aws-gateway-address
    types: aws_nat_gateway
    paths: ["{public_ip,private_ip,network_interface_id}"]
    relation: stable
    with: {only: [tags, tags_all]}
    evidence: Only tags are edited, and they have no bearing on this output.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/ec2/2016-11-15/service-2.json
    example: {output: public_ip, before: {tags: {a: "1"}}, after: {tags: {a: "2"}}}
    twin: {after: {tags: {a: "1"}, allocation_id: eipalloc-2}}

  - id: aws-nat-gateway-connectivity-type
    types: aws_nat_gateway
    paths: connectivity_type
    relation: default
    with: {values: [public, '']}
    evidence: A NAT gateway uses public when this is left out.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/ec2/2016-11-15/service-2.json
    example: {before: {connectivity_type: public}, after: {connectivity_type: null}}
    twin: {before: {connectivity_type: private}}

  - id: aws-fight-acl-rules
    types: ["aws_{,default_}network_acl"]
    paths: [ingress, egress]
    relation: contested
    with: {by: aws_network_acl_rule, link: network_acl_id, target: id}
    evidence: &inline Inline blocks are the whole list, and remove what separate resources add.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/network_acl.html.markdown
    example:
      before: {id: acl-1, egress: [{rule_no: 1}]}
      after: {id: acl-1, egress: []}
      unchanged: [{type: aws_network_acl_rule, values: {network_acl_id: acl-1}}]
    twin: {unchanged: []}

  - id: aws-network-acl-order
    types: ["aws_{network_acl,default_network_acl}"]
    paths: [ingress, egress]
    relation: unordered
    with: {key: rule_no}
    evidence: A network ACL runs its entries by number, not by their place in the list.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/ec2/2016-11-15/service-2.json
    example:
      before: {ingress: [{rule_no: 1, action: deny}, {rule_no: 2, action: allow}]}
      after: {ingress: [{rule_no: 2, action: allow}, {rule_no: 1, action: deny}]}
    twin: {after: {ingress: [{rule_no: 1, action: allow}, {rule_no: 2, action: deny}]}}

  - id: aws-route-unused-targets
    types: ["aws_{route_table,default_route_table,route}"]
    paths: [route.*, "*gateway_id", "{vpc_endpoint,vpc_peering_connection}_id"]
    relation: empty
    with: {of: string}
    evidence: A route has one destination and one target, and reads back with the other fields empty.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/route_table.html.markdown
    example: {before: {route: [{gateway_id: igw-1, vpc_endpoint_id: ""}]}, after: {route: [{gateway_id: igw-1}]}}
    twin: {after: {route: [{vpc_endpoint_id: ""}]}}

  # The fields are the resource's own, and only `**` names the resource itself.
  - id: aws-single-route-nat-gateway
    types: aws_route
    paths: "**"
    priority: 1 # ahead of aws-blank-timeouts and aws-iam-policy
    relation: either-field
    with: {prefix: nat-, from: gateway_id, to: nat_gateway_id}
    evidence: EC2 accepts a NAT gateway's id as gateway_id, and returns it as nat_gateway_id.
    remedy: Use nat_gateway_id.
    on_apply: repeats
    source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/route.html.markdown
    example: {before: {gateway_id: "", nat_gateway_id: nat-05}, after: {gateway_id: nat-05}}
    twin: {after: {gateway_id: nat-06}}

  - id: aws-fight-routes
    types: ["aws_{,default_}route_table"]
    paths: route
    relation: contested
    with: {by: aws_route, link: route_table_id, target: id}
    evidence: *inline
    source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/route_table.html.markdown
    example:
      before: {id: rtb-1, route: [{cidr_block: 0.0.0.0/0}]}
      after: {id: rtb-1, route: []}
      unchanged: [{type: aws_route, values: {route_table_id: rtb-1}}]
    twin: {unchanged: [{type: aws_route, values: {route_table_id: rtb-2}}]}

  - id: aws-route-order
    types: ["aws_{route_table,default_route_table}"]
    paths: route
    relation: unordered
    evidence: The most specific route wins, wherever it is listed.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/ec2/2016-11-15/service-2.json
    example:
      before: {route: [{cidr_block: 0.0.0.0/0, gateway_id: igw-1}, {cidr_block: 10.0.0.0/8, gateway_id: vgw-1}]}
      after: {route: [{cidr_block: 10.0.0.0/8, gateway_id: vgw-1}, {cidr_block: 0.0.0.0/0, gateway_id: igw-1}]}
    twin:
      after: {route: [{cidr_block: 10.0.0.0/8, gateway_id: igw-1}, {cidr_block: 0.0.0.0/0, gateway_id: vgw-1}]}

  - id: aws-route-nat-gateway
    types: ["aws_{route_table,default_route_table}"]
    paths: route
    relation: either-field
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
    relation: either-field
    with: {prefix: tgw-, from: gateway_id, to: transit_gateway_id}
    evidence: EC2 accepts a transit gateway's id as gateway_id, and returns it as transit_gateway_id.
    remedy: Use transit_gateway_id.
    on_apply: repeats
    source: https://github.com/pulumi/pulumi-aws/issues/1574
    example: {before: {route: [{gateway_id: "", transit_gateway_id: tgw-05}]}, after: {route: [{gateway_id: tgw-05}]}}
    twin: {after: {route: [{gateway_id: tgw-06}]}}

  # Only providers before version 5 have the field.
  - id: aws-route-instance
    types: ["aws_{route_table,default_route_table}"]
    paths: route.instance_id
    when: {network_interface_id: eni-*}
    relation: unused
    cause: server-filled
    evidence: A route to a network interface reads back with the instance that it is attached to.
    on_apply: repeats
    source:
      - https://github.com/hashicorp/terraform-provider-aws/issues/1426
      - https://github.com/hashicorp/terraform/issues/9758
    example: {before: {route: [{network_interface_id: eni-1, instance_id: i-1}]}, after: {route: [{network_interface_id: eni-1, instance_id: ""}]}}
    twin: {after: {route: [{network_interface_id: eni-2, instance_id: ""}]}}

  - id: aws-fight-ingress
    types: ["aws_{,default_}security_group"]
    paths: ingress
    relation: contested
    with: {by: [aws_security_group_rule, aws_vpc_security_group_ingress_rule], link: security_group_id, target: id, where: {type: [null, ingress]}}
    evidence: *inline
    source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/security_group.html.markdown
    example:
      before: {id: sg-1, ingress: [{from_port: 22}]}
      after: {id: sg-1, ingress: []}
      unchanged: [{type: aws_security_group_rule, values: {security_group_id: sg-1, type: ingress}}]
    twin: {unchanged: [{type: aws_security_group_rule, values: {security_group_id: sg-1, type: egress}}]}

  - id: aws-fight-egress
    types: ["aws_{,default_}security_group"]
    paths: egress
    relation: contested
    with: {by: [aws_security_group_rule, aws_vpc_security_group_egress_rule], link: security_group_id, target: id, where: {type: [null, egress]}}
    evidence: *inline
    source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/security_group.html.markdown
    example:
      before: {id: sg-1, egress: [{from_port: 22}]}
      after: {id: sg-1, egress: []}
      unchanged: [{type: aws_vpc_security_group_egress_rule, values: {security_group_id: sg-1}}]
    twin: {unchanged: [{type: aws_vpc_security_group_egress_rule, values: {security_group_id: sg-2}}]}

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

  - id: aws-vpc-endpoint-auto-accept
    types: ["aws_vpc_{endpoint,peering_connection,peering_connection_accepter}"]
    paths: auto_accept
    relation: default
    with: {value: false}
    evidence: Only the provider reads this setting, and unset means false.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/v1.60.0/website/docs/r/vpc_peering_accepter.html.markdown
    example: {type: aws_vpc_endpoint, before: {auto_accept: null}, after: {auto_accept: false}}
    twin: {after: {auto_accept: true}}

  # A narrower range is not honoured either, but whoever writes one expects it to be.
  - id: aws-all-protocols-ports
    types: ["aws_vpc_security_group_{ingress,egress}_rule", "aws_{security_group,default_security_group,security_group_rule}"]
    paths: ["{from,to}_port", "{ingress,egress}.{from,to}_port"]
    when: {protocol: &all [null, "-1", all], ip_protocol: *all, from_port: [null, -1, 0], to_port: [null, -1, 0, 65535]}
    relation: unused
    evidence: A rule for every protocol covers every port.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/ec2/2016-11-15/service-2.json
    example: {before: {ip_protocol: "-1"}, after: {ip_protocol: "-1", from_port: 0, to_port: 65535}}
    twin: {before: {ip_protocol: tcp, from_port: 0, to_port: 0}, after: {ip_protocol: tcp, from_port: 0, to_port: 65535}}

  - id: aws-vpn-connection-local-ipv4-network-cidr
    types: aws_vpn_connection
    paths: ["{local,remote}_ipv4_network_cidr"]
    relation: default
    with: {values: [0.0.0.0/0, '']}
    evidence: A VPN connection uses 0.0.0.0/0 when this is left out.
    source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example: {before: {local_ipv4_network_cidr: 0.0.0.0/0}, after: {local_ipv4_network_cidr: null}}
    twin: {before: {local_ipv4_network_cidr: 10.0.0.0/8}}

  - id: aws-vpn-connection-outside-ip-address-type
    types: aws_vpn_connection
    paths: outside_ip_address_type
    relation: default
    with: {values: [PublicIpv4, '']}
    evidence: A VPN connection uses PublicIpv4 when this is left out.
    source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example: {before: {outside_ip_address_type: PublicIpv4}, after: {outside_ip_address_type: null}}
    twin: {before: {outside_ip_address_type: PrivateIpv4}}

  - use: aws-placement-sets
    types: aws_vpc_endpoint
  - use: aws-ip-protocol
    types:
      - aws_vpc_security_group_ingress_rule
      - aws_vpc_security_group_egress_rule
      - aws_security_group_rule
      - aws_network_acl_rule
  - use: aws-service-identity
    types:
      - aws_eip
      - aws_internet_gateway
      - aws_nat_gateway
      - aws_network_acl
      - aws_network_interface
      - aws_vpc_endpoint
      - aws_vpc_peering_connection
      - aws_vpn_gateway
      - aws_ec2_managed_prefix_list
      - aws_ec2_transit_gateway
      - aws_ec2_transit_gateway_route_table
      - aws_ec2_transit_gateway_vpc_attachment
  - use: aws-addresses
    types: aws_vpc
  - use: aws-placement
    types: [aws_subnet, aws_security_group, aws_route_table, aws_network_acl, aws_vpc]
  - use: aws-more-identities
    types: [aws_vpc_security_group_ingress_rule, aws_vpc_security_group_egress_rule]
  - use: aws-sequences
    types: [aws_vpc_dhcp_options, aws_ec2_client_vpn_endpoint]
  - use: aws-identity
    types: [aws_vpc, aws_subnet, aws_security_group, aws_route_table]
  - use: aws-log-group-wildcard
    types: aws_flow_log
  - use: zero-in-old-state
    types: [aws_vpc, aws_subnet, aws_route, aws_security_group, aws_security_group_rule]

  - id: aws-own-ingress
    types: ["aws_{,default_}security_group"]
    paths: ingress
    relation: mirrors
    with: {by: [aws_security_group_rule, aws_vpc_security_group_ingress_rule], link: security_group_id, target: id, as: elements, where: {type: [null, ingress]}}
    evidence: A group lists the rules that separate resources add.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/main/internal/service/ec2/vpc_security_group_rule.go
    example:
      type: aws_security_group
      before: {id: sg-1, ingress: []}
      after: {id: sg-1, ingress: [{from_port: 443, cidr_blocks: [10.0.0.0/8]}]}
      unchanged: [{type: aws_vpc_security_group_ingress_rule, values: {security_group_id: sg-1, from_port: 443, cidr_ipv4: 10.0.0.0/8}}]
    twin: {after: {id: sg-1, ingress: [{from_port: 443, cidr_blocks: [10.0.0.0/8, 0.0.0.0/0]}]}}

  - id: aws-own-egress
    types: ["aws_{,default_}security_group"]
    paths: egress
    relation: mirrors
    with: {by: [aws_security_group_rule, aws_vpc_security_group_egress_rule], link: security_group_id, target: id, as: elements, where: {type: [null, egress]}}
    evidence: A group lists the rules that separate resources add.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/main/internal/service/ec2/vpc_security_group_rule.go
    example:
      type: aws_security_group
      before: {id: sg-1, egress: []}
      after: {id: sg-1, egress: [{from_port: 443, cidr_blocks: [10.0.0.0/8]}]}
      unchanged: [{type: aws_vpc_security_group_egress_rule, values: {security_group_id: sg-1, from_port: 443, cidr_ipv4: 10.0.0.0/8}}]
    twin: {after: {id: sg-1, egress: [{from_port: 443, cidr_blocks: [10.0.0.0/8, 0.0.0.0/0]}]}}

  - id: aws-own-acl-ingress
    types: ["aws_{,default_}network_acl"]
    paths: ingress
    relation: mirrors
    with: {by: aws_network_acl_rule, link: network_acl_id, target: id, as: elements, where: {egress: false}}
    evidence: An ACL lists the rules that separate resources add.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/main/internal/service/ec2/vpc_network_acl.go
    example:
      type: aws_network_acl
      before: {id: acl-1, ingress: []}
      after: {id: acl-1, ingress: [{rule_no: 100, action: deny}]}
      unchanged: [{type: aws_network_acl_rule, values: {network_acl_id: acl-1, egress: false, rule_number: 100, rule_action: deny}}]
    twin: {after: {id: acl-1, ingress: [{rule_no: 100, action: allow}]}}

  - id: aws-own-acl-egress
    types: ["aws_{,default_}network_acl"]
    paths: egress
    relation: mirrors
    with: {by: aws_network_acl_rule, link: network_acl_id, target: id, as: elements, where: {egress: true}}
    evidence: An ACL lists the rules that separate resources add.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/main/internal/service/ec2/vpc_network_acl.go
    example:
      type: aws_network_acl
      before: {id: acl-1, egress: []}
      after: {id: acl-1, egress: [{rule_no: 100, action: deny}]}
      unchanged: [{type: aws_network_acl_rule, values: {network_acl_id: acl-1, egress: true, rule_number: 100, rule_action: deny}}]
    twin: {after: {id: acl-1, egress: [{rule_no: 100, action: allow}]}}

  - id: aws-own-acl-subnets
    types: aws_default_network_acl
    paths: subnet_ids
    relation: mirrors
    with: {by: aws_subnet, link: vpc_id, target: vpc_id, as: elements}
    evidence: A new subnet joins its VPC's default ACL.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/default_network_acl.html.markdown
    example:
      before: {vpc_id: vpc-1, subnet_ids: []}
      after: {vpc_id: vpc-1, subnet_ids: [subnet-1]}
      unchanged: [{type: aws_subnet, values: {vpc_id: vpc-1, id: subnet-1}}]
    twin: {after: {vpc_id: vpc-1, subnet_ids: [subnet-2]}}

  - id: aws-own-routes
    types: ["aws_{,default_}route_table"]
    paths: route
    relation: mirrors
    with: {by: aws_route, link: route_table_id, target: id, as: elements}
    evidence: A table lists the routes that separate resources add.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/route_table.html.markdown
    example:
      type: aws_route_table
      before: {id: rtb-1, route: []}
      after: {id: rtb-1, route: [{cidr_block: 0.0.0.0/0, gateway_id: igw-1}]}
      unchanged: [{type: aws_route, values: {route_table_id: rtb-1, destination_cidr_block: 0.0.0.0/0, gateway_id: igw-1}}]
    twin: {after: {id: rtb-1, route: [{cidr_block: 0.0.0.0/0, gateway_id: igw-2}]}}

  - id: aws-own-eip-association
    types: aws_eip
    paths: ["{association_id,instance,network_interface,private_dns,private_ip}"]
    relation: mirrors
    with: {by: [aws_nat_gateway, aws_eip_association], link: allocation_id, target: id, as: setting}
    evidence: An address has one association, which the other resource holds.
    source:
      - https://github.com/hashicorp/terraform-provider-aws/blob/main/internal/service/ec2/ec2_eip.go
      - https://github.com/hashicorp/terraform-provider-aws/blob/main/internal/service/ec2/ec2_eip_association.go
      - https://github.com/hashicorp/terraform-provider-aws/blob/main/internal/service/ec2/vpc_nat_gateway.go
    example:
      before: {id: eipalloc-1, network_interface: ""}
      after: {id: eipalloc-1, network_interface: eni-1}
      unchanged: [{type: aws_nat_gateway, values: {allocation_id: eipalloc-1}}]
    twin: {unchanged: [{type: aws_nat_gateway, values: {allocation_id: eipalloc-2}}]}

  - id: aws-own-endpoint-associations
    types: aws_vpc_endpoint
    paths: [route_table_ids, subnet_ids, security_group_ids]
    relation: mirrors
    with: {by: ["aws_vpc_endpoint_{route_table,subnet,security_group}_association"], link: vpc_endpoint_id, target: id, as: elements}
    evidence: An endpoint lists what separate resources associate with it.
    source:
      - https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/vpc_endpoint_subnet_association.html.markdown
      - https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/vpc_endpoint_security_group_association.html.markdown
    example:
      before: {id: vpce-1, route_table_ids: []}
      after: {id: vpce-1, route_table_ids: [rtb-1]}
      unchanged: [{type: aws_vpc_endpoint_route_table_association, values: {vpc_endpoint_id: vpce-1, route_table_id: rtb-1}}]
    twin: {after: {id: vpce-1, route_table_ids: [rtb-2]}}

  - id: aws-own-dhcp-options
    types: aws_vpc
    paths: dhcp_options_id
    relation: mirrors
    with: {by: aws_vpc_dhcp_options_association, link: vpc_id, target: id, as: elements}
    evidence: A VPC shows the options that a separate resource associates with it.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/main/internal/service/ec2/vpc_dhcp_options_association.go
    example:
      before: {id: vpc-1, dhcp_options_id: dopt-0}
      after: {id: vpc-1, dhcp_options_id: dopt-1}
      unchanged: [{type: aws_vpc_dhcp_options_association, values: {vpc_id: vpc-1, dhcp_options_id: dopt-1}}]
    twin: {after: {id: vpc-1, dhcp_options_id: dopt-2}}
