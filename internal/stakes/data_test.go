package stakes_test

import (
	"strings"
	"testing"

	"github.com/trueplan/trueplan/internal/gate"
	"github.com/trueplan/trueplan/internal/report"
)

// dataMarks words each mark as its loss, "?" for an unknown type, +protections in force and -those removed.
func dataMarks(r *report.Report) string {
	var words []string
	for _, change := range r.Changes {
		if change.Data == nil {
			continue
		}
		words = append(words, string(change.Data.Loss))
		if change.Data.UnknownType {
			words = append(words, "?")
		}
		for _, p := range change.Data.Protections {
			words = append(words, "+"+string(p.Kind))
		}
		for _, p := range change.Data.Removed {
			words = append(words, "-"+string(p.Kind))
		}
	}
	return strings.TrimSpace(strings.Join(words, " "))
}

func fails(condition gate.Condition, r *report.Report) bool {
	return gate.Policy{FailOn: []gate.Condition{condition}}.Decide(r).Code != gate.Pass
}

func TestData(t *testing.T) {
	const forced = `'replace_paths':[['name']]`
	destroy := func(typeName, values string) files { return terraform(typeName, `{`+values+`}`, "null") }
	table := func(name string, attributes ...string) string {
		return resource("T", "AWS::DynamoDB::Table", `'TableName':'`+name+`'`, attributes...)
	}
	policy := func(value string) string { return `'DeletionPolicy':'` + value + `'` }
	const bucket = "aws:s3/bucket:Bucket"
	named := func(name string) string {
		return `'id':'1','inputs':{'bucket':'` + name + `'},'outputs':{'bucket':'` + name + `'}`
	}
	const replacedForName = `'replaceReasons':['bucket'],'diffReasons':['bucket']`
	const keepsCode = "version: 1\ndata: {stateful: aws_lambda_function}"
	const users = "version: 1\ndata:\n  stateless: ['acme_{chart,dashboard}', aws_sqs_queue]\n" +
		"  protections: {types: acme_*, settings: locked, kind: deletion-protection}"

	tests := map[string]struct {
		input files
		want  string
	}{
		"a database": {destroy("aws_db_instance", `'skip_final_snapshot':true,'deletion_protection':false`), "certain"},
		"a protected database": {destroy("aws_db_instance", `'skip_final_snapshot':false,'deletion_protection':true`),
			"certain +deletion-protection +final-snapshot"},
		"a bucket that must be empty": {destroy("aws_s3_bucket", `'force_destroy':false`), "certain +only-if-empty"},
		"a log group that is kept":    {destroy("aws_cloudwatch_log_group", `'skip_destroy':true`), "retained +retain"},
		"a deployment":                {destroy("aws_api_gateway_deployment", `'id':'a'`), ""},
		"an unknown type":             {destroy("acme_chart", `'id':'a'`), "certain ?"},
		"a lock":                      {destroy("azurerm_management_lock", `'id':'a'`), "-deletion-protection"},
		"a new database":              {terraform("aws_db_instance", "null", `{'deletion_protection':false}`), ""},
		"a manifest of a claim": {
			destroy("kubernetes_manifest", `'manifest':{'apiVersion':'v1','kind':'PersistentVolumeClaim'}`), "certain"},
		"a manifest of a service": {destroy("kubectl_manifest", `'yaml_body':'apiVersion: v1\nkind: Service'`), ""},
		"a custom resource of the same kind": {
			destroy("kubernetes_manifest", `'manifest':{'apiVersion':'db.example/v1','kind':'Service'}`), "certain ?"},

		"a protection that comes too late": {terraform("aws_db_instance", `{'name':'a','skip_final_snapshot':true}`,
			`{'name':'b','skip_final_snapshot':false}`, forced), "certain"},
		"a protection that is lifted too late": {terraform("aws_db_instance", `{'name':'a','deletion_protection':true}`,
			`{'name':'b','deletion_protection':false}`, forced), "certain +deletion-protection -deletion-protection"},
		"protection off": {
			terraform("aws_db_instance", `{'deletion_protection':true}`, `{'deletion_protection':false}`), "-deletion-protection"},
		"protection on": {terraform("aws_db_instance", `{'deletion_protection':false}`, `{'deletion_protection':true}`), ""},
		"protection unknown": {terraform("aws_db_instance", `{'deletion_protection':true}`, `{}`,
			`'after_unknown':{'deletion_protection':true}`), "-deletion-protection"},
		"protection of no data": {
			terraform("aws_lb", `{'enable_deletion_protection':true}`, `{'enable_deletion_protection':false}`), ""},
		"force_destroy on": {terraform("aws_s3_bucket", `{'force_destroy':false}`, `{'force_destroy':true}`), "-only-if-empty"},
		"a nested protection": {terraform("google_sql_database_instance", `{'settings':[{'deletion_protection_enabled':true}]}`,
			`{'settings':[{'deletion_protection_enabled':false}]}`), "-deletion-protection"},
		"an edit beside it": {terraform("google_sql_database_instance", `{'settings':[{'tier':'a'}]}`,
			`{'settings':[{'tier':'b'}]}`), ""},

		"the user's stateless type":       {destroy("acme_chart", `'id':'a'`).withRules(users), ""},
		"the user's word on a known type": {destroy("aws_sqs_queue", `'id':'a'`).withRules(users), ""},
		"the user's stateful type":        {destroy("aws_lambda_function", `'id':'a'`).withRules(keepsCode), "certain"},
		"the user's protection": {
			terraform("acme_store", `{'locked':true}`, `{'locked':false}`).withRules(users), "? -deletion-protection"},

		"a removed table":  {templates(table("a"), ""), "certain"},
		"a retained table": {templates(table("a", policy("Retain")), ""), "retained +retain"},
		"DeletionPolicy does not cover a replacement": {
			templates(table("a", policy("Retain")), table("b", policy("Retain"))), "certain"},
		"the new UpdateReplacePolicy counts": {
			templates(table("a"), table("b", `'UpdateReplacePolicy':'Retain'`)), "certain +retain"},
		"the old one does not": {templates(table("a", `'UpdateReplacePolicy':'Retain'`), table("b")), "certain -retain"},
		"Retain is dropped":    {templates(table("a", policy("Retain")), table("a")), "-retain"},
		"Snapshot to Retain":   {templates(table("a", policy("Snapshot")), table("a", policy("Retain"))), ""},
		"RDS takes a snapshot": {
			templates(resource("D", "AWS::RDS::DBCluster", `'DeletionProtection':true`), ""),
			"certain +final-snapshot +deletion-protection"},
		"RDS no longer takes one": {templates(resource("D", "AWS::RDS::DBCluster", ``),
			resource("D", "AWS::RDS::DBCluster", ``, policy("Delete"))), "-final-snapshot"},
		"a table that becomes a topic": {templates(table("a"), resource("T", "AWS::SNS::Topic", ``)), "certain"},
		"a new version": {templates(resource("V1", "AWS::Lambda::Version", `'FunctionName':'f'`),
			resource("V2", "AWS::Lambda::Version", `'FunctionName':'f'`)), ""},
		"a conditional replacement": {changeSet(`'Action':'Modify','ResourceType':'AWS::RDS::DBInstance',
			'Replacement':'Conditional','PolicyAction':'ReplaceAndSnapshot','Details':[{'ChangeSource':'DirectModification',
			'Evaluation':'Static','Target':{'Attribute':'Properties','Name':'Engine','RequiresRecreation':'Conditionally'}}]`),
			"possible +final-snapshot"},
		"a protection edited unseen": {changeSet(`'Action':'Modify','ResourceType':'AWS::RDS::DBInstance',
			'Replacement':'False','Details':[{'ChangeSource':'DirectModification','Evaluation':'Static',
			'Target':{'Attribute':'Properties','Name':'DeletionProtection','RequiresRecreation':'Never'}}]`),
			"-deletion-protection"},

		"a protected bucket": {pulumi("delete", bucket, named("a")+`,'protect':true`, ""), "certain +deletion-protection"},
		"retainOnDelete":     {pulumi("delete", bucket, named("a")+`,'retainOnDelete':true`, ""), "retained +retain"},
		"retainOnDelete too late": {
			pulumi("replace", bucket, named("a"), named("b")+`,'retainOnDelete':true`, replacedForName), "certain"},
		"protect lifted in the replacement": {
			pulumi("replace", bucket, named("a")+`,'protect':true`, named("b"), replacedForName), "certain -deletion-protection"},
		"protect lifted alone": {pulumi("same", bucket, named("a")+`,'protect':true`, named("a")), "-deletion-protection"},
		"a replacement for an unknown": {pulumi("replace", bucket, named("a"),
			`'inputs':{'bucket':'04da6b54-80e4-46f7-96ec-b56ff0331ba9'}`, replacedForName), "possible"},
		"a bucket in the table": {pulumiTable("-", "delete", "aws-native:s3:Bucket", ""), "certain"},
		"a subnet in the table": {pulumiTable("-", "delete", "gcp:compute:Subnetwork", ""), ""},
		"a component":           {pulumi("delete", "my:index:Site", `'inputs':{}`, ""), ""},
	}
	for name, test := range tests {
		t.Run(name, func(t *testing.T) {
			r := test.input.explain(t)
			if got := dataMarks(r); got != test.want {
				t.Errorf("got %q, want %q", got, test.want)
			}
			mustFail := test.want != "" && !strings.HasPrefix(test.want, "retained")
			if fails(gate.DataLoss, r) != mustFail {
				t.Errorf("the gate must fail: %v", mustFail)
			}
		})
	}
}

func TestALateProtectionIsToldSo(t *testing.T) {
	r := terraform("aws_db_instance", `{'name':'a','skip_final_snapshot':true}`,
		`{'name':'b','skip_final_snapshot':false}`, `'replace_paths':[['name']]`).explain(t)
	if detail := r.Changes[0].Data.Detail; !strings.Contains(detail, "skip_final_snapshot protects only the new object") {
		t.Error(detail)
	}
}

func TestAnOlderReportPassesNeitherGate(t *testing.T) {
	r := terraform("aws_lb", `{'name':'a'}`, "null").explain(t)
	if fails(gate.DataLoss, r) || fails(gate.Access, r) {
		t.Fatal("a load balancer fails a gate")
	}
	older := *r
	older.StakesAssessed = false
	merged := report.Merge(nil, r, &older)
	if !fails(gate.DataLoss, merged) || !fails(gate.Access, merged) {
		t.Error("a report that says nothing of the stakes passes")
	}
}
