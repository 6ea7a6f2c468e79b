package cdk

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/trueplan/trueplan/internal/engine/cloudformation"
	"github.com/trueplan/trueplan/internal/value"
)

// synthesize runs the app, once, and copies what it wrote.
func (s *session) synthesize() error {
	source := s.setting("app", "app")
	info, err := os.Stat(source)
	isAssembly := err == nil && info.IsDir()
	if !isAssembly {
		source = cmp.Or(s.setting("output", "output"), "cdk.out")
	}

	if !isAssembly || s.setting("build", "build") != "" {
		// The patterns and --exclusively decide whose assets are bundled.
		options := s.words(func(name string) bool { return isGlobal(name) || name == "exclusively" })
		args := slices.Concat([]string{"synth"}, s.patterns, options, []string{"--quiet"})
		if err := s.runCDK(s.usersStreams(), args); err != nil {
			return err
		}
		s.noticesShown = true
	}

	if s.assembly, err = copyWithAssets(source, s.folder); err != nil {
		return setupError{fmt.Errorf("the cloud assembly %s could not be copied: %w", source, err)}
	}
	return nil
}

// stacksIn returns the stacks of an assembly, and of its stages.
func stacksIn(ctx context.Context, folder string) ([]stack, error) {
	artifacts, err := cloudformation.Artifacts(ctx, folder)
	if err != nil {
		return nil, fmt.Errorf("the cloud assembly %w", err)
	}
	labels := map[*cloudformation.Template]string{}
	for label, template := range cloudformation.StacksOf(artifacts) {
		labels[template] = label
	}
	stacks := make([]stack, len(artifacts))
	for i, artifact := range artifacts {
		stacks[i] = stack{Artifact: artifact, label: labels[artifact.Template]}
	}
	return stacks, nil
}

// selection returns the stacks that the CDK would take. It asks the CDK only where that is in doubt.
func (s *session) selection(ctx context.Context) ([]stack, error) {
	all, err := stacksIn(ctx, s.assembly)
	if err != nil {
		return nil, setupError{err}
	}
	if len(all) == 0 && (s.isOn("ignore-no-stacks") || s.command == "diff") {
		return nil, nil
	}
	if len(s.patterns) == 0 || s.isOn("all") {
		return s.stacksOutsideStages(all)
	}
	return s.stacksMatched(ctx, all)
}

// stacksOutsideStages returns what a command takes that names no stack.
func (s *session) stacksOutsideStages(all []stack) ([]stack, error) {
	isStaged := func(st stack) bool { return st.Folder != s.assembly }
	outside := slices.DeleteFunc(slices.Clone(all), isStaged)
	if len(outside) == 1 {
		return outside, nil
	}
	if s.command == "deploy" && (!s.isOn("all") || len(outside) == 0) {
		return nil, fmt.Errorf("the app has %d stacks outside its stages; name those to deploy, or pass --all. "+
			"`cdk list` shows them", len(outside))
	}
	listed, err := s.list(s.assembly, all, nil)
	return slices.DeleteFunc(listed, isStaged), err
}

// stacksMatched returns what the patterns select.
func (s *session) stacksMatched(ctx context.Context, all []stack) ([]stack, error) {
	named := slices.IndexFunc(all, func(st stack) bool { return slices.Equal(s.patterns, []string{st.path()}) })
	if named >= 0 && (len(all) == 1 || s.isOn("exclusively")) {
		return all[named : named+1], nil
	}

	listed, err := s.list(s.assembly, all, s.patterns)
	if err != nil {
		return nil, err
	}
	if s.isOn("exclusively") {
		if listed, err = s.withoutUpstream(ctx, listed); err != nil {
			return nil, err
		}
	}
	if len(listed) == 0 {
		return nil, errors.New("no stack matches " + strings.Join(s.patterns, " ") + "; `cdk list` shows their names")
	}
	return listed, nil
}

// inOrder puts each stack after those that it depends on. Otherwise the app's
// order holds, as it does when the CDK deploys one stack at a time.
func inOrder(stacks []stack) ([]stack, error) {
	var ordered []stack
	waiting := slices.Clone(stacks)
	for len(waiting) > 0 {
		next := slices.IndexFunc(waiting, func(st stack) bool { return !slices.ContainsFunc(waiting, st.dependsOn) })
		if next < 0 {
			return nil, fmt.Errorf("the stacks depend on each other in a cycle, which %s waits for; "+
				"run `cdk synth` again", waiting[0].path())
		}
		ordered = append(ordered, waiting[next])
		waiting = slices.Delete(waiting, next, next+1)
	}
	return ordered, nil
}

// dependsOn tells a direct dependency. An id means something only within one assembly.
func (s stack) dependsOn(other stack) bool {
	return s.Folder == other.Folder && slices.Contains(s.Entry.Get("dependencies").Strings(), other.ID)
}

// list asks the CDK what the patterns match, with all that those stacks depend on.
func (s *session) list(assembly string, among []stack, patterns []string) ([]stack, error) {
	setHere := []string{"app", "build", "json", "ci"}
	options := s.words(func(name string) bool { return isGlobal(name) && !slices.Contains(setHere, name) })
	args := slices.Concat([]string{"list"}, patterns, options, s.assemblyOptions(assembly))
	var output bytes.Buffer
	if err := s.runCDK(streams{&output, s.Command.Stderr}, append(args, "--long", "--json", "--ci=false")); err != nil {
		return nil, err
	}

	// A plugin may print before the list does.
	text := append([]byte("\n"), output.Bytes()...)
	start := max(0, bytes.LastIndex(text, []byte("\n[")))
	entries, err := value.ParseJSON(text[start:])
	if err != nil {
		return nil, setupError{errors.New(
			"`cdk list --long --json` printed something else than JSON; upgrade the CDK CLI")}
	}

	var found []stack
	for _, entry := range entries.Items() {
		id := entry.Get("id").Text()
		at := slices.IndexFunc(among, func(st stack) bool {
			return id == st.path() || id == st.path()+" ("+st.StackName()+")"
		})
		if at < 0 {
			return nil, setupError{fmt.Errorf(
				"`cdk list` names a stack, %s, that is not in the cloud assembly; please report this", id)}
		}
		found = append(found, among[at])
	}
	return found, nil
}

// withoutUpstream keeps the stacks that the patterns themselves match. The CDK's
// list has no --exclusively, so it is shown an assembly in which nothing depends.
func (s *session) withoutUpstream(ctx context.Context, listed []stack) ([]stack, error) {
	unlinked := filepath.Join(s.folder, "loose")
	if err := copyAssembly(s.assembly, unlinked); err != nil {
		return nil, err
	}
	all, err := stacksIn(ctx, unlinked)
	if err != nil {
		return nil, err
	}
	dropDependencies := func(entry value.Value) value.Value { return entry.With("dependencies", value.Value{}) }
	for _, st := range all {
		if err := st.editEntry(dropDependencies); err != nil {
			return nil, err
		}
	}

	matched, err := s.list(unlinked, all, s.patterns)
	if err != nil {
		return nil, err
	}
	return slices.DeleteFunc(listed, func(st stack) bool {
		return !slices.ContainsFunc(matched, func(other stack) bool { return other.path() == st.path() })
	}), nil
}
