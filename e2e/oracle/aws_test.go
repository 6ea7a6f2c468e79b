//go:build unix

package oracle

import "fmt"

// defaultTagEdits are the default tags before and after. A round takes one by its seed.
var defaultTagEdits = [][2]string{
	{`{ Access = "staff" }`, `{ Access = "everyone" }`},
	{``, `{ Access = "everyone" }`},
	{`{ Access = "staff" }`, ``},
	{``, `{ Env = "prod" }`}, // which some resources already have
	{`{ Access = "staff" }`, `{ Access = "staff", Team = "web" }`},
}

// awsProviders writes two configurations of the provider, so that only some resources have their default tags edited.
func awsProviders(seed uint64, when side) string {
	defaultTags := defaultTagEdits[seed%uint64(len(defaultTagEdits))][when]
	if defaultTags != "" {
		defaultTags = "default_tags { tags = " + defaultTags + " }"
	}
	return fmt.Sprintf(`terraform {
  required_providers {
    aws = { source = "registry.terraform.io/hashicorp/aws" }
  }
}

provider "aws" { region = "us-east-1" }

provider "aws" {
  alias  = "retagged"
  region = "us-east-1"
  %s
}
`, defaultTags)
}

func awsProviderOf(r resource) string {
	if r.specimen.retagged && !r.isDependant() {
		return "aws.retagged"
	}
	return "aws"
}

var awsKinds = []*kind{
	iamUser, iamRole, iamPolicy, taskDefinition, repository, parameter, logGroup, eventRule, topic, managedSecret,
	securityGroup, ingressRule,
}

var awsTraps = []recipe{
	// An unknown tag makes all of tags_all unknown, and so hides the new default tag.
	{iamRole, func(d draft) {
		d.unsettle("tags")
		d.retag()
	}},
	// The provider plans a renamed user with its old ARN.
	{iamUser, func(d draft) {
		d.rename()
		d.readBy(trustPolicySink, "SELF.arn", directly)
	}},
	// Its twin, in which the ARN holds.
	{iamUser, func(d draft) {
		d.change(tags)
		d.readBy(trustPolicySink, "SELF.arn", directly)
		d.readBy(policyDescriptionSink, "SELF.arn", throughTerraformData)
	}},
	// A respelling forces a replacement, in which a removed argument gets its default.
	{taskDefinition, func(d draft) {
		size := d.kind.setting("cpu")
		d.respell(size, size.rows[0])
		d.remove(d.kind.setting("network_mode"))
	}},
	{logGroup, func(d draft) {
		d.unsettle("tags")
		d.driftBy(d.kind.drifts[0])
	}},
}

var (
	tags = setting{name: "tags", optional: true, blank: "{}",
		rows: [][]string{{`{ Env = "prod" }`}, {`{ Env = "test", Size = "1" }`}, {`{ Env = "Prod" }`}}}
	description = setting{name: "description", optional: true, blank: `""`, rows: each(`"First"`, `"Second"`)}
)

func policyOf(statements string) string {
	return `jsonencode({ Version = "2012-10-17", Statement = [` + statements + `] })`
}

func allow(actions, resources string) string {
	return `{ Effect = "Allow", Action = ` + actions + `, Resource = ` + resources + ` }`
}

func trust(principals string) string {
	return `{ Effect = "Allow", Action = "sts:AssumeRole", Principal = { Service = ` + principals + ` } }`
}

var iamUser = &kind{
	resourceType: "aws_iam_user", service: moto, weight: 4,
	body: `
name          = <name>
path          = <path>
force_destroy = <force_destroy>
tags          = <tags>`,
	settings: []setting{
		tags,
		{name: "path", optional: true, rows: each(`"/"`, `"/ci/"`)},
		{name: "force_destroy", optional: true, rows: each("false", "true")},
	},
	outputs: []string{"SELF.arn", "SELF.name", "SELF.id"},
	drifts:  []drift{iam.drift("TagUser", `{"UserName":"NAME","Tags.member.1.Key":"By","Tags.member.1.Value":"hand"}`)},
	read:    readUser, sameness: sameUser,
}

var iamRole = &kind{
	resourceType: "aws_iam_role", service: moto, weight: 4,
	body: `
name                 = <name>
assume_role_policy   = <assume_role_policy>
description          = <description>
max_session_duration = <max_session_duration>
tags                 = <tags>`,
	settings: []setting{
		tags, description,
		{name: "max_session_duration", optional: true, rows: each("7200", "3600")},
		{name: "assume_role_policy", readAs: "AssumeRolePolicyDocument", rows: [][]string{
			{policyOf(trust(`"ec2.amazonaws.com"`)), policyOf(trust(`["ec2.amazonaws.com"]`))},
			{
				policyOf(trust(`["ecs.amazonaws.com", "ec2.amazonaws.com"]`)),
				policyOf(trust(`["ec2.amazonaws.com", "ecs.amazonaws.com"]`)),
			},
		}},
	},
	outputs: []string{"SELF.arn", "SELF.name", `jsonencode(SELF.max_session_duration)`},
	drifts:  []drift{iam.drift("TagRole", `{"RoleName":"NAME","Tags.member.1.Key":"By","Tags.member.1.Value":"hand"}`)},
	read:    readRole, sameness: sameRole,
}

var iamPolicy = &kind{
	resourceType: "aws_iam_policy", service: moto, weight: 4,
	body: `
name        = <name>
description = <description>
policy      = <policy>
tags        = <tags>`,
	settings: []setting{tags, description, {name: "policy", readAs: "Document", rows: [][]string{
		{
			policyOf(allow(`["s3:GetObject", "s3:PutObject"]`, `"*"`)),
			policyOf(allow(`"s3:PutObject"`, `"*"`) + ", " + allow(`"s3:GetObject"`, `["*"]`)),
		},
		{policyOf(allow(`"s3:GetObject"`, `"arn:aws:s3:::logs/a"`)), policyOf(allow(`"s3:GetObject"`, `"arn:aws:s3:::logs/A"`))},
		{
			policyOf(allow(`"s3:GetObject"`, `"*"`) + ", " + allow(`"s3:PutObject"`, `"arn:aws:s3:::logs/*"`)),
			policyOf(allow(`"s3:PutObject"`, `"*"`) + ", " + allow(`"s3:GetObject"`, `"arn:aws:s3:::logs/*"`)),
		},
	}}},
	outputs: []string{"SELF.arn", `jsonencode(jsondecode(SELF.policy).Statement[0].Action)`},
	drifts: []drift{iam.drift("TagPolicy",
		`{"PolicyArn":"`+policyARN("NAME")+`","Tags.member.1.Key":"By","Tags.member.1.Value":"hand"}`)},
	read: readPolicy, sameness: samePolicy,
}

var taskDefinition = &kind{
	resourceType: "aws_ecs_task_definition", service: moto, weight: 6,
	body: `
family       = <name>
cpu          = <cpu>
memory       = <memory>
network_mode = <network_mode>
tags         = <tags>
container_definitions = jsonencode([{
  name         = "app"
  image        = "app:1"
  essential    = <essential>
  privileged   = <privileged>
  command      = <command>
  portMappings = <portMappings>
}])`,
	settings: []setting{
		tags,
		{name: "cpu", rows: [][]string{{`"1024"`, `"1 vCPU"`}, {`"512"`}}},
		{name: "memory", rows: [][]string{{`"2048"`, `"2 GB"`}, {`"4096"`}}},
		{name: "network_mode", optional: true, rows: each(`"none"`, `"bridge"`)},
		{name: "essential", optional: true, rows: each("true")},
		{name: "privileged", optional: true, rows: each("false", "true")},
		{name: "command", optional: true, rows: [][]string{{`["a", "b"]`, `["b", "a"]`}}},
		{name: "portMappings", optional: true, blank: "[]", rows: [][]string{
			{`[{ containerPort = 80 }, { containerPort = 81 }]`, `[{ containerPort = 81 }, { containerPort = 80 }]`},
			{`[{ containerPort = 53 }]`, `[{ containerPort = 53, protocol = "tcp" }]`, `[{ containerPort = 53, protocol = "udp" }]`},
		}},
	},
	outputs: []string{"SELF.family", "SELF.arn_without_revision", "SELF.cpu"},
	read:    readTaskDefinition, sameness: sameTaskDefinition,
}

var repository = &kind{
	resourceType: "aws_ecr_repository", service: moto, weight: 3,
	body: `
name                 = <name>
image_tag_mutability = <image_tag_mutability>
force_delete         = <force_delete>
tags                 = <tags>`,
	settings: []setting{
		tags,
		{name: "image_tag_mutability", optional: true, rows: each(`"IMMUTABLE"`, `"MUTABLE"`)},
		{name: "force_delete", optional: true, rows: each("false", "true")},
	},
	outputs: []string{"SELF.arn", "SELF.repository_url"},
	drifts: []drift{ecr.drift("PutImageScanningConfiguration",
		`{"repositoryName":"NAME","imageScanningConfiguration":{"scanOnPush":true}}`)},
	read: readRepository, sameness: sameness{identity: []string{"createdAt"}, sets: []string{"tags"}},
}

var parameter = &kind{
	resourceType: "aws_ssm_parameter", service: moto, weight: 3,
	body: `
name        = <name>
type        = "String"
value       = <value>
description = <description>
tags        = <tags>`,
	settings: []setting{tags, description, {name: "value", rows: [][]string{
		{`"{\"a\":1}"`, `"{ \"a\": 1 }"`}, {`"a,b"`, `"b,a"`},
	}}},
	outputs: []string{"SELF.arn", "SELF.value"},
	drifts:  []drift{ssm.drift("PutParameter", `{"Name":"NAME","Type":"String","Value":"by hand","Overwrite":true}`)},
	read:    readParameter, sameness: sameParameter,
}

var logGroup = &kind{
	resourceType: "aws_cloudwatch_log_group", service: moto, weight: 3,
	body: `
name              = <name>
retention_in_days = <retention_in_days>
skip_destroy      = <skip_destroy>
tags              = <tags>`,
	settings: []setting{
		tags,
		{name: "retention_in_days", optional: true, blank: "0", rows: each("7", "30")},
		{name: "skip_destroy", optional: true, rows: each("false")},
	},
	outputs: []string{"SELF.arn", "SELF.name"},
	drifts: []drift{
		logs.drift("TagResource", `{"resourceArn":"`+logs.arn("log-group:NAME")+`","tags":{"By":"hand"}}`),
		logs.drift("PutRetentionPolicy", `{"logGroupName":"NAME","retentionInDays":1}`),
	},
	read: readLogGroup, sameness: sameness{identity: []string{"creationTime"}},
}

var eventRule = &kind{
	resourceType: "aws_cloudwatch_event_rule", service: moto, weight: 4,
	body: `
name          = <name>
description   = <description>
state         = <state>
event_pattern = <event_pattern>
tags          = <tags>`,
	settings: []setting{
		tags, description,
		{name: "state", optional: true, rows: each(`"DISABLED"`, `"ENABLED"`)},
		{name: "event_pattern", rows: [][]string{
			{`jsonencode({ source = ["shop", "bank"] })`, `jsonencode({ source = ["bank", "shop"] })`},
			{`jsonencode({ detail = { size = [1] } })`, `jsonencode({ detail = { size = ["1"] } })`},
			{
				`jsonencode({ detail = { size = [{ numeric = [">", 1, "<", 5] }] } })`,
				`jsonencode({ detail = { size = [{ numeric = [">", 5, "<", 1] }] } })`,
			},
		}},
	},
	outputs: []string{"SELF.arn", `try(jsondecode(SELF.event_pattern).source[0], "none")`},
	drifts:  []drift{events.drift("DisableRule", `{"Name":"NAME"}`)},
	read:    readEventRule, sameness: sameness{sets: []string{"Tags", "EventPattern.source"}},
}

var topic = &kind{
	resourceType: "aws_sns_topic", service: moto, weight: 2,
	body: `
name            = <name>
display_name    = <display_name>
delivery_policy = <delivery_policy>
tags            = <tags>`,
	settings: []setting{
		tags,
		{name: "display_name", optional: true, blank: `""`, rows: each(`"Orders"`, `"orders"`)},
		{name: "delivery_policy", rows: [][]string{{
			`jsonencode({ http = { disableSubscriptionOverrides = true } })`,
			`"{ \"http\": { \"disableSubscriptionOverrides\": true } }"`,
		}}},
	},
	outputs: []string{"SELF.arn", "SELF.name"},
	drifts: []drift{sns.drift("SetTopicAttributes",
		`{"TopicArn":"`+sns.arn("NAME")+`","AttributeName":"DisplayName","AttributeValue":"by hand"}`)},
	read: readTopic, sameness: sameness{sets: []string{"Tags"}},
}

var managedSecret = &kind{
	resourceType: "aws_secretsmanager_secret", service: moto, weight: 2,
	body: `
name                    = <name>
description             = <description>
recovery_window_in_days = 0
tags                    = <tags>`,
	settings: []setting{tags, description},
	outputs:  []string{"SELF.name"},
	drifts:   []drift{secretsManager.drift("TagResource", `{"SecretId":"NAME","Tags":[{"Key":"By","Value":"hand"}]}`)},
	read:     readManagedSecret,
	sameness: sameness{
		identity:    []string{"ARN", "CreatedDate"},
		bookkeeping: []string{"LastChangedDate"},
		sets:        []string{"Tags"},
	},
}

func openPort(port int, ranges string) string {
	return block("ingress",
		fmt.Sprint("from_port = ", port), fmt.Sprint("to_port = ", port), `protocol = "tcp"`, "cidr_blocks = "+ranges)
}

var openByHand = ec2.drift("AuthorizeSecurityGroupIngress", `{"GroupName":"NAME","IpPermissions.1.IpProtocol":"tcp",
	"IpPermissions.1.FromPort":22,"IpPermissions.1.ToPort":22,"IpPermissions.1.IpRanges.1.CidrIp":"10.9.0.0/16"}`)

var securityGroup = &kind{
	resourceType: "aws_security_group", service: moto, weight: 4,
	body: `
name        = <name>
description = <description>
tags        = <tags>
<ingress>`,
	settings: []setting{
		{name: "tags", readAs: "tagSet", optional: true, blank: "{}", rows: tags.rows},
		{name: "description", readAs: "groupDescription", optional: true, rows: description.rows},
		{name: "ingress", blocks: true, optional: true, blank: "ingress = []", rows: [][]string{
			{
				openPort(443, `["10.1.0.0/16", "10.2.0.0/16"]`),
				openPort(443, `["10.2.0.0/16", "10.1.0.0/16"]`),
				openPort(443, `["10.1.0.0/16"]`) + "\n" + openPort(443, `["10.2.0.0/16"]`),
			},
			{
				openPort(80, `["10.1.0.0/16"]`) + "\n" + openPort(443, `["10.2.0.0/16"]`),
				openPort(80, `["10.2.0.0/16"]`) + "\n" + openPort(443, `["10.1.0.0/16"]`),
			},
		}},
	},
	outputs: []string{"SELF.name", "SELF.owner_id", `tostring(length(SELF.ingress))`},
	drifts:  []drift{openByHand},
	read:    readSecurityGroup, sameness: sameSecurityGroup,
}

var ingressRule = &kind{
	resourceType: "aws_vpc_security_group_ingress_rule", service: moto, weight: 3,
	beside: `resource "aws_security_group" "<label>_group" { name = "<id>" }`,
	body: `
security_group_id = aws_security_group.<label>_group.id
ip_protocol       = <ip_protocol>
from_port         = 5432
to_port           = 5432
cidr_ipv4         = <cidr_ipv4>`,
	settings: []setting{
		{name: "ip_protocol", rows: [][]string{{`"tcp"`, `"6"`}, {`"udp"`, `"17"`}}},
		{name: "cidr_ipv4", readAs: "cidrIp", rows: each(`"10.1.0.0/16"`, `"10.0.0.0/8"`)},
	},
	outputs: []string{"SELF.cidr_ipv4", `tostring(SELF.from_port)`},
	read:    readSecurityGroup, sameness: sameSecurityGroup,
}

var parameterSink = &kind{
	resourceType: "aws_ssm_parameter", service: moto, weight: 2,
	body: `
name  = <name>
type  = "String"
value = <value>`,
	read: readParameter, sameness: sameParameter,
}

// trustPolicySink reads through a policy document, which is deferred while the specimen has any change planned.
var trustPolicySink = &kind{
	resourceType: "aws_iam_role", service: moto, weight: 3,
	beside: `
data "aws_iam_policy_document" "<label>" {
  statement {
    actions = ["sts:AssumeRole"]
    principals {
      type        = "Service"
      identifiers = ["ec2.amazonaws.com"]
    }
    condition {
      test     = "StringEquals"
      variable = "sts:ExternalId"
      values   = [<value>]
    }
  }
}`,
	body: `
name               = <name>
assume_role_policy = data.aws_iam_policy_document.<label>.json`,
	read: readRole, sameness: sameRole,
}

// policyDescriptionSink reads into an argument that forces replacement.
var policyDescriptionSink = &kind{
	resourceType: "aws_iam_policy", service: moto, weight: 2,
	body: `
name        = <name>
description = <value>
policy      = ` + policyOf(allow(`"s3:GetObject"`, `"*"`)),
	read: readPolicy, sameness: samePolicy,
}
