package terraform

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	ctyjson "github.com/zclconf/go-cty/cty/json"

	"github.com/trueplan/trueplan/internal/engine/terraform/addr"
	"github.com/trueplan/trueplan/internal/engine/terraform/source"
	"github.com/trueplan/trueplan/internal/value"
)

// checkSource returns why the source is not this plan's, or nil. A saved plan
// is tied to it by its time and its addresses; a folder only by what the JSON
// keeps of the configuration.
func (d *Document) checkSource(s *source.Source) error {
	if d.root == nil {
		return errors.New("the plan has no `configuration` to hold it against")
	}
	if s.Saved != nil {
		if d.timestamp != s.Saved.Timestamp && d.timestamp != "" && s.Saved.Timestamp != "" {
			return fmt.Errorf("it was saved at %.30s, and the plan at %.30s", s.Saved.Timestamp, d.timestamp)
		}
		for _, in := range d.changed {
			if !s.Saved.Addresses[in.change.Address] {
				return fmt.Errorf("it has no change to %s", in.change.Address)
			}
		}
	}
	return checkModule(d.root, s.Root, "")
}

func checkModule(planned *moduleConfig, written *source.Module, prefix string) error {
	if err := checkBlocks(planned.resources, written.Resources, prefix); err != nil {
		return err
	}
	if err := checkBlocks(planned.calls, written.Calls, prefix+"module."); err != nil {
		return err
	}
	for name, output := range planned.outputs.Fields() {
		block := written.Outputs[name]
		if block == nil {
			return fmt.Errorf("it has no %soutput.%s", prefix, name)
		}
		if expr := source.Argument(block.Body, "value"); expr != nil && !block.Overridden && !sameExpression(output.Get("expression"), expr) {
			return fmt.Errorf("%soutput.%s differs, at %s", prefix, name, source.Place(expr.Range()))
		}
	}
	for _, name := range slices.Sorted(maps.Keys(planned.calls)) {
		if module := planned.calls[name].module; module != nil {
			if err := checkModule(module, written.Children[name], prefix+"module."+name+"."); err != nil {
				return err
			}
		}
	}
	return nil
}

// metaArguments are not among a block's expressions in the JSON.
var metaArguments = []string{"count", "for_each", "depends_on", "provider", "providers", "source", "version", "provisioner", "connection"}

func checkBlocks(planned map[string]*blockConfig, written map[string]*source.Block, prefix string) error {
	for _, name := range slices.Sorted(maps.Keys(planned)) {
		if written[name] == nil {
			return fmt.Errorf("it has no %s%s", prefix, name)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(written)) {
		switch block := written[name]; {
		case block.Overridden || block.Type == "ephemeral":
		case planned[name] == nil:
			return fmt.Errorf("the plan has no %s%s, which is at %s", prefix, name, source.Place(block.TypeRange))
		default:
			if argument := differingArgument(planned[name].expressions, block.Body); argument != "" {
				return fmt.Errorf("%s of %s%s differs, in the block at %s", argument, prefix, name, source.Place(block.TypeRange))
			}
		}
	}
	return nil
}

func differingArgument(expressions value.Value, body *hclsyntax.Body) string {
	for name, planned := range expressions.Fields() {
		var blocks []*hclsyntax.Block
		hasDynamic := false
		for _, block := range body.Blocks {
			if hasDynamic = hasDynamic || slices.Equal(block.Labels, []string{name}); block.Type == name {
				blocks = append(blocks, block)
			}
		}
		switch expr := source.Argument(body, name); {
		case expr != nil && isExpression(planned) && !sameExpression(planned, expr), expr == nil && blocks == nil && !hasDynamic:
			return name
		case expr == nil && planned.Kind() == value.List:
			if planned.Len() != len(blocks) {
				return name
			}
			for i, block := range blocks {
				if inner := differingArgument(planned.Index(i), block.Body); inner != "" {
					return name + "." + inner
				}
			}
		}
	}
	for _, name := range slices.Sorted(maps.Keys(body.Attributes)) {
		// In JSON, an empty list may be no blocks at all.
		list, isList := body.Attributes[name].Expr.(*hclsyntax.TupleConsExpr)
		if expressions.Get(name).IsUnset() && !slices.Contains(metaArguments, name) && (!isList || len(list.Exprs) > 0) && !isNull(body.Attributes[name].Expr) {
			return name
		}
	}
	return ""
}

func isNull(expr hclsyntax.Expression) bool {
	literal, ok := expr.(*hclsyntax.LiteralValueExpr)
	return ok && literal.Val.IsNull()
}

// sameExpression compares all that the JSON keeps: a constant, or the objects referred to.
func sameExpression(planned value.Value, expr hclsyntax.Expression) bool {
	if constant := constantOf(planned); constant.Kind() != value.Absent {
		if !source.IsModest(expr) { // which leaves it as unchecked as any expression that is no constant
			return true
		}
		v, diagnostics := expr.Value(nil)
		if diagnostics.HasErrors() || !v.IsWhollyKnown() {
			return false
		}
		text, _ := ctyjson.SimpleJSONValue{Value: v}.MarshalJSON()
		written, err := value.ParseJSON(text)
		return err == nil && value.Equal(rounded(written), rounded(constant))
	}
	inPlan, inSource := map[string]bool{}, map[string]bool{}
	for _, reference := range planned.Get("references").Strings() {
		inPlan[addr.Subject(addr.Names(reference))] = true
	}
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

// rounded reads numbers as the JSON's constants have them.
func rounded(v value.Value) value.Value {
	if v.Kind() == value.Number {
		f, _ := strconv.ParseFloat(v.Text(), 64)
		return value.NewNumber(strconv.FormatFloat(f, 'g', -1, 64))
	}
	return v.Map(func(_ value.Step, item value.Value) value.Value { return rounded(item) })
}
