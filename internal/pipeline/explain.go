// Package pipeline joins the stages: input, reader, plan, judge, report.
package pipeline

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/trueplan/trueplan/internal/input"
	"github.com/trueplan/trueplan/internal/report"
	"github.com/trueplan/trueplan/internal/rules"
)

// Input is one plan, in any format that trueplan reads.
type Input struct {
	// Name is the path of a file or folder. With Reader set, it only names the input in errors and reports.
	Name   string
	Reader io.Reader
}

// Options add evidence. With none, less is cleared, and never more.
type Options struct {
	// Rules are the paths of files of the user's own rules.
	Rules []string
	// Ledger is the path of a ledger's folder.
	Ledger string
	// Source is the path of the saved plan file, or the folder, behind a
	// Terraform or OpenTofu plan. An input that is a saved plan is its own source.
	Source string
	// Schema is the path of the output of `providers schema -json`.
	Schema string
	// State is the path of the output of `pulumi stack export`.
	State string
	// Deployed is the path of the deployed template or cdk.out folder, where
	// the input is the new one.
	Deployed string
	// ChangeSets are the paths of outputs of `describe-change-set`.
	ChangeSets []string
	// Progress, if set, is kept current while Run works.
	Progress *Progress
}

// call holds what the inputs of one call share.
type call struct {
	Options
	inputs []Input
	rules  *rules.Set
	stacks stackInputs
	// used has the options that some input had use for.
	used map[flag]bool
}

// flag is an option, by its name on the command line.
type flag string

const (
	sourceFlag    flag = "--source"
	schemaFlag    flag = "--schema"
	stateFlag     flag = "--state"
	deployedFlag  flag = "--deployed"
	changeSetFlag flag = "--change-set"
)

// Run explains the inputs in one report.
func Run(ctx context.Context, inputs []Input, options Options) (*report.Report, error) {
	knowledge, found, err := read(ctx, inputs, options)
	if err != nil {
		return nil, err
	}
	judged := knowledge.Judge(found.plans...)
	judged.notices = slices.Concat(found.notices, judged.notices)
	return report.Merge(found.order, append(found.reports, judged.Report())...), nil
}

func read(ctx context.Context, inputs []Input, options Options) (*Knowledge, *named, error) {
	if len(inputs)+len(options.ChangeSets) == 0 {
		return nil, nil, errors.New("no input; name at least one plan")
	}
	knowledge, err := LoadKnowledge(ctx, options.Rules, options.Ledger)
	if err != nil {
		return nil, nil, err
	}
	options.Progress = cmp.Or(options.Progress, &Progress{})
	s := &call{Options: options, inputs: inputs, rules: knowledge.Rules, used: map[flag]bool{}}
	files, err := expand(inputs)
	if err == nil {
		err = s.readAll(ctx, files, knowledge.userRules)
	}
	if err == nil {
		err = s.gatherStacks(ctx, files)
	}
	if err != nil {
		return nil, nil, err
	}
	stacks, err := s.stackPlans(ctx)
	if err == nil {
		err = s.checkAllUsed()
	}
	if err != nil {
		return nil, nil, err
	}
	found := nameStacks(files)
	found.plans, found.notices = append(found.plans, stacks...), passedOver(files)
	return knowledge, found, nil
}

// checkAllUsed refuses evidence that was given and never looked at.
func (s *call) checkAllUsed() error {
	for _, option := range []struct {
		flag
		given  bool
		serves string
	}{
		{sourceFlag, s.Source != "", "a Terraform or OpenTofu plan with values"},
		{schemaFlag, s.Schema != "", "a Terraform or OpenTofu plan with values"},
		{stateFlag, s.State != "", "a Pulumi preview"},
		{deployedFlag, s.Deployed != "", "a template or a cdk.out folder"},
		{changeSetFlag, len(s.ChangeSets) > 0, "a template or a cdk.out folder"},
	} {
		if option.given && !s.used[option.flag] {
			return fmt.Errorf("%s goes with %s, and no input is one; name one, or leave the option out", option.flag, option.serves)
		}
	}
	return nil
}

// fileError is an error that already names its file.
type fileError struct {
	name string
	err  error
}

func (e *fileError) Error() string { return fmt.Sprintf("%s %v", e.name, e.err) }
func (e *fileError) Unwrap() error { return e.err }

// about puts a file's name before a reader's error, which begins with a verb.
func about(name string, err error) error {
	if named := (*fileError)(nil); err == nil || errors.As(err, &named) {
		return err
	}
	if name == "" {
		name = "the input"
	}
	return &fileError{name, err}
}

// withFile opens a file of further evidence, and names it in any error.
func withFile[Result any](ctx context.Context, path string, read func(io.Reader) (Result, error)) (Result, error) {
	in, err := input.Open(ctx, path)
	if err != nil {
		var none Result
		return none, about(path, err)
	}
	defer in.Close()
	result, err := read(in)
	return result, about(path, err)
}
