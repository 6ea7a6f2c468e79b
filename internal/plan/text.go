package plan

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/trueplan/trueplan/internal/value"
)

// Tally sets what a plan in text lists against what it says of itself.
type Tally struct {
	// Stated and Listed count changes by the verb that the totals use.
	Stated, Listed map[string]int
	// Line is where the totals stand.
	Line int
	// Whole is set if the text has its start and its end, and marks no gap.
	Whole bool
}

// CheckText keeps lost lines from reading as a smaller plan, and says how to
// get an input that hides nothing.
func (p *Plan) CheckText(t Tally) error {
	better, mismatch := p.Engine.BetterInput, ""
	for _, verb := range slices.Sorted(maps.Keys(t.Stated)) {
		if t.Stated[verb] != t.Listed[verb] && mismatch == "" {
			mismatch = fmt.Sprintf("its totals, at line %d, have %d to %.20s, but it lists %d", t.Line, t.Stated[verb], verb, t.Listed[verb])
		}
	}
	errored := slices.ContainsFunc(p.Notices, func(n Notice) bool { return n.Kind == Errored })
	isEmpty := len(p.Changes)+len(p.Drift) == 0
	switch {
	case errored:
	case mismatch != "" && (t.Whole || isEmpty):
		return fmt.Errorf("does not add up: %s; copy the whole text again. %s", mismatch, better)
	case !t.Whole && isEmpty:
		return errors.New("is part of a plan as text, and has none of its changes; copy the whole text again. " + better)
	case mismatch != "":
		p.Notify(Warning, "The text is an excerpt: "+mismatch+".")
		p.Notify(Incomplete, "What the excerpt leaves out was not judged.")
	case !t.Whole && t.Line == 0:
		p.Notify(Warning, "The text is an excerpt: it has no totals to check the changes against.")
		p.Notify(Incomplete, "What the excerpt leaves out was not judged.")
	case !t.Whole:
		p.Notify(Warning, "The text is an excerpt, and its totals count no moves, reads or drift.")
		p.Notify(Incomplete, "What the excerpt leaves out was not judged.")
	}
	for _, change := range p.Changes {
		if !t.Whole { // whoever cut it may have cut inside a change too
			change.Limits.ShowOnlyPartOf(nil)
		}
	}
	if !isEmpty {
		p.Notify(Info, "This plan is text, which hides values, so little can be cleared. "+better)
	}
	return nil
}

// Unread is the remark on a change whose text could not be read in full.
func Unread(line int) ReportedDiff {
	return ReportedDiff{Kind: NoValues, Evidence: fmt.Sprintf("The text is cut or was not understood at line %d, so it may hold more differences.", line)}
}

// NotShown stands for each side of a drift whose values the input lacks. With no values, it would be taken for none.
func NotShown() value.Value { return value.NewString("(not shown)") }

// Repeats reports whether every change of p is one of other's, on the same object.
func (p *Plan) Repeats(other *Plan) bool {
	type identity struct {
		address, deposed string
		action           Action
	}
	ids := make(map[identity]value.Value, len(other.Changes))
	for _, c := range other.Changes {
		ids[identity{c.Address, c.Deposed, c.Action}] = c.Before.Get("id")
	}
	isPartial := func(n Notice) bool { return n.Kind == Errored || n.Kind == Incomplete }
	return (len(p.Changes) == 0) == (len(other.Changes) == 0) && !slices.ContainsFunc(p.Notices, isPartial) &&
		!slices.ContainsFunc(p.Changes, func(c *Change) bool {
			id, found := ids[identity{c.Address, c.Deposed, c.Action}]
			own := c.Before.Get("id")
			return !found || !own.IsUnset() && !value.Equal(own, id)
		})
}
