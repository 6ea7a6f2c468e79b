# CloudFormation's registry types. Order, defaults and replacement come from
# the generated facts; this holds what the registry does not say.
version: 1
provider: cloudformation
type_prefixes: ["AWS::", awscc_, "aws-native:"]
rules:
  - id: cloudformation-iam-policy
    provider: [cloudformation, awscc, aws-native]
    types: ["AWS::*", "awscc_*", "aws-native:*"]
    except_types: ["AWS::CloudFormation::*", "AWS::Serverless::*"]
    paths:
      - "{*Policy,*Policies,*PolicyDocument,*PolicyText,*policy,*policies,*policy_document,*policy_text}"
      - "{Policies,ResourcePolicy,policies,resource_policy}.{PolicyDocument,policy_document}"
    relation: iam-policy
    evidence: Both policies grant and deny the same things; only order, grouping, repeats or spelling differ.
    on_apply: settles
    source: https://docs.aws.amazon.com/IAM/latest/UserGuide/reference_policies_grammar.html
    example:
      type: AWS::IAM::ManagedPolicy
      before: {PolicyDocument: {Statement: [{Effect: Allow, Action: ["s3:GetObject", "s3:PutObject"], Resource: {Ref: A}}]}}
      after: {PolicyDocument: {Statement: [{Effect: Allow, Action: ["s3:PutObject", "s3:GetObject"], Resource: [{Ref: A}]}]}}
    twin:
      after: {PolicyDocument: {Statement: [{Effect: Allow, Action: ["s3:PutObject", "s3:GetObject"], Resource: [{Ref: B}]}]}}

  - id: cloudformation-unmarked-sets
    types: ["AWS::*"]
    except_types: ["AWS::CloudFormation::*"]
    paths:
      - "{Tags,ManagedPolicyArns,SecurityGroupIngress,SecurityGroupEgress,AlarmActions,OKActions,InsufficientDataActions}"
      - "{SecurityGroupIds,VPCSecurityGroups}"
      - "VpcConfig.{SecurityGroupIds,SubnetIds}"
    relation: unordered
    with: {key: Key}
    evidence: The service keeps these as a set.
    on_apply: settles
    source: https://github.com/aws/aws-cdk/issues/26350
    example: {type: "AWS::S3::Bucket", before: {Tags: [{Key: a, Value: "1"}, {Key: b, Value: "2"}]}, after: {Tags: [{Key: b, Value: "2"}, {Key: a, Value: "1"}]}}
    twin: {after: {Tags: [{Key: b, Value: "1"}, {Key: a, Value: "2"}]}}

  - id: cloudformation-beanstalk-option-order
    types: "AWS::ElasticBeanstalk::{Environment,ConfigurationTemplate}"
    paths: OptionSettings
    relation: unordered
    with: {key: [Namespace, OptionName]}
    evidence: Beanstalk finds an option by namespace and name, not by its place in the list.
    on_apply: settles
    source: https://github.com/awsdocs/aws-elastic-beanstalk-developer-guide/blob/5d7c96f/doc_source/command-options-general.md
    example:
      type: "AWS::ElasticBeanstalk::Environment"
      before: {OptionSettings: [{Namespace: a, OptionName: MinSize, Value: "1"}, {Namespace: a, OptionName: MaxSize, Value: "4"}]}
      after: {OptionSettings: [{Namespace: a, OptionName: MaxSize, Value: "4"}, {Namespace: a, OptionName: MinSize, Value: "1"}]}
    twin:
      before: {OptionSettings: [{Namespace: a, OptionName: MinSize, Value: "1"}, {Namespace: a, OptionName: MinSize, Value: "4"}]}
      after: {OptionSettings: [{Namespace: a, OptionName: MinSize, Value: "4"}, {Namespace: a, OptionName: MinSize, Value: "1"}]}

  - id: cloudformation-documents
    types: ["AWS::StepFunctions::StateMachine", "AWS::CloudWatch::Dashboard", "AWS::Events::Rule", "AWS::ECR::Repository"]
    paths: [DefinitionString, DashboardBody, EventPattern, LifecyclePolicy.LifecyclePolicyText]
    relation: json
    evidence: The service parses this JSON, and both texts say the same.
    on_apply: settles
    source: https://github.com/awsdocs/aws-cloudformation-user-guide/blob/19dc52c/doc_source/aws-resource-stepfunctions-statemachine.md
    example: {before: {DefinitionString: '{"StartAt":"A","States":{}}'}, after: {DefinitionString: '{"States": {}, "StartAt": "A"}'}}
    twin: {after: {DefinitionString: '{"States": {}, "StartAt": "B"}'}}

  - id: cloudformation-identity
    types:
      - "AWS::IAM::{Role,User,Group,ManagedPolicy,InstanceProfile}"
      - "AWS::{S3::Bucket,SQS::Queue,SNS::Topic,KMS::Key,DynamoDB::Table,DynamoDB::GlobalTable,Kinesis::Stream,SecretsManager::Secret}"
      - "AWS::{Lambda::Function,Lambda::Alias,Lambda::Url,StepFunctions::StateMachine,ECR::Repository,ECS::Cluster,ECS::Service,EKS::Cluster}"
      - "AWS::{Logs::LogGroup,Events::Rule,Events::EventBus,CloudWatch::Alarm,CodeBuild::Project,KinesisFirehose::DeliveryStream,EFS::FileSystem}"
      - "AWS::EC2::{VPC,Subnet,SecurityGroup,RouteTable,LaunchTemplate,Instance}"
      - "AWS::ElasticLoadBalancingV2::{LoadBalancer,TargetGroup,Listener}"
      - "AWS::{Route53::HostedZone,WAFv2::WebACL,SSM::Parameter}"
      - "AWS::Serverless::{Function,SimpleTable,StateMachine}"
      - "AWS::{ApiGateway::Resource,ApiGateway::Authorizer,Cognito::UserPoolClient,CertificateManager::Certificate,EFS::AccessPoint}"
      - "AWS::{AutoScaling::AutoScalingGroup,CodePipeline::Pipeline,RDS::DBSubnetGroup,RDS::DBParameterGroup,WAFv2::IPSet,WAFv2::RuleGroup}"
      - "AWS::EC2::{NatGateway,InternetGateway,VPCEndpoint,TransitGateway}"
      - "AWS::CloudFront::{CachePolicy,OriginRequestPolicy,ResponseHeadersPolicy,OriginAccessControl}"
    paths:
      - "{Ref,Arn,Id,Name,RoleId,KeyId,GroupId,VpcId,SubnetId,RouteTableId,LaunchTemplateId,FileSystemId,UserPoolId,ApiId,RestApiId}"
      - "{QueueName,QueueUrl,TopicName,TopicArn,AliasArn,ServiceArn,ListenerArn,LoadBalancerArn,TargetGroupArn,PolicyArn,RepositoryUri}"
      - "{DomainName,RegionalDomainName,DNSName,CanonicalHostedZoneID,LoadBalancerFullName,TargetGroupFullName,RootResourceId,ApiEndpoint,FunctionUrl}"
    relation: stable
    with: {unless: ["*Name", Path]}
    evidence: This identifier is fixed at creation or made from the name, holds no version, and the name is not edited.
    source: https://github.com/awsdocs/aws-cloudformation-user-guide/blob/19dc52c/doc_source/using-cfn-updating-stacks-update-behaviors.md
    example: {type: "AWS::Lambda::Function", output: Arn, before: {MemorySize: 128}, after: {MemorySize: 256}}
    twin: {type: "AWS::IAM::User", before: {Path: /}, after: {Path: /ci/}}

  - id: cloudformation-generated-identity
    types:
      - "AWS::{ApiGateway::RestApi,ApiGatewayV2::Api,AppSync::GraphQLApi,Cognito::UserPool}"
      - "AWS::CloudFront::{Distribution,CloudFrontOriginAccessIdentity}"
      - "AWS::EC2::EIP"
    paths:
      - "{Ref,Arn,Id,RestApiId,RootResourceId,ApiId,ApiEndpoint,GraphQLUrl,UserPoolId,ProviderName,ProviderURL}"
      - "{DomainName,S3CanonicalUserId,AllocationId,PublicIp}"
    relation: stable
    evidence: The service chooses this identifier at creation, and no name is part of it.
    source: https://github.com/awsdocs/aws-cloudformation-user-guide/blob/19dc52c/doc_source/using-cfn-updating-stacks-update-behaviors.md
    example: {type: "AWS::ApiGateway::RestApi", output: RootResourceId, before: {Name: shop}, after: {Name: store}}
    twin: {type: "AWS::IAM::User", output: Arn, before: {Path: /}, after: {Path: /ci/}}

  - id: cloudformation-database-address
    types: "AWS::RDS::{DBInstance,DBCluster}"
    paths: ["{Endpoint,ReadEndpoint}.Address", "{DBInstanceArn,DBClusterArn,DbiResourceId,DBClusterResourceId}"]
    relation: stable
    with: {unless: ["*Identifier", "Source*", EngineMode]}
    evidence: A database's address is made from its identifier, which is not edited.
    source: https://github.com/awsdocs/amazon-rds-user-guide/blob/67b3d82/doc_source/USER_RenameInstance.md
    example: {type: "AWS::RDS::DBInstance", output: Endpoint.Address, before: {AllocatedStorage: 20}, after: {AllocatedStorage: 50}}
    twin: {before: {DBInstanceIdentifier: a}, after: {DBInstanceIdentifier: b}}

  - id: cloudformation-database-port
    types: "AWS::RDS::{DBInstance,DBCluster}"
    paths: Endpoint.Port
    relation: stable
    with: {unless: [Port, "*Identifier", "Source*", Engine, EngineMode]}
    evidence: A database listens on the port that is set, or on its engine's, and neither is edited.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/rds/2014-10-31/service-2.json
    example: {type: "AWS::RDS::DBCluster", output: Endpoint.Port, before: {BackupRetentionPeriod: 1}, after: {BackupRetentionPeriod: 7}}
    twin: {before: {Port: 5432}, after: {Port: 5433}}

  - id: cloudformation-tags-move-nothing
    types: "AWS::*"
    except_types: ["AWS::{CloudFormation,Serverless,ServiceCatalog,ImageBuilder}::*", "AWS::{Batch::JobDefinition,EC2::Instance}"]
    paths:
      - "{Arn,Id,Name,Url,CidrBlock,VpcId,AvailabilityZone,DefaultSecurityGroup,DefaultNetworkAcl,StreamArn,WebsiteURL}"
      - "{Endpoint,DomainEndpoint,ReadEndpoint,PrimaryEndPoint,ReaderEndPoint,ConfigurationEndPoint,ConfigurationEndpoint,RedisEndpoint}"
    relation: stable
    with: {only: [Tags, Metadata, DependsOn, DeletionPolicy, UpdateReplacePolicy]}
    evidence: Only tags are edited, and a resource's name, address and place do not depend on those.
    source: https://github.com/awsdocs/aws-cloudformation-user-guide/blob/003871d/doc_source/aws-properties-resource-tags.md
    example:
      type: "AWS::OpenSearchService::Domain"
      output: DomainEndpoint
      before: {Tags: [{Key: team, Value: a}]}
      after: {Tags: [{Key: team, Value: b}]}
    twin: {before: {IPAddressType: ipv4}, after: {IPAddressType: dualstack}}

  - id: cloudformation-launch-template-version
    types: "AWS::EC2::LaunchTemplate"
    paths: LatestVersionNumber
    relation: changes-on-update
    with: {unless: TagSpecifications}
    evidence: Each edit to a launch template makes a new version.
    source: https://github.com/aws/aws-cdk/issues/12694
    example: {output: LatestVersionNumber, before: {LaunchTemplateData: {InstanceType: a}}, after: {LaunchTemplateData: {InstanceType: b}}}
    twin: {output: LaunchTemplateId}

  - id: cloudformation-parameter-value
    types: "AWS::SSM::Parameter"
    paths: Value
    relation: changes-on-update
    with: {unless: [AllowedPattern, Description, Policies, Tags, Tier]}
    evidence: The attribute is the parameter's value.
    source: https://github.com/awsdocs/aws-cloudformation-user-guide/blob/19dc52c/doc_source/aws-resource-ssm-parameter.md
    example: {output: Value, before: {Value: a}, after: {Value: b}}
    twin: {after: {Value: a, Description: b}}

  - id: cloudcontrol-unmarked-sets
    provider: [awscc, aws-native]
    types: ["awscc_*", "aws-native:*"]
    paths:
      - "{tags,managed_policy_arns,security_group_ingress,security_group_egress,alarm_actions,ok_actions,insufficient_data_actions}"
      - "{security_group_ids,vpc_security_group_ids,vpc_security_groups}"
      - "{vpc_config,resources_vpc_config}.{security_group_ids,subnet_ids}"
    relation: unordered
    with: {key: key}
    evidence: The service keeps these as a set, and returns them in any order.
    source: https://github.com/hashicorp/terraform-provider-awscc/issues/3058
    example:
      type: awscc_cloudwatch_alarm
      before: {tags: [{key: a, value: "1"}, {key: b, value: "2"}]}
      after: {tags: [{key: b, value: "2"}, {key: a, value: "1"}]}
    twin: {after: {tags: [{key: b, value: "1"}, {key: a, value: "2"}]}}

  - id: cloudcontrol-documents
    provider: [awscc, aws-native]
    types: ["awscc_*", "aws-native:*"]
    paths:
      - "{definition_string,dashboard_body,event_pattern,redrive_policy,redrive_allow_policy,filter_policy,delivery_policy,configuration_values}"
      - lifecycle_policy.lifecycle_policy_text
    relation: json
    evidence: The service parses this JSON, and both texts say the same.
    source:
      - https://github.com/boto/botocore/blob/develop/botocore/data/stepfunctions/2016-11-23/service-2.json
      - https://github.com/boto/botocore/blob/develop/botocore/data/cloudwatch/2010-08-01/service-2.json
      - https://github.com/boto/botocore/blob/develop/botocore/data/events/2015-10-07/service-2.json
    example: {type: awscc_cloudwatch_dashboard, before: {dashboard_body: '{"a":1,"b":2}'}, after: {dashboard_body: '{"b": 2, "a": 1}'}}
    twin: {after: {dashboard_body: '{"b": 1, "a": 2}'}}

  - id: cloudcontrol-identity
    provider: [awscc, aws-native]
    types:
      - awscc_{iam_role,s3_bucket,sqs_queue,sns_topic,kms_key,dynamodb_table,lambda_function,logs_log_group,ecr_repository,ecs_cluster}
      - awscc_ec2_{vpc,subnet,security_group}
      - "aws-native:{iam:Role,s3:Bucket,sqs:Queue,sns:Topic,kms:Key,dynamodb:Table,lambda:Function,logs:LogGroup,ecr:Repository,ecs:Cluster}"
      - "aws-native:ec2:{Vpc,Subnet,SecurityGroup}"
    paths: ["{id,arn,role_id,key_id,queue_url,topic_arn,repository_uri,vpc_id,subnet_id,group_id}"]
    relation: stable
    with: {unless: ["*name", path, vpc_id]}
    evidence: This identifier is fixed at creation or made from the name, holds no version, and the name is not edited.
    source: https://docs.aws.amazon.com/IAM/latest/UserGuide/reference-arns
    example: {output: arn, before: {role_name: a, description: x}, after: {role_name: a, description: y}}
    twin: {after: {role_name: b, description: x}}

  - id: cloudformation-multiplex-zones
    types: AWS::MediaLive::Multiplex
    paths: AvailabilityZones
    relation: ordered
    evidence: The registry marks this list unordered, but a zone's place in it may choose the pipeline that runs there.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/medialive/2017-10-14/service-2.json
    example: {before: {AvailabilityZones: [a, b]}, after: {AvailabilityZones: [b, a]}}
