package rename_test

import (
	"encoding/json"
	"regexp"
	"slices"
	"strings"
	"testing"

	"go.yaml.in/yaml/v3"

	"github.com/trueplan/trueplan/internal/engine/terraform/addr"
	"github.com/trueplan/trueplan/internal/pipeline"
	"github.com/trueplan/trueplan/internal/report"
)

type object = map[string]any

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// fields reads the inside of a YAML flow mapping.
func fields(t testing.TB, text string) object {
	t.Helper()
	parsed := object{}
	must(t, yaml.Unmarshal([]byte("{"+text+"}"), &parsed))
	return parsed
}

func jsonOf(t testing.TB, document object) string {
	t.Helper()
	text, err := json.Marshal(document)
	must(t, err)
	return string(text)
}

func explain(t testing.TB, text string, options pipeline.Options) *report.Report {
	t.Helper()
	r, err := pipeline.Run(t.Context(), []pipeline.Input{{Name: "plan", Reader: strings.NewReader(text)}}, options)
	must(t, err)
	return r
}

// findings gives a line to each thing that a report says of renames. An edit is marked
// with ! if it replaces the object even after the move, and with ? if it may.
func findings(r *report.Report) []string {
	var lines []string
	list := func(label string, addresses []string) {
		if len(addresses) > 0 {
			lines = append(lines, label+" "+strings.Join(addresses, " "))
		}
	}
	for _, rename := range r.Renames {
		for _, moved := range rename.Objects {
			line := moved.From + " -> " + moved.To
			for _, edit := range moved.Edits {
				line += ", " + edit.Path + markOf(edit)
			}
			lines = append(lines, line)
		}
		list("removed", rename.Removed)
		list("added", rename.Added)
		list("effects", rename.Effects)
		list("one of", rename.OldCandidates)
		list("may be", rename.NewCandidates)
	}
	return lines
}

func markOf(edit report.Difference) string {
	switch {
	case edit.ForcesReplacement:
		return "!"
	case edit.MayForceReplacement:
		return "?"
	}
	return ""
}

var urnPrefix = regexp.MustCompile(`urn:pulumi:\S*::`)

// wantFindings also holds the two halves of each pair to their marks and their verdict.
func wantFindings(t *testing.T, r *report.Report, want ...string) {
	t.Helper()
	got := urnPrefix.ReplaceAllString(strings.Join(findings(r), "\n"), "")
	if got != strings.Join(want, "\n") {
		t.Errorf("found:\n%s\nwant:\n%s", got, strings.Join(want, "\n"))
	}
	for _, rename := range r.Renames {
		for _, moved := range rename.Objects {
			isOld := func(c report.Change) bool {
				return c.Address == moved.From && c.RenamedTo == moved.To && c.Verdict != "phantom" && c.Verdict != "cascade"
			}
			isNew := func(c report.Change) bool { return c.Address == moved.To && c.RenamedFrom == moved.From }
			if !slices.ContainsFunc(r.Changes, isOld) || !slices.ContainsFunc(r.Changes, isNew) {
				t.Errorf("the halves of %s are not marked", moved.From)
			}
		}
	}
}

// wantCode compares the lines to add, whatever their white space.
func wantCode(t *testing.T, r *report.Report, want string) {
	t.Helper()
	var words []string
	for _, rename := range r.Renames {
		words = append(words, strings.Fields(rename.Code)...)
	}
	if got := strings.Join(words, " "); got != strings.Join(strings.Fields(want), " ") {
		t.Errorf("the code is:\n%s\nwant:\n%s", got, want)
	}
}

// planned is a change in a Terraform plan, with its values as fields. In the new ones,
// <> is an unknown that the provider chooses, and <a.b.id> one that comes from that reference.
type planned struct{ address, actions, before, after string }

func gone(address, values string) planned  { return planned{address, "delete", values, ""} }
func made(address, values string) planned  { return planned{address, "create", "", values} }
func stays(address, values string) planned { return planned{address, "no-op", values, values} }

func updated(address, before, after string) planned { return planned{address, "update", before, after} }

func replaced(address, before, after string) planned {
	return planned{address, "delete,create", before, after}
}

// terraformPlan writes the output of `show -json`.
func terraformPlan(t testing.TB, changes ...planned) string {
	t.Helper()
	root := object{}
	declared := map[string]bool{}
	var entries []object
	for _, p := range changes {
		address := addr.Parse(p.address)
		typeName, name, _ := strings.Cut(address.Block, ".")
		provider, _, _ := strings.Cut(typeName, "_")
		change, expressions := p.change(t)
		entries = append(entries, object{
			"address": p.address, "mode": "managed", "type": typeName, "name": name,
			"provider_name": "registry.terraform.io/hashicorp/" + provider, "change": change,
		})
		if p.actions != "delete" && !declared[address.Static()] {
			declared[address.Static()] = true
			declare(root, address, expressions)
		}
	}
	return `{"format_version": "1.2", "terraform_version": "1.9.0", "planned_values": {}, "resource_changes": ` +
		strings.TrimSuffix(strings.TrimPrefix(jsonOf(t, object{"": entries}), `{"":`), "}") +
		`, "configuration": ` + jsonOf(t, object{"root_module": root}) + "}"
}

// change returns the entry's change, and the expressions of its block.
func (p planned) change(t testing.TB) (change, expressions object) {
	change = object{"actions": strings.Split(p.actions, ","), "before_sensitive": false, "after_sensitive": false}
	if p.actions != "create" {
		change["before"] = fields(t, p.before)
	}
	if p.actions == "delete" {
		return change, nil
	}

	after, unknown, expressions := fields(t, p.after), object{}, object{}
	for key, v := range after {
		text, _ := v.(string)
		switch {
		case text == "<>":
			unknown[key] = true
			delete(after, key)
		case strings.HasPrefix(text, "<"):
			unknown[key] = true
			delete(after, key)
			reference := strings.Trim(text, "<>")
			expressions[key] = object{"references": []string{reference, reference[:strings.LastIndex(reference, ".")]}}
		case key != "id" && key != "arn":
			expressions[key] = object{"constant_value": v}
		}
	}
	change["after"] = after
	change["after_unknown"] = unknown
	return change, expressions
}

func declare(module object, address addr.Address, expressions object) {
	child := func(parent object, key string) object {
		if parent[key] == nil {
			parent[key] = object{}
		}
		return parent[key].(object)
	}
	for _, call := range address.Module {
		module = child(child(child(module, "module_calls"), call.Name), "module")
	}
	blocks, _ := module["resources"].([]object)
	module["resources"] = append(blocks, object{"address": address.Block, "expressions": expressions})
}

func explainTerraform(t testing.TB, changes ...planned) *report.Report {
	t.Helper()
	return explain(t, terraformPlan(t, changes...), pipeline.Options{})
}
