// Package source loads the configuration behind a plan, from a saved plan file
// or from a folder. It parses and indexes; it evaluates nothing.
package source

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"
	"github.com/zclconf/go-cty/cty/convert"

	"github.com/trueplan/trueplan/internal/engine/terraform/addr"
	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/value"
)

// Source is a configuration, with what else its saved plan holds.
type Source struct {
	Root *Module
	// Saved is nil for a folder, which may have been edited since the plan.
	Saved *Saved
	// Results has, by address, what each data source returned last time.
	Results map[string]Result
	// Folders is where the templates and other files may be, and Files has them once FindFiles has found them.
	Folders Folders
	Files   *Files
}

// Result is a data source's record in the previous state.
type Result struct {
	Values value.Value
	// ProviderAlias is empty for a default provider.
	ProviderAlias string
}

// Module is one module's blocks, by name. Files in JSON have been turned into
// the same syntax tree as the others.
type Module struct {
	// Dir is the folder, from the root module's.
	Dir string
	// Resources go by `aws_s3_bucket.logs` or `data.aws_region.this`.
	Resources map[string]*Block
	// Providers go by `aws` or `aws.alias`.
	Providers map[string]*Block
	Variables map[string]*Block
	Outputs   map[string]*Block
	Locals    map[string]*hclsyntax.Attribute
	// Calls has the `module` blocks, and Children the modules that they lead to.
	Calls    map[string]*Block
	Children map[string]*Module
	// Others has the blocks that are in none of these, such as moved, import and those of override files.
	Others hclsyntax.Blocks
	// Texts has each file's content, by the name that its ranges give.
	Texts map[string][]byte
}

func newModule(dir string) *Module {
	return &Module{
		Dir:       dir,
		Resources: map[string]*Block{},
		Providers: map[string]*Block{},
		Variables: map[string]*Block{},
		Outputs:   map[string]*Block{},
		Locals:    map[string]*hclsyntax.Attribute{},
		Calls:     map[string]*Block{},
		Children:  map[string]*Module{},
		Texts:     map[string][]byte{},
	}
}

// At returns the module that some calls lead to from this one, or nil.
func (m *Module) At(path addr.Module) *Module {
	for _, call := range path {
		if m = m.Children[call.Name]; m == nil {
			return nil
		}
	}
	return m
}

// ResourceAt returns the block of an address, or nil if the source does not have all of it.
func (m *Module) ResourceAt(address addr.Address) *Block {
	module := m.At(address.Module)
	if module == nil {
		return nil
	}
	block := module.Resources[address.Block]
	if block == nil || block.Overridden {
		return nil
	}
	return block
}

// Block is a top-level block.
type Block struct {
	*hclsyntax.Block
	// Overridden is set if an override file or an escape block changes it. Such
	// a block is not evaluated.
	Overridden bool
}

// escapeBlock holds arguments that are named like meta-arguments.
const escapeBlock = "_"

// Lifecycle returns the expression of an argument of the block's lifecycle, or nil.
func (b *Block) Lifecycle(name string) hclsyntax.Expression {
	for _, nested := range b.Body.Blocks {
		if nested.Type == "lifecycle" && nested.Body.Attributes[name] != nil {
			return nested.Body.Attributes[name].Expr
		}
	}
	return nil
}

// Argument returns an argument's expression, or nil.
func Argument(body *hclsyntax.Body, name string) hclsyntax.Expression {
	if attribute := body.Attributes[name]; attribute != nil {
		return attribute.Expr
	}
	return nil
}

// Literal returns an argument that is a constant string, number or boolean, as text.
func Literal(body *hclsyntax.Body, name string) string {
	expression := Argument(body, name)
	if expression == nil || !IsModest(expression) {
		return ""
	}
	v, diagnostics := expression.Value(nil)
	if diagnostics.HasErrors() || !v.Type().IsPrimitiveType() {
		return ""
	}
	text, err := convert.Convert(v, cty.String)
	if err != nil || text.IsNull() {
		return ""
	}
	return text.AsString()
}

// Place gives a range as file and line.
func Place(at hcl.Range) string { return fmt.Sprintf("%s:%d", at.Filename, at.Start.Line) }

// RangeOf converts a range of HCL to the plan's own.
func RangeOf(at hcl.Range) plan.Range {
	return plan.Range{File: at.Filename, Start: plan.Position(at.Start), End: plan.Position(at.End)}
}

// add files a top-level block under its name.
func (m *Module) add(block *hclsyntax.Block) {
	name := strings.Join(block.Labels, ".")
	switch block.Type {
	case "locals":
		maps.Copy(m.Locals, block.Body.Attributes)
	case "check": // it may hold a data source
		for _, nested := range block.Body.Blocks {
			m.add(nested)
		}
	case "resource":
		m.addBlock(m.Resources, name, block)
	case addr.Data, addr.Ephemeral:
		m.addBlock(m.Resources, block.Type+"."+name, block)
	case "provider":
		m.addBlock(m.Providers, strings.TrimSuffix(name+"."+Literal(block.Body, "alias"), "."), block)
	case "variable":
		m.addBlock(m.Variables, name, block)
	case "output":
		m.addBlock(m.Outputs, name, block)
	case "module":
		m.addBlock(m.Calls, name, block)
	default:
		m.Others = append(m.Others, block)
	}
}

// addBlock takes a second block of one name for an override. Of that, it merges only
// a module's source, which is needed to load the module.
func (m *Module) addBlock(blocks map[string]*Block, name string, block *hclsyntax.Block) {
	first := blocks[name]
	if first == nil {
		isEscape := func(nested *hclsyntax.Block) bool { return nested.Type == escapeBlock }
		blocks[name] = &Block{Block: block, Overridden: slices.ContainsFunc(block.Body.Blocks, isEscape)}
		return
	}

	first.Overridden = true
	m.Others = append(m.Others, block)
	address := block.Body.Attributes["source"]
	if address != nil && block.Type == "module" {
		first.Body.Attributes["source"] = address
	}
}
