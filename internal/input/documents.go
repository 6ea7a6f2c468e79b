package input

import (
	"bytes"
	"fmt"
	"io"
)

// Document is one plan, or one stretch of text with plans, within an input.
type Document struct {
	Kind Kind
	// Label is the stack's name, where the tool that printed it gives one.
	Label string
	// Lines are set for text, and for what is relayed.
	Lines []Line
	// Content is set for a template, a change set and a report. Every other
	// kind is read from the Input, before the next call to Next.
	Content []byte
}

// scanState is the state of finding one document after another.
type scanState struct {
	// current is the last document that was handed out, and count how many were.
	current Document
	count   int
	// line and column are the place of the next byte, from 0.
	line, column int64
	// ended is set once there is nothing more to search.
	ended bool

	// skipped has the lines passed over since the last document.
	skipped []Line
	// textPlans were found in such lines, and are not yet handed out.
	textPlans []Document
	// ahead is JSON whose start has been reached, and that is not yet handed out.
	ahead *Document
	// strayJSON says what is wrong with the first JSON in the skipped lines, which is no plan.
	strayJSON error

	// textSize and lineCount are of all text so far, and straySize of the JSON in it that was read in vain.
	textSize, lineCount, straySize int64
	// sawSummary is set once the current stream of Pulumi's events has given its summary.
	sawSummary bool
	progress   unitProgress
	read       readMarks
	// isRelayed is set if the input is the lines behind a prefix of another.
	isRelayed bool
	// hasText and hasJSON are set once a plan has been found in that form.
	hasText, hasJSON bool
}

// Next finds the next document, passing over the lines that wrappers print. It
// returns io.EOF after the last, and another error if there is none at all.
func (in *Input) Next() (Document, error) {
	if in.count == 0 {
		in.begin()
	}
	if len(in.textPlans) == 0 {
		if err := in.seek(); err != nil {
			return Document{}, err
		}
		if err := in.findTextPlans(); err != nil {
			return Document{}, err
		}
	}

	// Text that was skipped comes before the JSON that was reached.
	switch {
	case len(in.textPlans) > 0:
		in.current = in.textPlans[0]
		in.textPlans = in.textPlans[1:]
	case in.ahead != nil:
		in.current = *in.ahead
		in.ahead = nil
		in.sawSummary = false
		in.hasJSON = true
	default:
		return Document{}, in.end()
	}
	in.count++

	var err error
	in.current.Content, err = in.readContent()
	if in.current.Kind == SavedPlan {
		in.ended = true
	}
	return in.current, err
}

// begin ends the search at once if the input is a single document, or is no text.
func (in *Input) begin() {
	if kind := in.wholeKind(); kind != noKind {
		in.ahead = &Document{Kind: kind}
		in.ended = true
		return
	}
	if in.isBinary() {
		in.ended = true
	}
}

// readContent reads the current document, if it is of a kind that is held whole.
func (in *Input) readContent() ([]byte, error) {
	kind := in.current.Kind
	switch {
	case kind == Template && in.ended: // in YAML, and so all of the input
		return readAll(in)
	case kind == Template, kind == ChangeSet, kind == Report:
		return NewJSON(in).raw()
	}
	return nil, nil
}

// end returns io.EOF if the input has had a plan, and leaves none unfinished.
func (in *Input) end() error {
	if err := in.progress.check(in.hasText && !in.hasJSON); err != nil {
		return err
	}
	if in.count == 0 {
		return fmt.Errorf("%w in any format that trueplan reads; %s", ErrNoPlan, nextStep)
	}
	return io.EOF
}

// continues reports whether another message of the current stream follows, and goes there.
func (in *Input) continues() (bool, error) {
	if err := in.seek(); err != nil {
		return false, err
	}
	if in.ahead == nil || in.ahead.Kind != in.current.Kind {
		return false, nil
	}
	head := in.peek(glanceSize)
	if in.startsNewDocument(head) {
		return false, nil
	}

	in.ahead = nil
	if firstLineHas(head, `"summaryEvent"`) {
		in.sawSummary = true
	}
	return true, nil
}

// NextStream returns the line at which another stream of `plan -json` has ended the current one, or 0.
func (in *Input) NextStream() int64 {
	if in.ahead == nil || in.ahead.Kind != TerraformStream {
		return 0
	}
	return in.line + 1
}

// startsNewDocument reports whether JSON of the current kind belongs to another run of the engine.
func (in *Input) startsNewDocument(head []byte) bool {
	switch in.current.Kind {
	case TerraformStream:
		return firstLineHas(head, `"type":"version"`)
	case PulumiPreview:
		if !isPulumiEvent(head) {
			return true
		}
		return in.sawSummary && (firstLineHas(head, `"preludeEvent"`) || firstLineHas(head, `"sequence":0,`))
	}
	return false
}

func firstLineHas(head []byte, part string) bool {
	return bytes.Contains(firstLine(head), []byte(part))
}
