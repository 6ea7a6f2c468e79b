package terraform

import (
	"slices"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/value"
)

// markUnconfigured marks the values that the user did not set, so that a
// computed attribute is told from an argument that is not known yet.
func (d *Document) markUnconfigured(in *instance, r *resolver) {
	change, block := in.change, d.root.block(in.Address)
	if block == nil || change.After.Kind() != value.Object {
		return
	}
	m := unconfiguredMarker{change: change, hasUpstream: r.hasUpstreamBesides(change), dynamic: d.dynamicBlocks(in)}
	change.After = m.object(configCursor{settings: []value.Value{block.expressions}, schema: change.Schema}, change.Before, change.After)
}

// unconfiguredMarker walks the planned values beside the configuration. The JSON leaves
// out dynamic blocks, so a value that it does not mention is the provider's
// only where no dynamic block can have set it.
type unconfiguredMarker struct {
	change *plan.Change
	// hasUpstream is set if some other change has an unknown that is used.
	// Without one, no dynamic block can be unknown as a whole.
	hasUpstream bool
	// dynamic has the names of the dynamic blocks, if the source was given.
	dynamic map[string]bool
}

// configCursor is what the configuration says at one place.
type configCursor struct {
	path   value.Path
	schema *plan.Schema
	// settings has one entry for each static block that may be this one. Sets
	// are sorted by content, so there is no telling which.
	settings []value.Value
	// constant is set where settings are plain values, not expressions.
	constant bool
	// dynamic is set where the block may have been generated.
	dynamic bool
}

func (m unconfiguredMarker) object(at configCursor, before, after value.Value) value.Value {
	return after.Map(func(step value.Step, field value.Value) value.Value {
		old := before.Get(step.Key)
		if !field.HoldsUnknown() && (field.IsUnset() || value.Equal(old, field)) {
			return field
		}
		inner := configCursor{path: at.path.Then(step), schema: at.schema.Field(step.Key), constant: at.constant, dynamic: at.dynamic}
		if inner.schema.Facts().ReadOnly {
			return field.Marked(value.Unconfigured)
		}
		setBy := 0
		for _, settings := range at.settings {
			setting := settings.Get(step.Key)
			if !at.constant && isExpression(setting) {
				if setting = constantOf(setting); setting.Kind() == value.Absent {
					return field // it has references, or calls a function
				}
				inner.constant = true
			}
			if !setting.IsUnset() {
				setBy++
				inner.settings = append(inner.settings, setting.Elements()...)
			}
		}
		switch {
		case setBy == 0:
			return m.unmentioned(inner, old, field)
		case field.Kind() == value.Unknown && inner.constant && setBy < len(at.settings) && !at.dynamic:
			return field.Marked(value.Unconfigured) // it belongs to a block that does not set it
		}
		return m.nested(inner, old, field)
	})
}

func (m unconfiguredMarker) nested(at configCursor, before, after value.Value) value.Value {
	if after.Kind() == value.Object {
		return m.object(at, before, after)
	}
	at.dynamic = at.dynamic || after.Len() != len(at.settings)
	return after.Map(func(step value.Step, item value.Value) value.Value {
		if item.Kind() != value.Object {
			return item
		}
		// An old element at this index tells the shape of its fields, and no more.
		return m.object(at, before.Index(min(step.Index, before.Len()-1)), item)
	})
}

func (m unconfiguredMarker) unmentioned(at configCursor, before, after value.Value) value.Value {
	mayBeBlock := at.schema == nil || at.schema.Block
	switch {
	case at.dynamic || m.dynamic[at.path.Name()]:
		return after
	case m.dynamic != nil:
	case !mayBeBlock || at.constant || after.IsScalar():
	case after.Kind() == value.Unknown && m.hasUpstream:
		return m.unknownBlock(at, before, after)
	case after.Kind() == value.Object && !m.hasUpstream:
		m.checkGeneratedText(at, before, after)
	case after.Kind() == value.Object || after.Index(0).Kind() == value.Object || after.Index(0).Kind() == value.Unknown && before.Index(0).Kind() == value.Object:
		return after
	}
	return after.Marked(value.Unconfigured)
}

// unknownBlock decides by its old value whether an unknown that no argument
// mentions may be a dynamic block whose for_each is unknown.
func (m unconfiguredMarker) unknownBlock(at configCursor, before, after value.Value) value.Value {
	isList := before.Kind() == value.List && (before.Len() == 0 || before.Index(0).Kind() == value.Object)
	isSingle := before.Kind() == value.Object && before.Len() > 0 || before.IsUnset() && m.change.Action == plan.Update
	replacing := m.change.Action == plan.Replace && !slices.ContainsFunc(m.change.Replacement.Paths, at.path.Overlaps)
	switch {
	case at.schema != nil || isList && !replacing:
		return after
	case isList || isSingle:
		m.addCaveat(at.path)
	}
	return after.Marked(value.Unconfigured)
}

// checkGeneratedText covers the one way in which a dynamic block can hold an
// unknown with no other change to supply it: a call such as timestamp().
func (m unconfiguredMarker) checkGeneratedText(at configCursor, before, after value.Value) {
	after.Walk(func(path value.Path, v value.Value) bool {
		if old := before.At(path); v.Kind() == value.Unknown && old.Kind() == value.String && !old.IsEmpty() {
			m.addCaveat(at.path)
			return false
		}
		return true
	})
}

func (m unconfiguredMarker) addCaveat(path value.Path) {
	m.change.ReportedDiffs = append(m.change.ReportedDiffs, plan.ReportedDiff{
		Kind: plan.Caveat, Path: path, After: value.NewUnknown(),
		Evidence: "The provider most likely computes this, but plan JSON cannot tell that from a dynamic block that is not known yet.",
		Remedy:   "Add --source with the saved plan file, or --schema.",
	})
}
