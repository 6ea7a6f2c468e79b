package cloudformation

import (
	"slices"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/value"
)

// While it deploys, the service compares values and not expressions. So a create-only
// property that refers to a changing resource, or whose function is spelled another way,
// replaces nothing if its value comes out the same. This file marks such properties as
// awaited, and the judge settles the action.

// await records what a new value at a path would do.
func await(change *plan.Change, path value.Path, ifNew effect) {
	awaited := plan.Awaited{Path: path, Conditional: ifNew == mayReplace}
	isKnown := slices.ContainsFunc(change.Replacement().Awaited, func(known plan.Awaited) bool {
		return slices.Equal(known.Path, path) && known.Conditional == awaited.Conditional
	})
	if ifNew != updates && !isKnown {
		replacement := change.EditReplacement()
		replacement.Awaited = append(replacement.Awaited, awaited)
	}
}

// isReplacementInQuestion reports whether a resource is replaced, may be, or waits for a value that decides it.
func isReplacementInQuestion(change *plan.Change) bool {
	return change.Action == plan.Replace || change.Replacement().Conditional || len(change.Replacement().Awaited) > 0
}

// isOfReplacementInQuestion asks that of the resource which is used.
func (u use) isOfReplacementInQuestion() bool {
	target := u.in.items[u.target]
	return target != nil && isReplacementInQuestion(target.change)
}

// effectOfNewUpstream is the effect of a new value in only those parts of the property that make the reference.
func (u use) effectOfNewUpstream() effect {
	expression := u.change.After.Get(u.property)
	awaiting := withUnknownFor(u.reference, expression)
	if !awaiting.HoldsUnknown() { // the value comes through a parameter
		return u.effectOfNewValue(u.property)
	}
	return u.effectOfEdit(u.property, expression, awaiting)
}

// withUnknownFor puts an unknown in place of each outermost function that makes a reference.
func withUnknownFor(used reference, v value.Value) value.Value {
	if !IsFunction(v) {
		return v.Map(func(_ value.Step, item value.Value) value.Value { return withUnknownFor(used, item) })
	}
	if slices.Contains(referencesIn(v), used) {
		return value.NewUnknown()
	}
	return v
}

// isAwaited tells a detail whose value the service does not have yet, in a property that no template edits.
func (it *item) isAwaited(d Detail) bool {
	key := d.property()
	isEdited := !it.wanted.IsUnset() && !equalAsText(it.change.Before.Get(key), it.change.After.Get(key))
	return d.dynamic && it.entry.replacement != replacementTrue && !isEdited
}

// effect is what the change set says that a new value does.
func (d Detail) effect() effect {
	switch d.recreation {
	case recreationAlways:
		return replaces
	case recreationConditionally:
		return mayReplace
	}
	return updates
}

// doubtAwaited keeps the judge from calling a replacement off where a value has an input that cannot be followed.
func (s *stack) doubtAwaited(it *item) {
	if !isUpdated(it.change) || s.isEmpty() {
		return
	}
	for _, awaited := range it.change.Replacement().Awaited {
		if doubt := s.doubtAboutProperty(it, awaited.Path.Attribute()); doubt != "" {
			addDiff(it.change, plan.ReportedDiff{Kind: plan.NoValues, Path: awaited.Path, Evidence: doubt})
		}
	}
}

// doubtAboutProperty says why one property may get a new value unseen, or returns "".
func (s *stack) doubtAboutProperty(it *item, key string) string {
	if doubt := s.doubtAboutTemplate(it); doubt != "" {
		return doubt
	}
	for _, used := range it.uses[key] {
		if doubt := s.doubtAboutReference(it, key, used); doubt != "" {
			return doubt
		}
	}
	return s.doubtAbout(it, key, it.change.After.Get(key))
}

// noteIdentifier records that an output holds through an update in place, if it is the
// resource's Ref, a part of its identifier or a create-only property. The registry's
// contract lets no update change those.
func noteIdentifier(it *item, output value.Path) {
	change := it.change
	typeName := change.Type.Name
	keepsContract := change.Schema != nil && !typesWithUnstableRef[typeName] && !runsForeignCode(typeName)
	if !keepsContract || isNestedStack(change) || len(output) != 1 {
		return
	}
	field := change.Schema.Field(output.Attribute()).Facts()
	isFixed := output.Attribute() == "Ref" || (field.Identifier && field.ReadOnly) || field.CreateOnly
	if isFixed && !slices.ContainsFunc(change.Ties().Identifiers, output.Overlaps) {
		change.AddIdentifier(output)
	}
}
