// Package source loads the configuration behind a plan, from a saved plan file
// or from a folder. It parses and indexes; it evaluates nothing.
package source

import (
	"bytes"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"
	"github.com/zclconf/go-cty/cty/convert"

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
	// Resources go by `aws_s3_bucket.logs` or `data.aws_region.this`, and
	// Providers by `aws` or `aws.alias`.
	Resources, Providers, Variables, Outputs, Calls map[string]*Block
	Locals                                          map[string]*hclsyntax.Attribute
	Children                                        map[string]*Module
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

// Argument returns an argument's expression, or nil.
func Argument(body *hclsyntax.Body, name string) hclsyntax.Expression {
	if attribute := body.Attributes[name]; attribute != nil {
		return attribute.Expr
	}
	return nil
}

// Literal returns an argument that is a constant string, number or boolean, as text.
func Literal(body *hclsyntax.Body, name string) string {
	if expression := Argument(body, name); expression != nil && IsModest(expression) {
		if v, diagnostics := expression.Value(nil); !diagnostics.HasErrors() && v.Type().IsPrimitiveType() {
			if text, err := convert.Convert(v, cty.String); err == nil && !text.IsNull() {
				return text.AsString()
			}
		}
	}
	return ""
}

// Place gives a range as file and line.
func Place(at hcl.Range) string { return fmt.Sprintf("%s:%d", at.Filename, at.Start.Line) }

// RangeOf converts a range of HCL to the plan's own.
func RangeOf(at hcl.Range) plan.Range {
	return plan.Range{File: at.Filename, Start: plan.Position(at.Start), End: plan.Position(at.End)}
}

// files maps the name of each file in a module's folder to its content.
type files map[string][]byte

// isConfiguration reports whether an engine loads a file of this name.
func isConfiguration(name string) bool {
	extension := path.Ext(strings.TrimSuffix(name, ".json"))
	return (extension == ".tf" || extension == ".tofu") && !strings.HasPrefix(name, ".")
}

func isOverride(name string) bool {
	stem := strings.TrimSuffix(name, ".json")
	stem = strings.TrimSuffix(stem, path.Ext(stem))
	return stem == "override" || strings.HasSuffix(stem, "_override")
}

// locator finds the folder and the files of the module that a call leads to.
// The key is the path of calls, joined by dots; the root's is empty.
type locator func(key, parentDir, address string) (dir string, found files, err error)

// maxModules ends a module that calls itself.
const maxModules = 20_000

type loader struct {
	locate locator
	loaded int
	// parsed has the last module in each folder, since many calls may lead to one.
	parsed map[string]parsedModule
}

type parsedModule struct {
	Module
	from files
}

func (l *loader) load(key, parentDir, address string) (*Module, error) {
	const deepest = 64
	if l.loaded++; l.loaded > maxModules || strings.Count(key, ".") > deepest {
		return nil, fmt.Errorf("its modules call each other without end, at %.80s", key)
	}
	dir, found, err := l.locate(key, parentDir, address)
	if err != nil {
		return nil, err
	}
	m, err := l.parse(dir, found)
	if err != nil {
		return nil, err
	}
	for _, name := range slices.Sorted(maps.Keys(m.Calls)) {
		if m.Children[name], err = l.load(strings.TrimPrefix(key+"."+name, "."), dir, Literal(m.Calls[name].Body, "source")); err != nil {
			return nil, err
		}
	}
	return m, nil
}

// parse gives each call a Module of its own, whose blocks it shares with the others.
func (l *loader) parse(dir string, found files) (*Module, error) {
	known, seen := l.parsed[dir]
	if !seen || !maps.EqualFunc(known.from, found, bytes.Equal) {
		m, err := parseModule(dir, found)
		if err != nil {
			return nil, err
		}
		known = parsedModule{*m, found}
		l.parsed[dir] = known
	}
	known.Children = map[string]*Module{}
	return &known.Module, nil
}

func parseModule(dir string, found files) (*Module, error) {
	m := &Module{
		Dir: dir, Resources: map[string]*Block{}, Providers: map[string]*Block{}, Variables: map[string]*Block{}, Outputs: map[string]*Block{},
		Calls: map[string]*Block{}, Locals: map[string]*hclsyntax.Attribute{}, Children: map[string]*Module{},
	}
	for _, overrides := range []bool{false, true} {
		for _, name := range slices.Sorted(maps.Keys(found)) {
			if isOverride(name) != overrides {
				continue
			}
			blocks, err := parseFile(path.Join(dir, name), found[name])
			if err != nil {
				return nil, err
			}
			for _, block := range blocks {
				m.add(block)
			}
		}
	}
	return m, nil
}

func parseFile(name string, text []byte) (hclsyntax.Blocks, error) {
	if nestsTooDeep(text) || (!strings.HasSuffix(name, ".json") && chainsTooLong(text)) {
		return nil, fmt.Errorf("%s is %w", name, value.ErrTooDeep)
	}
	var blocks hclsyntax.Blocks
	var diagnostics hcl.Diagnostics
	if strings.HasSuffix(name, ".json") {
		blocks, diagnostics = parseJSON(name, text)
	} else {
		var file *hcl.File
		file, diagnostics = hclsyntax.ParseConfig(text, name, hcl.InitialPos)
		blocks = file.Body.(*hclsyntax.Body).Blocks
	}
	for _, diagnostic := range diagnostics {
		// The detail may quote the file, and so a secret.
		if diagnostic.Severity == hcl.DiagError && diagnostic.Subject != nil {
			return nil, fmt.Errorf("%s does not parse (%s)", Place(*diagnostic.Subject), diagnostic.Summary)
		} else if diagnostic.Severity == hcl.DiagError {
			return nil, fmt.Errorf("%s does not parse (%s)", name, diagnostic.Summary)
		}
	}
	return blocks, nil
}

// nestsTooDeep keeps the parser's recursion off the end of the stack. It counts
// brackets in strings too, and so allows for many that are never closed.
func nestsTooDeep(text []byte) bool {
	depth := 0
	for _, c := range text {
		switch c {
		case '(', '[', '{':
			depth++
		case ')', ']', '}':
			depth = max(depth-1, 0)
		}
		if depth > 8*value.MaxDepth {
			return true
		}
	}
	return false
}

func (m *Module) add(block *hclsyntax.Block) {
	name := strings.Join(block.Labels, ".")
	var index map[string]*Block
	switch block.Type {
	case "locals":
		maps.Copy(m.Locals, block.Body.Attributes)
	case "check":
		for _, nested := range block.Body.Blocks {
			m.add(nested)
		}
	case "resource":
		index = m.Resources
	case "data", "ephemeral":
		index, name = m.Resources, block.Type+"."+name
	case "provider":
		index, name = m.Providers, strings.TrimSuffix(name+"."+Literal(block.Body, "alias"), ".")
	case "variable":
		index = m.Variables
	case "output":
		index = m.Outputs
	case "module":
		index = m.Calls
	}
	if index == nil {
		return
	}
	if index[name] == nil {
		index[name] = &Block{block, slices.ContainsFunc(block.Body.Blocks, func(nested *hclsyntax.Block) bool { return nested.Type == escapeBlock })}
		return
	}
	index[name].Overridden = true
	if address := block.Body.Attributes["source"]; address != nil && block.Type == "module" {
		index[name].Body.Attributes["source"] = address
	}
}
