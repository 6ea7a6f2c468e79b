package pulumi

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/trueplan/trueplan/e2e/lab"
	"github.com/trueplan/trueplan/e2e/standin"
)

// The real provider takes seconds to start, so one test holds both problems.
func TestServerlessStackAndBeanstalkOnTheRealProvider(t *testing.T) {
	t.Parallel()
	w, mock := emptyProject(t), standin.Start(t, lab.StartMoto(t))
	w.Env = slices.Concat(w.Env, lab.AWSEnv(mock.URL), []string{"AWS_REGION=us-east-1"})
	w.Install("terraform-provider", "1.0.0", filepath.Join(filepath.Dir(w.Program), "pulumi-resource-terraform-provider"))
	programs, _ := filepath.Glob(filepath.Join(lab.Engines(t), "plugins/*/hashicorp/aws/*/*/*"))
	lab.Must(t, os.Mkdir(w.Path("providers"), 0o755))
	lab.Must(t, os.Symlink(programs[0], w.Path("providers/terraform-provider-aws")))
	w.Bare("package", "add", "terraform-provider", "./providers/terraform-provider-aws", "--", "--include",
		"aws_serverlessapplicationrepository_cloudformation_stack,aws_elastic_beanstalk_environment").Exits(0)
	w.Write("Pulumi.yaml", lab.Read(t, w.Path("Pulumi.yaml"))+lab.Read(t, "testdata/bridged.yaml"))
	up := []string{"up", "--yes", "--skip-preview"}
	w.Bare(up...).Exits(0)
	w.Bare("refresh", "--yes", "--skip-preview", "--target", "**::web").Exits(0)
	w.Bare("preview", "--expect-no-changes").Fails().Says("2 to update", "rotator update", "web update [diff: ~settings]")
	mock.Writes()

	w.Cured(append(up, "--expect-no-changes")...).Exits(0).Says("2 cures", "[aws-serverless-default-parameter]", "[aws-beanstalk-instance-profile]")
	if writes := mock.Writes(); len(writes) > 0 {
		t.Errorf("cured resources were written to: %q", writes)
	}

	// A refresh takes the parameter out of the old inputs too, so the update is sent.
	mock.ChangeSetting("web", "aws:autoscaling:asg", "MaxSize", "60")
	w.Cured(append(up, "--refresh")...).Exits(0).Says("rotator: already as wanted")
	if size := mock.Setting("web", "aws:autoscaling:asg", "MaxSize"); size != "6" {
		t.Errorf("the drift was not reverted: %s", size)
	}

	w.edit("secretsmanager.amazonaws.com", "lambda.amazonaws.com")
	w.edit("public", "internal")
	w.Cured("up", "--yes").Exits(0).Says("2 to update", "2 updated")
	if got := mock.Parameter("rotator", "invokingServicePrincipal") + " " + mock.Setting("web", "aws:ec2:vpc", "ELBScheme"); got != "lambda.amazonaws.com internal" {
		t.Errorf("the twins did not land: %s", got)
	}
}

func TestWAFRules(t *testing.T) {
	t.Parallel()
	w := newProject(t, "waf.yaml")
	w.Bare("preview", "--expect-no-changes").Fails().Says("[diff: ~rules]")
	w.Cured("up", "--yes", "--expect-no-changes").Exits(0).Says("1 cure", "limits: no change")
	w.cloud.Wrote()

	w.edit("limit: 100", "limit: 1000")
	w.Bare("preview", "--json").Exits(0).Says("rules[0].ruleLabels")
	w.Cured("preview", "--json").Exits(0).Says("rules[0].statement", "noise taken out of a real update").Omits("rules[0].ruleLabels")
	w.edit("{count: {}}", "{none: {}}")
	w.Cured("up", "--yes").Exits(0).Says("1 to update")
	if rules := fmt.Sprint(w.cloud.Object("limits")); !strings.Contains(rules, "limit:1000") || !strings.Contains(rules, "none") {
		t.Errorf("the twins did not land: %s", rules)
	}
}

func TestWebAppTags(t *testing.T) {
	t.Parallel()
	w := newProject(t, "webapp.yaml")
	w.edit("checkout", "payments")
	w.Bare("preview").Exits(0).Says("1 to update", "2 to replace")
	w.Cured("up", "--yes").Exits(0).Says("1 to update", "site: output kept known").Omits("replace")
	w.cloud.Wrote("update site")

	// The program now uses another output of the same resource.
	w.edit("payments", "billing")
	w.edit("principalId} # member", "tenantId}")
	w.Cured("up", "--yes").Exits(0).Says("1 to update", "1 to replace", "1 replaced")
	w.cloud.Wrote("update site", "create member", "delete member")
}

func TestWebAppDriftUnderRefresh(t *testing.T) {
	t.Parallel()
	w := newProject(t, "webapp.yaml")
	w.cloud.Change("site", "siteConfig", `{"httpLoggingEnabled": true}`)
	w.Bare("preview", "--refresh").Exits(0).Says("1 to update", "2 to replace")
	w.Cured("up", "--yes", "--refresh").Exits(0).Says("1 to update").Omits("replace")
	w.cloud.Wrote("update site")

	w.cloud.Change("site", "siteConfig", `{"httpLoggingEnabled": true}`)
	w.cloud.Change("site", "identity", `{"type": "None"}`)
	w.Cured("up", "--yes", "--refresh").Exits(0).Says("2 to replace", "2 replaced")
	w.cloud.Wrote("update site", "create member", "delete member", "create reader", "delete reader")
}
