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

// mapping checks node against the allowed keys, of which one that ends in ! is required. What names the
// mapping in a message.
func (f *file) mapping(node *yaml.Node, what string, allowed []string) mapping {
	m := mapping{file: f, node: node, fields: make(map[string]*yaml.Node, len(node.Content)/2)}
	node = followAlias(node)
	if node.Kind != yaml.MappingNode {
		f.fail(node, "%s must be a mapping of keys to values", what)
		return m
	}

	names := make([]string, len(allowed))
	for i, name := range allowed {
		names[i] = strings.TrimSuffix(name, "!")
	}

	hasUnknownKey := false
	for i := 0; i+1 < len(node.Content); i += 2 {
		key := node.Content[i]
		switch {
		case !slices.Contains(names, key.Value):
			hasUnknownKey = true
			f.fail(key, "%s has no key %q%s", what, key.Value, suggest.Hint(key.Value, names))
		case m.fields[key.Value] != nil:
			f.fail(key, "%q is given twice", key.Value)
		default:
			m.fields[key.Value] = node.Content[i+1]
		}
	}
	if hasUnknownKey { // it may be the required one, misspelt
		return m
	}

	for i, name := range names {
		isRequired := name != allowed[i]
		if isRequired && m.fields[name] == nil {
			f.fail(node, "%s needs %q", what, name)
		}
	}
	return m
}

func followAlias(node *yaml.Node) *yaml.Node {
	if node.Kind == yaml.AliasNode {
		return node.Alias
	}
	return node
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
	if m.fields[key] == nil {
		return nil
	}
	node := followAlias(m.fields[key])
	if node.Kind == yaml.SequenceNode {
		return node.Content
	}
	return []*yaml.Node{node}
}

// texts reads one text or a list of them.
func (m mapping) texts(key string) []string {
	var texts []string
	for _, node := range m.items(key) {
		node = followAlias(node)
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

// globs is texts, with each {a,b} written out.
func (m mapping) globs(key string) []string {
	var globs []string
	for _, written := range m.texts(key) {
		globs = append(globs, expandChoices(written)...)
	}
	return globs
}

// text reads one text. It returns "" if the key is not given.
func (m mapping) text(key string) string { return m.single(key, m.texts(key)) }

// single checks that the texts that were read from a key are no more than one.
func (m mapping) single(key string, texts []string) string {
	if len(texts) > 1 {
		m.fail(key, "%q takes one value, not a list", key)
	}
	return strings.Join(texts, "")
}

// choices reads any number of the valid words.
func (m mapping) choices(key string, valid []string) []string {
	texts := m.texts(key)
	for i, text := range texts {
		if !slices.Contains(valid, text) {
			m.file.fail(m.items(key)[i], "unknown %s %q%s", key, text, suggest.Hint(text, valid))
		}
	}
	return texts
}

// choice reads one of the valid words. It returns "" if the key is not given.
func choice[Name ~string](m mapping, key string, valid ...Name) Name {
	name := Name(m.text(key))
	if name != "" && !slices.Contains(valid, name) {
		m.fail(key, "unknown %s %q%s", key, name, suggest.Hint(string(name), valid))
	}
	return name
}

// value reads any YAML value. It returns an absent one if the key is not given.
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
