# VMware Engine.
version: 1
provider: google
type_prefixes: google_vmwareengine_
rules:
  - id: google-private-cloud-type
    types: google_vmwareengine_private_cloud
    paths: type
    relation: default
    with: {values: [STANDARD, ""]}
    evidence: The API leaves out the standard type.
    source: https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/vmwareengine/PrivateCloud.yaml
    example: {before: {type: STANDARD}, after: {type: null}}
    twin: {before: {type: TIME_LIMITED}}
