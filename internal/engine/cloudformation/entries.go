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
	e, change := it.entry, it.change
	if e == nil {
		return
	}
	change.Before, change.After = fromService(e.before.Get("Properties")), fromService(e.after.Get("Properties"))
	s.applyEntry(it)
}

const knownAfterApply = "{{changeSet:"

// placeholders begin what a change set has in place of a value, or of a part of one.
var placeholders = []string{knownAfterApply, "{{IntrinsicFunction:", "(Truncated"}

func holdsPlaceholder(v value.Value) bool {
	return slices.ContainsFunc(placeholders, func(mark string) bool { return holdsText(v, mark) })
}

// fromService reads the marks in a value that a change set gives.
func fromService(v value.Value) value.Value {
	switch {
	case v.Kind() != value.String:
		return v.Map(func(_ value.Step, item value.Value) value.Value { return fromService(item) })
	case strings.Contains(v.Text(), knownAfterApply):
		return value.NewUnknown()
	case holdsPlaceholder(v):
		return value.NewHidden()
	case strings.Contains(v.Text(), Mask):
		return value.NewHidden().Marked(value.Sensitive)
	}
	return v
}

// applyEntry adds what the change set says to what the templates show.
func (s *stack) applyEntry(it *item) {
	e, change := it.entry, it.change
	if e == nil {
		return
	}
	switch e.action {
	case "Add":
		change.Action = plan.Create
	case "Import":
		change.Action = plan.Import
	case "Remove":
		describeRemoval(change, cmp.Or(e.policy, it.old.Get("DeletionPolicy").Text()))
	case "SyncWithActual":
		remark(change, plan.ReportedDiff{Kind: plan.Bookkeeping, Evidence: "The service only updates its own record, to match the resource as it is."})
	case "Modify", "Dynamic":
		change.Action = plan.Update
		for _, d := range e.details {
			s.applyDetail(it, d)
		}
		if len(e.details) == 0 || e.action == "Dynamic" {
			remark(change, plan.ReportedDiff{Kind: plan.NoValues, Evidence: "The change set lists this resource, but not what changes in it."})
		}
		if e.action == "Dynamic" { // the service cannot tell which action it will take
			s.undecided = append(s.undecided, change.Address)
		}
		applyReplacement(it)
	default:
		change.Action = plan.Action(e.action)
	}
}

func (s *stack) applyDetail(it *item, d detail) {
	change, name := it.change, cmp.Or(d.property(), d.attribute)
	r := plan.ReportedDiff{Path: value.PathOf(name), Before: fromService(d.before), After: fromService(d.after)}
	hasValues := r.Before.IsVisible() && r.After.IsVisible() && value.Compare(r.Before, r.After) != 0
	hasOtherCause := slices.ContainsFunc(it.entry.details, func(other detail) bool { return other.cause != "" && other.property() == name })
	switch {
	case d.revertsDrift:
		r.Kind, r.Evidence = plan.EngineConfirmed, "The resource has drifted, and this puts the template's value back."
	case d.source == "ParameterReference" && s.isUnresolved(d.cause):
		r.Kind, r.Evidence = plan.NoValues, "The service cannot tell yet what the parent stack passes for the parameter "+d.cause+"."
	case d.source == "ParameterReference":
		r.Kind, r.Evidence = plan.EngineConfirmed, "The parameter "+d.cause+" gets a new value."
		if s.isNoEcho(d.cause) {
			r.Before, r.After = r.Before.Marked(value.Sensitive), r.After.Marked(value.Sensitive)
		}
	case d.source == "ResourceReference" || d.source == "ResourceAttribute":
		return // followReferences takes these
	case d.source == "Automatic" && d.name == "" && (isNestedStack(change) || it.entry.childID != ""):
		return // descend takes these
	case d.source != "DirectModification" && d.source != "":
		r.Kind, r.Evidence = plan.NoValues, "The change set lists this for another reason than an edit to the template."
	case d.dynamic && d.source == "DirectModification" && hasOtherCause:
		return // the twin that accompanies each reference
	case d.attribute == "Metadata" && it.wanted.IsUnset() && differByNudge(it.entry.before.Get("Metadata"), it.entry.after.Get("Metadata")):
		r.Kind, r.Evidence = plan.Bookkeeping, nudgeEvidence
	case d.attribute == "Tags" && s.set.tagged && value.Compare(it.old.Get("Properties", name), it.wanted.Get("Properties", name)) != 0:
		r = plan.ReportedDiff{Kind: plan.Caveat, Path: r.Path, Evidence: "The stack's own tags may change too.", Remedy: "Compare them with `describe-stacks`."}
	case !it.wanted.IsUnset() && (disagree(change.Before.Get(name), it.entry.before.Get("Properties", name)) || disagree(change.After.Get(name), it.entry.after.Get("Properties", name))):
		r.Kind, r.Evidence = plan.NoValues, "The change set has other values here than the templates, so one of them is out of date."
	case s.isFalselyListed(it, name):
		r.Kind, r.Evidence = plan.Bookkeeping, "The service lists this beside any edit to Metadata. The templates have it the same."
	case hasValues && change.After.IsUnset() || hasValues && d.property() == "" && it.wanted.IsUnset():
		r.Kind = plan.EngineConfirmed
	default:
		r.Kind, r.Evidence = plan.EngineListed, "The change set lists a difference here that the inputs do not show."
	}
	remark(change, r)
}

// disagree reports whether the service has a value that a template's literal rules out.
func disagree(written, reported value.Value) bool {
	reported = fromService(reported)
	isPlain := !written.IsUnset() && !reported.IsUnset() && reported.IsVisible() &&
		!holdsText(written, "?") && !holdsText(written, dynamicReference) && !holdsText(written, unquoted) && !strings.Contains(written.Fingerprint(), "Fn::") && referencesIn(written) == nil
	return isPlain && written.IsComposite() == reported.IsComposite() && !value.Equal(asText(written), asText(reported))
}

func (s *stack) isFalselyListed(it *item, attribute string) bool {
	return (attribute == "UpdatePolicy" || attribute == "CreationPolicy") && !it.wanted.IsUnset() &&
		value.Compare(it.old.Get(attribute), it.wanted.Get(attribute)) == 0 && !value.Equal(it.old.Get("Metadata"), it.wanted.Get("Metadata"))
}

// applyReplacement reads "Conditional" in its two senses: a property that
// always replaces may get a new value, or a new value may replace.
func applyReplacement(it *item) {
	e, change := it.entry, it.change
	if e.replacement != "True" && e.replacement != "Conditional" {
		return
	}
	always := e.replacement == "True"
	for _, d := range e.details {
		path := value.PathOf(d.property())
		if d.property() == "" || d.recreation != "Always" && d.recreation != "Conditionally" {
			continue
		}
		always = always || d.recreation == "Always"
		if !slices.ContainsFunc(change.Replacement.Paths, path.Overlaps) {
			change.Replacement.Paths = append(change.Replacement.Paths, path)
		}
	}
	switch {
	case always:
		change.Action = plan.Replace
	case len(change.Replacement.Paths) == 0:
		change.Replacement.Paths = []value.Path{value.PathOf("Properties")}
		remark(change, plan.ReportedDiff{
			Kind: plan.NoValues, Path: change.Replacement.Paths[0], Evidence: "The change set says that the resource may be replaced, but not for what.",
		})
		fallthrough
	default:
		mayBeReplaced(change)
	}
}
