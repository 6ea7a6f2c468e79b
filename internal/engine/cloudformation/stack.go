package cloudformation

import (
	"context"
	"maps"
	"slices"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/value"
)

// stackTree is what a root stack shares with those nested in it.
type stackTree struct {
	ctx    context.Context
	plan   *plan.Plan
	sets   []*ChangeSet
	work   *budget
	nested int // stacks so far
	// digests has the sums of local files, by path.
	digests map[string]string

	// unread has the nested stacks of which nothing is known.
	unread []string
	// undecided has the resources of which the inputs do not say whether they stay.
	undecided []string
	// unexpanded has the transforms, loops and modules whose input is edited, with
	// no change set to say what they make.
	unexpanded []string
	// uncompared has the resources whose local files are not at hand on both sides.
	uncompared []string
}

// stack compares one stack. Either template, and the change set, may be nil.
type stack struct {
	*stackTree
	name        string
	old, wanted *Template
	set         *ChangeSet
	// isAddedOrRemoved is set if a template is nil because the stack does not exist on that side.
	isAddedOrRemoved bool

	parent *stack
	prefix string // of addresses, as in "Parent/"
	// passed has the parameters that the parent gives.
	passed map[string]argument
	// hasMacro is set if code that cannot be seen may rewrite any part of the template.
	hasMacro bool

	items map[string]*item // resources, by logical id
	// outputs are items too, since they refer to resources in the same way.
	outputs  []*item
	children map[string]*stack
}

// item is a resource or an output, changed or not.
type item struct {
	id          string
	old, wanted value.Value // as written
	// entry is nil if no change set lists the item.
	entry  *Entry
	change *plan.Change
	// uses has the references in each property and attribute of the wanted side, and usedBefore those of the old.
	uses, usedBefore map[string][]reference
	// descended is set once a nested stack has been looked into.
	descended bool
	// edited has the properties that the service will see as different.
	edited []string
	// indirectDiffs are about those whose expression is the same, while a parameter or a local file in it is not.
	indirectDiffs []plan.ReportedDiff
}

// isResource tells a resource from an output, or a member of another section.
func (it *item) isResource() bool { return it.change.Type.Name != "" }

// hasTemplates reports whether both sides are known. One on which the stack does not exist counts as known.
func (s *stack) hasTemplates() bool { return s.isAddedOrRemoved || s.hasBothTemplates() }

func (s *stack) hasBothTemplates() bool { return s.old != nil && s.wanted != nil }

// hasOnlyTemplates reports whether there are two templates, and no word from the service on what they do.
func (s *stack) hasOnlyTemplates() bool { return s.hasBothTemplates() && s.set == nil && !s.isEmpty() }

// hasPlainView reports whether the change set is described in the view that lists every dependant.
func (s *stack) hasPlainView() bool { return s.set != nil && s.set.plainView }

// isEmpty reports whether the service has answered that it will deploy nothing here.
func (s *stack) isEmpty() bool {
	if s.set == nil && s.parent != nil {
		return s.parent.isEmpty()
	}
	return s.set != nil && s.set.empty
}

// compare adds the stack's changes to the plan. The package's comment lists the steps.
func (s *stack) compare() error {
	if err := s.work.admit(s.parent != nil, s.old, s.wanted); err != nil {
		return err
	}
	s.expandLoops()
	s.old = s.old.withGlobals(s.work)
	s.wanted = s.wanted.withGlobals(s.work)
	s.items = map[string]*item{}
	s.children = map[string]*stack{}
	s.hasMacro = s.old.hasMacro() || s.wanted.hasMacro()
	if s.set != nil {
		s.set.used = true
	}
	s.rememberSecrets()

	ids := s.resourceIDs()
	for _, id := range ids {
		it := &item{id: id, entry: s.set.entry(id)}
		if s.hasTemplates() {
			it.old = s.old.section("Resources").Get(id)
			it.wanted = s.wanted.section("Resources").Get(id)
		}
		s.items[id] = it
		s.describeResource(it)
	}
	if s.hasTemplates() {
		s.compareSections()
		s.compareSettings()
		s.noteMovables(ids)
		s.noteParametersOnlyInOutputs()
	} else {
		s.noteListedMovables(ids)
	}
	s.noteExpansions()
	s.noteIncludedFiles()
	s.followReferences(ids)
	if err := s.descendAll(ids); err != nil {
		return err
	}
	s.followGenerations(ids)

	for _, it := range s.resourcesAndOutputs(ids) {
		s.noteInactiveEdit(it)
		s.noteDormant(it)
		s.addCaveats(it)
		s.describeDisposal(it)
		s.doubtAwaited(it)
		s.publish(it.change)
	}
	return nil
}

func (s *stack) resourcesAndOutputs(ids []string) []*item {
	items := make([]*item, 0, len(ids)+len(s.outputs))
	for _, id := range ids {
		items = append(items, s.items[id])
	}
	return append(items, s.outputs...)
}

// resourceIDs returns, sorted, the logical ids that a template or the change set has.
func (s *stack) resourceIDs() []string {
	ids := map[string]bool{}
	if s.hasTemplates() {
		for id := range value.UnionKeys(s.old.section("Resources"), s.wanted.section("Resources")) {
			ids[id] = true
		}
	}
	if s.set != nil {
		for id := range s.set.Entries {
			ids[id] = true
		}
	}
	return slices.Sorted(maps.Keys(ids))
}

// publish adds a change to the plan, unless there is nothing to say of it.
func (s *stack) publish(change *plan.Change) {
	if change.Action == plan.NoOp && len(change.ReportedDiffs) == 0 {
		if change.Type.IsManagedPolicy() {
			unchanged := plan.Resource{Address: change.Address, Type: change.Type, Values: change.Before}
			s.plan.Unchanged = append(s.plan.Unchanged, unchanged)
		}
		return
	}
	change.Discarded = s.isEmpty()
	s.plan.Changes = append(s.plan.Changes, change)
}

// addDiff records a difference, unless one of its kind is known at its path.
// Most kinds make an update of a no-op.
func addDiff(change *plan.Change, diff plan.ReportedDiff) {
	isKnown := slices.ContainsFunc(change.ReportedDiffs, func(known plan.ReportedDiff) bool {
		return known.Kind == diff.Kind && slices.Equal(known.Path, diff.Path)
	})
	if !isKnown {
		change.ReportedDiffs = append(change.ReportedDiffs, diff)
	}
	if diff.Kind != plan.UnknownExpression {
		change.Inferred = false
	}
	if change.Action == plan.NoOp && diff.Kind != plan.NotApplied && diff.Kind != plan.Caveat {
		change.Action = plan.Update
	}
}
