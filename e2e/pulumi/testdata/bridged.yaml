resources:
  rotator:
    type: aws:ServerlessapplicationrepositoryCloudformationStack
    properties:
      name: rotator
      applicationId: arn:aws:serverlessrepo:us-east-1:123456789012:applications/SecretRotation
      capabilities: [CAPABILITY_IAM]
      parameters:
        functionName: db-rotator
        invokingServicePrincipal: secretsmanager.amazonaws.com
  web:
    type: aws:ElasticBeanstalkEnvironment
    properties:
      name: web
      application: shop
      solutionStackName: 64bit Amazon Linux 2023 v4.3.0 running Docker
      settings:
        - {namespace: "aws:ec2:vpc", name: ELBScheme, value: public}
        - {namespace: "aws:autoscaling:asg", name: MaxSize, value: "6"}
        - {namespace: "aws:autoscaling:launchconfiguration", name: IamInstanceProfile, value: "arn:aws:iam::123456789012:instance-profile/shop-web"}
