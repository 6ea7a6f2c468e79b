package pipeline

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/trueplan/trueplan/internal/engine"
	"github.com/trueplan/trueplan/internal/input"
	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/report"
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
	folder string
	// isAssembly is set for a folder that is one document.
	isAssembly bool
	// skipped is set for a file of a folder that is something other than a plan.
	skipped bool
	// isUnread is set if such a file looks like a plan all the same.
	isUnread bool
	// guess is set for a file of a folder that is read for what it seems to be, and not for its name.
	guess input.Look
	// pairing, if set, gives the file a source of its own.
	pairing *pairing

	parts []part
	// held has the documents that wait to be read together with those of other files.
	held []engine.Document
	used []engine.Option
	err  error
}

// part is a plan or a stored report.
type part struct {
	plan   *plan.Plan
	report *report.Report
	// label is the name that a wrapper such as Terragrunt gave the stack.
	label  string
	isText bool
}

// readFiles returns the files, read. A saved plan takes an engine, so one that was
// found by a guess comes last, and is left out if its JSON has been read by then.
func (l *loader) readFiles(ctx context.Context, files []*file) ([]*file, error) {
	first := slices.DeleteFunc(slices.Clone(files), (*file).isGuessedSavedPlan)
	l.progress.Files.Store(int64(len(first)))
	if err := l.readAtOnce(ctx, first); err != nil {
		return nil, err
	}

	files = withoutSources(files, l.evidence.Source)
	last := slices.DeleteFunc(slices.Clone(files), func(f *file) bool { return !f.isGuessedSavedPlan() })
	l.progress.Files.Add(int64(len(last)))
	if err := l.readAtOnce(ctx, last); err != nil {
		return nil, err
	}
	return files, checkFoldersHavePlans(files)
}

// readAtOnce reads the files in parallel. The error is that of the first in order that fails.
func (l *loader) readAtOnce(ctx context.Context, files []*file) error {
	if len(files) == 0 {
		return nil
	}
	var taken atomic.Int64
	readSome := func() {
		request := l.request()
		request.Rules = l.knowledge.newRuleSet()
		for i := taken.Add(1) - 1; i < int64(len(files)); i = taken.Add(1) - 1 {
			f := files[i]
			f.err = engine.WrapFileError(f.Name, f.readOrNote(ctx, request, l.progress))
			l.progress.Read.Add(1)
		}
	}
	inParallel(slices.Repeat([]func(){readSome}, min(len(files), runtime.GOMAXPROCS(0)))...)
	return firstFailure(files)
}

// inParallel runs the jobs at once, the first on the caller's goroutine.
// A panic in another is raised again there, where the caller can recover it.
func inParallel(jobs ...func()) {
	panics := make([]any, len(jobs))
	var others sync.WaitGroup
	for i := 1; i < len(jobs); i++ {
		others.Go(func() {
			defer func() { panics[i] = recover() }()
			jobs[i]()
		})
	}
	jobs[0]()
	others.Wait()
	for _, cause := range panics {
		if cause != nil {
			panic(cause)
		}
	}
}

func firstFailure(files []*file) error {
	var failures []error
	for _, f := range files {
		if f.err != nil {
			failures = append(failures, f.err)
		}
	}
	switch len(failures) {
	case 0:
		return nil
	case 1:
		return failures[0]
	}
	return fmt.Errorf("%w (%d inputs fail in all)", failures[0], len(failures))
}

// read reads each document of the file. The request lacks only the document.
func (f *file) read(ctx context.Context, request engine.Request, progress *Progress) error {
	if f.skipped {
		return nil
	}
	if f.isAssembly {
		f.held = []engine.Document{{Document: input.Document{Kind: input.Template}, Name: f.Name, Path: f.Name}}
		return nil
	}
	in, err := f.open(ctx)
	if err != nil {
		return err
	}
	defer in.Close()
	in.Meter(&progress.Bytes)

	for isFirst := true; ; isFirst = false {
		document, err := in.Next()
		if err == io.EOF { //nolint:errorlint // a failure may wrap it
			return nil
		}
		if isFirst && f.folder != "" && isUnrelatedFile(f.Name, document, err) {
			f.skipped = true
			return nil
		}
		if err != nil {
			return err
		}
		found := engine.Document{Document: document, Name: f.Name, Path: f.path(), Input: in}
		if err := f.readDocument(ctx, request, found); err != nil {
			return err
		}
	}
}

// readRelayed reads each document among the lines behind one prefix.
func (f *file) readRelayed(ctx context.Context, request engine.Request, relayed input.Document) error {
	in, err := relayed.Open(ctx)
	if err != nil {
		return err
	}
	for {
		document, err := in.Next()
		if err == io.EOF { //nolint:errorlint // a failure may wrap it
			return nil
		}
		if err != nil {
			return err
		}
		document.Label = cmp.Or(document.Label, relayed.Label)
		found := engine.Document{Document: document, Name: f.Name, Input: in}
		if err := f.readDocument(ctx, request, found); err != nil {
			return err
		}
	}
}

func (f *file) readDocument(ctx context.Context, request engine.Request, document engine.Document) error {
	if document.Kind == input.Relayed {
		return document.Locate(f.readRelayed(ctx, request, document.Document))
	}
	if document.Kind == input.Report {
		stored, err := report.Parse(document.Content)
		f.parts = append(f.parts, part{report: stored})
		return err
	}
	reader, err := readerFor(document.Kind)
	if err != nil {
		return err
	}
	if reader.JoinsDocuments() {
		document.Input = nil // it will be closed by then
		f.held = append(f.held, document)
		return nil
	}

	request.Documents = []engine.Document{document}
	reading, err := reader.Read(ctx, request)
	if err != nil {
		return err
	}
	f.used = append(f.used, reading.Used...)
	for _, p := range reading.Plans {
		f.parts = append(f.parts, part{plan: p, label: document.Label, isText: document.Lines != nil})
	}
	return nil
}
