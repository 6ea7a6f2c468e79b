# Where sending the same value again has an effect of its own, so that no respelling is noise.
version: 1
provider: [azurerm, azapi]
rules:
  - id: azure-template-deploys-again
    types: ["azurerm_{resource_group,subscription,management_group,tenant}_template_deployment"]
    paths: [template_content, parameters_content]
    relation: exact
    evidence: An update deploys the template again, which runs its scripts and resets its resources, whose drift does not show.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/resource/resource_group_template_deployment_resource.go
    example:
      before: {template_content: '{"a":1}'}
      after: {template_content: '{ "a": 1 }'}

  - id: azure-package-deploys-again
    types: [azurerm_managed_application, azurerm_blueprint_assignment]
    paths: [parameter_values, resource_groups]
    relation: exact
    evidence: An update deploys the package again, which resets its resources, whose drift does not show.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/managedapplications/managed_application_resource.go
    example:
      before: {parameter_values: '{"a":1}'}
      after: {parameter_values: '{ "a": 1 }'}

  - id: azure-script-runs-again
    types: ["azurerm_{virtual_machine,virtual_machine_scale_set,arc_machine}_extension"]
    paths: [settings, protected_settings]
    when: {type: ["CustomScript*", "RunCommand*", DSC]}
    relation: exact
    evidence: New settings make the extension run its script again.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/compute/virtual_machine_extension_resource.go
    example:
      before: {type: CustomScript, settings: '{"a":1}'}
      after: {type: CustomScript, settings: '{ "a": 1 }'}

  - id: azure-command-runs-again
    types: azurerm_virtual_machine_run_command
    paths: [source, parameter, protected_parameter]
    relation: exact
    evidence: An update runs the command again.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/compute/virtual_machine_run_command_resource.go
    example:
      before: {source: [{script: reboot}]}
      after: {source: [{script: "reboot\n"}]}

  - id: azure-api-is-imported-again
    types: azurerm_api_management_api
    paths: import
    relation: exact
    evidence: Any edit to the definition imports the API again, which drops the operations that it does not hold.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/apimanagement/api_management_api_resource.go
    example:
      before: {import: [{content_value: '{"a":1}'}]}
      after: {import: [{content_value: '{ "a": 1 }'}]}

  - id: azure-action-runs-again
    types: azapi_resource_action
    paths: body
    relation: exact
    evidence: An update performs the action again.
    source: https://github.com/Azure/terraform-provider-azapi/blob/main/internal/services/azapi_resource_action_resource.go
    example:
      before: {body: '{"a":1}'}
      after: {body: '{ "a": 1 }'}
