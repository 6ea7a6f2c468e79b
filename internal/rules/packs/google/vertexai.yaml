# Vertex AI, with its notebooks and Vector Search.
version: 1
provider: google
type_prefixes: [google_vertex_ai_, google_vector_search_, google_colab_, google_notebooks_, google_workbench_]
rules:
  - id: google-notebook-disk-type
    types: google_notebooks_instance
    paths: data_disk_type
    relation: not-read-back
    evidence: The service takes the disk type when the instance is created, and does not return it.
    remedy: Upgrade the provider, which no longer reads this value back.
    source: https://github.com/hashicorp/terraform-provider-google/commit/30a362049e26174c866c8871958d466045fb08e5
    example: {before: {data_disk_type: ""}, sent: {data_disk_type: PD_SSD}, after: {data_disk_type: PD_SSD}}
    twin: {after: {data_disk_type: PD_BALANCED}}

  # Not those of its entries that are also settings, such as enable-oslogin.
  - id: google-workbench-records
    types: google_workbench_instance
    paths:
      - "gce_setup.metadata.{proxy-url,proxy-backend-id,proxy-byoid-url,proxy-status,proxy-registration-url,instance-region,resource-url}"
      - "gce_setup.metadata.{notebooks-api,notebooks-api-version,notebooks-location,report-event-url,data-disk-uri,last_updated_diagnostics}"
      - "gce_setup.metadata.{agent-health-check-path,agent-health-check-interval-seconds}"
    relation: server-owned
    evidence: Workbench writes this entry itself.
    source: https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/templates/terraform/constants/workbench_instance.go.tmpl
    example: {before: {gce_setup: [{metadata: {proxy-url: a.notebooks.googleusercontent.com}}]}, after: {gce_setup: [{metadata: {}}]}}
    twin: {after: {gce_setup: [{metadata: {proxy-url: mine}}]}}

  - id: google-workbench-no-accelerator
    types: google_workbench_instance
    paths: gce_setup.accelerator_configs
    relation: empty-block
    evidence: A block that names no accelerator attaches none.
    source: https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/templates/terraform/constants/workbench_instance.go.tmpl
    example: {before: {gce_setup: [{accelerator_configs: []}]}, after: {gce_setup: [{accelerator_configs: [{type: "", core_count: ""}]}]}}
    twin: {after: {gce_setup: [{accelerator_configs: [{type: NVIDIA_L4, core_count: "1"}]}]}}

  - id: google-workbench-latest
    types: google_workbench_instance
    paths: gce_setup.container_image.tag
    relation: default
    with: {values: [latest, ""]}
    evidence: An image with no tag is the latest.
    source: https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/workbench/Instance.yaml
    example: {before: {gce_setup: [{container_image: [{tag: latest}]}]}, after: {gce_setup: [{container_image: [{tag: null}]}]}}
    twin: {before: {gce_setup: [{container_image: [{tag: v1}]}]}}

  - use: google-more-disabled-blocks
    types: google_colab_runtime_template
  - use: google-network-link
    types: [google_workbench_instance, google_notebooks_instance]
  - use: google-more-json
    types: google_vertex_ai_endpoint
  - use: google-data-json
    types: [google_vector_search_collection, google_vector_search_data_object, google_vertex_ai_reasoning_engine]
