package input

import (
	"bufio"
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"

	"github.com/trueplan/trueplan/internal/value"
)

// Document is one plan, or one stretch of text with plans, within an input.
type Document struct {
	Kind Kind
	// Label is the stack's name, where the tool that printed it gives one.
	Label string
	// Lines are set for text.
	Lines []Line
	// Content is set for a template, a change set and a report. Every other
	// kind is read from the Input, before the next call to Next.
	Content []byte
}

// sequence is the state of finding one document after another.
type sequence struct {
	current Document
	count   int
	// line and column are the place of the next byte, from 0.
	line, column int64
	// text has the lines passed over since the last document.
	text  []Line
	found []Document
	// textSize and lineCount are of all text so far, and searched is the JSON in it that was read in vain.
	textSize, lineCount, searched int64
	// ahead is the start of JSON that has been reached and not yet handed out.
	ahead *Document
	// stray is the first JSON among the text that is no plan.
	stray error
	// summed is set once a stream of Pulumi's events has given its summary.
	summed, ended bool
	runs          runs
	// hasText and hasJSON are set once a plan has been found in that form.
	hasText, hasJSON bool
}

// Next finds the next document, passing over the lines that wrappers print. It
// returns io.EOF after the last, and another error if there is none at all.
func (in *Input) Next() (Document, error) {
	if in.count == 0 {
		if kind := in.wholeKind(); kind != 0 {
			in.ahead, in.ended = &Document{Kind: kind}, true
		} else if head, _ := in.reader.Peek(glanceSize); bytes.IndexByte(head, 0) >= 0 { // no text
			in.ended = true
		}
	}
	if len(in.found) == 0 {
		if err := in.seek(); err != nil {
			return Document{}, err
		}
		if err := in.weighText(); err != nil {
			return Document{}, err
		}
	}
	switch {
	case len(in.found) > 0:
		in.current, in.found = in.found[0], in.found[1:]
	case in.ahead != nil:
		in.current, in.ahead, in.summed, in.hasJSON = *in.ahead, nil, false, true
	default:
		return Document{}, in.end()
	}
	in.count++
	var err error
	if kind := in.current.Kind; kind == Template && in.ended {
		in.current.Content, err = hold(in)
	} else if kind == Template || kind == ChangeSet || kind == Report {
		in.current.Content, err = NewJSON(in).whole()
	}
	in.ended = in.ended || in.current.Kind == SavedPlan
	return in.current, err
}

// end returns io.EOF if the input has had a plan, and leaves none unfinished.
func (in *Input) end() error {
	if err := in.runs.check(in.hasText && !in.hasJSON); err != nil {
		return err
	}
	if in.count == 0 {
		return fmt.Errorf("%w in any format that trueplan reads; %s", ErrNoPlan, nextStep)
	}
	return io.EOF
}

// seek goes to the start of the next JSON of a known kind, or to the end.
func (in *Input) seek() error {
	for in.ahead == nil && !in.ended {
		head, err := in.reader.Peek(glanceSize)
		if len(head) == 0 && errors.Is(err, io.EOF) {
			in.ended = true
			return nil
		} else if len(head) == 0 {
			return unreadable(err)
		}
		line, _, _ := bytes.Cut(head, []byte("\n"))
		offset, label := jsonStart(line, head)
		if offset < 0 && in.column > 0 && len(bytes.TrimSpace(line)) > 0 {
			return fmt.Errorf("has more text after the JSON, at line %d, column %d; write it again, with each plan on lines of its own", in.line+1, in.column+1)
		}
		if offset >= 0 && in.reach(offset, label) {
			return nil
		} else if in.stray != nil && len(in.text) == 0 { // no log has begun that it could be part of
			return in.stray
		}
		if in.searched > maxText {
			return errStrays
		}
		if err := in.takeLine(); err != nil {
			return unreadable(err)
		}
	}
	return nil
}

// reach reports whether a document starts at an offset into the line, and goes there.
func (in *Input) reach(offset int, label string) bool {
	head, _ := in.reader.Peek(offset + glanceSize)
	kind, err := messageKind(head[offset:]), error(nil)
	if kind == 0 {
		head, _ = in.reader.Peek(headSize)
		kind, err = in.detect(head, offset)
	}
	if err != nil {
		in.stray = cmp.Or(in.stray, err)
		return false
	}
	// Text shows documents too, but always indented.
	if offset > textMargin && len(bytes.TrimSpace(head[:offset])) == 0 && in.isInText() {
		return false
	}
	in.discard(offset)
	in.ahead = &Document{Kind: kind, Label: label}
	return true
}

// detect tells the kind of the JSON at an offset, and counts the work if it has none.
func (in *Input) detect(head []byte, offset int) (Kind, error) {
	const leastWork = 1 << 10
	rest := bytes.NewReader(head[offset:])
	kind, err := detectJSON(rest, len(head) < headSize, in.line, in.column+int64(offset))
	if err != nil {
		in.searched += max(rest.Size()-int64(rest.Len()), leastWork)
	}
	return kind, err
}

// takeLine keeps a line as text. What a CI runner echoes may repeat a whole plan.
func (in *Input) takeLine() error {
	head, _ := in.reader.Peek(glanceSize)
	keep := !isEcho(head)
	if in.column == 0 { // and so not the end of a line of JSON
		in.lineCount++
	}
	if in.lineCount > maxLines {
		return errLines
	}
	var text []byte
	for {
		piece, err := in.reader.ReadSlice('\n')
		if keep {
			text, in.textSize = append(text, piece...), in.textSize+int64(len(piece))
		}
		if in.textSize > maxText {
			return errText
		}
		if errors.Is(err, bufio.ErrBufferFull) {
			continue
		}
		if in.line, in.column = in.line+1, 0; len(in.text) > 0 || len(bytes.TrimSpace(text)) > 0 {
			in.text = append(in.text, newLine(int(in.line), text))
		}
		if errors.Is(err, io.EOF) {
			return nil
		}
		return err
	}
}

// continues reports whether another message of the current stream follows, and goes there.
func (in *Input) continues() (bool, error) {
	if err := in.seek(); err != nil || in.ahead == nil || in.ahead.Kind != in.current.Kind {
		return false, err
	}
	head, _ := in.reader.Peek(glanceSize)
	line, _, _ := bytes.Cut(head, []byte("\n"))
	has := func(part string) bool { return bytes.Contains(line, []byte(part)) }
	switch {
	case in.current.Kind == TerraformStream && has(`"type":"version"`):
		return false, nil
	case in.current.Kind == PulumiPreview && (!isEvent(head) || in.summed && (has(`"preludeEvent"`) || has(`"sequence":0,`))):
		return false, nil
	}
	in.ahead, in.summed = nil, in.summed || has(`"summaryEvent"`)
	return true, nil
}

func (in *Input) discard(n int) {
	passed, _ := in.reader.Peek(n)
	if last := bytes.LastIndexByte(passed, '\n'); last >= 0 {
		in.line, in.column = in.line+int64(bytes.Count(passed, []byte("\n"))), -int64(last+1)
	}
	in.column += int64(n)
	_, _ = in.reader.Discard(n) // they are in the buffer
}

// loan lets a decoder read ahead without consuming: only the decoder can tell
// where a document ends, and it gives back what lies beyond.
type loan struct {
	in         *Input
	lent, most int
}

func (l *loan) Read(p []byte) (int, error) {
	l.settle(0)
	if _, err := l.in.reader.Peek(1); err != nil {
		return 0, err
	}
	// A stream's messages are short, and each takes a loan of its own.
	l.most = min(max(2*l.most, glanceSize), headSize)
	ready, _ := l.in.reader.Peek(min(len(p), l.most, l.in.reader.Buffered()))
	l.lent = copy(p, ready)
	return l.lent, nil
}

func (l *loan) settle(unread int) {
	l.in.discard(l.lent - unread)
	l.lent = 0
}

// whole returns the next value as it is written.
func (j *JSON) whole() ([]byte, error) {
	text, err := j.decoder.ReadValue()
	if text = bytes.Clone(text); err == nil && nestsDeeper(text, value.MaxDepth) {
		err = value.ErrTooDeep
	}
	if err == nil {
		err = j.End()
	}
	return text, j.Explain(err)
}

func unreadable(err error) error {
	if isBeyondLimit(err) {
		return err
	}
	return fmt.Errorf("cannot be read: %w", err)
}
