package cloudformation

import (
	"maps"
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

// references returns all that an item refers to, in a stable order.
func (it *item) references() []reference {
	var all []reference
	for _, property := range slices.Sorted(maps.Keys(it.uses)) {
		all = append(all, it.uses[property]...)
	}
	return all
}

// followReferences passes each change on to what refers to it. The plain view
// of a change set lists all dependants, so with one only outputs are inferred.
func (s *stack) followReferences(ids []string) {
	users := map[string][]use{}
	var queue []*item
	for _, it := range slices.Concat(itemsOf(s.items, ids), s.outputs) {
		for _, property := range slices.Sorted(maps.Keys(it.uses)) {
			for _, r := range it.uses[property] {
				users[r.target] = append(users[r.target], use{it, property, r, s})
				for _, origin := range s.passed[r.target].waitsFor {
					s.await(use{it, property, origin.reference, origin.in}, true)
				}
			}
		}
		s.followListed(it)
		queue = append(queue, it)
	}
	for ; len(queue) > 0 && !s.isEmpty(); queue = queue[1:] {
		for _, u := range users[queue[0].id] {
			trusted := s.set != nil && s.set.plainView && !u.change.ExactBytes && !u.entry.lists(u.property)
			if !trusted && u.item != queue[0] && s.mayChange(queue[0], u.attribute) && s.await(u, true) {
				queue = append(queue, u.item)
			}
		}
	}
}

func itemsOf(items map[string]*item, ids []string) []*item {
	found := make([]*item, len(ids))
	for i, id := range ids {
		found[i] = items[id]
	}
	return found
}

// mayChange reports whether an update could touch what a Ref, or a GetAtt of
// the attribute, gives.
func (s *stack) mayChange(upstream *item, attribute string) bool {
	change := upstream.change
	if child := s.children[upstream.id]; isNestedStack(change) && (!upstream.descended || (child != nil && child.hasTemplates())) {
		output := s.nestedOutput(reference{upstream.id, attribute})
		return output != nil && output.Action != plan.NoOp
	}
	touchesObject := len(upstream.edited)+len(change.Dependencies) > 0 || upstream.entry != nil || slices.ContainsFunc(change.ReportedDiffs, func(r plan.ReportedDiff) bool {
		return (r.Kind == plan.EngineConfirmed || r.Kind == plan.NoValues) && !change.After.Get(r.Path.Attribute()).IsUnset()
	})
	return change.Action == plan.Replace || change.Replacement.Conditional ||
		change.Action == plan.Update && touchesObject && (attribute != "" || runsForeignCode(change.Type.Name) || refMoves[change.Type.Name])
}

// refMoves has the types whose Ref an update in place can change: it names a revision, or a name that can be edited.
var refMoves = map[string]bool{"AWS::Batch::JobDefinition": true, "AWS::Serverless::LayerVersion": true, "AWS::Route53::RecordSet": true}

// followListed follows the references that the change set names.
func (s *stack) followListed(it *item) {
	if it.entry == nil || it.change.Type.Name == cdkMetadata {
		return
	}
	for _, d := range it.entry.details {
		if d.source != "ResourceReference" && d.source != "ResourceAttribute" {
			continue
		}
		property := d.property()
		if property == "" {
			property = d.attribute
		}
		// Without templates, only the lack of a direct edit shows that the expression is the same.
		exact := d.dynamic && (it.uses != nil || !slices.ContainsFunc(it.entry.details, func(other detail) bool {
			return other.source == "DirectModification" && other.property() == property
		}))
		exact = exact && (it.entry.replacement != "True" || d.recreation != "Always") // the service is sure of it
		target, attribute, _ := strings.Cut(d.cause, ".")
		s.await(use{it, property, reference{target, attribute}, s}, exact)
	}
}

// await records that a property waits for another resource, and reports
// whether that is news.
func (s *stack) await(u use, exact bool) bool {
	change, path := u.change, value.PathOf(u.property)
	if change.Action != plan.NoOp && change.Action != plan.Update && change.Action != plan.Replace {
		return false
	}
	feed := plan.Dependency{Path: path, Exact: exact}
	if upstream := u.in.items[u.target]; upstream != nil {
		output := value.PathOf("Ref")
		if u.attribute != "" {
			output = value.PathOf(strings.Split(u.attribute, ".")...)
		}
		from := upstream.change
		feed.Exact = exact && !mayBeRenamedUnseen(from)
		if nested := u.in.nestedOutput(u.reference); nested != nil && nested.Action != plan.NoOp {
			from, output = nested, value.PathOf("Value")
			if !value.Equal(nested.Before.Get("Value"), nested.After.Get("Value")) {
				remark(change, plan.ReportedDiff{Kind: plan.EngineConfirmed, Path: path, Evidence: "It uses " + u.target + "." + u.attribute + ", which is edited."})
			}
		}
		feed.Upstreams = []*plan.Upstream{{Changes: []*plan.Change{from}, Output: output}}
		for _, known := range change.Dependencies {
			if slices.Equal(known.Path, path) && len(known.Upstreams) > 0 && known.Upstreams[0].Changes[0] == from &&
				slices.Equal(known.Upstreams[0].Output, output) && (feed.Exact || !known.Exact) {
				return false
			}
		}
	} else {
		feed.Exact = false
		if slices.ContainsFunc(change.Dependencies, func(known plan.Dependency) bool { return slices.Equal(known.Path, path) && known.Upstreams == nil }) {
			return false
		}
	}
	change.Inferred = change.Inferred || change.Action == plan.NoOp && len(change.ReportedDiffs) == 0
	change.Dependencies = append(change.Dependencies, feed)
	if !change.After.Get(u.property).HoldsUnknown() {
		remark(change, plan.ReportedDiff{Kind: plan.UnknownExpression, Path: path, Before: change.After.Get(u.property)})
	}
	isProperty := !change.After.Get(u.property).IsUnset()
	if isProperty && u.entry == nil && !change.ExactBytes && !isNestedStack(change) {
		predictAwaited(u.item, path)
	}
	return true
}

// mayBeRenamedUnseen reports whether a name or path may get a new value though its
// expression is the same. The rules on identifiers look only at the expression.
func mayBeRenamedUnseen(change *plan.Change) bool {
	mayMove := []plan.ReportedKind{plan.EngineConfirmed, plan.NoValues, plan.EngineListed, plan.UnknownExpression}
	return slices.ContainsFunc(change.ReportedDiffs, func(r plan.ReportedDiff) bool {
		property := r.Path.Attribute()
		return slices.Contains(mayMove, r.Kind) && (property == "Path" || strings.HasSuffix(property, "Name"))
	})
}

// predictAwaited finds a replacement that no template diff shows: that of a
// resource whose create-only property refers to what changes.
func predictAwaited(it *item, path value.Path) {
	change := it.change
	effect := it.effectOfEdit(path.Attribute(), value.Value{}, value.NewUnknown())
	if effect > updates && !slices.ContainsFunc(change.Replacement.Paths, path.Overlaps) {
		change.Replacement.Paths = append(change.Replacement.Paths, path)
	}
	switch effect {
	case replaces:
		change.Action = plan.Replace
	case mayReplace:
		mayBeReplaced(change)
	}
}
