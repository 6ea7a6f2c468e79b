package cure

import (
	"sync"

	"github.com/trueplan/trueplan/internal/judge"
	"github.com/trueplan/trueplan/internal/ledger"
	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/rules"
	"github.com/trueplan/trueplan/internal/value"
	"github.com/trueplan/trueplan/internal/verdict"
)

// Decider judges one change at a time. It is safe for concurrent use.
type Decider struct {
	// Saw, if set, is given each change that is judged.
	Saw func(*plan.Change)

	// past may be nil. Only its entries of the trusted kinds are evidence.
	past    *ledger.Ledger
	trusted []ledger.Kind

	mu        sync.Mutex
	rules     *rules.Set
	unchanged []plan.Resource
}

// NewDecider takes those of the rules that may cure. The ledger may be nil.
func NewDecider(knowledge *rules.Set, past *ledger.Ledger, curesAccepted bool) *Decider {
	trusted := []ledger.Kind{ledger.Observed}
	if curesAccepted {
		trusted = append(trusted, ledger.Accepted)
	}
	return &Decider{rules: knowledge.ForCures(), past: past, trusted: trusted}
}

// NeedsUnchanged reports whether an unchanged resource of this type can be evidence.
func (d *Decider) NeedsUnchanged(t plan.Type) bool {
	d.mu.Lock()
	defer d.mu.Unlock()
	return d.rules.NeedsUnchanged(t)
}

// AddUnchanged adds a resource that the run leaves alone to the evidence.
func (d *Decider) AddUnchanged(resource plan.Resource) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.unchanged = append(d.unchanged, resource)
}

// Diagnose judges an update or a replacement.
func (d *Decider) Diagnose(change *plan.Change) Diagnosis {
	return d.DiagnoseRefreshed(change, value.Value{})
}

// DiagnoseRefreshed also takes the object as the state had it before a refresh, if that differs.
func (d *Decider) DiagnoseRefreshed(change *plan.Change, stored value.Value) Diagnosis {
	withHistory := *change
	if d.past != nil {
		d.past.Recall(&withHistory, d.trusted...)
	}
	if stored.IsUnset() {
		return diagnosisOf(d.judge(&withHistory))
	}

	drift := &plan.Change{
		Identity: plan.Identity{Address: change.Address, Type: change.Type},
		Values:   plan.Values{Schema: change.Schema, Before: stored, After: change.Before},
		Action:   plan.Update,
	}
	return diagnosisOf(d.judge(&withHistory, drift))
}

func (d *Decider) judge(change *plan.Change, drift ...*plan.Change) *judge.Judgement {
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.Saw != nil {
		d.Saw(change)
	}
	return judge.One(d.rules, change, judge.Surroundings{Drift: drift, Unchanged: d.unchanged})
}

// judgeApplied judges a change that was just applied. The engine's record of what
// was last sent is no evidence of what landed, since a refresh rewrites it.
func (d *Decider) judgeApplied(change *plan.Change) *judge.Judgement {
	applied := *change
	applied.PriorInputs = value.Value{}
	return d.judge(&applied)
}

// IsStable reports whether an output holds through an update in place, and why. Where
// no rule tells, generalEvidence does, unless that is "".
func (d *Decider) IsStable(change *plan.Change, output value.Path, generalEvidence string) (Reason, bool) {
	if change.Action != plan.Update {
		return Reason{}, false
	}

	d.mu.Lock()
	defer d.mu.Unlock()
	stability, rule := d.rules.StabilityOf(change, output, false)
	reason := Reason{Attribute: output.Attribute(), Cause: verdict.StableOutput}
	if stability == rules.Stable {
		reason.Basis = rule.Basis
		reason.Rule = rule.ID
		reason.Evidence = rule.Evidence
		return reason, true
	}
	if stability == rules.Unknown && generalEvidence != "" {
		reason.Basis = verdict.Structural
		reason.Evidence = generalEvidence
		return reason, true
	}
	return Reason{}, false
}
