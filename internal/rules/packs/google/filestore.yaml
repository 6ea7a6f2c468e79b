# Filestore.
version: 1
provider: google
type_prefixes: google_filestore_
rules:
  - id: google-filestore-anonymous
    types: google_filestore_instance
    paths: ["file_shares.nfs_export_options.{anon_uid,anon_gid}"]
    relation: default
    with: {values: [65534]}
    evidence: The anonymous user and group are 65534 unless they are set.
    source: https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/filestore/Instance.yaml
    example:
      before: {file_shares: [{nfs_export_options: [{anon_uid: 65534}]}]}
      after: {file_shares: [{nfs_export_options: [{anon_uid: null}]}]}
    twin: {before: {file_shares: [{nfs_export_options: [{anon_uid: 1000}]}]}}

  - use: google-omitted-constants
    types: google_filestore_instance
  - use: google-stable-generated-names
    types: google_filestore_instance
