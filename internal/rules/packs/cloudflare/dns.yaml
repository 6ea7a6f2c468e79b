# DNS.
version: 1
provider: cloudflare
type_prefixes: [cloudflare_dns_, cloudflare_record]
rules:
  - id: cloudflare-dns-firewall-maximum-cache-ttl
    types: cloudflare_dns_firewall
    paths: maximum_cache_ttl
    relation: default
    with: {value: 900}
    evidence: A DNS firewall that leaves out maximum_cache_ttl has 900.
    source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/dns_firewall/schema.go
    example: {before: {maximum_cache_ttl: null}, after: {maximum_cache_ttl: 900}}
    twin: {after: {maximum_cache_ttl: 901}}

  - id: cloudflare-dns-firewall-minimum-cache-ttl
    types: cloudflare_dns_firewall
    paths: minimum_cache_ttl
    relation: default
    with: {value: 60}
    evidence: A DNS firewall that leaves out minimum_cache_ttl has 60.
    source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/dns_firewall/schema.go
    example: {before: {minimum_cache_ttl: null}, after: {minimum_cache_ttl: 60}}
    twin: {after: {minimum_cache_ttl: 61}}

  - id: cloudflare-record-status
    types: "cloudflare_{dns_,}record"
    paths: ["{meta,metadata,proxiable,hostname}"]
    relation: status
    evidence: Cloudflare reports this of a record; the provider has no argument for it.
    source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/dns_record/schema.go
    example: {type: cloudflare_dns_record, output: proxiable, before: {proxiable: true}, after: {}}
    twin: {output: proxied, before: {proxied: true}}

  - id: cloudflare-record-targets
    types: [cloudflare_dns_record, cloudflare_record]
    paths: [content, value]
    when: {type: [CNAME, MX, NS, PTR]}
    relation: dns-name
    evidence: The value is a DNS name, which ignores case, and Cloudflare takes it as fully qualified.
    source:
      - https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/dns_record/custom.go
      - https://github.com/cloudflare/terraform-provider-cloudflare/pull/1713
    example: {before: {type: CNAME, content: lb.example.net}, after: {type: CNAME, content: LB.example.net.}}
    twin: {before: {type: TXT, content: lb.example.net}, after: {type: TXT, content: lb.example.net.}}

  - id: cloudflare-record-addresses
    types: [cloudflare_dns_record, cloudflare_record]
    paths: [content, value]
    when: {type: AAAA}
    relation: ip
    evidence: Both texts are the same IPv6 address.
    source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/dns_record/schema.go
    example: {before: {type: AAAA, content: "2001:db8::1"}, after: {type: AAAA, content: "2001:0DB8:0:0:0:0:0:1"}}
    twin: {after: {type: AAAA, content: "2001:db8::10"}}

  - id: cloudflare-record-text
    types: [cloudflare_dns_record, cloudflare_record]
    paths: [content, value]
    when: {type: TXT}
    relation: exact-text
    evidence: Cloudflare serves a text record as it is written.
    source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/dns_record/schema.go
    example: {before: {type: TXT, content: token=abc}, after: {type: TXT, content: token=ABC}}

  - id: cloudflare-record-not-proxied
    types: [cloudflare_dns_record, cloudflare_record]
    paths: proxied
    relation: default
    with: {value: false}
    evidence: A record is not proxied unless it says so.
    source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/dns_record/schema.go
    example: {before: {proxied: false}, after: {proxied: null}}
    twin: {before: {proxied: true}}

  - id: cloudflare-record-settings
    types: cloudflare_dns_record
    paths: ["settings.{flatten_cname,ipv4_only,ipv6_only}"]
    relation: default
    with: {value: false}
    evidence: A record's settings are off unless they are turned on.
    source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/dns_record/custom.go
    example: {before: {settings: {flatten_cname: null}}, after: {settings: {flatten_cname: false}}}
    twin: {after: {settings: {flatten_cname: true}}}

  - id: cloudflare-record-no-settings
    types: cloudflare_dns_record
    paths: settings
    relation: empty-block
    evidence: A record with no settings is one whose settings are all off.
    source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/dns_record/custom.go
    example: {before: {settings: null}, after: {settings: {flatten_cname: false, ipv4_only: false}}}
    twin: {after: {settings: {flatten_cname: false, ipv4_only: true}}}

  - id: cloudflare-record-no-tags
    types: cloudflare_dns_record
    paths: tags
    relation: empty
    with: {of: collection}
    evidence: An empty set of tags and an unset one both leave the record untagged.
    source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/internal/services/dns_record/custom.go
    example: {before: {tags: []}, after: {tags: null}}
    twin: {before: {tags: ["team:web"]}}

  - id: cloudflare-record-no-location
    types: cloudflare_dns_record
    paths: ["data.{lat_minutes,lat_seconds,long_minutes,long_seconds,precision_horz,precision_vert,size}"]
    when: {/type: [CAA, SRV, CERT, DNSKEY, DS, HTTPS, NAPTR, SMIMEA, SSHFP, SVCB, TLSA, URI]}
    relation: empty
    with: {of: zero}
    evidence: Only a LOC record has these fields, which the provider fills with 0 for the others.
    source: https://github.com/cloudflare/terraform-provider-cloudflare/issues/5383
    example: {before: {type: CAA, data: {lat_minutes: null}}, after: {type: CAA, data: {lat_minutes: 0}}}
    twin: {after: {type: CAA, data: {lat_minutes: 1}}}

  - id: cloudflare-record-service-target
    types: [cloudflare_dns_record, cloudflare_record]
    paths: data.target
    when: {/type: SRV}
    relation: dns-name
    evidence: The target of an SRV record is a DNS name.
    source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/main/docs/resources/dns_record.md
    example:
      type: cloudflare_dns_record
      before: {type: SRV, data: {target: sip.example.com}}
      after: {type: SRV, data: {target: sip.example.com.}}
    twin: {after: {type: SRV, data: {target: sip2.example.com.}}}

  - use: cloudflare-host-names
    types: [cloudflare_dns_record, cloudflare_record]

  - id: cloudflare-record-full-name
    types: cloudflare_record
    paths: name
    relation: known-as
    with: {target: hostname}
    evidence: The new name is the full host name that the record already has.
    source: https://github.com/cloudflare/terraform-provider-cloudflare/issues/742
    example: {before: {name: www, hostname: www.example.com}, after: {name: www.example.com, hostname: www.example.com}}
    twin: {after: {name: www.eu.example.com, hostname: www.example.com}}

  - use: cloudflare-schema-sets
    types: cloudflare_dns_firewall
  - use: cloudflare-sets
    types: cloudflare_dns_record
  - use: cloudflare-stable-id
    types: cloudflare_dns_record
  - use: cloudflare-retries
    types: cloudflare_dns_firewall
