package judge

import (
	"slices"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/rules"
	"github.com/trueplan/trueplan/internal/secret"
	"github.com/trueplan/trueplan/internal/value"
	"github.com/trueplan/trueplan/internal/verdict"
)

// objectionFromLimits says why a proof may rest on something that the input does
// not show. It returns nothing if there is no such reason.
func (c *comparison) objectionFromLimits(at position, before, after value.Value, p proof) string {
	if !c.change.IsFromText() {
		return ""
	}
	switch {
	case at.guessed || p.needsAllValues:
		return "But that rests on another value, which the text does not show."
	case c.isPartlyShown(at.path):
		return "But the text does not show this value in full."
	case c.hidesOrderThatMatters(at.path):
		return "But the text does not show where in its list this stands."
	case !at.element && (mayBeEmptyInstead(before, after) || mayBeEmptyInstead(after, before)):
		return "But the text shows an empty value as unset."
	}
	return ""
}

// mayBeEmptyInstead reports whether what reads as unset may be set, and empty. A default is no proof then.
func mayBeEmptyInstead(unset, set value.Value) bool {
	canBeEmpty := set.Kind() == value.String || set.IsComposite()
	return unset.IsUnset() && !set.IsEmpty() && canBeEmpty
}

// doubt is the outcome of a proof that the text does not bear out.
func (j *judge) doubt(p proof, objection string) Outcome {
	outcome := unproven(p.cause, plan.Sentences(p.evidence, objection))
	return outcome.suspecting(p.claim(), inWords(j.plan.Engine.BetterInput))
}

func (c *comparison) isPartlyShown(path value.Path) bool {
	return liesInAny(path, c.change.Limits().PartlyShown)
}

// hidesOrderThatMatters reports whether a path lies in a list whose order the
// text does not show, and that nothing says is a set.
func (c *comparison) hidesOrderThatMatters(path value.Path) bool {
	if !liesInAny(path, c.change.Limits().OrderNotShown) {
		return false
	}
	list := c.nodeAt(c.root().field(path.Attribute(), c.sides[old], c.sides[wanted]))
	return list.guessed || list.first(rules.Ordered) != nil || !list.isUnordered()
}

func liesInAny(path value.Path, outer []value.Path) bool {
	return slices.ContainsFunc(outer, func(o value.Path) bool { return len(o) <= len(path) && o.Overlaps(path) })
}

// hidesNameOf tells the value of a name and value pair whose name the text
// leaves out, and so may be that of a secret.
func (c *comparison) hidesNameOf(at position) bool {
	if !c.change.IsFromText() || len(at.path) < 2 || at.element {
		return false
	}
	if !secret.IsValueOfPair(at.path.Name()) || !c.isPartlyShown(at.path) {
		return false
	}
	return !secret.HasNameOfPair(at.parents[old]) && !secret.HasNameOfPair(at.parents[wanted])
}

// checkEmptyVsNull keeps a change in text from being cleared while it may hold an
// edit between unset and empty, which text does not show. It asks the rules whether
// the provider takes the two as the same in any attribute.
func (j *judge) checkEmptyVsNull(judged *Judgement) {
	if len(judged.Differences) == 0 || !allCleared(judged.Differences) {
		return
	}
	holding := func(v value.Value) value.Value { return value.NewObject(value.Field{Key: "any_attribute", Value: v}) }
	probe := &plan.Change{
		Identity: plan.Identity{Type: judged.Change.Type},
		Values:   plan.Values{ExactBytes: judged.Change.ExactBytes},
		Action:   plan.Update,
	}
	if allCleared(j.newComparison(probe, holding(value.NewString("")), holding(value.NewNull())).run()) {
		return
	}
	outcome := unproven(verdict.HiddenValue, "Text does not show an edit between unset and empty, "+
		"and nothing says that this provider takes them as the same.")
	judged.add(Difference{Outcome: outcome.suspecting(verdict.Phantom, inWords(j.plan.Engine.BetterInput))})
}

// dropInventedSpacing takes off the newline that stood for an edit to white space, now that it is judged.
func (j *Judgement) dropInventedSpacing() {
	for i := range j.Differences {
		d := &j.Differences[i]
		isRespaced := slices.ContainsFunc(j.Change.Limits().SpacingNotShown, d.Path.Overlaps)
		if isRespaced && d.After.Text() == d.Before.Text()+"\n" {
			d.After = d.Before
			d.Evidence = plan.Sentences("Only white space changes, and the text does not show how.", d.Evidence)
		}
	}
}
