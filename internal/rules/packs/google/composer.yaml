# Cloud Composer.
version: 1
provider: google
type_prefixes: google_composer_
rules:
  - id: google-composer-bucket
    types: google_composer_environment
    paths: storage_config.bucket
    priority: 1 # ahead of google-name-or-link
    relation: affix
    with: {prefix: "gs://"}
    evidence: The provider takes the bucket's name with or without gs://.
    source: https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/third_party/terraform/services/composer/resource_composer_environment.go.tmpl
    example: {before: {storage_config: [{bucket: dags}]}, after: {storage_config: [{bucket: "gs://dags"}]}}
    twin: {after: {storage_config: [{bucket: "gs://dag"}]}}

  - use: google-network-link
    types: google_composer_environment
