# Conventions that hold throughout CloudFormation.
version: 1
provider: cloudformation
rules:
  - id: cloudformation-scalar-text
    except_types: "AWS::Serverless::*" # no facts say which of their properties are free-form
    paths: "**.*"
    relation: scalar-text
    evidence: CloudFormation takes a number or boolean and its text as one value.
    on_apply: no-call
    source: https://github.com/envato/stack_master/issues/244
    example: {type: "AWS::ECS::TaskDefinition", before: {Cpu: 256}, after: {Cpu: "256"}}
    twin: {before: {Cpu: 1.10}, after: {Cpu: "1.10"}}

  - id: cloudformation-functions-are-exact
    paths: ["**.Fn::*", "**.Ref"]
    relation: exact
    evidence: A function's arguments go by position, and by their exact names.
    source: https://github.com/awsdocs/aws-cloudformation-user-guide/blob/19dc52c/doc_source/intrinsic-function-reference-conditions.md
    example: {type: "AWS::SQS::Queue", before: {DelaySeconds: {"Fn::If": [c, 1, 2]}}, after: {DelaySeconds: {"Fn::If": [c, 2, 1]}}}

  - id: cloudformation-user-data-is-exact
    paths: ["**.Environment.Variables.*", "**.{Environment,EnvironmentVariables,Tags}.Value", "**.{Command,EntryPoint,UserData,ZipFile}"]
    relation: exact-text
    evidence: Tags, variables and code reach other programs byte for byte.
    source: https://github.com/awsdocs/aws-cloudformation-user-guide/blob/19dc52c/doc_source/aws-properties-lambda-function-environment.md
    example: {type: "AWS::Lambda::Function", before: {Environment: {Variables: {MODE: Fast}}}, after: {Environment: {Variables: {MODE: fast}}}}
