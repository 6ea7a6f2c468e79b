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

// mismatch words the first total that is not what the text lists, if there is one.
func (t Tally) mismatch() string {
	for _, verb := range slices.Sorted(maps.Keys(t.Stated)) {
		if t.Stated[verb] != t.Listed[verb] {
			return fmt.Sprintf("its totals, at line %d, have %d to %.20s, but it lists %d",
				t.Line, t.Stated[verb], verb, t.Listed[verb])
		}
	}
	return ""
}

// CheckText keeps lost lines from reading as a smaller plan, and says how to
// get an input that hides nothing.
func (p *Plan) CheckText(t Tally) error {
	// A plan that errored is known to be partial, whatever its totals say.
	if !p.hasNotice(Errored) {
		if err := p.checkTotals(t); err != nil {
			return err
		}
	}
	if !t.Whole { // whoever cut it may have cut inside a change too
		for _, change := range p.Changes {
			change.EditLimits().ShowOnlyPartOf(nil)
		}
	}
	if !p.isEmpty() {
		p.Notify(Info, "This plan is text, which hides values, so little can be cleared. "+p.Engine.BetterInput)
	}
	return nil
}

// checkTotals refuses a text that contradicts itself or has nothing to judge, and warns of an excerpt.
func (p *Plan) checkTotals(t Tally) error {
	copyAgain := "copy the whole text again. " + p.Engine.BetterInput
	mismatch := t.mismatch()
	switch {
	case mismatch != "" && (t.Whole || p.isEmpty()):
		return fmt.Errorf("does not add up: %s; %s", mismatch, copyAgain)
	case t.Whole:
		return nil
	case p.isEmpty():
		return errors.New("is part of a plan as text, and has none of its changes; " + copyAgain)
	case mismatch != "":
		p.Notify(Warning, "The text is an excerpt: "+mismatch+".")
	case t.Line == 0:
		p.Notify(Warning, "The text is an excerpt: it has no totals to check the changes against.")
	default:
		p.Notify(Warning, "The text is an excerpt, and its totals count no moves, reads or drift.")
	}
	p.Notify(Incomplete, "What the excerpt leaves out was not judged.")
	return nil
}

func (p *Plan) isEmpty() bool { return len(p.Changes)+len(p.Drift) == 0 }

func (p *Plan) hasNotice(kind NoticeKind) bool {
	return slices.ContainsFunc(p.Notices, func(n Notice) bool { return n.Kind == kind })
}

// Unread is the reported difference of a change whose text could not be read in full.
func Unread(line int) ReportedDiff {
	const evidence = "The text is cut or was not understood at line %d, so it may hold more differences."
	return ReportedDiff{Kind: NoValues, Evidence: fmt.Sprintf(evidence, line)}
}

// NotShown stands for each side of a drift whose values the input lacks. With no values, it would be taken for none.
func NotShown() value.Value { return value.NewString("(not shown)") }

// Repeats reports whether every change of p is one of other's, on the same object.
func (p *Plan) Repeats(other *Plan) bool {
	if (len(p.Changes) == 0) != (len(other.Changes) == 0) || p.hasNotice(Errored) || p.hasNotice(Incomplete) {
		return false
	}
	type step struct {
		address, deposed string
		action           Action
	}
	ids := make(map[step]value.Value, len(other.Changes))
	for _, c := range other.Changes {
		ids[step{c.Address, c.Deposed, c.Action}] = c.Before.Get("id")
	}
	for _, c := range p.Changes {
		otherID, found := ids[step{c.Address, c.Deposed, c.Action}]
		id := c.Before.Get("id")
		if !found || (!id.IsUnset() && !value.Equal(id, otherID)) {
			return false
		}
	}
	return true
}
