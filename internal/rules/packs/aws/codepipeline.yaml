# CodePipeline.
version: 1
provider: aws
type_prefixes: aws_codepipeline
rules:
  - id: aws-pipeline-variables
    types: aws_codepipeline
    paths: stage.action.configuration.EnvironmentVariables
    relation: json
    evidence: CodePipeline parses a build's list of variables, and both texts say the same.
    source:
      - https://github.com/hashicorp/terraform-provider-aws/issues/37201
      - https://github.com/aws/aws-cdk/issues/8458
    example:
      before: {stage: [{action: [{configuration: {EnvironmentVariables: '[{"name":"A","value":"x"}]'}}]}]}
      after: {stage: [{action: [{configuration: {EnvironmentVariables: '[{"value": "x", "name": "A"}]'}}]}]}
    twin:
      after: {stage: [{action: [{configuration: {EnvironmentVariables: '[{"value": "x ", "name": "A"}]'}}]}]}

  - id: aws-codepipeline-run-order
    types: aws_codepipeline
    paths: stage.action.run_order
    relation: default
    with: {value: 1}
    evidence: CodePipeline uses 1 when this is left out.
    source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example: {before: {stage: [{action: [{run_order: 1}]}]}, after: {stage: [{action: [{run_order: null}]}]}}
    twin: {before: {stage: [{action: [{run_order: 2}]}]}}

  - id: aws-codepipeline-detect-changes
    types: aws_codepipeline
    paths: stage.action.configuration.DetectChanges
    when: {ConnectionArn: "*"}
    relation: default
    with: {value: 'true'}
    evidence: A source action detects changes unless it is told not to.
    source: https://github.com/hashicorp/terraform-provider-aws/issues/38409
    example: {before: {stage: [{action: [{configuration: {ConnectionArn: c, DetectChanges: 'true'}}]}]}, after: {stage: [{action: [{configuration: {ConnectionArn: c}}]}]}}
    twin: {after: {stage: [{action: [{configuration: {ConnectionArn: c, DetectChanges: 'false'}}]}]}}

  - id: aws-codepipeline-artifact-format
    types: aws_codepipeline
    paths: stage.action.configuration.OutputArtifactFormat
    when: {BranchName: "*"}
    relation: default
    with: {value: CODE_ZIP}
    evidence: A source action writes a zip file unless it is told otherwise.
    source: https://github.com/awslabs/aws-deployment-framework/pull/389
    example: {before: {stage: [{action: [{configuration: {BranchName: main, OutputArtifactFormat: CODE_ZIP}}]}]}, after: {stage: [{action: [{configuration: {BranchName: main}}]}]}}
    twin: {after: {stage: [{action: [{configuration: {BranchName: main, OutputArtifactFormat: CODEBUILD_CLONE_REF}}]}]}}

  - id: aws-codepipeline-trigger-filters
    types: aws_codepipeline
    paths: [trigger.git_configuration.pull_request.events, "trigger.git_configuration.{push,pull_request}.{branches,file_paths}.{includes,excludes}", "trigger.git_configuration.push.tags.{includes,excludes}"]
    relation: unordered
    evidence: Any of the values may match, in whatever order they stand.
    source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example:
      before: {trigger: [{git_configuration: [{pull_request: [{events: [OPEN, CLOSED]}]}]}]}
      after: {trigger: [{git_configuration: [{pull_request: [{events: [CLOSED, OPEN]}]}]}]}
    twin: {after: {trigger: [{git_configuration: [{pull_request: [{events: [CLOSED, UPDATED]}]}]}]}}

  - use: aws-service-identity
    types: aws_codepipeline
  - use: aws-sequences
    types: aws_codepipeline
