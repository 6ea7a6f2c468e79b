# Dataplex and Data Catalog.
version: 1
provider: google
type_prefixes: [google_dataplex_, google_data_catalog_]
rules:
  - id: google-discovery-encoding
    types: ["google_dataplex_{asset,zone,datascan}"]
    paths: ["**.{csv,json}_options.encoding"]
    relation: default
    with: {values: [UTF-8, ""]}
    evidence: Files are read as UTF-8 unless an encoding is set.
    source:
      - https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/third_party/terraform/services/dataplex/resource_dataplex_asset.go
      - https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/third_party/terraform/services/dataplex/resource_dataplex_zone.go
    example: {before: {discovery_spec: [{csv_options: [{encoding: UTF-8}]}]}, after: {discovery_spec: [{csv_options: [{encoding: null}]}]}}
    twin: {before: {discovery_spec: [{csv_options: [{encoding: ISO-8859-1}]}]}}

  - id: google-discovery-delimiter
    types: ["google_dataplex_{asset,zone,datascan}"]
    paths: ["**.csv_options.delimiter"]
    relation: default
    with: {values: [",", ""]}
    evidence: Values are split at commas unless a delimiter is set.
    source:
      - https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/third_party/terraform/services/dataplex/resource_dataplex_asset.go
      - https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/third_party/terraform/services/dataplex/resource_dataplex_zone.go
    example: {before: {discovery_spec: [{csv_options: [{delimiter: ","}]}]}, after: {discovery_spec: [{csv_options: [{delimiter: null}]}]}}
    twin: {before: {discovery_spec: [{csv_options: [{delimiter: ";"}]}]}}

  - use: google-unspecified
    types: google_dataplex_aspect_type
  - use: google-more-json
    types: [google_data_catalog_entry, google_dataplex_aspect_type]
  - use: google-data-json
    types: [google_dataplex_entry, google_dataplex_entry_link]
