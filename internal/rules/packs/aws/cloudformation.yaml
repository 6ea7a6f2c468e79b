# CloudFormation, Cloud Control and the Serverless Application Repository.
version: 1
provider: aws
type_prefixes: [aws_cloudformation_, aws_cloudcontrolapi_, aws_serverlessapplicationrepository_]
rules:
  - id: aws-stack-template
    types: aws_cloudformation_stack
    paths: template_body
    relation: yaml
    evidence: CloudFormation parses the template, and both texts say the same.
    on_apply: settles
    source: https://github.com/hashicorp/terraform-provider-aws/blob/main/internal/service/cloudformation/stack.go
    example:
      before: {template_body: "Resources:\n  T:\n    Name: \"1.10\"\n"}
      after: {template_body: "# topics\nResources: {T: {Name: '1.10'}}\n"}
    twin: {after: {template_body: "Resources: {T: {Name: !Ref '1.10'}}\n"}}

  - id: aws-stack-parameters-secret
    types: ["aws_cloudformation_{stack,stack_set,stack_set_instance,stack_instances}", aws_serverlessapplicationrepository_cloudformation_stack]
    paths: ["{parameters,parameter_overrides}.*"]
    relation: secret
    evidence: Any parameter may be NoEcho, and the provider does not mark those that are.
    source: https://github.com/hashicorp/terraform-provider-aws/issues/55
    example: {before: {parameters: {Key: "****"}}, after: {parameters: {Key: abc}}}

  - id: aws-stack-noecho
    types: ["aws_cloudformation_{stack,stack_set}", aws_serverlessapplicationrepository_cloudformation_stack]
    paths: parameters.*
    relation: not-read-back
    with: {mask: "****"}
    evidence: CloudFormation returns a NoEcho parameter as asterisks.
    remedy: Do not ignore the parameter, or the asterisks are written over it; pass a dynamic reference in its place.
    on_apply: repeats
    source:
      - https://github.com/hashicorp/terraform-provider-aws/issues/55
      - https://github.com/hashicorp/terraform-provider-aws/issues/29405
    example: {before: {parameters: {Key: "****"}}, sent: {parameters: {Key: abc}}, after: {parameters: {Key: abc}}}
    twin: {after: {parameters: {Key: abd}}}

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

  - id: aws-cloudformation-stack-set-instance-retain-stack
    types: aws_cloudformation_stack_set_instance
    paths: retain_stack
    relation: default
    with: {value: false}
    evidence: Only the provider reads this setting, and unset means false.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/cloudformation_stack_set_instance.html.markdown
    example: {before: {retain_stack: null}, after: {retain_stack: false}}
    twin: {after: {retain_stack: true}}

  - id: aws-serverless-default-parameter
    types: aws_serverlessapplicationrepository_cloudformation_stack
    paths: parameters.*
    relation: not-read-back
    cause: default-value
    evidence: The provider leaves a parameter that equals the application's default out of the state.
    remedy: Leave out parameters that equal their default, or upgrade the provider.
    on_apply: fails
    source:
      - https://github.com/hashicorp/terraform-provider-aws/blob/main/internal/service/serverlessrepo/cloudformation_stack.go
      - https://github.com/pulumi/pulumi-aws/issues/2717
    example: {before: {parameters: {}}, sent: {parameters: {length: "32"}}, after: {parameters: {length: "32"}}}
    twin: {after: {parameters: {length: "48"}}}

  - use: aws-settings-json
    types: aws_cloudformation_stack
  - use: aws-definition-json
    types: aws_cloudcontrolapi_resource
  - use: aws-sequences
    types: "aws_cloudformation_stack_*"
  - use: files-of-an-update
    types: [aws_cloudformation_stack, aws_cloudformation_stack_set]
