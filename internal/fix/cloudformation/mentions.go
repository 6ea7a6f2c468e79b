package cloudformation

import (
	"regexp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/trueplan/trueplan/internal/fix"
)

// mention is a logical id, where it starts in the value of a scalar.
type mention struct {
	node  *yaml.Node
	start int
}

// mentions has the places that declare or refer to each logical id, in the order of the text.
type mentions map[string][]mention

func mentionsIn(template *yaml.Node) mentions {
	found := mentions{}
	if resources := fix.Member(template, "Resources"); resources != nil && resources.Kind == yaml.MappingNode {
		for pair := range slices.Chunk(resources.Content, 2) {
			found.add(pair[0])
			if dependsOn := fix.Member(pair[1], "DependsOn"); dependsOn != nil {
				found.add(dependsOn)
				found.add(dependsOn.Content...)
			}
		}
	}
	found.search(template)
	return found
}

// add takes scalars that are an id, or an id with a dot and an attribute.
func (m mentions) add(nodes ...*yaml.Node) {
	for _, node := range nodes {
		if node.Kind == yaml.AliasNode {
			node = node.Alias
		}
		if node.Kind == yaml.ScalarNode {
			id, _, _ := strings.Cut(node.Value, ".")
			m.addAt(id, mention{node: node})
		}
	}
}

func (m mentions) addAt(id string, at mention) {
	if !slices.Contains(m[id], at) { // an anchor is reached once for each alias
		m[id] = append(m[id], at)
	}
}

// search finds the intrinsic functions, in their short form and their long one.
func (m mentions) search(node *yaml.Node) {
	m.addArgument(strings.TrimPrefix(node.Tag, "!"), node)
	m.addNamedIn(node)
	for i, inner := range node.Content {
		if node.Kind == yaml.MappingNode && i%2 == 1 && len(node.Content) == 2 {
			if key := node.Content[0].Value; key == "Ref" || strings.HasPrefix(key, "Fn::") {
				m.addArgument(strings.TrimPrefix(key, "Fn::"), inner)
			}
		}
		m.search(inner)
	}
}

// namedInText matches an id as an instance's scripts name it: for cfn-init and cfn-signal, and in a hook of cfn-hup.
// With another id there, the instance would never report to the stack.
var namedInText = regexp.MustCompile(`(?:cfn-(?:init|signal|get-metadata).*?\s-r|--resource|--logical-resource-id)` +
	`[\s=]+["']?([A-Za-z0-9]+)|\bResources\.([A-Za-z0-9]+)\.`)

// addNamedIn searches a text, or the parts of one that Fn::Join puts together.
func (m mentions) addNamedIn(node *yaml.Node) {
	parts := []*yaml.Node{node}
	if node.Kind == yaml.SequenceNode {
		parts = node.Content
	}
	before := ""
	for _, part := range parts {
		for _, match := range namedInText.FindAllStringSubmatchIndex(before+part.Value, -1) {
			start := max(match[2], match[4]) - len(before)
			end := max(match[3], match[5]) - len(before)
			if start >= 0 && part.Kind == yaml.ScalarNode && (part.Tag == "!!str" || part.Tag == "!Sub") {
				m.addAt(part.Value[start:end], mention{part, start})
			}
		}
		before = part.Value + " "
	}
}

// variable matches what Fn::Sub fills in. The group is the id, which ${!Literal} does not have.
var variable = regexp.MustCompile(`\$\{\s*([A-Za-z0-9]+)\s*[.}]`)

func (m mentions) addArgument(function string, argument *yaml.Node) {
	first := argument
	var own *yaml.Node
	if argument.Kind == yaml.SequenceNode && len(argument.Content) > 0 {
		first = argument.Content[0]
		own = argument.Content[len(argument.Content)-1]
	}
	switch function {
	case "Ref", "GetAtt":
		m.add(first)
	case "Sub":
		for _, match := range variable.FindAllStringSubmatchIndex(first.Value, -1) {
			if id := first.Value[match[2]:match[3]]; fix.Member(own, id) == nil {
				m.addAt(id, mention{first, match[2]})
			}
		}
	}
}

// renameIn changes a parsed template, where the splices change its text.
func renameIn(template *yaml.Node, newIDs map[string]string) {
	type edit struct {
		mention
		id string
	}
	var edits []edit
	found := mentionsIn(template)
	for id := range newIDs {
		for _, m := range found[id] {
			edits = append(edits, edit{m, id})
		}
	}
	slices.SortFunc(edits, func(a, b edit) int { return b.start - a.start })
	for _, e := range edits {
		e.node.Value = e.node.Value[:e.start] + newIDs[e.id] + e.node.Value[e.start+len(e.id):]
	}
}

func saysTheSame(a, b *yaml.Node) bool {
	isSameNode := a.Kind == b.Kind && a.Tag == b.Tag && a.Value == b.Value
	return isSameNode && slices.EqualFunc(a.Content, b.Content, saysTheSame)
}
