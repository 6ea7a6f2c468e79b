package equiv

import (
	"errors"
	"io"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/trueplan/trueplan/internal/value"
)

// YAML reads a string that holds YAML mappings or sequences, so that an edit
// can be shown alone. Texts that it reads alike may still differ to another
// parser: only TrustedYAML proves them the same.
//
// Several documents in one string stay apart from one document that is a list.
func YAML(v value.Value) (value.Value, bool) {
	if v.Kind() != value.String {
		return v, false
	}
	nodes, err := parseYAML(v.Text())
	if err != nil || len(nodes) == 0 {
		return v, false
	}
	// As one list, the documents share one bound on what their aliases expand to.
	all := &yaml.Node{Kind: yaml.SequenceNode, Content: nodes}
	markDisputedKeys(all)
	documents, err := value.PlainYAML.FromNode(all)
	switch {
	case err != nil:
		return v, false
	case documents.Len() == 1:
		return documents.Index(0), documents.Index(0).IsComposite()
	}
	return value.NewObject(value.Field{Key: "\x00documents", Value: documents}), true
}

// parseYAML returns the node of each document.
func parseYAML(text string) ([]*yaml.Node, error) {
	var documents []*yaml.Node
	decoder := yaml.NewDecoder(strings.NewReader(text))
	for {
		document := new(yaml.Node)
		err := decoder.Decode(document)
		if errors.Is(err, io.EOF) {
			return documents, nil
		}
		if err != nil {
			return nil, err
		}
		documents = append(documents, document)
	}
}

// markDisputedKeys keeps apart the keys that Helm reads in its own way. It
// takes the key 1.30 for "1.3", and lets a merge key override the keys above it.
func markDisputedKeys(node *yaml.Node) {
	for i, child := range node.Content {
		markDisputedKeys(child)
		if node.Kind != yaml.MappingNode || i%2 != 0 || child.Kind != yaml.ScalarNode {
			continue
		}
		isLateMerge := child.Tag == "!!merge" && i > 0
		if isLateMerge || child.Tag == "!!float" || child.Tag == "!!null" {
			child.Value += "\x00"
			child.Tag, child.Style = "!!str", yaml.DoubleQuotedStyle
		}
	}
}
