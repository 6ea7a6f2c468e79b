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

// session is one command of the CDK, from its synthesis to its last stack.
type session struct {
	*run.Run
	User
	invocation
	// folder is private, and holds the copy of the assembly.
	folder, assembly string
	// account is nil until a stack is first read.
	account *deploy.Account
	// noticesShown is set once the CDK has shown its notices.
	noticesShown bool
	explained    []explained
	// isLookingAhead is set while the stacks are previewed for a gate.
	isLookingAhead bool
	// deployed names the stacks that have been.
	deployed []string
	// outputs gathers what --outputs-file is to hold, by stack.
	outputs value.Value
}

// exitStatus is that of a step of the CDK that failed, and has said why.
type exitStatus int

func (e exitStatus) Error() string { return fmt.Sprintf("the CDK ended with status %d", int(e)) }

// setupError keeps trueplan from wrapping the command, before anything is
// deployed. The CDK alone may well succeed.
type setupError struct{ error }

// Run runs a command of the CDK, and returns its exit status.
func Run(ctx context.Context, r *run.Run, user User) (int, error) {
	r.Command.Stateless = true
	in, err := parse(r.Command.Program, r.Command.Args)
	if err != nil {
		return 0, err
	}
	if !in.deploysOrDiffs() {
		if r.IsGated() && !in.onlyReads() {
			return 0, run.CannotGate("`cdk " + in.command + "` may change what is deployed, with no plan. " +
				"Run it without those flags.")
		}
		return r.RunUnproxied("")
	}
	s := &session{Run: r, User: user, invocation: in, outputs: value.NewObject()}
	if why := s.whyUnproxied(); why != "" {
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
	if errors.As(err, &setupError{}) {
		return r.RunUnproxied(err.Error() + ".")
	}
	s.keepReport()
	return s.statusAfter(err)
}

// keepReport hands over one report on all the stacks that were explained.
func (s *session) keepReport() {
	if len(s.explained) == 0 {
		return
	}
	if err := s.Keep(s.wholePlan().Report); err != nil {
		s.Log.Note("The report could not be written: " + err.Error())
	}
}

// statusAfter passes on the status of a step that failed. An interrupt counts before that.
func (s *session) statusAfter(err error) (int, error) {
	if err == nil {
		return 0, nil
	}
	if interrupt := s.Supervisor.Err(); interrupt != nil {
		return 0, interrupt
	}
	if status, ok := errors.AsType[exitStatus](err); ok {
		return int(status), nil
	}
	return 0, err
}

// run synthesizes the app, and then explains or deploys each selected stack.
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
	if concurrency := s.option("concurrency"); len(stacks) > 1 && concurrency != "" && concurrency != "1" {
		s.Say("The stacks are deployed one at a time, so that each can be explained first.")
	}
	if s.IsGated() {
		if err := s.checkAhead(ctx, stacks); err != nil {
			return err
		}
	}
	for _, st := range stacks {
		if err := s.deploy(ctx, st); err != nil {
			return err
		}
	}
	return s.writeOutputs()
}

// streams are where the output of a step goes.
type streams struct{ stdout, stderr io.Writer }

func (s *session) usersStreams() streams { return streams{s.Command.Stdout, s.Command.Stderr} }

// runCDK runs the CLI with these arguments. A status other than 0 is an exitStatus.
func (s *session) runCDK(to streams, args []string) error {
	command := s.Command
	command.Args = slices.Concat(s.launcher, args)
	command.Stdout = to.stdout
	command.Stderr = to.stderr

	status, runErr := s.Supervisor.Run(command)
	if err := cmp.Or(runErr, s.Supervisor.Err()); err != nil {
		return err
	}
	if status != 0 {
		return exitStatus(status)
	}
	return nil
}

// assemblyOptions make the CDK take an assembly as it is, and show its notices
// only once. Given a build command, it would run that even so.
func (s *session) assemblyOptions(assembly string) []string {
	options := []string{"--app", assembly}
	if s.setting("build", "build") != "" {
		options = append(options, "--build", "")
	}
	if s.noticesShown && s.option("notices") == "" {
		options = append(options, "--no-notices")
	}
	s.noticesShown = true
	return options
}

// readStack returns a stack as it is deployed.
func (s *session) readStack(ctx context.Context, st stack) (*deploy.Stack, error) {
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
