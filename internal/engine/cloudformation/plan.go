package cloudformation

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/trueplan/trueplan/internal/plan"
)

// traits are what the judge must know of CloudFormation. While it executes, the
// service skips a dependant whose values come back the same.
var traits = plan.Engine{
	RechecksReplacements: true,
	Moving:               moving,
	SettleUnknown: "If the attribute holds through an update in place, " +
		"say so with a `stable` rule in .trueplan.yaml.",
	LandDropped: "`trueplan deploy` and `trueplan run -- cdk deploy` land it, " +
		"by adding a key to the Metadata of a plain resource.",
}

// Plans compares the stacks and joins that with the change sets. With no
// stacks, the change sets stand alone.
func Plans(ctx context.Context, deployed, wanted Stacks, descriptions []*ChangeSet) ([]*plan.Plan, error) {
	sets := joinViews(descriptions)
	stacks, err := pairUp(deployed, wanted, rootsOf(sets))
	if err != nil {
		return nil, err
	}

	var plans []*plan.Plan
	for _, s := range stacks {
		s.stackTree = &stackTree{
			ctx:     ctx,
			plan:    &plan.Plan{Stack: s.name, Engine: traits},
			sets:    sets,
			work:    &budget{},
			digests: map[string]string{},
		}
		if err := s.compare(); err != nil {
			return nil, err
		}
		if s.work.exceeded != nil {
			return nil, s.work.exceeded
		}
		s.addNotices()
		s.noteLiveStack()
		plans = append(plans, s.plan)
	}

	if err := app(stacks).findObstacles(); err != nil {
		return nil, err
	}

	for _, set := range sets {
		if !set.used {
			return nil, fmt.Errorf("has no stack for the change set of %.128q; pass change sets of its own stacks only",
				set.StackName)
		}
	}
	return plans, nil
}

// rootsOf returns the change sets that are not of a stack nested in another's.
func rootsOf(sets []*ChangeSet) []*ChangeSet {
	return slices.DeleteFunc(slices.Clone(sets), func(set *ChangeSet) bool {
		return slices.ContainsFunc(sets, func(parent *ChangeSet) bool {
			return parent != set && parent.isParentOf(set)
		})
	})
}

// pairUp gives each root stack its two templates and its change set, as far as there are any.
func pairUp(deployed, wanted Stacks, roots []*ChangeSet) ([]*stack, error) {
	if wanted == nil {
		var stacks []*stack
		for _, set := range roots {
			stacks = append(stacks, &stack{name: set.label(roots), set: set})
		}
		return stacks, nil
	}

	hasLoneTemplate := deployed[""] != nil || wanted[""] != nil
	if !hasLoneTemplate {
		return pairByName(deployed, wanted, roots), nil
	}
	if len(deployed)+len(wanted) > 2 {
		return nil, errors.New("and --deployed are a single template and a folder of several stacks; " +
			"name two templates, or two folders")
	}
	return []*stack{pairLone(deployed, wanted, roots)}, nil
}

// pairLone pairs the one template of each side, under whichever name is known.
func pairLone(deployed, wanted Stacks, roots []*ChangeSet) *stack {
	s := &stack{}
	for name, template := range deployed {
		s.old = template
		s.name = name
	}
	for name, template := range wanted {
		s.wanted = template
		s.name = max(s.name, name)
	}
	if len(roots) > 0 {
		s.set = roots[0]
		s.name = s.set.StackName
	}
	return s
}

// pairByName pairs the stacks of two folders. One that only one side has is added or removed.
func pairByName(deployed, wanted Stacks, roots []*ChangeSet) []*stack {
	deployed = deployed.keyedLike(wanted)
	all := maps.Clone(wanted)
	maps.Copy(all, deployed)

	var stacks []*stack
	for _, name := range slices.Sorted(maps.Keys(all)) {
		s := &stack{name: name, old: deployed[name], wanted: wanted[name]}
		s.isAddedOrRemoved = s.old == nil || s.wanted == nil
		if i := slices.IndexFunc(roots, func(set *ChangeSet) bool { return set.isFor(name, wanted) }); i >= 0 {
			s.set = roots[i]
		}
		stacks = append(stacks, s)
	}
	return stacks
}
