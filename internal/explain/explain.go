// Package explain joins the stages: input, reader, plan, judge, report.
package explain

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/trueplan/trueplan/internal/input"
	"github.com/trueplan/trueplan/internal/judge"
	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/report"
	"github.com/trueplan/trueplan/internal/rules"
)

// Input is one plan, in any format that trueplan reads.
type Input struct {
	// Name is a path to open. With Reader set, it only names the input in errors and reports.
	Name   string
	Reader io.Reader
}

// Options add evidence. With none, less is cleared, and never more.
type Options struct {
	// Rules are the paths of files of the user's own rules.
	Rules []string
	// Schema is the path of the output of `providers schema -json`.
	Schema string
}

// session holds what the inputs of one call share.
type session struct {
	Options
	rules *rules.Set
}

// Run explains the inputs in one report.
func Run(ctx context.Context, inputs []Input, options Options) (*report.Report, error) {
	if len(inputs) == 0 {
		return nil, errors.New("no input; name at least one plan")
	}
	knowledge, err := LoadRules(ctx, options.Rules)
	if err != nil {
		return nil, err
	}
	s := &session{options, knowledge}
	var all []*plan.Plan
	for _, in := range inputs {
		plans, err := s.read(ctx, in)
		if err != nil {
			return nil, about(in.Name, err)
		}
		for _, p := range plans {
			if p.Stack == "" && len(inputs) > 1 {
				p.Stack = in.Name
			}
		}
		all = append(all, plans...)
	}
	return judge.Judge(knowledge, all...), nil
}

// LoadRules returns the built-in rules with those in the files.
func LoadRules(ctx context.Context, paths []string) (*rules.Set, error) {
	var user []*rules.Rule
	for _, path := range paths {
		if info, err := os.Stat(path); err == nil && info.Mode().IsRegular() && info.Size() == 0 {
			continue
		}
		text, err := input.ReadFile(ctx, path)
		if err != nil {
			return nil, about(path, err)
		}
		parsed, err := rules.Parse(path, text)
		if err != nil {
			return nil, err
		}
		user = append(user, parsed...)
	}
	return rules.NewSet(user...), nil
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

func (s *session) read(ctx context.Context, given Input) ([]*plan.Plan, error) {
	var in *input.Input
	var err error
	if given.Reader != nil {
		in, err = input.New(ctx, given.Reader)
	} else {
		in, err = input.Open(ctx, given.Name)
	}
	if err != nil {
		return nil, err
	}
	defer in.Close()
	kind, err := in.Detect()
	if err != nil {
		return nil, err
	}
	p, err := s.readTerraform(ctx, kind, in)
	return []*plan.Plan{p}, err
}
