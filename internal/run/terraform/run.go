// Package terraform stands between Terraform or OpenTofu and their providers, and
// cures the changes that are proved to be noise. Whatever it has no proof for,
// or does not understand, it forwards as it came.
package terraform

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/hashicorp/go-plugin"

	"github.com/trueplan/trueplan/internal/cure"
	"github.com/trueplan/trueplan/internal/engine/terraform"
	"github.com/trueplan/trueplan/internal/process"
	"github.com/trueplan/trueplan/internal/run"
)

// outerVariable holds the user's own reattachments, for a trueplan that is
// started inside this run.
const outerVariable = "TRUEPLAN_OUTER_REATTACH"

// command is one plan or apply.
type command struct {
	*run.Run
	arguments
	*workspace
	// private is a folder that only the user can enter.
	private   string
	providers []*provider
	// own has the user's own reattachments.
	own  map[string]json.RawMessage
	logs *logs
	// trial compares a plan with no cure and one with all, once.
	trial func() *trial
}

// Run runs the user's command, and returns the engine's exit status.
func Run(given *run.Run) (int, error) {
	if outer, nested := strings.CutPrefix(given.Command.Env.Get(outerVariable), "="); nested {
		given.Command.Env = given.Command.Env.With(reattachVariable, outer).With(outerVariable, "")
	}
	env := given.Command.Env
	a, err := parseArguments(given.Command.Args, env)
	if err != nil {
		return given.RunUnproxied("TF_CLI_ARGS could not be split into words.")
	}
	if !a.plansChanges() {
		return given.RunUnproxied("")
	}
	dir := filepath.Clean(process.Within(given.Command.Dir, a.value("chdir")))
	r := &command{Run: given, arguments: a, workspace: newWorkspace(dir, env, isOpenTofu(given.Command.Program))}
	r.trial = sync.OnceValue(r.tryCures)
	ps := r.newPass(r.Log, sync.OnceValue(r.scout))
	ps.learner = r.NewLearner(ps.examiner)
	if ps.replays = a.savedPlan() != ""; ps.replays {
		if err := r.recall(ps); err != nil {
			return 0, err
		}
	}
	defer r.stop()
	s, err := r.start(ps)
	if err != nil && ps.decisions.needProxy() {
		return 0, fmt.Errorf("%s can be applied only through trueplan, which cannot stand between engine and providers: %w", a.savedPlan(), err)
	} else if err != nil {
		return r.RunUnproxied(err.Error() + ".")
	}
	return r.carryOut(s)
}

func (r *command) newPass(log *cure.Log, forecast func() *forecast) *pass {
	return &pass{
		examiner: r.NewDecider(), log: log, watches: r.NoCure,
		decisions: decisions{}, answers: map[digest][]answered{}, forecast: forecast, mayRead: r.mayRead, trial: r.trial,
		// Without a refresh, neither the old value nor the graph can be trusted.
		isWorthPromising: func(resource cure.Resource) bool { return !r.is("refresh", false) && r.refersTo(resource.Type) },
	}
}

// recall gives a pass the decisions of the saved plan.
func (r *command) recall(ps *pass) error {
	saved, err := loadDecisions(process.Within(r.dir, r.savedPlan()))
	switch {
	case errors.Is(err, errOtherPlan):
		r.Log.Note(err.Error() + ", and was not used.")
	case err != nil:
		return err
	case r.NoCure && saved.needProxy():
		return fmt.Errorf("%s holds cures that its apply must repeat; leave out --no-cure, or make the plan again with it", r.savedPlan())
	case !r.NoCure:
		maps.Copy(ps.decisions, saved)
	}
	return nil
}

// start brings up the providers that it can vouch for. The engine starts the
// others itself, and reports what is wrong with them.
func (r *command) start(ps *pass) (s *session, err error) {
	env := r.Command.Env
	if own := env.Get(reattachVariable); own != "" && json.Unmarshal([]byte(own), &r.own) != nil {
		return nil, errors.New(reattachVariable + " is not JSON")
	}
	if r.private, err = run.PrivateFolder(); err != nil {
		return nil, err
	}
	r.Supervisor.RemoveAtEnd(r.private)
	r.logs = newLogs(env, r.Command.Stderr)
	all, replaced := terraform.LockedIn(r.dir), slices.AppendSeq(terraform.DevOverrides(env), maps.Keys(r.own))
	started, failures := make([]*provider, len(all)), make([]error, len(all))
	var ready sync.WaitGroup
	for i, l := range all {
		if failures[i] = errors.New("you have overridden it"); !isNamed(l, replaced) {
			ready.Go(func() { started[i], failures[i] = r.startProvider(l) })
		}
	}
	ready.Wait()
	r.providers = slices.DeleteFunc(started, func(p *provider) bool { return p == nil })
	for i, failure := range failures {
		if failure != nil && ps.decisions.needProxy() && !isNamed(all[i], replaced) {
			return nil, fmt.Errorf("%s: %w", all[i].Address, failure)
		} else if failure != nil {
			r.Log.Note(fmt.Sprintf("Nothing of %s was cured: %v.", all[i].Address, failure))
		}
	}
	return openSession(r.private, r.providers, r.own, ps)
}

func (r *command) startProvider(l terraform.Locked) (p *provider, err error) {
	// A provider that crashes leaves its socket behind.
	env := r.Command.Env.With(plugin.EnvUnixSocketDir, r.private)
	p = &provider{address: l.Address, version: l.Version, dir: r.dir, env: env, logs: r.logs, supervisor: r.Supervisor}
	if p.binary, err = r.verify(l); err != nil {
		return nil, err
	}
	first, err := p.start()
	if err != nil {
		return nil, errors.New("it did not start")
	}
	p.protocol = protocol(first.client.NegotiatedVersion())
	p.keepAsSpare(first)
	return p, nil
}

func (r *command) stop() {
	var started []*instance
	for _, p := range r.providers {
		started = append(started, p.close()...)
	}
	stopAll(started)
	if r.logs != nil {
		r.logs.close(r.Command.Stderr)
		_ = os.RemoveAll(r.private) // nothing more can be done about it
	}
}

// through returns the user's command, led to a session.
func (r *command) through(s *session) process.Command {
	command := r.Command
	command.Env = command.Env.With(outerVariable, "="+command.Env.Get(reattachVariable)).With(reattachVariable, s.reattach)
	command.Env = s.trace.askFor(command.Env)
	return command
}

func (r *command) carryOut(s *session) (int, error) {
	out := r.value("out")
	// Where the engine will ask for approval, the report must be there first.
	if r.Report != nil && out == "" {
		r.reportAhead(s.pass)
	}
	status, err := r.Supervisor.Run(r.through(s))
	s.close()
	state := sync.OnceValue(r.state)
	if r.CloseJournal(state); err != nil {
		return 0, err
	}
	if r.mayRunRemotely() && !s.wasUsed() {
		r.Log.Note("Nothing was cured: the run was remote, so no provider ran on this machine. `trueplan explain` can still judge its plan.")
	}
	planned := status == 0 || (status == 2 && r.is("detailed-exitcode", true))
	if planned && out != "" && !isPlainFile(process.Within(r.dir, out)) {
		r.noteUnkept(out, s.pass.made())
	} else if planned && out != "" {
		if err := r.keep(out, s.pass.made()); err != nil {
			return 0, err
		}
		if r.Report != nil {
			r.report(r.rehearsed(process.Within(r.dir, out)))
		}
	}
	r.Log.Name(func() map[cure.Resource]string { return addressesIn(state()) })
	return status, nil
}

// noteUnkept serves a plan that went to a device or a pipe, beside which nothing can be stored.
func (r *command) noteUnkept(out string, made decisions) {
	if made.needProxy() {
		r.Log.Note(fmt.Sprintf("Do not apply this plan: %s is not a plain file, so its cures could not be stored beside it.", out))
	}
	if r.Report != nil {
		r.report(rehearsal{err: fmt.Errorf("%s is not a plain file, so the plan cannot be read back", out)})
	}
}

// keep stores the decisions beside a saved plan.
func (r *command) keep(out string, made decisions) error {
	err := saveDecisions(process.Within(r.dir, out), made)
	switch needed := made.needProxy(); {
	case err != nil && needed:
		_ = os.Remove(process.Within(r.dir, out)) // applied without them, it would stop half way
		return fmt.Errorf("the plan's cures could not be stored (%w), so %s was removed; make room, and plan again", err, out)
	case err != nil:
		r.Log.Note(fmt.Sprintf("The plan's cures could not be stored (%v). It can be applied all the same.", err))
	case needed:
		r.Log.Note(fmt.Sprintf("Apply this plan only through trueplan, with %s beside it: trueplan run -- %s",
			decisionsPath(out), strings.Join(slices.Concat([]string{r.Command.Program}, r.another("apply", out)), " ")))
	}
	return nil
}
