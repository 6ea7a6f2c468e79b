package pulumi

import (
	"context"

	"github.com/trueplan/trueplan/internal/engine"
	"github.com/trueplan/trueplan/internal/input"
	"github.com/trueplan/trueplan/internal/plan"
)

// Reader reads Pulumi's previews: as JSON, as events or as text.
type Reader struct{}

// Formats implements engine.Reader.
func (Reader) Formats() []input.Kind { return []input.Kind{input.PulumiPreview, input.PulumiText} }

// JoinsDocuments implements engine.Reader.
func (Reader) JoinsDocuments() bool { return false }

// Read implements engine.Reader.
func (Reader) Read(ctx context.Context, request engine.Request) (engine.Reading, error) {
	document := request.Documents[0]
	if document.Kind == input.PulumiText {
		plans, err := ReadText(document.Lines)
		return engine.Reading{Plans: plans}, err
	}

	preview, err := Read(document.Input)
	if err != nil {
		return engine.Reading{}, err
	}
	var state State
	if path := request.Evidence.State; path != "" {
		state, err = engine.ReadFile(ctx, path, ReadState)
		if err != nil {
			return engine.Reading{}, err
		}
	}
	p, err := preview.Plan(state, request.Rules.NeedsUnchanged)
	return engine.Reading{Plans: []*plan.Plan{p}, Used: []engine.Option{engine.StateOption}}, err
}
