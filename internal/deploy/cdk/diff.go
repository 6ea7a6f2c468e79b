package cdk

import (
	"context"
	"errors"
	"io"
	"slices"

	"github.com/trueplan/trueplan/internal/deploy"
	"github.com/trueplan/trueplan/internal/deploy/nudge"
)

// servesPreview tells the options of `cdk diff` that bear on a change set.
func servesPreview(name string) bool {
	return isGlobal(name) && name != "strict" || isOneOf("parameters", "import-existing-resources", "toolkit-stack-name")(name)
}

// diff runs the CDK's own diff, whose output and status stand, and then explains
// each stack. What cannot be explained is told, and is no failure.
func (s *session) diff(ctx context.Context, stacks []stack) error {
	deployed := make([]*deploy.Stack, len(stacks))
	for i, st := range stacks {
		current, err := s.read(ctx, st)
		if err == nil && !s.NoCure { // or the CDK would show the last nudge being removed
			err = st.setTemplate(nudge.KeepExisting(st.Template, current.Template).Text())
		}
		if err != nil {
			s.Log.Note(st.path() + " was not explained: " + err.Error())
			continue
		}
		deployed[i] = current
	}
	options := s.words(func(name string) bool { return name != "app" && name != "build" })
	outcome := s.start(s.Command.Stdout, slices.Concat([]string{"diff"}, s.patterns, options, s.on(s.assembly)))
	for i, st := range stacks {
		if deployed[i] == nil || s.Supervisor.Err() != nil {
			continue
		}
		if err := s.preview(ctx, st, deployed[i]); err != nil && s.Supervisor.Err() == nil {
			s.Log.Note(st.path() + " was not explained: " + err.Error())
		}
	}
	return errors.Join(outcome, s.Supervisor.Err())
}

// preview explains a stack with a change set where preparing one is harmless.
// The CDK would delete a stack that is broken or has no resources.
func (s *session) preview(ctx context.Context, st stack, deployed *deploy.Stack) error {
	wantsNone := s.option("method") == "template" || s.option("change-set") == "false" || s.option("changeset") == "false"
	if wantsNone || !deployed.Exists() || !st.Template.HasResources() || deployed.Busy() != nil || deployed.Broken() != nil {
		return s.compare(ctx, st, deployed)
	}
	landing, _, err := s.landing(st, deployed, deploy.Preview)
	if err == nil {
		landing.ChangeSetName = ""
		err = st.disarm(deployed.Protected)
	}
	if err == nil {
		// Its talk of deploying would alarm someone who asked for a diff.
		stdin, stderr := s.Command.Stdin, s.Command.Stderr
		s.Command.Stdin, s.Command.Stderr = nil, io.Discard
		_, err = landing.Run(ctx)
		s.Command.Stdin, s.Command.Stderr = stdin, stderr
	}
	if err == nil || s.Supervisor.Err() != nil {
		return err
	}
	s.Log.Note(st.path() + " was explained without a change set, so an edit that would be dropped shows as real: " + err.Error())
	return s.compare(ctx, st, deployed)
}
