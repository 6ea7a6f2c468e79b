package tfproxy

import (
	"encoding/json"
	"maps"
	"regexp"
	"slices"

	"github.com/trueplan/trueplan/internal/cure"
	"github.com/trueplan/trueplan/internal/value"
)

// forecast says which promises are safe to make.
//
// A broken promise stops whatever depends on the resource. A dependant that is
// being replaced for reasons of its own has been destroyed by then, and would
// not be created again. No provider is told the graph, so it is taken from a
// plan in which every promise is made.
type forecast struct {
	rehearsal
	promised []cure.Resource
	// useful has the promised resources that something depends on.
	useful map[cure.Resource]bool
	// hazards has, for those that are unsafe, a dependant that is at risk.
	hazards map[cure.Resource]string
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

type graph struct {
	blocks map[cure.Resource]map[block]bool
	users  map[block]map[block]bool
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

func (f *forecast) weigh() error {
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
	if err := json.Unmarshal(f.json, &plan); err != nil {
		return err
	}
	g := &graph{map[cure.Resource]map[block]bool{}, map[block]map[block]bool{}}
	g.add(plan.PriorState.Values.RootModule)
	// atRisk gives each block that may be destroyed first the address that is the cause.
	atRisk := map[block]string{}
	for _, change := range plan.ResourceChanges {
		// A plain delete may be half of a rename.
		if len(change.Change.Actions) > 0 && change.Change.Actions[0] == "delete" {
			atRisk[blockOf(change.Address)] = change.Address
		}
	}
	f.useful, f.hazards = map[cure.Resource]bool{}, map[cure.Resource]string{}
	// A promise that is withheld may bring back the replacement of any of its dependants.
	for withheld := -1; withheld < len(f.hazards); {
		withheld = len(f.hazards)
		for _, resource := range f.promised {
			dependants := g.dependants(resource)
			f.useful[resource] = len(dependants) > 0
			at := slices.IndexFunc(dependants, func(b block) bool { return atRisk[b] != "" })
			if at < 0 || f.hazards[resource] != "" {
				continue
			}
			f.hazards[resource] = atRisk[dependants[at]]
			for _, b := range dependants {
				if atRisk[b] == "" {
					atRisk[b] = string(b)
				}
			}
		}
	}
	return nil
}

// mayPromise reports whether a resource's outputs may be kept known, and
// records why not where the user would want to know.
func (ps *pass) mayPromise(resource cure.Resource, grounds []cure.Ground) bool {
	if !ps.isWorthPromising(resource) {
		return false
	} else if ps.forecast == nil { // this is the pass that the forecast is taken from
		return true
	}
	entry := cure.Entry{Kind: cure.Uncured, Resource: resource, Grounds: grounds}
	switch f := ps.forecast(); {
	case f.err != nil:
		entry.Note = "Keeping an output known takes a look at the whole plan, and " + f.err.Error() + "."
	case f.hazards[resource] != "":
		entry.Note = "It is left unknown, because " + f.hazards[resource] + " depends on it and may be destroyed first: if the output did change, " +
			"that would not be created again. Apply this resource alone with -target, and plan again."
	default:
		return f.useful[resource]
	}
	ps.log.Add(entry)
	return false
}
