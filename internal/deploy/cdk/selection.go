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
		if err := s.start(s.Command.Stdout, slices.Concat([]string{"synth"}, s.patterns, options, []string{"--quiet"})); err != nil {
			return err
		}
		s.greeted = true
	}
	if s.assembly, err = copyWithAssets(source, s.folder); err != nil {
		return obstacle{fmt.Errorf("the cloud assembly %s could not be copied: %w", source, err)}
	}
	return nil
}

func stacksIn(ctx context.Context, folder string) ([]stack, error) {
	artifacts, err := cloudformation.Artifacts(ctx, folder)
	if err != nil {
		return nil, fmt.Errorf("the cloud assembly %w", err)
	}
	stacks := make([]stack, len(artifacts))
	for i, artifact := range artifacts {
		stacks[i] = stack{artifact}
	}
	return stacks, nil
}

// selection returns the stacks that the CDK would take.
func (s *session) selection(ctx context.Context) ([]stack, error) {
	all, err := stacksIn(ctx, s.assembly)
	if err != nil {
		return nil, obstacle{err}
	}
	isStaged := func(st stack) bool { return st.Folder != s.assembly }
	main := slices.DeleteFunc(slices.Clone(all), isStaged)
	takesMain := len(s.patterns) == 0 || s.isOn("all")
	switch named := slices.IndexFunc(all, func(st stack) bool { return slices.Equal(s.patterns, []string{st.path()}) }); {
	case len(all) == 0 && (s.isOn("ignore-no-stacks") || s.command == "diff"):
		return nil, nil
	case takesMain && len(main) == 1:
		return main, nil
	case takesMain && s.command == "deploy" && (!s.isOn("all") || len(main) == 0):
		return nil, fmt.Errorf("the app has %d stacks outside its stages; name those to deploy, or pass --all. `cdk list` shows them", len(main))
	case takesMain:
		listed, err := s.list(s.assembly, all, nil)
		return slices.DeleteFunc(listed, isStaged), err
	case named >= 0 && (len(all) == 1 || s.isOn("exclusively")):
		return all[named : named+1], nil
	}
	listed, err := s.list(s.assembly, all, s.patterns)
	if err == nil && s.isOn("exclusively") {
		listed, err = s.withoutUpstream(ctx, listed)
	}
	if err == nil && len(listed) == 0 {
		err = errors.New("no stack matches " + strings.Join(s.patterns, " ") + "; `cdk list` shows their names")
	}
	return listed, err
}

// inOrder puts each stack after those that it depends on. Otherwise the app's
// order holds, as it does when the CDK deploys one stack at a time.
func inOrder(stacks []stack) ([]stack, error) {
	var ordered []stack
	for waiting := slices.Clone(stacks); len(waiting) > 0; {
		next := slices.IndexFunc(waiting, func(st stack) bool { return !slices.ContainsFunc(waiting, st.dependsOn) })
		if next < 0 {
			return nil, errors.New("the stacks depend on each other in a cycle, which " + waiting[0].path() + " waits for; run `cdk synth` again")
		}
		ordered = append(ordered, waiting[next])
		waiting = slices.Delete(waiting, next, next+1)
	}
	return ordered, nil
}

func (s stack) dependsOn(other stack) bool {
	return s.Folder == other.Folder && slices.Contains(s.Entry.Get("dependencies").Strings(), other.ID)
}

// list asks the CDK what the patterns match, with all that those stacks depend on.
func (s *session) list(assembly string, among []stack, patterns []string) ([]stack, error) {
	var output bytes.Buffer
	options := s.words(func(name string) bool { return isGlobal(name) && !isOneOf("app", "build", "json", "ci")(name) })
	if err := s.start(&output, slices.Concat([]string{"list"}, patterns, options, s.on(assembly), []string{"--long", "--json", "--ci=false"})); err != nil {
		return nil, err
	}
	// A plugin may print before the list does.
	text := append([]byte("\n"), output.Bytes()...)
	entries, err := value.ParseJSON(text[max(0, bytes.LastIndex(text, []byte("\n["))):])
	if err != nil {
		return nil, obstacle{errors.New("`cdk list --long --json` printed something else than JSON; upgrade the CDK CLI")}
	}
	var found []stack
	for _, entry := range entries.Items() {
		id := entry.Get("id").Text()
		at := slices.IndexFunc(among, func(st stack) bool { return id == st.path() || id == st.path()+" ("+st.StackName()+")" })
		if at < 0 {
			return nil, obstacle{fmt.Errorf("`cdk list` names a stack, %s, that is not in the cloud assembly; please report this", id)}
		}
		found = append(found, among[at])
	}
	return found, nil
}

// withoutUpstream keeps the stacks that the patterns themselves match. The CDK's
// list has no --exclusively, so it is shown an assembly in which nothing depends.
func (s *session) withoutUpstream(ctx context.Context, listed []stack) ([]stack, error) {
	loose := filepath.Join(s.folder, "loose")
	if err := copyAssembly(s.assembly, loose); err != nil {
		return nil, err
	}
	all, err := stacksIn(ctx, loose)
	for _, st := range all {
		err = errors.Join(err, st.editEntry(func(entry value.Value) value.Value { return entry.With("dependencies", value.Value{}) }))
	}
	if err != nil {
		return nil, err
	}
	matched, err := s.list(loose, all, s.patterns)
	return slices.DeleteFunc(listed, func(st stack) bool {
		return !slices.ContainsFunc(matched, func(other stack) bool { return other.path() == st.path() })
	}), err
}
