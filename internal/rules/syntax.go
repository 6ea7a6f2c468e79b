package rules

import (
	"fmt"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/trueplan/trueplan/internal/suggest"
	"github.com/trueplan/trueplan/internal/value"
)

// file collects every mistake in one YAML file, each with its position.
type file struct {
	name     string
	mistakes []error
}

func (f *file) position(node *yaml.Node) string {
	return fmt.Sprintf("%s:%d:%d", f.name, node.Line, node.Column)
}

func (f *file) fail(node *yaml.Node, format string, args ...any) {
	f.mistakes = append(f.mistakes, fmt.Errorf("%s: %s", f.position(node), fmt.Sprintf(format, args...)))
}

// mapping is a YAML mapping whose keys have been checked.
type mapping struct {
	*file
	node   *yaml.Node
	fields map[string]*yaml.Node
}

// mapping checks node against the allowed keys. A key that ends in ! is required.
func (f *file) mapping(node *yaml.Node, what string, allowed []string) mapping {
	m := mapping{f, node, make(map[string]*yaml.Node, len(node.Content)/2)}
	if node.Kind == yaml.AliasNode {
		node = node.Alias
	}
	if node.Kind != yaml.MappingNode {
		f.fail(node, "%s must be a mapping of keys to values", what)
		return m
	}
	names := make([]string, len(allowed))
	for i, name := range allowed {
		names[i] = strings.TrimSuffix(name, "!")
	}
	misspelt := false
	for i := 0; i+1 < len(node.Content); i += 2 {
		switch key := node.Content[i]; {
		case !slices.Contains(names, key.Value):
			misspelt = true
			f.fail(key, "%s has no key %q%s", what, key.Value, suggest.Hint(key.Value, names))
		case m.fields[key.Value] != nil:
			f.fail(key, "%q is given twice", key.Value)
		default:
			m.fields[key.Value] = node.Content[i+1]
		}
	}
	for i, name := range names {
		if name != allowed[i] && m.fields[name] == nil && !misspelt {
			f.fail(node, "%s needs %q", what, name)
		}
	}
	return m
}

// fail reports a mistake at a key's value, or at the mapping if it has none.
func (m mapping) fail(key, format string, args ...any) {
	node := m.fields[key]
	if node == nil {
		node = m.node
	}
	m.file.fail(node, format, args...)
}

// items returns a key's value as a list. One value counts as a list of one.
func (m mapping) items(key string) []*yaml.Node {
	node := m.fields[key]
	if node != nil && node.Kind == yaml.AliasNode {
		node = node.Alias
	}
	switch {
	case node == nil:
		return nil
	case node.Kind == yaml.SequenceNode:
		return node.Content
	}
	return []*yaml.Node{node}
}

func (m mapping) texts(key string) []string {
	var texts []string
	for _, node := range m.items(key) {
		if node.Kind == yaml.AliasNode {
			node = node.Alias
		}
		if node.Kind != yaml.ScalarNode || node.Value == "" {
			m.file.fail(node, "%q takes text; quote it if it starts with *, { or [", key)
		}
		texts = append(texts, node.Value)
	}
	if texts == nil && m.fields[key] != nil {
		m.fail(key, "%q is an empty list; fill it or leave it out", key)
	}
	return texts
}

func (m mapping) text(key string) string {
	texts := m.texts(key)
	if len(texts) > 1 {
		m.fail(key, "%q takes one value, not a list", key)
	}
	return strings.Join(texts, "")
}

func (m mapping) choices(key string, valid []string) []string {
	texts := m.texts(key)
	for i, text := range texts {
		if !slices.Contains(valid, text) {
			m.file.fail(m.items(key)[i], "unknown %s %q%s", key, text, suggest.Hint(text, valid))
		}
	}
	return texts
}

func choice[Name ~string](m mapping, key string, valid ...Name) Name {
	name := Name(m.text(key))
	if name != "" && !slices.Contains(valid, name) {
		m.fail(key, "unknown %s %q%s", key, name, suggest.Hint(string(name), valid))
	}
	return name
}

func (m mapping) value(key string) value.Value {
	if m.fields[key] == nil {
		return value.Value{}
	}
	v, err := value.LiteralYAML.FromNode(m.fields[key])
	if err != nil {
		m.fail(key, "%v", err)
	}
	return v
}

func (m mapping) conditions(key string) conditions {
	all := m.value(key)
	if all.Kind() != value.Absent && (all.Kind() != value.Object || all.Len() == 0) {
		m.fail(key, "%q must map field names to the values that they may have", key)
	}
	var cs conditions
	for name, allowed := range all.Fields() {
		name, fromRoot := strings.CutPrefix(name, "/")
		values := allowed.Items()
		if allowed.Kind() != value.List {
			values = []value.Value{allowed}
		}
		cs = append(cs, condition{strings.Split(name, "."), fromRoot, values})
	}
	return cs
}

// arguments is the mapping under `with`.
type arguments struct {
	mapping
	conditional bool // the rule has `when`
}
