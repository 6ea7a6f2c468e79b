const {App, Stack} = require("aws-cdk-lib/core");
const {Construct} = require("constructs");
const dynamodb = require("aws-cdk-lib/aws-dynamodb");
const lambda = require("aws-cdk-lib/aws-lambda");
const apigateway = require("aws-cdk-lib/aws-apigateway");
const s3 = require("aws-cdk-lib/aws-s3");
const sqs = require("aws-cdk-lib/aws-sqs");

// The layout says where the constructs are: in the "stack", in a "construct", or in two "stacks".
// The overrides are what trueplan advises: a comment with a path, and a statement about that construct.
function synthesize(outdir, layout, overrides = "") {
  const app = new App({outdir, context: {"aws:cdk:enable-path-metadata": true}});
  const env = {account: "123456789012", region: "us-east-1"};
  const stack = new Stack(app, "Shop", {env});
  const scope = layout === "construct" ? new Construct(stack, "Orders") : stack;
  const dataScope = layout === "stacks" ? new Stack(app, "Data", {env}) : scope;

  const table = new dynamodb.Table(dataScope, "Table", {partitionKey: {name: "id", type: "S"}});
  const files = new s3.Bucket(dataScope, "Files", {versioned: true});
  const dead = new sqs.Queue(scope, "Dead");
  new sqs.Queue(scope, "Spare");
  const jobs = new sqs.Queue(scope, "Jobs", {deadLetterQueue: {queue: dead, maxReceiveCount: 3}});
  const handler = new lambda.Function(scope, "Handler", {
    runtime: lambda.Runtime.NODEJS_22_X,
    handler: "index.handler",
    code: lambda.Code.fromInline("exports.handler = () => {}"),
    environment: {TABLE: table.tableName},
  });
  table.grantReadData(handler);
  files.grantRead(handler);
  jobs.grantSendMessages(handler);
  new apigateway.LambdaRestApi(scope, "Api", {handler, cloudWatchRole: false});

  for (const [, path, statement] of overrides.matchAll(/^\/\/ "(.*)"\n(.*)$/gm)) {
    const construct = stack.node.findAll().find((c) => c.node.path === path);
    new Function("construct", statement.replace(" as CfnResource", ""))(construct);
  }
  app.synth();
}

module.exports = synthesize;
