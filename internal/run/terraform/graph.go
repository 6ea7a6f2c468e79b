package terraform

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
	}
	if err := json.Unmarshal(shown, &plan); err != nil {
		return nil, err
	}
	g := &graph{map[cure.Resource]map[block]bool{}, map[block]map[block]bool{}, map[block]string{}}
	g.add(plan.PriorState.Values.RootModule)
	for _, change := range plan.ResourceChanges {
		// A plain delete may be half of a rename.
		if len(change.Change.Actions) > 0 && change.Change.Actions[0] == "delete" {
			g.destroyed[blockOf(change.Address)] = change.Address
		}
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
