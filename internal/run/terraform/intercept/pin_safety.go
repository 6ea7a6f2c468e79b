package intercept

import (
	"slices"

	"github.com/trueplan/trueplan/internal/cure"
	"github.com/trueplan/trueplan/internal/engine/terraform/source"
)

// PinSafety says which resources may have their outputs pinned.
//
// A broken pin stops whatever depends on the resource. A dependant that is being
// replaced for reasons of its own has been destroyed by then, and would not be
// created again. No provider is told the graph, so it is taken from a dry run in
// which every pin is made.
//
// A pin also ties a saved plan to trueplan, so none is made that removes no change.
type PinSafety struct {
	// Err is set if that dry run failed, and then no pin is safe.
	Err error
	// graph is that of the dry run.
	graph *graph
	// useful has the pinned resources that have a dependant which may gain by it.
	useful map[cure.Resource]bool
	// pins are those of the dry run.
	pins []cure.Entry
	// hazards has, for each resource that is unsafe to pin, a dependant that is at risk.
	hazards map[cure.Resource]string
}

// FindPinSafety takes the JSON of the dry run's plan, and its log.
func FindPinSafety(planJSON []byte, log *cure.Log) *PinSafety {
	dependencies, err := readGraph(planJSON)
	if err != nil {
		return &PinSafety{Err: err}
	}

	isOtherCure := func(entry cure.Entry) bool { return entry.Kind != cure.Pinned }
	pins := slices.DeleteFunc(slices.Clone(log.Entries()), isOtherCure)

	// A pin that is withheld may bring back the replacement of any of its dependants,
	// and so make another pin unsafe.
	safety := &PinSafety{
		graph:   dependencies,
		pins:    pins,
		useful:  map[cure.Resource]bool{},
		hazards: map[cure.Resource]string{},
	}
	for {
		withheld := len(safety.hazards)
		for _, pin := range pins {
			safety.check(pin.Resource, dependencies)
		}
		if len(safety.hazards) == withheld {
			return safety
		}
	}
}

// check withholds a resource's pin if one of its dependants is at risk, which puts the others at risk too.
func (s *PinSafety) check(resource cure.Resource, dependencies *graph) {
	dependants := dependencies.dependants(resource)
	s.useful[resource] = len(dependants) > 0

	atRisk := dependencies.atRisk
	first := slices.IndexFunc(dependants, func(dependant block) bool { return atRisk[dependant] != "" })
	if first < 0 || s.hazards[resource] != "" {
		return
	}

	s.hazards[resource] = atRisk[dependants[first]]
	for _, dependant := range dependants {
		if atRisk[dependant] == "" {
			atRisk[dependant] = string(dependant)
		}
	}
}

// AllowsAny reports whether some pin of the dry run is to be made.
func (s *PinSafety) AllowsAny() bool {
	for resource, isUseful := range s.useful {
		if isUseful && s.hazards[resource] == "" {
			return true
		}
	}
	return false
}

// ArePlainlyUseful reports whether each pin that is to be made has a reader with nothing planned, which
// an unknown value would change. No plan without the pins is then needed. Root is the dry run's source.
func (s *PinSafety) ArePlainlyUseful(root *source.Module) bool {
	read := s.graph.readByUnchanged(root)
	for _, pin := range s.pins {
		isToBeMade := s.useful[pin.Resource] && s.hazards[pin.Resource] == ""
		if isToBeMade && !s.isAmong(pin, read) {
			return false
		}
	}
	return true
}

// isAmong reports whether a pin keeps one of some outputs known.
func (s *PinSafety) isAmong(pin cure.Entry, outputs map[output]bool) bool {
	for pinned := range s.graph.blocks[pin.Resource] {
		for _, reason := range pin.Reasons {
			if outputs[output{pinned, reason.Attribute}] {
				return true
			}
		}
	}
	return false
}

// DropUseless takes the JSON of the plan with no pins, and drops each pin whose dependants have the same actions in it.
func (s *PinSafety) DropUseless(unpinnedJSON []byte) {
	unpinned, err := readGraph(unpinnedJSON)
	if err != nil {
		return
	}
	gains := s.graph.plannedOtherwise(unpinned)
	for resource := range s.useful {
		s.useful[resource] = slices.ContainsFunc(s.graph.dependants(resource), func(b block) bool { return gains[b] })
	}
}

// WithholdsAny reports whether some pin of the dry run is unsafe.
func (s *PinSafety) WithholdsAny() bool { return len(s.hazards) > 0 }

// objection returns why a resource's outputs may not be pinned, or "".
func (s *PinSafety) objection(resource cure.Resource) string {
	if s.Err != nil {
		return "Keeping an output known takes a look at the whole plan, and " + s.Err.Error() + "."
	}
	if dependant := s.hazards[resource]; dependant != "" {
		return "It is left unknown, because " + dependant + " depends on it and may be destroyed first: " +
			"if the output did change, that would not be created again. " +
			"`trueplan run --staged` needs no such promise."
	}
	return ""
}

// mayPin reports whether a resource's outputs may be pinned. It records why not
// where the user would want to know.
func (in *Interceptor) mayPin(resource cure.Resource, reasons []cure.Reason) bool {
	if !in.IsWorthPinning(resource) {
		return false
	}
	if in.PinSafety == nil {
		return true
	}

	safety := in.PinSafety()
	if objection := safety.objection(resource); objection != "" {
		in.Log.Add(cure.Entry{Kind: cure.Uncured, Resource: resource, Reasons: reasons, Note: objection})
		return false
	}
	return safety.useful[resource]
}
