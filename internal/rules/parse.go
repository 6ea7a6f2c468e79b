package rules

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/suggest"
	"github.com/trueplan/trueplan/internal/value"
	"github.com/trueplan/trueplan/internal/verdict"
)

// FormatVersion is the version of the rule language.
const FormatVersion = "1"

// Parse reads a user's rules. Its error lists every mistake, each with its
// line and column.
func Parse(name string, text []byte) ([]*Rule, error) { return parse(name, text, verdict.Asserted) }

func parse(name string, text []byte, basis verdict.Basis) ([]*Rule, error) {
	var document, extra yaml.Node
	decoder := yaml.NewDecoder(bytes.NewReader(text))
	if err := decoder.Decode(&document); errors.Is(err, io.EOF) {
		return nil, nil
	} else if err != nil {
		return nil, fmt.Errorf("%s: %s; mend the YAML, and quote any value that starts with *", name, strings.TrimPrefix(err.Error(), "yaml: "))
	}
	if err := value.CheckAliases(&document, value.FileAllowance); err != nil {
		return nil, fmt.Errorf("%s: %w; look for an anchor that repeats another many times over", name, err)
	}
	f := &file{name: name}
	if !errors.Is(decoder.Decode(&extra), io.EOF) {
		return nil, fmt.Errorf("%s: more than one YAML document; put all rules in one `rules` list", name)
	}
	top := f.mapping(document.Content[0], "the file", []string{"version!", "provider", "rules"})
	if version := top.text("version"); version != "" && version != FormatVersion {
		top.fail("version", "this trueplan reads version %s, not %s; upgrade trueplan", FormatVersion, version)
		return nil, errors.Join(f.mistakes...)
	}
	var all []*Rule
	seen := map[string]bool{}
	providers := top.texts("provider")
	for _, node := range top.items("rules") {
		if node.Tag == "!!null" {
			continue
		}
		rule := f.rule(node, providers, basis)
		if seen[rule.ID] && rule.ID != "" {
			f.fail(node, "another rule has the id %q", rule.ID)
		}
		seen[rule.ID] = true
		all = append(all, rule)
	}
	return all, errors.Join(f.mistakes...)
}

var ruleKeys = []string{
	"id!", "provider", "types", "except_types", "paths!", "when", "while", "relation!", "with",
	"cause", "evidence!", "source", "remedy", "on_apply", "cure", "example", "twin",
}

var builtInRuleKeys = slices.Concat(ruleKeys, []string{"not_in_schema", "priority"})

var causes = []verdict.Cause{
	verdict.SetOrder, verdict.EmptyVsAbsent, verdict.DefaultValue, verdict.ServerFilled, verdict.EquivalentScalar,
	verdict.EquivalentDocument, verdict.IdentifierAlias, verdict.Bookkeeping, verdict.NotReadBack, verdict.DeferredRead,
	verdict.StableOutput,
}

func (f *file) rule(node *yaml.Node, providers []string, basis verdict.Basis) *Rule {
	keys := ruleKeys
	if basis != verdict.Asserted {
		keys = builtInRuleKeys
	}
	m := f.mapping(node, "a rule", keys)
	rule := &Rule{
		ID: m.text("id"), Providers: m.texts("provider"), Paths: m.texts("paths"),
		Cause: choice(m, "cause", causes...), Basis: basis,
		Evidence: strings.TrimSpace(m.text("evidence")), Remedy: strings.TrimSpace(m.text("remedy")), Sources: m.texts("source"),
		OnApply:  choice(m, "on_apply", verdict.NoCall, verdict.Settles, verdict.Repeats, verdict.Fails),
		Cures:    choice(m, "cure", "true", "false") == "true",
		Position: f.position(node), when: m.conditions("when"), while: m.state("while"), written: writtenForm{node},
	}
	for _, glob := range m.texts("types") {
		rule.Types = append(rule.Types, expandChoices(glob)...)
	}
	for _, glob := range m.texts("except_types") {
		rule.Except = append(rule.Except, expandChoices(glob)...)
	}
	if rule.Providers == nil {
		rule.Providers = providers
	}
	if rule.Providers == nil && rule.Types == nil && len(f.mistakes) == 0 {
		m.fail("", "a rule needs `types` or `provider`")
	}
	for i, path := range rule.Paths {
		p, err := parsePattern(path)
		if err != nil && path != "" {
			f.fail(m.items("paths")[i], "path %q: %v", path, err)
		}
		rule.patterns = append(rule.patterns, p)
	}
	m.relation(rule)
	rule.unlisted = m.unlisted("not_in_schema")
	rule.Example = m.example("example", rule, Example{})
	if rule.Example != nil {
		rule.Twin = m.example("twin", rule, *rule.Example)
	} else if m.fields["twin"] != nil {
		m.fail("twin", "a twin needs an `example` to differ from")
	}
	return rule
}

func (m mapping) relation(rule *Rule) {
	name, all := m.text("relation"), Relations()
	found := slices.IndexFunc(all, func(r *Relation) bool { return r.Name == name })
	if found < 0 {
		names := make([]string, len(all))
		for i, r := range all {
			names[i] = r.Name
		}
		if name != "" {
			m.fail("relation", "unknown relation %q%s (`trueplan rules list --relations` shows them)", name, suggest.Hint(name, names))
		}
		return
	}
	rule.Relation = all[found]
	with := m.fields["with"]
	if with == nil {
		at := m.fields["relation"]
		with = &yaml.Node{Kind: yaml.MappingNode, Line: at.Line, Column: at.Column}
	}
	given := m.mapping(with, "`with` of the relation "+name, rule.Relation.Arguments)
	rule.Behaviour = rule.Relation.build(&arguments{given, rule.when != nil})
	if rule.Cause == "" {
		rule.Cause = rule.Relation.cause
	}
}

// unlisted reads the types and paths that a built-in rule marks as of another
// version of its provider, or of another provider among those that it serves.
func (m mapping) unlisted(key string) []string {
	if m.fields[key] == nil {
		return nil
	}
	marks := m.mapping(m.fields[key], "`"+key+"`", []string{"other_version", "other_provider"})
	var names []string
	for _, written := range slices.Concat(marks.texts("other_version"), marks.texts("other_provider")) {
		names = append(names, expandChoices(written)...)
	}
	return names
}

// example reads an example. Whatever it leaves out is taken from base.
func (m mapping) example(key string, rule *Rule, base Example) *Example {
	if m.fields[key] == nil {
		return nil
	}
	given := m.mapping(m.fields[key], "an "+strings.Replace(key, "twin", "example's twin", 1),
		[]string{"type", "before", "after", "sent", "forces", "unchanged", "output"})
	e := base
	if name := given.text("type"); name != "" || e.Type.Name == "" {
		if e.Type = rule.exampleType(name); e.Type.Name == "" {
			given.fail("type", "the example needs `type`, since the rule names no single type")
		}
	}
	for key, side := range map[string]*value.Value{"before": &e.Before, "after": &e.After, "sent": &e.PriorInputs} {
		if v := given.value(key); v.Kind() != value.Absent {
			*side = v
		}
	}
	if output := given.text("output"); output != "" {
		e.Output = value.PathOf(strings.Split(output, ".")...)
	}
	if paths := given.texts("forces"); paths != nil {
		e.ReplacePaths = nil
		for _, path := range paths {
			e.ReplacePaths = append(e.ReplacePaths, value.PathOf(strings.Split(path, ".")...))
		}
	}
	if given.fields["unchanged"] != nil {
		e.Unchanged = nil
	}
	for _, node := range given.items("unchanged") {
		other := m.mapping(node, "an unchanged resource", []string{"type!", "values!"})
		e.Unchanged = append(e.Unchanged, plan.Resource{Address: "other", Type: rule.exampleType(other.text("type")), Values: other.value("values")})
	}
	return &e
}

func (r *Rule) exampleType(name string) plan.Type {
	if name == "" && len(r.Types) > 0 && !strings.Contains(r.Types[0], "*") {
		name = r.Types[0]
	}
	provider, _, _ := strings.Cut(strings.TrimPrefix(name, "data."), "_")
	provider, _, _ = strings.Cut(provider, ":")
	if len(r.Providers) > 0 && !slices.Contains(r.Providers, provider) {
		provider = r.Providers[0]
	}
	return plan.Type{Provider: provider, Name: name}
}

type writtenForm struct{ node *yaml.Node }

// YAML returns the rule as it was written.
func (r *Rule) YAML() (string, error) {
	var out strings.Builder
	encoder := yaml.NewEncoder(&out)
	encoder.SetIndent(2)
	err := errors.Join(encoder.Encode(r.written.node), encoder.Close())
	return out.String(), err
}
