package cdk

import (
	"bytes"
	"cmp"
	"context"
	"os"
	"slices"

	"golang.org/x/term"

	"github.com/trueplan/trueplan/internal/deploy"
	"github.com/trueplan/trueplan/internal/engine/cloudformation"
)

// engine is the deploy.Engine that has the CDK make and execute change sets.
type engine struct {
	*session
	stack
	// printed is standard output that is held back: the stack's id.
	printed bytes.Buffer
	// summary holds back the last step's word of success. It is nil if that step had the terminal.
	summary *announcement
}

// Prepare asks for no approval: the CDK asks before it executes, after the report.
func (e *engine) Prepare(_ context.Context, template *cloudformation.Template, name string) error {
	if err := e.setTemplate(template.Text()); err != nil {
		return err
	}
	e.printed.Reset()
	e.summary = &announcement{out: e.Command.Stderr, stack: e.path(), isOfPreparing: true}

	// In CI the CDK would print its progress to standard output, which is held back here.
	err := e.runDeployStep(e.stack, streams{&e.printed, e.summary}, notForPreparing,
		"--method", "prepare-change-set", "--change-set-name", name, "--require-approval", "never", "--ci=false")
	e.summary.end(err)
	return err
}

// Execute has the CDK execute the prepared change set, with its own approval and progress.
func (e *engine) Execute(_ context.Context, p *deploy.PreparedChangeSet) (err error) {
	to := e.holdSummary()
	if e.summary != nil {
		defer func() { e.summary.end(err) }()
	}

	// With the same template the CDK may skip a stack whose change set is not empty, as where a dynamic
	// reference has a new value. That choice stays its own, but a gate lets only the change set pass that it has seen.
	if !p.IsEdited() && !e.IsGated() {
		return e.runDeployStep(e.stack, to, nil)
	}

	omitted := notForExecuting
	options := []string{"--method", "execute-change-set", "--change-set-name", p.ChangeSetName, "--no-logs"}
	if e.forcesRollback(p) {
		e.Say("warning: " + e.path() + " has a replacement, which needs rollback. --force turns that on.")
		omitted = append(slices.Clone(omitted), "rollback")
		options = append(options, "--rollback")
	}
	return e.runDeployStep(e.stack, to, omitted, options...)
}

// holdSummary returns the streams for an execution. On a terminal they are the user's, since
// the CDK's prompt and progress bar need that.
func (e *engine) holdSummary() streams {
	e.summary = &announcement{out: e.Command.Stderr, stack: e.path()}
	switch {
	case e.isOnTerminal():
		e.summary = nil
		e.printed.Reset()
		return e.usersStreams()
	case e.isInCI(): // there the CDK logs to standard output
		e.summary.out = e.Command.Stdout
		e.printed.Reset()
		return streams{e.summary, e.Command.Stderr}
	}
	// A program that reads a plain `cdk deploy` gets the stack's id, and no more.
	// An execution prints other things there.
	return streams{e.summary, e.summary}
}

// announce prints the CDK's word of success, once the stack has all that was asked, and then the stack's id.
func (e *engine) announce(p *deploy.PreparedChangeSet) error {
	own, nested := p.DroppedEdits()
	leavesEditsOut := p.IsEmpty() && len(own)+len(nested) > 0
	if e.summary != nil && !leavesEditsOut {
		e.summary.release()
	}
	_, err := e.printed.WriteTo(e.Command.Stdout)
	return err
}

// forcesRollback tells where --force answers the CDK's question whether to deploy with rollback after
// all. Executing a change set refuses that flag.
func (e *engine) forcesRollback(p *deploy.PreparedChangeSet) bool {
	return e.isOn("force") && e.setting("rollback", "rollback") == "false" && p.Replaces()
}

func (s *session) isOnTerminal() bool {
	file, isFile := s.Command.Stdout.(*os.File)
	return isFile && term.IsTerminal(int(file.Fd()))
}

func (s *session) isInCI() bool {
	ci := cmp.Or(s.option("ci"), s.Command.Env.Get("CI"), "false")
	return ci != "false" && ci != "0"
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
