# Virtual machines, disks and images.
version: 1
provider: azurerm
type_prefixes:
  - azurerm_image
  - azurerm_linux_virtual_machine
  - azurerm_windows_virtual_machine
  - azurerm_orchestrated_virtual_machine
  - azurerm_virtual_machine
  - azurerm_managed_disk
  - azurerm_shared_image
  - azurerm_snapshot
  - "azure-native:compute:"
rules:
  - id: azure-vm-no-capabilities
    types: ["azurerm_{linux,windows}_virtual_machine", "azurerm_{linux,windows}_virtual_machine_scale_set", azurerm_orchestrated_virtual_machine_scale_set]
    paths: additional_capabilities
    relation: empty-block
    evidence: A machine has none of these capabilities unless one is switched on.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/compute/virtual_machine.go
    example:
      type: azurerm_linux_virtual_machine
      before: {additional_capabilities: []}
      after: {additional_capabilities: [{ultra_ssd_enabled: false}]}
    twin: {after: {additional_capabilities: [{ultra_ssd_enabled: true}]}}

  - id: azure-vm-no-termination-notice
    types: ["azurerm_{linux,windows}_virtual_machine", "azurerm_{linux,windows}_virtual_machine_scale_set"]
    paths: termination_notification
    relation: inert-element
    with: {where: {enabled: false}}
    evidence: Without the block the provider sends the notification as disabled.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/compute/virtual_machine.go
    example:
      type: azurerm_linux_virtual_machine
      before: {termination_notification: []}
      after: {termination_notification: [{enabled: false, timeout: PT5M}]}
    twin: {after: {termination_notification: [{enabled: true, timeout: PT5M}]}}

  - id: azure-vm-ssh-key-space
    types: ["azurerm_{linux,windows}_virtual_machine", "azurerm_{linux,windows}_virtual_machine_scale_set"]
    paths: admin_ssh_key.public_key
    relation: trimmed
    evidence: White space around an SSH public key is not part of it.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/compute/ssh_keys.go
    example:
      type: azurerm_linux_virtual_machine
      before: {admin_ssh_key: [{public_key: "ssh-rsa AAAA"}]}
      after: {admin_ssh_key: [{public_key: "ssh-rsa AAAA\n"}]}
    twin: {after: {admin_ssh_key: [{public_key: "ssh-rsa AAAB\n"}]}}

  - id: azure-no-licence
    provider: [azurerm, azapi, azure-native]
    types: ["azurerm_{windows_virtual_machine,windows_virtual_machine_scale_set,orchestrated_virtual_machine_scale_set}"]
    paths: license_type
    relation: default
    with: {values: [None, ""]}
    evidence: A machine with no licence type brings no licence of its own.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/compute/windows_virtual_machine_resource.go
    example: {before: {license_type: None}, after: {license_type: null}}
    twin: {before: {license_type: Windows_Server}}

  - use: azure-choice-case
    types:
      - azurerm_linux_virtual_machine
      - azurerm_linux_virtual_machine_scale_set
      - azurerm_windows_virtual_machine
      - azurerm_windows_virtual_machine_scale_set
      - azurerm_virtual_machine
      - azurerm_virtual_machine_scale_set
      - azurerm_image
      - azurerm_snapshot
      - azurerm_managed_disk
      - azurerm_virtual_machine_data_disk_attachment
  - use: azure-duration
    types:
      - azurerm_linux_virtual_machine_scale_set
      - azurerm_windows_virtual_machine_scale_set
      - azurerm_orchestrated_virtual_machine_scale_set
      - azurerm_linux_virtual_machine
      - azurerm_windows_virtual_machine

  - id: azure-vm-extensions-budget
    types: ["azurerm_{linux,windows}_virtual_machine", "azurerm_{linux,windows}_virtual_machine_scale_set"]
    paths: extensions_time_budget
    relation: default
    with: {values: [PT1H30M, ""]}
    evidence: Extensions have 90 minutes to start unless told otherwise.
    source: https://github.com/Azure/azure-sdk-for-go/blob/main/sdk/resourcemanager/compute/armcompute/models.go
    example: {type: azurerm_linux_virtual_machine, before: {extensions_time_budget: null}, after: {extensions_time_budget: PT1H30M}}
    twin: {after: {extensions_time_budget: PT15M}}

  - id: azure-scale-set-default-scale-in
    types: ["azurerm_{linux,windows}_virtual_machine_scale_set"]
    paths: scale_in
    relation: inert-element
    with: {where: {rule: Default, force_deletion_enabled: [null, false]}}
    evidence: A scale set that has no scale-in policy follows the rule named Default, without forced deletion.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/compute/virtual_machine_scale_set.go
    example:
      type: azurerm_linux_virtual_machine_scale_set
      before: {scale_in: []}
      after: {scale_in: [{rule: Default, force_deletion_enabled: false}]}
    twin: {after: {scale_in: [{rule: OldestVM, force_deletion_enabled: false}]}}

  - id: azure-scale-set-network-api
    types: azurerm_orchestrated_virtual_machine_scale_set
    paths: network_api_version
    when: {sku_name: [null, ""]}
    relation: default
    with: {values: ["2020-11-01", ""]}
    evidence: Azure returns no network API version for a scale set without a machine profile.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/compute/orchestrated_virtual_machine_scale_set_resource.go
    example: {before: {sku_name: null, network_api_version: null}, after: {sku_name: null, network_api_version: "2020-11-01"}}
    twin: {after: {sku_name: null, network_api_version: "2022-11-01"}}

  - id: azure-vm-keeps-disks
    types: azurerm_virtual_machine
    paths: ["delete_{os_disk,data_disks}_on_termination"]
    relation: default
    with: {value: false}
    evidence: Only the provider reads these switches, and unset is off.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/legacy/virtual_machine_resource.go
    example: {before: {delete_os_disk_on_termination: null}, after: {delete_os_disk_on_termination: false}}
    twin: {after: {delete_os_disk_on_termination: true}}

  - id: azure-no-settings
    provider: [azurerm, azapi, azure-native]
    types: ["azurerm_virtual_machine_{extension,scale_set_extension}", "azurerm_{linux,windows,orchestrated}_virtual_machine_scale_set"]
    paths: [settings, extension.settings]
    relation: default
    with: {values: ["{}", ""]}
    evidence: An extension gets no settings either way.
    source:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/compute/virtual_machine_extension_resource.go
      - https://github.com/hashicorp/terraform-provider-azurerm/issues/17788
    example: {before: {settings: null}, after: {settings: "{}"}}
    twin: {after: {settings: '{"debug":false}'}}

  - id: azure-command-runs-again
    provider: [azurerm, azapi]
    types: azurerm_virtual_machine_run_command
    paths: [source, parameter, protected_parameter]
    relation: exact
    evidence: An update runs the command again.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/compute/virtual_machine_run_command_resource.go
    example:
      before: {source: [{script: reboot}]}
      after: {source: [{script: "reboot\n"}]}

  - id: azure-native-data-disk-defaults
    provider: [azurerm, azapi, azure-native]
    types: "azure-native:compute:VirtualMachine"
    paths: ["storageProfile.dataDisks.{deleteOption,toBeDetached,writeAcceleratorEnabled}"]
    relation: default
    with: {values: [Detach, false]}
    evidence: A data disk stays attached, has no write accelerator and outlives its machine unless these are set.
    source:
      - https://github.com/pulumi/pulumi-azure-native/issues/2356
      - https://github.com/Azure/azure-rest-api-specs/tree/main/specification/compute/resource-manager
    example:
      before: {storageProfile: {dataDisks: [{lun: 0, deleteOption: Detach, toBeDetached: false}]}}
      after: {storageProfile: {dataDisks: [{lun: 0}]}}
    twin: {before: {storageProfile: {dataDisks: [{lun: 0, deleteOption: Delete}]}}}

  - id: azure-native-vm-agent
    provider: azure-native
    types: ["azure-native:compute:VirtualMachine"]
    paths: ["osProfile.{linux,windows}Configuration.provisionVMAgent", osProfile.windowsConfiguration.enableAutomaticUpdates]
    relation: default
    with: {value: true}
    evidence: A machine has these switched on unless told otherwise.
    source: https://github.com/Azure/azure-sdk-for-go/blob/main/sdk/resourcemanager/compute/armcompute/models.go
    example:
      before: {osProfile: {linuxConfiguration: {provisionVMAgent: null}}}
      after: {osProfile: {linuxConfiguration: {provisionVMAgent: true}}}
    twin: {after: {osProfile: {linuxConfiguration: {provisionVMAgent: false}}}}

  - id: azure-native-vm-off
    provider: azure-native
    types: ["azure-native:compute:VirtualMachine"]
    paths: securityProfile.encryptionAtHost
    relation: default
    with: {value: false}
    evidence: A machine has no encryption at its host unless told otherwise.
    source: https://github.com/Azure/azure-sdk-for-go/blob/main/sdk/resourcemanager/compute/armcompute/models.go
    example: {before: {securityProfile: {encryptionAtHost: null}}, after: {securityProfile: {encryptionAtHost: false}}}
    twin: {after: {securityProfile: {encryptionAtHost: true}}}

  - id: azure-native-vm-budget
    provider: azure-native
    types: ["azure-native:compute:VirtualMachine"]
    paths: extensionsTimeBudget
    relation: default
    with: {value: PT1H30M}
    evidence: A machine has PT1H30M here unless told otherwise.
    source: https://github.com/Azure/azure-sdk-for-go/blob/main/sdk/resourcemanager/compute/armcompute/models.go
    example: {before: {extensionsTimeBudget: null}, after: {extensionsTimeBudget: PT1H30M}}
    twin: {after: {extensionsTimeBudget: PT15M}}

  - id: azure-native-extension-off
    provider: azure-native
    types: ["azure-native:compute:{VirtualMachineExtension,Disk}"]
    paths: [suppressFailures, burstingEnabled]
    relation: default
    with: {value: false}
    evidence: An extension or disk has these switched off unless told otherwise.
    source: https://github.com/Azure/azure-sdk-for-go/blob/main/sdk/resourcemanager/compute/armcompute/models.go
    example: {type: "azure-native:compute:VirtualMachineExtension", before: {suppressFailures: null}, after: {suppressFailures: false}}
    twin: {after: {suppressFailures: true}}

  - use: azure-more-any-case
    types: azurerm_virtual_machine
  - use: azure-creation-source
    types: azurerm_snapshot
  - use: azure-named-members
    types: azurerm_shared_image_version
  - use: azure-native-stable-guid
    types:
      - "azure-native:compute:VirtualMachine"
      - "azure-native:compute:VirtualMachineScaleSet"
      - "azure-native:compute:Disk"
  - use: azure-json-settings
    types: [azurerm_virtual_machine_extension, azurerm_virtual_machine_scale_set_extension]
  - use: azure-order-matters
    types: [azurerm_linux_virtual_machine, azurerm_windows_virtual_machine]
  - use: azure-native-other-locations
    types: ["azure-native:compute:GalleryImageVersion", "azure-native:compute:GalleryApplicationVersion"]
  - use: azure-json-documents
    types:
      - azurerm_linux_virtual_machine_scale_set
      - azurerm_windows_virtual_machine_scale_set
      - azurerm_orchestrated_virtual_machine_scale_set
      - azurerm_virtual_machine_scale_set
  - use: azure-enum-case
    types: [azurerm_virtual_machine, azurerm_virtual_machine_scale_set, azurerm_managed_disk]
  - use: azure-script-runs-again
    types: [azurerm_virtual_machine_extension, azurerm_virtual_machine_scale_set_extension]
