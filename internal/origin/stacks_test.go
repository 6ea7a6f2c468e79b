package origin_test

import (
	"regexp"
	"strings"
	"testing"

	"github.com/trueplan/trueplan/internal/pipeline"
)

func TestStacksArePairedByTheirFiles(t *testing.T) {
	first, second := planOf(create(`"size":1`)), planOf(create(`"size":2`))
	type files = map[string]string
	for name, c := range map[string]struct {
		baseline, plans files
		want            string
	}{
		"by name":        {files{"a.json": first, "b.json": second}, files{"a.json": first, "b.json": second}, "standing standing"},
		"not by content": {files{"a.json": second, "b.json": first}, files{"a.json": first, "b.json": second}, "new new"},
		"by folder": {
			files{"a/plan.json": first, "old/plan.json": second},
			files{"a/plan.json": first, "new/plan.json": second},
			"standing new",
		},
		"not by half a path": {
			files{"a.json": first, "us/app.json": second}, files{"a.json": first, "eu/app.json": second}, "standing new",
		},
		"some of the stacks": {
			files{"dev/a.json": second, "prod/a.json": first, "prod/b.json": second},
			files{"prod/a.json": first, "prod/b.json": second},
			"standing standing",
		},
		"one of the stacks": {files{"a.json": second, "b.json": first}, files{"b.json": first}, "standing"},
		"with reports": {
			files{"a.json": reportOn(t, first), "b.json": reportOn(t, planOf())},
			files{"a.json": first, "b.json": second},
			"standing new",
		},
	} {
		t.Run(name, func(t *testing.T) {
			baseline, plans := folderOf(t, c.baseline), folderOf(t, c.plans)
			merged := inputOf(asJSON(t, explain(t, baseline, nil)))
			for _, given := range []pipeline.Input{baseline, merged} {
				if got := origins(explain(t, plans, &given)); got != c.want {
					t.Errorf("got %q, want %q", got, c.want)
				}
			}
		})
	}
}

func TestABaselineThatCannotServeMakesNothingStanding(t *testing.T) {
	pending := create(`"size":1`).named("pending")
	plan := planOf(resize, pending)
	elsewhere := strings.ReplaceAll(plan, `"id":"1"`, `"id":"2"`)
	for name, c := range map[string]struct{ baseline, says string }{
		"errored":                {withSection(plan, `"errored":true`), "errored or is not whole"},
		"other objects":          {elsewhere, "another object is at acme_thing.a"},
		"a report of those":      {reportOn(t, elsewhere), "another object is at acme_thing.a"},
		"other addresses":        {planOf(resize.named("b"), pending), "none of its objects"},
		"another engine":         {reportOn(t, preview(`{"a":1}`, `{"a":1}`, `{"a":2}`, "")), "is of Pulumi"},
		"a report without parts": {regexp.MustCompile(`"fingerprint":"[^"]*",`).ReplaceAllString(reportOn(t, plan), ""), "no fingerprints"},
	} {
		r := explain(t, inputOf(plan), new(inputOf(c.baseline)))
		if origins(r) != "new new" || !hasNotice(r, c.says) || len(r.NoLongerPlanned) > 0 {
			t.Errorf("%s: got %s", name, asJSON(t, r))
		}
	}
}

func TestAReportWithoutValuesMakesNothingStanding(t *testing.T) {
	stripped := regexp.MustCompile(`,"before":1,"after":2`).ReplaceAllString(reportOn(t, planOf(resize)), "")
	if got := origins(explain(t, inputOf(planOf(resize)), new(inputOf(stripped)))); got != "new" {
		t.Errorf("got %q", got)
	}
}

func TestACutOrNarrowedBaselineIsAnError(t *testing.T) {
	plan := planOf(resize, resize.named("b"))
	narrowed := explain(t, inputOf(plan), nil)
	narrowed.Changes = narrowed.Changes[:1]
	for baseline, says := range map[string]string{
		plan[:len(plan)/2]:      "cut short",
		reportOn(t, plan)[:300]: "--baseline: input",
		asJSON(t, narrowed):     "without --address",
	} {
		options := pipeline.Options{Baseline: new(inputOf(baseline))}
		_, err := pipeline.Run(t.Context(), []pipeline.Input{inputOf(plan)}, options)
		if err == nil || !strings.HasPrefix(err.Error(), "--baseline: ") || !strings.Contains(err.Error(), says) {
			t.Errorf("got %v, want %q", err, says)
		}
	}
}
