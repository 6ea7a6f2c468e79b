package terraform

import (
	"slices"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/value"
)

// markUnconfigured marks the values that the user did not set, so that a
// computed attribute is told from an argument that is not known yet.
func (d *Document) markUnconfigured(in *instance, r *resolver) {
	change := in.change
	block := d.root.block(in.Address)
	if change.Action == plan.Create {
		change.EditLimits().LikelyComputed = unknownsNotSetBy(block, change.After)
	}
	if change.After.Kind() != value.Object {
		return
	}
	if block == nil {
		if change.Action == plan.Replace && !change.IsFromText() && !r.hasUpstreamBesides(change) {
			markComputedOfNewObject(change)
		}
		return
	}

	marker := unconfiguredMarker{
		change:      change,
		hasUpstream: r.hasUpstreamBesides(change),
		dynamic:     d.dynamicBlocks(in),
	}
	root := configCursor{settings: []value.Value{block.expressions}, schema: change.Schema}
	change.After = marker.object(root, change.Before, change.After)
}

// markComputedOfNewObject serves a replacement whose configuration was cut from the plan, where
// no other change supplies an unknown. It takes the computed attributes that do not force the
// replacement for the provider's. That is no proof, so each that can be set is named as one that may differ.
func markComputedOfNewObject(change *plan.Change) {
	change.After = change.After.Map(func(step value.Step, field value.Value) value.Value {
		path := value.PathOf(step.Key)
		facts := change.Schema.Field(step.Key).Facts()
		isForcing := slices.ContainsFunc(change.Replacement().Paths, path.Overlaps)
		if field.Kind() != value.Unknown || !facts.Computed || isForcing {
			return field
		}
		if !facts.ReadOnly && step.Key != "id" {
			change.ReportedDiffs = append(change.ReportedDiffs, plan.ReportedDiff{Kind: plan.SentUnseen, Path: path})
		}
		return field.Marked(value.Unconfigured)
	})
}

// unknownsNotSetBy returns the unknown attributes that a block, which may be nil, does not mention.
func unknownsNotSetBy(block *blockConfig, object value.Value) []string {
	var names []string
	for name, v := range object.Fields() {
		isMentioned := block != nil && !block.expressions.Get(name).IsUnset()
		if v.Kind() == value.Unknown && !isMentioned {
			names = append(names, name)
		}
	}
	return names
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

// object marks the fields of a resource or a block that differ or are unknown.
func (m unconfiguredMarker) object(at configCursor, before, after value.Value) value.Value {
	return after.Map(func(step value.Step, field value.Value) value.Value {
		old := before.Get(step.Key)
		if !field.HoldsUnknown() && (field.IsUnset() || value.Equal(old, field)) {
			return field
		}
		return m.field(at, step, old, field)
	})
}

// field marks one attribute or nested block of the object that the cursor is at.
func (m unconfiguredMarker) field(at configCursor, step value.Step, before, after value.Value) value.Value {
	inner := configCursor{
		path:     at.path.Then(step),
		schema:   at.schema.Field(step.Key),
		constant: at.constant,
		dynamic:  at.dynamic,
	}
	if inner.schema.Facts().ReadOnly {
		return after.Marked(value.Unconfigured)
	}

	setBy := 0 // how many of the blocks that may be this one set it
	for _, settings := range at.settings {
		setting := settings.Get(step.Key)
		if !at.constant && isExpression(setting) {
			setting = constantOf(setting)
			if setting.Kind() == value.Absent {
				return after // it has references, or calls a function
			}
			inner.constant = true
		}
		if !setting.IsUnset() {
			setBy++
			inner.settings = append(inner.settings, setting.Elements()...)
		}
	}
	if setBy == 0 {
		return m.unmentioned(inner, before, after)
	}

	// A constant is never unknown, so this belongs to one of the blocks that do not set it.
	isConstantInSome := inner.constant && setBy < len(at.settings)
	if after.Kind() == value.Unknown && isConstantInSome && !at.dynamic {
		return after.Marked(value.Unconfigured)
	}
	return m.nested(inner, before, after)
}

// nested marks inside a value that the configuration sets.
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

// unmentioned marks a value that the JSON's configuration does not set, unless a dynamic block may have.
func (m unconfiguredMarker) unmentioned(at configCursor, before, after value.Value) value.Value {
	if at.dynamic || m.dynamic[at.path.Name()] {
		return after
	}

	hasSource := m.dynamic != nil // which would have named the dynamic block
	schemaAllowsBlock := at.schema == nil || at.schema.Block
	mayBeBlock := schemaAllowsBlock && !at.constant && !after.IsScalar()
	if hasSource || !mayBeBlock {
		return after.Marked(value.Unconfigured)
	}

	switch {
	case after.Kind() == value.Unknown && m.hasUpstream:
		return m.unknownBlock(at, before, after)
	case after.Kind() == value.Object && !m.hasUpstream:
		m.checkGeneratedText(at, before, after)
	case looksLikeBlocks(before, after):
		return after
	}
	return after.Marked(value.Unconfigured)
}

// looksLikeBlocks tells an object, or a list of objects. Where the first element is unknown, the old one decides.
func looksLikeBlocks(before, after value.Value) bool {
	first := after.Index(0)
	if first.Kind() == value.Unknown {
		first = before.Index(0)
	}
	return after.Kind() == value.Object || first.Kind() == value.Object
}

// unknownBlock decides by its old value whether an unknown that no argument
// mentions may be a dynamic block whose for_each is unknown.
func (m unconfiguredMarker) unknownBlock(at configCursor, before, after value.Value) value.Value {
	if at.schema != nil { // which says that it is a block
		return after
	}

	change := m.change
	wasBlockList := before.Kind() == value.List && (before.Len() == 0 || before.Index(0).Kind() == value.Object)
	// A replacement makes every computed value unknown, so there the unknown says less.
	forcesReplacement := slices.ContainsFunc(change.Replacement().Paths, at.path.Overlaps)
	isReplacedForOther := change.Action == plan.Replace && !forcesReplacement
	if wasBlockList && !isReplacedForOther {
		return after
	}

	wasSingleBlock := before.Kind() == value.Object && before.Len() > 0
	mayBeNewBlock := before.IsUnset() && change.Action == plan.Update
	if wasBlockList || wasSingleBlock || mayBeNewBlock {
		m.addCaveat(at.path)
	}
	return after.Marked(value.Unconfigured)
}

// checkGeneratedText covers the one way in which a dynamic block can hold an
// unknown with no other change to supply it: a call such as timestamp().
func (m unconfiguredMarker) checkGeneratedText(at configCursor, before, after value.Value) {
	after.Walk(func(path value.Path, v value.Value) bool {
		old := before.At(path)
		if v.Kind() == value.Unknown && old.Kind() == value.String && !old.IsEmpty() {
			m.addCaveat(at.path)
			return false
		}
		return true
	})
}

// addCaveat records that a value was taken for the provider's, though it may be the user's.
func (m unconfiguredMarker) addCaveat(path value.Path) {
	m.change.ReportedDiffs = append(m.change.ReportedDiffs, plan.ReportedDiff{
		Kind:  plan.Caveat,
		Path:  path,
		After: value.NewUnknown(),
		Evidence: "The provider most likely computes this, " +
			"but plan JSON cannot tell that from a dynamic block that is not known yet.",
		Remedy: "Add --source with the saved plan file, or --schema.",
	})
}
