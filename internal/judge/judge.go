// Package judge turns a plan and knowledge into a report.
//
// It is pure: no I/O, no clock, and no word of which engine made the plan.
// Each change is compared value by value into findings, the findings that wait
// on an unknown are followed upstream, and all are folded into one verdict.
// Nothing is cleared without a named basis, nor without a complete account of
// what the plan does not show; whatever is left over is real or unproven.
package judge

import (
	"cmp"
	"slices"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/report"
	"github.com/trueplan/trueplan/internal/rules"
	"github.com/trueplan/trueplan/internal/value"
	"github.com/trueplan/trueplan/internal/verdict"
)

type judge struct {
	plan       *plan.Plan
	rules      *rules.Set
	neighbours *rules.AliasIndex
	rivals     *rules.Conflicts
	secrets    *secrets
	judgements map[*plan.Change]*judgement
	prospects  map[*plan.Upstream]*prospect
	// drifted has, by address, what was changed outside the engine.
	drifted map[string]*judgement
	// shown and shownDrift are what the report will list.
	shown, shownDrift []*judgement
}

// judgement is the state of work on one change.
type judgement struct {
	change             *plan.Change
	findings           []finding
	recomputed         []recomputed
	verdict, suspected verdict.Verdict
	// mayDiffer has what the object that replaces this one may not share with it.
	mayDiffer []value.Path
	// links lead to the edits behind its unknown values.
	links []link
}

// Judge returns one report on all the plans, in their order.
func Judge(knowledge *rules.Set, plans ...*plan.Plan) *report.Report {
	r, _ := WithAddresses(knowledge, plans...)
	return r
}

// WithAddresses is Judge for a caller that acts on the report. It also returns
// the address of each of the report's changes as the plan has it, with nothing masked.
func WithAddresses(knowledge *rules.Set, plans ...*plan.Plan) (*report.Report, []string) {
	known := gatherSecrets(plans)
	judges := make([]*judge, len(plans))
	for i, p := range plans {
		j := &judge{
			plan: p, rules: knowledge, neighbours: knowledge.IndexAliases(p.Unchanged), secrets: known,
			rivals:     knowledge.Conflicts(func() []plan.Resource { return staying(p) }),
			judgements: make(map[*plan.Change]*judgement, len(p.Changes)), prospects: map[*plan.Upstream]*prospect{},
		}
		j.judgeAll()
		judges[i] = j
	}
	// Everything is judged before anything is worded, because comparing values turns up more secrets.
	r := &report.Report{FormatVersion: report.FormatVersion, Changes: []report.Change{}}
	for _, j := range judges {
		j.addTo(r)
	}
	addresses := make([]string, len(r.Changes))
	for i := range r.Changes {
		addresses[i] = r.Changes[i].Address
	}
	maskWording(r, known.shared)
	return r, addresses
}

func (j *judge) judgeAll() {
	j.shownDrift = j.drift()
	j.drifted = make(map[string]*judgement, len(j.shownDrift))
	for _, judged := range j.shownDrift {
		j.drifted[judged.change.Address] = judged
	}
	for _, change := range sorted(j.plan.Changes) {
		if judged := j.judge(change); judged.isShown() {
			j.shown = append(j.shown, judged)
		}
	}
}

func (j *judge) addTo(r *report.Report) {
	drift, shown := j.shownDrift, j.shown
	for _, judged := range drift {
		r.Drift = append(r.Drift, j.present(judged, nil))
	}
	r.Changes = slices.Grow(r.Changes, len(shown))
	for _, judged := range shown {
		r.Changes = append(r.Changes, j.present(judged, j.drifted[judged.change.Address]))
		report.Count(&r.Summary, judged.verdict)
	}
	r.RootCauses = append(r.RootCauses, j.rootCauses(shown)...)
	for _, notice := range j.plan.Notices {
		if notice.Kind != plan.DriftOnly || len(drift) > 0 {
			r.Notices = append(r.Notices, report.Notice{Stack: j.plan.Stack, Kind: notice.Kind, Message: j.secrets.shared.Scrub(notice.Message)})
		}
	}
}

func sorted(changes []*plan.Change) []*plan.Change {
	return slices.SortedStableFunc(slices.Values(changes), func(a, b *plan.Change) int {
		if a.Address != b.Address {
			return cmp.Compare(a.Address, b.Address)
		}
		return cmp.Compare(a.Deposed, b.Deposed)
	})
}

// judge judges a change once. In a cycle, the change that is still being
// judged answers as unproven.
func (j *judge) judge(change *plan.Change) *judgement {
	if judged, seen := j.judgements[change]; seen {
		return judged
	}
	judged := &judgement{change: change, verdict: verdict.Unproven}
	j.judgements[change] = judged
	j.examine(judged)
	j.weighRivals(judged)
	judged.weighHistory()
	j.followUnknowns(judged)
	j.fold(judged)
	return judged
}

func (d *judgement) isShown() bool {
	if d.change.Action == plan.NoOp {
		return len(d.findings) > 0
	}
	return !d.change.Inferred || d.verdict != verdict.Cascade
}

// drift returns what changed outside the engine, less what is only another way
// to store the same thing: after a create, nulls read back as empty values.
func (j *judge) drift() []*judgement {
	var found []*judgement
	for _, change := range sorted(j.plan.Drift) {
		judged := &judgement{change: change, verdict: verdict.Real}
		j.examine(judged)
		judged.findings = slices.DeleteFunc(judged.findings, func(f finding) bool {
			return f.cleared() || f.before.IsZero() && f.after.IsZero() && (f.before.IsUnset() || f.after.IsUnset())
		})
		if len(judged.findings) > 0 || change.Action != plan.Update {
			found = append(found, judged)
		}
	}
	return found
}
