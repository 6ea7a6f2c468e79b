# DigitalOcean.
version: 1
provider: digitalocean
type_prefixes: digitalocean_
rules:
  - id: digitalocean-app-variables
    types: digitalocean_app
    paths: [spec.env, "spec.{service,worker,job,static_site,function}.env"]
    relation: unordered
    with: {key: key}
    evidence: The provider holds an app's variables as a set, so their order never reaches the platform.
    source:
      - https://github.com/digitalocean/terraform-provider-digitalocean/blob/main/digitalocean/app/app_spec.go
      - https://github.com/pulumi/pulumi-digitalocean/issues/624
    example:
      before: {spec: [{env: [{key: A, value: "1"}, {key: B, value: "2"}]}]}
      after: {spec: [{env: [{key: B, value: "2"}, {key: A, value: "1"}]}]}
    twin: {after: {spec: [{env: [{key: B, value: "1"}, {key: A, value: "2"}]}]}}
