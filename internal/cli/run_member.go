package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/trueplan/trueplan/internal/expect"
	"github.com/trueplan/trueplan/internal/pipeline"
	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/process"
	"github.com/trueplan/trueplan/internal/report"
	"github.com/trueplan/trueplan/internal/run"
	"github.com/trueplan/trueplan/internal/run/shim"
)

// member is one command of an engine within a wider run, or behind standing shims.
type member struct {
	// folders are those that give it flags and take its outcome, the nearest first.
	folders []*shim.Folder
	target  run.Target
	// unit is the folder where the engine was started, or the Terragrunt unit of which that is a copy.
	unit    string
	outcome shim.Outcome
	records []*shim.Record
	// needsPlan is set if a report or a gate depends on it.
	needsPlan bool
}

func newMember(folders []*shim.Folder, target run.Target, here string) *member {
	root := folders[0].Root
	m := &member{folders: folders, target: target, unit: shim.UnitOf(here, root)}
	m.outcome = shim.NewOutcome(target, root, os.Args[1:], os.Environ())
	return m
}

// runAsMember runs an engine with the flags of the runs around it, and leaves its outcome with them.
func (f *runFlags) runAsMember(command *cobra.Command, engine runnable, args []string, m *member) error {
	supervisor := process.Supervise()
	defer supervisor.Close()
	if slices.ContainsFunc(m.folders, isAwaited) {
		supervisor.PassOnOnce()
	}
	if err := m.begin(); err != nil {
		return fmt.Errorf("nothing was run, since its outcome cannot be recorded: %w", err)
	}

	status, err := f.serveMember(command, engine, args, m, supervisor)
	m.note(status, err)

	// A run that waits gives the gate's code at its end, so that its command goes on to plan the other stacks.
	isOnlyPlan := errors.As(err, &run.Stopped{}) && !m.outcome.WasStopped
	if isOnlyPlan && f.isShim && m.leavesGatesToRun() {
		err = nil
	}
	if failure := m.end(); failure != nil {
		warn(command, "the outcome of this command could not be recorded: "+failure.Error())
	}
	return exitOf(status, err)
}

// serveMember returns the engine's status, and puts its report and its summary into the outcome.
func (f *runFlags) serveMember(
	command *cobra.Command, engine runnable, args []string, m *member, supervisor *process.Supervisor,
) (int, error) {
	if err := inheritFlags(command, m.folders); err != nil {
		return 0, err
	}
	knowledge, err := f.knowledge.findFor(command.Context(), m.unit, m.folders[0].Root)
	if err != nil {
		return 0, err
	}
	defer knowledge.cleanUp()

	f.isReportedAbove = slices.ContainsFunc(m.folders, hasReport)
	r, err := f.prepare(command, args, knowledge)
	if err != nil {
		return 0, err
	}
	if err := m.narrowApprovals(command.Context(), r); err != nil {
		return 0, err
	}
	if r.IsGated() || f.isReportedAbove {
		m.catchReport(r)
	}
	r.Supervisor = supervisor

	status, err := engine.run(command, r)
	m.outcome.Summary = r.WholeSummary()
	if isSummedUpLater := f.isShim && isAwaited(m.folders[0]); !isSummedUpLater {
		r.Tell(r.Summary()...)
	}
	return status, err
}

// isAwaited tells the folder of a `trueplan run` from a standing one.
func isAwaited(folder *shim.Folder) bool { return !folder.IsStanding }

func hasReport(folder *shim.Folder) bool { return folder.Report != "" }

// leavesGatesToRun reports whether every gate is that of a run which waits for its command.
func (m *member) leavesGatesToRun() bool {
	return !slices.ContainsFunc(m.folders, func(folder *shim.Folder) bool {
		return folder.IsStanding && (folder.HasFlag(failOnFlag) || folder.HasFlag(expectFlag))
	})
}

// narrowApprovals leaves of a report on many stacks what was approved for this one.
func (m *member) narrowApprovals(ctx context.Context, r *run.Run) error {
	at := slices.IndexFunc(m.folders, func(folder *shim.Folder) bool { return folder.HasFlag(expectFlag) })
	if at < 0 {
		return nil
	}
	whole, err := pipeline.Run(ctx, []pipeline.Input{{Name: r.ExpectFile}}, pipeline.Options{})
	if err != nil {
		return err
	}
	r.Gate.Approved, err = expect.FromReport(m.folders[at].Approvals(whole, m.outcome.Place, m.target.NamesStacks))
	return err
}

// catchReport has the run's report put into the outcome too.
func (m *member) catchReport(r *run.Run) {
	save := r.Report
	r.Report = func(remaining *report.Report) error {
		m.outcome.Report = remaining
		if save == nil {
			return nil
		}
		return save(remaining)
	}
	m.needsPlan = true
}

// note completes the outcome with how the engine's run ended.
func (m *member) note(status int, err error) {
	o := &m.outcome
	o.Status = status
	o.Failure = ""
	if stopped, isStopped := errors.AsType[run.Stopped](err); isStopped {
		o.Gate = stopped.Code
		o.WasStopped = stopped.KeptFromApplying
		o.Summary = append(o.Summary, gateLine(stopped))
		return
	}

	isWholePlan := m.target.Intent == run.Plans && o.Report != nil && !slices.ContainsFunc(o.Report.Notices, isErrored)
	switch {
	case err != nil:
		o.Failure = "trueplan could not run it to its end" // an error may quote the engine, and a report is shared
		o.Summary = append(o.Summary, "trueplan: "+err.Error())
		return
	case !m.needsPlan || m.target.Intent == run.Writes:
		return
	case status != 0 && !isWholePlan:
		o.Failure = fmt.Sprintf("the engine ended with status %d", status)
	case o.Report == nil:
		o.Failure = "trueplan saw no plan of it"
	default:
		return
	}
	o.Summary = append(o.Summary, "trueplan: failed: "+o.Failure+".")
}

func isErrored(notice report.Notice) bool { return notice.Kind == plan.Errored }

func gateLine(stopped run.Stopped) string {
	reasons := strings.Join(stopped.Reasons, ", ")
	if stopped.KeptFromApplying {
		return "trueplan: not applied, failing on " + reasons
	}
	return "trueplan: failing on " + reasons
}

// begin tells each folder that keeps outcomes of this command.
func (m *member) begin() error {
	for _, folder := range m.folders {
		if !isAwaited(folder) && !hasReport(folder) {
			continue
		}
		record, err := folder.Begin(m.outcome)
		if err != nil {
			return err
		}
		m.records = append(m.records, record)
	}
	return m.writeStandingReports() // so that an old plan does not pass for this one, if it is killed
}

func (m *member) end() error {
	var failures []error
	for _, record := range m.records {
		failures = append(failures, record.End(m.outcome))
	}
	return errors.Join(errors.Join(failures...), m.writeStandingReports())
}

// writeStandingReports keeps the report of each standing folder current, since nothing sums up after it.
func (m *member) writeStandingReports() error {
	var failures []error
	for _, folder := range m.folders {
		if folder.IsStanding && hasReport(folder) {
			failures = append(failures, folder.Exclusively(func() error { return writeReportOf(folder) }))
		}
	}
	return errors.Join(failures...)
}

func writeReportOf(folder *shim.Folder) error {
	outcomes, err := folder.Outcomes()
	if err != nil {
		return err
	}
	return saveReport(folder.Report, outcomes.Report())
}
