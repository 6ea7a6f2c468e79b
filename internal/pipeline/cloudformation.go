package pipeline

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"

	"github.com/trueplan/trueplan/internal/engine/cloudformation"
	"github.com/trueplan/trueplan/internal/input"
	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/report"
	"github.com/trueplan/trueplan/internal/suggest"
)

// stackInputs gathers CloudFormation's inputs, which are judged together: one
// update may be a template and several descriptions of its change sets.
type stackInputs struct {
	name   string // of the template, or else of the first change set
	wanted cloudformation.Stacks
	sets   []*cloudformation.ChangeSet
	// deployed is set if it was fetched from the service.
	deployed cloudformation.Stacks
}

// Fetch returns the template that a stack has now, and the wanted one with such
// of its nested templates as could be found.
type Fetch func(ctx context.Context, wanted *cloudformation.Template) (deployed, completed *cloudformation.Template, err error)

// AgainstStack explains a template, or that stack of a cloud assembly, against
// the deployed stack of this name.
func AgainstStack(ctx context.Context, name string, fetch Fetch, inputs []Input, options Options) (*report.Report, error) {
	knowledge, err := LoadKnowledge(ctx, options.Rules, options.Ledger)
	if err != nil {
		return nil, err
	}
	s := &call{Options: options, inputs: inputs, rules: knowledge.Rules, used: map[flag]bool{changeSetFlag: true}}
	if len(inputs) != 1 {
		return nil, errors.New("--stack-name goes with one template or cdk.out folder; name just that, and any change set with --change-set")
	}
	s.stacks.name = inputs[0].Name
	if s.stacks.wanted, err = loadWanted(ctx, inputs[0]); err != nil {
		return nil, about(s.stacks.name, err)
	}
	if err := s.checkAllUsed(); err != nil {
		return nil, err
	}
	if err := s.stacks.fetch(ctx, name, fetch); err != nil {
		return nil, err
	}
	plans, err := s.stackPlans(ctx)
	if err != nil {
		return nil, err
	}
	return knowledge.Judge(plans...).Report(), nil
}

func loadWanted(ctx context.Context, in Input) (cloudformation.Stacks, error) {
	if in.Reader == nil {
		return cloudformation.Load(ctx, in.Name)
	}
	decoded, err := input.New(ctx, in.Reader)
	if err != nil {
		return nil, err
	}
	template, err := readTemplate(decoded)
	return cloudformation.Stacks{"": template}, err
}

func readTemplate(in *input.Input) (*cloudformation.Template, error) {
	text, err := io.ReadAll(in)
	if err != nil {
		return nil, err
	}
	return cloudformation.ParseTemplate(text, in.Origin)
}

func (s *stackInputs) fetch(ctx context.Context, name string, fetch Fetch) error {
	wanted := cmp.Or(s.wanted[""], s.wanted[name])
	if wanted == nil {
		return about(s.name, fmt.Errorf("has no stack called %s%s", name, suggest.Hint(name, slices.Sorted(maps.Keys(s.wanted)))))
	}
	deployed, wanted, err := fetch(ctx, wanted)
	s.deployed, s.wanted = cloudformation.Stacks{"": deployed}, cloudformation.Stacks{name: wanted}
	return err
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
	template, err := readTemplate(in)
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
	deployed := stacks.deployed
	var err error
	switch {
	case stacks.wanted == nil || deployed != nil:
	case s.Deployed == "":
		return nil, about(stacks.name, errors.New("is a template or a cloud assembly, and needs the deployed one to compare with; "+
			"pass that with --deployed (`aws cloudformation get-template --template-stage Original` prints it), or fetch it with --stack-name"))
	default:
		s.used[deployedFlag] = true
		if deployed, err = cloudformation.Load(ctx, s.Deployed); err != nil {
			return nil, about(s.Deployed, err)
		}
	}
	plans, err := cloudformation.Plans(ctx, deployed, stacks.wanted, stacks.sets)
	return plans, about(stacks.name, err)
}
