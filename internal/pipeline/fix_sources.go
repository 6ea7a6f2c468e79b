package pipeline

import (
	"context"
	"errors"
	"path/filepath"

	"github.com/trueplan/trueplan/internal/engine"
	"github.com/trueplan/trueplan/internal/engine/terraform"
)

// judgeWithCode judges an input together with the code that lies where the user would expect it.
func (k *Knowledge) judgeWithCode(ctx context.Context, in Input, evidence engine.Evidence) (*Judged, error) {
	sources := []string{evidence.Source}
	if evidence.Source == "" {
		sources = likelySources(in)
	}
	var judged *Judged
	var err error
	for _, evidence.Source = range sources {
		judged, err = k.judgeLeniently(ctx, in, evidence)
		other, isOther := errors.AsType[terraform.OtherSourceError](err)
		if !isOther {
			break
		}
		if isCutDown(other) && isDirectory(evidence.Source) && in.Reader == nil {
			return k.judgeBeside(ctx, in, evidence)
		}
		if isDirectory(evidence.Source) {
			err = errors.New("the files in " + evidence.Source + " have changed since the plan was made, " +
				"or are another plan's: " + other.Difference.Error() + "; plan again, or name its folder with --source")
		}
	}
	return judged, err
}

// judgeBeside judges a plan alone, and gives it a folder's code only to edit.
func (k *Knowledge) judgeBeside(ctx context.Context, in Input, evidence engine.Evidence) (*Judged, error) {
	folder := evidence.Source
	evidence.Source = ""
	judged, err := k.judgeLeniently(ctx, in, evidence)
	if err != nil {
		return nil, err
	}
	p := judged.Stacks[0].Plan
	p.Code, err = terraform.UncheckedCode(p, folder)
	return judged, err
}

// likelySources returns what may be the source of a Terraform plan, the best first. It is never empty.
func likelySources(in Input) []string {
	if isArchive(in.path()) || isDirectory(in.path()) {
		return []string{""}
	}
	var sources []string
	if saved := savedPlanOf(in.path()); in.path() != "" && saved != "" {
		sources = append(sources, saved)
	}
	for _, folder := range []string{filepath.Dir(in.path()), "."} {
		if hasConfiguration(folder) {
			return append(sources, folder)
		}
	}
	return append(sources, "")
}

// judgeLeniently allows a source that the input's engine has no use for.
func (k *Knowledge) judgeLeniently(ctx context.Context, in Input, evidence engine.Evidence) (*Judged, error) {
	l := newLoader(k, Options{Evidence: evidence})
	l.mayNotUse = []engine.Option{engine.SourceOption}
	found, err := l.load(ctx, []Input{in})
	if err != nil {
		return nil, err
	}
	if len(found.plans) == 0 {
		return nil, errors.New(in.Name + " is a report, whose values are masked; give the plan itself")
	}
	return k.Judge(found.plans...), nil
}
