# Templates with loops. trueplan must find nothing between each and what cfn-lint makes of it.
- Resources:
    Fn::ForEach::Topics:
      - Name
      - [Success, Failure]
      - Topic${Name}: {Type: AWS::SNS::Topic, Properties: {TopicName: {Ref: Name}, DisplayName: {Fn::Sub: "${Name} in ${AWS::Region}"}}}
- Resources:
    Vpc: {Type: AWS::EC2::VPC}
    Fn::ForEach::Subnets:
      - Cidr
      - [10.0.1.0/24, 10.0.2.0/24]
      - Subnet&{Cidr}: {Type: AWS::EC2::Subnet, Properties: {VpcId: {Ref: Vpc}, CidrBlock: {Ref: Cidr}}}
        Route&{Cidr}:
          Type: AWS::EC2::SubnetRouteTableAssociation
          DependsOn: {Fn::Sub: "Subnet&{Cidr}"}
          Properties: {SubnetId: {Ref: {Fn::Sub: "Subnet&{Cidr}"}}}
- Mappings:
    Queues: {Orders: {Delay: 5, Kinds: [Fast, Slow]}, Mail: {Delay: 0, Kinds: [Bulk]}}
  Resources:
    Fn::ForEach::Groups:
      - Group
      - [Orders, Mail]
      - Fn::ForEach::Kinds:
          - Kind
          - Fn::FindInMap: [Queues, {Ref: Group}, Kinds]
          - ${Group}${Kind}:
              Type: AWS::SQS::Queue
              Properties:
                QueueName: {Fn::Sub: ["${Group}-${Kind}-${Suffix}", {Suffix: {Ref: Kind}}]}
                DelaySeconds: {Fn::FindInMap: [Queues, {Ref: Group}, Delay]}
                VisibilityTimeout: {Fn::FindInMap: [Queues, {Ref: Group}, Timeout, {DefaultValue: 30}]}
  Outputs:
    Fn::ForEach::Attributes:
      - Attribute
      - [Arn, QueueUrl]
      - Mail${Attribute}: {Value: {Fn::GetAtt: [MailBulk, {Ref: Attribute}]}}
- Parameters: {A: {Type: String}, B: {Type: String}}
  Conditions:
    Fn::ForEach::Switches:
      - Switch
      - [A, B]
      - Is${Switch}: {Fn::Equals: [{Ref: {Ref: Switch}}, "on"]}
  Resources:
    Fn::ForEach::Topics:
      - Switch
      - [A, B]
      - Topic${Switch}: {Type: AWS::SNS::Topic, Condition: {Fn::Sub: "Is${Switch}"}}
    Function:
      Type: AWS::Lambda::Function
      Properties:
        Environment:
          Variables:
            Fn::ForEach::Variables: [Key, [ONE, TWO], {"${Key}": {Fn::Sub: "value of ${Key}"}}]
