# What a user might write about the test provider. The address is in fact not
# stable, so that a promise can be broken.
version: 1
provider: acme
rules:
  - {id: acme-capitals, paths: [tier, zone], relation: case, evidence: The service returns capitals., cure: true}
  - {id: acme-no-labels, paths: labels, relation: empty, evidence: The service keeps no empty labels., cure: true}
  - {id: acme-address, paths: address, relation: stable, evidence: A thing keeps its address., cure: true}
