# Cloud DNS.
version: 1
provider: google
type_prefixes: google_dns_
rules:
  - id: google-zone-visibility
    types: google_dns_managed_zone
    paths: visibility
    relation: default
    with: {values: [public, ""]}
    evidence: A zone is public unless this is set.
    source: https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/dns/ManagedZone.yaml
    example: {before: {visibility: ""}, after: {visibility: public}}
    twin: {after: {visibility: private}}

  - id: google-forwarding-path
    types: ["google_dns_{managed_zone,policy}"]
    paths: ["{forwarding_config,alternative_name_server_config}.target_name_servers.forwarding_path"]
    relation: default
    with: {values: [default, ""]}
    evidence: Unset and default both let the address decide the path.
    source:
      - https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/dns/ManagedZone.yaml
      - https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/dns/Policy.yaml
    example:
      before: {forwarding_config: [{target_name_servers: [{forwarding_path: default}]}]}
      after: {forwarding_config: [{target_name_servers: [{forwarding_path: null}]}]}
    twin: {before: {forwarding_config: [{target_name_servers: [{forwarding_path: private}]}]}}

  - id: google-name-server-sets
    types: ["google_dns_{managed_zone,policy}"]
    paths: ["{forwarding_config,alternative_name_server_config}.target_name_servers"]
    relation: unordered
    evidence: The provider holds these as a set, and sends them in an order of its own.
    source:
      - https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/dns/ManagedZone.yaml
      - https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/dns/Policy.yaml
    example:
      before: {forwarding_config: [{target_name_servers: [{ipv4_address: "10.0.0.1"}, {ipv4_address: "10.0.0.2"}]}]}
      after: {forwarding_config: [{target_name_servers: [{ipv4_address: "10.0.0.2"}, {ipv4_address: "10.0.0.1"}]}]}
    twin: {after: {forwarding_config: [{target_name_servers: [{ipv4_address: "10.0.0.2"}, {ipv4_address: "10.0.0.3"}]}]}}

  - id: google-no-dnssec
    types: google_dns_managed_zone
    paths: dnssec_config
    relation: inert-element
    with: {where: {state: "off", non_existence: ["", null], default_key_specs: [null, []]}}
    cause: default-value
    evidence: A zone is not signed, whether DNSSEC is off or left out.
    source:
      - https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/dns/ManagedZone.yaml
      - https://github.com/hashicorp/terraform-provider-google/blob/main/CHANGELOG.md
    example: {before: {dnssec_config: []}, after: {dnssec_config: [{state: "off"}]}}
    twin: {after: {dnssec_config: [{state: "on"}]}}

  - id: google-ipv6-record
    types: google_dns_record_set
    paths: rrdatas
    when: {/type: AAAA}
    relation: ip
    evidence: Cloud DNS returns an IPv6 address in its short form.
    source: https://github.com/hashicorp/terraform-provider-google/blob/main/google/services/dns/resource_dns_record_set.go
    example: {before: {type: AAAA, rrdatas: ["2001:db8::1"]}, after: {type: AAAA, rrdatas: ["2001:0db8:0:0:0:0:0:1"]}}
    twin: {before: {type: TXT, rrdatas: ["2001:db8::1"]}, after: {type: TXT, rrdatas: ["2001:0db8:0:0:0:0:0:1"]}}

  - id: google-record-case
    types: google_dns_record_set
    paths: rrdatas
    when: {/type: [MX, DS]}
    relation: case
    evidence: A host name or a hexadecimal digest means the same in either case.
    source: https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/third_party/terraform/services/dns/resource_dns_record_set.go
    example: {before: {type: MX, rrdatas: ["10 mx.example.com."]}, after: {type: MX, rrdatas: ["10 MX.example.com."]}}
    twin: {after: {type: MX, rrdatas: ["20 MX.example.com."]}}

  - id: google-record-no-balancer-type
    types: google_dns_record_set
    paths: ["routing_policy.**.internal_load_balancers.load_balancer_type"]
    relation: default
    with: {values: [none, ""]}
    evidence: The type none is no type.
    source: https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/third_party/terraform/services/dns/resource_dns_record_set.go
    example:
      before: {routing_policy: [{primary_backup: [{primary: [{internal_load_balancers: [{load_balancer_type: none}]}]}]}]}
      after: {routing_policy: [{primary_backup: [{primary: [{internal_load_balancers: [{load_balancer_type: null}]}]}]}]}
    twin: {before: {routing_policy: [{primary_backup: [{primary: [{internal_load_balancers: [{load_balancer_type: regionalL4ilb}]}]}]}]}}

  - use: google-service-sets
    types: [google_dns_record_set, google_dns_managed_zone, google_dns_policy]
  - use: google-stable-assigned
    types: google_dns_managed_zone
  - use: google-network-link
    types: "google_dns_*"
  - use: google-name-case
    types: [google_dns_managed_zone, google_dns_record_set]
  - use: google-stable-name
    types: google_dns_managed_zone
