package cloudformation

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/report"
)

// While it executes, the service skips a dependant whose values come back the same.
var engine = plan.Engine{
	RechecksReplacements: true,
	SettleUnknown:        "If the attribute holds through an update in place, say so with a `stable` rule in .trueplan.yaml.",
	SettleDropped:        "`trueplan deploy` and `trueplan run -- cdk deploy` land it, by adding a key to the Metadata of a plain resource.",
}

// Plans compares the stacks and joins that with the change sets. With no
// stacks, the change sets stand alone.
func Plans(ctx context.Context, deployed, wanted Stacks, descriptions []*ChangeSet) ([]*plan.Plan, error) {
	sets := joinViews(descriptions)
	roots := slices.DeleteFunc(slices.Clone(sets), func(set *ChangeSet) bool {
		return slices.ContainsFunc(sets, func(parent *ChangeSet) bool { return parent != set && parent.isParentOf(set) })
	})
	pairs, err := pairUp(deployed, wanted, roots)
	if err != nil {
		return nil, err
	}
	var plans []*plan.Plan
	for _, s := range pairs {
		s.family = &family{ctx: ctx, plan: &plan.Plan{Stack: s.name, Engine: engine}, sets: sets, work: &budget{steps: mostSteps}}
		if err := s.compare(); err != nil {
			return nil, err
		}
		if s.work.exceeded {
			return nil, errors.New("has conditions that refer to each other in a cycle, or expand without end; check it with cfn-lint")
		}
		s.noteLimits()
		plans = append(plans, s.plan)
	}
	for _, set := range sets {
		if !set.used {
			return nil, fmt.Errorf("has no stack for the change set of %.128q; pass change sets of its own stacks only", set.stackName)
		}
	}
	return plans, nil
}

func (c *ChangeSet) isParentOf(child *ChangeSet) bool {
	for _, e := range c.entries {
		if e.isParentOf(child) {
			return true
		}
	}
	return false
}

func pairUp(deployed, wanted Stacks, roots []*ChangeSet) ([]*stack, error) {
	var pairs []*stack
	if wanted == nil {
		for _, set := range roots {
			pairs = append(pairs, &stack{name: set.stackName, set: set})
		}
		return pairs, nil
	}
	if deployed[""] != nil || wanted[""] != nil {
		if len(deployed)+len(wanted) > 2 {
			return nil, errors.New("and --deployed are a single template and a folder of several stacks; name two templates, or two folders")
		}
		s := &stack{}
		for name, template := range deployed {
			s.old, s.name = template, name
		}
		for name, template := range wanted {
			s.wanted, s.name = template, max(s.name, name)
		}
		if len(roots) > 0 {
			s.set, s.name = roots[0], roots[0].stackName
		}
		return []*stack{s}, nil
	}
	names := maps.Clone(wanted)
	maps.Copy(names, deployed)
	for _, name := range slices.Sorted(maps.Keys(names)) {
		s := &stack{name: name, old: deployed[name], wanted: wanted[name], comesOrGoes: deployed[name] == nil || wanted[name] == nil}
		if i := slices.IndexFunc(roots, func(set *ChangeSet) bool { return set.stackName == name }); i >= 0 {
			s.set = roots[i]
		}
		pairs = append(pairs, s)
	}
	return pairs, nil
}

// noteLimits says what the inputs cannot show.
func (s *stack) noteLimits() {
	switch {
	case s.set == nil && s.wanted == nil:
		s.plan.Notify(report.Info, "This stack is no longer in the app. `cdk deploy` leaves it standing; `cdk destroy` removes it.")
	case len(s.unread) > 0:
		s.plan.Notify(report.Incomplete, "The templates of the nested stack "+s.unread[0]+" are not at hand on both sides, so edits inside it cannot be seen. "+
			"Keep each side in a folder of its own, or add a change set made with --include-nested-stacks.")
	case s.set == nil && s.readsAtDeployTime():
		s.plan.Notify(report.Info, "The template has a transform, a dynamic reference or an SSM parameter. Only a change set shows what those change.")
	case s.set == nil:
	case !s.hasTemplates() && s.set.empty:
		s.plan.Notify(report.Info, "The change set is empty, which says nothing of edits that the service drops. Add the templates, with --deployed, to see those.")
	case !s.hasTemplates() && len(s.set.entries) == 0:
		s.plan.Notify(report.Incomplete, "The change set lists no resource but can be executed, so something else changes, such as an output. Add the templates, with --deployed.")
	case s.set.warning != "" && !s.set.plainView:
		s.plan.Notify(report.Incomplete, s.set.warning+" Pass it also as described without --include-property-values.")
	case !s.hasTemplates() && !s.set.plainView:
		s.plan.Notify(report.Incomplete, "With property values, the service leaves out some dependants. Pass the change set also as described without --include-property-values.")
	case len(s.plan.Changes) == 0 && !s.set.empty:
		s.plan.Notify(report.Incomplete, "The templates are the same, yet the change set can be executed: a parameter or a tag of the stack may change.")
	}
}
