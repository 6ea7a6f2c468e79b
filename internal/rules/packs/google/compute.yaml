# Compute Engine, with its networks and load balancers.
version: 1
provider: google
type_prefixes: google_compute_
rules:
  - id: google-compute-sets
    types: google_compute_*
    paths:
      - "{tags,named_port,backend,host_rule,target_pools,instances,nat_ips,drain_nat_ips,nat_subnets,guest_os_features}"
      - "{secondary_ip_range,distribution_policy_zones,custom_features,consumer_accept_lists,consumer_reject_lists,target_service_accounts}"
      - "{local,remote}_traffic_selector"
      - service_account.scopes
      - host_rule.hosts
      - "bgp.{advertised_groups,advertised_ip_ranges}"
      - "subnetwork.{scopes,hosts,advertised_groups,advertised_ip_ranges,source_ip_ranges_to_nat,secondary_ip_range_names}"
      - "{advertised_groups,advertised_ip_ranges,path_matcher}"
      - path_matcher.path_rule
      - path_matcher.path_rule.paths
      - "**.match.{src,dest}_{ip_ranges,region_codes,fqdns,address_groups,threat_intelligences}"
      - "**.match.config.src_ip_ranges"
      - "**.match.layer4_configs.ports"
      - "cdn_policy.cache_key_policy.query_string_{whitelist,blacklist}"
    relation: unordered
    with: {key: [name, range_name, group]}
    evidence: Compute Engine goes by name, membership or the longest match here, never by position.
    source:
      - https://github.com/hashicorp/terraform-provider-google/blob/main/google/services/compute/resource_compute_url_map.go
      - https://github.com/hashicorp/terraform-provider-google/blob/main/google/services/compute/resource_compute_subnetwork.go
      - https://github.com/hashicorp/terraform-provider-google/blob/main/google/services/compute/resource_compute_router.go
    example:
      type: google_compute_subnetwork
      before: {secondary_ip_range: [{range_name: pods, ip_cidr_range: 10.4.0.0/14}, {range_name: services, ip_cidr_range: 10.8.0.0/20}]}
      after: {secondary_ip_range: [{range_name: services, ip_cidr_range: 10.8.0.0/20}, {range_name: pods, ip_cidr_range: 10.4.0.0/14}]}
    twin: {after: {secondary_ip_range: [{range_name: services, ip_cidr_range: 10.4.0.0/14}, {range_name: pods, ip_cidr_range: 10.8.0.0/20}]}}

  - id: google-compute-link
    types: google_compute_*
    paths:
      - "{ssl_certificates,nat_ips,drain_nat_ips,nat_subnets,target_service,target_pools,instances,instance,disk,source_instance_template}"
      - "{next_hop_ilb,next_hop_vpn_tunnel,next_hop_instance,next_hop_gateway,vpn_tunnel,peer_gcp_gateway,peer_external_gateway}"
      - "{target_vpn_gateway,interconnect,interconnect_attachment,node_template,backend_bucket,attachment_target,target_resources}"
      - "version.{instance_template,name}"
      - "subnetwork.{instance_template,name,source,network_attachment}"
      - "{attached_disk,boot_disk}.source"
      - "network_interface.{name,network_attachment}"
      - "**.kms_key_self_link"
    relation: google-link
    evidence: A self link, in any API version, and the relative name within it are the same resource.
    source:
      - https://github.com/hashicorp/terraform-provider-google/blob/main/google/tpgresource/self_link_helpers.go
      - https://github.com/hashicorp/terraform-provider-google/blob/main/google/services/compute/resource_compute_instance_group_manager.go
    example:
      type: google_compute_instance_group_manager
      before: {version: [{instance_template: "https://www.googleapis.com/compute/beta/projects/shop/global/instanceTemplates/a"}]}
      after: {version: [{instance_template: projects/shop/global/instanceTemplates/a}]}
    twin: {after: {version: [{instance_template: projects/shop/global/instanceTemplates/b}]}}

  - id: google-region-name
    types: google_compute_*
    paths: region
    relation: google-link
    with: {collection: regions}
    evidence: The service returns a region as a link that ends in its name.
    source: https://github.com/hashicorp/terraform-provider-google/blob/main/google/tpgresource/self_link_helpers.go
    example:
      type: google_compute_router
      before: {project: shop, region: "https://www.googleapis.com/compute/v1/projects/shop/regions/us-east1"}
      after: {project: shop, region: us-east1}
    twin: {after: {project: shop, region: us-east4}}

  - id: google-zone-name
    types: google_compute_*
    paths: [zone, replica_zones, distribution_policy_zones]
    relation: google-link
    with: {collection: zones}
    evidence: The service returns a zone as a link that ends in its name.
    source: https://github.com/hashicorp/terraform-provider-google/blob/main/google/tpgresource/self_link_helpers.go
    example:
      type: google_compute_region_disk
      before: {project: shop, replica_zones: ["https://www.googleapis.com/compute/v1/projects/shop/zones/us-east1-b"]}
      after: {project: shop, replica_zones: [us-east1-b]}
    twin: {after: {project: shop, replica_zones: [us-east1-c]}}

  - id: google-instance-metadata
    types: [google_compute_*]
    paths: ["**.metadata.*", metadata_startup_script]
    relation: exact
    evidence: Programs on the machine read its metadata byte for byte.
    source: https://github.com/hashicorp/terraform-provider-google/blob/main/website/docs/r/compute_instance.html.markdown
    example:
      type: google_compute_instance
      before: {metadata: {network: "https://www.googleapis.com/compute/v1/projects/shop/global/networks/main"}}
      after: {metadata: {network: projects/shop/global/networks/main}}

  - id: google-address-kind
    types: ["google_compute_{,global_}address"]
    paths: [ip_version, address_type]
    relation: default
    with: {values: [IPV4, EXTERNAL, ""]}
    evidence: An address is an external IPv4 one unless it says otherwise.
    source: https://github.com/hashicorp/terraform-provider-google/blob/main/google/services/compute/resource_compute_global_address.go
    example: {before: {ip_version: IPV4}, after: {ip_version: null}}
    twin: {before: {ip_version: IPV6}}

  - use: google-self-link
    types: "google_compute_*"

  - id: google-subnetwork-name
    types: ["google_compute_{address,forwarding_rule,instance}"]
    paths: [subnetwork, network_interface.subnetwork]
    relation: google-link
    with: {collection: subnetworks}
    evidence: A subnetwork's short name is looked up in the resource's own project and region, which is where the link points.
    source: https://github.com/hashicorp/terraform-provider-google/blob/main/google/tpgresource/field_helpers.go
    example:
      before: {project: shop, region: us-east1, subnetwork: projects/shop/regions/us-east1/subnetworks/a}
      after: {project: shop, region: us-east1, subnetwork: a}
    twin: {before: {project: shop, region: us-east1, subnetwork: projects/host/regions/us-east1/subnetworks/a}}

  - id: google-collection-link
    types: ["google_compute_{address,forwarding_rule,network}"]
    paths: [ip_collection, network_profile]
    relation: google-link
    evidence: A self link and the relative name within it are the same resource.
    source:
      - https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/compute/Address.yaml
      - https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/compute/ForwardingRule.yaml
    example:
      before: {ip_collection: "https://www.googleapis.com/compute/v1/projects/p/regions/r/publicDelegatedPrefixes/a"}
      after: {ip_collection: projects/p/regions/r/publicDelegatedPrefixes/a}
    twin: {after: {ip_collection: projects/p/regions/r/publicDelegatedPrefixes/b}}

  - id: google-no-sampling
    types: ["google_compute_{,region_}backend_service"]
    paths: log_config.sample_rate
    when: {enable: false}
    priority: 1 # ahead of google-unspecified-constants
    relation: unused
    evidence: With logging off nothing is sampled, and the service returns no rate.
    on_apply: repeats
    source: https://github.com/hashicorp/terraform-provider-google/blob/main/google/services/compute/resource_compute_backend_service.go
    example: {before: {log_config: [{enable: false, sample_rate: 0}]}, after: {log_config: [{enable: false, sample_rate: 1}]}}
    twin: {before: {log_config: [{enable: true, sample_rate: 0}]}, after: {log_config: [{enable: true, sample_rate: 1}]}}

  - id: google-no-iap-client
    types: ["google_compute_{,region_}backend_service"]
    paths: iap.oauth2_client_id
    relation: default
    with: {values: [" ", ""]}
    evidence: The service returns one space for a backend that has no OAuth client of its own.
    source: https://github.com/GoogleCloudPlatform/magic-modules/pull/17126
    example: {before: {iap: [{oauth2_client_id: " "}]}, after: {iap: [{oauth2_client_id: null}]}}
    twin: {before: {iap: [{oauth2_client_id: shop}]}}

  - id: google-backend-no-affinity
    types: ["google_compute_{,region_}backend_service"]
    paths: session_affinity
    relation: default
    with: {values: [NONE, ""]}
    evidence: A backend service has no session affinity unless it is set.
    source:
      - https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/compute/BackendService.yaml
      - https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/compute/RegionBackendService.yaml
    example: {before: {session_affinity: NONE}, after: {session_affinity: null}}
    twin: {before: {session_affinity: CLIENT_IP}}

  - id: google-backend-timeout
    types: ["google_compute_{,region_}backend_service"]
    paths: timeout_sec
    relation: default
    with: {values: [30, 0]}
    evidence: A backend has 30 seconds to answer unless that is set.
    source:
      - https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/compute/BackendService.yaml
      - https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/compute/RegionBackendService.yaml
    example: {before: {timeout_sec: 30}, after: {timeout_sec: null}}
    twin: {before: {timeout_sec: 60}}

  - id: google-backend-preference
    types: google_compute_backend_service
    paths: backend.preference
    relation: default
    with: {values: [DEFAULT, ""]}
    evidence: A backend has the default preference unless it is preferred.
    source: https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/compute/BackendService.yaml
    example: {before: {backend: [{preference: DEFAULT}]}, after: {backend: [{preference: null}]}}
    twin: {before: {backend: [{preference: PREFERRED}]}}

  - id: google-backend-outlier-counts
    types: ["google_compute_{,region_}backend_service"]
    paths: ["outlier_detection.{consecutive_errors,success_rate_minimum_hosts}"]
    relation: default
    with: {values: [5]}
    evidence: The count is 5 unless it is set.
    source:
      - https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/compute/BackendService.yaml
      - https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/compute/RegionBackendService.yaml
    example: {before: {outlier_detection: [{consecutive_errors: 5}]}, after: {outlier_detection: [{consecutive_errors: null}]}}
    twin: {before: {outlier_detection: [{consecutive_errors: 3}]}}

  - id: google-backend-ring-size
    types: ["google_compute_{,region_}backend_service"]
    paths: consistent_hash.minimum_ring_size
    relation: default
    with: {values: [1024]}
    evidence: A hash ring has at least 1024 nodes unless it is set.
    source:
      - https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/compute/BackendService.yaml
      - https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/compute/RegionBackendService.yaml
    example: {before: {consistent_hash: [{minimum_ring_size: 1024}]}, after: {consistent_hash: [{minimum_ring_size: null}]}}
    twin: {before: {consistent_hash: [{minimum_ring_size: 100}]}}

  - id: google-more-compute-sets
    types: ["google_compute_{backend_service,forwarding_rule,subnetwork,resource_policy,packet_mirroring,network_endpoints}", "google_compute_{region_,organization_}security_policy", "google_compute_{,region_}per_instance_config"]
    paths:
      - "{custom_request_headers,custom_response_headers,ports,network_endpoints}"
      - log_config.metadata_fields
      - snapshot_schedule_policy.snapshot_properties.storage_locations
      - "mirrored_resources.{subnetworks,instances}"
      - advanced_options_config.json_custom_config.content_types
      - preserved_state.disk
    relation: unordered
    evidence: The provider holds this as a set, and sends it in an order of its own.
    source:
      - https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/compute/BackendService.yaml
      - https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/compute/ForwardingRule.yaml
    example: {before: {custom_request_headers: ["A: 1", "B: 2"]}, after: {custom_request_headers: ["B: 2", "A: 1"]}}
    twin: {after: {custom_request_headers: ["B: 2", "C: 3"]}}

  - id: google-disk-type-link
    types: ["google_compute_{,region_}disk"]
    paths: type
    relation: google-link
    with: {collection: diskTypes}
    evidence: A disk type's short name is looked up where the disk is.
    source:
      - https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/compute/Disk.yaml
      - https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/compute/RegionDisk.yaml
    example: {before: {project: p, zone: z, type: pd-ssd}, after: {project: p, zone: z, type: projects/p/zones/z/diskTypes/pd-ssd}}
    twin: {after: {project: p, zone: z, type: projects/p/zones/z/diskTypes/pd-standard}}

  - id: google-image-link
    types: ["google_compute_{disk,region_disk,instance,instance_template,region_instance_template}"]
    paths: [image, boot_disk.initialize_params.image, disk.source_image]
    relation: google-link
    evidence: A self link and the relative name within it are the same image.
    source: https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/templates/terraform/constants/disk.tmpl
    example:
      before: {image: "https://www.googleapis.com/compute/v1/projects/p/global/images/a"}
      after: {image: projects/p/global/images/a}
    twin: {after: {image: projects/p/global/images/b}}

  - id: google-firewall-order
    types: google_compute_firewall
    paths: [allow, deny, "{allow,deny}.ports", "{source,destination}_ranges", "{source,target}_{tags,service_accounts}"]
    relation: unordered
    with: {key: protocol}
    evidence: A firewall rule matches any one of its protocols, ports, ranges and tags.
    source: https://github.com/hashicorp/terraform-provider-google/blob/main/google/services/compute/resource_compute_firewall.go
    example: {before: {allow: [{ports: ["80", "443"]}]}, after: {allow: [{ports: ["443", "80"]}]}}
    twin: {after: {allow: [{ports: ["443", "22"]}]}}

  - id: google-firewall-direction
    types: google_compute_firewall
    paths: direction
    relation: default
    with: {values: [INGRESS, ""]}
    evidence: A rule is for incoming traffic unless it says otherwise.
    source: https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/compute/Firewall.yaml
    example: {before: {direction: INGRESS}, after: {direction: null}}
    twin: {before: {direction: EGRESS}}

  - use: google-firewall-host
    types:
      - google_compute_firewall
      - google_compute_security_policy
      - google_compute_security_policy_rule
      - "google_compute_*firewall_policy_rule"

  - id: google-firewall-any-source
    types: google_compute_firewall
    paths: source_ranges
    when: {direction: INGRESS, source_tags: [null, []], source_service_accounts: [null, []]}
    relation: default
    with: {values: [["0.0.0.0/0"], []]}
    evidence: An ingress rule that names no source at all is stored with 0.0.0.0/0.
    source: https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/templates/terraform/constants/firewall.tmpl
    example: {before: {direction: INGRESS, source_ranges: ["0.0.0.0/0"]}, after: {direction: INGRESS, source_ranges: []}}
    twin: {before: {direction: INGRESS, source_ranges: ["10.0.0.0/8"]}}

  - id: google-single-port
    types: ["google_compute_{,global_}forwarding_rule"]
    paths: port_range
    relation: port-range
    evidence: The API returns one port as a range.
    source: https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/templates/terraform/constants/compute_forwarding_rule.go.tmpl
    example: {before: {port_range: 443-443}, after: {port_range: "443"}}
    twin: {after: {port_range: 443-444}}

  - id: google-forwarding-ipv4
    types: google_compute_forwarding_rule
    paths: ip_version
    when: {ip_address: [null, "", "*.*.*.*"]}
    relation: default
    with: {values: [IPV4, ""]}
    evidence: A forwarding rule takes an IPv4 address unless it says otherwise.
    source: https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/compute/ForwardingRule.yaml
    example: {before: {ip_version: IPV4}, after: {ip_version: null}}
    twin: {before: {ip_version: IPV6}}

  - id: google-forwarding-address
    types: ["google_compute_{,global_}forwarding_rule", google_compute_subnetwork]
    paths: [ip_address, internal_ipv6_prefix]
    relation: ip
    evidence: The service returns an IPv6 address in its own notation.
    source:
      - https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/templates/terraform/constants/compute_forwarding_rule.go.tmpl
      - https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/templates/terraform/constants/subnetwork.tmpl
    example: {before: {ip_address: "2600:1901:0:1:0:0:0:0"}, after: {ip_address: "2600:1901:0:1::"}}
    twin: {after: {ip_address: "2600:1901:0:2::"}}

  - id: google-check-port-plain
    types: ["google_compute_{,region_}health_check"]
    paths: http_health_check.port
    when: {port_specification: [null, "", USE_FIXED_PORT], port_name: [null, ""]}
    relation: default
    with: {values: [80, 0]}
    evidence: An HTTP check of a fixed port uses 80 unless it names another.
    source:
      - https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/compute/HealthCheck.yaml
      - https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/compute/RegionHealthCheck.yaml
    example: {before: {http_health_check: [{port: 80}]}, after: {http_health_check: [{port: null}]}}
    twin: {before: {http_health_check: [{port: 8080}]}}

  - id: google-check-port-tls
    types: ["google_compute_{,region_}health_check"]
    paths: ["{https,http2,ssl}_health_check.port"]
    when: {port_specification: [null, "", USE_FIXED_PORT], port_name: [null, ""]}
    relation: default
    with: {values: [443, 0]}
    evidence: A TLS check of a fixed port uses 443 unless it names another.
    source:
      - https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/compute/HealthCheck.yaml
      - https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/compute/RegionHealthCheck.yaml
    example: {before: {https_health_check: [{port: 443}]}, after: {https_health_check: [{port: null}]}}
    twin: {before: {https_health_check: [{port: 8443}]}}

  - id: google-check-port-tcp
    types: ["google_compute_{,region_}health_check"]
    paths: tcp_health_check.port
    when: {port_specification: [null, "", USE_FIXED_PORT], port_name: [null, ""]}
    relation: default
    with: {values: [80, 0]}
    evidence: A TCP check of a fixed port uses 80 unless it names another.
    source: https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/templates/terraform/constants/health_check.tmpl
    example: {before: {tcp_health_check: [{port: 80}]}, after: {tcp_health_check: [{port: null}]}}
    twin: {before: {tcp_health_check: [{port: 8080}]}}

  - id: google-check-no-logs
    types: ["google_compute_{,region_}health_check"]
    paths: log_config
    relation: empty-block
    evidence: A health check is not logged unless logging is enabled.
    source:
      - https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/compute/HealthCheck.yaml
      - https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/compute/RegionHealthCheck.yaml
    example: {before: {log_config: []}, after: {log_config: [{enable: false}]}}
    twin: {after: {log_config: [{enable: true}]}}

  - id: google-any-cpu-platform
    types: ["google_compute_instance{,_template}"]
    paths: min_cpu_platform
    relation: default
    with: {values: [Automatic, AUTOMATIC, automatic, ""]}
    evidence: Automatic asks for no particular platform, and the service returns it as nothing.
    source: https://github.com/hashicorp/terraform-provider-google/blob/main/google/services/compute/resource_compute_instance.go
    example: {before: {min_cpu_platform: ""}, after: {min_cpu_platform: Automatic}}
    twin: {before: {min_cpu_platform: Intel Skylake}}

  - id: google-ipv6-addresses
    types: ["google_compute_{instance,instance_template,region_instance_template,router_peer}"]
    paths: ["{,peer_}ipv6_nexthop_address", network_interface.ipv6_address, network_interface.ipv6_access_config.external_ipv6]
    relation: ip
    evidence: The API returns an IPv6 address in a form of its own.
    source: https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/third_party/terraform/services/compute/resource_compute_router_peer.go.tmpl
    example:
      type: google_compute_router_peer
      before: {ipv6_nexthop_address: "2600:2d00:0:2:0:0:0:1"}
      after: {ipv6_nexthop_address: "2600:2d00:0:2::1"}
    twin: {after: {ipv6_nexthop_address: "2600:2d00:0:2::2"}}

  - id: google-machine-switches
    types: ["google_compute_{instance,instance_template,region_instance_template}"]
    paths: [scheduling.skip_guest_os_shutdown, "{boot_disk,attached_disk}.force_attach"]
    not_in_schema:
      other_version: scheduling.skip_guest_os_shutdown
    relation: default
    with: {values: [false]}
    evidence: The setting is off unless it is set.
    source:
      - https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/third_party/terraform/services/compute/resource_compute_instance.go.tmpl
      - https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/third_party/terraform/services/compute/resource_compute_instance_template.go.tmpl
    example: {before: {scheduling: [{skip_guest_os_shutdown: null}]}, after: {scheduling: [{skip_guest_os_shutdown: false}]}}
    twin: {after: {scheduling: [{skip_guest_os_shutdown: true}]}}

  - id: google-machine-type-link
    types: google_compute_instance
    paths: machine_type
    relation: google-link
    with: {collection: machineTypes}
    evidence: A machine type's short name is looked up in the instance's own zone.
    source: https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/third_party/terraform/services/compute/resource_compute_instance.go.tmpl
    example:
      before: {project: p, zone: z, machine_type: "https://www.googleapis.com/compute/v1/projects/p/zones/z/machineTypes/e2-small"}
      after: {project: p, zone: z, machine_type: e2-small}
    twin: {after: {project: p, zone: z, machine_type: e2-medium}}

  - id: google-group-update-policy
    types: ["google_compute_{,region_}instance_group_manager"]
    paths: ["update_policy.{replacement_method,instance_redistribution_type}"]
    relation: default
    with: {values: [SUBSTITUTE, PROACTIVE, ""]}
    evidence: A group substitutes its machines and spreads them over its zones unless it says otherwise.
    source: https://github.com/hashicorp/terraform-provider-google/blob/main/google/services/compute/resource_compute_region_instance_group_manager.go
    example: {before: {update_policy: [{replacement_method: SUBSTITUTE}]}, after: {update_policy: [{replacement_method: null}]}}
    twin: {before: {update_policy: [{replacement_method: RECREATE}]}}

  - id: google-stateful-addresses
    types: ["google_compute_{,region_}instance_group_manager"]
    paths: ["stateful_{internal,external}_ip"]
    relation: unordered
    with: {key: interface_name}
    evidence: The API holds these in a map by interface.
    source: https://github.com/GoogleCloudPlatform/magic-modules/pull/9577
    example:
      before: {stateful_internal_ip: [{interface_name: nic0}, {interface_name: nic1}]}
      after: {stateful_internal_ip: [{interface_name: nic1}, {interface_name: nic0}]}
    twin: {after: {stateful_internal_ip: [{interface_name: nic1}]}}

  - id: google-no-repair-update
    types: ["google_compute_{,region_}instance_group_manager"]
    paths: instance_lifecycle_policy.force_update_on_repair
    relation: default
    with: {values: ["NO", ""]}
    evidence: A repair applies no update unless the group asks for it.
    source:
      - https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/third_party/terraform/services/compute/resource_compute_instance_group_manager.go.tmpl
      - https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/third_party/terraform/services/compute/resource_compute_region_instance_group_manager.go.tmpl
    example:
      before: {instance_lifecycle_policy: [{force_update_on_repair: "NO"}]}
      after: {instance_lifecycle_policy: [{force_update_on_repair: null}]}
    twin: {before: {instance_lifecycle_policy: [{force_update_on_repair: "YES"}]}}

  - id: google-group-wait-status
    types: ["google_compute_{,region_}instance_group_manager"]
    paths: wait_for_instances_status
    relation: default
    with: {values: [STABLE, ""]}
    evidence: Only the provider reads this setting, and it waits for a stable group unless told otherwise.
    source:
      - https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/third_party/terraform/services/compute/resource_compute_instance_group_manager.go.tmpl
      - https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/third_party/terraform/services/compute/resource_compute_region_instance_group_manager.go.tmpl
    example: {before: {wait_for_instances_status: null}, after: {wait_for_instances_status: STABLE}}
    twin: {after: {wait_for_instances_status: UPDATED}}

  - id: google-interconnect-type
    types: google_compute_interconnect
    paths: interconnect_type
    relation: synonyms
    with: {values: [IT_PRIVATE, DEDICATED]}
    evidence: IT_PRIVATE is the old name of DEDICATED, and the service returns it.
    source: https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/templates/terraform/constants/interconnect.go.tmpl
    example: {before: {interconnect_type: IT_PRIVATE}, after: {interconnect_type: DEDICATED}}
    twin: {after: {interconnect_type: PARTNER}}

  - id: google-certificate-domain
    types: google_compute_managed_ssl_certificate
    paths: managed.domains
    relation: dns-name
    evidence: The service returns a domain without its final dot.
    source: https://github.com/hashicorp/terraform-provider-google/blob/main/google/services/compute/resource_compute_managed_ssl_certificate.go
    example: {forces: managed, before: {managed: [{domains: [example.com]}]}, after: {managed: [{domains: [example.com.]}]}}
    twin: {after: {managed: [{domains: [www.example.com.]}]}}

  - id: google-network-mtu
    types: google_compute_network
    paths: mtu
    when: {network_profile: [null, ""]}
    relation: default
    with: {values: [1460, 0]}
    evidence: A network's MTU is 1460 unless it is set.
    source: https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/compute/Network.yaml
    example: {before: {mtu: 1460}, after: {mtu: null}}
    twin: {before: {mtu: 1500}}

  - id: google-network-policy-order
    types: google_compute_network
    paths: network_firewall_policy_enforcement_order
    relation: default
    with: {values: [AFTER_CLASSIC_FIREWALL, ""]}
    evidence: Firewall policies come after classic rules unless the network says otherwise.
    source: https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/compute/Network.yaml
    example:
      before: {network_firewall_policy_enforcement_order: AFTER_CLASSIC_FIREWALL}
      after: {network_firewall_policy_enforcement_order: null}
    twin: {before: {network_firewall_policy_enforcement_order: BEFORE_CLASSIC_FIREWALL}}

  - id: google-least-action
    types: ["google_compute_{,region_}per_instance_config"]
    paths: minimal_action
    relation: default
    with: {values: [NONE, ""]}
    evidence: The provider asks for no action on the machine unless told to.
    source:
      - https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/compute/PerInstanceConfig.yaml
      - https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/compute/RegionPerInstanceConfig.yaml
    example: {before: {minimal_action: null}, after: {minimal_action: NONE}}
    twin: {after: {minimal_action: RESTART}}

  - id: google-greatest-action
    types: ["google_compute_{,region_}per_instance_config"]
    paths: most_disruptive_allowed_action
    relation: default
    with: {values: [REPLACE, ""]}
    evidence: The provider allows any action on the machine unless told otherwise.
    source:
      - https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/compute/PerInstanceConfig.yaml
      - https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/compute/RegionPerInstanceConfig.yaml
    example: {before: {most_disruptive_allowed_action: null}, after: {most_disruptive_allowed_action: REPLACE}}
    twin: {after: {most_disruptive_allowed_action: NONE}}

  - id: google-no-flexibility
    types: google_compute_region_instance_group_manager
    paths: instance_flexibility_policy
    relation: empty-block
    evidence: A policy that selects no machine types is no policy.
    source: https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/third_party/terraform/services/compute/resource_compute_region_instance_group_manager.go.tmpl
    example: {before: {instance_flexibility_policy: []}, after: {instance_flexibility_policy: [{instance_selections: []}]}}
    twin: {after: {instance_flexibility_policy: [{instance_selections: [{name: a}]}]}}

  - id: google-proxy-keep-alive
    types: ["google_compute_region_target_{http,https}_proxy"]
    paths: http_keep_alive_timeout_sec
    relation: default
    with: {values: [600, 0]}
    evidence: A regional proxy keeps a connection for 600 seconds unless that is set.
    source:
      - https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/compute/RegionTargetHttpProxy.yaml
      - https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/compute/RegionTargetHttpsProxy.yaml
    example: {before: {http_keep_alive_timeout_sec: 600}, after: {http_keep_alive_timeout_sec: null}}
    twin: {before: {http_keep_alive_timeout_sec: 30}}

  - id: google-router-keepalive
    types: google_compute_router
    paths: bgp.keepalive_interval
    relation: default
    with: {values: [20, 0]}
    evidence: A router that reports no keepalive interval uses 20 seconds.
    source:
      - https://github.com/hashicorp/terraform-provider-google/blob/main/google/services/compute/resource_compute_router.go
      - https://github.com/terraform-google-modules/terraform-google-cloud-router/issues/41
    example: {before: {bgp: [{keepalive_interval: 0}]}, after: {bgp: [{keepalive_interval: 20}]}}
    twin: {before: {bgp: [{keepalive_interval: 60}]}}

  - id: google-router-advertises
    types: [google_compute_router, google_compute_router_peer]
    paths: [bgp.advertise_mode, advertise_mode]
    relation: default
    with: {values: [DEFAULT, ""]}
    evidence: Routes are advertised in the default mode unless it says otherwise.
    source:
      - https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/compute/Router.yaml
      - https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/third_party/terraform/services/compute/resource_compute_router_peer.go.tmpl
    example: {before: {bgp: [{advertise_mode: DEFAULT}]}, after: {bgp: [{advertise_mode: null}]}}
    twin: {before: {bgp: [{advertise_mode: CUSTOM}]}}

  - id: google-nat-short-timeouts
    types: google_compute_router_nat
    paths: ["{udp,icmp,tcp_transitory}_idle_timeout_sec"]
    relation: default
    with: {values: [30, 0]}
    evidence: The API leaves this timeout out when it is 30 seconds.
    source: https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/compute/RouterNat.yaml
    example: {before: {udp_idle_timeout_sec: 0}, after: {udp_idle_timeout_sec: 30}}
    twin: {after: {udp_idle_timeout_sec: 60}}

  - id: google-nat-established-timeout
    types: google_compute_router_nat
    paths: tcp_established_idle_timeout_sec
    relation: default
    with: {values: [1200, 0]}
    evidence: The API leaves this timeout out when it is 1200 seconds.
    source: https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/compute/RouterNat.yaml
    example: {before: {tcp_established_idle_timeout_sec: 0}, after: {tcp_established_idle_timeout_sec: 1200}}
    twin: {after: {tcp_established_idle_timeout_sec: 30}}

  - id: google-nat-no-logs
    types: google_compute_router_nat
    paths: log_config
    relation: inert-element
    with: {where: {enable: false}}
    cause: default-value
    evidence: With logging off the filter selects nothing.
    source: https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/compute/RouterNat.yaml
    example: {before: {log_config: []}, after: {log_config: [{enable: false, filter: ALL}]}}
    twin: {after: {log_config: [{enable: true, filter: ALL}]}}

  - id: google-nat-public
    types: google_compute_router_nat
    paths: type
    relation: default
    with: {values: [PUBLIC, ""]}
    evidence: A gateway is public unless it says otherwise.
    source: https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/compute/RouterNat.yaml
    example: {before: {type: PUBLIC}, after: {type: null}}
    twin: {before: {type: PRIVATE}}

  - id: google-nat-sets
    types: google_compute_router_nat
    paths: [subnetwork, rules]
    relation: unordered
    with: {key: [name, rule_number]}
    evidence: "The provider holds these as sets: a rule is placed by its number."
    source: https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/compute/RouterNat.yaml
    example: {before: {subnetwork: [{name: a}, {name: b}]}, after: {subnetwork: [{name: b}, {name: a}]}}
    twin: {after: {subnetwork: [{name: b}, {name: c}]}}

  - id: google-armor-blank-blocks
    types: ["google_compute_security_policy{,_rule}"]
    paths: [recaptcha_options_config, adaptive_protection_config, preconfigured_waf_config]
    relation: empty-block
    evidence: The feature is off, whether its block is missing or has nothing set.
    source:
      - https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/third_party/terraform/services/compute/resource_compute_security_policy.go.tmpl
      - https://github.com/hashicorp/terraform-provider-google/blob/main/CHANGELOG.md
    example: {before: {recaptcha_options_config: []}, after: {recaptcha_options_config: [{redirect_site_key: ""}]}}
    twin: {after: {recaptcha_options_config: [{redirect_site_key: k}]}}

  - id: google-armor-blank-rule-blocks
    types: ["google_compute_security_policy{,_rule}"]
    paths: [rule.header_action, rule.match.expr_options, header_action, match.expr_options]
    relation: empty-block
    evidence: The API returns these as empty objects for some rules that do not set them.
    source: https://github.com/hashicorp/terraform-provider-google/issues/18596
    example: {before: {rule: [{header_action: []}]}, after: {rule: [{header_action: [{request_headers_to_adds: []}]}]}}
    twin: {after: {rule: [{header_action: [{request_headers_to_adds: [{header_name: a}]}]}]}}

  - id: google-rate-limit-key
    types: ["google_compute_{security_policy_rule,region_security_policy,region_security_policy_rule}"]
    paths: ["**.rate_limit_options.enforce_on_key"]
    when: {enforce_on_key_configs: [null, []]}
    relation: default
    with: {values: [ALL, ""]}
    evidence: With no key, one limit applies to all requests.
    source:
      - https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/compute/SecurityPolicyRule.yaml
      - https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/compute/RegionSecurityPolicy.yaml
    example: {before: {rate_limit_options: [{enforce_on_key: ALL}]}, after: {rate_limit_options: [{enforce_on_key: null}]}}
    twin: {before: {rate_limit_options: [{enforce_on_key: IP}]}}

  - id: google-subnet-purpose
    types: google_compute_subnetwork
    paths: purpose
    relation: default
    with: {values: [PRIVATE, ""]}
    evidence: A subnetwork is an ordinary private one unless it says otherwise.
    source: https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/compute/Subnetwork.yaml
    example: {before: {purpose: PRIVATE}, after: {purpose: null}}
    twin: {before: {purpose: PRIVATE_NAT}}

  - id: google-ipv4-stack
    formerly: [google-subnet-stack, google-vpn-stack]
    types: [google_compute_subnetwork, google_compute_ha_vpn_gateway]
    paths: stack_type
    relation: default
    with: {values: [IPV4_ONLY, ""]}
    evidence: A subnetwork or a gateway carries only IPv4 unless it says otherwise.
    source:
      - https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/compute/Subnetwork.yaml
      - https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/compute/HaVpnGateway.yaml
    example: {before: {stack_type: IPV4_ONLY}, after: {stack_type: null}}
    twin: {before: {stack_type: IPV4_IPV6}}

  - id: google-subnet-range-version
    types: google_compute_subnetwork
    paths: secondary_ip_range.ip_version
    not_in_schema:
      other_version: secondary_ip_range.ip_version
    relation: default
    with: {values: [IPV4, ""]}
    evidence: A secondary range is IPv4 unless it says otherwise.
    source: https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/compute/Subnetwork.yaml
    example: {before: {secondary_ip_range: [{ip_version: IPV4}]}, after: {secondary_ip_range: [{ip_version: null}]}}
    twin: {before: {secondary_ip_range: [{ip_version: IPV6}]}}

  - id: google-flow-log-filter
    types: google_compute_subnetwork
    paths: log_config.filter_expr
    relation: default
    with: {values: ["true", ""]}
    evidence: Flow logs hold every flow unless a filter is set.
    source: https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/compute/Subnetwork.yaml
    example: {before: {log_config: [{filter_expr: "true"}]}, after: {log_config: [{filter_expr: null}]}}
    twin: {before: {log_config: [{filter_expr: "false"}]}}

  - id: google-no-proxy-header
    types: ["google_compute_target_{tcp,ssl}_proxy", google_compute_region_target_tcp_proxy]
    paths: proxy_header
    relation: default
    with: {values: [NONE, ""]}
    evidence: A proxy adds no header unless asked to.
    source:
      - https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/compute/TargetTcpProxy.yaml
      - https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/compute/TargetSslProxy.yaml
    example: {before: {proxy_header: NONE}, after: {proxy_header: null}}
    twin: {before: {proxy_header: PROXY_V1}}

  - id: google-redirect-code
    types: ["google_compute_{,region_}url_map"]
    paths: ["**.{default_url_redirect,url_redirect}.redirect_response_code"]
    relation: default
    with: {values: [MOVED_PERMANENTLY_DEFAULT, ""]}
    evidence: A redirect answers 301 unless it says otherwise.
    source:
      - https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/compute/UrlMap.yaml
      - https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/compute/RegionUrlMap.yaml
    example:
      before: {default_url_redirect: [{redirect_response_code: MOVED_PERMANENTLY_DEFAULT}]}
      after: {default_url_redirect: [{redirect_response_code: null}]}
    twin: {before: {default_url_redirect: [{redirect_response_code: FOUND}]}}

  - id: google-route-retries
    types: ["google_compute_{,region_}url_map"]
    paths: ["**.retry_policy.num_retries"]
    relation: default
    with: {values: [1]}
    evidence: A retry policy tries once more unless it says otherwise.
    source:
      - https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/compute/UrlMap.yaml
      - https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/compute/RegionUrlMap.yaml
    example:
      before: {default_route_action: [{retry_policy: [{num_retries: 1}]}]}
      after: {default_route_action: [{retry_policy: [{num_retries: null}]}]}
    twin: {before: {default_route_action: [{retry_policy: [{num_retries: 3}]}]}}

  - use: google-disabled-block
    types: [google_compute_backend_service, google_compute_region_backend_service]
  - use: google-omitted-constants
    types:
      - google_compute_autoscaler
      - google_compute_region_autoscaler
      - google_compute_target_https_proxy
      - google_compute_ha_vpn_gateway
      - google_compute_interconnect_attachment
  - use: google-start-of-window
    types: google_compute_resource_policy
  - use: google-creation-settings
    types: google_compute_disk
  - use: google-blocks-read-back-empty
    types: google_compute_security_policy
  - use: google-priority-order
    types: [google_compute_security_policy, google_compute_region_security_policy]
  - use: google-taken-in-order
    types: [google_compute_instance, google_compute_instance_template]
  - use: google-stable-more-names
    types: [google_compute_backend_bucket, google_compute_ssl_policy]
  - use: google-stable-assigned
    types:
      - google_compute_address
      - google_compute_global_address
      - google_compute_instance
      - google_compute_subnetwork
      - google_compute_network
      - google_compute_backend_service
  - use: google-stable-generated-names
    types:
      - google_compute_forwarding_rule
      - google_compute_global_forwarding_rule
      - google_compute_router_nat
      - google_compute_managed_ssl_certificate
      - google_compute_service_attachment
      - google_compute_resource_policy
      - google_compute_ha_vpn_gateway
      - google_compute_image
      - google_compute_snapshot
      - google_compute_region_disk
  - use: google-order-matters
    types: google_compute_router_peer
  - use: google-network-name
    types: "google_compute_*"
  - use: google-enum-case
    types: [google_compute_firewall, google_compute_forwarding_rule, google_compute_global_forwarding_rule]
  - use: google-stable-name
    types:
      - google_compute_network
      - google_compute_subnetwork
      - google_compute_router
      - google_compute_address
      - google_compute_global_address
      - google_compute_firewall
      - google_compute_instance
      - google_compute_disk
      - google_compute_security_policy
      - google_compute_backend_service
      - google_compute_health_check
      - google_compute_url_map
      - google_compute_target_http_proxy
      - google_compute_target_https_proxy
      - google_compute_region_backend_service
      - google_compute_region_health_check
      - google_compute_region_url_map
      - google_compute_region_target_http_proxy
      - google_compute_region_target_https_proxy
  - use: google-no-accelerators
    types: [google_compute_instance, google_compute_instance_template, google_compute_region_instance_template]
