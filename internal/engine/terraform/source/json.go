package source

import (
	"bytes"
	"slices"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/hashicorp/hcl/v2/json"
	"github.com/zclconf/go-cty/cty"
)

// topLevel has the blocks that are read from a file in JSON.
var topLevel = &hcl.BodySchema{Blocks: []hcl.BlockHeaderSchema{
	{Type: "resource", LabelNames: []string{"type", "name"}},
	{Type: "data", LabelNames: []string{"type", "name"}},
	{Type: "ephemeral", LabelNames: []string{"type", "name"}},
	{Type: "provider", LabelNames: []string{"name"}},
	{Type: "variable", LabelNames: []string{"name"}},
	{Type: "output", LabelNames: []string{"name"}},
	{Type: "module", LabelNames: []string{"name"}},
	{Type: "locals"},
	{Type: "check", LabelNames: []string{"name"}},
}}

// jsonFile turns JSON into native syntax. Without a provider's schema a nested
// block cannot be told from an argument; it becomes an argument, whose value
// has the same shape, unless it is `lifecycle` or holds a `dynamic`.
type jsonFile struct{ diagnostics hcl.Diagnostics }

// parseJSON returns the top-level blocks of a .tf.json file, in the native syntax tree.
func parseJSON(name string, text []byte) (hclsyntax.Blocks, hcl.Diagnostics) {
	file, diagnostics := json.Parse(text, name)
	if diagnostics.HasErrors() {
		return nil, diagnostics
	}
	f := &jsonFile{}
	blocks := f.blocks(file.Body)
	return blocks, f.diagnostics
}

// blocks converts the top-level blocks of a body.
func (f *jsonFile) blocks(body hcl.Body) hclsyntax.Blocks {
	content, _, diagnostics := body.PartialContent(topLevel)
	f.diagnostics = append(f.diagnostics, diagnostics...)

	var blocks hclsyntax.Blocks
	for _, written := range content.Blocks {
		if written.Type == "check" { // it may hold a data source
			blocks = append(blocks, f.blocks(written.Body)...)
		} else {
			blocks = append(blocks, f.block(written))
		}
	}
	return blocks
}

func (f *jsonFile) block(written *hcl.Block) *hclsyntax.Block {
	block := newBlock(written.Type, written.DefRange, written.Labels...)
	attributes, diagnostics := written.Body.JustAttributes()

	// The engines take a repeated key as one more block, which HCL does not hand over here.
	// An escape block keeps such a block from being evaluated.
	mayRepeatKey := diagnostics.HasErrors() && written.Type != "locals"
	_, hasEscape := attributes[escapeBlock]
	if hasEscape || mayRepeatKey {
		block.Body.Blocks = hclsyntax.Blocks{newBlock(escapeBlock, written.DefRange)}
	} else {
		f.diagnostics = append(f.diagnostics, diagnostics...)
	}

	for _, attribute := range attributes {
		f.add(block, attribute.Name, attribute.Expr)
	}
	slices.SortStableFunc(block.Body.Blocks, func(a, b *hclsyntax.Block) int {
		return a.TypeRange.Start.Byte - b.TypeRange.Start.Byte
	})
	return block
}

func newBlock(blockType string, at hcl.Range, labels ...string) *hclsyntax.Block {
	body := &hclsyntax.Body{Attributes: hclsyntax.Attributes{}}
	return &hclsyntax.Block{Type: blockType, Labels: labels, TypeRange: at, Body: body}
}

// member is a field of a JSON object.
type member struct {
	name string
	expr hcl.Expression
}

// members returns an object's fields, less comments.
func members(object hcl.Expression) []member {
	pairs, _ := hcl.ExprMap(object)
	var found []member
	for _, pair := range pairs {
		key, _ := pair.Key.Value(nil)
		if key.Type() == cty.String && key.AsString() != "//" {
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

// holdsDynamic reports whether an object at any depth has the key "dynamic".
func holdsDynamic(expr hcl.Expression) bool {
	for _, element := range elements(expr) {
		for _, m := range members(element) {
			if m.name == "dynamic" || holdsDynamic(m.expr) {
				return true
			}
		}
	}
	return false
}

// add converts one field of a block's object, to nested blocks or to an argument.
func (f *jsonFile) add(parent *hclsyntax.Block, name string, expr hcl.Expression) {
	switch {
	case name == "dynamic" && mayHaveBlocks(parent):
		for _, element := range elements(expr) {
			for _, labelled := range members(element) {
				f.addBlocks(parent, name, labelled.expr, labelled.name)
			}
		}
	case isNestedBlock(parent, name, expr):
		f.addBlocks(parent, name, expr)
	default:
		f.addArgument(parent, name, expr)
	}
}

// mayHaveBlocks is false for the top-level blocks in which every field is an argument.
func mayHaveBlocks(parent *hclsyntax.Block) bool {
	return !slices.Contains([]string{"locals", "module", "variable", "output"}, parent.Type) || len(parent.Labels) > 1
}

// isNestedBlock tells the fields that must be blocks, whatever the provider's schema says.
func isNestedBlock(parent *hclsyntax.Block, name string, expr hcl.Expression) bool {
	if parent.Type == "module" && name == "lifecycle" { // as OpenTofu allows
		return true
	}
	isContent := parent.Type == "dynamic" && name == "content"
	return mayHaveBlocks(parent) && (name == "lifecycle" || isContent || holdsDynamic(expr))
}

func (f *jsonFile) addArgument(parent *hclsyntax.Block, name string, expr hcl.Expression) {
	var converted hclsyntax.Expression
	if parent.Type == "variable" && name != "type" { // a string in a default is plain text
		v, _ := expr.Value(nil)
		converted = &hclsyntax.LiteralValueExpr{Val: v, SrcRange: expr.Range()}
	} else {
		converted = f.expression(expr, takesBareSyntax(parent, name))
	}
	parent.Body.Attributes[name] = &hclsyntax.Attribute{Name: name, Expr: converted, SrcRange: expr.Range()}
}

// takesBareSyntax tells the arguments in which a string is an expression, and not a template.
func takesBareSyntax(parent *hclsyntax.Block, name string) bool {
	switch {
	case parent.Type == "lifecycle":
		return true
	case parent.Type == "dynamic":
		return name == "iterator"
	case parent.Type == "variable" && name == "type":
		return true
	}
	return len(parent.Labels) > 0 && (name == "depends_on" || name == "provider")
}

// addBlocks adds one nested block for an object, or one for each object of a list.
func (f *jsonFile) addBlocks(parent *hclsyntax.Block, kind string, expr hcl.Expression, labels ...string) {
	for _, element := range elements(expr) {
		block := newBlock(kind, element.Range(), labels...)
		for _, m := range members(element) {
			f.add(block, m.name, m.expr)
		}
		parent.Body.Blocks = append(parent.Body.Blocks, block)
	}
}

// expression converts a value. Its strings are expressions if bare is set, and otherwise templates.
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
			object.Items = append(object.Items, hclsyntax.ObjectConsItem{
				KeyExpr:   f.expression(pair.Key, false),
				ValueExpr: f.expression(pair.Value, bare),
			})
		}
		return object
	}

	v, _ := expr.Value(nil)
	if v.Type() != cty.String || v.IsNull() {
		return &hclsyntax.LiteralValueExpr{Val: v, SrcRange: at}
	}
	return parseString([]byte(v.AsString()), bare, at)
}

// parseString gives an unknown, and no error, for a string that is too deep or does not parse.
// Such text may stand where none is evaluated, as in a description.
func parseString(text []byte, bare bool, at hcl.Range) hclsyntax.Expression {
	unknown := &hclsyntax.LiteralValueExpr{Val: cty.DynamicVal, SrcRange: at}
	holdsSyntax := bare || bytes.Contains(text, []byte("{"))
	if holdsSyntax && countOperatorBytes(text) > maxOperators {
		return unknown
	}

	parse := hclsyntax.ParseTemplate
	if bare {
		parse = hclsyntax.ParseExpression
	}
	parsed, diagnostics := parse(text, at.Filename, at.Start)
	if diagnostics.HasErrors() {
		return unknown
	}
	return parsed
}
