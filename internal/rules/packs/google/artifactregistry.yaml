# Artifact Registry.
version: 1
provider: google
type_prefixes: google_artifact_registry_
rules:
  - id: google-artifact-docker-config
    types: google_artifact_registry_repository
    paths: docker_config
    relation: empty-block
    evidence: Tags can be moved unless immutable_tags is true, whether or not the block is there.
    source: https://github.com/hashicorp/terraform-provider-google/blob/main/google/services/artifactregistry/resource_artifact_registry_repository.go
    example: {before: {docker_config: []}, after: {docker_config: [{immutable_tags: false}]}}
    twin: {after: {docker_config: [{immutable_tags: true}]}}

  - id: google-artifact-age
    types: google_artifact_registry_repository
    paths: ["cleanup_policies.condition.{older,newer}_than"]
    relation: units
    with: {sizes: {s: 1, m: 60, h: 3600, d: 86400}}
    evidence: The provider sends an age in seconds, whatever its unit.
    source: https://github.com/hashicorp/terraform-provider-google/blob/main/google/services/artifactregistry/resource_artifact_registry_repository.go
    example:
      before: {cleanup_policies: [{condition: [{older_than: 2592000s}]}]}
      after: {cleanup_policies: [{condition: [{older_than: 30d}]}]}
    twin: {after: {cleanup_policies: [{condition: [{older_than: 30h}]}]}}

  - id: google-registry-mode
    types: google_artifact_registry_repository
    paths: mode
    relation: default
    with: {values: [STANDARD_REPOSITORY, ""]}
    evidence: A repository is a standard one unless it says otherwise.
    source: https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/artifactregistry/Repository.yaml
    example: {before: {mode: STANDARD_REPOSITORY}, after: {mode: null}}
    twin: {before: {mode: REMOTE_REPOSITORY}}

  - id: google-cleanup-any-tag
    types: google_artifact_registry_repository
    paths: cleanup_policies.condition.tag_state
    relation: default
    with: {values: [ANY, ""]}
    evidence: A condition matches tagged and untagged versions unless it says otherwise.
    source: https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/artifactregistry/Repository.yaml
    example: {before: {cleanup_policies: [{condition: [{tag_state: ANY}]}]}, after: {cleanup_policies: [{condition: [{tag_state: null}]}]}}
    twin: {before: {cleanup_policies: [{condition: [{tag_state: TAGGED}]}]}}

  - use: google-disabled-block
    types: google_artifact_registry_repository
  - use: google-unspecified
    types: google_artifact_registry_repository
  - use: google-priority-order
    types: google_artifact_registry_repository
  - use: google-service-sets
    types: google_artifact_registry_repository
  - use: google-stable-assigned
    types: google_artifact_registry_repository
  - use: google-enum-case
    types: google_artifact_registry_repository
  - use: google-stable-name
    types: google_artifact_registry_repository
