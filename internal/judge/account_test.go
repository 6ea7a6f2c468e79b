package judge

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/value"
	"github.com/trueplan/trueplan/internal/verdict"
)

const anyCase = "paths: name, relation: case"

// respelledWith is noise in name, beside whatever else the two sides have.
func respelledWith(before, after string) *plan.Change {
	return update("x", "{name: a, "+before+"}", "{name: A, "+after+"}")
}

func schemaOf(name string, field plan.Schema) *plan.Schema {
	return &plan.Schema{Complete: true, Fields: map[string]*plan.Schema{"name": {}, name: &field}}
}

func TestAnUnknownBesideNoise(t *testing.T) {
	readOnly, settable := plan.Schema{Computed: true, ReadOnly: true}, plan.Schema{Computed: true}
	for _, c := range []struct {
		name, before, after string
		schema              *plan.Schema
		rule, want          string
	}{
		{"only the provider sets it", "k: 1", "k: COMPUTED", schemaOf("k", readOnly), "", "phantom"},
		{"it can be set", "k: 1", "k: COMPUTED", schemaOf("k", settable), "", "unproven?phantom"},
		{"nothing says who sets it", "k: 1", "k: COMPUTED", nil, "", "unproven?phantom"},
		{"false may have been set", "k: false", "k: COMPUTED", nil, "paths: k, relation: empty, with: {of: 'false'}", "unproven?phantom"},
		{"it had no value", "k: null", "k: COMPUTED", nil, "", "phantom"},
		{"it has its default", "k: 1", "k: COMPUTED", nil, "paths: k, relation: default, with: {value: 1}", "phantom"},
		{"it has another value", "k: 2", "k: COMPUTED", nil, "paths: k, relation: default, with: {value: 1}", "unproven?phantom"},
		{"a rule keeps it", "k: 1", "k: COMPUTED", nil, "paths: k, relation: stable", "phantom"},
		{"the object's id", "id: 1", "id: COMPUTED", nil, "", "phantom"},
		{"another object's id", "k: {id: 1}", "k: {id: COMPUTED}", nil, "", "unproven?phantom"},
		{"derived from defaults", "tags_all: {a: b}", "tags_all: COMPUTED", schemaOf("tags_all", readOnly), "", "unproven?phantom"},
		{"derived from nothing", "tags_all: {}", "tags_all: COMPUTED", schemaOf("tags_all", readOnly), "", "phantom"},
	} {
		known := []string{anyCase}
		if c.rule != "" {
			known = append(known, c.rule)
		}
		change := respelledWith(c.before, c.after)
		change.Schema = c.schema
		if got := outcome(judgeOne(knowing(known...), change)); got != c.want {
			t.Errorf("%s: want %s, got %s", c.name, c.want, got)
		}
	}
}

func TestAnUnknownInsideASecretIsStillAGap(t *testing.T) {
	change := respelledWith("k: {inner: canary}", "k: {inner: COMPUTED}")
	change.Before = change.Before.With("k", change.Before.Get("k").Marked(value.Sensitive))
	got := judgeOne(knowing(anyCase), change)
	isLeak := func(d Difference) bool {
		return strings.Contains(d.Path.String(), "inner") || (d.Before.Len() > 0 && !d.Before.Is(value.Sensitive))
	}
	if outcome(got) != "unproven?phantom" || slices.ContainsFunc(got.Differences, isLeak) {
		t.Errorf("%+v", got)
	}
}

func TestANeedlessReplacementNamesWhatItMayLose(t *testing.T) {
	change := replace(respelledWith(
		"id: 1, arn: a, mode: none, blank: null, filename: app.zip, password: p",
		"id: COMPUTED, arn: COMPUTED, mode: COMPUTED, blank: COMPUTED, filename: app.zip, password: COMPUTED"), "name")
	change.Schema = schemaOf("arn", plan.Schema{ReadOnly: true})
	change.Schema.Fields["password"] = &plan.Schema{ReadOnly: true, Sensitive: true}
	change.ReportedDiffs = []plan.ReportedDiff{{Kind: plan.SentUnseen, Path: value.PathOf("key_wo")}}
	got := judgeOne(knowing(anyCase), change)
	if names := fmt.Sprint(got.MayDiffer); got.Verdict != verdict.Needless || names != "[mode password key_wo filename]" {
		t.Errorf("%s: %s", got.Verdict, names)
	}
	if got := judgeOne(knowing(anyCase, "paths: mode, relation: default, with: {value: bridge}"), change); outcome(got) != "unproven?needless" {
		t.Errorf("a value that is known to be reset: %s", outcome(got))
	}
}

func TestAReplacementBesideAnEditNamesWhatItResets(t *testing.T) {
	set := knowing(anyCase, "paths: mode, relation: default, with: {value: bridge}")
	for mode, want := range map[string]string{"none": "[mode]", "bridge": "[]"} {
		got := judgeOne(set, replace(respelledWith("size: 1, mode: "+mode, "size: 2, mode: COMPUTED"), "name"))
		if got.Verdict != verdict.Real || fmt.Sprint(got.MayDiffer) != want {
			t.Errorf("from %s: %s, and %v may differ", mode, got.Verdict, got.MayDiffer)
		}
	}
}

func TestWhatIsSentUnseenKeepsAnUpdateOpen(t *testing.T) {
	change := respelledWith("", "")
	change.ReportedDiffs = []plan.ReportedDiff{{Kind: plan.SentUnseen, Path: value.PathOf("key_wo")}}
	if got := judgeOne(knowing(anyCase), change); outcome(got) != "unproven?phantom" {
		t.Errorf("%+v", got)
	}
}

func TestAMaskInsideTextHidesIt(t *testing.T) {
	for text, want := range map[string]string{
		"https://[secret].example.com": "unproven?phantom",
		"postgres://app:****@db":       "unproven?phantom",
		"token=REDACTED":               "unproven?phantom",
		"key (sensitive value)":        "unproven?phantom",
		"****":                         "phantom",
		"cron(* * * * ? *)":            "phantom",
	} {
		side := "k: '" + text + "'"
		if got := outcome(judgeOne(knowing(anyCase), respelledWith(side, side))); got != want {
			t.Errorf("%s: want %s, got %s", text, want, got)
		}
	}
}

func TestNoiseBesideDrift(t *testing.T) {
	readOnly := plan.Schema{Computed: true, ReadOnly: true}
	for _, c := range []struct {
		name, stored, found, planned string
		schema                       *plan.Schema
		want                         string
	}{
		{"in a value that the provider reports", "k: 1", "k: 2", "k: 2", schemaOf("k", readOnly), "unproven?phantom"},
		{"in one that turns unknown", "k: 1", "k: 2", "k: COMPUTED", schemaOf("k", readOnly), "unproven?phantom"},
		{"with no schema", "k: 1", "k: 2", "k: 2", nil, "unproven?phantom"},
		{"in an argument that is planned as found", "k: 1", "k: 2", "k: 2", schemaOf("k", plan.Schema{}), "phantom"},
		{"in a record of the service", "etag: 1", "etag: 2", "etag: COMPUTED", nil, "phantom"},
		{"that is only a null read back empty", "k: null", "k: []", "k: []", nil, "phantom"},
	} {
		change, drift := respelledWith(c.found, c.planned), update("x", "{name: a, "+c.stored+"}", "{name: a, "+c.found+"}")
		change.Schema = c.schema
		got := Judge(knowing(anyCase), &plan.Plan{Changes: []*plan.Change{change}, Drift: []*plan.Change{drift}}).Stacks[0].Changes[0]
		if outcome(got) != c.want {
			t.Errorf("%s: want %s, got %s", c.name, c.want, outcome(got))
		}
	}
}

func TestARespelledPredictionStillCallsTheProvider(t *testing.T) {
	for predicted, want := range map[string]string{"a": "cascade", "A": "unproven?cascade"} {
		change := update("x", "{name: a, source: site.zip}", "{source: site.zip}")
		change.After = change.After.With("name", value.NewString(predicted).Marked(value.Predicted))
		if got := outcome(judgeOne(knowing(anyCase, "paths: source, relation: read-again, with: {on: update}"), change)); got != want {
			t.Errorf("%s: want %s, got %s", predicted, want, got)
		}
	}
}

func TestNoConventionHoldsForTheKeysOfAMap(t *testing.T) {
	for shape, want := range map[plan.Shape]string{plan.ObjectShape: "phantom", plan.MapShape: "unproven?phantom"} {
		change := update("x", "k: {zone: a}", "k: {zone: A}")
		change.Schema = schemaOf("k", plan.Schema{Shape: shape})
		if got := outcome(judgeOne(knowing("paths: '**.zone', relation: case"), change)); got != want {
			t.Errorf("shape %d: want %s, got %s", shape, want, got)
		}
	}
}

func TestAPublishedLackOfOrderYieldsToARepeatedName(t *testing.T) {
	for second, want := range map[string]string{"b": "phantom", "a": "unproven?phantom"} {
		one, other := "{Name: a, Value: 1}", "{Name: "+second+", Value: 2}"
		change := update("x", "k: ["+one+", "+other+"]", "k: ["+other+", "+one+"]")
		change.Schema = schemaOf("k", plan.Schema{Unordered: true})
		if got := outcome(judgeOne(knowing(), change)); got != want {
			t.Errorf("a beside %s: want %s, got %s", second, want, got)
		}
	}
}

func TestTextMayHideAFileThatIsReadAgain(t *testing.T) {
	const blanks = "paths: '**.*', relation: empty"
	for on, want := range map[string]string{"replace": "phantom", "update": "unproven?phantom"} {
		change := respelledWith("", "")
		change.EditLimits().FromText = true
		if got := outcome(judgeOne(knowing(anyCase, blanks, "paths: source, relation: read-again, with: {on: "+on+"}"), change)); got != want {
			t.Errorf("on %s: want %s, got %s", on, want, got)
		}
	}
}

func TestAPredictedNullAwaitsTheProvidersDefault(t *testing.T) {
	const blankIsUnset = "paths: k, relation: empty, with: {of: [string, 'false']}"
	for _, c := range []struct{ before, rule, want string }{
		{"k: false", blankIsUnset, "unproven?cascade"},
		{"k: ''", blankIsUnset, "unproven?cascade"},
		{"k: false", "paths: k, relation: default, with: {value: false}", "cascade"},
		{"k: null", blankIsUnset, "cascade"},
	} {
		change := update("x", c.before, "{}")
		change.After = change.After.With("k", value.NewNull().Marked(value.Predicted))
		if got := outcome(judgeOne(knowing(c.rule), change)); got != c.want {
			t.Errorf("%s under %s: want %s, got %s", c.before, c.rule, c.want, got)
		}
	}
}
