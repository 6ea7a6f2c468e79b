package rules

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/rules/facts"
)

// A misspelt or invented name makes a rule silently idle, or worse, a guard.
func TestBuiltInRulesNameWhatTheSchemasHave(t *testing.T) {
	known := shippedTypes{}
	for _, rule := range allBuiltIn() {
		lacking := known.lacking(rule)
		for _, name := range lacking {
			if !slices.Contains(rule.unlisted, name) {
				t.Errorf("%s: %s: no shipped schema has %s; fix it, or list it under `not_in_schema`", rule.Position, rule.ID, name)
			}
		}
		for _, name := range rule.unlisted {
			if !slices.Contains(lacking, name) {
				t.Errorf("%s: %s: take %s out of `not_in_schema`", rule.Position, rule.ID, name)
			}
		}
	}
}

func TestAMisspeltNameIsFound(t *testing.T) {
	parsed, err := Parse("file", []byte(`{version: 1, rules: {id: a, provider: helm, relation: case, evidence: e,
		types: ["helm_{release,relase}"], paths: ["set.{name,label}", "**.binary_path", "**.lost", values.inside, atomic.inside]}}`))
	if err != nil {
		t.Fatal(err)
	}
	want := []string{"helm_relase", "set.label", "**.lost", "atomic.inside"}
	if got := (shippedTypes{}).lacking(parsed[0]); !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

// shippedTypes remembers the schemas of each provider's types.
type shippedTypes map[string]map[string]*plan.Schema

func (s shippedTypes) of(provider string) map[string]*plan.Schema {
	if s[provider] == nil {
		s[provider] = map[string]*plan.Schema{}
		for _, name := range facts.Types(provider) {
			s[provider][name] = facts.Provider(provider, name)
		}
	}
	return s[provider]
}

// lacking returns the types and paths of a rule that the shipped schemas lack.
// A rule for no such provider's types lacks nothing.
func (s shippedTypes) lacking(rule *Rule) []string {
	var lacking []string
	covered := map[string]*plan.Schema{}
	cover := func(provider, glob string) (found bool) {
		for name, schema := range s.of(provider) {
			if !matchGlob(glob, name) {
				continue
			}
			found = true
			if rule.covers(plan.Type{Provider: provider, Name: name}) {
				covered[name] = schema
			}
		}
		return found
	}
	if len(rule.Types) == 0 {
		for _, provider := range rule.Providers {
			cover(provider, "*")
		}
	}
	for _, glob := range rule.Types {
		provider, _, _ := strings.Cut(strings.TrimPrefix(glob, "data."), "_")
		if len(s.of(provider)) > 0 && !cover(provider, glob) {
			lacking = append(lacking, glob)
		}
	}
	if len(covered) == 0 {
		return lacking
	}
	schemas := slices.Collect(maps.Values(covered))
	var nested map[string][]*plan.Schema
	for _, written := range rule.Paths {
		for _, path := range expandChoices(written) {
			steps, _ := parsePattern(path) // the rule was parsed
			if steps[0] == nil && slices.ContainsFunc(schemas, holdsAnyObject) {
				continue
			}
			starts := schemas
			// Thousands of paths begin as **.NAME, so one walk serves them all.
			if len(steps) > 1 && steps[0] == nil && len(steps[1]) == 1 && !strings.Contains(steps[1][0], "*") {
				if nested == nil {
					nested = fieldsByName(schemas)
				}
				starts, steps = nested[steps[1][0]], steps[2:]
			}
			if !slices.ContainsFunc(starts, func(schema *plan.Schema) bool { return hasPath(schema, steps) }) {
				lacking = append(lacking, path)
			}
		}
	}
	return lacking
}

// holdsAnyObject tells a type, such as kubernetes_manifest, whose schema does not say what it holds.
func holdsAnyObject(schema *plan.Schema) bool {
	manifest := schema.Field("manifest")
	return manifest != nil && manifest.Shape == plan.AnyShape
}

// fieldsByName indexes the fields of schemas, at any depth.
func fieldsByName(schemas []*plan.Schema) map[string][]*plan.Schema {
	index, seen := map[string][]*plan.Schema{}, map[*plan.Schema]bool{}
	var visit func(*plan.Schema)
	visit = func(schema *plan.Schema) {
		if seen[schema] {
			return
		}
		seen[schema] = true
		for name, field := range schema.Fields {
			index[name] = append(index[name], field)
			visit(field)
		}
	}
	for _, schema := range schemas {
		visit(schema)
	}
	return index
}

// hasPath takes any path inside a map or a document on trust, if the steps name the way to it.
func hasPath(schema *plan.Schema, steps pattern) bool {
	if len(steps) == 0 {
		return true
	}
	if len(schema.Fields) == 0 {
		return schema.Shape != plan.BoolShape && schema.Shape != plan.NumberShape
	}
	if steps[0] == nil && hasPath(schema, steps[1:]) {
		return true
	}
	for name, field := range schema.Fields {
		isBelow := steps[0] == nil && len(field.Fields) > 0 && hasPath(field, steps)
		if isBelow || (matchAny(steps[0], []string{name}) && hasPath(field, steps[1:])) {
			return true
		}
	}
	return false
}
