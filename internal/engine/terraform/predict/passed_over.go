package predict

import (
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"

	"github.com/trueplan/trueplan/internal/input"
	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/value"
	"github.com/trueplan/trueplan/internal/verdict"
)

// PassedOver finds the parts of an argument that the plan leaves as they are, though the
// configuration has other values for them. The caller words the result's evidence and remedy.
// Whatever is absent or unknown in configured is not compared.
func PassedOver(change *plan.Change, name string, configured, beforeRefresh value.Value) (plan.ReportedDiff, bool) {
	if change.Action != plan.NoOp && change.Action != plan.Update {
		return plan.ReportedDiff{}, false
	}

	planned := change.After.Get(name)
	stored := storedValue{old: change.Before.Get(name), planned: planned, beforeRefresh: beforeRefresh.Get(name)}
	wanted := stored.overlay(configured, change.Schema.Field(name))

	diff := plan.ReportedDiff{Kind: plan.PassedOver, Path: value.PathOf(name), Before: planned, After: wanted}
	isWriteOnly := strings.HasSuffix(name, "_wo")
	return diff, !isWriteOnly && value.Compare(wanted, planned) != 0
}

// storedValue is one place in an object. Its value before the refresh is absent unless it drifted.
type storedValue struct{ old, planned, beforeRefresh value.Value }

func (s storedValue) at(step value.Step) storedValue {
	return storedValue{s.old.Child(step), s.planned.Child(step), s.beforeRefresh.Child(step)}
}

// overlay returns the planned value with the configured one wherever that was passed over.
func (s storedValue) overlay(configured value.Value, schema *plan.Schema) value.Value {
	planned := s.planned
	switch {
	case configured.IsUnset() || configured.Kind() == value.Unknown || planned.Kind() == value.Absent:
		return planned
	case isSingleBlock(planned, configured):
		return s.overlay(configured.Index(0), schema)
	case planned.Kind() == value.Object && configured.Kind() == value.Object && configured.Len() > 0:
		return planned.Map(func(step value.Step, _ value.Value) value.Value {
			return s.at(step).overlay(configured.Child(step), schema.Field(step.Key))
		})
	case planned.Index(0).Kind() == value.Object && configured.Len() > 0:
		return s.overlayBlocks(configured, schema)
	case !s.isPassedOver(configured, schema):
		return planned
	}
	return filler{converts: true}.convert(configured, planned).Marked(planned.Marks())
}

// overlayBlocks compares blocks only where it is plain which is which.
func (s storedValue) overlayBlocks(configured value.Value, schema *plan.Schema) value.Value {
	count := s.planned.Len()
	isInOrder := count == 1 || schema.Facts().Shape == plan.ListShape
	if configured.Kind() != value.List || configured.Len() != count || !isInOrder {
		return s.planned
	}
	return s.planned.Map(func(step value.Step, _ value.Value) value.Value {
		return s.at(step).overlay(configured.Child(step), schema)
	})
}

// isPassedOver compares a text, a number, a list of those, or a value that is configured empty.
func (s storedValue) isPassedOver(configured value.Value, schema *plan.Schema) bool {
	isFlat := configured.IsVisible() && !slices.ContainsFunc(configured.Items(), value.Value.IsComposite)
	if !isFlat || !value.Equal(s.old, s.planned) || schema.Facts().WriteOnly {
		return false
	}
	if s.planned.IsEmpty() {
		// Without a schema, it may be a secret that is never stored.
		return schema != nil && !configured.IsZero()
	}

	isFilledObject := configured.Kind() == value.Object && configured.Len() > 0
	if configured.IsScalar() != s.planned.IsScalar() || isFilledObject {
		return false
	}
	// If it was applied, and then changed outside, that is drift.
	wasApplied := s.beforeRefresh.Kind() != value.Absent && standsFor(s.beforeRefresh, configured)
	return !wasApplied && !standsFor(s.planned, configured)
}

// standsFor reports whether a provider is likely to have stored a value for the
// configured one. It is generous: it only keeps a doubtful alarm out of a report.
func standsFor(stored, configured value.Value) bool {
	switch {
	case stored.Kind() == value.List:
		return listStandsFor(stored, configured)
	case stored.Kind() == value.String && configured.Text() != "":
		return textStandsFor(stored.Text(), configured.Text())
	}
	return stored.IsScalar() && stored.Text() == configured.Text()
}

// listStandsFor compares lists as sets. It takes long ones to be the same.
func listStandsFor(stored, configured value.Value) bool {
	const maxCompared = 200
	if stored.Len() > maxCompared || configured.Len() > maxCompared {
		return true
	}
	isStored := func(one value.Value) bool {
		return slices.ContainsFunc(stored.Items(), func(other value.Value) bool { return standsFor(other, one) })
	}
	return value.Distinct(configured.Items()).Len() == stored.Len() && allOf(configured.Items(), isStored)
}

// textStandsFor takes a configured text that is not empty.
func textStandsFor(stored, configured string) bool {
	switch {
	case stored == configured:
		return true
	case strings.HasPrefix(stored, configured+"."): // a fuller version number
		return true
	case isQualified(stored, configured) || isQualified(configured, stored):
		return true
	case hexDigest().MatchString(stored) && !hexDigest().MatchString(configured):
		return true
	}
	return isVersionRange(configured) || looksLikeDocument(configured)
}

// isQualified reports whether long is a path or an ARN that ends in the name.
func isQualified(long, name string) bool {
	return strings.HasSuffix(long, "/"+name) || strings.HasSuffix(long, ":"+name)
}

func isVersionRange(text string) bool {
	return strings.ContainsAny(text[:1], "~^>=") || strings.HasSuffix(text, "*") || strings.HasSuffix(text, ".x")
}

// looksLikeDocument tells documents and keys, which providers rewrite in ways of their own.
func looksLikeDocument(text string) bool {
	return strings.Contains(text, "\n") || strings.ContainsAny(text[:1], "{[<")
}

// hexDigest matches an MD5, a SHA-1, a SHA-256 or a SHA-512.
var hexDigest = input.LazyRegexp(`^([0-9a-f]{32}|[0-9a-f]{40}|[0-9a-f]{64}|[0-9a-f]{128})$`)

// notePassedOver finds the arguments that the provider leaves unapplied. Those
// under ignore_changes are the engine's doing, and noteIgnored has them.
func (in *instance) notePassedOver(ignored []value.Path) {
	if in.isDataSource() || in.isBuiltIn() {
		return
	}
	if in.Action != plan.NoOp && in.Action != plan.Update {
		return
	}

	var beforeRefresh value.Value
	if drift := in.scope.drifted[in.Address]; drift != nil {
		beforeRefresh = drift.Before
	}
	for _, name := range namesIn(in.block.Body) {
		if !slices.ContainsFunc(ignored, value.PathOf(name).Overlaps) {
			in.noteArgumentPassedOver(name, beforeRefresh)
		}
	}
}

func (in *instance) noteArgumentPassedOver(name string, beforeRefresh value.Value) {
	if in.planned.Get(name).Kind() == value.Absent || in.setting(name) == cty.NilVal {
		return
	}
	configured := fromCty(in.setting(name))
	hasNoBlocks := in.block.Body.Attributes[name] == nil // as when a dynamic block generates none
	if configured.IsEmpty() && (hasNoBlocks || in.isLeftToDefault(name)) {
		return
	}
	diff, found := PassedOver(in.Change, name, configured, beforeRefresh)
	// The plan may have been made from another version of a file.
	if !found || len(filesBehind(in.setting(name))) > 0 {
		return
	}

	diff.Evidence = "The provider plans no change for this, though " + in.placeOf(name) + " has another value."
	diff.Remedy = "Check the object itself. If the provider cannot make this edit in place, replace the resource."
	// A called module's arguments are often not the user's to fix, so they gate only on request.
	if in.scope.parent == nil {
		diff.Cause = verdict.NotDeployed
	}
	in.ReportedDiffs = append(in.ReportedDiffs, diff)
}

// isLeftToDefault tells an argument that is a module's variable which the caller
// does not set. An empty default there is how a module says "unset".
func (in *instance) isLeftToDefault(name string) bool {
	argument := in.block.Body.Attributes[name]
	if argument == nil || in.scope.parent == nil {
		return false
	}
	reference, isReference := argument.Expr.(*hclsyntax.ScopeTraversalExpr)
	if !isReference {
		return false
	}
	names := namesOf(reference.Traversal)
	return len(names) == 2 && names[0] == "var" && in.scope.call.Body.Attributes[names[1]] == nil
}
