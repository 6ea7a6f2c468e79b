package cloudformation

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/trueplan/trueplan/internal/equiv"
	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/report"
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
	// passed has the parameters whose values the parent may change.
	passed map[string]plan.RemarkKind

	items map[string]*item // resources, by logical id
	// outputs are items too, since they refer to resources in the same way.
	outputs   []*item
	children  map[string]*stack
	descended bool // into the nested stacks
}

// item is a resource or an output, changed or not.
type item struct {
	id          string
	old, wanted value.Value // as written
	entry       *entry
	change      *plan.Change
	// uses has the references in each property of the wanted side.
	uses map[string][]reference
	// edited has the properties that the service will see as different.
	edited []string
	// passedOn has those whose expression is the same, with what becomes of a parameter in it.
	passedOn []plan.Remark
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
	s.items, s.children = map[string]*item{}, map[string]*stack{}
	if s.set != nil {
		s.set.used = true
	}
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
	}
	s.followReferences(ids)
	for _, id := range ids {
		if err := s.descend(s.items[id]); err != nil {
			return err
		}
	}
	if s.descended = true; slices.ContainsFunc(ids, func(id string) bool { return isNestedStack(s.items[id].change) }) {
		s.followReferences(ids) // again, now that their outputs are known
	}
	for _, id := range ids {
		s.noteDormantEdit(s.items[id])
		s.publish(s.items[id].change)
	}
	for _, output := range s.outputs {
		s.noteDormantEdit(output)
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
	if change.Action == report.NoOp && len(change.Remarks) == 0 {
		return
	}
	change.Discarded = s.isEmpty()
	s.plan.Changes = append(s.plan.Changes, change)
}

func remark(change *plan.Change, r plan.Remark) {
	same := func(known plan.Remark) bool { return known.Kind == r.Kind && slices.Equal(known.Path, r.Path) }
	if !slices.ContainsFunc(change.Remarks, same) {
		change.Remarks = append(change.Remarks, r)
	}
	if r.Kind != plan.Awaited {
		change.Inferred = false
	}
	if change.Action == report.NoOp && r.Kind != plan.Withheld && r.Kind != plan.Caveat {
		change.Action = report.Update
	}
}

// rememberSecrets masks the default and the value of each NoEcho parameter,
// wherever they turn up.
func (s *stack) rememberSecrets() {
	for _, template := range []*Template{s.old, s.wanted} {
		for name, declared := range template.section("Parameters").Fields() {
			if s.isNoEcho(name) {
				s.plan.Secrets = append(s.plan.Secrets, declared.Get("Default").Text(), s.givenValue(name).Text())
			}
		}
	}
}

func (s *stack) isNoEcho(name string) bool {
	marks := func(t *Template) bool {
		return strings.EqualFold(t.section("Parameters").Get(name, "NoEcho").Text(), "true")
	}
	return marks(s.old) || marks(s.wanted)
}

// givenValue returns the text that the change set has for a parameter, unless it is masked.
func (s *stack) givenValue(name string) value.Value {
	if s.set == nil {
		return value.Value{}
	}
	if given := s.set.parameters[name].Get("ParameterValue"); given.Text() != Mask {
		return given
	}
	return value.Value{}
}

// pseudoParameter reads where the stack lives from its id. That is the same on both sides.
func (s *stack) pseudoParameter(name string) value.Value {
	if s.set == nil {
		return value.Value{}
	}
	arn, ok := equiv.ParseARN(s.set.stackID)
	text := map[string]string{"AWS::Partition": arn.Partition, "AWS::Region": arn.Region, "AWS::AccountId": arn.Account}[name]
	if name == "AWS::URLSuffix" && arn.Partition == "aws" {
		text = "amazonaws.com"
	}
	if !ok || text == "" {
		return value.Value{}
	}
	return value.NewString(text)
}

// parameter returns what a Ref gives after the update, as far as the change set says.
func (s *stack) parameter(name string) value.Value {
	given, kind := s.givenValue(name), s.wanted.section("Parameters").Get(name, "Type").Text()
	switch {
	case strings.HasPrefix(name, "AWS::"):
		return s.pseudoParameter(name)
	case given.Kind() != value.String || s.isNoEcho(name) || strings.Contains(kind, "List"):
		return value.Value{}
	case strings.HasPrefix(kind, "AWS::SSM::Parameter::Value"):
		if resolved := s.set.parameters[name].Get("ResolvedValue"); resolved.Kind() == value.String {
			return resolved
		}
		return value.Value{}
	}
	return given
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
		if it := s.items[id]; it.change.Action == report.Create && !it.wanted.IsUnset() {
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
