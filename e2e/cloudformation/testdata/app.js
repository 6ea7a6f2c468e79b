// A shop in two stacks. `node app.js FOLDER EDIT...` synthesizes one assembly for
// each edit, into FOLDER/EDIT. The edit "base" changes nothing.
const fs = require("fs");
const path = require("path");
const cdk = require("aws-cdk-lib");
const {
  aws_apigateway: apigateway, aws_dynamodb: dynamodb, aws_ec2: ec2, aws_ecs: ecs, aws_elasticloadbalancingv2: elb,
  aws_events: events, aws_events_targets: targets, aws_iam: iam, aws_kms: kms, aws_lambda: lambda,
  aws_lambda_event_sources: sources, aws_rds: rds, aws_s3: s3, aws_sns: sns, aws_sns_subscriptions: subscriptions,
  aws_sqs: sqs, aws_stepfunctions: sfn, aws_stepfunctions_tasks: tasks,
} = cdk;

function dataStack(app, is) {
  const stack = new cdk.Stack(app, "Data");
  const vpc = new ec2.Vpc(stack, "Vpc", {
    ipAddresses: ec2.IpAddresses.cidr(is("vpc-cidr") ? "10.1.0.0/16" : "10.0.0.0/16"),
    natGateways: is("second-nat") ? 2 : 1,
  });
  const key = new kms.Key(stack, "Key", { enableKeyRotation: true });
  const database = new rds.DatabaseInstance(stack, "Database", {
    vpc,
    engine: rds.DatabaseInstanceEngine.postgres({ version: rds.PostgresEngineVersion.VER_16 }),
    instanceType: new ec2.InstanceType(is("database-size") ? "t3.large" : "t3.micro"),
    storageEncrypted: is("database-encryption") || undefined,
  });
  const orders = new dynamodb.Table(stack, "Orders", {
    partitionKey: { name: is("table-key") ? "orderId" : "id", type: dynamodb.AttributeType.STRING },
    billingMode: dynamodb.BillingMode.PAY_PER_REQUEST,
  });
  if (is("table-index")) {
    orders.addGlobalSecondaryIndex({ indexName: "byCustomer", partitionKey: { name: "customer", type: dynamodb.AttributeType.STRING } });
  }
  const invoices = new s3.Bucket(stack, "Invoices", { enforceSSL: true, encryptionKey: key, versioned: true });
  if (is("bucket-policy")) {
    invoices.addToResourcePolicy(new iam.PolicyStatement({
      principals: [new iam.AccountPrincipal("444455556666")],
      actions: ["s3:GetObject"],
      resources: [invoices.arnForObjects("reports/*")],
      conditions: { StringEquals: { "aws:PrincipalTag/team": "audit" } },
    }));
  }
  if (is("new-bucket")) {
    new s3.Bucket(stack, "Scratch", { enforceSSL: true, autoDeleteObjects: true, removalPolicy: cdk.RemovalPolicy.DESTROY });
  }
  return { vpc, database, orders, invoices };
}

function functions(stack, is, data, code) {
  const newFunction = (id, props) => new lambda.Function(stack, id, {
    runtime: lambda.Runtime.NODEJS_20_X, handler: "index.handler", code: code("worker"), ...props,
  });
  const handler = newFunction("Handler", {
    code: code(is("code") ? "handler, edited" : "handler", is("asset-hash") ? { assetHash: "release-2" } : {}),
    memorySize: is("memory") ? 1024 : 256,
    environment: { TABLE: data.orders.tableName },
  });
  data.orders.grantReadWriteData(handler);
  if (is("grant")) {
    data.invoices.grantWrite(handler);
  }

  const jobs = new sqs.Queue(stack, is("rename-queue") ? "Work" : "Jobs", {
    fifo: is("fifo-queue") || undefined,
    deadLetterQueue: { queue: new sqs.Queue(stack, "Failed", { fifo: is("fifo-queue") || undefined }), maxReceiveCount: 3 },
  });
  jobs.grantSendMessages(handler);
  const worker = newFunction("Worker", { vpc: data.vpc });
  worker.addEventSource(new sources.SqsEventSource(jobs));
  data.orders.grantReadData(worker);
  if (!is("revoke")) {
    data.invoices.grantRead(worker);
  }
  if (is("administrator")) {
    worker.role.addManagedPolicy(iam.ManagedPolicy.fromAwsManagedPolicyName("AdministratorAccess"));
  }
  if (is("connect-database")) {
    worker.connections.allowToDefaultPort(data.database);
  }

  const alerts = new sns.Topic(stack, "Alerts");
  alerts.grantPublish(worker);
  worker.metricErrors().createAlarm(stack, "WorkerErrors", { threshold: 1, evaluationPeriods: 1 });
  jobs.metricApproximateAgeOfOldestMessage().createAlarm(stack, "JobsWaiting", { threshold: 600, evaluationPeriods: 1 });
  handler.metricThrottles().createAlarm(stack, "HandlerThrottled", { threshold: 1, evaluationPeriods: 1 });
  if (is("new-function")) {
    alerts.addSubscription(new subscriptions.LambdaSubscription(newFunction("Notifier", { vpc: data.vpc })));
  }
  return { live: handler.addAlias("live"), worker };
}

function webService(stack, is, data) {
  const task = new ecs.FargateTaskDefinition(stack, "Task");
  task.addContainer("web", {
    image: ecs.ContainerImage.fromRegistry(is("image") ? "shop/web:2" : "shop/web:1"),
    portMappings: [{ containerPort: 8080 }],
    environment: { DATABASE: data.database.dbInstanceEndpointAddress },
    secrets: { PASSWORD: ecs.Secret.fromSecretsManager(data.database.secret, "password") },
    logging: ecs.LogDrivers.awsLogs({ streamPrefix: "web" }),
  });
  if (is("trust")) {
    task.taskRole.assumeRolePolicy.addStatements(
      new iam.PolicyStatement({ principals: [new iam.AccountPrincipal("444455556666")], actions: ["sts:AssumeRole"] }));
  }
  const cluster = new ecs.Cluster(stack, "Cluster", { vpc: data.vpc });
  const service = new ecs.FargateService(stack, "Web", { cluster, taskDefinition: task, minHealthyPercent: 100 });
  service.connections.allowToDefaultPort(data.database);
  if (is("open-ssh")) {
    service.connections.allowFromAnyIpv4(ec2.Port.tcp(22));
  }
  new elb.ApplicationLoadBalancer(stack, "Balancer", { vpc: data.vpc, internetFacing: true })
    .addListener("Http", { port: is("listener-port") ? 8000 : 80, protocol: elb.ApplicationProtocol.HTTP })
    .addTargets("Web", { port: 8080, targets: [service] });
}

function serviceStack(app, is, data, code) {
  const stack = new cdk.Stack(app, "Service");
  const { live, worker } = functions(stack, is, data, code);
  webService(stack, is, data);

  const api = new apigateway.RestApi(stack, "Api", { defaultIntegration: new apigateway.LambdaIntegration(live) });
  const orders = api.root.addResource("orders");
  orders.addMethod("GET");
  orders.addMethod("POST");
  if (is("new-route")) {
    orders.addResource("{id}").addMethod("DELETE");
  }

  api.addUsagePlan("Partners", { apiStages: [{ stage: api.deploymentStage }] }).addApiKey(api.addApiKey("Partner"));

  const nightly = new sfn.StateMachine(stack, "Nightly", {
    definitionBody: sfn.DefinitionBody.fromChainable(new tasks.LambdaInvoke(stack, "Settle", { lambdaFunction: worker })),
  });
  new events.Rule(stack, "EachNight", {
    schedule: events.Schedule.cron({ hour: "2", minute: "0" }),
    targets: [new targets.SfnStateMachine(nightly)],
  });
}

function synthesize(folder, edit) {
  const is = (name) => name === edit;
  const code = (text, options) => {
    const source = path.join(folder, "source", text);
    fs.mkdirSync(source, { recursive: true });
    fs.writeFileSync(path.join(source, "index.js"), `exports.handler = async () => ${JSON.stringify(text)};\n`);
    return lambda.Code.fromAsset(source, options);
  };
  const app = new cdk.App({
    outdir: path.join(folder, edit),
    treeMetadata: false,
    context: { // the first three are what the CLI passes
      "aws:cdk:enable-path-metadata": true,
      "aws:cdk:enable-asset-metadata": true,
      "aws:cdk:version-reporting": true,
      "@aws-cdk/aws-iam:minimizePolicies": is("minimize-policies"),
    },
  });
  serviceStack(app, is, dataStack(app, is), code);
  if (is("tag")) {
    cdk.Tags.of(app).add("team", "shop");
  }
  app.synth();
}

const [folder, ...edits] = process.argv.slice(2);
edits.forEach((edit) => synthesize(folder, edit));
