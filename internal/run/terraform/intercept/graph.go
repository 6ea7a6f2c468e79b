package intercept

import (
	"encoding/json"
	"maps"
	"slices"

	"github.com/trueplan/trueplan/internal/cure"
	"github.com/trueplan/trueplan/internal/engine/terraform/addr"
	"github.com/trueplan/trueplan/internal/value"
)

// graph is what a plan's JSON says of which resource depends on which.
type graph struct {
	// blocks has the blocks that a resource may be an instance of.
	blocks map[cure.Resource]blockSet
	// users has the blocks that depend directly on a block.
	users map[block]blockSet
	// atRisk has each block of which an instance may be destroyed first, with the address to blame.
	atRisk map[block]string
	// actions has what is planned for each managed resource, by address.
	actions map[string][]string
}

// block is an address without its instance keys, as dependencies are recorded.
type block string

func blockOf(address string) block { return block(addr.WithoutKeys(address)) }

type blockSet map[block]bool

func (s blockSet) with(added block) blockSet {
	if s == nil {
		s = blockSet{}
	}
	s[added] = true
	return s
}

// graphJSON is the part of a plan's JSON that the graph is made from. The plan
// reader will not do, since it drops what the judge has no use for, such as the
// ids and the dependencies of resources that do not change.
type graphJSON struct {
	PriorState struct {
		Values struct {
			RootModule moduleJSON `json:"root_module"`
		}
	} `json:"prior_state"`
	ResourceChanges []struct {
		Address, Mode string
		Change        struct{ Actions []string }
	} `json:"resource_changes"`
}

type moduleJSON struct {
	Resources []struct {
		Address, Mode, Type string
		Values              struct{ ID json.RawMessage }
		// A refresh adds the configuration's dependencies to the stored ones, through locals and modules too.
		DependsOn []string `json:"depends_on"`
	}
	ChildModules []moduleJSON `json:"child_modules"`
}

func readGraph(planJSON []byte) (*graph, error) {
	var shown graphJSON
	if err := json.Unmarshal(planJSON, &shown); err != nil {
		return nil, err
	}

	g := &graph{
		blocks:  map[cure.Resource]blockSet{},
		users:   map[block]blockSet{},
		atRisk:  map[block]string{},
		actions: map[string][]string{},
	}
	g.addModule(shown.PriorState.Values.RootModule)
	for _, change := range shown.ResourceChanges {
		// A plain delete counts too, since it may be half of a rename.
		actions := change.Change.Actions
		if len(actions) > 0 && actions[0] == "delete" {
			g.atRisk[blockOf(change.Address)] = change.Address
		}
		if change.Mode != addr.Data {
			g.actions[change.Address] = append(g.actions[change.Address], actions...)
		}
	}
	return g, nil
}

// plannedOtherwise returns the blocks of which another plan does something else to an instance.
func (g *graph) plannedOtherwise(other *graph) blockSet {
	found := blockSet{}
	for address, actions := range g.actions {
		if !slices.Equal(actions, other.actions[address]) {
			found[blockOf(address)] = true
		}
	}
	return found
}

func (g *graph) addModule(module moduleJSON) {
	for _, resource := range module.Resources {
		own := blockOf(resource.Address)
		if resource.Mode == addr.Managed {
			id, _ := value.ParseJSON(resource.Values.ID) // it may have none
			for _, name := range LogNames(resource.Type, id) {
				g.blocks[name] = g.blocks[name].with(own)
			}
		}
		for _, address := range resource.DependsOn {
			used := blockOf(address)
			g.users[used] = g.users[used].with(own)
		}
	}
	for _, child := range module.ChildModules {
		g.addModule(child)
	}
}

// dependants returns all that depends on a resource, at any distance.
func (g *graph) dependants(resource cure.Resource) []block {
	found := blockSet{}
	queue := slices.Collect(maps.Keys(g.blocks[resource]))
	for next := 0; next < len(queue); next++ {
		for user := range g.users[queue[next]] {
			if !found[user] {
				found[user] = true
				queue = append(queue, user)
			}
		}
	}
	return slices.Sorted(maps.Keys(found))
}

// LogNames returns each name that an object may have in the log: without its id, and with it.
func LogNames(typeName string, id value.Value) []cure.Resource {
	names := []cure.Resource{{Type: typeName}}
	if id.Text() != "" {
		names = append(names, cure.Resource{Type: typeName, ID: id.Text()})
	}
	return names
}
