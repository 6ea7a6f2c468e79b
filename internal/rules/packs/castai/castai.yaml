# CAST AI.
version: 1
provider: castai
type_prefixes: castai_
rules:
  - id: castai-evictor-interval
    types: castai_autoscaler
    paths: autoscaler_settings.node_downscaler.evictor.cycle_interval
    relation: duration
    evidence: The interval is a length of time, and both texts give the same one.
    source: https://github.com/castai/terraform-provider-castai/blob/master/docs/resources/autoscaler.md
    example:
      before: {autoscaler_settings: [{node_downscaler: [{evictor: [{cycle_interval: 1m}]}]}]}
      after: {autoscaler_settings: [{node_downscaler: [{evictor: [{cycle_interval: 60s}]}]}]}
    twin: {after: {autoscaler_settings: [{node_downscaler: [{evictor: [{cycle_interval: 60m}]}]}]}}
