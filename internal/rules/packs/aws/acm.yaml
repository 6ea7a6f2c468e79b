# Certificate Manager and Private CA.
version: 1
provider: aws
type_prefixes: [aws_acm_, aws_acmpca_]
rules:
  - id: aws-certificate-renewal
    types: aws_acm_certificate
    paths: pending_renewal
    when: {pending_renewal: [true, null]}
    relation: signals-change
    evidence: The certificate is due for early renewal, and this update is what renews it.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/main/internal/service/acm/certificate.go
    example: {output: pending_renewal, before: {pending_renewal: true, tags: null}, after: {tags: {}}}

  - id: aws-pca-no-revocation
    types: aws_acmpca_certificate_authority
    paths: ["revocation_configuration.{crl,ocsp}_configuration", revocation_configuration]
    relation: empty-block
    evidence: A certificate authority publishes no revocations unless that is switched on.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/acm-pca/2017-08-22/service-2.json
    example:
      before: {revocation_configuration: [{crl_configuration: []}]}
      after: {revocation_configuration: [{crl_configuration: [{enabled: false}]}]}
    twin: {after: {revocation_configuration: [{crl_configuration: [{enabled: true}]}]}}

  - use: aws-own-id
    types: aws_acm_certificate
  - use: aws-selection-lists
    types: aws_acm_certificate
  - use: aws-domain-names
    types: aws_acm_certificate
  - use: aws-public-keys
    types: aws_acm_certificate
  - use: aws-arn
    types: aws_acm_certificate
  - use: zero-in-old-state
    types: aws_acm_certificate
