package terraform

import (
	"errors"
	"fmt"
	"slices"

	"github.com/trueplan/trueplan/internal/expect"
	"github.com/trueplan/trueplan/internal/gate"
	"github.com/trueplan/trueplan/internal/judge"
	"github.com/trueplan/trueplan/internal/report"
	"github.com/trueplan/trueplan/internal/run"
	"github.com/trueplan/trueplan/internal/run/terraform/stage"
	"github.com/trueplan/trueplan/internal/verdict"
)

// staging is one apply under --staged.
type staging struct {
	// command plans as the approved plan was planned, once there is a stage to plan.
	*command
	first *savedPlan
	// schedule is what the user approved, and approved is what is left to do of it.
	schedule *stage.Schedule
	approved *expect.Approved
	record   stage.Record
	// tried has the targets of the earlier stages. None is staged twice.
	tried map[string]bool
	// progress is the note beside the user's saved plan, if there is such a plan.
	progress progress
}

// nextStage is the plan to apply next.
type nextStage struct {
	*savedPlan
	// schedule begins with this stage. It has no stages if this is the last, which is a whole plan.
	schedule *stage.Schedule
}

func (n nextStage) isLast() bool { return len(n.schedule.Stages) == 0 }

// applyInStages applies a judged plan under one approval, in as many stages as avoid a replacement.
func (c *command) applyInStages(first *savedPlan, asks bool) (int, error) {
	s := &staging{command: c, first: first, approved: expect.FromPlan(first.Result), tried: map[string]bool{}}
	next, err := s.begin()
	if err != nil {
		return 0, err
	}

	c.Tell(s.schedule.Lines()...)
	if err := c.Permit(s.withoutSpared()); err != nil {
		return 0, err
	}
	if asks {
		if status, err := c.askForApproval(first); status != 0 || err != nil {
			return status, err
		}
	}
	if next.savedPlan == first {
		return c.apply(first)
	}

	status, err := s.applyAll(next)
	if status != 0 || err != nil {
		s.tellHowToFinish(err)
		return status, err
	}
	s.progress.end()
	if !s.progress.wasBegun {
		c.Tell(s.schedule.Outcome(&s.record)...)
	}
	return 0, nil
}

// begin works out the schedule, and plans the first stage. Nothing is written yet.
func (s *staging) begin() (nextStage, error) {
	whole, err := s.forStaging(s.first)
	if err != nil {
		return nextStage{}, err
	}
	s.schedule = whole.Schedule()
	if len(s.schedule.Stages) == 0 {
		return nextStage{s.first, s.schedule}, nil
	}
	if s.command, err = s.asPlanned(s.first, whole.Requested()); err != nil {
		return nextStage{}, err
	}

	// No later plan shows whether a replacement that was asked for has been made.
	if len(whole.Requested()) == 0 {
		s.progress = s.progressOf(s.first)
	}
	if s.progress.wasBegun {
		s.Tell("trueplan: an earlier run has applied a part of this plan. What remains is held to it.")
		return s.planWhatRemains()
	}
	next, err := s.planFirstStage(s.first, whole)
	if err != nil {
		return nextStage{}, err
	}
	s.schedule = next.schedule
	return next, nil
}

// withoutSpared returns the approved plan for --fail-on, which is not met by a replacement that will not happen.
func (s *staging) withoutSpared() *run.Plan {
	shown := *s.first.Report
	shown.Changes = []report.Change{}
	for i, judged := range slices.Collect(s.first.Result.Changes()) {
		if judged.Verdict != verdict.Needless || !s.schedule.Spares(judged.Change) {
			shown.Changes = append(shown.Changes, s.first.Report.Changes[i])
		}
	}
	return &run.Plan{Result: s.first.Result, Report: &shown, Folder: s.first.Folder}
}

// applyAll applies a stage, and plans and applies the others.
func (s *staging) applyAll(next nextStage) (int, error) {
	s.progress.begin(s.Log)
	for {
		status, err := s.applyStage(next)
		if status != 0 || err != nil || next.isLast() {
			return status, err
		}
		if next, err = s.planWhatRemains(); err != nil {
			return 0, err
		}
	}
}

func (s *staging) applyStage(next nextStage) (int, error) {
	number := s.record.Stages() + 1
	what := "what remains"
	if !next.isLast() {
		what = next.schedule.Stages[0].Describe()
	}
	s.Tell(fmt.Sprintf("trueplan: stage %d of %d: %s", number, number+len(next.schedule.Stages), what))

	s.written.setRecording(!next.isLast())
	status, err := s.apply(next.savedPlan)
	if status != 0 || err != nil {
		return status, err
	}

	var applied []*judge.Judgement
	if next.Plan != nil {
		applied = slices.Collect(next.Result.Changes())
	}
	s.record.Add(applied)
	s.approved.Strike(applied)
	s.forgetReplacements(applied)
	return 0, nil
}

// hold stops the run unless a plan does only what the approved one showed.
func (s *staging) hold(p *savedPlan) error {
	outcome := s.approved.Check(p.Result, "")
	if len(outcome.Surprises) == 0 {
		return nil
	}
	s.Tell("trueplan: the next stage would do what the approved plan did not show:")
	s.Tell(outcome.Lines()...)
	return stoppedOn("a stage that was not approved")
}

// keepPromises stops the run before a replacement that the user was told would not happen.
func (s *staging) keepPromises(p *savedPlan) error {
	broken := s.schedule.Broken(p.Result)
	if len(broken) == 0 {
		return nil
	}
	s.Tell("trueplan: the next stage would replace what the stages were to spare:")
	for _, address := range broken {
		s.Tell("  " + address)
	}
	return stoppedOn("a replacement that was to be avoided")
}

func stoppedOn(reason string) error {
	decision := gate.Decision{Code: gate.NeedsReview, Reasons: []string{reason}}
	return run.Stopped{Decision: decision, KeptFromApplying: true}
}

// tellHowToFinish follows a stage that failed, or that was not begun.
func (s *staging) tellHowToFinish(why error) {
	advice := "Run the same command again to finish."
	_, isStopped := errors.AsType[run.Stopped](why)
	isPlanSpent := s.args.savedPlan() != "" && s.progress.path == ""
	if isStopped || isPlanSpent || errors.Is(why, errEdited) {
		advice = "Plan again, and review what remains."
	}
	s.Tell(fmt.Sprintf("trueplan: stage %d did not finish. The state has all that was done. %s",
		s.record.Stages()+1, advice))
}
