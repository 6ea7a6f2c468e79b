# Dataform.
version: 1
provider: google
type_prefixes: google_dataform_
rules:
  - id: google-dataform-zone
    types: ["google_dataform_repository_{release,workflow}_config"]
    paths: time_zone
    not_in_schema:
      other_version: [google_dataform_repository_release_config, google_dataform_repository_workflow_config]
    relation: default
    with: {values: [UTC, ""]}
    evidence: A schedule is in UTC unless it names a zone.
    source:
      - https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/dataform/RepositoryReleaseConfig.yaml
      - https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/dataform/RepositoryWorkflowConfig.yaml
    example: {before: {time_zone: UTC}, after: {time_zone: null}}
    twin: {before: {time_zone: Europe/Paris}}
