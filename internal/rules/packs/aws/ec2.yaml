# EC2: instances, images and volumes.
version: 1
provider: aws
type_prefixes:
  - aws_ec2_
  - aws_ami
  - aws_dlm_
  - aws_ebs_
  - aws_instance
  - aws_key_pair
  - aws_launch_template
  - aws_placement_group
  - aws_spot_
  - aws_volume_
rules:
  - id: aws-dlm-lifecycle-policy-policy-type
    types: aws_dlm_lifecycle_policy
    paths: policy_details.policy_type
    relation: default
    with: {values: [EBS_SNAPSHOT_MANAGEMENT, '']}
    evidence: Data Lifecycle Manager uses EBS_SNAPSHOT_MANAGEMENT when this is left out.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/dlm/2018-01-12/service-2.json
    example: {before: {policy_details: [{policy_type: EBS_SNAPSHOT_MANAGEMENT}]}, after: {policy_details: [{policy_type: null}]}}
    twin: {before: {policy_details: [{policy_type: IMAGE_MANAGEMENT}]}}

  - id: aws-dlm-lifecycle-policy-create-interval
    types: aws_dlm_lifecycle_policy
    paths: policy_details.create_interval
    relation: default
    with: {values: [1, 0]}
    evidence: Data Lifecycle Manager uses 1 when this is left out.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/dlm/2018-01-12/service-2.json
    example: {before: {policy_details: [{create_interval: 1}]}, after: {policy_details: [{create_interval: null}]}}
    twin: {before: {policy_details: [{create_interval: 2}]}}

  - id: aws-dlm-lifecycle-policy-retain-interval
    types: aws_dlm_lifecycle_policy
    paths: policy_details.retain_interval
    relation: default
    with: {values: [7, 0]}
    evidence: Data Lifecycle Manager uses 7 when this is left out.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/dlm/2018-01-12/service-2.json
    example: {before: {policy_details: [{retain_interval: 7}]}, after: {policy_details: [{retain_interval: null}]}}
    twin: {before: {policy_details: [{retain_interval: 8}]}}

  - id: aws-dlm-members
    types: aws_dlm_lifecycle_policy
    paths: [policy_details.resource_types, policy_details.resource_locations, policy_details.exclusions.exclude_volume_types]
    relation: unordered
    evidence: Any of the values may match, in whatever order they stand.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/dlm/2018-01-12/service-2.json
    example: {before: {policy_details: [{resource_types: [a, b]}]}, after: {policy_details: [{resource_types: [b, a]}]}}
    twin: {after: {policy_details: [{resource_types: [b, c]}]}}

  - id: aws-instance-address
    types: aws_instance
    paths: [private_ip, primary_network_interface_id, availability_zone]
    relation: stable
    with: {unless: [private_ip, availability_zone, subnet_id, "*network_interface"]}
    evidence: An instance keeps its first network interface and that interface's address, even through a restart.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/ec2/2016-11-15/service-2.json
    example: {output: private_ip, before: {instance_type: t3.small}, after: {instance_type: t3.large}}
    twin: {output: public_ip}

  - id: aws-ec2-no-enclave
    types: [aws_instance, aws_spot_instance_request, aws_launch_template]
    paths: enclave_options
    when: {/launch_template: [null, []]}
    relation: empty-block
    evidence: An instance has no enclave unless that is switched on.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/ec2/2016-11-15/service-2.json
    example: {type: aws_instance, before: {enclave_options: []}, after: {enclave_options: [{enabled: false}]}}
    twin: {after: {enclave_options: [{enabled: true}]}}

  - id: aws-instance-network-card-index
    types: [aws_instance, aws_launch_template]
    paths: ["network_interface{,s}.network_card_index"]
    relation: default
    with: {value: 0}
    evidence: EC2 uses 0 when this is left out.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/ec2/2016-11-15/service-2.json
    example: {type: aws_instance, before: {network_interface: [{network_card_index: 0}]}, after: {network_interface: [{network_card_index: null}]}}
    twin: {before: {network_interface: [{network_card_index: 1}]}}

  - id: aws-launch-template-version
    types: aws_launch_template
    paths: latest_version
    relation: stable
    with: {only: [tags, tags_all]}
    evidence: The template's own tags are no part of a version, so editing them makes none.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/main/internal/service/ec2/ec2_launch_template.go
    example: {output: latest_version, before: {tags: {a: "1"}, instance_type: t3.small}, after: {tags: {a: "2"}, instance_type: t3.small}}
    twin: {after: {tags: {a: "2"}, instance_type: t3.large}}

  # With update_default_version, any update at all moves the default to the latest version.
  - id: aws-launch-template-default
    types: aws_launch_template
    paths: default_version
    when: {update_default_version: [null, false]}
    relation: stable
    with: {only: [tags, tags_all]}
    evidence: Editing the template's own tags leaves its default version alone.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/main/internal/service/ec2/ec2_launch_template.go
    example: {output: default_version, before: {tags: {a: "1"}}, after: {tags: {a: "2"}}}
    twin: {before: {tags: {a: "1"}, update_default_version: true}, after: {tags: {a: "2"}, update_default_version: true}}

  - id: aws-launch-template-blank-blocks
    types: aws_launch_template
    paths: [placement, credit_specification, hibernation_options, cpu_options]
    relation: empty-block
    evidence: A block that sets nothing leaves instances as they would be without it.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/ec2/2016-11-15/service-2.json
    example: {before: {placement: []}, after: {placement: [{tenancy: ''}]}}
    twin: {after: {placement: [{tenancy: dedicated}]}}

  - id: aws-launch-template-instance-interruption-behavior
    types: aws_launch_template
    paths: instance_market_options.spot_options.instance_interruption_behavior
    relation: default
    with: {values: [terminate, '']}
    evidence: EC2 uses terminate when this is left out.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/ec2/2016-11-15/service-2.json
    example:
      before: {instance_market_options: [{spot_options: [{instance_interruption_behavior: terminate}]}]}
      after: {instance_market_options: [{spot_options: [{instance_interruption_behavior: null}]}]}
    twin: {before: {instance_market_options: [{spot_options: [{instance_interruption_behavior: stop}]}]}}

  - id: aws-placement-spread-level
    types: aws_placement_group
    paths: spread_level
    when: {strategy: spread}
    relation: default
    with: {value: rack}
    evidence: A spread group is spread by rack unless it says otherwise.
    source: https://github.com/hashicorp/terraform-provider-aws/issues/26958
    example: {before: {strategy: spread, spread_level: rack}, after: {strategy: spread, spread_level: null}}
    twin: {before: {strategy: spread, spread_level: host}}

  - id: aws-spot-fleet-request-wait-for-fulfillment
    types: ["aws_spot_{fleet,instance}_request"]
    paths: wait_for_fulfillment
    relation: default
    with: {value: false}
    evidence: Only the provider reads this setting, and unset means false.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/v1.60.0/website/docs/r/spot_fleet_request.html.markdown
    example: {type: aws_spot_fleet_request, before: {wait_for_fulfillment: null}, after: {wait_for_fulfillment: false}}
    twin: {after: {wait_for_fulfillment: true}}

  - id: aws-volume-attachment-force-detach
    types: aws_volume_attachment
    paths: force_detach
    relation: default
    with: {value: false}
    evidence: Only the provider reads this setting, and unset means false.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/v1.60.0/website/docs/r/volume_attachment.html.markdown
    example: {before: {force_detach: null}, after: {force_detach: false}}
    twin: {after: {force_detach: true}}

  - use: aws-user-data
    types: [aws_instance, aws_launch_template, aws_spot_instance_request, aws_spot_fleet_request]
  - use: aws-new-version
    types: aws_launch_template
  - use: aws-placement-sets
    types: [aws_instance, aws_launch_template]
  - use: aws-service-identity
    types: [aws_ebs_volume, aws_key_pair]
  - use: aws-keyed-entries
    types: aws_launch_template
  - use: aws-instants
    types:
      - aws_ami
      - aws_ami_copy
      - aws_ami_from_instance
      - aws_ec2_capacity_reservation
      - aws_ec2_fleet
      - aws_spot_fleet_request
      - aws_spot_instance_request
      - aws_instance
      - aws_launch_template
  - use: aws-public-keys
    types: aws_key_pair
  - use: aws-kms-alias
    types: [aws_ebs_volume, aws_instance]
  - use: aws-identity
    types: [aws_instance, aws_launch_template]
  - use: aws-autoscaling-group-bare-metal
    types: [aws_ec2_fleet, aws_launch_template]
  - use: aws-autoscaling-group-local-storage
    types: [aws_ec2_fleet, aws_launch_template]
  - use: zero-in-old-state
    types: [aws_instance, aws_launch_template, aws_ebs_volume, aws_key_pair]

  - id: aws-own-instance-address
    types: aws_instance
    paths: [public_ip, public_dns]
    relation: mirrors
    with: {by: aws_eip, link: instance, target: id, as: elements}
    evidence: An instance shows the Elastic IP that a separate resource gives it.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/instance.html.markdown
    example:
      before: {id: i-1, public_ip: 192.0.2.1}
      after: {id: i-1, public_ip: 192.0.2.2}
      unchanged: [{type: aws_eip, values: {instance: i-1, public_ip: 192.0.2.2}}]
    twin: {after: {id: i-1, public_ip: 192.0.2.3}}
