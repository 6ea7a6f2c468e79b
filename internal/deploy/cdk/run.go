// Package cdk stands in the middle of `cdk deploy` and `cdk diff`. The CDK CLI
// does all the work, one step at a time, on a copy of the cloud assembly.
package cdk

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"

	"github.com/trueplan/trueplan/internal/deploy"
	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/report"
	"github.com/trueplan/trueplan/internal/run"
	"github.com/trueplan/trueplan/internal/value"
)

// User is the person at the command line.
type User struct {
	Say  func(line string)
	Ask  func(ctx context.Context, question string) (string, error)
	Show func(*report.Report) error
	// Keep is given the report on all the stacks, as far as the run came.
	Keep func(*report.Report) error
}

type session struct {
	*run.Run
	User
	invocation
	// folder is private, and holds the copy of the assembly.
	folder, assembly string
	account          *deploy.Account
	// greeted is set once the CDK has shown its notices.
	greeted bool
	// plans has those of the last change set of each stack.
	plans [][]*plan.Plan
	// outputs gathers what --outputs-file is to hold, by stack.
	outputs value.Value
}

// exitStatus is that of a step of the CDK that failed, and has said why.
type exitStatus int

func (e exitStatus) Error() string { return fmt.Sprintf("the CDK ended with status %d", int(e)) }

// obstacle keeps trueplan from standing in the middle, before anything is
// deployed. The CDK alone may well succeed.
type obstacle struct{ error }

// Run runs a command of the CDK, and returns its exit status.
func Run(ctx context.Context, r *run.Run, user User) (int, error) {
	r.Command.Stateless = true
	in, err := parse(r.Command.Program, r.Command.Args)
	if err != nil {
		return 0, err
	}
	s := &session{Run: r, User: user, invocation: in, outputs: value.NewObject()}
	asksForHelp := len(in.values("help"))+len(in.values("version")) > 0
	if asksForHelp || !slices.Contains([]string{"deploy", "diff", "watch"}, in.command) {
		return r.RunUnproxied("")
	}
	if why := s.whyBare(); why != "" {
		return r.RunUnproxied(why)
	}
	if s.asksForMFA(ctx) {
		return r.RunUnproxied("the profile has mfa_serial, so each step of the CDK would need a new code. " +
			"Put the role's credentials in the environment first, as `aws configure export-credentials` does.")
	}
	if s.folder, err = run.PrivateFolder(); err != nil {
		return r.RunUnproxied(err.Error() + ".")
	}
	defer func() { _ = os.RemoveAll(s.folder) }()
	r.Supervisor.RemoveAtEnd(s.folder)
	ctx, stop := deploy.UntilSignal(ctx, r.Supervisor)
	defer stop()
	err = s.run(ctx)
	if errors.As(err, &obstacle{}) {
		return r.RunUnproxied(err.Error() + ".")
	}
	if len(s.plans) > 0 {
		if failure := s.Keep(r.Knowledge.Judge(slices.Concat(s.plans...)...).Report()); failure != nil {
			s.Log.Note("The report could not be written: " + failure.Error())
		}
	}
	if interrupt := r.Supervisor.Err(); err != nil && interrupt != nil {
		return 0, interrupt
	} else if status := exitStatus(0); errors.As(err, &status) {
		return int(status), nil
	}
	return 0, err
}

func (s *session) run(ctx context.Context) error {
	if err := s.synthesize(); err != nil {
		return err
	}
	stacks, err := s.selection(ctx)
	if err != nil {
		return err
	}
	if s.command == "diff" {
		return s.diff(ctx, stacks)
	}
	if stacks, err = inOrder(stacks); err != nil {
		return err
	}
	if len(stacks) > 1 && s.option("concurrency") != "" && s.option("concurrency") != "1" {
		s.Say("The stacks are deployed one at a time, so that each can be explained first.")
	}
	for _, st := range stacks {
		if err := s.deploy(ctx, st); err != nil {
			return err
		}
	}
	return s.writeOutputs()
}

// start runs the CDK with these arguments.
func (s *session) start(stdout io.Writer, args []string) error {
	command := s.Command
	command.Args, command.Stdout = slices.Concat(s.launcher, args), stdout
	status, err := s.Supervisor.Run(command)
	if err = cmp.Or(err, s.Supervisor.Err()); err == nil && status != 0 {
		return exitStatus(status)
	}
	return err
}

// on returns the options that make the CDK take an assembly as it is. Given a
// build command, it would run that even so.
func (s *session) on(assembly string) []string {
	options := []string{"--app", assembly}
	if s.setting("build", "build") != "" {
		options = append(options, "--build", "")
	}
	if s.greeted && s.option("notices") == "" {
		options = append(options, "--no-notices")
	}
	s.greeted = true
	return options
}

// read returns a stack as it is deployed.
func (s *session) read(ctx context.Context, st stack) (*deploy.Stack, error) {
	if s.account == nil {
		access, err := s.access()
		if err != nil {
			return nil, err
		}
		if s.account, err = deploy.Connect(ctx, access); err != nil {
			return nil, err
		}
	}
	account, err := s.account.Enter(ctx, st.environment())
	if err != nil {
		return nil, err
	}
	return account.Stack(ctx, st.StackName())
}

// review shows a proposal, and keeps it as the stack's last.
func (s *session) review(st stack) func(*deploy.Proposal) error {
	at := len(s.plans)
	return func(p *deploy.Proposal) error {
		s.plans = append(s.plans[:at], p.Plans)
		s.Say("The report on " + st.path() + ":")
		return s.Show(p.Report)
	}
}

// compare explains a stack by its templates alone.
func (s *session) compare(ctx context.Context, st stack, deployed *deploy.Stack) error {
	p, err := deployed.Compare(ctx, s.Knowledge, st.Template)
	if err != nil {
		return err
	}
	return s.review(st)(p)
}
