package acceptance_test

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/trueplan/trueplan/internal/relation"
	"github.com/trueplan/trueplan/internal/value"
)

// withinRule lists the mutations that a rule rightly still clears, each with
// the reason. They are matched against "CASE SIDE PATH MUTATION".
var withinRule = map[string]string{
	`^pulumi/\S+ outputs \S* add field`:                                                           "no input has the field, and the provider lists no difference in it",
	`^cloudformation/depends-on-order \w+ DependsOn repeat first`:                                 "DependsOn is a set",
	`^terraform/datadog-no-data-timeframe-unused \w+ no_data_timeframe `:                          "the setting is unused, whatever its value",
	`^terraform/azure-diagnostic-\S+ before (log|metric)\[0\](\.category|\.retention| add field)`: "a disabled category collects nothing, whatever else it says",
	`^terraform/azure-diagnostic-\S+ before (log|metric) (repeat|drop) first`:                     "a disabled category is as good as none",
	`^terraform/azure-aks-disabled-addon-block before \S+routing drop first`:                      "with that block gone, the two sides are equal",
	`^terraform/gcp-connector-network-filled before network append`:                               "the subnet decides the network, whatever that is called",
	`(?i)policy\w*\.Statement\S* repeat first`:                                                    "a policy's lists are sets",
	`^terraform/equivalent-documents after policy\S+Action drop first`:                            "the action that is dropped is there twice",
	`^terraform/aws-kms-key-id-vs-arn after key_id digit at 22`:                                   "the plan does not give the account, and a key's id is unique across accounts",
}

type mutation struct {
	path value.Path
	name string
	root value.Value
}

// mutations changes each leaf, and adds to and takes from each collection,
// also inside JSON text. Where skip says so, it leaves a value alone.
func mutations(path value.Path, v value.Value, skip func(value.Path) bool) []mutation {
	var all []mutation
	add := func(name string, mutated value.Value) { all = append(all, mutation{path, name, mutated}) }
	if skip(path) {
		return nil
	}
	if document, ok := relation.JSON(v); ok && v.Kind() == value.String {
		for _, m := range mutations(path, document, skip) {
			all = append(all, mutation{m.path, m.name, value.NewString(string(m.root.AppendJSON(nil)))})
		}
		return all
	}
	switch v.Kind() {
	case value.String:
		text := v.Text()
		if strings.HasSuffix(text, "\n") { // YAML: a new last line
			text += "mutated: "
		}
		add("append", value.NewString(text+"7"))
		// Each digit in turn, which reaches accounts, regions, ports and sizes.
		for i, previous := 0, false; i < len(v.Text()) && !strings.Contains(text, "\n"); i++ {
			isDigit := '0' <= text[i] && text[i] <= '9'
			if isDigit && !previous {
				add(fmt.Sprintf("digit at %d", i), value.NewString(text[:i]+string('0'+(text[i]-'0'+1)%10)+text[i+1:]))
			}
			previous = isDigit
		}
	case value.Number:
		add("other number", value.NewNumber("7"+strings.TrimPrefix(v.Text(), "-")))
	case value.Bool:
		add("flip", value.NewBool(!v.IsTrue()))
	case value.Null:
		add("set", value.NewString("mutated"))
	case value.Object:
		add("add field", v.With("mutated", value.NewString("mutated")))
	case value.List:
		add("add element", value.NewList(append(slices.Clone(v.Items()), value.NewString("mutated"))...))
		if v.Len() > 0 {
			add("repeat first", value.NewList(append(slices.Clone(v.Items()), v.Index(0))...))
			add("drop first", value.NewList(v.Items()[1:]...))
		}
	}
	v.Map(func(step value.Step, child value.Value) value.Value {
		for _, m := range mutations(path.Then(step), child, skip) {
			all = append(all, mutation{m.path, m.name, replaceAt(v, value.Path{step}, m.root)})
		}
		return child
	})
	return all
}

func replaceAt(v value.Value, path value.Path, replacement value.Value) value.Value {
	if len(path) == 0 {
		return replacement
	}
	return v.Map(func(step value.Step, child value.Value) value.Value {
		if step != path[0] {
			return child
		}
		return replaceAt(child, path[1:], replacement)
	})
}

// target is one side of a change, inside one of a case's files.
type target struct {
	side, file string
	path       value.Path
	skip       func(value.Path) bool
}

func parseFile(t testing.TB, path string) value.Value {
	t.Helper()
	document, err := value.ParseJSON(readFile(t, path))
	must(t, err)
	return document
}

func terraformTargets(t *testing.T, c labelledCase, address string) []target {
	var targets []target
	for i, entry := range parseFile(t, filepath.Join(c.dir, "plan.json")).Get("resource_changes").Items() {
		if entry.Get("address").Text() != address {
			continue
		}
		// The old value of what the provider computes again is nobody's edit.
		unknown := func(path value.Path) bool { return entry.Get("change", "after_unknown").At(path).IsTrue() }
		for _, side := range []string{"before", "after"} {
			path := value.Path{value.Key("resource_changes"), value.Element(i), value.Key("change"), value.Key(side)}
			targets = append(targets, target{side, "plan.json", path, unknown})
		}
	}
	return targets
}

// pulumiTargets are the new inputs. In the outputs, only what an input sets can
// be said to drift.
func pulumiTargets(t *testing.T, c labelledCase, address string) []target {
	var targets []target
	for i, step := range parseFile(t, filepath.Join(c.dir, "preview.json")).Get("steps").Items() {
		if step.Get("urn").Text() != address || !step.Get("newState", "custom").IsTrue() {
			continue
		}
		at := func(state, side string) value.Path {
			return value.Path{value.Key("steps"), value.Element(i), value.Key(state), value.Key(side)}
		}
		private := func(path value.Path) bool { return strings.HasPrefix(path.Name(), "__") }
		notAnInput := func(path value.Path) bool {
			return private(path) || len(path) > 0 && step.Get("newState", "inputs").At(path).IsUnset()
		}
		targets = append(targets, target{"inputs", "preview.json", at("newState", "inputs"), private},
			target{"outputs", "preview.json", at("oldState", "outputs"), notAnInput})
	}
	return targets
}

// cloudFormationTargets are the resource in each template that is JSON. A
// mutation that the change set does not list must still show.
func cloudFormationTargets(t *testing.T, c labelledCase, address string) []target {
	var targets []target
	for side, file := range map[string]string{"old": c.Args[1], "new": c.Args[2]} {
		if filepath.Ext(file) != ".json" || filepath.Dir(file) != "." || address == "CDKMetadata" {
			continue
		}
		path := value.PathOf("Resources", address)
		if !parseFile(t, filepath.Join(c.dir, file)).Get("TemplateBody").IsUnset() {
			path = value.PathOf("TemplateBody", "Resources", address)
		}
		targets = append(targets, target{side, file, path, func(path value.Path) bool { return path.Name() == "aws:cdk:path" }})
	}
	return targets
}

var targetsByEngine = map[string]func(*testing.T, labelledCase, string) []target{
	"terraform": terraformTargets, "pulumi": pulumiTargets, "cloudformation": cloudFormationTargets,
}

func TestMutationsAreNotCleared(t *testing.T) {
	scratch := filepath.Join(t.TempDir(), "mutated.json")
	used, tried, changes := map[string]bool{}, 0, 0
	excused := func(description string) bool {
		for pattern := range withinRule {
			if regexp.MustCompile(pattern).MatchString(description) {
				used[pattern] = true
				return true
			}
		}
		return false
	}
	for _, c := range loadCases(t) {
		engine, _, _ := strings.Cut(c.name, "/")
		for _, change := range explain(t, c.paths(c.Args, nil)...).Changes {
			if !isNoise(change.Verdict) {
				continue
			}
			changes++
			for _, at := range targetsByEngine[engine](t, c, change.Address) {
				document := parseFile(t, filepath.Join(c.dir, at.file))
				for _, m := range mutations(nil, document.At(at.path), at.skip) {
					must(t, os.WriteFile(scratch, replaceAt(document, at.path, m.root).AppendJSON(nil), 0o600))
					got := changeAt(explain(t, c.paths(c.Args, map[string]string{at.file: scratch})...), change.Address)
					description := fmt.Sprintf("%s %s %s %s", c.name, at.side, m.path, m.name)
					if tried++; (isNoise(got.Verdict) || got.Verdict == "") && !excused(description) {
						t.Errorf("%s: %s is still %q", description, change.Address, got.Verdict)
					}
				}
			}
		}
	}
	for pattern, reason := range withinRule {
		if !used[pattern] {
			t.Errorf("no mutation needs the exception %s (%s)", pattern, reason)
		}
	}
	if t.Logf("%d mutations of %d changes", tried, changes); tried < 1000 {
		t.Errorf("only %d mutations were tried", tried)
	}
}
