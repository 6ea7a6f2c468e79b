package text_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/trueplan/trueplan/internal/engine/terraform/text"
	"github.com/trueplan/trueplan/internal/value"
)

// updateStart is two lines, so a body begins on line 3.
const updateStart = "# a.b will be updated in-place\n~ resource \"a\" \"b\" {\n"

func show(v value.Value) string {
	if v.Kind() == value.Absent {
		return "absent"
	}
	return strings.ReplaceAll(string(v.AppendJSON(nil)), `"`+value.UnknownText+`"`, "?")
}

// describe gives each attribute as `name: before -> after [flags]`.
func describe(attributes []text.Attribute) string {
	var all []string
	for _, a := range attributes {
		flags := setFlags(map[string]bool{
			"stays": !a.Changes, "forces": a.Forces, "block": a.IsBlock, "elided": a.Elided, "same": a.SameSecret,
		})
		all = append(all, fmt.Sprintf("%s: %s -> %s %v", a.Name, show(a.Before), show(a.After), flags))
	}
	return strings.Join(all, "; ")
}

func TestValues(t *testing.T) {
	for _, c := range []struct{ name, body, want string }{
		{"unchanged", `k = true`, `k: true -> true [stays]`},
		{"added", `+ k = -1.5`, `k: absent -> -1.5 []`},
		{"removed", `- k = "x" -> null`, `k: "x" -> absent []`},
		{"removed, and then computed", `- k = 0 -> (known after apply)`, `k: 0 -> ? []`},
		{"forcing", `~ k = "x" -> "y" # forces replacement`, `k: "x" -> "y" [forces]`},
		{"an arrow in a string", `~ k = "a -> \"b\"" -> "#"`, `k: "a -> \"b\"" -> "#" []`},
		{"a change that is not shown", `~ k = "x" -> "x"`, `k: "x" -> "x" [elided]`},
		{"masked by CI", `~ k = "a***" -> "b"`, `k: "a***" -> "b" [elided]`},

		{"a secret that changes", `~ k = (sensitive value)`, `k: "(sensitive)" -> "(sensitive)" []`},
		{"a secret that stays", `k = (sensitive value)`, `k: absent -> absent [elided stays]`},
		{"only sensitivity", "# marked. The value is unchanged.\n~ k = (sensitive value)", `k: absent -> absent [same]`},
		{"write-only", `k = (write-only attribute)`, ``},
		{"a sensitive block", "~ k {\n# At least one attribute in this block is sensitive\n}",
			`k: ["(sensitive)"] -> ["(sensitive)"] [block]`},

		{"a list", "~ k = [\n- 1,\n2,\n+ 3,\n]", `k: [1,2] -> [2,3] []`},
		{"a move past hidden elements", "~ k = [\n- 1,\n# (2 unchanged elements hidden)\n+ 1,\n]",
			`k: [1,"(2 unchanged elements hidden)"] -> ["(2 unchanged elements hidden)",1] [elided]`},
		{"a list that becomes unknown", "~ k = [\n- 1,\n] -> (known after apply)", `k: [1] -> ? []`},
		{"a map lacks a key", "~ k = {\n+ \"a b\" = 1\n}", `k: {} -> {"a b":1} []`},
		{"an object has it as null", "~ k = {\n+ a = 1\n}", `k: {"a":null} -> {"a":1} []`},
		{"blocks share their attributes", "- k {\n- a = 1 -> null\n}\n+ k {\n+ inner {}\n}",
			`k: [{"a":1,"inner":[]}] -> [{"a":null,"inner":[{}]}] [block]`},
		{"forcing deep inside", "~ k {\n~ a = 1 -> 2 # forces replacement\n}", `k: [{"a":1}] -> [{"a":2}] [block forces]`},

		{"JSON", "~ k = jsonencode(\n~ {\n+ a = 1\n}\n)", `k: "{}" -> "{\"a\":1}" [elided]`},
		{"empty JSON", `~ k = jsonencode({}) -> jsonencode([])`, `k: "{}" -> "[]" []`},
		{"respaced JSON", "~ k = jsonencode( # whitespace changes force replacement\n{}\n)",
			`k: "{}" -> "{}\n" [elided forces]`},
		{"a heredoc", "~ k = <<-EOT\n      - a\n\n    - b\n    + EOT\n      EOT\n  EOT",
			`k: "- a\n\nb\nEOT\n" -> "- a\n\nEOT\nEOT\n" [elided]`},
	} {
		r := parse(t, updateStart+c.body+"\n}\n")[0].Resources[0]
		if got := describe(r.Attributes); got != c.want || r.UnreadLine != 0 {
			t.Errorf("%s:\n got %s, with line %d unread\nwant %s", c.name, got, r.UnreadLine, c.want)
		}
	}
}

func TestHiddenBlocksAreNoted(t *testing.T) {
	for note, want := range map[string]bool{"2 unchanged blocks hidden": true, "2 unchanged attributes hidden": false} {
		if r := parse(t, updateStart+"# ("+note+")\n}\n")[0].Resources[0]; r.HidesBlocks != want {
			t.Errorf("%s: got %v", note, r.HidesBlocks)
		}
	}
}

// A line that is passed over in silence could hold the change that matters.
func TestWhatIsNotUnderstoodIsReported(t *testing.T) {
	for _, c := range []struct {
		name, body      string
		line, resources int
	}{
		{"no key", "a = 1\nstray words\n}", 4, 1},
		{"an unknown term", "~ a = maybe\n}", 3, 1},
		{"nothing after the arrow", "~ a = 1 ->\n}", 3, 1},
		{"text after a term", "~ a = 1 -> 2 more\n}", 3, 1},
		{"text after a bracket", "~ a = [1,\n]\n}", 3, 1},
		{"a gap", "a = 1\n# ...\n}", 4, 1},
		{"cut at the end", "a = 1", 3, 1},
		{"cut before another resource", "~ a = [\n" + create, 4, 2},
		{"cut in a heredoc", "~ a = <<-EOT\n      x\n" + create, 5, 2},
		{"too deep", "a = " + strings.Repeat("[\n", value.MaxDepth), 1 + value.MaxDepth/2, 1},
	} {
		resources := parse(t, updateStart+c.body)[0].Resources
		if len(resources) != c.resources || resources[0].UnreadLine != c.line {
			t.Errorf("%s: got %d resources, with line %d unread", c.name, len(resources), resources[0].UnreadLine)
		}
	}
}
