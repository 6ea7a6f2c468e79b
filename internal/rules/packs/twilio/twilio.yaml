# Twilio.
version: 1
provider: twilio
type_prefixes: twilio_
rules:
  - id: twilio-workflow-json
    types: twilio_taskrouter_workspaces_workflows_v1
    paths: configuration
    relation: json
    evidence: TaskRouter reads a workflow's rules as JSON, and both texts say the same.
    source: https://github.com/twilio/terraform-provider-twilio/blob/main/twilio/resources/taskrouter/v1/README.md
    example:
      before: {configuration: '{"task_routing":{"default_filter":{"queue":"WQ1"}}}'}
      after: {configuration: '{"task_routing": {"default_filter": {"queue": "WQ1"}}}'}
    twin: {after: {configuration: '{"task_routing": {"default_filter": {"queue": "WQ2"}}}'}}
