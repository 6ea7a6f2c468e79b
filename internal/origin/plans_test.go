package origin_test

import (
	"cmp"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/trueplan/trueplan/internal/pipeline"
	"github.com/trueplan/trueplan/internal/report"
)

// entry is one of a Terraform plan's resource_changes. Its values are JSON.
type entry struct {
	name, actions, before, after string
	// inChange and beside are more members, within the `change` object and beside it.
	inChange, beside string
}

func update(before, after string) entry {
	return entry{actions: `"update"`, before: `{"id":"1",` + before + `}`, after: `{"id":"1",` + after + `}`}
}

func create(after string) entry { return entry{actions: `"create"`, after: "{" + after + "}"} }

func destroy(id string) entry { return entry{actions: `"delete"`, before: `{"id":"` + id + `"}`} }

func unchanged(values string) entry { return update(values, values).doing(`"no-op"`) }

func (e entry) doing(actions string) entry { e.actions = actions; return e }

func (e entry) named(name string) entry { e.name = name; return e }

func (e entry) with(member string) entry { e.inChange += "," + member; return e }

func (e entry) also(member string) entry { e.beside += "," + member; return e }

func (e entry) String() string {
	const format = `{"address":"acme_thing.%s","mode":"managed","type":"acme_thing","provider_name":"acme"%s,
		"change":{"actions":[%s],"before":%s,"after":%s%s}}`
	if !strings.Contains(e.inChange, "_sensitive") {
		e = e.with(`"after_sensitive":{}`)
	}
	return fmt.Sprintf(format,
		cmp.Or(e.name, "a"), e.beside, e.actions, cmp.Or(e.before, "null"), cmp.Or(e.after, "null"), e.inChange)
}

func planOf(entries ...entry) string {
	var texts []string
	for _, e := range entries {
		texts = append(texts, e.String())
	}
	return `{"format_version":"1.2","terraform_version":"1.9.0","resource_changes":[` + strings.Join(texts, ",") + "]}"
}

// withSection adds a top-level member to a plan.
func withSection(plan, member string) string {
	return strings.TrimSuffix(plan, "}") + "," + member + "}"
}

func inputOf(text string) pipeline.Input {
	return pipeline.Input{Name: "input", Reader: strings.NewReader(text)}
}

func explain(t *testing.T, in pipeline.Input, baseline *pipeline.Input) *report.Report {
	t.Helper()
	r, err := pipeline.Run(t.Context(), []pipeline.Input{in}, pipeline.Options{Baseline: baseline})
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func asJSON(t *testing.T, r *report.Report) string {
	t.Helper()
	text, err := json.Marshal(r)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func reportOn(t *testing.T, plan string) string { return asJSON(t, explain(t, inputOf(plan), nil)) }

// compare explains a plan beside a baseline, and fails the test if the baseline's report gives other origins.
func compare(t *testing.T, baseline, plan string) *report.Report {
	t.Helper()
	r := explain(t, inputOf(plan), new(inputOf(baseline)))
	byReport := explain(t, inputOf(plan), new(inputOf(reportOn(t, baseline))))
	if origins(r) != origins(byReport) {
		t.Errorf("the plan gives %q, and its report %q", origins(r), origins(byReport))
	}
	return r
}

// origins words each change's origin, with the paths that are standing within a new one.
func origins(r *report.Report) string {
	var words []string
	for _, change := range r.Changes {
		words = append(words, string(change.Origin))
		for _, d := range change.Differences {
			if d.Origin != change.Origin {
				words = append(words, "("+d.Path+" "+string(d.Origin)+")")
			}
		}
	}
	return strings.Join(words, " ")
}

func hasNotice(r *report.Report, text string) bool {
	return slices.ContainsFunc(r.Notices, func(n report.Notice) bool { return strings.Contains(n.Message, text) })
}

// folderOf writes files into a new folder.
func folderOf(t *testing.T, files map[string]string) pipeline.Input {
	t.Helper()
	folder := t.TempDir()
	for name, text := range files {
		path := filepath.Join(folder, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return pipeline.Input{Name: folder}
}
