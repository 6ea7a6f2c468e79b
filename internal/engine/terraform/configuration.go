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
	expressions value.Value
	forEach     value.Value
	dependsOn   value.Value
	providerKey string
	// hasProvisioners is set if a new object would run any.
	hasProvisioners bool
	module          *moduleConfig // what a call leads to
}

func (d *Document) readConfiguration() error {
	return d.withinKey("root_module", func() (err error) {
		d.root, err = d.readModule("")
		return err
	})()
}

func (d *Document) readModule(prefix string) (*moduleConfig, error) {
	m := &moduleConfig{resources: map[string]*blockConfig{}, calls: map[string]*blockConfig{}}
	return m, d.json.Object(func(key string) (err error) {
		switch key {
		case "resources":
			return d.json.List(func() error {
				name, block, err := d.readBlock(prefix, "")
				if d.wantsBlock(prefix + name) {
					m.resources[name] = block
				}
				return err
			})
		case "module_calls":
			return d.json.Object(func(name string) (err error) {
				_, m.calls[name], err = d.readBlock(prefix, name)
				return err
			})
		case "outputs":
			m.outputs, err = d.json.Value()
		case "variables":
			m.variables, err = d.json.Value()
		default:
			err = d.json.SkipSmall()
		}
		return err
	})
}

func (d *Document) wantsBlock(static string) bool {
	return d.options.KeepAll || !d.sections["resource_changes"] || d.wantedBlocks[static]
}

func (d *Document) readBlock(prefix, call string) (name string, block *blockConfig, err error) {
	block = &blockConfig{}
	err = d.json.Object(func(key string) (err error) {
		switch {
		case name != "" && !d.wantsBlock(prefix+name):
			err = d.json.SkipSmall()
		case key == "address":
			name, err = d.json.Text()
		case key == "expressions":
			block.expressions, err = d.json.Value()
		case key == "for_each_expression":
			block.forEach, err = d.json.Value()
		case key == "provider_config_key":
			block.providerKey, err = d.json.Name()
		case key == "depends_on":
			block.dependsOn, err = d.json.Value()
		case key == "provisioners":
			block.hasProvisioners = true
			err = d.json.SkipSmall()
		case key == "module":
			block.module, err = d.readModule(prefix + "module." + call + ".")
		default:
			err = d.json.SkipSmall()
		}
		return err
	})
	return name, block, err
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

func (m *moduleConfig) call(name string) *blockConfig {
	if m == nil {
		return nil
	}
	return m.calls[name]
}

// block returns the configuration of a resource, or nil.
func (m *moduleConfig) block(a addr.Address) *blockConfig {
	if m = m.at(a.Module); m == nil {
		return nil
	}
	return m.resources[a.Block]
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
	references := v.Get("references")
	return v.Kind() == value.Object && (v.Len() == 0 || v.Get("constant_value").Kind() != value.Absent ||
		references.Kind() == value.List && references.Index(0).Kind() != value.Object)
}

// constantOf returns an argument's value, or absent if it is not a constant.
// For a .tf.json file the engines give each template's own text as a constant.
func constantOf(expression value.Value) value.Value {
	constant, isTemplate := expression.Get("constant_value"), expression.Get("references").Len() > 0
	constant.Walk(func(path value.Path, v value.Value) bool {
		isTemplate = isTemplate || strings.Contains(v.Text()+path.Name(), "${") || strings.Contains(v.Text(), "%{")
		return !isTemplate
	})
	if isTemplate {
		return value.Value{}
	}
	return constant
}
