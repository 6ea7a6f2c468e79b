package cdk

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/trueplan/trueplan/internal/deploy"
	"github.com/trueplan/trueplan/internal/gate"
	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/run"
)

// checkAhead holds all the stacks to the gate before any is deployed. It previews each as
// `cdk diff` does, so no asset is published and no protection is switched.
func (s *session) checkAhead(ctx context.Context, stacks []stack) error {
	// A preview takes the assets out of its assembly, so it gets a copy of its own.
	copied, err := copyWithAssets(s.assembly, filepath.Join(s.folder, "preview"))
	if err != nil {
		return run.CannotGate("the cloud assembly could not be copied: " + err.Error() + ".")
	}
	assembly := s.assembly
	s.assembly = copied
	s.isLookingAhead = true
	defer func() { s.assembly, s.isLookingAhead = assembly, false }()

	for _, st := range stacks {
		st.Folder = copied + strings.TrimPrefix(st.Folder, assembly)
		deployed, err := s.readStack(ctx, st)
		if err != nil {
			return err
		}
		if err := deployed.Busy(); err != nil {
			return err
		}
		if needsMending(deployed) {
			return errUnchecked(deployed)
		}
		s.Say("Checking " + st.path() + " before anything is deployed.")
		if err := s.preview(ctx, st, deployed); err != nil {
			return err
		}
	}

	whole := s.wholePlan()
	err = s.Permit(whole)
	if err != nil && s.Gate.Approved == nil { // --expect has said what differs, and --fail-on only its condition
		return errors.Join(err, s.Show(whole.Report))
	}
	return err
}

// errUnchecked refuses to let the CDK mend a stack, which it does outside any one change set.
func errUnchecked(deployed *deploy.Stack) error {
	return fmt.Errorf("--expect and --fail-on cannot check how the CDK would recover a stack: %w", deployed.Broken())
}

// checkAgain holds the very change set that is to be executed to the gate.
// A preview may have shown less, as of a stack that waited for another's export.
func (s *session) checkAgain(st stack, p *deploy.PreparedChangeSet) error {
	decision := p.Decide(s.Gate)
	if decision.Code == gate.Pass {
		return nil
	}
	s.Tell(decision.Lines...)
	if len(s.deployed) == 0 {
		s.Say("nothing was applied.")
	} else {
		earlier := strings.Join(s.deployed, ", ")
		s.Say(st.path() + " and the stacks after it were not deployed. These were: " + earlier + ".")
	}
	return run.Stopped{Decision: decision.Decision, KeptFromApplying: true}
}

// wholePlan judges all the stacks that were explained.
func (s *session) wholePlan() *run.Plan {
	var plans []*plan.Plan
	for _, stack := range s.explained {
		plans = append(plans, stack.plans...)
	}
	judged := s.Knowledge.Judge(plans...)
	whole := &run.Plan{Result: judged.Result, Report: judged.Report()}
	s.MarkReport(whole)
	return whole
}
