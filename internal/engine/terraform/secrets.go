package terraform

import (
	"slices"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/secret"
	"github.com/trueplan/trueplan/internal/value"
)

// The engine marks only the values that are in the plan. A prediction or an
// edit that is passed over comes from the configuration, and has no such marks.
// It is shown only where a schema or the plan says that the provider has none.

// plannedValues is a change's values before any came from the configuration.
type plannedValues struct {
	change        *plan.Change
	before, after value.Value
}

// valuesAsPlanned records every change's values, before the configuration adds to them.
func (d *Document) valuesAsPlanned() []plannedValues {
	all := make([]plannedValues, 0, len(d.changed)+len(d.unchanged))
	for _, in := range slices.Concat(d.changed, d.unchanged) {
		all = append(all, plannedValues{in.change, in.change.Before, in.change.After})
	}
	return all
}

// markUnvetted marks each value from the configuration that may be a secret.
func (d *Document) markUnvetted(all []plannedValues) {
	for _, planned := range all {
		change := planned.change
		isPredicted := change.After.Holds(value.Predicted)
		if !isPredicted && !slices.ContainsFunc(change.ReportedDiffs, isUnapplied) {
			continue
		}

		root := secrecyCursor{schema: change.Schema, shown: &shownShape{}}
		if !d.lacksSensitiveMarks {
			root.shown.add(planned.before)
			root.shown.add(planned.after)
		}

		if isPredicted {
			change.After = root.vetPredictions(change.After)
		}
		if isPredicted && change.Action == plan.Read { // its old side is the last result, from the saved plan
			change.Before = root.vet(markedLike(change.Before, planned.after))
			change.After = markedLike(change.After, planned.after)
		}
		for i, diff := range change.ReportedDiffs {
			if isUnapplied(diff) {
				change.ReportedDiffs[i].After = root.field(diff.Path.Attribute()).vet(diff.After)
			}
		}
	}
}

// markedLike marks each attribute that the plan marks.
func markedLike(object, planned value.Value) value.Value {
	return object.Map(func(step value.Step, field value.Value) value.Value {
		return field.Marked(planned.Child(step).Marks() & value.Sensitive)
	})
}

// isUnapplied tells an edit to the configuration that the plan does not carry out.
func isUnapplied(diff plan.ReportedDiff) bool {
	return diff.Kind == plan.Ignored || diff.Kind == plan.PassedOver
}

// shownShape is what a plan shows of one attribute, over both sides and all the elements of its lists.
type shownShape struct {
	fields map[string]*shownShape
	// isSet holds if it is ever more than null, and isObject if it is ever an object with all its keys.
	isSet, isObject, isMarked bool
}

// add takes in one more value that the plan has at this place.
func (o *shownShape) add(v value.Value) {
	o.isSet = o.isSet || !v.IsUnset()
	o.isObject = o.isObject || v.Kind() == value.Object
	o.isMarked = o.isMarked || v.Is(value.Sensitive)
	if v.Kind() == value.List {
		for _, element := range v.Items() {
			o.add(element)
		}
	}
	for key, field := range v.Fields() {
		if o.fields == nil {
			o.fields = map[string]*shownShape{}
		}
		if o.fields[key] == nil {
			o.fields[key] = &shownShape{}
		}
		o.fields[key].add(field)
	}
}

// secrecyCursor is a place in a resource, with what is known of the marks there.
type secrecyCursor struct {
	schema *plan.Schema
	shown  *shownShape
	// isDescribed is set if a schema has this place, and isPlain if it has no attribute below.
	isDescribed, isPlain bool
	// isNested is set everywhere but at the resource itself.
	isNested bool
}

// field moves to an attribute, or to an entry of a map.
func (at secrecyCursor) field(key string) secrecyCursor {
	below := secrecyCursor{schema: at.schema.Field(key), shown: at.shown.fields[key], isNested: true}
	if below.shown == nil {
		// An object has every attribute, if only as null.
		// So this is a map, and its entries are no attributes.
		below.shown = &shownShape{isSet: at.shown.isObject && at.isNested}
	}
	// A schema with normalized names is CloudFormation's, which knows nothing of the provider's marks.
	below.isDescribed = at.isPlain || (below.schema != nil && !at.schema.NormalizedNames)
	below.isPlain = at.isPlain || (below.isDescribed && hasNoAttributes(below.schema))
	return below
}

// hasNoAttributes is false for a map of objects and a block of unknown shape,
// whose attributes a Schema does not keep.
func hasNoAttributes(schema *plan.Schema) bool {
	holdsObjects := schema.Shape == plan.ObjectShape || schema.Element == plan.ObjectShape
	return schema.Fields == nil && !schema.Block && !holdsObjects
}

// vetPredictions vets only the parts of v that were predicted.
func (at secrecyCursor) vetPredictions(v value.Value) value.Value {
	if v.Is(value.Predicted) {
		return at.vet(v)
	}
	if !v.Holds(value.Predicted) {
		return v
	}
	return at.each(v, secrecyCursor.vetPredictions)
}

// vet marks the parts of v that neither a schema nor the plan shows to be free of secrets.
// It leaves what a schema marks to the judge, which has the schema too.
func (at secrecyCursor) vet(v value.Value) value.Value {
	isVouchedFor := !at.isNested || at.isDescribed || at.shown.isSet
	switch {
	case v.IsEmpty():
		return v
	case !isVouchedFor || at.shown.isMarked:
		return v.Marked(value.Unvetted)
	}
	return at.each(v, secrecyCursor.vet)
}

// each applies vet to each child of v, at the child's own place.
func (at secrecyCursor) each(v value.Value, vet func(secrecyCursor, value.Value) value.Value) value.Value {
	return v.Map(func(step value.Step, item value.Value) value.Value {
		if step.IsElement {
			return vet(at, item)
		}
		return vet(at.field(step.Key), item)
	})
}

// addUnchangedSecrets lets copies be masked of what is marked in resources that do not change.
func (d *Document) addUnchangedSecrets() {
	for _, in := range d.unchanged {
		values := in.change.After
		// The provider marks every parameter, and most hold the id of an image or a subnet.
		isPlainParameter := values.Get("type").Text() == "String" || values.Get("type").Text() == "StringList"
		if isPlainParameter {
			continue
		}
		values.Walk(func(path value.Path, v value.Value) bool {
			isSecret := v.Is(value.Sensitive) && v.Kind() == value.String
			if isSecret && (secret.IsTelling(path.Name()) || !secret.IsCommonplace(v.Text())) {
				d.plan.Secrets = append(d.plan.Secrets, v.Text())
			}
			return v.Holds(value.Sensitive)
		})
	}
}

// addVariableSecrets has the values of sensitive variables masked wherever they turn up.
func (d *Document) addVariableSecrets() {
	for name, declared := range d.root.declaredVariables().Fields() {
		if declared.Get("sensitive").IsTrue() {
			d.addSecrets(d.variables.Get(name, "value"))
		}
	}
}

// addSecrets has each scalar in v masked wherever it turns up.
func (d *Document) addSecrets(v value.Value) {
	v.Walk(func(_ value.Path, leaf value.Value) bool {
		if leaf.IsScalar() {
			d.plan.Secrets = append(d.plan.Secrets, leaf.Text())
		}
		return true
	})
}

// noteUnmasked records an output that stops being sensitive. The JSON marks both
// sides if either is, so only the configuration shows that.
func (d *Document) noteUnmasked(output *plan.Change) {
	if d.root == nil || output.Action != plan.Update || !output.Before.Is(value.Sensitive) {
		return
	}
	declared := d.root.output(output.Address)
	if declared.IsUnset() || declared.Get("sensitive").IsTrue() {
		return
	}
	output.ReportedDiffs = append(output.ReportedDiffs, plan.ReportedDiff{
		Kind:     plan.EngineConfirmed,
		Evidence: "It is no longer sensitive, so the apply will print it.",
	})
}
