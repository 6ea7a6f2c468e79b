package judge

import (
	"slices"
	"strings"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/relation"
	"github.com/trueplan/trueplan/internal/rules"
	"github.com/trueplan/trueplan/internal/verdict"
)

// judge holds the state of judging one plan.
type judge struct {
	plan      *plan.Plan
	rules     *rules.Set
	aliases   *rules.AliasIndex
	conflicts *rules.Conflicts
	secrets   *secrets

	// Each change and each upstream is worked out once, however many depend on it.
	judgements map[*plan.Change]*Judgement
	upstreams  map[*plan.Upstream]*upstreamSummary
	// drifted has, by address, what was changed outside the engine.
	drifted      map[string]*Judgement
	resemblances relation.Resemblances
	// drafts has each rule that was tried as advice, by its text.
	drafts map[string]*rules.Rule
}

// Judge judges the plans. They are judged together, so that one's secret is known in all.
func Judge(knowledge *rules.Set, plans ...*plan.Plan) *Result {
	known := gatherSecrets(plans)
	result := &Result{Secrets: known.shared}
	for _, p := range plans {
		result.Stacks = append(result.Stacks, newJudge(knowledge, p, known).judgePlan())
	}
	return result
}

// Surroundings are what bears on a change that is judged without its plan.
type Surroundings struct {
	// Drift is what was changed in the object outside the engine.
	Drift []*plan.Change
	// Unchanged holds resources that rules may refer to.
	Unchanged []plan.Resource
}

// One judges a single change, such as a provider's answer or a rule's example.
func One(knowledge *rules.Set, change *plan.Change, around Surroundings) *Judgement {
	p := &plan.Plan{Changes: []*plan.Change{change}, Drift: around.Drift, Unchanged: around.Unchanged}
	j := newJudge(knowledge, p, gatherSecrets([]*plan.Plan{p}))
	j.judgePlan()
	return j.judgements[change]
}

func newJudge(knowledge *rules.Set, p *plan.Plan, known *secrets) *judge {
	return &judge{
		plan:       p,
		rules:      knowledge,
		aliases:    knowledge.IndexAliases(p.Unchanged),
		conflicts:  knowledge.Conflicts(func() []plan.Resource { return resourcesAfter(p) }),
		secrets:    known,
		drafts:     map[string]*rules.Rule{},
		judgements: make(map[*plan.Change]*Judgement, len(p.Changes)),
		upstreams:  map[*plan.Upstream]*upstreamSummary{},
		drifted:    map[string]*Judgement{},
	}
}

func (j *judge) judgePlan() *Stack {
	stack := &Stack{Plan: j.plan, judge: j}
	for _, drift := range j.judgeDrift() {
		j.drifted[drift.Change.Address] = drift
		if outside := drift.madeOutside(); outside != nil {
			stack.Drift = append(stack.Drift, outside)
		}
	}
	for _, change := range sortedByAddress(j.plan.Changes) {
		if judged := j.judge(change); judged.isWorthListing() {
			stack.Changes = append(stack.Changes, judged)
		}
	}
	stack.RootCauses = rootCauses(stack.Changes)
	findDetours(stack.Changes)
	clear(j.upstreams) // the stack keeps the judge, and has no more use for these
	return stack
}

// judge judges a change once. In a cycle, the change that is still being judged answers as unproven.
func (j *judge) judge(change *plan.Change) *Judgement {
	if judged, seen := j.judgements[change]; seen {
		return judged
	}
	judged := &Judgement{
		Change:  change,
		Verdict: verdict.Unproven,
		Drift:   j.drifted[change.Address],
		secrets: j.secrets,
	}
	j.judgements[change] = judged

	j.examine(judged)
	j.markConflicts(judged)
	j.applyLedger(judged)
	j.followUnknowns(judged)
	j.linkConsequences(judged)
	j.settleAwaited(judged)
	j.conclude(judged)

	judged.markRevertedDrift()
	judged.releaseGaps()
	return judged
}

// isWorthListing leaves out a plain no-op, and a change that the engine did not list and that comes to nothing.
func (j *Judgement) isWorthListing() bool {
	if j.Change.Action == plan.NoOp {
		return len(j.Differences) > 0
	}
	return !j.Change.Inferred || j.Change.Foreseen || j.Verdict != verdict.Cascade
}

func sortedByAddress(changes []*plan.Change) []*plan.Change {
	sorted := slices.Clone(changes)
	slices.SortStableFunc(sorted, func(a, b *plan.Change) int {
		if order := strings.Compare(a.Address, b.Address); order != 0 {
			return order
		}
		return strings.Compare(a.Deposed, b.Deposed)
	})
	return sorted
}
