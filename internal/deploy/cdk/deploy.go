package cdk

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/trueplan/trueplan/internal/cure"
	"github.com/trueplan/trueplan/internal/deploy"
)

// newDeployment returns one that has the CDK as its engine.
func (s *session) newDeployment(
	st stack, deployed *deploy.Stack, goal deploy.Goal,
) (*deploy.Deployment, *engine, error) {
	overrides, err := s.overrides(st)
	if err != nil {
		return nil, nil, err
	}

	e := &engine{session: s, stack: st}
	return &deploy.Deployment{
		Label:         st.label,
		Stack:         deployed,
		Template:      st.Template,
		Engine:        e,
		Goal:          goal,
		Knowledge:     s.Knowledge,
		NoNudge:       s.NoCure,
		ChangeSetName: s.option("change-set-name"),
		Overrides:     overrides,
		RoleARN:       s.option("role-arn"),
		ClearsTags:    s.clearsTags(st),
		Protected:     new(st.property("terminationProtection").IsTrue()),
		Review:        s.review(st),
		Say:           s.Say,
	}, e, nil
}

// deploy takes one stack as far as the command line asks.
func (s *session) deploy(ctx context.Context, st stack) error {
	deployed, err := s.readStack(ctx, st)
	if err != nil {
		return err
	}
	if err := deployed.Busy(); err != nil {
		return err
	}
	if needsMending(deployed) && s.IsGated() {
		return errUnchecked(deployed)
	}
	// The CDK deletes a stack with no resources, and has its own ways to fix a
	// broken one. Neither goes through one change set that could be explained.
	if needsMending(deployed) || !st.Template.HasResources() {
		return s.leaveToCDK(ctx, st, deployed)
	}

	goal := deploy.Execute
	if s.option("method") == "prepare-change-set" || s.option("execute") == "false" {
		goal = deploy.Prepare
	}
	deployment, e, err := s.newDeployment(st, deployed, goal)
	if err != nil {
		return err
	}
	s.warnOfProtection(st, deployed)
	p, err := deployment.Run(ctx)
	if err != nil {
		return err
	}

	if !p.IsEmpty() && goal == deploy.Execute {
		s.deployed = append(s.deployed, st.path())
	}
	printErr := e.announce(p)
	s.logNudge(st, p, goal)
	s.logDroppedEdits(st, p)
	return errors.Join(printErr, s.writeOutputs())
}

// needsMending tells a stack that has stopped half way, and still has resources.
func needsMending(deployed *deploy.Stack) bool {
	return deployed.Broken() != nil && !deployed.FailedToCreate()
}

// leaveToCDK explains a stack by its templates, and deploys it as the user typed.
func (s *session) leaveToCDK(ctx context.Context, st stack, deployed *deploy.Stack) error {
	s.Log.Note(st.path() + " was left to the CDK, since it has no resources or its last deployment stopped half way. " +
		"Run this again to see that every edit landed.")
	if err := s.compare(ctx, st, deployed); err != nil {
		return err
	}
	if err := s.runDeployStep(st, s.usersStreams(), nil); err != nil {
		return err
	}
	s.deployed = append(s.deployed, st.path())
	return s.writeOutputs()
}

// warnOfProtection tells of the one change that the CDK makes outside the change set.
func (s *session) warnOfProtection(st stack, deployed *deploy.Stack) {
	wantsProtection := st.property("terminationProtection").IsTrue()
	if !deployed.Exists() || wantsProtection == deployed.IsProtected() {
		return
	}
	position := "off"
	if wantsProtection {
		position = "on"
	}
	s.Say(fmt.Sprintf("warning: as the app asks, the CDK switches termination protection %s for %s. "+
		"It does that before any approval.", position, st.path()))
}

// logNudge adds to the run's summary which edits a nudge has saved.
func (s *session) logNudge(st stack, p *deploy.PreparedChangeSet, goal deploy.Goal) {
	if p.Nudged == "" {
		return
	}
	edits := strings.Join(p.Lands, ", ")
	if goal == deploy.Execute {
		s.Log.Note(fmt.Sprintf("%s: the edit to %s would have been dropped. "+
			"It landed with a nudge to %s, and was read back.", st.path(), edits, p.Nudged))
		return
	}
	s.Log.Note(fmt.Sprintf("%s: the change set %s has a nudge to %s, without which the edit to %s would be dropped.",
		st.path(), p.ChangeSetName, p.Nudged, edits))
}

// logDroppedEdits records what an empty change set leaves out, which it can only under --no-cure.
func (s *session) logDroppedEdits(st stack, p *deploy.PreparedChangeSet) {
	if !p.IsEmpty() {
		return
	}
	own, nested := p.DroppedEdits()
	for _, address := range slices.Concat(own, nested) {
		s.Log.Add(cure.Entry{
			Kind: cure.DroppedEdit, Resource: cure.Resource{Address: st.path() + "/" + address},
			Note: "CloudFormation found nothing to deploy. Run this without --no-cure to land it.",
		})
	}
}

// selectionOptions say which stacks of which app. Each step sets them for itself.
var selectionOptions = []string{"app", "build", "all", "exclusively", "concurrency", "outputs-file"}

// runDeployStep runs `cdk deploy` on one stack of the copy: with the user's
// options but for those omitted, and then with the given ones.
func (s *session) runDeployStep(st stack, to streams, omitted []string, options ...string) error {
	usersOptions := s.words(func(name string) bool {
		if slices.Contains(omitted, name) || slices.Contains(selectionOptions, name) {
			return false
		}
		return s.command == "deploy" || servesPreview(name)
	})
	if s.isOn("all") { // it may come from CDK_ALL, and would win over the stack's name
		options = append(options, "--all=false")
	}

	// Each step would write over the outputs of the stacks before.
	outputsFile := filepath.Join(s.folder, "outputs.json")
	command := []string{"deploy", st.path(), "--exclusively", "--outputs-file", outputsFile}
	err := s.runCDK(to, slices.Concat(command, usersOptions, s.assemblyOptions(s.assembly), options))

	written, _ := readJSON(outputsFile) // there is none after a failure
	for name, outputs := range written.Fields() {
		s.outputs = s.outputs.With(name, outputs)
	}
	return err
}

// writeOutputs writes the user's --outputs-file, with all the stacks so far.
func (s *session) writeOutputs() error {
	path := s.setting("outputs-file", "outputsFile")
	if path == "" {
		return nil
	}
	var text bytes.Buffer
	if err := json.Indent(&text, s.outputs.AppendJSON(nil), "", "  "); err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	return os.WriteFile(path, append(text.Bytes(), '\n'), 0o644)
}
