package tfproxy

import (
	"encoding/json"
	"maps"
	"regexp"
	"slices"

	"github.com/trueplan/trueplan/internal/cure"
	"github.com/trueplan/trueplan/internal/value"
)

// graph is what a plan's JSON says of who depends on whom.
type graph struct {
	blocks map[cure.Resource]map[block]bool
	users  map[block]map[block]bool
	// used has the attributes that some change uses; "" stands for the whole object.
	used map[block][]string
	// destroyed gives each block of which an instance may be destroyed first that instance's address.
	destroyed map[block]string
}

// block is an address without its instance keys, as dependencies are recorded.
type block string

var instanceKeys = regexp.MustCompile(`\[("(\\.|[^"\\])*"|\d+)\]`)

func blockOf(address string) block { return block(instanceKeys.ReplaceAllString(address, "")) }

type stateModule struct {
	Resources []struct {
		Address, Mode, Type string
		Values              struct{ ID json.RawMessage }
		// A refresh adds the configuration's dependencies to the stored ones, through locals and modules too.
		DependsOn []string `json:"depends_on"`
	}
	ChildModules []stateModule `json:"child_modules"`
}

func readGraph(shown []byte) (*graph, error) {
	var plan struct {
		PriorState struct {
			Values struct {
				RootModule stateModule `json:"root_module"`
			}
		} `json:"prior_state"`
		ResourceChanges []struct {
			Address string
			Change  struct{ Actions []string }
		} `json:"resource_changes"`
		RelevantAttributes []struct {
			Resource  string
			Attribute json.RawMessage
		} `json:"relevant_attributes"`
	}
	if err := json.Unmarshal(shown, &plan); err != nil {
		return nil, err
	}
	g := &graph{map[cure.Resource]map[block]bool{}, map[block]map[block]bool{}, map[block][]string{}, map[block]string{}}
	g.add(plan.PriorState.Values.RootModule)
	for _, change := range plan.ResourceChanges {
		// A plain delete may be half of a rename.
		if len(change.Change.Actions) > 0 && change.Change.Actions[0] == "delete" {
			g.destroyed[blockOf(change.Address)] = change.Address
		}
	}
	for _, relevant := range plan.RelevantAttributes {
		path, _ := value.ParseJSON(relevant.Attribute) // with none, it is the whole object
		owner := blockOf(relevant.Resource)
		g.used[owner] = append(g.used[owner], path.Index(0).Text())
	}
	return g, nil
}

func (g *graph) add(module stateModule) {
	for _, resource := range module.Resources {
		own := blockOf(resource.Address)
		if id, _ := value.ParseJSON(resource.Values.ID); resource.Mode == "managed" {
			for _, key := range keysOf(resource.Type, id) {
				g.blocks[key] = withBlock(g.blocks[key], own)
			}
		}
		for _, used := range resource.DependsOn {
			g.users[blockOf(used)] = withBlock(g.users[blockOf(used)], own)
		}
	}
	for _, child := range module.ChildModules {
		g.add(child)
	}
}

func withBlock(set map[block]bool, b block) map[block]bool {
	if set == nil {
		set = map[block]bool{}
	}
	set[b] = true
	return set
}

// dependants returns all that depends on a resource, at any distance.
func (g *graph) dependants(resource cure.Resource) []block {
	found := map[block]bool{}
	for queue := slices.Collect(maps.Keys(g.blocks[resource])); len(queue) > 0; queue = queue[1:] {
		for user := range g.users[queue[0]] {
			if !found[user] {
				found[user], queue = true, append(queue, user)
			}
		}
	}
	return slices.Sorted(maps.Keys(found))
}

// uses reports whether some change may use one of a resource's attributes.
func (g *graph) uses(resource cure.Resource, attributes []string) bool {
	isAsked := func(name string) bool { return name == "" || slices.Contains(attributes, name) }
	for own := range g.blocks[resource] {
		if slices.ContainsFunc(g.used[own], isAsked) {
			return true
		}
	}
	return len(g.blocks[resource]) == 0 // it was not found, so nothing is known
}
