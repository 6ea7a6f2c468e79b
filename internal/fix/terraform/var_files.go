package terraform

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/hashicorp/hcl/v2/json"
	"github.com/zclconf/go-cty/cty"

	"github.com/trueplan/trueplan/internal/engine/terraform/ctyvalue"
	"github.com/trueplan/trueplan/internal/engine/terraform/source"
	"github.com/trueplan/trueplan/internal/fix/patch"
	"github.com/trueplan/trueplan/internal/value"
)

// assignment is the line of a file of variables that sets one.
type assignment struct {
	at    hcl.Range
	value value.Value
	// syntax is nil in JSON.
	syntax hclsyntax.Expression
}

// isVarFile tells the files that a saved plan does not hold.
func isVarFile(path string) bool {
	stem := strings.TrimSuffix(path, ".json")
	return !strings.HasSuffix(stem, ".tf") && !strings.HasSuffix(stem, ".tofu")
}

// readVariables reads the files in the engine's order, in which the last wins. A variable whose planned
// value is neither the winner's nor its default came from the environment or the command line.
func (f *Folder) readVariables() error {
	f.assignments = map[string]assignment{}
	for _, name := range f.autoVarFiles() {
		_ = f.readVarFile(name) // its variables then count as given from outside
	}
	for _, name := range f.VarFiles {
		if err := f.readVarFile(patch.RealPath(name)); err != nil {
			return fmt.Errorf("--var-file %s %w", name, err)
		}
	}

	var outside []value.Field
	for name, entry := range f.Variables.Fields() {
		written := f.assignments[name].value
		if declared := f.Source.Root.Variables[name]; declared != nil && written.Kind() == value.Absent {
			written = constantOf(source.Argument(declared.Body, "default"))
		}
		if planned := entry.Get("value"); !spells(written, planned) {
			outside = append(outside, value.Field{Key: name, Value: planned})
		}
	}
	f.Outside = value.NewObject(outside...)
	return nil
}

func (f *Folder) autoVarFiles() []string {
	names := []string{"terraform.tfvars", "terraform.tfvars.json"}
	entries, _ := os.ReadDir(f.Path) // it was read a moment ago
	for _, entry := range entries {
		if strings.HasSuffix(strings.TrimSuffix(entry.Name(), ".json"), ".auto.tfvars") {
			names = append(names, entry.Name())
		}
	}
	return names
}

// readVarFile gives an error that follows the file's name, and quotes nothing of it.
func (f *Folder) readVarFile(name string) error {
	text, err := os.ReadFile(f.resolve(name))
	if err != nil {
		return errors.New("cannot be read; check the path")
	}
	if source.IsTooDeep(text) {
		return fmt.Errorf("is %w", value.ErrTooDeep)
	}
	var file *hcl.File
	var diagnostics hcl.Diagnostics
	if strings.HasSuffix(name, ".json") {
		file, diagnostics = json.Parse(text, name)
	} else {
		file, diagnostics = hclsyntax.ParseConfig(text, name, hcl.InitialPos)
	}
	var attributes hcl.Attributes
	if !diagnostics.HasErrors() {
		attributes, diagnostics = file.Body.JustAttributes()
	}
	if diagnostics.HasErrors() {
		const message = "is not a file of variables (%s); name the one that the plan was given"
		return fmt.Errorf(message, diagnostics[0].Summary)
	}

	f.add(name, text)
	for variable, attribute := range attributes {
		syntax, _ := attribute.Expr.(hclsyntax.Expression)
		f.assignments[variable] = assignment{at: attribute.Range, value: constantOf(attribute.Expr), syntax: syntax}
	}
	return nil
}

// constantOf returns an absent value for anything but a constant.
func constantOf(expr hcl.Expression) value.Value {
	if expr == nil || !source.IsModest(expr) {
		return value.Value{}
	}
	v, diagnostics := expr.Value(nil)
	if diagnostics.HasErrors() || v == cty.NilVal {
		return value.Value{}
	}
	return ctyvalue.Converter{Cautious: true}.From(v)
}

// spells reports whether a written value is the planned one, but for what the variable's type
// does to it: it may turn a number to text, sort a set, and add optional fields.
func spells(written, planned value.Value) bool {
	switch {
	case written.IsScalar() || planned.IsScalar():
		return written.IsScalar() && planned.IsScalar() && written.Text() == planned.Text()
	case written.Kind() != planned.Kind():
		return false
	case written.Kind() == value.List:
		return spellsList(written.Items(), planned.Items())
	}
	for name, field := range written.Fields() {
		if !field.IsUnset() && !spells(field, planned.Get(name)) {
			return false
		}
	}
	return true
}

func spellsList(written, planned []value.Value) bool {
	return slices.EqualFunc(written, planned, spells) ||
		slices.EqualFunc(value.Distinct(written).Items(), value.Distinct(planned).Items(), spells)
}
