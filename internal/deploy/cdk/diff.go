package cdk

import (
	"context"
	"errors"
	"io"
	"slices"

	"github.com/trueplan/trueplan/internal/deploy"
	"github.com/trueplan/trueplan/internal/deploy/nudge"
	"github.com/trueplan/trueplan/internal/engine/cloudformation"
)

// servesPreview tells the options of `cdk diff` that bear on a change set.
func servesPreview(name string) bool {
	switch name {
	case "parameters", "import-existing-resources", "toolkit-stack-name":
		return true
	case "strict":
		return false
	}
	return isGlobal(name)
}

// diff runs the CDK's own diff, whose output and status stand, and then explains
// each stack. What cannot be explained is told, and fails only a gate.
func (s *session) diff(ctx context.Context, stacks []stack) error {
	noteUnexplained := func(st stack, why error) {
		s.Log.Note(st.path() + " was not explained: " + why.Error())
		s.keep(st, cloudformation.Unexplained(st.label, why))
	}

	deployed := make([]*deploy.Stack, len(stacks))
	for i, st := range stacks {
		current, err := s.readStack(ctx, st)
		if err == nil && !s.NoCure { // or the CDK would show the last nudge being removed
			err = st.setTemplate(nudge.KeepExisting(st.Template, current.Template).Text())
		}
		if err != nil {
			noteUnexplained(st, err)
			continue
		}
		deployed[i] = current
	}

	options := s.words(func(name string) bool { return name != "app" && name != "build" })
	args := slices.Concat([]string{"diff"}, s.patterns, options, s.assemblyOptions(s.assembly))
	outcome := s.runCDK(s.usersStreams(), args)

	for i, st := range stacks {
		if deployed[i] == nil || s.Supervisor.Err() != nil {
			continue
		}
		if err := s.preview(ctx, st, deployed[i]); err != nil && s.Supervisor.Err() == nil {
			noteUnexplained(st, err)
		}
	}
	if err := errors.Join(outcome, s.Supervisor.Err()); err != nil || !s.IsGated() {
		return err
	}
	return s.Check(s.wholePlan())
}

// preview explains a stack with a change set where preparing one is harmless.
// The CDK would delete a stack that is broken or has no resources.
func (s *session) preview(ctx context.Context, st stack, deployed *deploy.Stack) error {
	wantsNoChangeSet := s.option("method") == "template" ||
		s.option("change-set") == "false" || s.option("changeset") == "false"
	canBeUpdated := deployed.Exists() && deployed.Busy() == nil && deployed.Broken() == nil
	if wantsNoChangeSet || !canBeUpdated || !st.Template.HasResources() {
		return s.compare(ctx, st, deployed)
	}

	err := s.previewWithChangeSet(ctx, st, deployed)
	if err == nil || s.Supervisor.Err() != nil {
		return err
	}
	if s.command == "diff" { // a deployment goes on to make one
		s.Log.Note(st.path() + " was explained without a change set, " +
			"so an edit that would be dropped shows as real: " + err.Error())
	}
	return s.compare(ctx, st, deployed)
}

// previewWithChangeSet has the CDK prepare a change set, which is explained and then deleted.
func (s *session) previewWithChangeSet(ctx context.Context, st stack, deployed *deploy.Stack) error {
	deployment, _, err := s.newDeployment(st, deployed, deploy.Preview)
	if err != nil {
		return err
	}
	deployment.ChangeSetName = ""
	if s.isLookingAhead {
		deployment.Say = func(string) {} // the deployment will give the same warnings
	}
	if err := st.limitToPreview(deployed.IsProtected()); err != nil {
		return err
	}

	// The CDK's talk of deploying would alarm someone who asked for a diff.
	usersCommand := s.Command
	defer func() { s.Command = usersCommand }()
	s.Command.Stdin = nil
	s.Command.Stderr = io.Discard
	_, err = deployment.Run(ctx)
	return err
}
