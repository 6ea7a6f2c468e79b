# CloudWatch, with RUM and Synthetics.
version: 1
provider: aws
type_prefixes: [aws_cloudwatch_, aws_rum_, aws_synthetics_]
rules:
  - id: aws-alarm-missing-data
    types: aws_cloudwatch_metric_alarm
    paths: treat_missing_data
    relation: default
    with: {values: [missing, ""]}
    evidence: An alarm treats missing data as missing unless told otherwise.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/cloudwatch/2010-08-01/service-2.json
    example: {before: {treat_missing_data: ""}, after: {treat_missing_data: missing}}
    twin: {after: {treat_missing_data: ignore}}

  - id: aws-cloudwatch-metric-alarm-datapoints-to-alarm
    types: aws_cloudwatch_metric_alarm
    paths: datapoints_to_alarm
    when: {evaluation_periods: 1}
    relation: default
    with: {values: [1, 0]}
    evidence: An alarm over one period uses 1 when this is left out.
    source:
      - https://github.com/boto/botocore/blob/develop/botocore/data/cloudwatch/2010-08-01/service-2.json
      - https://github.com/binbashar/terraform-aws-cost-billing-alarm/issues/18
    example: {before: {evaluation_periods: 1, datapoints_to_alarm: 1}, after: {evaluation_periods: 1, datapoints_to_alarm: null}}
    twin: {before: {evaluation_periods: 1, datapoints_to_alarm: 2}}

  - id: aws-alarm-all-2-periods
    types: aws_cloudwatch_metric_alarm
    paths: datapoints_to_alarm
    when: {evaluation_periods: 2}
    relation: default
    with: {values: [2, 0]}
    evidence: Every period must breach unless the alarm asks for fewer.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/cloudwatch/2010-08-01/service-2.json
    example: {before: {evaluation_periods: 2, datapoints_to_alarm: 2}, after: {evaluation_periods: 2, datapoints_to_alarm: null}}
    twin: {before: {evaluation_periods: 2, datapoints_to_alarm: 1}}

  - id: aws-alarm-all-3-periods
    types: aws_cloudwatch_metric_alarm
    paths: datapoints_to_alarm
    when: {evaluation_periods: 3}
    relation: default
    with: {values: [3, 0]}
    evidence: Every period must breach unless the alarm asks for fewer.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/cloudwatch/2010-08-01/service-2.json
    example: {before: {evaluation_periods: 3, datapoints_to_alarm: 3}, after: {evaluation_periods: 3, datapoints_to_alarm: null}}
    twin: {before: {evaluation_periods: 3, datapoints_to_alarm: 1}}

  - id: aws-alarm-all-5-periods
    types: aws_cloudwatch_metric_alarm
    paths: datapoints_to_alarm
    when: {evaluation_periods: 5}
    relation: default
    with: {values: [5, 0]}
    evidence: Every period must breach unless the alarm asks for fewer.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/cloudwatch/2010-08-01/service-2.json
    example: {before: {evaluation_periods: 5, datapoints_to_alarm: 5}, after: {evaluation_periods: 5, datapoints_to_alarm: null}}
    twin: {before: {evaluation_periods: 5, datapoints_to_alarm: 1}}

  - id: aws-rum-app-monitor-status
    types: aws_rum_app_monitor
    paths: custom_events.status
    relation: default
    with: {values: [DISABLED, '']}
    evidence: CloudWatch RUM uses DISABLED when this is left out.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/rum/2018-05-10/service-2.json
    example: {before: {custom_events: [{status: DISABLED}]}, after: {custom_events: [{status: null}]}}
    twin: {before: {custom_events: [{status: ENABLED}]}}

  - id: aws-rum-domains
    types: aws_rum_app_monitor
    paths: domain_list
    relation: unordered
    evidence: Any of the values may match, in whatever order they stand.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/rum/2018-05-10/service-2.json
    example: {before: {domain_list: [a, b]}, after: {domain_list: [b, a]}}
    twin: {after: {domain_list: [b, c]}}

  - id: aws-synthetics-canary-duration-in-seconds
    types: aws_synthetics_canary
    paths: [schedule.duration_in_seconds, schedule.retry_config.max_retries]
    relation: default
    with: {value: 0}
    evidence: Synthetics uses 0 when this is left out.
    source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example: {before: {schedule: [{duration_in_seconds: 0}]}, after: {schedule: [{duration_in_seconds: null}]}}
    twin: {before: {schedule: [{duration_in_seconds: 1}]}}

  - id: aws-canary-artifact-location
    types: aws_synthetics_canary
    paths: artifact_s3_location
    relation: affix
    with: {prefix: 's3://'}
    evidence: The location is in S3, with or without the scheme.
    source:
      - https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/synthetics_canary.html.markdown
      - https://github.com/boto/botocore/blob/develop/botocore/data/synthetics/2017-10-11/service-2.json
    example: {before: {artifact_s3_location: logs/a}, after: {artifact_s3_location: 's3://logs/a'}}
    twin: {after: {artifact_s3_location: 's3://logs/b'}}

  - id: aws-canary-hourly
    types: aws_synthetics_canary
    paths: schedule.expression
    relation: synonyms
    with: {values: [rate(1 hour), rate(60 minutes)]}
    evidence: Synthetics rewrites a rate in its largest whole unit.
    source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example: {before: {schedule: [{expression: rate(1 hour)}]}, after: {schedule: [{expression: rate(60 minutes)}]}}
    twin: {after: {schedule: [{expression: rate(30 minutes)}]}}

  - id: aws-synthetics-canary-delete-lambda
    types: aws_synthetics_canary
    paths: delete_lambda
    relation: default
    with: {value: false}
    evidence: Only the provider reads this setting, and unset means false.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/synthetics_canary.html.markdown
    example: {before: {delete_lambda: null}, after: {delete_lambda: false}}
    twin: {after: {delete_lambda: true}}

  - use: aws-settings-json
    types: [aws_cloudwatch_dashboard, aws_cloudwatch_contributor_insight_rule]
  - use: aws-fight-one-object
    types: aws_cloudwatch_metric_alarm
  - use: aws-service-identity
    types: aws_cloudwatch_composite_alarm
  - use: aws-arn
    types: aws_cloudwatch_metric_alarm
