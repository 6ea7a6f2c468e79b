package source

import (
	"slices"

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

// SureReferencesIn returns the references whose values are sure to end up in a resource's arguments, so
// that an unknown one makes an unknown argument. It leaves out what may go unused, as in a conditional.
func SureReferencesIn(body *hclsyntax.Body) []hcl.Traversal {
	var references []hcl.Traversal
	for _, attribute := range body.Attributes {
		references = append(references, sureReferences(attribute.Expr)...)
	}
	for _, block := range body.Blocks {
		if !slices.Contains([]string{"dynamic", "lifecycle", "provisioner", "connection"}, block.Type) {
			references = append(references, SureReferencesIn(block.Body)...)
		}
	}
	return references
}

// usingEveryArgument are common functions whose result is unknown if any part of an argument is.
var usingEveryArgument = []string{"base64encode", "format", "join", "jsonencode", "tostring", "yamlencode"}

func sureReferences(expr hclsyntax.Expression) []hcl.Traversal {
	var parts []hclsyntax.Expression
	switch expr := expr.(type) {
	case *hclsyntax.ScopeTraversalExpr:
		return []hcl.Traversal{expr.Traversal}
	case *hclsyntax.TemplateWrapExpr:
		parts = append(parts, expr.Wrapped)
	case *hclsyntax.TemplateExpr:
		parts = expr.Parts
	case *hclsyntax.TupleConsExpr:
		parts = expr.Exprs
	case *hclsyntax.ObjectConsExpr:
		for _, item := range expr.Items {
			parts = append(parts, item.ValueExpr)
		}
	case *hclsyntax.FunctionCallExpr:
		if slices.Contains(usingEveryArgument, expr.Name) {
			parts = expr.Args
		}
	}

	var references []hcl.Traversal
	for _, part := range parts {
		references = append(references, sureReferences(part)...)
	}
	return references
}
