package value

import (
	"errors"

	"go.yaml.in/yaml/v3"
)

// ErrAliasBomb is a YAML document whose aliases expand out of all proportion.
var ErrAliasBomb = errors.New("its YAML aliases expand to far more than it holds")

// Aliases may make a document mostGrowth times its written size, plus an allowance.
const (
	mostGrowth = 8
	// textAllowance is small, since a plan may hold any number of embedded documents.
	textAllowance = 4 << 10
	// FileAllowance is for a document that is a file of its own.
	FileAllowance = 4 << 20
)

// CheckAliases fails if a document's aliases expand it too far. It expands none of them.
func CheckAliases(document *yaml.Node, allowance int64) error {
	var m yamlMeasure
	if m.expanded(document) > mostGrowth*m.written+max(allowance, textAllowance) {
		return ErrAliasBomb
	}
	return nil
}

// yamlMeasure gives sizes as Value.Size does.
type yamlMeasure struct {
	written int64
	anchors map[*yaml.Node]int64
}

// expanded returns the size of a node with its aliases expanded. It measures each anchor once.
func (m *yamlMeasure) expanded(node *yaml.Node) int64 {
	if node.Kind == yaml.AliasNode {
		m.written += Overhead
		return m.expanded(node.Alias)
	}
	if size, seen := m.anchors[node]; seen {
		return size
	}
	m.remember(node, largestSize) // which an alias inside its own anchor gets
	size := Overhead + int64(len(node.Value))
	if node.Style&yaml.TaggedStyle != 0 {
		size += int64(len(node.Tag))
	}
	m.written += size
	for _, child := range node.Content {
		size = min(size+m.expanded(child), largestSize)
	}
	m.remember(node, size)
	return size
}

func (m *yamlMeasure) remember(node *yaml.Node, size int64) {
	if node.Anchor == "" {
		return
	}
	if m.anchors == nil {
		m.anchors = map[*yaml.Node]int64{}
	}
	m.anchors[node] = size
}
