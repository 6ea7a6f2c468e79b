# Data Factory.
version: 1
type_prefixes: azurerm_data_factory
rules:
  - use: azure-masked-passwords
    types: [azurerm_data_factory_linked_service_odata, azurerm_data_factory_linked_service_odbc]
  - use: azure-more-timestamps
    types: azurerm_data_factory_trigger_tumbling_window
  - use: azure-json-settings
    types: azurerm_data_factory_pipeline
  - use: azure-json-documents
    types: [azurerm_data_factory_custom_dataset, azurerm_data_factory_linked_custom_service]
