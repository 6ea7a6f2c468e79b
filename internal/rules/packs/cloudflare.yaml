version: 1
provider: cloudflare
rules:
  - id: cloudflare-record-settings
    types: cloudflare_dns_record
    paths: ["settings.{flatten_cname,ipv4_only,ipv6_only}"]
    relation: default
    with: {value: false}
    evidence: A record's settings are off unless they are turned on.
    source: https://github.com/cloudflare/terraform-provider-cloudflare/issues/5517
    example: {before: {settings: {flatten_cname: null}}, after: {settings: {flatten_cname: false}}}
    twin: {after: {settings: {flatten_cname: true}}}
