# Conventions that hold throughout Cloudflare.
version: 1
provider: cloudflare
rules:
  - id: cloudflare-no-note
    paths: ["{comment,description}", "rules.description"]
    relation: empty
    with: {of: string}
    evidence: An empty note is the same as none.
    source:
      - https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/ruleset/schema.go
      - https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/load_balancer_pool/schema.go
    example: {type: cloudflare_dns_record, before: {comment: null}, after: {comment: ""}}
    twin: {before: {comment: owned by web}}
