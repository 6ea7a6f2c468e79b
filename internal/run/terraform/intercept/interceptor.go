// Package intercept is the part of the Terraform proxy that decides. It sees each
// call about a resource, with a function that passes the call to the provider. It
// starts no process and opens no connection.
//
// Package cure decides whether a change is noise. This package adds the limits
// of Terraform's protocol, and carries the decision out:
//
//   - Plan takes noise out of a plan (cure.go), and keeps stable outputs known (pin.go).
//   - Apply checks those outputs, takes "no updates" as success, and learns from the result.
//   - Refresh and ReadDataSource change nothing, and gather evidence.
//
// Whatever it has no proof for, or does not understand, it forwards as it came.
package intercept

import (
	"maps"
	"slices"
	"sync"

	"github.com/trueplan/trueplan/internal/cure"
	"github.com/trueplan/trueplan/internal/plan"
)

// Interceptor decides for one run of the engine. It is safe for concurrent use.
type Interceptor struct {
	cure.Curer
	WholePlan

	refreshes refreshes
	// isReplay is set if the decisions are those of a saved plan, and so final.
	isReplay bool

	mu        sync.Mutex
	decisions Decisions
	// given has the plans that the engine was given, by the key of their object.
	given map[digest][]givenPlan
}

// WholePlan answers the questions about other resources, of which no provider is
// told. A full answer takes a dry run of the engine, so each has a cheap test before it.
type WholePlan struct {
	// MayRead reports whether the configuration may read one of these attributes of a type.
	MayRead func(typeName string, schema *plan.Schema, attributes []string) bool
	// Trial tells what the cures do to other resources. It is nil in the trial's own dry run.
	Trial func() *Trial

	// IsWorthPinning reports whether anything may gain from keeping a resource's outputs known.
	IsWorthPinning func(cure.Resource) bool
	// PinSafety tells which pins are safe. It is nil in the dry run that finds that out.
	PinSafety func() *PinSafety
}

// New returns an interceptor that has decided nothing yet.
func New(curer cure.Curer, whole WholePlan) *Interceptor {
	return &Interceptor{Curer: curer, WholePlan: whole, decisions: Decisions{}, given: map[digest][]givenPlan{}}
}

// Replay makes the interceptor repeat the decisions of a saved plan, and make no
// others. It must be called before the engine starts.
func (in *Interceptor) Replay(saved Decisions) {
	in.isReplay = true
	maps.Copy(in.decisions, saved)
}

// Decisions returns the decisions on the objects whose plans were changed.
func (in *Interceptor) Decisions() Decisions {
	in.mu.Lock()
	defer in.mu.Unlock()
	made := Decisions{}
	for key, all := range in.decisions {
		if slices.ContainsFunc(all, (*decision).changesPlan) {
			made[key] = all
		}
	}
	return made
}
