package cdk

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/trueplan/trueplan/internal/cure"
	"github.com/trueplan/trueplan/internal/deploy"
)

func (s *session) landing(st stack, deployed *deploy.Stack, goal deploy.Goal) (*deploy.Landing, *engine, error) {
	overrides, err := s.overrides(st.StackName())
	if err == nil && s.option("previous-parameters") == "false" { // each takes its default
		for _, p := range st.Template.Parameters() {
			overrides[p.Name] = cmp.Or(overrides[p.Name], p.Default)
		}
	}
	e := &engine{session: s, stack: st}
	return &deploy.Landing{
		Stack: deployed, Template: st.Template, Engine: e, Goal: goal, Knowledge: s.Knowledge, NoNudge: s.NoCure,
		ChangeSetName: s.option("change-set-name"), Overrides: overrides, Review: s.review(st), Say: s.Say,
		RoleARN: s.option("role-arn"), ClearsTags: s.clearsTags(st),
	}, e, err
}

func (s *session) deploy(ctx context.Context, st stack) error {
	deployed, err := s.read(ctx, st)
	if err == nil {
		err = deployed.Busy()
	}
	if err != nil {
		return err
	}
	goal := deploy.Execute
	if s.option("method") == "prepare-change-set" || s.option("execute") == "false" {
		goal = deploy.Prepare
	}
	// The CDK deletes a stack with no resources, and has its own ways to mend a
	// broken one. Neither goes through one change set that could be explained.
	if !st.Template.HasResources() || deployed.Broken() != nil && !deployed.FailedToCreate() {
		s.Log.Note(st.path() + " was left to the CDK, since it has no resources or its last deployment stopped half way. Run this again to see that every edit landed.")
		if err := s.compare(ctx, st, deployed); err != nil {
			return err
		}
		return s.deployAsTyped(st)
	}
	landing, e, err := s.landing(st, deployed, goal)
	if err != nil {
		return err
	}
	if protects := st.property("terminationProtection").IsTrue(); deployed.Exists() && protects != deployed.Protected {
		s.Say(fmt.Sprintf("warning: as the app asks, the CDK switches termination protection %s for %s. It does that before any approval.",
			map[bool]string{true: "on", false: "off"}[protects], st.path()))
	}
	p, err := landing.Run(ctx)
	if err != nil {
		return err
	}
	if p.IsEmpty() || goal == deploy.Prepare {
		_, err = e.printed.WriteTo(s.Command.Stdout)
	}
	s.record(st, p, goal)
	return errors.Join(err, s.writeOutputs())
}

func (s *session) record(st stack, p *deploy.Proposal, goal deploy.Goal) {
	if edits := strings.Join(p.Lands, ", "); p.Nudged != "" && goal == deploy.Execute {
		s.Log.Note(fmt.Sprintf("%s: the edit to %s would have been dropped. It landed with a nudge to %s, and was read back.", st.path(), edits, p.Nudged))
	} else if p.Nudged != "" {
		s.Log.Note(fmt.Sprintf("%s: the change set %s has a nudge to %s, without which the edit to %s would be dropped.", st.path(), p.ChangeSetName, p.Nudged, edits))
	}
	own, nested := p.Lost()
	if !p.IsEmpty() {
		return
	}
	for _, address := range slices.Concat(own, nested) {
		s.Log.Add(cure.Entry{
			Kind: cure.DroppedEdit, Resource: cure.Resource{Address: st.path() + "/" + address},
			Note: "CloudFormation found nothing to deploy. Run this without --no-cure to land it.",
		})
	}
}

// step runs `cdk deploy` on one stack of the copy, with the user's options but
// for those named, and those that say which stacks of which app.
func (s *session) step(st stack, stdout io.Writer, without []string, options ...string) error {
	without = append(without, "app", "build", "all", "exclusively", "concurrency", "outputs-file")
	kept := s.words(func(name string) bool {
		return !slices.Contains(without, name) && (s.command == "deploy" || servesPreview(name))
	})
	if s.isOn("all") { // it may come from CDK_ALL, and would win over the stack's name
		options = append(options, "--all=false")
	}
	// Each step would write over the outputs of the stacks before.
	outputsFile := filepath.Join(s.folder, "outputs.json")
	err := s.start(stdout, slices.Concat([]string{"deploy", st.path(), "--exclusively", "--outputs-file", outputsFile}, kept, s.on(s.assembly), options))
	written, _ := readJSON(outputsFile) // there is none after a failure
	for name, outputs := range written.Fields() {
		s.outputs = s.outputs.With(name, outputs)
	}
	return err
}

func (s *session) deployAsTyped(st stack) error {
	if err := s.step(st, s.Command.Stdout, nil); err != nil {
		return err
	}
	return s.writeOutputs()
}

func (s *session) writeOutputs() error {
	path := s.setting("outputs-file", "outputsFile")
	if path == "" {
		return nil
	}
	var text bytes.Buffer
	if err := errors.Join(json.Indent(&text, s.outputs.AppendJSON(nil), "", "  "), os.MkdirAll(filepath.Dir(path), 0o755)); err != nil {
		return err
	}
	return os.WriteFile(path, append(text.Bytes(), '\n'), 0o644)
}
