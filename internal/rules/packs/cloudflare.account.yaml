# Values that only Cloudflare sets, and that the provider plans as unknown in every update.
version: 1
provider: cloudflare
rules:
  - id: cloudflare-record-status
    types: "cloudflare_{dns_,}record"
    paths: ["{meta,metadata,proxiable,hostname}"]
    relation: status
    evidence: Cloudflare reports this of a record; the provider has no argument for it.
    source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/dns_record/schema.go
    example: {type: cloudflare_dns_record, output: proxiable, before: {proxiable: true}, after: {}}
    twin: {output: proxied, before: {proxied: true}}

  - id: cloudflare-ruleset-status
    types: cloudflare_ruleset
    paths: [version, "rules.{id,version,last_updated}"]
    relation: status
    evidence: Cloudflare numbers a ruleset's versions and its rules; the provider has no argument for them.
    source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/ruleset/schema.go
    example: {output: version, before: {version: "3"}, after: {}}
    twin: {output: description, before: {description: Office}}
