package cloudformation

import (
	"fmt"
	"slices"
	"strings"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/value"
)

// mostNested is far beyond the 2,500 resources that one operation may touch.
const mostNested = 5000

func isNestedStack(change *plan.Change) bool { return IsNestedStackType(change.Type.Name) }

// IsNestedStackType reports whether a resource of this type is a stack of its own.
func IsNestedStackType(typeName string) bool {
	return typeName == "AWS::CloudFormation::Stack" || typeName == "AWS::Serverless::Application"
}

// descendAll takes each nested stack after those whose outputs may reach it.
func (s *stack) descendAll(ids []string) error {
	for _, it := range s.upstreamFirst(ids) {
		if !isNestedStack(it.change) {
			continue
		}
		if err := s.descend(it); err != nil {
			return err
		}
		it.descended = true
		if it.change.Action != plan.NoOp {
			s.followReferences(ids) // again, now that its outputs are known
		}
	}
	return nil
}

// upstreamFirst orders the resources so that each comes after those that it refers to.
func (s *stack) upstreamFirst(ids []string) []*item {
	var order []*item
	seen := map[string]bool{}
	var visit func(id string)
	visit = func(id string) {
		it := s.items[id]
		if it == nil || seen[id] {
			return
		}
		seen[id] = true
		for _, used := range it.references() {
			visit(used.target)
		}
		order = append(order, it)
	}
	for _, id := range ids {
		visit(id)
	}
	return order
}

// descend compares a nested stack, as far as its templates or its change set are at hand.
func (s *stack) descend(it *item) error {
	child := &stack{stackTree: s.stackTree, parent: s, prefix: it.change.Address + "/", passed: s.passedTo(it)}
	isChildsSet := func(set *ChangeSet) bool { return it.entry.IsParentOf(set) && !set.used }
	if i := slices.IndexFunc(s.sets, isChildsSet); i >= 0 {
		child.set = s.sets[i]
	}
	if err := s.loadChild(child, it); err != nil {
		return err
	}
	child.spreadComputedArguments()
	s.maskPassedSecrets(it, child)

	if !child.hasTemplates() && child.set == nil {
		s.noteUnread(it)
		s.describeNestedStack(it, child, nil)
		return nil
	}

	firstInside := len(s.plan.Changes)
	s.children[it.id] = child
	if err := child.compare(); err != nil {
		return err
	}
	if child.isCutShort() {
		child.noteCutShort()
	}
	s.describeNestedStack(it, child, s.plan.Changes[firstInside:])
	return nil
}

// noteUnread records a nested stack that may be updated, and of whose inside nothing is known.
func (s *stack) noteUnread(it *item) {
	isInBothTemplates := !it.old.IsUnset() && !it.wanted.IsUnset()
	mayBeUpdated := (s.set == nil && isInBothTemplates) || it.change.Action == plan.Update
	if mayBeUpdated && !s.isEmpty() {
		s.unread = append(s.unread, it.change.Address)
		addCaveat(it, "Nothing in the input shows what happens inside the nested stack.", includeNestedStacks)
	}
}

// loadChild gives a nested stack those of its templates that are at hand.
func (s *stack) loadChild(child *stack, it *item) (err error) {
	oldPath := s.old.childPath(it.old)
	wantedPath := s.wanted.childPath(it.wanted)
	// Two templates in one folder may name one file, which then shows only one side.
	if sameFile(oldPath, wantedPath) && !sameFile(s.old.path, s.wanted.path) {
		oldPath = ""
	}

	s.nested++
	if s.nested > mostNested || s.isWithin(oldPath, wantedPath) {
		return fmt.Errorf("has a nested stack, %s, that contains itself or nests without end; fix its TemplateURL",
			it.change.Address)
	}
	if child.old, err = s.old.loadNested(s.ctx, it.id, oldPath); err != nil {
		return err
	}
	if child.wanted, err = s.wanted.loadNested(s.ctx, it.id, wantedPath); err != nil {
		return err
	}

	isAdded := it.old.IsUnset() && child.wanted != nil
	isRemoved := it.wanted.IsUnset() && child.old != nil && it.change.Action == plan.Delete
	child.isAddedOrRemoved = isAdded || isRemoved
	return nil
}

// isWithin reports whether this stack, or one above it, has one of these files as its template on that side.
func (s *stack) isWithin(oldPath, wantedPath string) bool {
	for ancestor := s; ancestor != nil; ancestor = ancestor.parent {
		if ancestor.old.isFrom(oldPath) || ancestor.wanted.isFrom(wantedPath) {
			return true
		}
	}
	return false
}

// describeNestedStack describes the nested stack's own resource by what is inside
// it. The service lists every nested stack on every update, without looking.
func (s *stack) describeNestedStack(it *item, child *stack, inside []*plan.Change) {
	mayBeUnchanged := it.change.Action == plan.NoOp || it.change.Action == plan.Update
	if !mayBeUnchanged || slices.Contains(it.edited, "TemplateURL") {
		return
	}
	if slices.ContainsFunc(inside, updatesParent) {
		addDiff(it.change, plan.ReportedDiff{
			Kind:     plan.EngineConfirmed,
			Evidence: "Something changes inside the nested stack.",
		})
		return
	}
	if !it.entry.hasDetail(func(d Detail) bool { return d.Source == SourceAutomatic }) {
		return
	}

	diff := plan.ReportedDiff{Kind: plan.Bookkeeping, Remedy: includeNestedStacks}
	switch {
	case child.set != nil && child.set.empty:
		diff.Evidence = "The nested stack's own change set is empty."
	case child.set == nil && child.hasTemplates() && !child.readsAtDeployTime():
		diff.Evidence = "The service lists every nested stack. " +
			"This one's template is the same, and reads nothing while it deploys."
	default:
		diff.Kind = plan.NoValues
		diff.Evidence = "The service lists every nested stack, " +
			"and nothing in the input shows that this one is unchanged."
	}
	addDiff(it.change, diff)
}

// updatesParent reports whether a change inside a nested stack counts against the
// stack's own resource. One that is inferred comes from a parameter, and is judged there.
func updatesParent(change *plan.Change) bool {
	isListedInVain := isNestedStack(change) && change.Action == plan.Update && isOnlyBookkeeping(change)
	return !isListedInVain && !change.Inferred
}

// isOnlyBookkeeping tells a change that is listed, though nothing in it reaches an object.
func isOnlyBookkeeping(change *plan.Change) bool {
	if len(change.ReportedDiffs) == 0 || value.Compare(change.Before, change.After) != 0 {
		return false
	}
	return !slices.ContainsFunc(change.ReportedDiffs, func(diff plan.ReportedDiff) bool {
		return diff.Kind != plan.Bookkeeping
	})
}

// readsAtDeployTime reports whether one template can give two different stacks.
func (s *stack) readsAtDeployTime() bool {
	// The CDK's check of its bootstrap version reaches no resource.
	parameters := s.wanted.section("Parameters").With("BootstrapVersion", value.Value{})
	if HasDynamicReference(s.wanted.body) || holdsText(parameters, lookupType) || hasTransform(s.wanted.body) {
		return true
	}
	for id, it := range s.items {
		if isNestedStack(it.change) && s.childMayReadAtDeployTime(id) {
			return true
		}
	}
	return false
}

// childMayReadAtDeployTime is true also of a nested stack whose templates are not at hand.
func (s *stack) childMayReadAtDeployTime(id string) bool {
	child := s.children[id]
	return child == nil || !child.hasTemplates() || child.readsAtDeployTime()
}

// hasTransform finds the section Transform, and Fn::Transform at any depth.
func hasTransform(body value.Value) bool {
	found := false
	body.Walk(func(path value.Path, _ value.Value) bool {
		found = found || strings.HasSuffix(path.Name(), "Transform")
		return !found
	})
	return found
}

// nestedOutput returns the change of the output that `GetAtt Stack.Outputs.Name` gives, or nil.
func (s *stack) nestedOutput(r reference) *plan.Change {
	if child := s.children[r.target]; child != nil {
		for _, output := range child.outputs {
			if output.change.Address == child.prefix+r.attribute {
				return output.change
			}
		}
	}
	return nil
}

// includeNestedStacks is the remedy wherever the inside of a nested stack cannot be seen.
const includeNestedStacks = "Create the change set with --include-nested-stacks."
