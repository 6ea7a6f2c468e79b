# Where sending the same value again has an effect of its own, so that no respelling is noise.
version: 1
provider: aws
rules:
  - id: aws-api-is-imported-again
    types: [aws_api_gateway_rest_api, aws_apigatewayv2_api]
    paths: body
    relation: exact
    evidence: Any edit to the body imports the API again, which overwrites the routes and settings that came from elsewhere.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/main/internal/service/apigateway/rest_api.go
    example:
      before: {body: '{"a":1}'}
      after: {body: '{ "a": 1 }'}

  - id: aws-function-is-invoked-again
    types: aws_lambda_invocation
    paths: input
    relation: exact
    evidence: Any edit to the input invokes the function again.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/main/internal/service/lambda/invocation.go
    example:
      before: {input: '{"a":1}'}
      after: {input: '{ "a": 1 }'}

  - id: aws-stack-resolves-again
    types: aws_cloudformation_stack
    paths: "*"
    when: {template_body: ["*AWS::SSM::Parameter::Value*", "*{{resolve:*", "*Transform*", "*AWS::Include*", "*TemplateURL*"]}
    relation: exact
    evidence: An update looks up this template's parameters, transforms or nested templates again, and deploys what they give now.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/main/internal/service/cloudformation/stack.go
    example:
      before: {template_body: "Transform: Macro\n"}
      after: {template_body: "# Again.\nTransform: Macro\n"}

  - id: aws-stack-set-deploys-again
    types: aws_cloudformation_stack_set
    paths: template_body
    relation: exact
    evidence: Any edit to the template deploys it to every stack instance, the outdated ones too.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/main/internal/service/cloudformation/stack_set.go
    example:
      before: {template_body: '{"a":1}'}
      after: {template_body: '{ "a": 1 }'}

  - id: aws-state-machine-is-published
    types: aws_sfn_state_machine
    paths: definition
    when: {publish: true}
    relation: exact
    evidence: Any edit to the definition publishes a new version.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/main/internal/service/sfn/state_machine.go
    example:
      before: {publish: true, definition: '{"a":1}'}
      after: {publish: true, definition: '{ "a": 1 }'}

  - id: aws-addon-overwrites
    types: aws_eks_addon
    paths: configuration_values
    when: {resolve_conflicts_on_update: OVERWRITE}
    relation: exact
    evidence: Any edit to the configuration updates the add-on, which overwrites what was changed in the cluster.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/main/internal/service/eks/addon.go
    example:
      before: {resolve_conflicts_on_update: OVERWRITE, configuration_values: '{"a":1}'}
      after: {resolve_conflicts_on_update: OVERWRITE, configuration_values: '{ "a": 1 }'}

  - id: aws-landing-zone-deploys-again
    types: aws_controltower_landing_zone
    paths: manifest_json
    relation: exact
    evidence: Any edit to the manifest deploys the landing zone again.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/main/internal/service/controltower/landing_zone.go
    example:
      before: {manifest_json: '{"a":1}'}
      after: {manifest_json: '{ "a": 1 }'}

  - id: aws-service-deploys-again
    types: aws_ecs_service
    paths: "*"
    when: {force_new_deployment: true}
    relation: exact
    evidence: With force_new_deployment, an update replaces the service's tasks, and they pull their images again.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/main/internal/service/ecs/service.go
    example:
      before: {force_new_deployment: true, propagate_tags: NONE}
      after: {force_new_deployment: true, propagate_tags: null}

  - id: aws-association-runs-again
    types: aws_ssm_association
    paths: [targets, parameters]
    when: {apply_only_at_cron_interval: [false, null]}
    relation: exact
    evidence: An update runs the document on its targets again.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/main/internal/service/ssm/association.go
    example:
      before: {targets: [{key: InstanceIds, values: [i-1, i-2]}]}
      after: {targets: [{key: InstanceIds, values: [i-2, i-1]}]}

  - id: aws-secret-rotates-again
    types: aws_secretsmanager_secret_rotation
    paths: [rotation_lambda_arn, rotation_rules]
    when: {rotate_immediately: [true, null]}
    relation: exact
    evidence: An update rotates the secret at once.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/main/internal/service/secretsmanager/secret_rotation.go
    example:
      before: {rotation_rules: [{duration: ""}]}
      after: {rotation_rules: [{duration: null}]}
