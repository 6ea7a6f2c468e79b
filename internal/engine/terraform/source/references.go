package source

import (
	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
)

// References returns what the module's resources, calls, outputs, providers and locals refer to, in no order.
func (m *Module) References() []hcl.Traversal {
	var references []hcl.Traversal
	for _, blocks := range []map[string]*Block{m.Resources, m.Calls, m.Outputs, m.Providers} {
		for _, block := range blocks {
			references = append(references, referencesIn(block.Body)...)
		}
	}
	for _, local := range m.Locals {
		references = append(references, local.Expr.Variables()...)
	}
	return references
}

// ReferencesInDynamicBlocks returns what the dynamic blocks of a body refer to, at any depth and in no order.
func ReferencesInDynamicBlocks(body *hclsyntax.Body) []hcl.Traversal {
	var references []hcl.Traversal
	for _, block := range body.Blocks {
		if block.Type == "dynamic" {
			references = append(references, referencesIn(block.Body)...)
		} else {
			references = append(references, ReferencesInDynamicBlocks(block.Body)...)
		}
	}
	return references
}

// referencesIn returns what a body refers to, at any depth and in no order.
func referencesIn(body *hclsyntax.Body) []hcl.Traversal {
	var references []hcl.Traversal
	for _, attribute := range body.Attributes {
		references = append(references, attribute.Expr.Variables()...)
	}
	for _, block := range body.Blocks {
		references = append(references, referencesIn(block.Body)...)
	}
	return references
}
