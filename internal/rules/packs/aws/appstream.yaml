# AppStream.
version: 1
provider: aws
type_prefixes: aws_appstream_
rules:
  - id: aws-appstream-members
    types: ["aws_appstream_{fleet,stack}"]
    paths: [vpc_config.subnet_ids, storage_connectors.domains]
    relation: unordered
    evidence: These name the subnets and domains that may be used, with no preference.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/appstream/2016-12-01/service-2.json
    example: {type: aws_appstream_fleet, before: {vpc_config: [{subnet_ids: [a, b]}]}, after: {vpc_config: [{subnet_ids: [b, a]}]}}
    twin: {after: {vpc_config: [{subnet_ids: [b, c]}]}}

  - id: aws-appstream-no-settings
    types: aws_appstream_stack
    paths: application_settings
    relation: empty-block
    evidence: Settings do not persist unless that is switched on.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/appstream/2016-12-01/service-2.json
    example: {before: {application_settings: []}, after: {application_settings: [{enabled: false}]}}
    twin: {after: {application_settings: [{enabled: true}]}}
