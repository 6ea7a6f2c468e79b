package acceptance_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/trueplan/trueplan"
)

func terraformUpdate(resourceType, body string) string {
	return fmt.Sprintf("Terraform will perform the following actions:\n\n  # %s.a will be updated in-place\n  ~ resource %[1]q \"a\" {\n%s\n    }\n\n"+
		"Plan: 0 to add, 1 to change, 0 to destroy.\n", resourceType, body)
}

func pulumiUpdate(body string) string {
	return "Previewing update (dev):\n    ~ aws:x/y:Y: (update)\n        [id=1]\n        [urn=urn:pulumi:dev::p::aws:x/y:Y::a]\n" + body + "\nResources:\n    ~ 1 to update\n"
}

func TestWhatTextHidesIsNotCleared(t *testing.T) {
	const noise = "      + tags = {}\n"
	setting := func(symbol, v string) string {
		return strings.ReplaceAll("? setting {\n? name = \"IamInstanceProfile\"\n? namespace = \"aws:autoscaling:launchconfiguration\"\n? value = \""+v+"\"\n}\n", "?", symbol)
	}
	const suspected, unproven, edited = "unproven phantom", "unproven ", "real "
	for name, c := range map[string]struct{ text, want string }{
		"nothing hidden":         {terraformUpdate("aws_sns_topic", noise), "phantom "},
		"an excerpt":             {strings.TrimPrefix(terraformUpdate("aws_sns_topic", noise), "Terraform will"), suspected},
		"an unknown provider":    {terraformUpdate("x_y", "# Warning: marked. The value is unchanged.\n~ a = (sensitive value)"), suspected},
		"no difference shown":    {terraformUpdate("aws_sns_topic", "id = \"a\"\n# (3 unchanged attributes hidden)"), unproven},
		"equal sides":            {terraformUpdate("aws_sns_topic", noise+"~ n = 9007199254740992 -> 9007199254740992"), unproven},
		"a secret":               {terraformUpdate("aws_sns_topic", noise+"~ p = (sensitive value)"), unproven},
		"an older secret":        {terraformUpdate("aws_sns_topic", noise+"~ p = (sensitive)"), unproven},
		"a secret block":         {terraformUpdate("aws_sns_topic", noise+"~ b {\n# At least one attribute in this block is (or was) sensitive,\n# so its contents will not be displayed.\n}"), unproven},
		"a value masked by CI":   {terraformUpdate("aws_route53_record", `~ name = "***.example.com" -> "***.Example.com"`), suspected},
		"a hidden account":       {terraformUpdate("aws_elastic_beanstalk_environment", setting("-", "web")+setting("+", "arn:aws:iam::444455556666:instance-profile/web")), suspected},
		"a hidden condition":     {terraformUpdate("aws_vpc_security_group_ingress_rule", `~ ip_protocol = "tcp" -> "6"`+"\n+ from_port = -1"), edited},
		"a default or an empty":  {terraformUpdate("aws_cloudwatch_event_rule", `- event_bus_name = "default" -> null`), suspected},
		"a move past the hidden": {terraformUpdate("aws_sns_topic", noise+"~ l = [\n- \"a\",\n# (2 unchanged elements hidden)\n+ \"a\",\n]"), suspected},
		"a swap of names": {terraformUpdate("aws_wafv2_web_acl", "~ rule {\n~ name = \"a\" -> \"b\"\n# (1 unchanged attribute hidden)\n}\n"+
			"~ rule {\n~ name = \"b\" -> \"a\"\n# (1 unchanged attribute hidden)\n}"), suspected},
		"white space": {terraformUpdate("aws_sfn_state_machine", "~ definition = jsonencode( # whitespace changes\n{\nn = 1\n}\n)"), suspected},
		"a heredoc that looks like its end": {terraformUpdate("aws_sns_topic", noise+"      ~ s = <<-EOT\n            EOT\n            }\n"+
			"            Plan: 9 to add\n          - a\n          + b\n        EOT"), edited},
		"a wrapped line":     {terraformUpdate("aws_sns_topic", noise+"~ s = \"a\" -> \"a\nb\""), unproven},
		"a cut string":       {pulumiUpdate("      - l: []\n      ~ s: \"aaa...\" => \"aaa...\""), unproven},
		"a hidden diff":      {pulumiUpdate("      - l: []\n      ~ s (hidden)"), unproven},
		"an unmarked secret": {pulumiUpdate("      - l: []\n        s: [secret]"), unproven},
		"an older unknown":   {pulumiUpdate(`      ~ s: "a" => output<string>`), "unproven cascade"},
		"an asset":           {pulumiUpdate("      ~ code: archive(assets:1111111->2222222) {\n          ~ \"a.js\": asset(text:1->2) {\n              + x\n            }\n        }"), edited},
		"a document":         {pulumiUpdate("      ~ p: (json) {\n          ~ a:b: 1 => 2\n        }"), edited},
		"lines of text":      {pulumiUpdate("      ~ s: \n            ...\n          - a\n          + b"), edited},
	} {
		report := mustExplain(t, c.text)
		if len(report.Changes) != 1 || string(report.Changes[0].Verdict+" "+report.Changes[0].Suspected) != c.want {
			t.Errorf("%s: want %q, got %+v", name, c.want, report.Changes)
		}
	}
}

func TestSecretsInTextNeverLeave(t *testing.T) {
	for name, text := range map[string]string{
		"a telling name":  terraformUpdate("x_y", `~ admin_password = "CANARY-1" -> "CANARY-2"`),
		"a hidden name":   terraformUpdate("x_y", "~ env {\n~ value = \"CANARY-1\" -> \"CANARY-2\"\n# (1 unchanged attribute hidden)\n}"),
		"in a document":   terraformUpdate("x_y", "~ d = jsonencode(\n~ [\n~ {\n~ Value = \"CANARY-1\" -> \"CANARY-2\"\n# (1 unchanged attribute hidden)\n},\n]\n)"),
		"a new document":  terraformUpdate("x_y", "+ d = jsonencode(\n{\n+ apiKey = \"CANARY-1\"\n}\n)"),
		"one side marked": terraformUpdate("x_y", `~ a = "CANARY-1" -> (sensitive value)`),
		"a heredoc":       terraformUpdate("x_y", "      ~ s = <<-EOT\n            #!/bin/sh\n          + psql postgres://app:CANARY@db/x\n        EOT"),
		"a stray line":    terraformUpdate("x_y", "CANARY\n~ a = CANARY"),
		"an output":       terraformUpdate("x_y", "") + "Changes to Outputs:\n  ~ o = \"CANARY-1\" -> (sensitive value)\n",
		"an import's id":  strings.Replace(terraformUpdate("x_y", ""), "in-place\n", "in-place\n  # (imported from \"CANARY\")\n", 1),
		"an error":        terraformUpdate("x_y", "") + "Error: CANARY\n",
		"Pulumi's name":   pulumiUpdate("      ~ env: [\n          ~ [3]: {\n                  ~ value: \"CANARY-1\" => \"CANARY-2\"\n                }\n        ]"),
		"Pulumi's mark":   pulumiUpdate(`      ~ a: "CANARY-1" => [secret]`),
		"Pulumi's lines":  pulumiUpdate("      ~ pem: \n            ...\n          - CANARY1\n          + CANARY2"),
		"Pulumi's output": pulumiUpdate("") + "Outputs:\n  ~ o: \"CANARY-1\" => [secret]\n",
		"Pulumi's error":  pulumiUpdate("error: CANARY"),
		"a wrapper":       "TOKEN=CANARY\n" + `{"format_version":"1.2","resource_changes":[]}` + "\nCANARY\n",
	} {
		checkNoLeak(t, name, []byte(text), func(file string) []string { return []string{file} })
	}
}

func TestPulumiRunsInOneLog(t *testing.T) {
	const edit = "      ~ size: 1 => 2"
	excerpt := strings.TrimPrefix(pulumiUpdate(edit), "Previewing update (dev):")
	if got := mustExplain(t, excerpt+strings.ReplaceAll(excerpt, "dev", "prod")); got.Summary.Real != 2 {
		t.Errorf("two stacks with the same steps: %+v", got.Summary)
	}
	table := "Previewing update (dev):\n    pulumi:pulumi:Stack p-dev\n ~  aws:x:Y a update [diff: ~size]\nResources:\n    ~ 1 to update\n"
	details := "  pulumi:pulumi:Stack: (same)\n    [urn=urn:pulumi:dev::p::pulumi:pulumi:Stack::p-dev]" + strings.Split(excerpt, "Resources:")[0]
	if got := mustExplain(t, table+details+strings.Replace(table, "Previewing update", "Updating", 1)); got.Summary != (trueplan.Summary{Real: 1}) || len(got.Notices) != 1 {
		t.Errorf("`up` with details: %+v", got)
	}
}

func TestPulumiSummaryIsUnproven(t *testing.T) {
	const totals = "\nResources:\n    + 1 to create\n    ~ 1 to update\n    +-1 to replace\n    3 changes. 4 unchanged\n"
	table := `
     Type                    Name       Plan        Info
     pulumi:pulumi:Stack     edge-dev               1 warning
 ~   ├─ aws:wafv2:WebAcl     my acl     update      [diff: +tags~rules,name]
 +-  │  └─ aws:ec2:Instance  web        replace     [diff: ~userData]
 +   └─ aws:s3:Bucket        logs       create
`
	lines := `
@ previewing update....
    pulumi:pulumi:Stack edge-dev running
 ~  aws:wafv2:WebAcl my acl update [diff: +tags~rules,name]
 ++ aws:ec2:Instance web create replacement [diff: ~userData]
 +- aws:ec2:Instance web replace [diff: ~userData]
 -- aws:ec2:Instance web delete original [diff: ~userData]
 +  aws:s3:Bucket logs create
`
	for name, text := range map[string]string{
		"a table": "Previewing update (dev):" + table + totals,
		"a log":   "Previewing update (dev):" + lines + totals,
		"up":      "Previewing update (dev):" + table + totals + "Updating (dev):" + table + totals,
	} {
		report := mustExplain(t, text)
		acl := changeAt(report, "aws:wafv2:WebAcl::my acl")
		if report.Summary != (trueplan.Summary{Real: 1, Unproven: 2}) || acl.Suspected != "" || len(acl.Differences) != 3 || acl.Differences[1].Path != "rules" ||
			changeAt(report, "aws:ec2:Instance::web").Action != "replace" {
			t.Errorf("%s: %+v", name, report)
		}
	}
}
