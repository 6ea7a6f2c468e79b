package intercept

import (
	"slices"

	"github.com/hashicorp/hcl/v2"

	"github.com/trueplan/trueplan/internal/engine/terraform/addr"
	"github.com/trueplan/trueplan/internal/engine/terraform/source"
)

// output is an attribute of the instances of a block.
type output struct {
	of        block
	attribute string
}

// readByUnchanged returns the outputs that a block with nothing planned surely reads in its own
// arguments. It goes by the source, since a plan's JSON also lists the references of a branch that
// is not taken. It does not follow locals, variables or a module's outputs.
func (g *graph) readByUnchanged(root *source.Module) map[output]bool {
	instances := map[block]int{}
	unchanged := map[block]int{}
	for address, actions := range g.actions {
		instances[blockOf(address)]++
		if slices.Equal(actions, []string{"no-op"}) {
			unchanged[blockOf(address)]++
		}
	}

	read := map[output]bool{}
	for reader, count := range unchanged {
		address := addr.Parse(string(reader))
		declared := root.ResourceAt(address)
		if count < instances[reader] || declared == nil {
			continue
		}
		for _, reference := range source.SureReferencesIn(declared.Body) {
			const typeNameAndAttribute = 3
			names := namesIn(reference)
			if len(names) < typeNameAndAttribute {
				continue
			}
			// A key picks one instance, which may not be the one that is pinned.
			_, hasKey := reference[2].(hcl.TraverseIndex)
			used := block(address.Module.Prefix() + names[0] + "." + names[1])
			if !hasKey || instances[used] == 1 {
				read[output{used, names[2]}] = true
			}
		}
	}
	return read
}

// namesIn returns the steps of a reference, without its keys.
func namesIn(reference hcl.Traversal) []string {
	names := []string{reference.RootName()}
	for _, step := range reference {
		if attribute, isAttribute := step.(hcl.TraverseAttr); isAttribute {
			names = append(names, attribute.Name)
		}
	}
	return names
}
