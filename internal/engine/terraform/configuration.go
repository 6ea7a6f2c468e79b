package terraform

import (
	"strings"

	"github.com/trueplan/trueplan/internal/engine/terraform/addr"
	"github.com/trueplan/trueplan/internal/value"
)

// moduleConfig is a module as the plan's `configuration` describes it: each
// argument is a constant or a list of references, and nothing more is kept.
type moduleConfig struct {
	resources map[string]*blockConfig
	calls     map[string]*blockConfig
	outputs   value.Value
	variables value.Value
}

// blockConfig is a resource or a module call.
type blockConfig struct {
	// expressions has the arguments and the nested blocks, but no dynamic block.
	expressions value.Value
	forEach     value.Value
	dependsOn   value.Value
	// providerKey is `aws` or `aws.alias`, after the module's address and a colon if it is not the root's.
	providerKey string
	// hasProvisioners is set if a new object would run any.
	hasProvisioners bool
	// module is what a call leads to.
	module *moduleConfig
}

// at returns the configuration of a module, or nil.
func (m *moduleConfig) at(path addr.Module) *moduleConfig {
	for _, step := range path {
		call := m.call(step.Name)
		if call == nil {
			return nil
		}
		m = call.module
	}
	return m
}

// call returns the configuration of a module call, or nil.
func (m *moduleConfig) call(name string) *blockConfig {
	if m == nil {
		return nil
	}
	return m.calls[name]
}

// block returns the configuration of a resource, or nil.
func (m *moduleConfig) block(address addr.Address) *blockConfig {
	module := m.at(address.Module)
	if module == nil {
		return nil
	}
	return module.resources[address.Block]
}

// output returns the declaration of the output that has this address in a report.
func (m *moduleConfig) output(address string) value.Value {
	name, _ := addr.OutputName(address)
	return m.outputs.Get(name)
}

func (m *moduleConfig) declaredVariables() value.Value {
	if m == nil {
		return value.Value{}
	}
	return m.variables
}

// isExpression tells an argument from a nested block. `{}` may be either, and
// counts as the argument that it more often is: a function of constants.
func isExpression(v value.Value) bool {
	if v.Kind() != value.Object {
		return false
	}
	if v.Len() == 0 || v.Get("constant_value").Kind() != value.Absent {
		return true
	}
	// A block may have a nested block that is called "references".
	references := v.Get("references")
	return references.Kind() == value.List && references.Index(0).Kind() != value.Object
}

// constantOf returns an argument's value, or absent if it is not a constant.
// For a .tf.json file the engines give each template's own text as a constant.
func constantOf(expression value.Value) value.Value {
	constant := expression.Get("constant_value")
	if expression.Get("references").Len() > 0 || holdsTemplate(constant) {
		return value.Value{}
	}
	return constant
}

// holdsTemplate reports whether any string or key looks like a template.
func holdsTemplate(constant value.Value) bool {
	found := false
	constant.Walk(func(path value.Path, v value.Value) bool {
		found = found || strings.Contains(v.Text()+path.Name(), "${") || strings.Contains(v.Text(), "%{")
		return !found
	})
	return found
}
