package rename_test

import (
	"strings"
	"testing"
)

type terraformCase struct {
	changes []planned
	want    []string
}

func runTerraformCases(t *testing.T, cases map[string]terraformCase) {
	for name, c := range cases {
		t.Run(name, func(t *testing.T) { wantFindings(t, explainTerraform(t, c.changes...), c.want...) })
	}
}

func TestSameObjectsArePaired(t *testing.T) {
	runTerraformCases(t, map[string]terraformCase{
		"a renamed block": {
			[]planned{gone("aws_sqs_queue.a", "id: q, name: jobs"), made("aws_sqs_queue.b", "id: <>, name: jobs")},
			[]string{"aws_sqs_queue.a -> aws_sqs_queue.b"},
		},
		"zero values that only the state has": {
			[]planned{
				gone("aws_eip.a", "id: e-1, domain: vpc, instance: '', tags: {}"),
				made("aws_eip.b", "id: <>, domain: vpc, instance: null, tags: null"),
			},
			[]string{"aws_eip.a -> aws_eip.b"},
		},
		"a policy that the service respelled": {
			[]planned{
				gone("aws_s3_bucket_policy.a", `id: b, bucket: b, policy: '{"Statement":{"Effect":"Allow","Action":"s3:*"}}'`),
				made("aws_s3_bucket_policy.b", `id: <>, bucket: b, policy: '{"Statement": [{"Action": ["s3:*"], "Effect": "Allow"}]}'`),
			},
			[]string{"aws_s3_bucket_policy.a -> aws_s3_bucket_policy.b"},
		},
		"an edit": {
			[]planned{
				gone("aws_sqs_queue.a", "id: q, name: jobs, delay_seconds: 1, tags: {team: a}"),
				made("aws_sqs_queue.b", "id: <>, name: jobs, delay_seconds: 2, tags: {team: b}"),
			},
			[]string{"aws_sqs_queue.a -> aws_sqs_queue.b, delay_seconds?, tags.team"},
		},
		"an edit that replaces another of the type": {
			[]planned{
				gone("random_password.a", "id: none, name: db, length: 8"),
				made("random_password.b", "id: <>, name: db, length: 9"),
			},
			[]string{"random_password.a -> random_password.b, length!"},
		},
		"a Name tag, with an edit": {
			[]planned{
				gone("aws_instance.a", "id: i-1, instance_type: small, tags: {Name: web}"),
				made("aws_instance.b", "id: <>, instance_type: large, tags: {Name: web}"),
			},
			[]string{"aws_instance.a -> aws_instance.b, instance_type?"},
		},
		"a chain of unknown references, with a user that stays": {
			[]planned{
				gone("aws_vpc.a", "id: vpc-1, cidr_block: 10.0.0.0/16"),
				made("aws_vpc.b", "id: <>, cidr_block: 10.0.0.0/16"),
				gone("aws_route_table.a", "id: rtb-1, vpc_id: vpc-1"),
				made("aws_route_table.b", "id: <>, vpc_id: <aws_vpc.b.id>"),
				updated("aws_ssm_parameter.p", "id: p, name: p, note: rtb-1", "id: p, name: p, note: <aws_route_table.b.id>"),
			},
			[]string{"aws_route_table.a -> aws_route_table.b", "effects aws_ssm_parameter.p", "aws_vpc.a -> aws_vpc.b"},
		},
		"a nameless object that is edited on its way into a module": {
			[]planned{gone("aws_ebs_volume.v", "id: v-1, size: 1"), made("module.a.aws_ebs_volume.v", "id: <>, size: 2")},
			[]string{"aws_ebs_volume.v -> module.a.aws_ebs_volume.v, size?"},
		},
		"a layer version with the same code": {
			[]planned{
				gone("aws_lambda_layer_version.a", "id: l-1, layer_name: libs, source_code_hash: a"),
				made("aws_lambda_layer_version.b", "id: <>, layer_name: libs, source_code_hash: a"),
			},
			[]string{"aws_lambda_layer_version.a -> aws_lambda_layer_version.b"},
		},
		"defaults that only the state has, which are not said to replace it": {
			[]planned{
				gone("aws_ecr_repository.a", "id: r, name: r, class: STANDARD, encryption: [{type: AES256}]"),
				made("aws_ecr_repository.b", "id: <>, name: r, class: null, encryption: []"),
			},
			[]string{"aws_ecr_repository.a -> aws_ecr_repository.b, class, encryption[0]"},
		},
		"twins that their users tell apart": {
			[]planned{
				gone("aws_eip.a", "id: eip-1"), gone("aws_eip.b", "id: eip-2"),
				made("aws_eip.c", "id: <>"), made("aws_eip.d", "id: <>"),
				updated("aws_nat_gateway.x", "id: x, allocation_id: eip-1", "id: x, allocation_id: <aws_eip.d.id>"),
				updated("aws_nat_gateway.y", "id: y, allocation_id: eip-2", "id: y, allocation_id: <aws_eip.c.id>"),
			},
			[]string{"aws_eip.a -> aws_eip.d", "effects aws_nat_gateway.x", "aws_eip.b -> aws_eip.c", "effects aws_nat_gateway.y"},
		},
		"a nameless object that is edited in a module that moved": {
			[]planned{
				gone("module.a.aws_sqs_queue.q", "id: q, name: jobs"), made("module.b.aws_sqs_queue.q", "id: <>, name: jobs"),
				gone("module.a.aws_ebs_volume.v", "id: v-1, size: 1"), made("module.b.aws_ebs_volume.v", "id: <>, size: 2"),
			},
			[]string{
				"module.a.aws_ebs_volume.v -> module.b.aws_ebs_volume.v, size?",
				"module.a.aws_sqs_queue.q -> module.b.aws_sqs_queue.q",
			},
		},
	})
}

func TestLookAlikesAreNotPaired(t *testing.T) {
	cases := map[string]terraformCase{}
	for name, changes := range map[string][]planned{
		"another name": {gone("aws_sqs_queue.a", "id: q, name: jobs"), made("aws_sqs_queue.b", "id: <>, name: mail")},
		"another type": {gone("aws_sqs_queue.a", "id: q, name: jobs"), made("aws_sns_topic.a", "id: <>, name: jobs")},
		"another region": {
			gone("aws_sqs_queue.a", "id: q, name: jobs, region: eu-west-1"),
			made("aws_sqs_queue.b", "id: <>, name: jobs, region: us-east-1"),
		},
		"another namespace": {
			gone("kubernetes_secret.a", "id: x/s, metadata: [{name: s, namespace: x}]"),
			made("kubernetes_secret.b", "id: <>, metadata: [{name: s, namespace: y}]"),
		},
		"another owner": {
			gone("aws_iam_role_policy.a", "id: 'x:p', name: p, role: x"),
			made("aws_iam_role_policy.b", "id: <>, name: p, role: y"),
		},
		"another kind of record": {
			gone("aws_route53_record.a", "id: r, zone_id: Z, name: www, type: A"),
			made("aws_route53_record.b", "id: <>, zone_id: Z, name: www, type: AAAA"),
		},
		"a name that the provider will now choose": {
			gone("aws_s3_bucket.a", "id: logs, bucket: logs"), made("aws_s3_bucket.b", "id: <>, bucket: <>"),
		},
		"no name, and an edit": {gone("aws_ebs_volume.a", "id: v-1, size: 1"), made("aws_ebs_volume.b", "id: <>, size: 2")},
		"the same block name in two modules": {
			gone("module.a.aws_ebs_volume.this", "id: v-1, size: 1"), made("module.b.aws_ebs_volume.this", "id: <>, size: 2"),
		},
		"a successor, to which a user is pointed": {
			gone("aws_instance.blue", "id: i-0001, ami: a"), made("aws_instance.green", "id: <>, ami: b"),
			updated("aws_eip.e", "id: e, instance: i-0001", "id: e, instance: <aws_instance.green.id>"),
		},
		"an unknown that comes from another object": {
			gone("aws_vpc.a", "id: vpc-1, cidr_block: 10.0.0.0/16"), made("aws_vpc.b", "id: <>, cidr_block: 10.9.0.0/16"),
			gone("aws_security_group.a", "id: sg-1, name: web, vpc_id: vpc-1"),
			made("aws_security_group.b", "id: <>, name: web, vpc_id: <aws_vpc.b.id>"),
		},
		"blank objects that have different users": {
			gone("aws_eip.a", "id: eip-1"), gone("aws_nat_gateway.a", "id: nat-1, subnet_id: s-1, allocation_id: eip-1"),
			made("aws_eip.b", "id: <>"), made("aws_lb.b", "id: <>, name: web, allocation_id: <aws_eip.b.id>"),
		},
		"a new API deployment": {
			gone("aws_api_gateway_deployment.v1", "id: d-1, rest_api_id: api"),
			made("aws_api_gateway_deployment.v2", "id: <>, rest_api_id: api"),
		},
		"a new layer version": {
			gone("aws_lambda_layer_version.v1", "id: l-1, layer_name: libs, filename: libs.zip, source_code_hash: a"),
			made("aws_lambda_layer_version.v2", "id: <>, layer_name: libs, filename: libs.zip, source_code_hash: b"),
		},
		"a replacement in place": {replaced("aws_sqs_queue.a", "id: q, name: a", "id: <>, name: b")},
		"a nameless list that may as well be edited": {
			updated("aws_ebs_volume.v[0]", "id: v-1, size: 1", "id: v-1, size: 2"),
			updated("aws_ebs_volume.v[1]", "id: v-2, size: 2", "id: v-2, size: 3"),
		},
	} {
		cases[name] = terraformCase{changes: changes}
	}
	runTerraformCases(t, cases)
}

func TestOfTwoCandidatesNeitherIsChosen(t *testing.T) {
	runTerraformCases(t, map[string]terraformCase{
		"two new": {
			[]planned{gone("aws_eip.a", "id: e-1"), made("aws_eip.b", "id: <>"), made("aws_eip.c", "id: <>")},
			[]string{"one of aws_eip.a", "may be aws_eip.b aws_eip.c"},
		},
		"two old": {
			[]planned{gone("aws_eip.a", "id: e-1"), gone("aws_eip.b", "id: e-2"), made("aws_eip.c", "id: <>")},
			[]string{"one of aws_eip.a aws_eip.b", "may be aws_eip.c"},
		},
		"equal elements that get names": {
			[]planned{
				gone("aws_eip.a[0]", "id: e-1"), gone("aws_eip.a[1]", "id: e-2"),
				made(`aws_eip.a["x"]`, "id: <>"), made(`aws_eip.a["y"]`, "id: <>"),
			},
			[]string{"one of aws_eip.a[0] aws_eip.a[1]", `may be aws_eip.a["x"] aws_eip.a["y"]`},
		},
		"rivals with different unknowns": {
			[]planned{
				gone("aws_eip.a", "id: e-1, domain: vpc"),
				made("aws_eip.b", "id: <>, domain: vpc"), made("aws_eip.c", "id: <>, domain: <>"),
			},
			[]string{"one of aws_eip.a", "may be aws_eip.b aws_eip.c"},
		},
	})
}

// users plans a counted list of users, before and after.
func users(before, after string) []planned {
	olds, news := strings.Fields(before), strings.Fields(after)
	var changes []planned
	for i := range max(len(olds), len(news)) {
		address := "aws_iam_user.u[" + string(rune('0'+i)) + "]"
		switch {
		case i >= len(olds):
			changes = append(changes, made(address, "id: <>, name: "+news[i]))
		case i >= len(news):
			changes = append(changes, gone(address, "id: "+olds[i]+", name: "+olds[i]))
		case olds[i] == news[i]:
			changes = append(changes, stays(address, "id: "+olds[i]+", name: "+olds[i]))
		default:
			changes = append(changes, updated(address, "id: "+olds[i]+", name: "+olds[i], "id: "+olds[i]+", name: "+news[i]))
		}
	}
	return changes
}

func TestListsThatShift(t *testing.T) {
	const u = "aws_iam_user.u"
	runTerraformCases(t, map[string]terraformCase{
		"one is taken out":    {users("a b c d", "a c d"), []string{u + "[2] -> " + u + "[1]", u + "[3] -> " + u + "[2]", "removed " + u + "[1]"}},
		"one is put in":       {users("a b", "a z b"), []string{u + "[1] -> " + u + "[2]", "added " + u + "[1]"}},
		"two are swapped":     {users("a b", "b a"), []string{u + "[0] -> " + u + "[1]", u + "[1] -> " + u + "[0]"}},
		"the last is taken":   {users("a b c", "a b"), nil},
		"one gets a new name": {users("a b c", "a z c"), nil},
	})
}

func TestAnObjectThatIsRenamedInAModuleThatMovesIsListedWithIt(t *testing.T) {
	r := explainTerraform(t,
		gone("module.a.x_q.m", "id: q, name: m"), made("module.b.x_q.k", "id: <>, name: m"),
		gone("module.a.x_q.n", "id: q, name: n"), made("module.b.x_q.n", "id: <>, name: n"))
	if len(r.Renames) != 1 || r.Renames[0].From != "module.a" || r.Renames[0].To != "module.b" {
		t.Errorf("want module.a to module.b, got %+v", r.Renames)
	}
	wantCode(t, r, "moved { from = module.a.x_q.m to = module.b.x_q.k } moved { from = module.a.x_q.n to = module.b.x_q.n }")
}

func TestOneBlockServesWhereItMovesNothingElse(t *testing.T) {
	queue := func(from, to, name string) []planned {
		return []planned{gone(from, "id: q, name: "+name), made(to, "id: <>, name: "+name)}
	}
	for name, c := range map[string]struct {
		changes []planned
		want    string
	}{
		"a resource": {
			append(queue("x_q.a[0]", "x_q.b[0]", "m"), queue("x_q.a[1]", "x_q.b[1]", "n")...),
			"moved { from = x_q.a to = x_q.b }",
		},
		"a resource whose keys cross": {
			append(queue("x_q.a[0]", "x_q.b[1]", "m"), queue("x_q.a[1]", "x_q.b[0]", "n")...),
			"moved { from = x_q.a[0] to = x_q.b[1] } moved { from = x_q.a[1] to = x_q.b[0] }",
		},
		"a module": {
			append(queue("module.a.x_q.m", "module.b.x_q.m", "m"), queue("module.a.x_q.n", "module.b.x_q.n", "n")...),
			"moved { from = module.a to = module.b }",
		},
		"a module in which something stays": {
			append(queue("module.a.x_q.m", "module.b.x_q.m", "m"), stays("module.a.x_q.n", "id: q, name: n")),
			"moved { from = module.a.x_q.m to = module.b.x_q.m }",
		},
		"into a module":     {queue("x_q.m", "module.a.x_q.m", "m"), "moved { from = x_q.m to = module.a.x_q.m }"},
		"count to for_each": {queue("x_q.a[0]", `x_q.a["m"]`, "m"), `moved { from = x_q.a[0] to = x_q.a["m"] }`},
		"inside a repeated module": {
			append(queue("module.a[0].x_q.m", "module.a[0].x_q.n", "m"), queue("module.a[1].x_q.m", "module.a[1].x_q.n", "n")...),
			"moved { from = x_q.m to = x_q.n }",
		},
		"a shift, which no block can say": {
			users("a b", "b"),
			"tofu state mv 'aws_iam_user.u[0]' 'aws_iam_user.set_aside_1' tofu state mv 'aws_iam_user.u[1]' 'aws_iam_user.u[0]'",
		},
	} {
		t.Run(name, func(t *testing.T) { wantCode(t, explainTerraform(t, c.changes...), c.want) })
	}
}

func TestANamelessObjectUnderAnotherKeyIsAGuess(t *testing.T) {
	for _, c := range []struct {
		from, to, values string
		isGuess          bool
	}{
		{`random_password.a["bo"]`, `random_password.a["cy"]`, "length: 8", true},
		{`module.m["bo"].random_password.a`, `module.m["cy"].random_password.a`, "length: 8", true},
		{`random_password.a["bo"]`, `module.m["bo"].random_password.a`, "length: 8", false},
		{`random_password.a[0]`, `random_password.a["cy"]`, "length: 8", false},
		{`aws_sqs_queue.a["bo"]`, `aws_sqs_queue.a["cy"]`, "name: jobs", false},
	} {
		r := explainTerraform(t, gone(c.from, "id: x, "+c.values), made(c.to, "id: <>, "+c.values))
		if len(r.Renames) != 1 || strings.Contains(r.Renames[0].Summary, "a guess") != c.isGuess {
			t.Errorf("%s to %s: got %+v", c.from, c.to, r.Renames)
		}
	}
}
