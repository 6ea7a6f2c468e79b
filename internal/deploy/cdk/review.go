package cdk

import (
	"context"
	"slices"

	"github.com/trueplan/trueplan/internal/deploy"
	"github.com/trueplan/trueplan/internal/plan"
)

// explained is the latest that is known of what the command does to one stack.
type explained struct {
	label string
	plans []*plan.Plan
}

// keep puts a stack's plans in place of its earlier ones.
func (s *session) keep(st stack, plans ...*plan.Plan) {
	at := slices.IndexFunc(s.explained, func(known explained) bool { return known.label == st.label })
	if at < 0 {
		s.explained = append(s.explained, explained{st.label, plans})
		return
	}
	s.explained[at].plans = plans
}

// review returns a function that keeps and shows a change set, and stops its execution if it fails the gate.
func (s *session) review(st stack) func(*deploy.PreparedChangeSet) error {
	return func(p *deploy.PreparedChangeSet) error {
		s.keep(st, p.Plans...)
		if s.isLookingAhead {
			return nil
		}
		s.Say("The report on " + st.path() + ":")
		if err := s.Show(p.Report); err != nil || s.command == "diff" {
			return err
		}
		return s.checkAgain(st, p)
	}
}

// compare explains a stack by its templates and its settings, with no change set.
func (s *session) compare(ctx context.Context, st stack, deployed *deploy.Stack) (err error) {
	live := deployed.Live(ctx, st.Template)
	live.Tags = s.givenTags()
	if live.Overrides, err = s.overrides(st); err != nil {
		return err
	}
	p, err := deployed.Compare(ctx, s.Knowledge, live, st.label)
	if err != nil {
		return err
	}
	return s.review(st)(p)
}
