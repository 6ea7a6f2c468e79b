package cloudformation

import (
	"slices"
	"strings"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/value"
)

// use is a property that refers to a resource.
type use struct {
	*item
	property string
	reference
	// in is the stack that has the resource: the item's own, or one that passes the value down.
	in *stack
}

// followReferences passes each change on to what refers to it. The plain view
// of a change set lists all dependants, so with one only outputs are inferred.
func (s *stack) followReferences(ids []string) {
	queue := s.resourcesAndOutputs(ids)
	usesOf := map[string][]use{}
	for _, it := range queue {
		for property, used := range it.references() {
			usesOf[used.target] = append(usesOf[used.target], use{it, property, used, s})
			for _, origin := range s.passed[used.target].waitsFor {
				s.addDependency(use{it, property, origin.reference, origin.in}, true)
			}
		}
		s.followListed(it)
	}
	if s.isEmpty() {
		return
	}

	// An item is queued again whenever it gets a new dependency.
	for ; len(queue) > 0; queue = queue[1:] {
		upstream := queue[0]
		for _, u := range usesOf[upstream.id] {
			if u.item == upstream || s.isRuledOut(u) || !s.mayChange(upstream, u.attribute) {
				continue
			}
			if isNew := s.addDependency(u, true); isNew {
				queue = append(queue, u.item)
			}
		}
	}
}

// isRuledOut reports whether the change set would have listed a property that gets a new value, and does not.
func (s *stack) isRuledOut(u use) bool {
	return s.hasPlainView() && !u.change.ExactBytes && !u.entry.lists(u.property)
}

// mayChange reports whether an update could touch what a Ref, or a GetAtt of
// the attribute, gives.
func (s *stack) mayChange(upstream *item, attribute string) bool {
	change := upstream.change
	if isNestedStack(change) {
		child := s.children[upstream.id]
		areOutputsKnown := child != nil && child.hasTemplates()
		// Until the stack is looked into, none of its outputs counts as changed. References are followed again then.
		if areOutputsKnown || !upstream.descended {
			output := s.nestedOutput(reference{upstream.id, attribute})
			return output != nil && output.Action != plan.NoOp
		}
	}

	if isReplacementInQuestion(change) {
		return true
	}
	if change.Action != plan.Update || !upstream.mayUpdateObject() {
		return false
	}
	return attribute != "" || runsForeignCode(change.Type.Name) || typesWithUnstableRef[change.Type.Name]
}

// mayUpdateObject tells an update that reaches the object from one that the service only records.
func (it *item) mayUpdateObject() bool {
	if len(it.edited) > 0 || len(it.change.Dependencies) > 0 || it.entry != nil {
		return true
	}
	return slices.ContainsFunc(it.change.ReportedDiffs, func(diff plan.ReportedDiff) bool {
		mayBeNew := diff.Kind == plan.EngineConfirmed || diff.Kind == plan.NoValues
		return mayBeNew && it.hasProperty(diff.Path.Attribute())
	})
}

// hasProperty tells a property of the wanted side from an attribute, such as Metadata.
func (it *item) hasProperty(key string) bool { return !it.change.After.Get(key).IsUnset() }

// typesWithUnstableRef are those whose Ref an update in place can change: it
// names a revision, or a name that can be edited.
var typesWithUnstableRef = map[string]bool{
	"AWS::Batch::JobDefinition":     true,
	"AWS::Route53::RecordSet":       true,
	"AWS::Serverless::LayerVersion": true,
}

// followListed follows the references that the change set names.
func (s *stack) followListed(it *item) {
	if it.entry == nil || it.change.Type.Name == CDKMetadata {
		return
	}
	for _, d := range it.entry.Details {
		if !d.isFromResource() {
			continue
		}
		// Without templates, only the lack of a direct edit shows that the expression is the same.
		isSameExpression := it.uses != nil || !it.entry.hasDirectEdit(d.Subject())
		isSureToReplace := it.entry.replacement == replacementTrue && d.recreation == recreationAlways
		exact := d.dynamic && isSameExpression && !isSureToReplace

		target, attribute, _ := strings.Cut(d.cause, ".")
		s.addDependency(use{it, d.Subject(), reference{target, attribute}, s}, exact)
	}
}

// addDependency records that a property waits for another resource, and reports
// whether that was not known. The flag is that of [plan.Dependency].
func (s *stack) addDependency(u use, exact bool) (isNew bool) {
	change := u.change
	if change.Action != plan.NoOp && change.Action != plan.Update && change.Action != plan.Replace {
		return false
	}
	dependency := dependencyOf(u, exact)
	if slices.ContainsFunc(change.Dependencies, func(known plan.Dependency) bool { return covers(known, dependency) }) {
		return false
	}

	if change.Action == plan.NoOp && len(change.ReportedDiffs) == 0 {
		change.Inferred = true
	}
	change.Dependencies = append(change.Dependencies, dependency)
	if expression := change.After.Get(u.property); !expression.HoldsUnknown() {
		addDiff(change, plan.ReportedDiff{Kind: plan.UnknownExpression, Path: dependency.Path, Before: expression})
	}

	isUnlistedProperty := u.entry == nil && u.hasProperty(u.property)
	if isUnlistedProperty && !change.ExactBytes && !isNestedStack(change) {
		await(change, dependency.Path, u.effectOfNewUpstream())
	}
	if isReplacementInQuestion(change) || u.isOfReplacementInQuestion() {
		change.Foreseen = u.isResource()
	}
	return true
}

// dependencyOf finds the change and the output that a use leads to. If that is
// an edited output of a nested stack, the user gets a difference for it.
func dependencyOf(u use, exact bool) plan.Dependency {
	path := value.PathOf(u.property)
	target := u.in.items[u.target]
	if target == nil {
		return plan.Dependency{Path: path}
	}
	exact = exact && !mayBeRenamedUnseen(target.change)

	upstream := &plan.Upstream{Changes: []*plan.Change{target.change}, Output: value.PathOf("Ref")}
	if u.attribute != "" {
		upstream.Output = value.PathOf(strings.Split(u.attribute, ".")...)
	}
	noteIdentifier(target, upstream.Output)
	if output := u.in.nestedOutput(u.reference); output != nil && output.Action != plan.NoOp {
		upstream = &plan.Upstream{Changes: []*plan.Change{output}, Output: value.PathOf("Value")}
		if !value.Equal(output.Before.Get("Value"), output.After.Get("Value")) {
			evidence := "It uses " + u.target + "." + u.attribute + ", which is edited."
			addDiff(u.change, plan.ReportedDiff{Kind: plan.EngineConfirmed, Path: path, Evidence: evidence})
		}
	}
	return plan.Dependency{Path: path, Exact: exact, Upstreams: []*plan.Upstream{upstream}}
}

// covers reports whether another dependency adds nothing to a known one. One
// that is not exact does add to one that is.
func covers(known, other plan.Dependency) bool {
	if !slices.Equal(known.Path, other.Path) || len(known.Upstreams) != len(other.Upstreams) {
		return false
	}
	if len(other.Upstreams) == 0 {
		return true
	}
	a := known.Upstreams[0]
	b := other.Upstreams[0]
	isSameOutput := a.Changes[0] == b.Changes[0] && slices.Equal(a.Output, b.Output)
	return isSameOutput && (other.Exact || !known.Exact)
}

// mayBeRenamedUnseen reports whether a name or path may get a new value though its
// expression is the same. The rules on identifiers look only at the expression.
func mayBeRenamedUnseen(change *plan.Change) bool {
	mayBeNew := []plan.ReportedKind{plan.EngineConfirmed, plan.NoValues, plan.EngineListed}
	return slices.ContainsFunc(change.ReportedDiffs, func(diff plan.ReportedDiff) bool {
		property := diff.Path.Attribute()
		isName := property == "Path" || strings.HasSuffix(property, "Name")
		return isName && slices.Contains(mayBeNew, diff.Kind)
	})
}
