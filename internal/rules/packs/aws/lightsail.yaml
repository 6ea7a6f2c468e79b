# Lightsail.
version: 1
provider: aws
type_prefixes: aws_lightsail_
rules:
  - id: aws-lightsail-domains
    types: aws_lightsail_container_service
    paths: public_domain_names.certificate.domain_names
    relation: unordered
    evidence: The service answers on each of the names.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/lightsail/2016-11-28/service-2.json
    example:
      before: {public_domain_names: [{certificate: [{domain_names: [a, b]}]}]}
      after: {public_domain_names: [{certificate: [{domain_names: [b, a]}]}]}
    twin: {after: {public_domain_names: [{certificate: [{domain_names: [b, c]}]}]}}

  - use: aws-user-data
    types: aws_lightsail_instance
