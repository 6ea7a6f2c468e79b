# Security Hub.
version: 1
provider: aws
type_prefixes: aws_securityhub_
rules:
  - id: aws-securityhub-criteria
    types: aws_securityhub_automation_rule_v2
    paths: criteria.ocsf_finding_criteria_json
    relation: json
    evidence: The service parses this JSON, and both texts say the same.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/securityhub/2018-10-26/service-2.json
    example:
      before: {criteria: [{ocsf_finding_criteria_json: '{"a":1,"b":2}'}]}
      after: {criteria: [{ocsf_finding_criteria_json: '{"b": 2, "a": 1}'}]}
    twin: {after: {criteria: [{ocsf_finding_criteria_json: '{"b": 3, "a": 1}'}]}}
