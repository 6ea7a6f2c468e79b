# DNS and Private DNS.
version: 1
provider: [azurerm, azapi, azure-native]
type_prefixes: [azurerm_dns_, azurerm_private_dns_, "azure-native:dns:", "azure-native:network:Zone"]
rules:
  - id: azure-record-order
    types: ["azurerm_{,private_}dns_{a,aaaa,ptr,mx,srv,txt}_record", "azurerm_dns_{ns,caa}_record"]
    paths: [records, record]
    relation: unordered
    evidence: The records of one name and type are a set.
    source:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/dns/dns_a_record_resource.go
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/dns/dns_txt_record_resource.go
    example: {before: {records: [10.0.0.2, 10.0.0.1]}, after: {records: [10.0.0.1, 10.0.0.2]}}
    twin: {after: {records: [10.0.0.1, 10.0.0.3]}}

  - id: azure-ipv6-record
    types: ["azurerm_{,private_}dns_aaaa_record"]
    paths: records
    relation: ip
    evidence: Azure DNS returns an IPv6 address in its short form.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/dns/dns_aaaa_record_resource.go
    example: {before: {records: ["2001:db8::1"]}, after: {records: ["2001:0DB8:0:0:0:0:0:1"]}}
    twin: {after: {records: ["2001:db8::1:0"]}}

  - use: azure-stable-assigned-ids
    types: [azurerm_dns_zone, "azure-native:network:Zone", "azure-native:dns:Zone"]
