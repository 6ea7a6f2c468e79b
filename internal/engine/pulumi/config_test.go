package pulumi

import (
	"slices"
	"strings"
	"testing"

	"github.com/trueplan/trueplan/internal/input"
	"github.com/trueplan/trueplan/internal/plan"
)

func TestDefaultProviderIsComparedWithTheState(t *testing.T) {
	const (
		state = `{"deployment":{"resources":[{"urn":"urn:pulumi:dev::p::pulumi:providers:aws::default",
			"inputs":{"profile":"dev","version":"7.0.0","skipRegionValidation":"true"}}]}}`
		steps  = `"steps":[{"op":"same","urn":"urn:pulumi:dev::p::pulumi:pulumi:Stack::p-dev"}],"changeSummary":{"same":1}}`
		edited = "default update unproven"
	)
	for config, want := range map[string]string{
		`"aws:profile":"dev","p:size":"2"`:          "",
		`"aws:profile":"prod"`:                      edited,
		`"aws:profile":"dev","aws:assumeRole":"{}"`: edited,
		``: edited,
	} {
		if got := summarize(`{"config":{`+config+`},`+steps, state); got != want {
			t.Errorf("%s: want %q, got %q", config, want, got)
		}
	}
}

func TestADiffDoesNotShowSuccess(t *testing.T) {
	const start = "Previewing update (dev):\n  pulumi:pulumi:Stack: (same)\n    [urn=urn:pulumi:dev::p::pulumi:pulumi:Stack::p-dev]\n"
	for rest, want := range map[string]plan.Notice{
		"Resources:\n    5 unchanged":                           {Kind: plan.Warning},
		"Resources:\n    1 unchanged":                           {Kind: plan.Incomplete},
		"^C received; cancelling.\nResources:\n    5 unchanged": {Kind: plan.Errored},
	} {
		var lines []input.Line
		for i, text := range strings.Split(start+rest, "\n") {
			lines = append(lines, input.Line{Number: i + 1, Text: text})
		}
		plans, err := ReadText(lines)
		if err != nil {
			t.Fatal(err)
		}
		if !slices.ContainsFunc(plans[0].Notices, func(notice plan.Notice) bool { return notice.Kind == want.Kind }) {
			t.Errorf("%q: want %s, got %v", rest, want.Kind, plans[0].Notices)
		}
	}
}
