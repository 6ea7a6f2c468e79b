package stakes_test

import (
	"strings"
	"testing"

	"github.com/trueplan/trueplan/internal/gate"
)

// These tests put a widening or a loss where the values of one resource do not plainly show it.

// gateTests are inputs, by whether a gate must fail them.
type gateTests struct{ failing, passing map[string]files }

func (tests gateTests) run(t *testing.T, condition gate.Condition) {
	for mustFail, inputs := range map[bool]map[string]files{true: tests.failing, false: tests.passing} {
		for name, input := range inputs {
			t.Run(name, func(t *testing.T) {
				r := input.explain(t)
				if fails(condition, r) != mustFail {
					t.Errorf("the gate must fail: %v\n%s", mustFail, asJSON(t, r))
				}
			})
		}
	}
}

// withSections adds to the top level of the deployed template and of the new one.
func (f files) withSections(old, wanted string) files {
	f["deployed"] = "{" + doubleQuoted(old) + "," + f["deployed"][1:]
	f["input"] = "{" + doubleQuoted(wanted) + "," + f["input"][1:]
	return f
}

// withChange adds an entry to the resource_changes of a Terraform plan.
func (f files) withChange(typeName, change string) files {
	entry := `'resource_changes':[{'address':'` + typeName + `.y','mode':'managed','type':'` + typeName + `','name':'y',
		'provider_name':'registry.terraform.io/hashicorp/aws','change':{` + change + `}},`
	f["input"] = strings.Replace(f["input"], `"resource_changes":[`, doubleQuoted(entry), 1)
	return f
}

// withStep puts the step of another preview before a preview's own.
func (f files) withStep(other files) files {
	step, _, _ := strings.Cut(other["input"], `],"changeSummary"`)
	f["input"] = strings.Replace(f["input"], `{"steps":[`, step+",", 1)
	return f
}

// nested makes the two templates those of a stack inside another, whose resource has some more keys on each side.
func (f files) nested(old, wanted string) files {
	parent := func(child, keys string) string {
		return doubleQuoted(`{'Resources':{'Child':{'Type':'AWS::CloudFormation::Stack',` +
			strings.Replace(keys, `'Properties':{`, `'Properties':{'TemplateURL':'https://b/t',`, 1) +
			`,'Metadata':{'aws:asset:path':'` + child + `'}}}}`)
	}
	return files{
		"deployed": parent("old-child", old), "old-child": f["deployed"],
		"input": parent("new-child", wanted), "new-child": f["input"],
	}
}

const noArguments = `'Properties':{'TimeoutInMinutes':1}`

func inlinePolicy(id string, statements ...string) string {
	return resource(id, "AWS::IAM::Policy", `'Roles':['app'],'PolicyDocument':`+policyOf(statements...))
}

func TestStatementsInDisguise(t *testing.T) {
	edit := func(before, after string) files {
		return terraform("aws_iam_role_policy", rolePolicy(strings.Split(before, ";")...), rolePolicy(strings.Split(after, ";")...))
	}
	allow := func(rest string) string { return `{'Effect':'Allow',` + rest + `}` }
	deny := func(rest string) string { return `{'Effect':'Deny',` + rest + `}` }
	when := func(operator, values string) string {
		return `'Action':'a','Resource':'r','Condition':{'` + operator + `':{'k':[` + values + `]}}`
	}
	widenings := map[string][2]string{
		"fewer exceptions":          {allow(`'NotAction':['a','b']`), allow(`'NotAction':'a'`)},
		"more exceptions to a Deny": {deny(`'NotResource':'a','Action':'*'`), deny(`'NotResource':['a','b'],'Action':'*'`)},
		"a Deny of fewer actions":   {deny(`'Action':'s3:*'`), deny(`'Action':'s3:Get*'`)},
		"a condition on a Deny":     {deny(`'Action':'a','Resource':'r'`), deny(when("Bool", `'true'`))},
		"no condition on an Allow":  {allow(when("Bool", `'true'`)), allow(`'Action':'a','Resource':'r'`)},
		"another value":             {allow(when("StringEquals", `'a'`)), allow(when("StringEquals", `'a','b'`))},
		"one exception fewer":       {allow(when("NotIpAddress", `'a','b'`)), allow(when("NotIpAddress", `'a'`))},
		"a Deny spares one more":    {deny(when("StringNotLike", `'a'`)), deny(when("StringNotLike", `'a','b'`))},
		"a merge that crosses": {allow(`'Action':'a','Resource':'r'`) + ";" + allow(`'Action':'b','Resource':'s'`),
			allow(`'Action':['a','b'],'Resource':['r','s']`)},
	}
	tests := gateTests{map[string]files{}, map[string]files{}}
	for name, sides := range widenings {
		tests.failing[name] = edit(sides[0], sides[1])
		tests.passing[name+", undone"] = edit(sides[1], sides[0])
	}
	tests.failing["IfExists"] = edit(allow(when("StringEquals", `'a'`)), allow(when("StringEqualsIfExists", `'a'`)))
	tests.failing["Action to NotAction"] = edit(allow(`'Action':'a'`), allow(`'NotAction':'a'`))
	tests.run(t, gate.Access)
}

func TestWideningsInDisguiseInTerraformAndPulumi(t *testing.T) {
	policy := func(statements ...string) string { return `'policy':` + jsonText(policyOf(statements...)) }
	detached := func(statements ...string) files {
		values := `{'arn':'arn:aws:iam::111122223333:policy/p',` + policy(statements...) + `}`
		return terraform("aws_iam_role_policy_attachment", `{'role':'app','policy_arn':'arn:aws:iam::111122223333:policy/p'}`, "null").
			withChange("aws_iam_policy", `'actions':['no-op'],'before':`+values+`,'after':`+values)
	}
	twoPolicies := func(statements ...string) string {
		return `{'inline_policy':[{'name':'a',` + policy(put) + `},{'name':'b',` + policy(statements...) + `}]}`
	}
	const firstIsSecret = `{'inline_policy':[{'policy':true},{}]}`
	// The JSON has no word of a dynamic block.
	mayBeDynamic := func(typeName, attribute string) files {
		f := terraform(typeName, "null", `{'name':'g'}`, `'after_unknown':{'`+attribute+`':true}`).
			withChange("aws_eip", `'actions':['create'],'before':null,'after':{},'after_unknown':{'public_ip':true}`)
		f["input"] = strings.Replace(f["input"], `"planned_values":{}`, doubleQuoted(`'planned_values':{},
			'relevant_attributes':[{'resource':'aws_eip.y','attribute':['public_ip']}],'configuration':{'root_module':{'resources':[
			{'address':'`+typeName+`.x','mode':'managed','type':'`+typeName+`','name':'x','expressions':{}}]}}`), 1)
		return f
	}
	state := func(values string) string { return `'id':'1','inputs':` + values + `,'outputs':` + values }
	const token = "aws:iam/rolePolicy:RolePolicy"
	const clusterRole = "kubernetes:rbac.authorization.k8s.io/v1:ClusterRole"
	manifest := func(verbs string) string {
		return `{'kind':'Role','metadata':{'name':'r'},'rules':[{'resources':['pods'],'verbs':[` + verbs + `]}]}`
	}
	dataset := func(members string) string { return `{'dataset_id':'d','access':[` + members + `]}` }
	const reader = `{'role':'READER','user_by_email':'a'}`
	created := func(typeName, values string) files { return terraform(typeName, "null", `{`+values+`}`) }

	gateTests{
		failing: map[string]files{
			"a policy that denies is detached": detached(get, denyAll),
			"a Deny goes beside a secret policy": terraform("aws_iam_role", twoPolicies(get, denyAll), twoPolicies(get),
				`'before_sensitive':`+firstIsSecret, `'after_sensitive':`+firstIsSecret),
			"rules in a dynamic block":  mayBeDynamic("aws_security_group", "ingress"),
			"a vault's dynamic block":   mayBeDynamic("azurerm_key_vault", "access_policy"),
			"a dataset's dynamic block": mayBeDynamic("google_bigquery_dataset", "access"),
			"a policy moves to another target": terraform("aws_cloudwatch_log_destination_policy",
				`{'destination_name':'a','access_`+policy(get)[1:]+`}`, `{'destination_name':'b','access_`+policy(get)[1:]+`}`),
			"a policy in a block": terraform("aws_s3control_multi_region_access_point_policy",
				`{'details':[{`+policy(get)+`}]}`, `{'details':[{`+policy(getPut)+`}]}`),
			"a file system loses its policy": terraform("aws_efs_file_system_policy", `{`+policy(get)+`}`, "null"),
			"an API loses its policy":        terraform("aws_api_gateway_rest_api", `{`+policy(get)+`}`, `{'policy':''}`),
			"a public ACL":                   terraform("aws_s3_bucket_acl", `{'acl':'private'}`, `{'acl':'public-read'}`),
			"a public URL":                   created("aws_lambda_function_url", `'function_name':'f','authorization_type':'NONE'`),
			"a cluster's group":              created("aws_eks_access_entry", `'principal_arn':'p','kubernetes_groups':['admins']`),
			"a stack set":                    terraform("aws_cloudformation_stack_set", `{'template_body':'a'}`, `{'template_body':'b'}`),
			"an update after an import": pulumi("update", token, state(rolePolicy(get)), state(rolePolicy(getPut)), `'diffReasons':['policy']`).
				withStep(pulumi("import", token, "", state(rolePolicy(get)))),

			"a dataset's reader":   terraform("google_bigquery_dataset", dataset(``), dataset(reader)),
			"a bucket's reader":    created("google_storage_bucket_access_control", `'bucket':'b','entity':'allUsers','role':'READER'`),
			"a pool's condition":   terraform("google_iam_workload_identity_pool_provider", `{'attribute_condition':'c'}`, `{}`),
			"a member of a group":  terraform("azuread_group", `{'members':['a']}`, `{'members':['a','b']}`),
			"a federated identity": terraform("azurerm_federated_identity_credential", `{'subject':'a'}`, `{'subject':'b'}`),
			"a native vault": pulumi("create", "azure-native:keyvault:Vault", "",
				`'inputs':{'properties':{'accessPolicies':[{'objectId':'u','permissions':{'secrets':['get']}}]}}`),

			"a selector of every role": pulumi("create", clusterRole, "",
				`'inputs':{'metadata':{'name':'r'},'aggregationRule':{'clusterRoleSelectors':[{}]}}`),
			"a role is put back": terraform("kubernetes_manifest", `{'manifest':`+manifest(`'*'`)+`,'object':`+manifest(`'get'`)+`}`,
				`{'manifest':`+manifest(`'*'`)+`,'object':`+manifest(`'*'`)+`}`),
			"a list of objects": created("kubectl_manifest", `'yaml_body':'{kind: List, items: [{kind: RoleBinding}]}'`),
			"aws-auth": terraform("kubernetes_config_map_v1_data", `{'metadata':[{'name':'aws-auth'}],'data':{'mapRoles':'a'}}`,
				`{'metadata':[{'name':'aws-auth'}],'data':{'mapRoles':'b'}}`),
		},
		passing: map[string]files{
			"a policy that only allows is detached": detached(get),
			"a policy in a block narrows": terraform("aws_s3control_multi_region_access_point_policy",
				`{'details':[{`+policy(getPut)+`}]}`, `{'details':[{`+policy(get)+`}]}`),
			"a policy narrows, and has a new revision": terraform("aws_glue_resource_policy",
				`{'revision_id':'1',`+policy(getPut)+`}`, `{'revision_id':'2',`+policy(get)+`}`),
			"a new API":              created("aws_api_gateway_rest_api", `'name':'a'`),
			"a private ACL":          terraform("aws_s3_bucket_acl", `{'acl':'public-read'}`, `{'acl':'private'}`),
			"a signed URL":           created("aws_lambda_function_url", `'function_name':'f','authorization_type':'AWS_IAM'`),
			"a reader leaves":        terraform("google_bigquery_dataset", dataset(reader), dataset(``)),
			"a member leaves":        terraform("azuread_group", `{'members':['a','b']}`, `{'members':['a']}`),
			"an identity is removed": terraform("azurerm_federated_identity_credential", `{'subject':'a'}`, "null"),
			"another config map":     created("kubernetes_config_map", `'metadata':[{'name':'app'}],'data':{'a':'b'}`),
		},
	}.run(t, gate.Access)
}

func TestWideningsInDisguiseInCloudFormation(t *testing.T) {
	const onParameter = `{'Effect':'Allow','Action':'s3:Get','Resource':{'Ref':'Arn'}}`
	parameter := func(value string) string { return `'Parameters':{'Arn':{'Type':'String','Default':'` + value + `'}}` }
	passing := func(value string) string { return `'Properties':{'Parameters':{'Arn':'` + value + `'}}` }
	inChild := func(old, wanted, value string) files {
		return templates(old, wanted).withSections(parameter(""), parameter("")).nested(passing("a"), passing(value))
	}
	mapping := func(value string) string { return `'Mappings':{'M':{'k':{'arn':'` + value + `'}}}` }
	mapped := inlinePolicy("P", `{'Effect':'Allow','Action':'s3:Get','Resource':{'Fn::FindInMap':['M','k','arn']}}`)
	condition := func(value string) string {
		return parameter("") + `,'Conditions':{'C':{'Fn::Equals':[{'Ref':'Arn'},'` + value + `']}}`
	}
	maybe := func(v string) string { return `{'Fn::If':['C',` + v + `,{'Ref':'AWS::NoValue'}]}` }
	onQueue := func(id, name string, more ...string) string {
		statement := `{'Effect':'Allow','Action':'sqs:*','Resource':{'Fn::GetAtt':['Q','Arn']}}`
		return resource("Q", "AWS::SQS::Queue", `'QueueName':'`+name+`'`) + "," + inlinePolicy(id, append(more, statement)...)
	}
	bucket := func(blocks string) string {
		return resource("B", "AWS::S3::Bucket", `'PublicAccessBlockConfiguration':{'BlockPublicPolicy':`+blocks+`}`)
	}
	const rule = `{'IpProtocol':'tcp','FromPort':443,'ToPort':443,'CidrIp':'10.0.0.0/8'}`
	group := func(rules string) string {
		return resource("G", "AWS::EC2::SecurityGroup", `'SecurityGroupEgress':[`+rules+`]`)
	}
	role := func(attached string, statements ...string) string {
		return resource("M", "AWS::IAM::ManagedPolicy", `'PolicyDocument':`+policyOf(statements...)) + "," +
			resource("R", "AWS::IAM::Role", `'ManagedPolicyArns':[`+attached+`]`)
	}
	replica := func(statements ...string) string {
		return resource("T", "AWS::DynamoDB::GlobalTable", `'Replicas':[{'ResourcePolicy':{'PolicyDocument':`+policyOf(statements...)+`}}]`)
	}
	topicPolicy := func(topic string) string {
		return resource("P", "AWS::SNS::TopicInlinePolicy", `'TopicArn':'`+topic+`','PolicyDocument':`+policyOf(get))
	}
	function := func(keys ...string) string { return resource("F", "AWS::Serverless::Function", ``, keys...) }
	const sam = `'Transform':'AWS::Serverless-2016-10-31'`

	gateTests{
		failing: map[string]files{
			"a default": templates(inlinePolicy("P", onParameter), inlinePolicy("P", onParameter)).withSections(parameter("a"), parameter("*")),
			"a default, beside a loss": templates(inlinePolicy("P", onParameter, put), inlinePolicy("P", onParameter)).
				withSections(parameter("a"), parameter("*")),
			"a default, beside a regrouping": templates(inlinePolicy("P", onParameter, get, put), inlinePolicy("P", onParameter, getPut)).
				withSections(parameter("a"), parameter("*")),
			"a default, and a move": templates(inlinePolicy("P", onParameter), inlinePolicy("P2", onParameter)).
				withSections(parameter("a"), parameter("*")),
			"a mapping":                     templates(mapped, mapped).withSections(mapping("a"), mapping("*")),
			"a condition":                   templates(inlinePolicy("P", get, maybe(put)), inlinePolicy("P", get, maybe(put))).withSections(condition("a"), condition("b")),
			"a condition, beside a loss":    templates(inlinePolicy("P", get, maybe(put)), inlinePolicy("P", maybe(put))).withSections(condition("a"), condition("b")),
			"a Deny gets a condition":       templates(inlinePolicy("P", denyAll), inlinePolicy("P", maybe(denyAll))).withSections(condition("a"), condition("a")),
			"a new queue, beside a loss":    templates(onQueue("P", "a", put), onQueue("P", "b")),
			"a new queue, and a regroup":    templates(onQueue("P", "a", get, put), onQueue("P", "b", getPut)),
			"a new queue, and a move":       templates(onQueue("P", "a"), onQueue("P2", "b")),
			"in a nested stack":             templates(inlinePolicy("P", get), inlinePolicy("P", getPut)).nested(noArguments, noArguments),
			"an argument":                   inChild(inlinePolicy("P", onParameter), inlinePolicy("P", onParameter), "*"),
			"an argument, beside a loss":    inChild(inlinePolicy("P", onParameter, put), inlinePolicy("P", onParameter), "*"),
			"an argument, and a move":       inChild(inlinePolicy("P", onParameter), inlinePolicy("P2", onParameter), "*"),
			"a block is lifted":             templates(bucket(`true`), bucket(`false`)),
			"a block in text is lifted":     templates(bucket(`'true'`), resource("B", "AWS::S3::Bucket", ``)),
			"a block may be lifted":         templates(bucket(`true`), bucket(maybe(`true`))).withSections(condition("a"), condition("a")),
			"a public bucket":               templates("", resource("B", "AWS::S3::Bucket", `'AccessControl':'PublicRead'`)),
			"the only rule may go":          templates(group(rule), group(maybe(rule))).withSections(condition("a"), condition("a")),
			"a policy that denies goes":     templates(role(`{'Ref':'M'}`, denyAll), role(``, denyAll)),
			"a replica's policy":            templates(replica(get), replica(getPut)),
			"another topic":                 templates(topicPolicy("a"), topicPolicy("b")),
			"a cluster's policy":            templates("", resource("E", "AWS::EKS::AccessEntry", `'PrincipalArn':'p','AccessPolicies':[{'PolicyArn':'admin'}]`)),
			"a connector inside a function": templates(function(), function(`'Connectors':{'C':{'Properties':{'Permissions':['Write']}}}`)).withSections(sam, sam),
		},
		passing: map[string]files{
			"a loss beside a parameter": templates(inlinePolicy("P", onParameter, put), inlinePolicy("P", onParameter)).
				withSections(parameter("a"), parameter("a")),
			"a move":                     templates(onQueue("P", "a"), onQueue("P2", "a")),
			"a move in a nested stack":   inChild(inlinePolicy("P", onParameter), inlinePolicy("P2", onParameter), "a"),
			"a loss in a nested stack":   templates(inlinePolicy("P", getPut), inlinePolicy("P", get)).nested(noArguments, noArguments),
			"a block is set":             templates(bucket(`false`), bucket(`true`)),
			"a blocked bucket goes":      templates(bucket(`true`), ""),
			"a policy that allows goes":  templates(role(`{'Ref':'M'}`, get), role(``, get)),
			"a replica's policy narrows": templates(replica(getPut), replica(get)),
		},
	}.run(t, gate.Access)
}

func TestLossesInDisguise(t *testing.T) {
	table := resource("T", "AWS::DynamoDB::Table", ``)
	replicas := func(second string) string {
		return resource("T", "AWS::DynamoDB::GlobalTable",
			`'Replicas':[{'Region':'a','DeletionProtectionEnabled':true},{'Region':'b','DeletionProtectionEnabled':`+second+`}]`)
	}
	parameter := func(value string) string { return `'Parameters':{'P':{'Type':'String','Default':'` + value + `'}}` }
	named := resource("T", "AWS::DynamoDB::Table", `'TableName':{'Ref':'P'}`)
	protected := resource("T", "AWS::DynamoDB::Table", `'DeletionProtectionEnabled':{'Ref':'P'}`)
	passing := func(value string) string { return `'Properties':{'Parameters':{'P':'` + value + `'}}` }
	const retained = noArguments + `,'DeletionPolicy':'Retain'`
	logged := func(typeName string) files {
		return files{"input": doubleQuoted(`{'@level':'info','@module':'terraform.ui','type':'version','terraform':'1.9.0','ui':'1.2'}
{'@level':'info','@module':'terraform.ui','type':'planned_change','change':{'action':'update','resource':{'addr':'` + typeName + `.x','resource_type':'` + typeName + `','implied_provider':'aws'}}}
{'@level':'info','@module':'terraform.ui','type':'change_summary','changes':{'add':0,'change':1,'remove':0,'operation':'plan'}}
`)}
	}

	gateTests{
		failing: map[string]files{
			"in a nested stack":              templates(table, "").nested(noArguments, noArguments),
			"a nested stack is not retained": templates(table, table).nested(retained, noArguments),
			"an argument names a table": templates(named, named).withSections(parameter(""), parameter("")).
				nested(passing("a"), passing("b")),
			"an argument protects a table": templates(protected, protected).withSections(parameter(""), parameter("")).
				nested(passing("true"), passing("false")),
			"a default names a table":            templates(named, named).withSections(parameter("a"), parameter("b")),
			"a replica's protection":             templates(replicas("true"), replicas("false")),
			"a policy among the properties":      templates(resource("D", "Custom::Database", `'DeletionPolicy':'Retain'`), ""),
			"a lock moves":                       terraform("azurerm_management_lock", `{'scope':'a'}`, `{'scope':'b'}`, `'replace_paths':[['scope']]`),
			"a stack's template":                 terraform("aws_cloudformation_stack", `{'template_body':'a'}`, `{'template_body':'b'}`),
			"an edit that the log does not name": logged("aws_db_instance"),
			"a provider that begins as another":  terraform("timescale_service", `{'id':'a'}`, "null"),
			"a module that begins as another":    pulumi("delete", "azure-native:appconfiguration:ConfigurationStore", `'id':'1','inputs':{}`, ""),
		},
		passing: map[string]files{
			"a nested stack is retained": templates(table, table).nested(noArguments, retained),
			"a replica is protected":     templates(replicas("false"), replicas("true")),
			"a lock's note":              terraform("azurerm_management_lock", `{'notes':'a'}`, `{'notes':'b'}`),
			"a stack's tag":              terraform("aws_cloudformation_stack", `{'tags':{'a':'1'}}`, `{'tags':{'a':'2'}}`),
			"an unnamed edit to no data": logged("aws_lambda_function"),
			"a sleep":                    terraform("time_sleep", `{'id':'a'}`, "null"),
		},
	}.run(t, gate.DataLoss)
}
