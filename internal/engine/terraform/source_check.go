package terraform

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	ctyjson "github.com/zclconf/go-cty/cty/json"

	"github.com/trueplan/trueplan/internal/engine/terraform/addr"
	"github.com/trueplan/trueplan/internal/engine/terraform/source"
	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/value"
)

// ErrNoConfiguration is why no source can be told to be that of a plan whose JSON was cut down.
var ErrNoConfiguration = errors.New("the plan has no `configuration` to hold it against")

// checkSource returns why the source is not this plan's, or nil. A saved plan
// is tied to it by its time and its addresses; a folder only by what the JSON
// keeps of the configuration.
func (d *Document) checkSource(s *source.Source) error {
	if s.Saved != nil {
		if err := d.checkSavedPlan(s.Saved); err != nil {
			return err
		}
	}
	if d.root == nil {
		return ErrNoConfiguration
	}
	return checkModule(d.root, s.Root, "")
}

func (d *Document) checkSavedPlan(saved *source.Saved) error {
	hasBothTimes := d.timestamp != "" && saved.Timestamp != ""
	if hasBothTimes && d.timestamp != saved.Timestamp {
		return fmt.Errorf("it was saved at %.30s, and the plan at %.30s", saved.Timestamp, d.timestamp)
	}
	for _, in := range d.changed {
		if !saved.Addresses[in.change.Address] {
			return fmt.Errorf("it has no change to %s", in.change.Address)
		}
	}
	if hasBothTimes {
		return nil
	}
	return d.checkDestroyed(saved)
}

// checkDestroyed tells a later saved plan by what it destroys, where no time says which it is.
func (d *Document) checkDestroyed(saved *source.Saved) error {
	isDestroyed := map[string]bool{}
	for _, in := range d.changed {
		if action := in.change.Action; action == plan.Delete || action == plan.Replace {
			isDestroyed[in.change.Address] = true
		}
	}
	for _, address := range saved.Destroyed {
		if !isDestroyed[address] && addr.Parse(address).Mode() != addr.Data { // JSON leaves out a data source that goes
			return fmt.Errorf("it destroys %s, and the plan does not", address)
		}
	}
	return nil
}

// checkModule compares a module, and those below it, as the JSON has it and as the source does.
func checkModule(planned *moduleConfig, written *source.Module, prefix string) error {
	if err := checkBlocks(planned.resources, written.Resources, prefix); err != nil {
		return err
	}
	if err := checkBlocks(planned.calls, written.Calls, prefix+"module."); err != nil {
		return err
	}
	if err := checkOutputs(planned.outputs, written.Outputs, prefix); err != nil {
		return err
	}

	for _, name := range slices.Sorted(maps.Keys(planned.calls)) {
		module := planned.calls[name].module
		if module == nil {
			continue
		}
		if err := checkModule(module, written.Children[name], prefix+"module."+name+"."); err != nil {
			return err
		}
	}
	return nil
}

func checkOutputs(planned value.Value, written map[string]*source.Block, prefix string) error {
	for name, output := range planned.Fields() {
		block := written[name]
		if block == nil {
			return fmt.Errorf("it has no %soutput.%s", prefix, name)
		}
		expr := source.Argument(block.Body, "value")
		if expr != nil && !block.Overridden && !sameExpression(output.Get("expression"), expr) {
			return fmt.Errorf("%soutput.%s differs, at %s", prefix, name, source.Place(expr.Range()))
		}
	}
	return nil
}

// metaArguments are not among a block's expressions in the JSON.
var metaArguments = []string{
	"count", "for_each", "depends_on", "provider", "providers", "source", "version", "provisioner", "connection",
}

// checkBlocks compares the resources, or the module calls, of one module.
func checkBlocks(planned map[string]*blockConfig, written map[string]*source.Block, prefix string) error {
	for _, name := range slices.Sorted(maps.Keys(planned)) {
		if written[name] == nil {
			return fmt.Errorf("it has no %s%s", prefix, name)
		}
	}

	for _, name := range slices.Sorted(maps.Keys(written)) {
		block := written[name]
		if block.Overridden || block.Type == addr.Ephemeral {
			continue
		}
		if planned[name] == nil {
			return fmt.Errorf("the plan has no %s%s, which is at %s", prefix, name, source.Place(block.TypeRange))
		}
		if argument := differingArgument(planned[name].expressions, block.Body); argument != "" {
			place := source.Place(block.TypeRange)
			return fmt.Errorf("%s of %s%s differs, in the block at %s", argument, prefix, name, place)
		}
	}
	return nil
}

// differingArgument returns the dotted name of the first argument that the two forms of a block disagree on, or "".
func differingArgument(expressions value.Value, body *hclsyntax.Body) string {
	for name, planned := range expressions.Fields() {
		expr := source.Argument(body, name)
		if expr == nil {
			if differing := differingBlock(name, planned, body); differing != "" {
				return differing
			}
			continue
		}
		if isExpression(planned) && !sameExpression(planned, expr) {
			return name
		}
	}

	for _, name := range slices.Sorted(maps.Keys(body.Attributes)) {
		isMissing := expressions.Get(name).IsUnset() && !slices.Contains(metaArguments, name)
		if isMissing && !setsNothing(body.Attributes[name].Expr) {
			return name
		}
	}
	return ""
}

// differingBlock is differingArgument for a name that the JSON has, and the body has no argument for.
func differingBlock(name string, planned value.Value, body *hclsyntax.Body) string {
	var blocks []*hclsyntax.Block
	hasDynamic := false
	for _, block := range body.Blocks {
		if slices.Equal(block.Labels, []string{name}) {
			hasDynamic = true
		}
		if block.Type == name {
			blocks = append(blocks, block)
		}
	}

	switch {
	case blocks == nil && !hasDynamic:
		return name
	case planned.Kind() != value.List:
		return ""
	case planned.Len() != len(blocks):
		return name
	}
	for i, block := range blocks {
		if inner := differingArgument(planned.Index(i), block.Body); inner != "" {
			return name + "." + inner
		}
	}
	return ""
}

// setsNothing tells a null, and an empty list, which in a .tf.json file may be no blocks at all.
func setsNothing(expr hclsyntax.Expression) bool {
	switch expr := expr.(type) {
	case *hclsyntax.LiteralValueExpr:
		return expr.Val.IsNull()
	case *hclsyntax.TupleConsExpr:
		return len(expr.Exprs) == 0
	}
	return false
}

// sameExpression compares all that the JSON keeps: a constant, or the objects referred to.
func sameExpression(planned value.Value, expr hclsyntax.Expression) bool {
	if constant := constantOf(planned); constant.Kind() != value.Absent {
		return sameConstant(constant, expr)
	}

	inPlan := map[string]bool{}
	for _, reference := range planned.Get("references").Strings() {
		if !strings.HasPrefix(reference, "provider::") { // OpenTofu lists a provider's function too
			inPlan[addr.Subject(addr.Names(reference))] = true
		}
	}

	inSource := map[string]bool{}
	for _, reference := range expr.Variables() {
		names := []string{reference.RootName()}
		for _, step := range reference[1:] {
			if attribute, ok := step.(hcl.TraverseAttr); ok {
				names = append(names, attribute.Name)
			}
		}
		inSource[addr.Subject(names)] = true
	}
	return maps.Equal(inPlan, inSource)
}

// sameConstant reports whether an expression evaluates to the constant that the JSON has for it.
func sameConstant(constant value.Value, expr hclsyntax.Expression) bool {
	if !source.IsModest(expr) { // which leaves it as unchecked as any expression that is no constant
		return true
	}
	v, _ := expr.Value(nil) // Terraform too takes a value that comes with an error, as that of f() ? null : null
	if !v.IsWhollyKnown() {
		return false
	}

	text, _ := ctyjson.SimpleJSONValue{Value: v}.MarshalJSON() // on an error, the text does not parse
	written, err := value.ParseJSON(text)
	return err == nil && value.Equal(rounded(written), rounded(constant))
}

// rounded reads numbers as the JSON's constants have them.
func rounded(v value.Value) value.Value {
	if v.Kind() == value.Number {
		f, _ := strconv.ParseFloat(v.Text(), 64)
		return value.NewNumber(strconv.FormatFloat(f, 'g', -1, 64))
	}
	return v.Map(func(_ value.Step, item value.Value) value.Value { return rounded(item) })
}
