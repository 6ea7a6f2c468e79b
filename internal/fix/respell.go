package fix

import (
	"slices"

	"github.com/trueplan/trueplan/internal/judge"
	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/value"
	"github.com/trueplan/trueplan/internal/verdict"
)

// Respelling is edits within one attribute that together are proved to change nothing of its meaning.
// None of their values is a secret.
type Respelling struct {
	Judged *judge.Judgement
	Edits  []Edit
}

// Attribute returns the name of the top-level attribute.
func (r *Respelling) Attribute() string { return r.Edits[0].Path.Attribute() }

// spellingCauses are the phantoms whose two values can stand for each other in the code. A value that
// the service fills in cannot: written down, it would no longer follow the service.
var spellingCauses = []verdict.Cause{
	verdict.SetOrder, verdict.EmptyVsAbsent, verdict.DefaultValue,
	verdict.EquivalentScalar, verdict.EquivalentDocument, verdict.IdentifierAlias,
}

func isSpelling(d judge.Difference) bool {
	isFilledWithNothing := d.Cause == verdict.ServerFilled && d.Before.IsEmpty() && d.After.IsEmpty()
	hasItsCause := slices.Contains(spellingCauses, d.Cause) || isFilledWithNothing
	return d.Verdict == verdict.Phantom && !d.UnknownInPlan && hasItsCause
}

// Respellings returns what to write otherwise in a stack, and notes on what of that must be left to the user.
func Respellings(stack *judge.Stack, renamed map[*judge.Judgement]bool) (respellings []*Respelling, notes []Note) {
	for _, judged := range stack.Changes {
		change := judged.Change
		editsValues := change.Action == plan.Update || change.Action == plan.Replace
		if !editsValues || change.IsFromText() || change.Deposed != "" || renamed[judged] {
			continue
		}
		for _, r := range (respeller{stack, judged}).respellings() {
			switch {
			case r.holdsSecret():
				notes = append(notes, r.noteOnSecret())
			case mayCarryAnEdit(judged):
				notes = append(notes, r.InWords(change.Source().Attributes[r.Attribute()].String(), carriesAnEdit))
			default:
				respellings = append(respellings, r)
			}
		}
	}
	return respellings, slices.Compact(notes)
}

const carriesAnEdit = "It is not edited, since that calls off a replacement which may also carry out an edit " +
	"that the plan does not show, such as a removed argument. `trueplan explain --verbose` names it."

// mayCarryAnEdit tells a replacement that only noise asks for, but without which an edit might never land.
func mayCarryAnEdit(judged *judge.Judgement) bool {
	isGap := func(d judge.Difference) bool { return d.Cause == verdict.Unaccounted }
	return judged.IsForcedOnlyByNoise() && (judged.ResetsValue || slices.ContainsFunc(judged.Differences, isGap))
}

// respeller finds the respellings of one change.
type respeller struct {
	stack *judge.Stack
	*judge.Judgement
}

func (r respeller) respellings() []*Respelling {
	var attributes []string
	for _, d := range r.Differences {
		if name := d.Path.Attribute(); isSpelling(d) && name != "" && !slices.Contains(attributes, name) {
			attributes = append(attributes, name)
		}
	}
	var edits []Edit
	for _, name := range attributes {
		edits = append(edits, EditsBetween(value.PathOf(name), r.Change.After.Get(name), r.Change.Before.Get(name))...)
	}
	edits = r.withoutSideEffects(edits)

	var respellings []*Respelling
	for _, name := range attributes {
		own := slices.DeleteFunc(slices.Clone(edits), func(e Edit) bool { return e.Path.Attribute() != name })
		for _, group := range r.provedGroups(name, own) {
			respellings = append(respellings, &Respelling{Judged: r.Judgement, Edits: group})
		}
	}
	return respellings
}

// withoutSideEffects drops the differences that show only because the resource changes for another reason.
func (r respeller) withoutSideEffects(edits []Edit) []Edit {
	isOrderOfSet := func(e Edit) bool { return e.IsReorder() && !r.isOrdered(e, edits) }
	kept := slices.DeleteFunc(slices.Clone(edits), isOrderOfSet)

	isOpen := func(d judge.Difference) bool { return d.Verdict != verdict.Phantom }
	isMoreThanBlank := func(e Edit) bool { return !e.IsBlank() }
	hasOtherReason := slices.ContainsFunc(r.Differences, isOpen) || slices.ContainsFunc(kept, isMoreThanBlank)
	return slices.DeleteFunc(kept, func(e Edit) bool {
		isUnwritten := e.From.IsUnset() || e.From.Is(value.Unconfigured)
		mayNotCount := r.Change.Action == plan.Replace && (isUnwritten || e.IsBlank())
		if mayNotCount && !slices.ContainsFunc(r.Change.Replacement().Paths, e.Path.Overlaps) {
			return true
		}
		return e.IsBlank() && hasOtherReason
	})
}

// isOrdered tells a list from a set, whose elements the plan sorts. With no schema, only equal elements show it.
func (r respeller) isOrdered(reorder Edit, all []Edit) bool {
	schema := r.Change.Schema
	for _, step := range Names(reorder.Path) {
		schema = schema.Field(step.Key)
	}
	if shape := schema.Facts().Shape; shape != plan.AnyShape {
		return shape != plan.SetShape
	}
	isInside := func(e Edit) bool {
		return len(e.Path) > len(reorder.Path) && slices.Equal(e.Path[:len(reorder.Path)], reorder.Path)
	}
	return !slices.ContainsFunc(all, isInside)
}

// provedGroups sorts an attribute's edits into the smallest groups that are proved, and drops the others.
func (r respeller) provedGroups(attribute string, edits []Edit) [][]Edit {
	const mostTriedAlone = 200
	// Where all of it is proved, the service's whole value means the same, even if only the ledger says so.
	isAllSpelling := !slices.ContainsFunc(r.Differences, func(d judge.Difference) bool {
		return d.Path.Attribute() == attribute && !isSpelling(d)
	})

	var groups [][]Edit
	var alone, rest []Edit
	for _, edit := range edits {
		switch {
		case !isAllSpelling && !r.touchesOnlySpelling(edit):
		case len(edits) <= mostTriedAlone && r.meansTheSame(edit):
			alone = append(alone, edit)
			groups = append(groups, []Edit{edit})
		default:
			rest = append(rest, edit)
		}
	}

	areProvedTogether := len(alone) < 2 || r.meansTheSame(alone...)
	switch {
	case isAllSpelling && (len(rest) > 0 || !areProvedTogether):
		return [][]Edit{edits}
	case !areProvedTogether:
		return nil
	case len(alone) == 0 && len(rest) > 0 && r.meansTheSame(rest...):
		return [][]Edit{rest}
	}
	return groups
}

// touchesOnlySpelling reports whether the judge found a respelling where the edit is, and nothing else.
func (r respeller) touchesOnlySpelling(edit Edit) bool {
	isFound := false
	for _, d := range r.Differences {
		if len(d.Path) == 0 || !d.Path.Overlaps(edit.Path) {
			continue
		}
		if !isSpelling(d) {
			return false
		}
		isFound = true
	}
	return isFound
}

// meansTheSame has the judge compare what is asked for now with what would be asked for after the edits.
func (r respeller) meansTheSame(edits ...Edit) bool {
	attribute := edits[0].Path.Attribute()
	asked := withoutOpenValues(r.Change.After)
	same := plan.MovedObject{From: r.Change, To: r.Change}
	// What the service computes, such as its ARN, tells the rules where the object is.
	for name, known := range r.Change.Before.Fields() {
		if name != attribute && r.Change.After.Get(name).Is(value.Unconfigured) {
			asked = asked.With(name, known)
		}
	}
	return !slices.ContainsFunc(r.stack.CompareMoved(same, applied(asked, edits), asked).Differences,
		func(d judge.Difference) bool { return d.Path.Attribute() == attribute && !isSpelling(d) })
}

// withoutOpenValues puts null for each unknown, which is the same before and after an edit of the code.
func withoutOpenValues(v value.Value) value.Value {
	if v.Kind() == value.Unknown {
		return value.NewNull()
	}
	if !v.HoldsUnknown() {
		return v
	}
	return v.Map(func(_ value.Step, item value.Value) value.Value { return withoutOpenValues(item) })
}

// holdsSecret asks both the marks and the texts, since a secret may have lost its mark.
func (r *Respelling) holdsSecret() bool {
	isSecret := func(v value.Value) bool {
		_, isMasked := r.Judged.Secrets().Mask(v)
		return isMasked || v.Holds(value.Sensitive|value.Unvetted) || !withoutOpenValues(v).IsVisible()
	}
	for _, edit := range r.Edits {
		if isSecret(edit.From) || isSecret(edit.To) {
			return true
		}
		for _, d := range r.Judged.Differences {
			if (d.Before.Holds(value.Sensitive) || d.After.Holds(value.Sensitive)) && d.Path.Overlaps(edit.Path) {
				return true
			}
		}
	}
	return false
}
