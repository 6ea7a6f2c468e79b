# App Engine.
version: 1
provider: google
type_prefixes: google_app_engine_
rules:
  - id: google-app-build-timeout
    types: google_app_engine_flexible_app_version
    paths: deployment.cloud_build_options.cloud_build_timeout
    relation: default
    with: {values: ["600s", ""]}
    evidence: A build has ten minutes unless that is set.
    source: https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/products/appengine/FlexibleAppVersion.yaml
    example:
      before: {deployment: [{cloud_build_options: [{cloud_build_timeout: "600s"}]}]}
      after: {deployment: [{cloud_build_options: [{cloud_build_timeout: null}]}]}
    twin: {before: {deployment: [{cloud_build_options: [{cloud_build_timeout: "60s"}]}]}}

  - use: google-order-matters
    types: [google_app_engine_standard_app_version, google_app_engine_flexible_app_version]
  - use: google-api-duration
    types: "google_app_engine_*_app_version"
