// Package addr reads and writes Terraform's addresses, such as
// `module.network["eu"].aws_subnet.private[0]`, and the references that start with one.
//
// Parse is lenient and never fails, since the engine wrote the text and a plan has an address for each resource.
// Cut is strict, for finding an address in a log.
package addr

import (
	"strings"

	"github.com/trueplan/trueplan/internal/value"
)

// The modes of a resource, in the words of plan JSON and of the state.
const (
	Managed   = "managed"
	Data      = "data"
	Ephemeral = "ephemeral"
)

// Address is the address of a resource instance, or a reference to one.
type Address struct {
	Module Module
	// Block names the resource within its module: `aws_s3_bucket.logs` or `data.aws_region.this`.
	// It is empty if the text names no resource.
	Block string
	Key   Key
	// Attribute is what a reference names within the resource.
	Attribute value.Path
}

// Parse reads an address or a reference.
func Parse(text string) Address {
	var few [8]Step
	return FromSteps(appendSteps(few[:0], text))
}

// FromSteps is Parse for text that is already split.
func FromSteps(steps []Step) Address {
	var a Address
	for len(steps) >= 2 && steps[0].Name == "module" {
		a.Module = append(a.Module, steps[1])
		steps = steps[2:]
	}

	modePrefix := ""
	if len(steps) > 2 && isModeKeyword(steps[0].Name) {
		modePrefix = steps[0].Name + "."
		steps = steps[1:]
	}
	if len(steps) < 2 {
		return a
	}

	a.Block = modePrefix + steps[0].Name + "." + steps[1].Name
	a.Key = steps[1].Key
	a.Attribute = attributePath(steps[2:])
	return a
}

// isModeKeyword reports whether a name stands before a type to give its mode.
func isModeKeyword(name string) bool { return name == Data || name == Ephemeral }

func attributePath(steps []Step) value.Path {
	var path value.Path
	for _, step := range steps {
		if step.Name != "" {
			path = append(path, value.Key(step.Name))
		}
		if step.Key != NoKey {
			path = append(path, step.Key.pathStep())
		}
	}
	return path
}

// Mode returns Managed, Data or Ephemeral.
func (a Address) Mode() string {
	first, _, _ := strings.Cut(a.Block, ".")
	if isModeKeyword(first) {
		return first
	}
	return Managed
}

// Type returns the resource's type, without its mode.
func (a Address) Type() string {
	first, rest, _ := strings.Cut(a.Block, ".")
	if isModeKeyword(first) {
		first, _, _ = strings.Cut(rest, ".")
	}
	return first
}

// Instance returns the address of the resource instance: `module.a["x"].aws_vpc.main[0]`.
func (a Address) Instance() string { return a.Resource() + string(a.Key) }

// Resource returns the address without the resource's own key: `module.a["x"].aws_vpc.main`.
func (a Address) Resource() string { return a.Module.Prefix() + a.Block }

// Static returns the address of the block in the configuration, which has no keys: `module.a.aws_vpc.main`.
func (a Address) Static() string { return a.Module.StaticPrefix() + a.Block }

// Join writes an instance's address from the parts that a state file keeps.
// The module is empty at the root, and the key is absent without count or for_each.
func Join(module, mode, typeName, name string, key value.Value) string {
	address := typeName + "." + name
	if mode == Data {
		address = "data." + address
	}
	if module != "" {
		address = module + "." + address
	}
	return address + string(KeyOf(key))
}

// Module is the path of calls from the root module to an instance of another. The root's is empty.
type Module []Step

// Prefix returns what the addresses in this instance start with: `module.a["x"].`.
func (m Module) Prefix() string {
	prefix := ""
	for _, call := range m {
		prefix += "module." + call.Name + string(call.Key) + "."
	}
	return prefix
}

// StaticPrefix is Prefix without the keys, and so the same for all instances: `module.a.`.
func (m Module) StaticPrefix() string {
	prefix := ""
	for _, call := range m {
		prefix += "module." + call.Name + "."
	}
	return prefix
}

// Call returns the address of a module that this one calls: `module.a["x"].module.b[0]`.
func (m Module) Call(call Step) string {
	return m.Prefix() + "module." + call.Name + string(call.Key)
}

// Child returns the path to a module that this one calls. It shares no memory with m.
func (m Module) Child(call Step) Module {
	return append(m[:len(m):len(m)], call)
}

// Output returns the address that a root module's output has in a report.
func Output(name string) string { return "output." + name }

// OutputName is the reverse of Output.
func OutputName(address string) (name string, isOutput bool) {
	return strings.CutPrefix(address, "output.")
}

// ParseProvider reads the address of a provider's configuration in a state file,
// such as `provider["registry.opentofu.org/hashicorp/aws"].west`. The alias is empty for a default provider.
func ParseProvider(text string) (source, alias string) {
	_, source, _ = strings.Cut(text, `provider["`)
	source, _, _ = strings.Cut(source, `"`)
	_, alias, _ = strings.Cut(text, `"].`)
	return source, alias
}
