package rules

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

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
	root, err := decodeDocument(text)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	if root == nil {
		return nil, nil
	}

	f := &file{name: name}
	top := f.mapping(root, "the file", fileKeys)
	if version := top.text("version"); version != "" && version != FormatVersion {
		top.fail("version", "this trueplan reads version %s, not %s; upgrade trueplan", FormatVersion, version)
		return nil, errors.Join(f.mistakes...)
	}

	top.data() // for its mistakes; ParseData returns it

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

// decodeDocument returns the root of the one YAML document in text, or nil if there is none.
func decodeDocument(text []byte) (*yaml.Node, error) {
	decoder := yaml.NewDecoder(bytes.NewReader(text))

	var document yaml.Node
	err := decoder.Decode(&document)
	if errors.Is(err, io.EOF) {
		return nil, nil
	}
	if err != nil {
		problem := strings.TrimPrefix(err.Error(), "yaml: ")
		return nil, fmt.Errorf("%s; fix the YAML, and quote any value that starts with *", problem)
	}

	if err := value.CheckAliases(&document, value.FileAllowance); err != nil {
		return nil, fmt.Errorf("%w; look for an anchor that repeats another many times over", err)
	}
	if err := decoder.Decode(new(yaml.Node)); !errors.Is(err, io.EOF) {
		return nil, errors.New("more than one YAML document; put all rules in one `rules` list")
	}
	return document.Content[0], nil
}

// fileKeys are the keys at the top of a file.
var fileKeys = []string{"version!", "provider", "rules", "data"}

// ruleKeys are the keys of a user's rule. One that ends in ! is required.
var ruleKeys = []string{
	"id!", "provider", "types", "except_types", "paths!", "when", "while", "relation!", "with",
	"cause", "evidence!", "source", "remedy", "on_apply", "cure", "example", "twin",
}

var builtInRuleKeys = slices.Concat(ruleKeys, []string{"not_in_schema", "priority", "formerly"})

// causes are those that a rule may name.
var causes = []verdict.Cause{
	verdict.SetOrder, verdict.EmptyVsAbsent, verdict.DefaultValue, verdict.ServerFilled, verdict.EquivalentScalar,
	verdict.EquivalentDocument, verdict.IdentifierAlias, verdict.Bookkeeping, verdict.NotReadBack, verdict.DeferredRead,
	verdict.StableOutput,
}

// rule reads one rule. The providers are those at the top of the file.
func (f *file) rule(node *yaml.Node, providers []string, basis verdict.Basis) *Rule {
	keys := ruleKeys
	if basis != verdict.Asserted {
		keys = builtInRuleKeys
	}
	m := f.mapping(node, "a rule", keys)

	rule := &Rule{
		ID:        m.text("id"),
		Providers: m.texts("provider"),
		Paths:     m.texts("paths"),
		Cause:     choice(m, "cause", causes...),
		Basis:     basis,
		Evidence:  strings.TrimSpace(m.text("evidence")),
		Remedy:    strings.TrimSpace(m.text("remedy")),
		Sources:   m.texts("source"),
		OnApply:   choice(m, "on_apply", verdict.NoCall, verdict.Settles, verdict.Repeats, verdict.Fails),
		Cures:     choice(m, "cure", "true", "false") == "true",
		Position:  f.position(node),
		when:      m.conditions("when"),
		while:     m.state("while"),
		written:   writtenForm{node},
		Types:     m.globs("types"),
		Except:    m.globs("except_types"),
	}
	if rule.Providers == nil {
		rule.Providers = providers
	}
	if rule.Providers == nil && rule.Types == nil && len(f.mistakes) == 0 {
		m.fail("", "a rule needs `types` or `provider`")
	}

	m.readPatterns(rule)
	m.readRelation(rule)
	rule.unlisted = m.unlisted("not_in_schema")
	m.readExamples(rule)
	return rule
}

func (m mapping) readPatterns(rule *Rule) {
	for i, path := range rule.Paths {
		parsed, err := parsePattern(path)
		if err != nil && path != "" { // an empty one is reported already
			m.file.fail(m.items("paths")[i], "path %q: %v", path, err)
		}
		rule.patterns = append(rule.patterns, parsed)
	}
}

// readRelation reads `relation` and `with`.
func (m mapping) readRelation(rule *Rule) {
	name := m.text("relation")
	if name == "" { // which is reported already
		return
	}
	relation := relationsByName()[name]
	if relation == nil {
		m.failUnknownRelation(name)
		return
	}

	node := m.fields["with"]
	if node == nil { // a missing argument is reported at the relation's name
		at := m.fields["relation"]
		node = &yaml.Node{Kind: yaml.MappingNode, Line: at.Line, Column: at.Column}
	}
	with := m.mapping(node, "`with` of the relation "+name, relation.Arguments)

	rule.Relation = relation
	rule.Traits = relation.Traits
	rule.Operands = readOperands(with)
	if relation.build != nil {
		rule.Operation = relation.build(&arguments{mapping: with, rule: rule})
	}
	if rule.Cause == "" {
		rule.Cause = relation.cause
	}
}

func (m mapping) failUnknownRelation(name string) {
	var names []string
	for _, relation := range Relations() {
		names = append(names, relation.Name)
	}
	hint := suggest.Hint(name, names)
	m.fail("relation", "unknown relation %q%s (`trueplan rules list --relations` shows them)", name, hint)
}

// unlisted reads the types and paths that a built-in rule marks as of another
// version of its provider, or of another provider among those that it serves.
func (m mapping) unlisted(key string) []string {
	if m.fields[key] == nil {
		return nil
	}
	marks := m.mapping(m.fields[key], "`"+key+"`", []string{"other_version", "other_provider"})
	return slices.Concat(marks.globs("other_version"), marks.globs("other_provider"))
}

// writtenForm keeps a rule's YAML, to show it again.
type writtenForm struct{ node *yaml.Node }

// YAML returns the rule as it was written.
func (r *Rule) YAML() (string, error) {
	var out strings.Builder
	encoder := yaml.NewEncoder(&out)
	encoder.SetIndent(2)
	err := errors.Join(encoder.Encode(r.written.node), encoder.Close())
	return out.String(), err
}
