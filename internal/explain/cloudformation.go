package explain

import (
	"context"
	"errors"
	"io"

	"github.com/trueplan/trueplan/internal/cloudformation"
	"github.com/trueplan/trueplan/internal/input"
	"github.com/trueplan/trueplan/internal/plan"
)

// stackInputs gathers CloudFormation's inputs, which are judged together: one
// update may be a template and several descriptions of its change sets.
type stackInputs struct {
	name   string // of the template, or else of the first change set
	wanted cloudformation.Stacks
	sets   []*cloudformation.ChangeSet
}

func (s *stackInputs) addTemplates(name string, wanted cloudformation.Stacks, err error) error {
	if err == nil && s.wanted != nil {
		return errors.New("is a second template; name the new one alone, and pass the old one with --deployed")
	}
	s.name, s.wanted = name, wanted
	return err
}

func (s *stackInputs) add(name string, kind input.Kind, in *input.Input) error {
	if kind == input.ChangeSet {
		set, err := cloudformation.ReadChangeSet(in)
		if s.sets = append(s.sets, set); s.name == "" {
			s.name = name
		}
		return err
	}
	text, err := io.ReadAll(in)
	if err != nil {
		return err
	}
	template, err := cloudformation.ParseTemplate(text, in.Origin)
	return s.addTemplates(name, cloudformation.Stacks{"": template}, err)
}

func (s *call) stackPlans(ctx context.Context) ([]*plan.Plan, error) {
	stacks := &s.stacks
	if stacks.wanted == nil && stacks.sets == nil && len(s.inputs) > 0 {
		return nil, nil
	}
	s.used[changeSetFlag] = true
	for _, path := range s.ChangeSets {
		set, err := withFile(ctx, path, cloudformation.ReadChangeSet)
		if err != nil {
			return nil, err
		}
		if stacks.sets = append(stacks.sets, set); stacks.name == "" {
			stacks.name = path
		}
	}
	var deployed cloudformation.Stacks
	var err error
	switch {
	case stacks.wanted == nil:
	case s.Deployed == "":
		return nil, about(stacks.name, errors.New("is a template or a cloud assembly, and needs the deployed one to compare with; "+
			"pass that with --deployed (`aws cloudformation get-template --template-stage Original` prints it)"))
	default:
		s.used[deployedFlag] = true
		if deployed, err = cloudformation.Load(ctx, s.Deployed); err != nil {
			return nil, about(s.Deployed, err)
		}
	}
	plans, err := cloudformation.Plans(ctx, deployed, stacks.wanted, stacks.sets)
	return plans, about(stacks.name, err)
}
