# Apigee.
version: 1
provider: google
type_prefixes: google_apigee_
rules:
  - id: google-apigee-operations
    types: google_apigee_api_product
    paths: ["{,graphql_}operation_group.operation_config_type"]
    relation: default
    with: {values: [proxy, ""]}
    evidence: Operations are on proxies unless the group says otherwise.
    source: https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/apigee/ApiProduct.yaml
    example: {before: {operation_group: [{operation_config_type: proxy}]}, after: {operation_group: [{operation_config_type: null}]}}
    twin: {before: {operation_group: [{operation_config_type: remoteservice}]}}

  - id: google-apigee-sets
    types: ["google_apigee_{developer_app,api_product,organization}"]
    paths:
      - scopes
      - environments
      - proxies
      - attributes
      - properties.property
      - "**.operation_configs.{attributes,methods}"
      - "**.operation_configs.operations.methods"
    relation: unordered
    with: {key: name}
    evidence: The service returns these in its own order.
    source:
      - https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/apigee/DeveloperApp.yaml
      - https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/apigee/ApiProduct.yaml
    example: {before: {scopes: [a, b]}, after: {scopes: [b, a]}}
    twin: {after: {scopes: [b, c]}}

  - use: google-creation-settings
    types: [google_apigee_instance, google_apigee_developer_app]
