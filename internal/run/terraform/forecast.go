package terraform

import (
	"slices"

	"github.com/trueplan/trueplan/internal/cure"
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

func (f *forecast) weigh() error {
	g, err := readGraph(f.json)
	if err != nil {
		return err
	}
	// atRisk gives each block that may be destroyed first the address that is the cause.
	atRisk := g.destroyed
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
func (ps *pass) mayPromise(resource cure.Resource, grounds []cure.Reason) bool {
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
