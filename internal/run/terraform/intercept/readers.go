package intercept

import (
	"encoding/json"
	"slices"

	"github.com/trueplan/trueplan/internal/engine/terraform/addr"
)

// configurationJSON is the part of a plan's JSON that has each argument's references.
type configurationJSON struct {
	Resources []struct {
		Address     string
		Expressions json.RawMessage
	}
	ModuleCalls map[string]struct{ Module configurationJSON } `json:"module_calls"`
}

// output is an attribute of the instances of a block.
type output struct {
	of        block
	attribute string
}

// addReaders records which blocks name which outputs in their own arguments. It
// does not follow locals, variables or a module's outputs.
func (g *graph) addReaders(modulePrefix string, module configurationJSON) {
	for _, resource := range module.Resources {
		for _, reference := range referencesIn(resource.Expressions) {
			const typeNameAndAttribute = 3
			if names := addr.Names(reference); len(names) >= typeNameAndAttribute {
				read := output{block(modulePrefix + names[0] + "." + names[1]), names[2]}
				g.readers[read] = g.readers[read].with(block(modulePrefix + resource.Address))
			}
		}
	}
	for name, call := range module.ModuleCalls {
		g.addReaders(modulePrefix+"module."+name+".", call.Module)
	}
}

// referencesIn returns those of a resource's arguments, and of the arguments in its nested blocks.
func referencesIn(expressions json.RawMessage) []string {
	var arguments map[string]json.RawMessage
	_ = json.Unmarshal(expressions, &arguments) // there may be none

	var references []string
	for _, argument := range arguments {
		var expression struct{ References []string }
		var blocks []json.RawMessage
		if json.Unmarshal(argument, &blocks) != nil {
			_ = json.Unmarshal(argument, &expression) // a single block is not looked into
		}
		references = append(references, expression.References...)
		for _, nested := range blocks {
			references = append(references, referencesIn(nested)...)
		}
	}
	return references
}

// hasUnchangedReader reports whether a block that names an output has nothing planned.
func (g *graph) hasUnchangedReader(read output) bool {
	for reader := range g.readers[read] {
		if g.unchanged[reader] {
			return true
		}
	}
	return false
}

// recordUnchanged notes whether all the instances of a block so far have nothing planned.
func (g *graph) recordUnchanged(address string, actions []string) {
	own := blockOf(address)
	wereUnchanged, hasOthers := g.unchanged[own]
	g.unchanged[own] = slices.Equal(actions, []string{"no-op"}) && (wereUnchanged || !hasOthers)
}
