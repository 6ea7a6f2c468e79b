package stakes_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/trueplan/trueplan/internal/gate"
	"github.com/trueplan/trueplan/internal/pipeline"
	"github.com/trueplan/trueplan/internal/report"
)

// accessRows words each row as "DIRECTION KIND: WHO | WHAT | ON | WHEN", without the columns that are empty.
func accessRows(r *report.Report) string {
	var rows []string
	for _, change := range r.Changes {
		for _, row := range change.Access {
			var columns []string
			for _, column := range [][]string{row.Principals, row.Actions, row.Resources, row.Conditions} {
				if len(column) > 0 {
					columns = append(columns, strings.Join(column, ", "))
				}
			}
			kind := string(row.Kind)
			if row.Deny {
				kind = "deny"
			}
			rows = append(rows, strings.TrimSpace(fmt.Sprintf("%s %s: %s", row.Direction, kind, strings.Join(columns, " | "))))
		}
	}
	return strings.Join(rows, "; ")
}

type accessTests map[string]struct {
	input files
	want  string
}

func (tests accessTests) run(t *testing.T) {
	for name, test := range tests {
		t.Run(name, func(t *testing.T) {
			r := test.input.explain(t)
			if got := accessRows(r); got != test.want {
				t.Errorf("\n got %s\nwant %s", got, test.want)
			}
			mustFail := strings.Contains(test.want, "gained ") || strings.Contains(test.want, "unknown ")
			if fails(gate.Access, r) != mustFail {
				t.Errorf("the gate must fail: %v", mustFail)
			}
		})
	}
}

const (
	get     = `{'Effect':'Allow','Action':'s3:Get','Resource':'a'}`
	put     = `{'Effect':'Allow','Action':'s3:Put','Resource':'a'}`
	getPut  = `{'Effect':'Allow','Action':['s3:Put','s3:Get'],'Resource':['a']}`
	denyAll = `{'Effect':'Deny','Action':'*','Resource':'b'}`
)

func rolePolicy(statements ...string) string {
	return `{'role':'app','policy':` + jsonText(policyOf(statements...)) + `}`
}

func TestAWSInTerraform(t *testing.T) {
	edit := func(before, after string, more ...string) files {
		return terraform("aws_iam_role_policy", before, after, more...)
	}
	trusting := func(who string) string {
		statement := `{'Effect':'Allow','Action':'sts:AssumeRole','Principal':{'AWS':'` + who + `'}}`
		return `{'assume_role_policy':` + jsonText(policyOf(statement)) + `}`
	}
	group := func(from, to int, cidr string) string {
		return fmt.Sprintf(`{'ingress':[{'protocol':'tcp','from_port':%d,'to_port':%d,'cidr_blocks':['%s'],'self':false}]}`, from, to, cidr)
	}
	const admin = `{'role':'app','policy_arn':'arn:aws:iam::aws:policy/AdministratorAccess'}`
	accessTests{
		"regrouped": {edit(rolePolicy(get, put), rolePolicy(getPut)), ""},
		"an action": {edit(rolePolicy(get), rolePolicy(getPut)), "gained permission: app | s3:Put | a"},
		"one fewer": {edit(rolePolicy(getPut), rolePolicy(get)), "lost permission: app | s3:Put | a"},
		"a wildcard is spelled out": {edit(rolePolicy(strings.Replace(get, "Get", "G*", 1), put), rolePolicy(getPut)),
			"lost permission: app | s3:G* | a; kept permission: app | s3:Get | a"},
		"a Deny goes": {edit(rolePolicy(get, denyAll), rolePolicy(get)), "gained deny: app | * | b"},
		"created":     {edit("null", rolePolicy(get, put)), "gained permission: app | s3:Get, s3:Put | a"},
		"destroyed":   {edit(rolePolicy(get, denyAll), "null"), "gained deny: app | * | b; lost permission: app | s3:Get | a"},
		"another role": {edit(rolePolicy(get), strings.Replace(rolePolicy(get), "app", "ci", 1), `'replace_paths':[['role']]`),
			"gained permission: ci | s3:Get | a; lost permission: app | s3:Get | a"},
		"still unknown": {edit(rolePolicy(get), `{'role':'app'}`, `'after_unknown':{'policy':true}`), "unknown permission:"},
		"an unknown role": {edit(rolePolicy(get), strings.Replace(rolePolicy(get), `'role':'app',`, "", 1),
			`'after_unknown':{'role':true}`), "unknown permission: (known after apply) | s3:Get | a"},
		"not JSON": {edit(rolePolicy(get), `{'role':'app','policy':'{oops'}`),
			"unknown permission:; lost permission: app | s3:Get | a"},
		"sensitive": {edit(rolePolicy(getPut), rolePolicy(get), `'after_sensitive':{'policy':true}`), "unknown permission:"},

		"trust": {terraform("aws_iam_role", trusting("111122223333"), trusting("*")),
			"gained trust: AWS:* | sts:AssumeRole | aws_iam_role.x"},
		"a tag": {terraform("aws_iam_role", `{'tags':{'a':'1'},'managed_policy_arns':['p']}`,
			`{'tags':{'a':'2'},'managed_policy_arns':['p']}`), ""},
		"a boundary goes": {terraform("aws_iam_role", `{'permissions_boundary':'b'}`, `{'permissions_boundary':null}`),
			"gained boundary: aws_iam_role.x | b"},
		"with its role": {terraform("aws_iam_role", `{'permissions_boundary':'b'}`, "null"), ""},
		"attached": {terraform("aws_iam_role_policy_attachment", "null", admin),
			"gained attachment: app | arn:aws:iam::aws:policy/AdministratorAccess"},
		"detached": {terraform("aws_iam_role_policy_attachment", admin, "null"),
			"lost attachment: app | arn:aws:iam::aws:policy/AdministratorAccess"},
		"a quarantine ends": {
			terraform("aws_iam_user_policy_attachment", `{'user':'u','policy_arn':'arn:aws:iam::aws:policy/AWSDenyAll'}`, "null"),
			"gained deny: u | arn:aws:iam::aws:policy/AWSDenyAll"},
		"a Deny moves to another queue": {terraform("aws_sqs_queue_policy",
			`{'queue_url':'p','policy':`+jsonText(policyOf(denyAll))+`}`, `{'queue_url':'q','policy':`+jsonText(policyOf(denyAll))+`}`),
			"gained deny: aws_sqs_queue_policy.x | * | b | attached to p; lost deny: aws_sqs_queue_policy.x | * | b | attached to q"},
		"a policy of any type": {terraform("aws_new_thing", `{'sharing_policy':null}`, `{'sharing_policy':`+jsonText(policyOf(get))+`}`),
			"gained permission: aws_new_thing.x | s3:Get | a"},
		"a default takes its place": {terraform("aws_vpc_endpoint_policy", `{'policy':`+jsonText(policyOf(get))+`}`, "null"),
			"unknown permission:"},
		"no policy of access": {terraform("aws_ecr_lifecycle_policy", `{'policy':'{}'}`, `{}`, `'after_unknown':{'policy':true}`), ""},
		"public access": {terraform("aws_s3_bucket_public_access_block", `{'bucket':'b','block_public_acls':true}`,
			`{'bucket':'b','block_public_acls':false}`), "gained boundary: * | block_public_acls | b"},

		"a port opens": {terraform("aws_security_group", group(22, 22, "10.0.0.0/8"), group(22, 22, "0.0.0.0/0")),
			"gained ingress: 0.0.0.0/0 | tcp 22 | aws_security_group.x"},
		"a range shrinks": {terraform("aws_security_group", group(1, 999, "10.0.0.0/8"), group(80, 80, "10.1.0.0/16")),
			"lost ingress: 10.0.0.0/8 | tcp 1-999 | aws_security_group.x; kept ingress: 10.1.0.0/16 | tcp 80 | aws_security_group.x"},
		"IPv6 is not in IPv4": {terraform("aws_security_group", group(22, 22, "0.0.0.0/0"), group(22, 22, "::/0")),
			"gained ingress: ::/0 | tcp 22 | aws_security_group.x; lost ingress: 0.0.0.0/0 | tcp 22 | aws_security_group.x"},
		"a rule of its own": {terraform("aws_security_group_rule", "null",
			`{'type':'egress','protocol':'-1','from_port':0,'to_port':0,'security_group_id':'sg-1','source_security_group_id':'sg-2'}`),
			"gained egress: sg-2 | all traffic | sg-1"},
	}.run(t)
}

func TestCloudFormation(t *testing.T) {
	policy := func(id string, statements ...string) string {
		return resource(id, "AWS::IAM::Policy", `'Roles':[{'Ref':'Role'}],'PolicyDocument':`+policyOf(statements...))
	}
	onQueue := policy("P", `{'Effect':'Allow','Action':'sqs:*','Resource':{'Fn::GetAtt':['Q','Arn']}}`)
	queue := func(properties string) string { return resource("Q", "AWS::SQS::Queue", properties) + "," + onQueue }
	const listed = `'Action':'Modify','Replacement':'False','Details':[{'ChangeSource':'DirectModification','Evaluation':'Static',
		'Target':{'Attribute':'Properties','RequiresRecreation':'Never','Name':`
	accessTests{
		"regrouped":      {templates(policy("P", get, put), policy("P", getPut)), ""},
		"moved":          {templates(policy("P", getPut), policy("P", get)+","+policy("P2", put)), ""},
		"moved and more": {templates(policy("P", get), policy("P2", getPut)), "gained permission: ${Role} | s3:Put | a"},
		"a Deny removed": {templates(policy("P", denyAll), ""), "gained deny: ${Role} | * | b"},
		"under a condition": {templates(policy("P", get), policy("P", get, `{'Fn::If':['Prod',`+put+`,{'Ref':'AWS::NoValue'}]}`)),
			"gained permission: ${Role} | s3:Put | a | if Prod"},
		"on what is replaced": {templates(queue(`'QueueName':'a'`), queue(`'QueueName':'b'`)), "unknown permission:"},
		"on what is edited":   {templates(queue(`'DelaySeconds':1`), queue(`'DelaySeconds':2`)), ""},
		"a managed policy": {templates(resource("R", "AWS::IAM::Role", ``), resource("R", "AWS::IAM::Role",
			`'ManagedPolicyArns':[{'Fn::Join':['',['arn:',{'Ref':'AWS::Partition'},':iam::aws:policy/AdministratorAccess']]}]`)),
			"gained attachment: ${R} | arn:${AWS::Partition}:iam::aws:policy/AdministratorAccess"},
		"a function's permission": {templates("", resource("L", "AWS::Lambda::Permission", `'Action':'lambda:InvokeFunction',
			'FunctionName':{'Fn::GetAtt':['F','Arn']},'Principal':'sns.amazonaws.com','SourceArn':{'Ref':'Other'}`)),
			"gained permission: Service:sns.amazonaws.com | lambda:InvokeFunction | ${F.Arn} | ArnLike aws:SourceArn ${Other}"},
		"a table's own policy": {templates("", resource("T", "AWS::DynamoDB::Table", `'ResourcePolicy':{'PolicyDocument':`+policyOf(get)+`}`)),
			"gained permission: ${T} | s3:Get | a"},
		"a group lets all out": {templates("", resource("G", "AWS::EC2::SecurityGroup",
			`'SecurityGroupIngress':[{'IpProtocol':'6','FromPort':'443','ToPort':443,'CidrIp':'0.0.0.0/0'}]`)),
			"gained ingress: 0.0.0.0/0 | tcp 443 | ${G}; gained egress: 0.0.0.0/0 | all traffic | ${G}"},
		"an assignment": {templates("", resource("A", "AWS::SSO::Assignment", `'PrincipalId':'u','PermissionSetArn':'p','TargetId':'1'`)),
			"gained attachment: u | p | 1"},
		"a new bucket": {templates("", resource("B", "AWS::S3::Bucket", ``)), ""},

		"added unseen":       {changeSet(`'Action':'Add','ResourceType':'AWS::S3::BucketPolicy'`), "unknown permission:"},
		"removed unseen":     {changeSet(`'Action':'Remove','ResourceType':'AWS::IAM::Policy'`), "unknown permission:"},
		"edited unseen":      {changeSet(`'ResourceType':'AWS::KMS::Key',` + listed + `'KeyPolicy'}}]`), "unknown permission:"},
		"edited elsewhere":   {changeSet(`'ResourceType':'AWS::IAM::Role',` + listed + `'Description'}}]`), ""},
		"a bucket unseen":    {changeSet(`'Action':'Add','ResourceType':'AWS::S3::Bucket'`), ""},
		"nothing said of it": {changeSet(`'Action':'Modify','ResourceType':'AWS::IAM::Role'`), "unknown trust:"},
	}.run(t)
}

func TestOtherClouds(t *testing.T) {
	const forced = `'replace_paths':[['role_definition_id']]`
	binding := func(members string) string { return `{'project':'p','role':'roles/owner','members':[` + members + `]}` }
	googlePolicy := func(bindings string) string {
		return `{'bucket':'b','policy_data':` + jsonText(`{'bindings':[`+bindings+`]}`) + `}`
	}
	role := func(labels, rules string) string {
		return `{'metadata':[{'name':'r','labels':{` + labels + `}}],'rule':[` + rules + `]}`
	}
	const pods = `{'api_groups':[''],'resources':['pods'],'verbs':['get']}`
	const all = `{'api_groups':['*'],'resources':['*'],'verbs':['*']}`
	clusterRole := func(before, after string) files { return terraform("kubernetes_cluster_role_v1", before, after) }
	const adminBinding = `'metadata':{'name':'b'},'roleRef':{'kind':'ClusterRole','name':'admin'},'subjects':[{'kind':'Group','name':'all'}]`
	accessTests{
		"an Azure role": {terraform("azurerm_role_assignment", "null", `{'principal_id':'u','role_definition_name':'Owner','scope':'/s'}`),
			"gained attachment: u | Owner | /s"},
		"by its id": {terraform("azurerm_role_assignment",
			`{'principal_id':'u','role_definition_name':'Reader','role_definition_id':'1','scope':'/s'}`,
			`{'principal_id':'u','role_definition_name':'Reader','role_definition_id':'2','scope':'/s'}`, forced),
			"gained attachment: u | 2 | /s; lost attachment: u | 1 | /s"},
		"an exception goes": {terraform("azurerm_role_definition", `{'permissions':[{'actions':['*'],'not_actions':['a/write']}]}`,
			`{'permissions':[{'actions':['*'],'not_actions':[]}]}`), "gained permission: holders of azurerm_role_definition.x | * | management"},
		"azure-native": {pulumi("create", "azure-native:authorization:RoleAssignment", "",
			`'inputs':{'principalId':'u','roleDefinitionId':'r','scope':'/s'}`), "gained attachment: u | r | /s"},

		"a member": {terraform("google_project_iam_binding", binding(`'user:a'`), binding(`'user:b','user:a'`)),
			"gained attachment: user:b | roles/owner | project p"},
		"the last member": {terraform("google_project_iam_binding", binding(`'user:a'`), binding(``)),
			"lost attachment: user:a | roles/owner | project p"},
		"bindings regrouped": {terraform("google_storage_bucket_iam_policy", googlePolicy(`{'role':'r','members':['a','b']}`),
			googlePolicy(`{'role':'r','members':['b']},{'role':'r','members':['a']}`)), ""},
		"a condition goes": {terraform("google_storage_bucket_iam_policy",
			googlePolicy(`{'role':'r','members':['a'],'condition':{'expression':'e'}}`), googlePolicy(`{'role':'r','members':['a']}`)),
			"gained attachment: a | r | bucket b"},
		"Google in Pulumi": {pulumi("create", "gcp:projects/iAMMember:IAMMember", "", `'inputs':{'project':'p','role':'r','member':'allUsers'}`),
			"gained attachment: allUsers | r | project p"},

		"all verbs": {clusterRole(role(``, pods), role(``, all)), "gained permission: holders of ClusterRole r | * | * in *"},
		"fewer verbs": {clusterRole(role(``, all), role(``, pods)),
			"lost permission: holders of ClusterRole r | * | * in *; kept permission: holders of ClusterRole r | get | pods"},
		"any name": {clusterRole(role(``, strings.Replace(pods, "{", `{'resource_names':['a'],`, 1)), role(``, pods)),
			"gained permission: holders of ClusterRole r | get | pods"},
		"a label": {clusterRole(role(``, pods), role(`'team':'a'`, pods)), ""},
		"a label that aggregates": {clusterRole(role(``, pods), role(`'rbac.authorization.k8s.io/aggregate-to-view':'true'`, pods)),
			"gained permission: holders of ClusterRole view | get | pods"},
		"a manifest": {terraform("kubernetes_manifest", "null", `{'manifest':{'kind':'RoleBinding',`+adminBinding+`}}`),
			"gained attachment: Group all | ClusterRole admin | namespace default"},
		"an unknown manifest": {terraform("kubectl_manifest", "null", `{}`, `'after_unknown':{'yaml_body':true}`), "unknown permission:"},
		"another kind":        {terraform("kubectl_manifest", "null", `{'yaml_body':'kind: Service'}`), ""},
		"Kubernetes in Pulumi": {pulumi("create", "kubernetes:rbac.authorization.k8s.io/v1:ClusterRoleBinding", "", `'inputs':{`+adminBinding+`}`),
			"gained attachment: Group all | ClusterRole admin | the whole cluster"},
	}.run(t)
}

func TestAWSInPulumi(t *testing.T) {
	state := func(values string) string { return `'id':'1','inputs':` + values + `,'outputs':` + values }
	const token = "aws:iam/rolePolicy:RolePolicy"
	const listed = `'diffReasons':['policy']`
	accessTests{
		"an action": {pulumi("update", token, state(rolePolicy(get)), state(rolePolicy(getPut)), listed),
			"gained permission: app | s3:Put | a"},
		"a secret": {pulumi("update", token, state(`{'role':'app','policy':'[secret]'}`), state(`{'role':'app','policy':'[secret]'}`), listed),
			"unknown permission:"},
		"a bridged group lets nothing out": {pulumi("create", "aws:ec2/securityGroup:SecurityGroup", "",
			`'inputs':{'ingress':[{'protocol':'udp','fromPort':53,'toPort':53,'cidrBlocks':['10.0.0.0/8']}]}`),
			"gained ingress: 10.0.0.0/8 | udp 53 | x"},
		"aws-native": {pulumi("create", "aws-native:iam:Role", "", `'inputs':{'policies':[{'policyDocument':`+policyOf(get)+`}]}`),
			"gained permission: x | s3:Get | a"},
	}.run(t)
}

func TestPastedText(t *testing.T) {
	update := func(lines string) files {
		return pasted("  # aws_iam_role.x will be updated in-place\n  ~ resource \"aws_iam_role\" \"x\" {\n"+lines+
			"\n        # (8 unchanged attributes hidden)\n    }", "0 to add, 1 to change, 0 to destroy")
	}
	table := func(token, diff string) files { return pulumiTable("~", "update", token, "[diff: "+diff+"]") }
	accessTests{
		"a statement whose effect is hidden": {update(`      ~ assume_role_policy = jsonencode(
          ~ {
              ~ Statement = [
                  ~ {
                      ~ Action = [
                          - "sts:TagSession",
                            "sts:AssumeRole",
                        ]
                        # (2 unchanged attributes hidden)
                    },
                ]
            }
        )`), "unknown trust:"},
		"Pulumi's table of Google": {table("gcp:projects:IAMMember", "~project"), "unknown attachment:"},
		"Pulumi's table of Azure":  {table("azure:authorization:Assignment", "~scope"), "unknown attachment:"},
		"Pulumi's table of a rule": {table("aws:ec2:SecurityGroupRule", "~toPort"), "unknown ingress:; unknown egress:"},
		"Pulumi's table of RBAC":   {table("kubernetes:rbac.authorization.k8s.io/v1:Role", "~rules"), "unknown permission:"},
		"Pulumi's table of a tag":  {table("aws:iam:Role", "~tags"), ""},
		"another attribute":        {update(`      ~ description = "a" -> "b"`), ""},
	}.run(t)
}

func TestAPredictedPolicyIsShown(t *testing.T) {
	const folder = "../../testdata/cases/terraform/deferred-policy-document-twin/"
	for source, want := range map[string]report.AccessDirection{"": report.UnknownAccess, folder + "plan.tfplan": report.Gained} {
		var options pipeline.Options
		options.Source = source
		r, err := pipeline.Run(t.Context(), []pipeline.Input{{Name: folder + "plan.json"}}, options)
		if err != nil {
			t.Fatal(err)
		}
		var rows []report.AccessChange
		for _, change := range r.Changes {
			if change.Address == "aws_iam_policy.read" {
				rows = change.Access
			}
		}
		if len(rows) != 1 || rows[0].Direction != want || rows[0].Predicted != (source != "") {
			t.Errorf("with the source %q: %+v", source, rows)
		}
	}
}

func TestSecretsStayMasked(t *testing.T) {
	const canary = "canary-7f3a9c1e"
	statement := `{'Effect':'Allow','Action':'s3:Get','Resource':'` + canary + `'}`
	inputs := map[string]files{
		"a policy": terraform("aws_iam_role_policy", "null", rolePolicy(statement), `'after_sensitive':{'policy':true}`),
		"marked on the other side": terraform("aws_iam_role_policy", rolePolicy(statement), rolePolicy(get),
			`'after_sensitive':{'policy':true}`),
		"a copy": terraform("aws_iam_role_policy", "null", strings.Replace(rolePolicy(statement), `{`, `{'name':'`+canary+`',`, 1),
			`'after_sensitive':{'name':true}`),
		"a member": terraform("google_project_iam_member", `{'member':'`+canary+`','role':'r'}`, "null", `'before_sensitive':{'member':true}`),
		"a protocol": terraform("aws_vpc_security_group_ingress_rule", "null", `{'cidr_ipv4':'a','ip_protocol':'`+canary+`'}`,
			`'after_sensitive':{'ip_protocol':true}`),
		"a token":  terraform("aws_lambda_permission", `{'principal':'*','action':'a','event_source_token':'`+canary+`'}`, "null"),
		"manifest": terraform("kubectl_manifest", "null", `{'yaml_body':'kind: Role\nmetadata: {name: `+canary+`}'}`, `'after_sensitive':{'yaml_body':true}`),
	}
	for name, input := range inputs {
		r := input.explain(t)
		if len(r.Changes[0].Access) == 0 || strings.Contains(asJSON(t, r), canary) {
			t.Errorf("%s: %s", name, asJSON(t, r))
		}
	}
}
