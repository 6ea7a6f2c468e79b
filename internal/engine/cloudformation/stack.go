package cloudformation

import (
	"context"
	"fmt"
	"maps"
	"slices"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/value"
)

// family is what a root stack shares with those nested in it.
type family struct {
	ctx    context.Context
	plan   *plan.Plan
	sets   []*ChangeSet
	work   *budget
	nested int // stacks so far
	// unread has the nested stacks of which nothing is known.
	unread []string
	// undecided has the resources of which the inputs do not say whether they stay.
	undecided []string
	// unexpanded has the transforms, loops and modules whose input is edited, with no change set to say what they make.
	unexpanded []string
	// uncompared has the resources whose local files are not at hand on both sides.
	uncompared []string
	// digests has the sums of local files, by path.
	digests map[string]string
}

// stack compares one stack. Either template, and the change set, may be nil.
type stack struct {
	*family
	name        string
	old, wanted *Template
	set         *ChangeSet
	// comesOrGoes is set where a template is nil because the stack does not exist on that side.
	comesOrGoes bool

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
	entry       *entry
	change      *plan.Change
	// uses has the references in each property and attribute of the wanted side, and usedBefore those of the old.
	uses, usedBefore map[string][]reference
	// descended is set once a nested stack has been looked into.
	descended bool
	// edited has the properties that the service will see as different.
	edited []string
	// passedOn has those whose expression is the same, with what becomes of a parameter in it.
	passedOn []plan.ReportedDiff
}

func (s *stack) hasTemplates() bool { return s.comesOrGoes || s.old != nil && s.wanted != nil }

// isEmpty reports whether the service has answered that it will deploy nothing here.
func (s *stack) isEmpty() bool {
	if s.set == nil && s.parent != nil {
		return s.parent.isEmpty()
	}
	return s.set != nil && s.set.empty
}

func (s *stack) compare() error {
	if err := s.work.admit(s.parent != nil, s.old, s.wanted); err != nil {
		return err
	}
	s.items, s.children = map[string]*item{}, map[string]*stack{}
	if s.set != nil {
		s.set.used = true
	}
	s.hasMacro = s.old.hasMacro() || s.wanted.hasMacro()
	s.rememberSecrets()
	ids := s.resourceIDs()
	for _, id := range ids {
		it := &item{id: id, entry: s.set.entry(id)}
		if s.hasTemplates() {
			it.old, it.wanted = s.old.section("Resources").Get(id), s.wanted.section("Resources").Get(id)
		}
		s.items[id] = it
		s.describeResource(it)
	}
	if s.hasTemplates() {
		s.compareSections()
		s.compareSettings()
		s.noteRenames(ids)
		s.noteUnwitnessedParameters()
	}
	s.noteExpansions()
	s.noteIncludedFiles()
	s.followReferences(ids)
	if err := s.descendAll(ids); err != nil {
		return err
	}
	for _, id := range ids {
		s.noteDormantEdit(s.items[id])
		s.accountFor(s.items[id])
		s.publish(s.items[id].change)
	}
	for _, output := range s.outputs {
		s.noteDormantEdit(output)
		s.accountFor(output)
		s.publish(output.change)
	}
	return nil
}

func (s *stack) resourceIDs() []string {
	ids := map[string]bool{}
	if s.hasTemplates() {
		for id := range value.UnionKeys(s.old.section("Resources"), s.wanted.section("Resources")) {
			ids[id] = true
		}
	}
	if s.set != nil {
		for id := range s.set.entries {
			ids[id] = true
		}
	}
	return slices.Sorted(maps.Keys(ids))
}

func (s *stack) publish(change *plan.Change) {
	if change.Action == plan.NoOp && len(change.ReportedDiffs) == 0 {
		return
	}
	change.Discarded = s.isEmpty()
	s.plan.Changes = append(s.plan.Changes, change)
}

func remark(change *plan.Change, r plan.ReportedDiff) {
	same := func(known plan.ReportedDiff) bool { return known.Kind == r.Kind && slices.Equal(known.Path, r.Path) }
	if !slices.ContainsFunc(change.ReportedDiffs, same) {
		change.ReportedDiffs = append(change.ReportedDiffs, r)
	}
	if r.Kind != plan.UnknownExpression {
		change.Inferred = false
	}
	if change.Action == plan.NoOp && r.Kind != plan.NotApplied && r.Kind != plan.Caveat {
		change.Action = plan.Update
	}
}

func (s *stack) resolver(template *Template, parameter func(string) value.Value) resolver {
	return resolver{template: template, parameter: parameter, work: s.work}
}

// noteRenames warns where a resource is lost to a new logical id.
func (s *stack) noteRenames(ids []string) {
	created := map[string]string{}
	shape := func(resource value.Value) string {
		return resource.Get("Type").Text() + resource.Get("Properties").Fingerprint()
	}
	for _, id := range ids {
		if it := s.items[id]; it.change.Action == plan.Create && !it.wanted.IsUnset() {
			created[shape(it.wanted)] = id
		}
	}
	for _, id := range ids {
		if it := s.items[id]; it.wanted.IsUnset() && !it.old.IsUnset() && created[shape(it.old)] != "" {
			it.change.Notes = append(it.change.Notes, fmt.Sprintf(
				"%s has the same properties, so this is likely a rename. A new logical id is a new resource, without the old one's data.", created[shape(it.old)]))
		}
	}
}
