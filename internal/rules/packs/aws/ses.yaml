# Simple Email Service.
version: 1
provider: aws
type_prefixes: aws_ses
rules:
  - id: aws-ses-receipt-rule-tls-policy
    types: aws_ses_receipt_rule
    paths: tls_policy
    relation: default
    with: {values: [Optional, '']}
    evidence: SES uses Optional when this is left out.
    source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example: {before: {tls_policy: Optional}, after: {tls_policy: null}}
    twin: {before: {tls_policy: Require}}

  - id: aws-ses-default-delivery
    types: aws_sesv2_configuration_set
    paths: delivery_options
    relation: empty-block
    evidence: With no pool and optional TLS, mail is sent as it is without the block.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/sesv2/2019-09-27/service-2.json
    example: {before: {delivery_options: []}, after: {delivery_options: [{tls_policy: OPTIONAL}]}}
    twin: {after: {delivery_options: [{tls_policy: REQUIRE}]}}

  - id: aws-sesv2-configuration-set-tls-policy
    types: aws_sesv2_configuration_set
    paths: delivery_options.tls_policy
    relation: default
    with: {values: [OPTIONAL, '']}
    evidence: SES uses OPTIONAL when this is left out.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/sesv2/2019-09-27/service-2.json
    example: {before: {delivery_options: [{tls_policy: OPTIONAL}]}, after: {delivery_options: [{tls_policy: null}]}}
    twin: {before: {delivery_options: [{tls_policy: REQUIRE}]}}

  - use: aws-domain-names
    types: aws_ses_domain_identity
