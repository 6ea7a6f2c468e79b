package text_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/trueplan/trueplan/internal/engine/terraform/text"
	"github.com/trueplan/trueplan/internal/input"
)

// Pieces of a printed plan.
const (
	start   = "OpenTofu will perform the following actions:\n"
	create  = "  # a.b will be created\n  + resource \"a\" \"b\" {\n      + k = 1\n    }\n"
	totals  = "Plan: 1 to add, 0 to change, 0 to destroy.\n"
	outputs = "Changes to Outputs:\n  + o = 1\n"

	driftStart = "Note: Objects have changed outside of OpenTofu\n"
	drift      = "  # a.b has been deleted\n"
)

func linesOf(log string) []input.Line {
	var lines []input.Line
	for i, line := range strings.Split(strings.TrimSuffix(log, "\n"), "\n") {
		lines = append(lines, input.Line{Number: i + 1, Text: line})
	}
	return lines
}

func parse(t *testing.T, log string) []*text.Plan {
	t.Helper()
	plans, err := text.Parse(linesOf(log))
	if err != nil {
		t.Fatal(err)
	}
	return plans
}

// setFlags returns the names whose flag is set, in order.
func setFlags(flags map[string]bool) []string {
	var names []string
	for name, isSet := range flags {
		if isSet {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	return names
}

// outline gives the numbers of a plan's resources and outputs, and its flags.
func outline(p *text.Plan) string {
	flags := setFlags(map[string]bool{
		"started": p.Started, "ended": p.Ended, "gap": p.HasGap, "failed": p.Failed,
		"check": p.FailedCheck, "refresh": p.RefreshOnly, "unread": p.UnreadLine > 0,
	})
	return fmt.Sprint(len(p.Resources), len(p.Outputs), flags)
}

func TestWherePlansBeginAndEnd(t *testing.T) {
	const (
		whole     = "1 0 [ended started]"
		noChanges = "No changes. Your infrastructure matches the configuration.\n"
	)
	for _, c := range []struct{ name, log, want string }{
		{"whole, in a log", "Refreshing...\n" + start + create + totals + "Done.\n", whole},
		{"with outputs", start + create + totals + outputs, "1 1 [ended started]"},
		{"no changes", noChanges, "0 0 [ended started]"},
		{"only outputs", outputs + "You can apply this plan to save these new output values\n", "0 1 [ended started]"},
		{"refresh only", driftStart + drift + "This is a refresh-only plan, so\n", "1 0 [ended refresh started]"},
		{"drift, then changes", driftStart + drift + start + create + totals, "2 0 [ended started]"},

		{"no start", create + totals, "1 0 [ended]"},
		{"no end", start + create, "1 0 [started]"},
		{"snipped", start + "[snip]\n" + create + totals, "1 0 [ended gap started]"},
		{"drift without its start", drift + start + totals, "1 0 [ended gap started]"},
		{"a spoiled output", outputs + "  + p q = 1\n  + r = 1\n", "0 2 [unread]"},

		{"an error", start + create + totals + "Error: Invalid value\n", "1 0 [ended failed started]"},
		{"a problem", "Terraform planned the following actions, but then encountered a problem:\n",
			"0 0 [failed started]"},
		{"a failed check", noChanges + "Warning: Check block assertion failed\n", "0 0 [check ended started]"},

		{"repeated totals", start + create + totals + totals, whole},
		{"two plans", start + create + totals + start + create + totals, whole + "; " + whole},
		{"one instance twice", create + create, "1 0 []; 1 0 []"},
		{"no changes after an excerpt", create + noChanges, "1 0 []; 0 0 [ended started]"},
		{"outputs after no changes", noChanges + outputs, "0 0 [ended started]; 0 1 []"},
		{"quoted configuration", "  resource \"a\" \"b\" {\n    k = 1\n  }\n", "0 0 []"},
	} {
		var got []string
		for _, p := range parse(t, c.log) {
			got = append(got, outline(p))
		}
		if strings.Join(got, "; ") != c.want {
			t.Errorf("%s: got %q, want %s", c.name, got, c.want)
		}
	}
}

func TestTotals(t *testing.T) {
	p := parse(t, start+"Plan: 3 to import, 1 to add, 0 to change, 2 to destroy.\n")[0]
	if got := fmt.Sprint(p.Totals, p.TotalsLine); got != "map[add:1 change:0 destroy:2 import:3] 2" {
		t.Errorf("got %s", got)
	}
}

func TestHeadings(t *testing.T) {
	for log, want := range map[string]string{
		`# module.m["a b"].x.y[0] must be replaced`:           `module.m["a b"].x.y[0]||must be replaced||[]`,
		`# x.y (deposed object 1a2b) will be destroyed`:       `x.y|1a2b|will be destroyed||[]`,
		"# x.y will be created\n# (moved from x.z)":           `x.y||will be created||[moved from x.z]`,
		"# x.y must be replaced\n+/- resource \"x\" \"y\" {}": `x.y||must be replaced|+/-|[]`,
		` <= data "x" "y" {}`:                                 `data.x.y|||<=|[]`,
		`! resource "x" "y" {}`:                               `x.y|||~|[]`,
		`# this will be ignored`:                              ``,
		`# x.y[key] will be created`:                          ``,
	} {
		got := ""
		for _, r := range parse(t, log)[0].Resources {
			got += fmt.Sprintf("%s|%s|%s|%s|%v", r.Address, r.Deposed, r.Phrase, r.Symbol, r.Asides)
		}
		if got != want {
			t.Errorf("%s: got %s, want %s", log, got, want)
		}
	}
}

func TestValuesDoNotGoToTheHeadingOfAnotherType(t *testing.T) {
	resources := parse(t, "# x.y will be destroyed\n  + resource \"a\" \"b\" {}\n")[0].Resources
	if len(resources) != 2 || resources[0].HasValues || resources[1].Address != "a.b" {
		t.Errorf("got %d resources, the first being %+v", len(resources), resources[0])
	}
}

func TestAPlanOfTerraform011IsRefused(t *testing.T) {
	_, err := text.Parse(linesOf(start + "-/+ aws_instance.web (new resource required)\n"))
	if !errors.Is(err, text.ErrTooOld) {
		t.Errorf("got %v", err)
	}
}
