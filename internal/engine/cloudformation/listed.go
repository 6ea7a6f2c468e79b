package cloudformation

import (
	"cmp"
	"slices"
	"strings"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/value"
)

// describeFromEntry describes a resource that no template has: there are no
// templates, or a transform made it.
func (s *stack) describeFromEntry(it *item) {
	if it.entry == nil {
		return
	}
	it.change.Before = fromService(it.entry.before.Get("Properties"))
	it.change.After = fromService(it.entry.after.Get("Properties"))
	s.applyEntry(it)
}

// applyEntry adds what the change set says to what the templates show.
func (s *stack) applyEntry(it *item) {
	if it.entry == nil {
		return
	}
	change := it.change
	switch it.entry.Action {
	case actionAdd:
		change.Action = plan.Create
	case actionImport:
		change.Action = plan.Import
	case actionRemove:
		describeRemoval(change, cmp.Or(it.entry.policy, s.deletionPolicy(it)))
	case actionSyncWithActual:
		addDiff(change, plan.ReportedDiff{
			Kind:     plan.Bookkeeping,
			Evidence: "The service only updates its own record, to match the resource as it is.",
		})
	case ActionModify, actionDynamic:
		s.applyModification(it)
	default:
		change.Action = plan.Action(it.entry.Action)
	}
}

// applyModification makes an update, or a replacement, of an entry and its details.
func (s *stack) applyModification(it *item) {
	it.change.Action = plan.Update
	for _, d := range it.entry.Details {
		if diff, found := s.diffOfDetail(it, d); found {
			addDiff(it.change, diff)
		}
	}

	isUndecided := it.entry.Action == actionDynamic
	if isUndecided || len(it.entry.Details) == 0 {
		addDiff(it.change, plan.ReportedDiff{
			Kind:     plan.NoValues,
			Evidence: "The change set lists this resource, but not what changes in it.",
		})
	}
	if isUndecided {
		s.undecided = append(s.undecided, it.change.Address)
	}
	applyReplacement(it)
}

// diffOfDetail says what a detail means. It finds nothing in one that is dealt with elsewhere.
func (s *stack) diffOfDetail(it *item, d Detail) (_ plan.ReportedDiff, found bool) {
	diff := plan.ReportedDiff{
		Path:   value.PathOf(d.Subject()),
		Before: fromService(d.before),
		After:  fromService(d.after),
	}
	isNested := isNestedStack(it.change) || it.entry.childID != ""
	hasNamedCause := it.entry.hasDetail(func(other Detail) bool {
		return other.cause != "" && other.property() == d.Subject()
	})

	switch {
	case d.onlySyncs && slices.Contains(it.edited, d.Subject()):
		return diff, false // the templates show the edit
	case d.onlySyncs:
		diff.Kind = plan.Bookkeeping
		diff.Evidence = "The service only updates its own record of this, to match the resource as it is."
	case d.revertsDrift:
		diff.Kind = plan.EngineConfirmed
		diff.Evidence = "The resource has drifted, and this puts the template's value back."
	case d.Source == sourceParameter:
		diff = s.diffOfListedParameter(d.cause, diff)
	case d.isFromResource():
		return diff, false // followReferences takes these
	case d.Source == SourceAutomatic && d.Name == "" && isNested:
		return diff, false // descend takes these
	case d.Source != sourceDirectEdit && d.Source != "":
		diff.Kind = plan.NoValues
		diff.Evidence = "The change set lists this for another reason than an edit to the template."
	case d.Source == sourceDirectEdit && d.dynamic && hasNamedCause:
		return diff, false // the service adds one of these to each reference
	default:
		diff = s.diffOfListedEdit(it, d, diff)
	}
	return diff, true
}

// diffOfListedParameter completes the difference in a property that is listed for a parameter.
func (s *stack) diffOfListedParameter(name string, diff plan.ReportedDiff) plan.ReportedDiff {
	if s.isUnresolved(name) {
		diff.Kind = plan.NoValues
		diff.Evidence = "The service cannot tell yet what the parent stack passes for the parameter " + name + "."
		return diff
	}
	diff.Kind = plan.EngineConfirmed
	diff.Evidence = "The parameter " + name + " gets a new value."
	if s.isNoEcho(name) {
		return withSensitiveValues(diff)
	}
	return diff
}

func withSensitiveValues(diff plan.ReportedDiff) plan.ReportedDiff {
	diff.Before = diff.Before.Marked(value.Sensitive)
	diff.After = diff.After.Marked(value.Sensitive)
	return diff
}

// diffOfListedEdit completes the difference in what is listed as an edit to the template.
func (s *stack) diffOfListedEdit(it *item, d Detail, diff plan.ReportedDiff) plan.ReportedDiff {
	name := d.Subject()
	isInTemplate := !it.wanted.IsUnset()
	isEditedInTemplate := value.Compare(it.old.Get("Properties", name), it.wanted.Get("Properties", name)) != 0
	hasNewValue := diff.Before.IsVisible() && diff.After.IsVisible() && value.Compare(diff.Before, diff.After) != 0
	// Only the detail has the values of an attribute, or of anything in a resource whose properties are not known.
	isOnlySource := it.change.After.IsUnset() || (d.property() == "" && !isInTemplate)

	switch {
	case d.Attribute == "Metadata" && !isInTemplate && it.entry.isOnlyNudged():
		diff.Kind = plan.Bookkeeping
		diff.Evidence = nudgeEvidence
	case d.Attribute == "Tags" && s.set.tagged && isEditedInTemplate:
		return plan.ReportedDiff{
			Kind: plan.Caveat, Path: diff.Path,
			Evidence: "The stack's own tags may change too.",
			Remedy:   "Compare them with `describe-stacks`.",
		}
	case isInTemplate && it.disagreesWithEntry(name):
		diff.Kind = plan.NoValues
		diff.Evidence = "The change set has other values here than the templates, so one of them is out of date."
	case it.isFalselyListed(name):
		diff.Kind = plan.Bookkeeping
		diff.Evidence = "The service lists this beside any edit to Metadata. The templates have it the same."
	case hasNewValue && isOnlySource:
		diff.Kind = plan.EngineConfirmed
	default:
		diff.Kind = plan.EngineListed
		diff.Evidence = "The change set lists a difference here that the inputs do not show."
	}
	return diff
}

// disagreesWithEntry reports whether the change set has another value than a template, on either side.
func (it *item) disagreesWithEntry(property string) bool {
	return disagree(it.change.Before.Get(property), it.entry.before.Get("Properties", property)) ||
		disagree(it.change.After.Get(property), it.entry.after.Get("Properties", property))
}

// disagree reports whether the service has a value that a template's literal rules out.
func disagree(written, reported value.Value) bool {
	reported = fromService(reported)
	if written.IsUnset() || reported.IsUnset() || !reported.IsVisible() {
		return false
	}
	mayReadOtherwise := holdsText(written, "?") || holdsText(written, unquoted) || HasDynamicReference(written)
	hasFunction := strings.Contains(written.Fingerprint(), "Fn::") || referencesIn(written) != nil
	if mayReadOtherwise || hasFunction {
		return false
	}
	return written.IsComposite() == reported.IsComposite() && !equalAsText(written, reported)
}

// isFalselyListed tells an unchanged policy, which the service lists beside any edit to Metadata.
func (it *item) isFalselyListed(attribute string) bool {
	isPolicy := attribute == "UpdatePolicy" || attribute == "CreationPolicy"
	if !isPolicy || it.wanted.IsUnset() {
		return false
	}
	return value.Compare(it.old.Get(attribute), it.wanted.Get(attribute)) == 0 && it.isMetadataEdited()
}

func (it *item) isMetadataEdited() bool {
	return !value.Equal(it.old.Get("Metadata"), it.wanted.Get("Metadata"))
}

// applyReplacement reads "Conditional" in its two senses: a property that
// always replaces may get a new value, or a new value may replace.
func applyReplacement(it *item) {
	if !it.entry.MayReplace() {
		return
	}
	change := it.change
	isCertain := it.entry.replacement == replacementTrue
	for _, d := range it.entry.Details {
		mayRecreate := d.recreation == recreationAlways || d.recreation == recreationConditionally
		if d.property() == "" || !mayRecreate {
			continue
		}
		if it.isAwaited(d) {
			await(change, value.PathOf(d.property()), d.effect())
			continue
		}
		isCertain = isCertain || d.recreation == recreationAlways
		addReplacePath(change, value.PathOf(d.property()))
	}
	if isCertain {
		change.Action = plan.Replace
		return
	}

	if len(change.Replacement().Paths) == 0 {
		if len(change.Replacement().Awaited) > 0 {
			return
		}
		anyProperty := value.PathOf("Properties")
		change.EditReplacement().Paths = []value.Path{anyProperty}
		addDiff(change, plan.ReportedDiff{
			Kind: plan.NoValues, Path: anyProperty,
			Evidence: "The change set says that the resource may be replaced, but not for what.",
		})
	}
	mayBeReplaced(change)
}
