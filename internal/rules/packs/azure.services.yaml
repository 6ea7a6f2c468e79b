# Single Azure services.
version: 1
provider: [azurerm, azapi, azure-native]
rules:
  - id: azure-diagnostic-category-order
    types: &diagnostic-settings
      - azurerm_monitor_diagnostic_setting
      - "azure-native:{insights,monitor}:DiagnosticSetting"
    paths: [log, enabled_log, metric, enabled_metric]
    not_in_schema:
      other_version: log
    relation: unordered
    with: {key: [category, category_group]}
    evidence: Categories are switches, with no order.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/monitor/monitor_diagnostic_setting_resource.go
    example: {before: {log: [{category: A}, {category: B}]}, after: {log: [{category: B}, {category: A}]}}
    twin: {after: {log: [{category: B}, {category: C}]}}

  # A retention policy may still delete what the category stored earlier.
  - id: azure-diagnostic-disabled-category
    types: *diagnostic-settings
    paths: [log, metric]
    not_in_schema:
      other_version: log
    relation: inert-element
    with: {where: {enabled: false, retention_policy.enabled: [false, null]}}
    evidence: A disabled category collects nothing, like one that is not listed, and Azure returns them all.
    remedy: List every category, or use enabled_log.
    on_apply: repeats
    source: https://github.com/hashicorp/terraform-provider-azurerm/issues/10388
    example: {before: {log: [{category: AuditEvent, enabled: false, retention_policy: []}]}, after: {log: []}}
    twin: {before: {log: [{category: AuditEvent, enabled: true, retention_policy: []}]}}

  - id: azure-container-app-registry-login
    provider: azapi
    paths: ["body.properties.configuration.registries.{username,passwordSecretRef,identity}"]
    when: {/type: "Microsoft.App/*"}
    relation: empty
    with: {of: string}
    evidence: Container Apps returns an empty string for each way of signing in that is not used.
    on_apply: repeats
    source:
      - https://github.com/Azure/terraform-azurerm-avm-res-app-containerapp/pull/126
      - https://github.com/Azure/terraform-azurerm-avm-res-app-containerapp/blob/main/main.tf
    example:
      type: azapi_resource
      before: {type: Microsoft.App/jobs@2024-03-01, body: {properties: {configuration: {registries: [{identity: system, username: ""}]}}}}
      after: {type: Microsoft.App/jobs@2024-03-01, body: {properties: {configuration: {registries: [{identity: system, username: null}]}}}}
    twin:
      after: {type: Microsoft.App/jobs@2024-03-01, body: {properties: {configuration: {registries: [{identity: null, username: null}]}}}}

  - id: azure-api-management-secret
    types: [azurerm_api_management_identity_provider_aad, azurerm_api_management_identity_provider_*, azurerm_api_management_openid_connect_provider]
    paths: ["{client_secret,app_secret,api_secret_key}"]
    relation: not-read-back
    evidence: API Management leaves the secret out when it is read.
    remedy: Upgrade the provider, which now keeps the configured secret in the state.
    on_apply: repeats
    source:
      - https://github.com/hashicorp/terraform-provider-azurerm/issues/7298
      - https://github.com/hashicorp/terraform-provider-azurerm/pull/7758
    example: {before: {client_secret: ""}, sent: {client_secret: first}, after: {client_secret: first}}
    twin: {after: {client_secret: second}}

  - id: azure-policy-documents
    types: ["azurerm_policy_{definition,set_definition}", azurerm_management_group_policy_set_definition, azurerm_*_policy_assignment]
    paths: [policy_rule, parameters, policy_definition_reference.parameter_values]
    relation: json
    evidence: Azure Policy gets this as parsed JSON, not as text.
    source:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/policy/policy_definition_resource.go
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/policy/policy_set_definition.go
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/policy/assignment_resource_base.go
    example:
      before: {policy_rule: '{"if":{"field":"type","equals":"a"},"then":{"effect":"deny"}}'}
      after: {policy_rule: '{"then": {"effect": "deny"}, "if": {"field": "type", "equals": "a"}}'}
    twin: {after: {policy_rule: '{"then": {"effect": "audit"}, "if": {"field": "type", "equals": "a"}}'}}

  - id: azure-json-settings
    types:
      - "azurerm_virtual_machine_{extension,scale_set_extension}"
      - "azurerm_logic_app_{action,trigger}_custom"
      - azurerm_data_factory_pipeline
    paths: [settings, protected_settings, body, activities_json]
    relation: json
    evidence: The provider parses this JSON and sends it as part of the request, so its layout is lost.
    source:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/compute/virtual_machine_extension_resource.go
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/logic/logic_app_action_custom_resource.go
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/datafactory/data_factory_pipeline_resource.go
    example: {before: {settings: '{"commandToExecute":"echo a b"}'}, after: {settings: '{ "commandToExecute": "echo a b" }'}}
    twin: {after: {settings: '{ "commandToExecute": "echo ab" }'}}

  - id: azure-waf-rule-order
    types: azurerm_web_application_firewall_policy
    paths:
      - custom_rules
      - "managed_rules.{exclusion,managed_rule_set}"
      - managed_rules.managed_rule_set.rule_group_override
      - "managed_rules.managed_rule_set.rule_group_override.{rule,disabled_rules}"
      - managed_rules.exclusion.excluded_rule_set.rule_group
      - managed_rules.exclusion.excluded_rule_set.rule_group.excluded_rules
    not_in_schema:
      other_version: managed_rules.managed_rule_set.rule_group_override.disabled_rules
    relation: unordered
    with: {key: [name, rule_group_name, id, type, selector]}
    evidence: Custom rules run by priority, and overrides and exclusions name what they apply to, so position means nothing.
    source:
      - https://github.com/hashicorp/terraform-provider-azurerm/issues/13437
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/main/website/docs/r/web_application_firewall_policy.html.markdown
    example:
      before: {custom_rules: [{name: a, priority: 1}, {name: b, priority: 2}]}
      after: {custom_rules: [{name: b, priority: 2}, {name: a, priority: 1}]}
    twin: {after: {custom_rules: [{name: b, priority: 1}, {name: a, priority: 2}]}}

  - id: azure-security-rule-order
    types:
      - "azurerm_network_security_{group,rule}"
      - "azure-native:network:{NetworkSecurityGroup,SecurityRule}"
    paths: [security_rule, "**.{source,destination}_{port_ranges,address_prefixes,application_security_group_ids}"]
    relation: unordered
    with: {key: name}
    evidence: Security rules run by priority, and each matches any of its ports and addresses.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/network/network_security_group_resource.go
    example:
      before: {security_rule: [{name: allow, priority: 100}, {name: deny, priority: 200}]}
      after: {security_rule: [{name: deny, priority: 200}, {name: allow, priority: 100}]}
    twin: {after: {security_rule: [{name: deny, priority: 100}, {name: allow, priority: 200}]}}

  - id: azure-network-acl-host
    types: ["azurerm_{key_vault,cognitive_account}"]
    paths: network_acls.ip_rules
    relation: ip-or-host
    evidence: A single address and its /32 admit the same caller.
    source:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/keyvault/key_vault_resource.go
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/cognitive/cognitive_account_resource.go
    example: {before: {network_acls: [{ip_rules: [203.0.113.8/32]}]}, after: {network_acls: [{ip_rules: [203.0.113.8]}]}}
    twin: {after: {network_acls: [{ip_rules: [203.0.113.8/29]}]}}

  - id: azure-order-matters
    types:
      - azurerm_cdn_frontdoor_route
      - "azurerm_{linux,windows}_virtual_machine"
      - azurerm_signalr_service
    paths: [cdn_frontdoor_rule_set_ids, network_interface_ids, upstream_endpoint]
    relation: ordered
    evidence: Azure goes by position in this list, and what comes first takes precedence.
    source:
      - https://github.com/hashicorp/terraform-provider-azurerm/issues/22364
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/main/website/docs/r/linux_virtual_machine.html.markdown
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/main/website/docs/r/signalr_service.html.markdown
    example: {before: {cdn_frontdoor_rule_set_ids: [redirects, caching]}, after: {cdn_frontdoor_rule_set_ids: [caching, redirects]}}
