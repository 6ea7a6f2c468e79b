package terraform

import (
	"strings"
	"testing"

	"github.com/trueplan/trueplan/internal/process"
)

func TestArguments(t *testing.T) {
	for _, c := range []struct {
		line, env     string
		plans         bool
		saved, dryRun string
	}{
		{
			"-chdir=a plan -out p -var x=1", "", true, "",
			"-chdir=a plan -no-color -input=false -out=o -var x=1 -lock=false",
		},
		{
			"apply -auto-approve -target a.b", "TF_CLI_ARGS_apply=-var 'x=1 2'", true, "",
			"plan -no-color -input=false -out=o -var x=1 2 -target a.b -lock=false",
		},
		{"apply -var-file v saved", "", true, "saved", ""},
		{"plan -destroy", "", false, "", ""},
		{"plan -destroy=false", "", true, "", ""},
		{"apply", "TF_CLI_ARGS=-refresh-only", false, "", ""},
		{"state list", "", false, "", ""},
		{"-help", "", false, "", ""},
	} {
		a, err := parseArguments(strings.Fields(c.line), process.Env{c.env})
		dryRun := strings.Join(a.dryRun("o"), " ")
		if err != nil || a.plansChanges() != c.plans || a.savedPlan() != c.saved {
			t.Errorf("%s: plans %t, saved plan %q, error %v", c.line, a.plansChanges(), a.savedPlan(), err)
		}
		if c.dryRun != "" && dryRun != c.dryRun {
			t.Errorf("%s: the dry run is %q", c.line, dryRun)
		}
	}
}
