# IoT Hub.
version: 1
provider: azurerm
type_prefixes: azurerm_iothub
rules:
  - id: azure-iothub-endpoint-not-storage
    types: azurerm_iothub
    paths: ["endpoint.{batch_frequency_in_seconds,max_chunk_size_in_bytes,container_name,encoding,file_name_format}"]
    when: {type: [AzureIotHub.EventHub, AzureIotHub.ServiceBusQueue, AzureIotHub.ServiceBusTopic]}
    relation: unused
    evidence: These settings apply only to an endpoint that is a storage container.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/iothub/iothub_resource.go
    example:
      before: {endpoint: [{type: AzureIotHub.EventHub, batch_frequency_in_seconds: 0}]}
      after: {endpoint: [{type: AzureIotHub.EventHub, batch_frequency_in_seconds: 300}]}
    twin:
      before: {endpoint: [{type: AzureIotHub.StorageContainer, batch_frequency_in_seconds: 0}]}
      after: {endpoint: [{type: AzureIotHub.StorageContainer, batch_frequency_in_seconds: 300}]}

  - use: azure-more-any-case
    types: azurerm_iothub_endpoint_storage_container
  - use: azure-duration
    types: [azurerm_iothub, azurerm_iothub_file_upload]
