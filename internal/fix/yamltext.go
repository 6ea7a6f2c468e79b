package fix

import (
	"bytes"
	"unicode/utf8"

	"go.yaml.in/yaml/v3"

	"github.com/trueplan/trueplan/internal/fix/patch"
)

// YAMLFile is a file in YAML or JSON, with the place of each node.
type YAMLFile struct {
	*patch.File
	Root *yaml.Node
	// lines has where each line begins.
	lines []int
	// last is the latest place that was worked out, from which the next on its line is counted.
	last struct{ line, column, offset int }
}

// ParseYAML answers false unless the file is one mapping in UTF-8.
func ParseYAML(file *patch.File) (_ *YAMLFile, isMapping bool) {
	var document yaml.Node
	if !utf8.Valid(file.Text) || yaml.Unmarshal(file.Text, &document) != nil || len(document.Content) != 1 {
		return nil, false
	}
	parsed := &YAMLFile{File: file, Root: document.Content[0]}
	start := len(file.Text) - len(bytes.TrimPrefix(file.Text, []byte("\ufeff")))
	for ; start < len(file.Text); start = file.NextLine(start) {
		parsed.lines = append(parsed.lines, start)
	}
	return parsed, parsed.Root.Kind == yaml.MappingNode
}

// Offset returns where a node begins. Its column counts characters.
func (f *YAMLFile) Offset(node *yaml.Node) int {
	if node.Line < 1 || node.Line > len(f.lines) {
		return len(f.Text)
	}
	at := &f.last
	if at.line != node.Line || at.column > node.Column {
		at.line = node.Line
		at.column = 1
		at.offset = f.lines[node.Line-1]
	}
	for ; at.column < node.Column; at.column++ {
		_, size := utf8.DecodeRune(f.Text[at.offset:])
		at.offset += size
	}
	return at.offset
}

// Member returns a mapping's value for a key, or nil. The mapping may be nil too.
func Member(mapping *yaml.Node, key string) *yaml.Node {
	if mapping == nil || mapping.Kind != yaml.MappingNode {
		return nil
	}
	for i := 0; i+1 < len(mapping.Content); i += 2 {
		if mapping.Content[i].Value == key {
			return mapping.Content[i+1]
		}
	}
	return nil
}

// TextOf returns a mapping's scalar for a key, or "".
func TextOf(mapping *yaml.Node, key string) string {
	if member := Member(mapping, key); member != nil {
		return member.Value
	}
	return ""
}
