package pipeline

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"io"
	"maps"
	"runtime"
	"sync"
	"sync/atomic"

	"github.com/trueplan/trueplan/internal/engine/cloudformation"
	"github.com/trueplan/trueplan/internal/engine/pulumi"
	"github.com/trueplan/trueplan/internal/engine/terraform"
	"github.com/trueplan/trueplan/internal/input"
	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/report"
	"github.com/trueplan/trueplan/internal/rules"
)

// Progress counts the work of Run. It may be read meanwhile.
type Progress struct {
	// Read counts those of the Files that are done.
	Files, Read, Bytes atomic.Int64
}

// file is one input, or one file of a folder, and what reading it gave.
type file struct {
	Input
	// folder is set if the file was found in one.
	folder     string
	isAssembly bool

	parts []part
	// templates are the templates and change sets, which are judged together.
	templates []input.Document
	// skipped is set for a file of a folder that is something else than a plan.
	skipped bool
	err     error
}

// part is a plan or a report.
type part struct {
	plan   *plan.Plan
	report *report.Report
	label  string
	isText bool
}

// readAll reads the files in parallel. Any failure fails all, and the error is
// that of the first in order.
func (s *call) readAll(ctx context.Context, files []*file, user []*rules.Rule) error {
	s.Progress.Files.Store(int64(len(files)))
	workers := make([]call, min(max(len(files), 1), runtime.GOMAXPROCS(0)))
	panics := make([]any, len(workers))
	var taken atomic.Int64
	work := func(w int) {
		workers[w] = call{Options: s.Options, rules: rules.NewSet(user...), used: map[flag]bool{}}
		for i := taken.Add(1) - 1; i < int64(len(files)); i = taken.Add(1) - 1 {
			files[i].err = about(files[i].Name, workers[w].read(ctx, files[i]))
			s.Progress.Read.Add(1)
		}
	}
	var reading sync.WaitGroup
	for w := 1; w < len(workers); w++ {
		reading.Go(func() {
			defer func() { panics[w] = recover() }()
			work(w)
		})
	}
	work(0)
	reading.Wait()
	for w, worker := range workers {
		if maps.Copy(s.used, worker.used); panics[w] != nil {
			panic(panics[w]) // where the caller can recover it
		}
	}
	return failureOf(files)
}

func failureOf(files []*file) error {
	var failures []error
	for _, f := range files {
		if f.err != nil {
			failures = append(failures, f.err)
		}
	}
	switch len(failures) {
	case 0:
		return checkFolders(files)
	case 1:
		return failures[0]
	}
	return fmt.Errorf("%w (%d inputs fail in all)", failures[0], len(failures))
}

func (s *call) read(ctx context.Context, f *file) error {
	if f.isAssembly || f.skipped {
		return nil
	}
	var in *input.Input
	var err error
	if f.Reader != nil {
		in, err = input.New(ctx, f.Reader)
	} else {
		in, err = input.Open(ctx, f.Name)
	}
	if err != nil {
		return err
	}
	defer in.Close()
	in.Meter(&s.Progress.Bytes)
	for first := true; ; first = false {
		document, err := in.Next()
		switch {
		case err == io.EOF: //nolint:errorlint // a failure may wrap it
			return nil
		case first && f.folder != "" && isBystander(f.Name, document, err):
			f.skipped = true
			return nil
		case err == nil:
			err = s.readDocument(ctx, f, in, document)
		}
		if err != nil {
			return err
		}
	}
}

func (s *call) readDocument(ctx context.Context, f *file, in *input.Input, document input.Document) (err error) {
	plans := make([]*plan.Plan, 1)
	switch document.Kind {
	case input.Template, input.ChangeSet:
		f.templates = append(f.templates, document)
		return nil
	case input.Report:
		parsed, err := report.Parse(document.Content)
		f.parts = append(f.parts, part{report: parsed})
		return err
	case input.TerraformText:
		plans, err = terraform.ReadText(document.Lines)
	case input.PulumiText:
		plans, err = pulumi.ReadText(document.Lines)
	case input.PulumiPreview:
		plans[0], err = s.readPulumi(ctx, in)
	default:
		plans[0], err = s.readTerraform(ctx, f.Name, document.Kind, in)
	}
	for _, p := range plans {
		f.parts = append(f.parts, part{plan: p, label: document.Label, isText: document.Lines != nil})
	}
	return err
}

// gatherStacks takes in CloudFormation's inputs, in their order.
func (s *call) gatherStacks(ctx context.Context, files []*file) error {
	for _, f := range files {
		var err error
		if f.isAssembly {
			stacks, failure := cloudformation.Load(ctx, f.Name)
			err = s.stacks.addTemplates(f.Name, stacks, failure)
		}
		for _, document := range f.templates {
			in, failure := input.New(ctx, bytes.NewReader(document.Content))
			if err = cmp.Or(err, failure); err == nil {
				if f.Reader == nil {
					in.Origin = f.Name
				}
				err = s.stacks.add(f.Name, document.Kind, in)
			}
		}
		if err != nil {
			return about(f.Name, err)
		}
	}
	return nil
}
