package stakes

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/trueplan/trueplan/internal/judge"
	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/policy"
	"github.com/trueplan/trueplan/internal/value"
	"github.com/trueplan/trueplan/internal/verdict"
)

// edit is a change as the access view reads it. Its maps are keyed by normalized top-level attributes.
type edit struct {
	change *plan.Change
	// before and after are absent on a side that has no object. What the judge cleared is the same in both.
	before, after value.Value
	// open has the attributes that may differ, each with the engine's spelling.
	open map[string]string
	// doubts has the attributes that may differ in more than their values show. The key "" is for the whole change.
	doubts map[string]Doubt
}

// newEdit returns nil for a change that leaves the object as it is.
func newEdit(judged *judge.Judgement) *edit {
	change := judged.Change
	e := &edit{change: change, open: map[string]string{}, doubts: map[string]Doubt{}}
	switch change.Action {
	case plan.Create:
		e.after = e.wholeSide(change.After.Map(withoutComputed))
	case plan.Delete:
		e.before = e.wholeSide(change.Before)
	case plan.Update, plan.Replace:
		e.noteDifferences(judged)
		e.before = change.Before.Or(value.NewObject())
		e.after = e.settled()
	default:
		return nil
	}
	e.shareSecrecy(judged)
	return e
}

// withoutComputed drops what the provider will fill in, such as the policy that a new bucket does not have yet.
func withoutComputed(_ value.Step, v value.Value) value.Value {
	if v.Kind() == value.Unknown && v.Is(value.Unconfigured) {
		return value.Value{}
	}
	return v
}

// wholeSide takes in the values of an object that comes or goes.
func (e *edit) wholeSide(values value.Value) value.Value {
	lacksValues := values.IsUnset() || isDeferred(values) || (e.change.IsFromText() && values.IsEmpty())
	if lacksValues {
		e.doubts[""] = NotShown
		return value.NewObject()
	}
	if len(e.change.Limits().PartlyShown) > 0 {
		e.doubts[""] = Abridged
	}
	return values
}

func (e *edit) noteDifferences(judged *judge.Judgement) {
	for _, d := range judged.Differences {
		key := d.Path.Attribute()
		if !isOpen(d) || (key == "" && d.Cause != verdict.HiddenValue) {
			continue
		}
		attribute := plan.NormalizeName(key)
		if attribute == "properties" && !isShown(e.change, key) { // a change set's word for any of them
			attribute = ""
		}
		e.open[attribute] = key
		if doubt := e.doubtOf(d); doubt != NoDoubt {
			e.doubts[attribute] = doubt
		}
	}
	lacksValues := e.change.Before.IsUnset() || e.change.After.IsUnset()
	if lacksValues && len(e.change.ReportedDiffs) == 0 {
		e.doubts[""] = NotShown
	}
	if key, isOpen := e.open["condition"]; isOpen && e.change.Disposal().IsConditional && !isShown(e.change, key) {
		e.doubts[""] = Awaited // the resource may come or go
	}
}

func isShown(change *plan.Change, key string) bool {
	return !change.Before.Get(key).IsUnset() || !change.After.Get(key).IsUnset()
}

// doubtOf says why the values of an open difference are not all there is to it, if they are not.
func (e *edit) doubtOf(d judge.Difference) Doubt {
	key := d.Path.Attribute()
	before := e.change.Before.Get(key)
	after := e.change.After.Get(key)
	isAwaited := d.UnknownInPlan && !after.HoldsUnknown() && !after.Holds(value.Predicted)
	switch {
	case e.change.IsFromText():
		return Abridged
	case isAwaited:
		return Awaited
	case after.HoldsUnknown():
		return NoDoubt // the comparison finds the unknown
	case value.Equal(before, after), e.isReported(d.Path):
		return NotShown
	}
	return NoDoubt
}

// isReported reports whether the reader knows of a difference at a path by other means than the values.
func (e *edit) isReported(path value.Path) bool {
	return slices.ContainsFunc(e.change.ReportedDiffs, func(diff plan.ReportedDiff) bool {
		isBeyondValues := diff.Kind == plan.NoValues || diff.Kind == plan.EngineConfirmed
		return isBeyondValues && slices.Equal(diff.Path, path)
	})
}

// settled returns the object after the apply: as it is now, but for the attributes that are open.
func (e *edit) settled() value.Value {
	after := e.before
	for _, key := range e.open {
		after = after.With(key, e.change.After.Get(key))
	}
	return after
}

// shareSecrecy marks an attribute on both sides if any part of it is a secret on either.
func (e *edit) shareSecrecy(judged *judge.Judgement) {
	secrets := map[string]bool{}
	for _, d := range judged.Differences {
		if isSecret(d.Before) || isSecret(d.After) {
			secrets[d.Path.Attribute()] = true
		}
	}
	mark := func(step value.Step, v value.Value) value.Value {
		isCopy := v.IsScalar() && judged.Secrets().Has(v.Text())
		isMarked := secrets[step.Key] || e.change.Schema.Field(step.Key).Facts().Sensitive
		if isCopy || isMarked {
			return v.Marked(value.Sensitive)
		}
		return v
	}
	e.before = e.before.Map(mark)
	e.after = e.after.Map(mark)
}

// isEdited reports whether an attribute, by its name in any spelling, may differ between two objects.
func (e *edit) isEdited(name string) bool {
	return slices.ContainsFunc(spellingsOf(name), func(spelling string) bool { return e.open[spelling] != "" })
}

// isTemplate reports whether the resource has CloudFormation's properties and defaults.
func (e *edit) isTemplate() bool { return isTemplateType(e.change.Type) }

func isTemplateType(t plan.Type) bool {
	return t.Provider == "cloudformation" || t.Provider == "aws-native" || t.Provider == "awscc"
}

// self is the resource as a principal or as what is acted on. In a template it is what others call it by.
func (e *edit) self() []policy.Term {
	if e.change.Type.Provider != "cloudformation" {
		return terms(text(cmp.Or(e.change.Name, e.change.Address)))
	}
	logicalID := e.change.Address[strings.LastIndexByte(e.change.Address, '/')+1:]
	return terms(object("Ref", text(logicalID)))
}

// side is one side of an edit. It records which attributes a source asks for, since only those bear on it.
type side struct {
	*edit
	values value.Value
	// asked has the normalized names that were asked for.
	asked map[string]bool
}

// get returns the first of the named attributes that is not empty.
func (s side) get(names ...string) value.Value {
	for _, name := range names {
		for _, spelling := range spellingsOf(name) {
			s.asked[spelling] = true
		}
	}
	return field(s.values, names...)
}

// keys returns, sorted, the attributes that the side has or that the input only lists as edited.
func (s side) keys() []string {
	keys := slices.AppendSeq(slices.Clone(s.values.Keys()), maps.Values(s.open))
	slices.Sort(keys)
	return slices.Compact(keys)
}

// all returns a term for each value of each named attribute.
func (s side) all(names ...string) []policy.Term {
	var found []policy.Term
	for _, name := range names {
		found = append(found, terms(s.get(name))...)
	}
	return found
}

// either reads attributes that say the same in two ways, of which the provider computes the one that
// is not set. One that is edited decides, since the other still has its old value.
func (s side) either(names ...string) value.Value {
	found := s.get(names...)
	for _, name := range names {
		v := s.get(name)
		if v.IsEmpty() {
			continue
		}
		if s.isEdited(name) {
			return v
		}
		if s.change.Action == plan.Create && !found.IsVisible() {
			found = v
		}
	}
	return found
}
