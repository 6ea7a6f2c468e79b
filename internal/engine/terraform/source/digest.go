package source

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"

	"github.com/trueplan/trueplan/internal/engine/terraform/addr"
)

// Digests hashes a block with all the configuration that it refers to, however far. Two
// configurations that give a block one digest compute its values in the same way.
//
// A digest is empty where the source does not show that: the block leads to a
// file, a secret, an override, JSON syntax or a cycle.
type Digests struct {
	root *moduleDigests
	// variable returns a root variable's value as text, or "" if it may not be hashed.
	variable func(name string) string
}

// NewDigests returns the digests of a source that was planned with these variables.
func NewDigests(s *Source, variable func(name string) string) *Digests {
	digests := &Digests{variable: variable}
	digests.root = digests.enter(s.Root, nil, nil)
	return digests
}

// Resource returns the digest of a resource or a data source.
func (d *Digests) Resource(address addr.Address) string {
	m := d.root
	for _, call := range address.Module {
		if m = m.child(call.Name); m == nil {
			return ""
		}
	}
	return m.resource(address.Block)
}

// Output returns the digest of an output of the root module.
func (d *Digests) Output(name string) string { return d.root.output(name) }

// moduleDigests has the digests within one call of a module.
type moduleDigests struct {
	*Module
	all *Digests
	// caller and call are nil at the root.
	caller *moduleDigests
	call   *Block

	known    map[string]string
	children map[string]*moduleDigests
}

func (d *Digests) enter(m *Module, caller *moduleDigests, call *Block) *moduleDigests {
	return &moduleDigests{
		Module: m, all: d, caller: caller, call: call,
		known: map[string]string{}, children: map[string]*moduleDigests{},
	}
}

// child returns nil if there is no such call, or an override changes it.
func (m *moduleDigests) child(name string) *moduleDigests {
	call := m.Calls[name]
	if m.children[name] == nil && call != nil && !call.Overridden && m.Children[name] != nil {
		m.children[name] = m.all.enter(m.Children[name], m, call)
	}
	return m.children[name]
}

// once hashes the parts of a named thing, the first time that it is asked for. One empty part makes it empty.
func (m *moduleDigests) once(name string, parts func() []string) string {
	if digest, seen := m.known[name]; seen {
		return digest
	}
	m.known[name] = ""
	m.known[name] = joinDigests(parts())
	return m.known[name]
}

func joinDigests(parts []string) string {
	if slices.Contains(parts, "") {
		return ""
	}
	hash := sha256.New()
	for _, part := range parts {
		_, _ = fmt.Fprintf(hash, "%d:%s", len(part), part)
	}
	return hex.EncodeToString(hash.Sum(nil))
}

// fileReaders are the data sources whose results come from files beside the configuration.
var fileReaders = []string{"data.local_", "data.archive_file.", "data.external."}

func (m *moduleDigests) resource(name string) string {
	if slices.ContainsFunc(fileReaders, func(prefix string) bool { return strings.HasPrefix(name, prefix) }) {
		return ""
	}
	return m.once(name, func() []string {
		parts := m.block(m.Resources[name])
		// A read also waits for what the modules around it depend on.
		for at := m; at.caller != nil && strings.HasPrefix(name, addr.Data+"."); at = at.caller {
			parts = append(parts, at.arguments("depends_on")...)
		}
		return parts
	})
}

func (m *moduleDigests) output(name string) string {
	return m.once("output."+name, func() []string { return m.block(m.Outputs[name]) })
}

func (m *moduleDigests) local(name string) string {
	if m.Locals[name] == nil {
		return ""
	}
	return m.once("local."+name, func() []string { return m.node(m.Locals[name]) })
}

func (m *moduleDigests) variable(name string) string {
	return m.once("var."+name, func() []string {
		declared := m.Variables[name]
		if declared == nil || declared.Overridden {
			return []string{""}
		}
		// A secret may be too short for masking to find, and so the easier to guess from a hash.
		if Argument(declared.Body, "sensitive") != nil && Literal(declared.Body, "sensitive") != "false" {
			return []string{""}
		}
		// Its text alone, since a validation refers to the variable itself.
		text := m.text(declared.Range())
		if m.caller == nil {
			return []string{text, m.all.variable(name)}
		}
		return append(m.arguments(name, "count", "for_each"), text)
	})
}

// arguments returns the parts of these arguments of the module's call.
func (m *moduleDigests) arguments(names ...string) []string {
	var parts []string
	for _, name := range names {
		if argument := m.call.Body.Attributes[name]; argument != nil {
			parts = append(parts, m.caller.node(argument)...)
		}
	}
	return parts
}

// outputs returns the digest of one output of a called module, or of all if the name is not one.
func (m *moduleDigests) outputs(name string) string {
	return m.once("outputs."+name, func() []string {
		parts := m.arguments("count", "for_each")
		if m.Outputs[name] != nil {
			return append(parts, m.output(name))
		}
		for _, each := range slices.Sorted(maps.Keys(m.Outputs)) {
			parts = append(parts, m.output(each))
		}
		return parts
	})
}

func (m *moduleDigests) block(block *Block) []string {
	if block == nil || block.Overridden {
		return []string{""}
	}
	return m.node(block.Block)
}

// node returns the text of a block or an argument, and the digest of each thing that it refers to.
func (m *moduleDigests) node(node hclsyntax.Node) []string {
	text := m.text(node.Range())
	if text == "" {
		return []string{""}
	}
	var referred []string
	_ = hclsyntax.VisitAll(node, func(inner hclsyntax.Node) hcl.Diagnostics {
		switch inner := inner.(type) {
		case *hclsyntax.ScopeTraversalExpr:
			referred = append(referred, m.reference(inner.Traversal))
		case *hclsyntax.FunctionCallExpr:
			if strings.Contains(inner.Name, "file") || strings.TrimPrefix(inner.Name, "core::") == "sensitive" {
				referred = append(referred, "")
			}
		}
		return nil
	})
	slices.Sort(referred) // a body's arguments are visited in no order
	return append(referred, text)
}

// text is empty for a file in JSON, whose syntax tree has no true ranges.
func (m *moduleDigests) text(at hcl.Range) string {
	if strings.HasSuffix(at.Filename, ".json") {
		return ""
	}
	return string(at.SliceBytes(m.Texts[at.Filename]))
}

// reference returns the digest of what a reference names.
func (m *moduleDigests) reference(traversal hcl.Traversal) string {
	var names [3]string
	for i, step := range traversal[:min(len(traversal), len(names))] {
		if attribute, isName := step.(hcl.TraverseAttr); isName {
			names[i] = attribute.Name
		}
	}

	switch root := traversal.RootName(); root {
	case "var":
		return m.variable(names[1])
	case "local":
		return m.local(names[1])
	case "module":
		if child := m.child(names[1]); child != nil {
			return child.outputs(names[2])
		}
		return ""
	case addr.Data:
		return m.resource(root + "." + names[1] + "." + names[2])
	case "resource":
		return m.resource(names[1] + "." + names[2])
	case "path", addr.Ephemeral:
		return ""
	default:
		if name := root + "." + names[1]; m.Resources[name] != nil {
			return m.resource(name)
		}
		return root // each, count, self, or a name that a loop binds
	}
}
