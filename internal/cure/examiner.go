// Package cure decides what a proxy may cure, and keeps the record of it. It
// asks the same judge and rules as `explain`, and is narrower: a cure hides a
// difference, where a verdict only labels it.
package cure

import (
	"cmp"
	"slices"
	"sync"

	"github.com/trueplan/trueplan/internal/judge"
	"github.com/trueplan/trueplan/internal/ledger"
	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/present"
	"github.com/trueplan/trueplan/internal/rules"
	"github.com/trueplan/trueplan/internal/value"
	"github.com/trueplan/trueplan/internal/verdict"
)

// Reason is why one attribute may be cured. It holds no value, and no key of a
// map, since the marks that tell secrets do not cross a provider's protocol.
type Reason struct {
	Attribute string        `json:"attribute"`
	Cause     verdict.Cause `json:"cause,omitempty"`
	Basis     verdict.Basis `json:"basis"`
	Rule      string        `json:"rule,omitempty"`
	Evidence  string        `json:"evidence"`
}

// IsMasked tells a value that the state does not really hold, which an update must not send.
func (g Reason) IsMasked() bool { return g.Cause == verdict.NotReadBack }

// Decider judges one change at a time. It is safe for concurrent use.
type Decider struct {
	// Saw, if set, is given each change that is judged.
	Saw func(*plan.Change)

	mu        sync.Mutex
	rules     *rules.Set
	unchanged []plan.Resource
	// recall gives a change its history.
	recall func(*plan.Change)
}

// NewDecider takes those of the rules that may cure. The ledger may be nil.
func NewDecider(knowledge *rules.Set, past *ledger.Ledger, curesAccepted bool) *Decider {
	kinds := []ledger.Kind{ledger.Observed}
	if curesAccepted {
		kinds = append(kinds, ledger.Accepted)
	}
	return &Decider{rules: knowledge.ForCures(), recall: func(change *plan.Change) {
		if past != nil {
			past.Recall(change, kinds...)
		}
	}}
}

// NeedsUnchanged reports whether an unchanged resource of this type can be evidence.
func (e *Decider) NeedsUnchanged(t plan.Type) bool {
	e.mu.Lock()
	defer e.mu.Unlock()
	return e.rules.NeedsUnchanged(t)
}

// AddUnchanged adds a resource that the run leaves alone to the evidence.
func (e *Decider) AddUnchanged(resource plan.Resource) {
	e.mu.Lock()
	defer e.mu.Unlock()
	e.unchanged = append(e.unchanged, resource)
}

func (e *Decider) judge(change *plan.Change, drift ...*plan.Change) *judge.Judgement {
	e.mu.Lock()
	defer e.mu.Unlock()
	if e.Saw != nil {
		e.Saw(change)
	}
	return judge.One(e.rules, change, judge.Surroundings{Drift: drift, Unchanged: e.unchanged})
}

// judgeWithoutSent is for a change that was just applied. What was last sent is
// no evidence of what landed, since a refresh rewrites that record.
func (e *Decider) judgeWithoutSent(change *plan.Change) *judge.Judgement {
	asItIs := *change
	asItIs.PriorInputs = value.Value{}
	return e.judge(&asItIs)
}

// Diagnosis is what is proved to be noise in one change.
type Diagnosis struct {
	// Whole is set if all of the change is.
	Whole bool
	// Grounds cover the top-level attributes in which every difference is a phantom.
	Grounds []Reason
	// Partial covers the phantoms in the other attributes.
	Partial []Reason
	// Phantoms and Doubts have the paths of the differences that are noise, and of the others.
	Phantoms, Doubts []value.Path
	// Gap says what the plan does not show to hold, if that is all that keeps the change, or its replacement, from being noise.
	Gap string
}

// IsNoise reports whether an attribute differs, and only by phantoms.
func (d Diagnosis) IsNoise(attribute string) bool {
	return slices.ContainsFunc(d.Grounds, func(g Reason) bool { return g.Attribute == attribute })
}

// Diagnose judges an update or a replacement.
func (e *Decider) Diagnose(change *plan.Change) Diagnosis {
	return e.DiagnoseRefreshed(change, value.Value{})
}

// DiagnoseRefreshed also takes the object as the state had it before a refresh, if that differs.
func (e *Decider) DiagnoseRefreshed(change *plan.Change, stored value.Value) Diagnosis {
	remembered := *change
	e.recall(&remembered)
	if stored.IsUnset() {
		return diagnosisOf(e.judge(&remembered))
	}
	drift := &plan.Change{
		Identity: plan.Identity{Address: change.Address, Type: change.Type},
		Values:   plan.Values{Schema: change.Schema, Before: stored, After: change.Before},
		Action:   plan.Update,
	}
	return diagnosisOf(e.judge(&remembered, drift))
}

func diagnosisOf(judged *judge.Judgement) Diagnosis {
	d := Diagnosis{Whole: judged.Verdict == verdict.Phantom || judged.Verdict == verdict.Needless}
	// Keeping the old object would also keep what the new one might have lost, such as a removed argument.
	if len(judged.MayDiffer) > 0 && !verdict.Cleared(judged.Verdict) {
		d.Gap, d.Whole = present.NoteOnNewObject(judged)+" Write the noisy value as the state has it.", false
	}
	doubtful := map[string]bool{}
	for _, difference := range judged.Differences {
		attribute := difference.Path.Attribute()
		difference.Evidence = judged.Secrets().ScrubWords(difference.Evidence)
		if difference.Cause == verdict.Unaccounted {
			d.Gap, d.Whole = cmp.Or(d.Gap, cmp.Or(attribute, "(all)")+": "+difference.Evidence), false
			continue
		}
		ground := Reason{attribute, difference.Cause, difference.Basis, difference.Rule, difference.Evidence}
		if difference.Verdict != verdict.Phantom {
			doubtful[attribute], d.Whole, d.Doubts = true, false, append(d.Doubts, difference.Path)
		} else if d.Phantoms = append(d.Phantoms, difference.Path); !slices.Contains(d.Grounds, ground) {
			d.Grounds = append(d.Grounds, ground)
		}
	}
	d.Partial = slices.DeleteFunc(slices.Clone(d.Grounds), func(g Reason) bool { return !doubtful[g.Attribute] })
	d.Grounds = slices.DeleteFunc(d.Grounds, func(g Reason) bool { return doubtful[g.Attribute] })
	return d
}

// Keeps reports whether an output holds through an update: by a rule, or else
// by general evidence, which may be "".
func (e *Decider) Keeps(change *plan.Change, output value.Path, general string) (Reason, bool) {
	e.mu.Lock()
	defer e.mu.Unlock()
	outlook, rule := e.rules.StabilityOf(change, output, false)
	switch {
	case change.Action != plan.Update:
	case outlook == rules.Stable:
		return Reason{output.Attribute(), verdict.StableOutput, rule.Basis, rule.ID, rule.Evidence}, true
	case outlook == rules.Unknown && general != "":
		return Reason{output.Attribute(), verdict.StableOutput, verdict.Structural, "", general}, true
	}
	return Reason{}, false
}
