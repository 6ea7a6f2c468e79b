# Resource Manager: groups, template deployments and managed applications.
version: 1
provider: [azurerm, azapi]
type_prefixes:
  - azurerm_managed_application
  - azurerm_management_group
  - azurerm_resource_group
  - azurerm_subscription
  - azurerm_tenant_
rules:
  - id: azure-subscription-lookup
    types: data.azurerm_subscription
    paths: ["{id,subscription_id,tenant_id}"]
    relation: stable
    cause: deferred-read
    evidence: This is the subscription that is named, or else the provider's own, which an apply does not change.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/subscription/subscription_data_source.go
    example: {output: tenant_id, after: {}}
    twin: {output: display_name}

  - id: azure-template-deploys-again
    types: ["azurerm_{resource_group,subscription,management_group,tenant}_template_deployment"]
    paths: [template_content, parameters_content]
    relation: exact
    evidence: An update deploys the template again, which runs its scripts and resets its resources, whose drift does not show.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/resource/resource_group_template_deployment_resource.go
    example:
      before: {template_content: '{"a":1}'}
      after: {template_content: '{ "a": 1 }'}

  - use: azure-json-documents
    types: azurerm_managed_application_definition
  - use: azure-principal-guid
    types: azurerm_management_group
  - use: azure-package-deploys-again
    types: azurerm_managed_application
