package cdk

import (
	"bytes"
	"cmp"
	"context"
	"io"
	"os"

	"golang.org/x/term"

	"github.com/trueplan/trueplan/internal/deploy"
	"github.com/trueplan/trueplan/internal/engine/cloudformation"
)

// engine is the deploy.Engine that has the CDK make and execute change sets.
type engine struct {
	*session
	stack
	// printed is the standard output of the last preparation: the stack's id.
	printed bytes.Buffer
}

// Prepare asks for no approval: the CDK asks before it executes, after the report.
func (e *engine) Prepare(_ context.Context, template *cloudformation.Template, name string) error {
	if err := e.setTemplate(template.Text()); err != nil {
		return err
	}
	if e.command == "deploy" {
		e.Say("The CDK prepares a change set for " + e.path() + ". Whatever it prints, this step deploys nothing.")
	}

	// In CI the CDK would print its progress to standard output, which is held back here.
	e.printed.Reset()
	return e.runDeployStep(e.stack, &e.printed, notForPreparing,
		"--method", "prepare-change-set", "--change-set-name", name, "--require-approval", "never", "--ci=false")
}

// Execute has the CDK execute the prepared change set, with its own approval and progress.
func (e *engine) Execute(_ context.Context, p *deploy.PreparedChangeSet) error {
	// With the same template the CDK may skip a stack whose change set is not empty,
	// as where a dynamic reference has a new value. That choice stays its own.
	if !p.IsEdited() {
		return e.runDeployStep(e.stack, e.Command.Stdout, nil)
	}
	execute := func(stdout io.Writer) error {
		return e.runDeployStep(e.stack, stdout, notForExecuting,
			"--method", "execute-change-set", "--change-set-name", p.ChangeSetName, "--no-logs")
	}
	if !e.isReadByProgram() {
		return execute(e.Command.Stdout)
	}

	// A program that reads a plain `cdk deploy` gets the stack's id, and no more.
	// This method prints other things there.
	if err := execute(e.Command.Stderr); err != nil {
		return err
	}
	_, err := e.printed.WriteTo(e.Command.Stdout)
	return err
}

// isReadByProgram reports whether standard output is neither a terminal nor the log of a CI job.
func (s *session) isReadByProgram() bool {
	file, isFile := s.Command.Stdout.(*os.File)
	isTerminal := isFile && term.IsTerminal(int(file.Fd()))
	ci := cmp.Or(s.option("ci"), s.Command.Env.Get("CI"), "false")
	isInCI := ci != "false" && ci != "0"
	return !isTerminal && !isInCI
}

func (e *engine) ParameterFlag(name, value string) string {
	return "--parameters " + e.StackName() + ":" + name + "=" + value
}

// The user's options that each step leaves out, since it sets them itself or must not get them.
var (
	notForPreparing = []string{"method", "execute", "change-set-name", "require-approval", "ci"}
	notForExecuting = []string{
		"method", "execute", "change-set-name", "logs",
		"force", "parameters", "import-existing-resources", "revert-drift",
	}
)
