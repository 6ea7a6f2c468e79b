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

// betterInput tells the user how to get what the text hides.
const betterInput = "Explain the output of `pulumi preview --json`."

// textPreview is a run as text. It clears nothing: it does not mark what it leaves
// out, and it compares with the old inputs or the old outputs, never with both.
type textPreview struct {
	Preview
	written *text.Preview
	// shown has, for each resource, the step that says most.
	shown map[*resource]*text.Step
}

// ReadText reads what `preview` or `up` prints: one run, several, or an excerpt.
func ReadText(lines []input.Line) ([]*plan.Plan, error) {
	var plans []*plan.Plan
	var last *textPreview
	for _, written := range text.Parse(lines) {
		p := newTextPreview(written)

		// `up` tells of the same steps again, in detail or as it takes them.
		if last != nil && p.repeats(last) {
			if isMoreDetailed := p.hasURNs() && !last.hasURNs(); !isMoreDetailed {
				continue
			}
			plans = plans[:len(plans)-1]
			p.inheritEnds(last)
		}

		if err := p.describeAll(); err != nil {
			return nil, err
		}
		plans = append(plans, &p.plan)
		last = p
	}
	return plans, nil
}

// newTextPreview brings together the steps of each resource.
func newTextPreview(written *text.Preview) *textPreview {
	p := &textPreview{
		Preview: Preview{resources: map[resourceKey]*resource{}},
		written: written,
		shown:   map[*resource]*text.Step{},
	}
	for i, s := range written.Steps {
		if p.plan.Stack == "" {
			p.plan.Stack = stackNameIn(s)
		}

		r := p.resourceAt(p.keyOfText(s, i+1))
		if len(r.ops) == 0 {
			r.old = value.NewObject(value.Field{Key: "id", Value: value.NewString(s.ID)})
		}
		r.ops = append(r.ops, s.Op)
		if saysMore(s, p.shown[r]) {
			p.shown[r] = s
		}
	}
	return p
}

// stackNameIn returns "" if a step does not name its stack.
func stackNameIn(s *text.Step) string {
	if u := urn(s.URN); u.name() != "" {
		return u.stack()
	}
	if s.Token == text.StackToken {
		return s.Name
	}
	return ""
}

// keyOfText tells whose step this is. One with no name goes by its number in the text.
func (p *textPreview) keyOfText(s *text.Step, number int) resourceKey {
	key := resourceKey{urn: urn(s.URN)}
	if key.urn.name() == "" { // the table has no URNs, and an excerpt may have no names
		key.urn = urn("urn:pulumi:-::-::" + s.Token + "::" + cmp.Or(nameIn(s), strconv.Itoa(number)))
	}
	if s.Op == "refresh" { // kept apart from whatever the update then does to the resource
		key.deposed = s.Op
	} else if p.isLeftover(s, p.resources[key]) {
		key.deposed = "id " + cmp.Or(s.ID, "not shown")
	}
	return key
}

// nameIn returns the name in a row of the table, or at the end of a URN whose start was redacted.
func nameIn(s *text.Step) string {
	if _, name, found := strings.Cut(s.URN, s.Token+"::"); found {
		return name
	}
	if end := strings.LastIndex(s.URN, "::"); end >= 0 {
		return s.URN[end+len("::"):]
	}
	return s.Name
}

// saysMore reports whether a step shows more of its resource than an earlier one, which may be nil.
func saysMore(s, earlier *text.Step) bool {
	if earlier == nil || earlier.Op == "same" || earlier.Op == "delete-replaced" {
		return true
	}
	return len(s.Listed) > len(earlier.Listed)
}

// isLeftover tells the deletion of an old copy from a step of the resource itself, which may be nil.
func (p *textPreview) isLeftover(s *text.Step, known *resource) bool {
	if known == nil || (s.Op != "delete" && s.Op != "delete-replaced") {
		return false
	}
	// The table has no ids.
	stays := known.action() == plan.Update || known.action() == plan.NoOp
	return s.ID != p.shown[known].ID || stays
}

// repeats reports whether this is an update that takes the steps of the preview before it.
func (p *textPreview) repeats(earlier *textPreview) bool {
	namesStack := slices.ContainsFunc(p.order, func(r *resource) bool { return r.urn.isStack() })
	eitherFailed := p.written.Failed || earlier.written.Failed
	if !namesStack || p.written.Previews || eitherFailed {
		return false
	}
	return maps.Equal(p.namedActions(), earlier.namedActions())
}

// namedAction is as much of a step as both the table and the diff show.
type namedAction struct {
	name   string
	action plan.Action // "" for the stack
}

func (p *textPreview) namedActions() map[namedAction]bool {
	found := map[namedAction]bool{}
	for _, r := range p.order {
		if r.urn.isStack() {
			found[namedAction{name: r.urn.name()}] = true
		} else if r.action() != plan.NoOp {
			found[namedAction{r.urn.name(), r.action()}] = true
		}
	}
	return found
}

// inheritEnds takes the first line, and the totals if it has none, from the run that this one stands in for.
func (p *textPreview) inheritEnds(earlier *textPreview) {
	p.written.Started = earlier.written.Started
	if p.written.Totals == nil {
		p.written.Totals = earlier.written.Totals
		p.written.TotalsLine = earlier.written.TotalsLine
	}
}

// hasURNs tells the diff from the table.
func (p *textPreview) hasURNs() bool {
	return slices.ContainsFunc(p.written.Steps, func(s *text.Step) bool { return s.URN != "" })
}

// describeAll makes the plan, and fails if the text does not add up to its own totals.
func (p *textPreview) describeAll() error {
	p.plan.Engine = traits
	p.plan.Engine.BetterInput = betterInput

	for _, r := range p.order {
		p.addResource(r)
	}
	listed := map[string]int{}
	links := newLinks(&p.Preview, State{})
	p.noteMovables(links)
	for _, r := range p.order {
		if r.change != nil {
			links.addDependencies(r)
			listed[countedAs(r)]++
		}
	}
	for _, output := range p.written.Outputs {
		if output.Changes {
			p.addChange(outputOfText(output))
		}
	}

	if p.written.Failed {
		p.fail("")
	}
	p.interrupted = p.written.Interrupted
	p.checkPendingOperations(State{})
	p.checkOperations()
	p.noteSilence()
	return p.plan.CheckText(plan.Tally{
		Stated: p.written.Totals,
		Listed: listed,
		Line:   p.written.TotalsLine,
		Whole:  p.isWhole(),
	})
}

// addResource adds a resource's drift or its change. Only one that the totals count gets r.change.
func (p *textPreview) addResource(r *resource) {
	s := p.shown[r]
	if s.Op == "refresh" {
		if len(s.Properties) > 0 || len(s.Listed) > 0 {
			p.plan.Drift = append(p.plan.Drift, driftOfText(r, s))
		}
		return
	}

	hasUnknown := slices.ContainsFunc(s.Properties, func(p text.Property) bool { return p.After.HoldsUnknown() })
	wasReadInPreview := r.action() == plan.Read && !hasUnknown
	if wasReadInPreview || r.urn.isDefaultProvider() {
		return
	}

	if r.action() != plan.NoOp {
		r.change = p.describeStep(r, s)
		p.addChange(r.change)
	} else if change := sameOfText(r, s); change != nil {
		p.addChange(change)
	}
}

// isWhole reports whether no change can have been cut from the text.
func (p *textPreview) isWhole() bool {
	if p.written.Totals == nil {
		return false
	}
	// Totals that count nothing leave nothing to lose.
	changesNothing := len(p.order) > 0 && len(p.plan.Changes) == 0
	return changesNothing || (p.written.Started && !p.written.HasGap)
}

// noteSilence says what a text with no changes cannot show. With --diff, a preview that fails
// prints its errors to standard error, and its totals as if it had ended.
func (p *textPreview) noteSilence() {
	if len(p.plan.Changes) > 0 || p.written.Failed {
		return
	}
	if !p.hasURNs() {
		p.plan.Notify(plan.Info, "Pulumi's table leaves out edits to a default provider's configuration.")
		return
	}

	const remedy = "Check Pulumi's exit status: in a pipe, use `set -o pipefail` and `2>&1`."
	if p.written.Unchanged == 1 && len(p.plan.Drift) == 0 {
		p.plan.Notify(plan.Incomplete,
			"The preview counts no resource but the stack itself, as one does that fails early. "+remedy)
	} else {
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
