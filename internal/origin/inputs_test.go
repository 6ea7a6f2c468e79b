package origin_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/trueplan/trueplan/internal/verdict"
)

// preview is a Pulumi preview of one update. Options are more members of its new state.
func preview(oldInputs, outputs, inputs, options string) string {
	const format = `{"steps":[{"op":"update","urn":%[1]q,
		"oldState":{"urn":%[1]q,"custom":true,"id":"1","inputs":%[2]s,"outputs":%[3]s},
		"newState":{"urn":%[1]q,"custom":true,"inputs":%[4]s%[5]s},
		"diffReasons":["a","b","labels"]}],"changeSummary":{"update":1}}`
	return fmt.Sprintf(format, "urn:pulumi:dev::shop::acme:index:Gateway::edge", oldInputs, outputs, inputs, options)
}

// listing makes a preview's provider list only these keys.
func listing(keys, preview string) string {
	return strings.Replace(preview, `"a","b","labels"`, keys, 1)
}

func TestOldInputsGiveTheOrigin(t *testing.T) {
	for name, c := range map[string]struct{ keys, oldInputs, outputs, inputs, options, want string }{
		"an edit":             {`"a"`, `{"a":1}`, `{"a":1}`, `{"a":2}`, "", "new"},
		"drift":               {`"a"`, `{"a":1}`, `{"a":2}`, `{"a":1}`, "", "standing"},
		"an edit over drift":  {`"a"`, `{"a":1}`, `{"a":2}`, `{"a":3}`, "", "new"},
		"an edit beside":      {`"a","b"`, `{"a":1,"b":1}`, `{"a":2,"b":1}`, `{"a":1,"b":2}`, "", "new (a standing)"},
		"another key edited":  {`"a"`, `{"a":{"x":1,"y":1}}`, `{"a":{"x":2,"y":1}}`, `{"a":{"x":1,"y":2}}`, "", "new (a.x standing)"},
		"a key removed":       {`"a"`, `{"a":{"x":1}}`, `{"a":{"x":1}}`, `{"a":{}}`, "", "new"},
		"within a document":   {`"a"`, `{"a":"{\"x\":1}"}`, `{"a":"{\"x\":1}"}`, `{"a":"{\"x\":2}"}`, "", "new"},
		"a secret":            {`"a"`, `{"a":"[secret]"}`, `{"a":"[secret]"}`, `{"a":"[secret]"}`, "", "new"},
		"an option":           {`"a"`, `{"a":1}`, `{"a":2}`, `{"a":1}`, `,"protect":true`, "new (a standing)"},
		"one that adds diffs": {`"a"`, `{"a":1}`, `{"a":2}`, `{"a":1}`, `,"replaceOnChanges":["a"]`, "new"},
	} {
		plan := listing(c.keys, preview(c.oldInputs, c.outputs, c.inputs, c.options))
		if got := origins(explain(t, inputOf(plan), nil)); got != c.want {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}

func TestWhatAnEditedProviderFindsIsNew(t *testing.T) {
	const provider = "urn:pulumi:dev::shop::pulumi:providers:acme::main"
	const upgrade = `{"op":"update","urn":"` + provider + `","diffReasons":["version"],
		"oldState":{"urn":"` + provider + `","custom":true,"id":"p","inputs":{"version":"1.0.0"}},
		"newState":{"urn":"` + provider + `","custom":true,"inputs":{"version":"2.0.0"}}},`

	drift := listing(`"a"`, preview(`{"a":1}`, `{"a":2}`, `{"a":1}`, ""))
	drift = strings.ReplaceAll(drift, `"custom":true`, `"custom":true,"provider":"`+provider+`::p"`)
	upgraded := strings.NewReplacer(`"steps":[`, `"steps":[`+upgrade, `"update":1`, `"update":2`).Replace(drift)
	for plan, want := range map[string]string{drift: "standing", upgraded: "new new"} {
		if got := origins(explain(t, inputOf(plan), nil)); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestABaselineOverrulesTheOldInputs(t *testing.T) {
	edit := listing(`"a"`, preview(`{"a":1}`, `{"a":1}`, `{"a":2}`, ""))
	drift := listing(`"a"`, preview(`{"a":1}`, `{"a":2}`, `{"a":1}`, ""))
	if got := origins(compare(t, edit, edit)) + " " + origins(compare(t, edit, drift)); got != "standing new" {
		t.Errorf("got %q", got)
	}
	r := compare(t, strings.ReplaceAll(drift, ":dev:", ":prod:"), drift)
	if origins(r) != "new" || !hasNotice(r, "not found among shop/prod") {
		t.Errorf("another stack gave %s", asJSON(t, r))
	}
}

func TestALabelThatTheProgramNeverSetIsNoChangeMadeOutside(t *testing.T) {
	const labels = `{"labels":{"app":"shop"}}`
	differenceFrom := func(outputs string) (verdict.Verdict, verdict.Cause, bool) {
		plan := listing(`"labels"`, preview(labels, outputs, labels, ""))
		plan = strings.Replace(plan, `"diffReasons"`, `"detailedDiff":{"labels.project":{"kind":"delete"}},"diffReasons"`, 1)
		d := explain(t, inputOf(plan), nil).Changes[0].Differences[0]
		return d.Verdict, d.Cause, d.RevertsDrift
	}
	if v, cause, reverts := differenceFrom(`{"labels":{"app":"shop","project":"p"}}`); v != verdict.Unproven || cause != verdict.ServerFilled || reverts {
		t.Errorf("an added label is %s, %s, and reverts drift: %t", v, cause, reverts)
	}
	if v, _, reverts := differenceFrom(`{"labels":{"app":"other"}}`); v != verdict.Real || !reverts {
		t.Errorf("a changed label is %s, and reverts drift: %t", v, reverts)
	}
}
