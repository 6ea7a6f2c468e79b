version: 1
provider: google
rules:
  - id: google-name-or-link
    paths: "**.*"
    relation: google-link
    with: {collection: "*"}
    evidence: A short name is looked up in the resource's own project and location, where this link has that name.
    source: https://github.com/hashicorp/terraform-provider-google/blob/main/google/tpgresource/self_link_helpers.go
    example:
      type: google_cloudfunctions2_function
      before: {project: shop, location: us-east1, service: projects/shop/locations/us-east1/services/resize, note: null}
      after: {project: shop, location: us-east1, service: resize, note: null}
    twin: {before: {project: shop, location: us-east1, service: projects/shop/locations/us-west1/services/resize, note: null}}
