# Cloud Storage.
version: 1
provider: google
type_prefixes: google_storage_
rules:
  - id: google-cache-admission
    types: google_storage_anywhere_cache
    paths: admission_policy
    relation: default
    with: {values: [admit-on-first-miss, admit-on-second-miss, ""]}
    evidence: The service treats both policies as admit-on-first-miss.
    source: https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/storage/AnywhereCache.yaml
    example: {before: {admission_policy: admit-on-first-miss}, after: {admission_policy: null}}
    twin: {before: {admission_policy: other}}

  - id: google-bucket-blank-blocks
    types: google_storage_bucket
    paths: [website, encryption]
    relation: empty-block
    evidence: A bucket has no website or key of its own unless one is named.
    source: https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/third_party/terraform/services/storage/resource_storage_bucket.go.tmpl
    example: {before: {website: []}, after: {website: [{main_page_suffix: "", not_found_page: ""}]}}
    twin: {after: {website: [{main_page_suffix: index.html}]}}

  - use: google-location-case
    types: google_storage_bucket

  - id: google-bucket-class
    types: google_storage_bucket
    paths: storage_class
    relation: default
    with: {values: [STANDARD, ""]}
    evidence: A bucket is of the standard class unless it says otherwise.
    source: https://github.com/googleapis/google-api-go-client/blob/main/storage/v1/storage-api.json
    example: {before: {storage_class: STANDARD}, after: {storage_class: null}}
    twin: {before: {storage_class: NEARLINE}}

  - id: google-bucket-prefix
    types: ["google_storage_bucket_iam_{member,binding,policy}"]
    paths: bucket
    relation: affix
    with: {prefix: b/}
    evidence: The provider records a bucket with b/ before its name.
    source: https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/third_party/terraform/services/storage/iam_storage_bucket.go
    example: {before: {bucket: b/logs}, after: {bucket: logs}}
    twin: {after: {bucket: data}}

  - id: google-intelligence-no-filter
    types: ["google_storage_control_{project,folder,organization}_intelligence_config"]
    paths: ["filter.excluded_cloud_storage_{locations,buckets}"]
    relation: empty-block
    evidence: The API leaves out a list that excludes nothing.
    source: https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/templates/terraform/constants/storage_control_intelligence.go.tmpl
    example:
      before: {filter: [{excluded_cloud_storage_locations: []}]}
      after: {filter: [{excluded_cloud_storage_locations: [{locations: []}]}]}
    twin: {after: {filter: [{excluded_cloud_storage_locations: [{locations: [us]}]}]}}

  - id: google-object-acl-order
    types: ["google_storage_{default_object,object}_acl"]
    paths: role_entity
    relation: unordered
    evidence: Each entry is a grant of its own, in no order.
    source: https://github.com/hashicorp/terraform-provider-google/blob/main/google/services/storage/resource_storage_default_object_acl.go
    example: {before: {role_entity: ["OWNER:group-a", "READER:group-b"]}, after: {role_entity: ["READER:group-b", "OWNER:group-a"]}}
    twin: {after: {role_entity: ["READER:group-a", "OWNER:group-b"]}}

  - use: google-disabled-block
    types: google_storage_bucket
  - use: google-access-sets
    types: google_storage_bucket_acl
  - use: google-service-sets
    types: google_storage_bucket
  - use: google-stable-assigned
    types: google_storage_bucket
  - use: google-api-duration
    types: google_storage_transfer_job
  - use: google-timestamp
    types: google_storage_transfer_job
  - use: google-stable-name
    types: google_storage_bucket
  - use: google-more-provider-switches
    types: google_storage_bucket_object
  - use: files-of-an-update
    types: google_storage_bucket_object
