package pulumi

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/trueplan/trueplan/internal/engine/pulumi/text"
	"github.com/trueplan/trueplan/internal/input"
	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/value"
)

const betterInput = "Explain the output of `pulumi preview --json`."

// pasted is a run as text. It clears nothing: it does not mark what it leaves
// out, and it compares with the old inputs or the old outputs, never with both.
type pasted struct {
	Preview
	written *text.Preview
	// shown has, for each resource, the step that says most.
	shown map[*resource]*text.Step
}

// ReadText reads what `preview` or `up` prints: one run, several, or an excerpt.
func ReadText(lines []input.Line) ([]*plan.Plan, error) {
	var plans []*plan.Plan
	var last *pasted
	for _, written := range text.Parse(lines) {
		p := &pasted{Preview: Preview{resources: map[resourceKey]*resource{}}, written: written, shown: map[*resource]*text.Step{}}
		p.gather()
		// `up` tells of the same steps again, in detail or as it takes them.
		if last != nil && p.repeats(last) {
			if last.hasURNs() || !p.hasURNs() {
				continue
			}
			plans, written.Started = plans[:len(plans)-1], last.written.Started
			if written.Totals == nil {
				written.Totals, written.TotalsLine = last.written.Totals, last.written.TotalsLine
			}
		}
		if err := p.describeAll(); err != nil {
			return nil, err
		}
		plans, last = append(plans, &p.plan), p
	}
	return plans, nil
}

// gather brings together the steps of each resource.
func (p *pasted) gather() {
	for i, s := range p.written.Steps {
		u := urn(s.URN)
		if u.name() == "" { // the table has no URNs, and an excerpt may have no names
			u = urn("urn:pulumi:-::-::" + s.Token + "::" + cmp.Or(s.Name, strconv.Itoa(i+1)))
		} else if p.plan.Stack == "" {
			p.plan.Stack = u.stack()
		}
		if s.Token == text.StackToken && p.plan.Stack == "" {
			p.plan.Stack = s.Name
		}
		key := resourceKey{urn: u}
		if s.Op == "refresh" {
			key.deposed = s.Op
		} else if p.isLeftover(s, p.resources[key]) {
			key.deposed = "id " + cmp.Or(s.ID, "not shown")
		}
		r := p.resources[key]
		if r == nil {
			r = &resource{step: step{urn: u, old: value.NewObject(value.Field{Key: "id", Value: value.NewString(s.ID)})}, deposed: key.deposed}
			p.resources[key], p.order = r, append(p.order, r)
		}
		if known := p.shown[r]; known == nil || known.Op == "same" || known.Op == "delete-replaced" || len(s.Listed) > len(known.Listed) {
			p.shown[r] = s
		}
		r.ops = append(r.ops, s.Op)
	}
}

// isLeftover tells the deletion of an old copy from a step of the resource itself, which may be nil.
func (p *pasted) isLeftover(s *text.Step, known *resource) bool {
	if known == nil || (s.Op != "delete" && s.Op != "delete-replaced") {
		return false
	}
	// The table has no ids.
	stays := known.action() == plan.Update || known.action() == plan.NoOp
	return s.ID != p.shown[known].ID || stays
}

func (p *pasted) repeats(other *pasted) bool {
	steps := func(p *pasted) map[[2]string]bool {
		found := map[[2]string]bool{}
		for _, r := range p.order {
			if r.urn.isStack() {
				found[[2]string{r.urn.name()}] = true
			} else if r.action() != plan.NoOp {
				found[[2]string{r.urn.name(), string(r.action())}] = true
			}
		}
		return found
	}
	namesStack := slices.ContainsFunc(p.order, func(r *resource) bool { return r.urn.isStack() })
	return namesStack && !p.written.Previews && !p.written.Failed && !other.written.Failed && maps.Equal(steps(p), steps(other))
}

// hasURNs tells the diff from the table.
func (p *pasted) hasURNs() bool {
	return slices.ContainsFunc(p.written.Steps, func(s *text.Step) bool { return s.URN != "" })
}

func (p *pasted) describeAll() error {
	p.plan.Engine = engine
	p.plan.Engine.BetterInput = betterInput
	tally := plan.Tally{
		Stated: p.written.Totals, Listed: map[string]int{}, Line: p.written.TotalsLine,
		Whole: p.written.Started && p.written.Totals != nil && !p.written.HasGap,
	}
	for _, r := range p.order {
		switch s := p.shown[r]; {
		case s.Op == "refresh" && len(s.Properties)+len(s.Listed) > 0:
			p.plan.Drift = append(p.plan.Drift, driftOfText(r, s))
		case s.Op == "refresh" || r.urn.isDefaultProvider():
		case r.action() == plan.NoOp:
			if change := sameOfText(r, s); change != nil {
				p.plan.Changes = append(p.plan.Changes, change)
			}
		case r.action() == plan.Read && !slices.ContainsFunc(s.Properties, func(p text.Property) bool { return p.After.HoldsUnknown() }):
		default:
			r.change = p.describeStep(r, s)
			p.plan.Changes = append(p.plan.Changes, r.change)
			tally.Listed[countedAs(r)]++
		}
	}
	links := newLinks(&p.Preview, State{})
	for _, r := range p.order {
		if r.change != nil {
			links.feed(r)
		}
	}
	for _, output := range p.written.Outputs {
		if output.Changes {
			p.plan.Changes = append(p.plan.Changes, outputOfText(output))
		}
	}
	if p.written.Failed {
		p.fail("")
	}
	p.interrupted = p.written.Interrupted
	p.checkPendingOperations(State{})
	p.checkOperations()
	p.noteSilence()
	// Totals that count nothing leave nothing to lose.
	tally.Whole = tally.Whole || p.written.Totals != nil && len(p.order) > 0 && len(p.plan.Changes) == 0
	return p.plan.CheckText(tally)
}

// noteSilence says what a text with no changes cannot show. With --diff, a preview that fails
// prints its errors to standard error, and its totals as if it had ended.
func (p *pasted) noteSilence() {
	if len(p.plan.Changes) > 0 || p.written.Failed {
		return
	}
	const remedy = "Check Pulumi's exit status: in a pipe, use `set -o pipefail` and `2>&1`."
	switch {
	case !p.hasURNs():
		p.plan.Notify(plan.Info, "Pulumi's table leaves out edits to a default provider's configuration.")
		return
	case p.written.Unchanged == 1 && len(p.plan.Drift) == 0:
		p.plan.Notify(plan.Incomplete, "The preview counts no resource but the stack itself, as one does that fails early. "+remedy)
	default:
		p.plan.Notify(plan.Warning, "This text does not say whether the preview succeeded. "+remedy)
	}
	p.plan.Notify(plan.Info, "`pulumi preview --diff` leaves out edits to a default provider's configuration, "+
		"and old objects that await deletion. Add --show-replacement-steps to see those objects.")
}

// countedAs is the operation under which the totals have a resource.
func countedAs(r *resource) string {
	if r.action() == plan.Forget {
		return "discard"
	}
	if slices.Equal(r.ops, []string{"delete-replaced"}) { // a left-over object, which no total counts
		return r.ops[0]
	}
	return string(r.action())
}

func (p *pasted) describeStep(r *resource, s *text.Step) *plan.Change {
	change := changeOfText(r, s, r.action())
	if p.written.OnlyRefreshes {
		change.Reason = plan.FoundByRefresh
	}
	if change.Action == plan.Delete && (s.Retained || p.written.OnlyRefreshes) {
		change.Action = plan.Forget
	}
	noteOptionsOfText(change, s)
	return change
}

func driftOfText(r *resource, s *text.Step) *plan.Change {
	drift := changeOfText(r, s, plan.Update)
	drift.Deposed = ""
	for i, remark := range drift.ReportedDiffs {
		if remark.Kind == plan.NoValues {
			drift.ReportedDiffs[i].Before, drift.ReportedDiffs[i].After = plan.NotShown(), plan.NotShown()
		}
	}
	return drift
}

// sameOfText returns nil unless something differs in a resource that needs no update.
func sameOfText(r *resource, s *text.Step) *plan.Change {
	bare := *s
	bare.Properties = nil
	bare.Listed = slices.DeleteFunc(slices.Clone(s.Listed), func(key string) bool { return key == defaultsKey })
	change := changeOfText(r, &bare, plan.Update)
	count := len(change.ReportedDiffs)
	change.Action = plan.NoOp
	noteOptionsOfText(change, s)
	if len(bare.Listed) == 0 && len(change.ReportedDiffs) == count {
		return nil
	}
	change.Action = plan.Update
	return change
}

func noteOptionsOfText(change *plan.Change, s *text.Step) {
	if s.Unprotects {
		change.ReportedDiffs = append(change.ReportedDiffs, plan.ReportedDiff{
			Kind: plan.EngineConfirmed, Path: value.PathOf("options", "protect"), Before: value.NewBool(true), After: value.NewBool(false),
		})
	}
	if len(s.Providers) == 2 {
		state := func(reference string) value.Value {
			return value.NewObject(value.Field{Key: providerKey, Value: value.NewString(strings.Replace(reference, "[unknown]", unknownString, 1))})
		}
		(&resource{step: step{old: state(s.Providers[0]), wanted: state(s.Providers[1])}}).compareProviders(change)
	}
}

func changeOfText(r *resource, s *text.Step, action plan.Action) *plan.Change {
	change := r.newChange(action)
	change.Limits.FromText = true
	change.Limits.ShowOnlyPartOf(nil)
	if s.URN == "" {
		change.Address = s.Token + "::" + r.urn.name()
	}
	if s.UnreadLine > 0 {
		change.ReportedDiffs = append(change.ReportedDiffs, plan.Unread(s.UnreadLine))
	}
	if len(s.Properties) > 0 {
		before, after := text.Objects(s.Properties)
		change.Before, change.After = covered(r.urn.withoutBookkeeping(before), after), covered(r.urn.withoutBookkeeping(after), before)
	}
	if action == plan.Read {
		change.Before = value.Value{}
	}
	if action != plan.Update && action != plan.Replace {
		return change
	}
	if s.URN != "" && !r.isCustom() && len(s.Properties) > 0 {
		component := &sides{resource: r, change: change}
		for key := range value.UnionKeys(change.Before, change.After) {
			component.lineUpComponent(key, change.Before.Get(key), change.After.Get(key))
		}
		change.Before, change.After = value.NewObject(component.fields.live...), value.NewObject(component.fields.wanted...)
		return change
	}
	remark := func(kind plan.ReportedKind, key, evidence string) {
		change.ReportedDiffs = append(change.ReportedDiffs, plan.ReportedDiff{Kind: kind, Path: value.PathOf(key), Evidence: evidence, Remedy: betterInput})
	}
	for _, key := range s.Listed {
		remark(plan.NoValues, key, "The summary says that this differs, but has no values.")
	}
	for _, property := range s.Properties {
		switch key := property.Key; {
		case !property.Changes || value.Compare(change.Before.Get(key), change.After.Get(key)) != 0:
		case value.Compare(property.Before, property.After) != 0:
			remark(plan.Bookkeeping, key, "Only nulls, or keys that the provider keeps for itself, differ.")
		default:
			remark(plan.EngineListed, key, "The text marks this as changed, but does not show how.")
		}
	}
	return change
}

func outputOfText(output text.Property) *plan.Change {
	change := &plan.Change{
		Identity: plan.Identity{Address: "output." + output.Key},
		Action:   plan.Update,
		Values:   plan.Values{ExactBytes: true, Before: output.Before, After: output.After},
		Limits:   plan.Limits{FromText: true},
	}
	change.Limits.ShowOnlyPartOf(nil)
	if output.Before.Kind() == value.Absent {
		change.Action = plan.Create
	} else if output.After.Kind() == value.Absent {
		change.Action = plan.Delete
	}
	return change
}
