package source

import (
	"bytes"
	"slices"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/hashicorp/hcl/v2/json"
	"github.com/zclconf/go-cty/cty"
)

var topLevel = &hcl.BodySchema{Blocks: []hcl.BlockHeaderSchema{
	{Type: "resource", LabelNames: []string{"type", "name"}}, {Type: "data", LabelNames: []string{"type", "name"}},
	{Type: "ephemeral", LabelNames: []string{"type", "name"}}, {Type: "provider", LabelNames: []string{"name"}},
	{Type: "variable", LabelNames: []string{"name"}}, {Type: "output", LabelNames: []string{"name"}},
	{Type: "module", LabelNames: []string{"name"}}, {Type: "locals"}, {Type: "check", LabelNames: []string{"name"}},
}}

// jsonFile turns JSON into native syntax. Without a provider's schema a nested
// block cannot be told from an argument; it becomes an argument, whose value
// has the same shape, unless it is `lifecycle` or holds a `dynamic`.
type jsonFile struct{ diagnostics hcl.Diagnostics }

func parseJSON(name string, text []byte) (hclsyntax.Blocks, hcl.Diagnostics) {
	file, diagnostics := json.Parse(text, name)
	if diagnostics.HasErrors() {
		return nil, diagnostics
	}
	f := &jsonFile{}
	blocks := f.blocks(file.Body)
	return blocks, f.diagnostics
}

func (f *jsonFile) blocks(body hcl.Body) hclsyntax.Blocks {
	content, _, diagnostics := body.PartialContent(topLevel)
	f.diagnostics = append(f.diagnostics, diagnostics...)
	var blocks hclsyntax.Blocks
	for _, written := range content.Blocks {
		if written.Type == "check" { // it may hold a data source
			blocks = append(blocks, f.blocks(written.Body)...)
			continue
		}
		attributes, diagnostics := written.Body.JustAttributes()
		block := newBlock(written.Type, written.DefRange, written.Labels...)
		// The engines take a repeated key as one more block, which HCL does not hand over here.
		if _, escaped := attributes[escapeBlock]; escaped || diagnostics.HasErrors() && written.Type != "locals" {
			block.Body.Blocks, diagnostics = hclsyntax.Blocks{newBlock(escapeBlock, written.DefRange)}, nil
		}
		f.diagnostics = append(f.diagnostics, diagnostics...)
		for _, attribute := range attributes {
			f.add(block, attribute.Name, attribute.Expr)
		}
		slices.SortStableFunc(block.Body.Blocks, func(a, b *hclsyntax.Block) int { return a.TypeRange.Start.Byte - b.TypeRange.Start.Byte })
		blocks = append(blocks, block)
	}
	return blocks
}

func newBlock(kind string, at hcl.Range, labels ...string) *hclsyntax.Block {
	return &hclsyntax.Block{Type: kind, Labels: labels, TypeRange: at, Body: &hclsyntax.Body{Attributes: hclsyntax.Attributes{}}}
}

type member struct {
	name string
	expr hcl.Expression
}

// members returns an object's fields, less comments.
func members(object hcl.Expression) []member {
	pairs, _ := hcl.ExprMap(object)
	var found []member
	for _, pair := range pairs {
		if key, _ := pair.Key.Value(nil); key.Type() == cty.String && key.AsString() != "//" {
			found = append(found, member{key.AsString(), pair.Value})
		}
	}
	return found
}

// elements returns a list's elements, or any other value as the only one.
func elements(expr hcl.Expression) []hcl.Expression {
	if list, diagnostics := hcl.ExprList(expr); !diagnostics.HasErrors() {
		return list
	}
	return []hcl.Expression{expr}
}

func holdsDynamic(expr hcl.Expression) bool {
	return slices.ContainsFunc(elements(expr), func(element hcl.Expression) bool {
		return slices.ContainsFunc(members(element), func(m member) bool { return m.name == "dynamic" || holdsDynamic(m.expr) })
	})
}

func (f *jsonFile) add(parent *hclsyntax.Block, name string, expr hcl.Expression) {
	hasBlocks := !slices.Contains([]string{"locals", "module", "variable", "output"}, parent.Type) || len(parent.Labels) > 1
	switch {
	case hasBlocks && name == "dynamic":
		for _, element := range elements(expr) {
			for _, labelled := range members(element) {
				f.addBlocks(parent, name, labelled.expr, labelled.name)
			}
		}
	case parent.Type == "module" && name == "lifecycle": // as OpenTofu allows
		f.addBlocks(parent, name, expr)
	case hasBlocks && (name == "lifecycle" || name == "content" && parent.Type == "dynamic" || holdsDynamic(expr)):
		f.addBlocks(parent, name, expr)
	default:
		// In these places a string is bare syntax, and in a default it is plain text.
		bare := name == "iterator" && parent.Type == "dynamic" || parent.Type == "lifecycle" || name == "type" && parent.Type == "variable" ||
			len(parent.Labels) > 0 && parent.Type != "dynamic" && (name == "depends_on" || name == "provider")
		converted := f.expression(expr, bare)
		if parent.Type == "variable" && name != "type" {
			v, _ := expr.Value(nil)
			converted = &hclsyntax.LiteralValueExpr{Val: v, SrcRange: expr.Range()}
		}
		parent.Body.Attributes[name] = &hclsyntax.Attribute{Name: name, Expr: converted, SrcRange: expr.Range()}
	}
}

func (f *jsonFile) addBlocks(parent *hclsyntax.Block, kind string, expr hcl.Expression, labels ...string) {
	for _, element := range elements(expr) {
		block := newBlock(kind, element.Range(), labels...)
		for _, m := range members(element) {
			f.add(block, m.name, m.expr)
		}
		parent.Body.Blocks = append(parent.Body.Blocks, block)
	}
}

func (f *jsonFile) expression(expr hcl.Expression, bare bool) hclsyntax.Expression {
	at := expr.Range()
	if list, diagnostics := hcl.ExprList(expr); !diagnostics.HasErrors() {
		tuple := &hclsyntax.TupleConsExpr{SrcRange: at}
		for _, element := range list {
			tuple.Exprs = append(tuple.Exprs, f.expression(element, bare))
		}
		return tuple
	}
	if pairs, diagnostics := hcl.ExprMap(expr); !diagnostics.HasErrors() {
		object := &hclsyntax.ObjectConsExpr{SrcRange: at}
		for _, pair := range pairs {
			object.Items = append(object.Items, hclsyntax.ObjectConsItem{KeyExpr: f.expression(pair.Key, false), ValueExpr: f.expression(pair.Value, bare)})
		}
		return object
	}
	v, _ := expr.Value(nil)
	if v.Type() != cty.String || v.IsNull() {
		return &hclsyntax.LiteralValueExpr{Val: v, SrcRange: at}
	}
	parse := hclsyntax.ParseTemplate
	if bare {
		parse = hclsyntax.ParseExpression
	}
	text := []byte(v.AsString())
	if countOperatorBytes(text) > maxOperators && (bare || bytes.Contains(text, []byte("{"))) {
		return &hclsyntax.LiteralValueExpr{Val: cty.DynamicVal, SrcRange: at}
	}
	parsed, diagnostics := parse(text, at.Filename, at.Start)
	// Text that is no template may stand where none is evaluated, as in a description.
	if diagnostics.HasErrors() {
		return &hclsyntax.LiteralValueExpr{Val: cty.DynamicVal, SrcRange: at}
	}
	return parsed
}
