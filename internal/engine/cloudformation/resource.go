package cloudformation

import (
	"cmp"
	"slices"
	"strings"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/rules/facts"
	"github.com/trueplan/trueplan/internal/value"
)

const cdkMetadata = "AWS::CDK::Metadata"

// describeResource gives an item its change, which is a no-op if nothing differs.
func (s *stack) describeResource(it *item) {
	typeName := cmp.Or(it.wanted.Get("Type").Text(), it.old.Get("Type").Text())
	if it.entry != nil {
		typeName = cmp.Or(typeName, it.entry.resourceType)
	}
	change := &plan.Change{
		Identity: plan.Identity{
			Address: s.prefix + it.id,
			Type:    plan.Type{Provider: "cloudformation", Name: typeName},
			Name:    cmp.Or(constructPath(it.wanted), constructPath(it.old)),
		},
		Action: plan.NoOp,
		Values: plan.Values{Schema: facts.CloudFormation(typeName)},
	}
	it.change = change
	switch {
	case typeName == cdkMetadata && cmp.Or(it.old.Get("Type").Text(), typeName) == typeName:
		if it.entry != nil || !value.Equal(it.old, it.wanted) {
			remark(change, plan.ReportedDiff{Kind: plan.Bookkeeping, Evidence: "The CDK records here which constructs are in use. No object is behind it."})
		}
	case it.old.IsUnset() && it.wanted.IsUnset():
		s.describeFromEntry(it)
	case strings.HasPrefix(it.id, "Fn::"): // a loop or a macro, which only the service expands
		change.ExactBytes, change.Before, change.After = true, it.old, it.wanted
		change.Action = actionBetween(it.old, it.wanted)
	case it.old.IsUnset():
		change.Action, change.After = plan.Create, s.resolver(s.wanted, s.parameter).resolve(it.wanted.Get("Properties"))
		if it.entry != nil && it.entry.action == "Import" {
			change.Action = plan.Import
		}
	case s.wanted == nil && s.parent == nil:
		change.Action, change.Reason = plan.Forget, "its stack is no longer in the app"
	case it.wanted.IsUnset():
		describeRemoval(change, it.old.Get("DeletionPolicy").Text())
	default:
		s.compareResource(it)
	}
}

func constructPath(resource value.Value) string {
	return strings.TrimSuffix(resource.Get("Metadata", "aws:cdk:path").Text(), "/Resource")
}

func actionBetween(old, wanted value.Value) plan.Action {
	switch {
	case value.Compare(old, wanted) == 0:
		return plan.NoOp
	case old.Kind() == value.Absent:
		return plan.Create
	case wanted.Kind() == value.Absent:
		return plan.Delete
	}
	return plan.Update
}

func describeRemoval(change *plan.Change, policy string) {
	change.Action = plan.Delete
	if strings.HasPrefix(policy, "Retain") {
		change.Action, change.Reason = plan.Forget, "its DeletionPolicy is "+policy
	} else if policy == "Snapshot" {
		change.Notes = append(change.Notes, "A snapshot is taken first.")
	}
}

func (s *stack) compareResource(it *item) {
	change := it.change
	s.compareProperties(it, it.old.Get("Properties"), it.wanted.Get("Properties"))
	s.compareAttributes(it)
	s.noteParameters(it)
	s.noteLocalFiles(it)
	s.applyEntry(it)
	if s.set == nil {
		predictReplacement(it, it.edited, it.passedOn)
	} else if !s.set.empty {
		predictReplacement(it, it.unlistedEdits(), nil)
	}
	s.noteExistence(it)
	if !value.Equal(it.old.Get("Type"), it.wanted.Get("Type")) {
		change.Action, change.Requested, change.Reason = plan.Replace, true, "its type was "+it.old.Get("Type").Text()
	}
}

// compareProperties resolves each property on both sides, into Before and After.
func (s *stack) compareProperties(it *item, old, wanted value.Value) {
	// A function may stand for all the properties at once.
	for _, side := range []*value.Value{&old, &wanted} {
		if name, _ := intrinsic(*side); name != "" || side.Kind() != value.Object && !side.IsUnset() {
			*side = object("Properties", *side)
		}
	}
	var before, after []value.Field
	it.uses, it.usedBefore = map[string][]reference{}, map[string][]reference{}
	for key := range value.UnionKeys(old, wanted) {
		b, a := s.compareProperty(it, key, old.Get(key), wanted.Get(key))
		before, after = append(before, value.Field{Key: key, Value: b}), append(after, value.Field{Key: key, Value: a})
	}
	it.change.Before, it.change.After = value.NewObject(before...), value.NewObject(after...)
}

func symbolic(string) value.Value { return value.Value{} }

func (s *stack) compareProperty(it *item, key string, old, wanted value.Value) (before, after value.Value) {
	before, after = s.resolver(s.old, symbolic).resolve(old), s.resolver(s.wanted, symbolic).resolve(wanted)
	it.usedBefore[key], it.uses[key] = referencesIn(before), referencesIn(after)
	if !value.Equal(before, after) {
		before, after = s.withParameters(it, key, old, wanted, it.usedBefore[key])
	}
	before = s.ungarble(it, value.PathOf(key), before, after)
	switch {
	case !value.Equal(before, after):
		it.change.Action = plan.Update
		if !value.Equal(asText(before), asText(after)) {
			it.edited = append(it.edited, key)
		}
	case !readsAs(old, wanted):
		it.edited = append(it.edited, key)
		remark(it.change, plan.ReportedDiff{
			Kind: plan.SameResolvedValue, Path: value.PathOf(key), Before: old, After: wanted,
			Evidence: "The expression is written another way, and resolves to the same value.", Remedy: "Deploy it once, or write it as before.",
		})
	}
	return before, after
}

// withParameters resolves a property with the values in the change set. Those
// are the new values, so the old side may use them only if the service, which
// knows the old ones, sees no change in the property.
func (s *stack) withParameters(it *item, key string, old, wanted value.Value, usedBefore []reference) (before, after value.Value) {
	if s.set != nil && s.set.plainView && !it.entry.lists(key) && it.change.Type.Name != "" {
		before, after = s.resolver(s.old, s.parameter).resolve(old), s.resolver(s.wanted, s.parameter).resolve(wanted)
		if value.Equal(before, after) {
			return before, after
		}
	}
	known := func(name string) value.Value {
		if slices.Contains(usedBefore, reference{target: name}) && !strings.HasPrefix(name, "AWS::") {
			return value.Value{}
		}
		return s.parameter(name)
	}
	return s.resolver(s.old, known).resolve(old), s.resolver(s.wanted, known).resolve(wanted)
}

// asText spells a value as the service compares it: 256 is "256".
func asText(v value.Value) value.Value {
	if hasOneText(v) {
		return value.NewString(v.Text())
	}
	return v.Map(func(_ value.Step, item value.Value) value.Value { return asText(item) })
}
