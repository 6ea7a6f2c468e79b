package run

import (
	"errors"
	"fmt"

	"github.com/trueplan/trueplan/internal/gate"
	"github.com/trueplan/trueplan/internal/render"
)

// Stopped is the error of a run whose plan did not pass a gate. The user has been told why.
type Stopped struct {
	gate.Decision
	// KeptFromApplying is set if the command would have applied the plan, and not only made it.
	KeptFromApplying bool
}

func (s Stopped) Error() string { return fmt.Sprintf("stopped with exit status %d", s.Code) }

// IsGated reports whether --expect or --fail-on was given, so that Permit must see each plan before it is applied.
func (r *Run) IsGated() bool { return r.Gate.IsSet() }

// Permit says whether a plan that is about to be applied may be, and tells the user. It returns nil or a Stopped.
func (r *Run) Permit(p *Plan) error {
	stopped, isStopped := errors.AsType[Stopped](r.Check(p))
	if !isStopped {
		return nil
	}
	r.Tell("trueplan: nothing was applied.")
	stopped.KeptFromApplying = true
	return stopped
}

// Check is Permit for a command that has ended, of which only the exit code is left to decide.
func (r *Run) Check(p *Plan) error {
	decision := r.Gate.Decide(p.Result, p.Report, p.Folder)
	r.Tell(decision.Lines...)
	if decision.Code != gate.Pass {
		return Stopped{Decision: decision.Decision}
	}
	return nil
}

// CannotGate is the error of a gated run that has no plan to check.
func CannotGate(why string) error {
	return errors.New("nothing was run, since --expect and --fail-on need a plan to check: " + why)
}

// Tell prints lines on standard error at once, with their control characters escaped.
func (r *Run) Tell(lines ...string) {
	for _, line := range lines {
		_, _ = fmt.Fprintln(r.Command.Stderr, render.Escape(line)) // there is nowhere else to say it
	}
}
