package pipeline

import (
	"errors"
	"slices"

	"github.com/trueplan/trueplan/internal/engine"
	"github.com/trueplan/trueplan/internal/engine/cloudformation"
	"github.com/trueplan/trueplan/internal/engine/pulumi"
	"github.com/trueplan/trueplan/internal/engine/terraform"
	"github.com/trueplan/trueplan/internal/input"
)

// readers has one reader for each engine.
var readers = []engine.Reader{terraform.Reader{}, pulumi.Reader{}, cloudformation.Reader{}}

// readerFor returns the reader of a kind of document.
func readerFor(kind input.Kind) (engine.Reader, error) {
	for _, reader := range readers {
		if slices.Contains(reader.Formats(), kind) {
			return reader, nil
		}
	}
	return nil, errors.New("is in a format that trueplan knows and has no reader for; please report that")
}
