# Service Catalog.
version: 1
provider: aws
type_prefixes: aws_servicecatalog
rules:
  - id: aws-servicecatalog-provisioned-product-ignore-errors
    types: aws_servicecatalog_provisioned_product
    paths: [ignore_errors, retain_physical_resources]
    relation: default
    with: {value: false}
    evidence: Only the provider reads this setting, and unset means false.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/servicecatalog_provisioned_product.html.markdown
    example: {before: {ignore_errors: null}, after: {ignore_errors: false}}
    twin: {after: {ignore_errors: true}}

  - id: aws-attribute-group
    types: aws_servicecatalogappregistry_attribute_group
    paths: attributes
    relation: json
    evidence: The service parses this JSON, and both texts say the same.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/servicecatalog-appregistry/2020-06-24/service-2.json
    example: {before: {attributes: '{"a":1,"b":2}'}, after: {attributes: '{"b": 2, "a": 1}'}}
    twin: {after: {attributes: '{"b": 3, "a": 1}'}}

  - use: aws-definition-json
    types: aws_servicecatalog_constraint
