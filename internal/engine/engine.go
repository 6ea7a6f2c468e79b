// Package engine says what trueplan asks of the reader of one engine's plans.
// The readers are the packages below it.
package engine

import (
	"context"

	"github.com/trueplan/trueplan/internal/input"
	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/rules"
)

// Reader turns an engine's documents into plans. All that the engine means is
// said in those plans, so nothing after a Reader asks which engine it serves.
type Reader interface {
	// Formats are the kinds of document that it reads.
	Formats() []input.Kind
	// JoinsDocuments reports whether one update may take several documents, as a
	// template and its change sets do. Read is then called once, with all of them.
	// Otherwise it is called with each alone, and from several goroutines at once.
	JoinsDocuments() bool
	// Read reads the documents. An error begins with a verb, unless it names its file.
	Read(ctx context.Context, request Request) (Reading, error)
}

// Request is what a Reader is given.
type Request struct {
	Documents []Document
	Evidence  Evidence
	// Rules tell which unchanged resources and which outputs matter.
	Rules *rules.Set
	// NeedsVersions is set if the providers' versions are worth looking for, as they are with a ledger.
	NeedsVersions bool
	// ServeSchemas is nil if the engine is to start the providers of a saved plan itself.
	ServeSchemas ServeSchemas
}

// Document is one plan, template or change set, and where it was found.
type Document struct {
	input.Document
	// Name is that of its file, for messages.
	Name string
	// Path is empty if it came from a stream. A folder, such as a cloud assembly, has only this.
	Path string
	// Input is positioned at the document, if that has neither Lines nor Content.
	Input *input.Input
}

// Reading is what a Reader gives back.
type Reading struct {
	Plans []*plan.Plan
	// Used has the options that it had use for, whether or not they were given.
	Used []Option
}
