package cloudformation

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/trueplan/trueplan/internal/plan"
)

// While it executes, the service skips a dependant whose values come back the same.
var engine = plan.Engine{
	RechecksReplacements: true,
	SettleUnknown:        "If the attribute holds through an update in place, say so with a `stable` rule in .trueplan.yaml.",
	LandDropped:          "`trueplan deploy` and `trueplan run -- cdk deploy` land it, by adding a key to the Metadata of a plain resource.",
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
		s.family = &family{ctx: ctx, plan: &plan.Plan{Stack: s.name, Engine: engine}, sets: sets, work: &budget{}}
		s.digests = map[string]string{}
		if err := s.compare(); err != nil {
			return nil, err
		}
		if s.work.exceeded != nil {
			return nil, s.work.exceeded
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
			pairs = append(pairs, &stack{name: set.label(roots), set: set})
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
	deployed = deployed.keyedLike(wanted)
	names := maps.Clone(wanted)
	maps.Copy(names, deployed)
	for _, name := range slices.Sorted(maps.Keys(names)) {
		s := &stack{name: name, old: deployed[name], wanted: wanted[name], comesOrGoes: deployed[name] == nil || wanted[name] == nil}
		if i := slices.IndexFunc(roots, func(set *ChangeSet) bool { return set.isFor(name, wanted) }); i >= 0 {
			s.set = roots[i]
		}
		pairs = append(pairs, s)
	}
	return pairs, nil
}
