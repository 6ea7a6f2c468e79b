package pipeline

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/trueplan/trueplan/internal/engine"
)

// loader reads the inputs of one call.
type loader struct {
	knowledge    *Knowledge
	evidence     engine.Evidence
	progress     *Progress
	serveSchemas engine.ServeSchemas
	wantsPatches bool
	isOnlyShown  bool
	// isBaseline is set if the evidence was given for other inputs, and may be of no use here.
	isBaseline bool
	// mayNotUse has the evidence that was given for another purpose, or only in case it is of use.
	mayNotUse []engine.Option
}

func newLoader(knowledge *Knowledge, options Options) *loader {
	return &loader{
		knowledge:    knowledge,
		evidence:     options.Evidence,
		progress:     cmp.Or(options.Progress, &Progress{}),
		serveSchemas: options.ServeSchemas,
		wantsPatches: options.Patches,
		isOnlyShown:  options.IsOnlyShown && options.Baseline == nil,
		isBaseline:   options.isBaseline,
	}
}

func (l *loader) request(documents ...engine.Document) engine.Request {
	return engine.Request{
		Documents:     documents,
		Evidence:      l.evidence,
		Rules:         l.knowledge.Rules,
		NeedsVersions: l.knowledge.ledgerFolder != "",
		ServeSchemas:  l.serveSchemas,
	}
}

// load returns all the plans and stored reports that the inputs hold. Any failure fails all.
func (l *loader) load(ctx context.Context, inputs []Input) (*loaded, error) {
	if len(inputs)+len(l.evidence.ChangeSets) == 0 {
		return nil, errors.New("no input; name at least one plan")
	}
	files, err := expandFolders(ctx, inputs)
	if err != nil {
		return nil, err
	}
	files = pairWithSavedPlans(files, l.evidence.Source)
	files, err = l.readFiles(ctx, files)
	if err != nil {
		return nil, err
	}
	joined, err := l.readJoined(ctx, files)
	if err != nil {
		return nil, err
	}

	used := slices.Concat(joined.Used, l.mayNotUse)
	for _, f := range files {
		used = append(used, f.used...)
	}
	if err := l.evidence.CheckUsed(used); err != nil && !l.isBaseline {
		return nil, err
	}

	dropTextDuplicates(files)
	found := nameStacks(files)
	found.plans = append(found.plans, joined.Plans...)
	found.notices = slices.Concat(noticesOfUnread(files), noticesOfSkipped(files))
	return found, nil
}

// readJoined gives each reader that joins documents all of its own, in their order.
func (l *loader) readJoined(ctx context.Context, files []*file) (engine.Reading, error) {
	var all engine.Reading
	for _, reader := range readers {
		documents := heldFor(reader, files)
		// With no input at all, the evidence is what there is to read.
		if !reader.JoinsDocuments() || (len(documents) == 0 && len(files) > 0) {
			continue
		}
		reading, err := reader.Read(ctx, l.request(documents...))
		if err != nil {
			return engine.Reading{}, err
		}
		all.Plans = append(all.Plans, reading.Plans...)
		all.Used = append(all.Used, reading.Used...)
	}
	return all, nil
}

func heldFor(reader engine.Reader, files []*file) []engine.Document {
	var documents []engine.Document
	for _, f := range files {
		for _, document := range f.held {
			if slices.Contains(reader.Formats(), document.Kind) {
				documents = append(documents, document)
			}
		}
	}
	return documents
}
