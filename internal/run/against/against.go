// Package against makes the baseline of `trueplan run --against`: it plans a git
// revision with the state, the variables and the providers of the user's own command.
//
// The revision is planned in a copy, behind the same cures, and with no lock. A
// baseline that lacks something would plan changes of its own, and could make an
// edit look standing. So where the copy may not be true, there is no baseline.
package against

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/trueplan/trueplan/internal/cure"
	"github.com/trueplan/trueplan/internal/origin"
	"github.com/trueplan/trueplan/internal/pipeline"
	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/process"
	"github.com/trueplan/trueplan/internal/report"
	"github.com/trueplan/trueplan/internal/run"
	"github.com/trueplan/trueplan/internal/run/terraform"
)

// Marker returns the function that gives a run's plans their origins. The
// revision is planned once, when the first of them comes.
func Marker(ctx context.Context, r *run.Run, revision string) func(*run.Plan) {
	planOnce := sync.OnceValues(func() (*baseline, error) { return planRevision(ctx, r, revision) })
	return func(p *run.Plan) {
		base, err := planOnce()
		if err != nil {
			origin.MarkAllNew(p.Report)
			message := fmt.Sprintf("%s could not be planned as a baseline, so every change is new: %v.", revision, err)
			notice := report.Notice{Kind: plan.Warning, Message: p.Result.Secrets.Scrub(message)}
			p.Report.Notices = append(p.Report.Notices, notice)
			return
		}
		pipeline.MarkOrigins(pipeline.SideOf(p.Result, p.Report), base.Side, p.Result.Secrets)
		base.dropWhatTheCopyCaused(p.Report)
	}
}

// baseline is the plan of a revision.
type baseline struct {
	origin.Side
	// folder is where the revision was copied to.
	folder string
}

// dropWhatTheCopyCaused leaves out of what is no longer planned the changes that the revision would not make
// in the user's folder. In the copy abspath() gives another path, and an untracked local_file looks deleted.
func (b *baseline) dropWhatTheCopyCaused(r *report.Report) {
	looksDeleted := map[string]bool{}
	for _, drift := range b.Report.Drift {
		looksDeleted[drift.Address] = drift.Action == plan.Delete
	}
	for _, drift := range r.Drift {
		looksDeleted[drift.Address] = false
	}

	namesCopy := func(d report.Difference) bool { return bytes.Contains(d.After, []byte(filepath.Base(b.folder))) }
	r.NoLongerPlanned = slices.DeleteFunc(r.NoLongerPlanned, func(change report.Change) bool {
		return looksDeleted[change.Address] || slices.ContainsFunc(change.Differences, namesCopy)
	})
}

// planRevision returns errors as clauses.
func planRevision(ctx context.Context, r *run.Run, revision string) (*baseline, error) {
	folder, err := run.PrivateFolder()
	if err != nil {
		return nil, err
	}
	r.Supervisor.RemoveAtEnd(folder)
	defer func() { _ = os.RemoveAll(folder) }()

	c, err := newCheckout(ctx, r.Command, revision, folder)
	if err != nil {
		return nil, err
	}
	// The revision may call other modules than those that are installed.
	if _, err := r.Supervisor.Output(c.command("get", "-no-color")); err != nil {
		return nil, fmt.Errorf("its modules could not be installed (%w)", err)
	}
	p, err := planHidden(r, c.planCommand())
	if err != nil {
		return nil, err
	}
	return &baseline{Side: pipeline.SideOf(p.Result, p.Report), folder: folder}, nil
}

// planHidden runs a plan out of the user's sight. It has the cures of the user's run, and learns nothing.
func planHidden(r *run.Run, command process.Command) (*run.Plan, error) {
	var complaints bytes.Buffer
	command.Stdout = io.Discard
	command.Stderr = &complaints

	var planned *run.Plan
	hidden := &run.Run{
		Options: run.Options{
			RuleFiles:    r.RuleFiles,
			LedgerFolder: r.LedgerFolder,
			NoCure:       r.NoCure,
			CureAccepted: r.CureAccepted,
		},
		Command:    command,
		Supervisor: r.Supervisor,
		Log:        &cure.Log{},
		Mark:       func(p *run.Plan) { planned = p },
		Report:     func(*report.Report) error { return nil },
	}
	if err := hidden.Load(context.Background()); err != nil {
		return nil, err
	}

	status, err := terraform.Run(hidden)
	switch {
	case err != nil:
		return nil, err
	case status != 0:
		return nil, fmt.Errorf("the engine failed with %.200q", process.FirstError(complaints.String()))
	case planned == nil:
		return nil, errors.New("its plan could not be read (" + strings.Join(hidden.Summary(), " ") + ")")
	}
	return planned, nil
}
