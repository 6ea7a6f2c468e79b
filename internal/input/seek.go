package input

import (
	"bufio"
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
)

// seek goes to the start of the next JSON of a known kind, or to the end. It keeps the lines that it skips.
func (in *Input) seek() error {
	for in.ahead == nil && !in.ended {
		if err := in.seekInLine(); err != nil {
			return err
		}
	}
	return nil
}

// seekInLine goes to a document that starts in the rest of this line, or else past the line.
func (in *Input) seekInLine() error {
	head, err := in.reader.Peek(glanceSize)
	if len(head) == 0 && errors.Is(err, io.EOF) {
		in.ended = true
		return nil
	}
	if len(head) == 0 {
		return unreadable(err)
	}

	offset, label := jsonStart(head)
	if offset < 0 && in.column > 0 && !isBlank(firstLine(head)) {
		return fmt.Errorf("has more text after the JSON, at line %d, column %d; "+
			"write it again, with each plan on lines of its own", in.line+1, in.column+1)
	}
	if offset >= 0 && in.reach(offset, label) {
		return nil
	}

	if in.strayJSON != nil && len(in.skipped) == 0 { // no log has begun that it could be part of
		return in.refuseStrayJSON()
	}
	if in.straySize > maxText {
		return errTooMuchStrayJSON
	}
	if err := in.skipLine(); err != nil {
		return unreadable(err)
	}
	return nil
}

// refuseStrayJSON says what is wrong with the JSON that the input goes on with.
func (in *Input) refuseStrayJSON() error {
	if errors.Is(in.strayJSON, ErrOtherJSON) && looksLikePlan(in.peek(headSize)) {
		return fmt.Errorf("%w, at line %d: it has one inside, as a log in JSON does; "+
			"take that out with `jq -r`, or have the tool log plain text", ErrOtherJSON, in.line+1)
	}
	return in.strayJSON
}

// reach reports whether a document starts at an offset into the line, and goes there.
func (in *Input) reach(offset int, label string) bool {
	kind, err := in.kindAt(offset)
	if err != nil {
		in.strayJSON = cmp.Or(in.strayJSON, err)
		return false
	}

	// A plan in text shows documents too, but always indented.
	isIndented := offset > textMargin && isBlank(in.peek(offset))
	if isIndented && in.isInTextPlan() {
		return false
	}
	in.discard(offset)
	in.ahead = &Document{Kind: kind, Label: label}
	return true
}

// kindAt tells the kind of the JSON at an offset, and counts the work if it has none.
func (in *Input) kindAt(offset int) (Kind, error) {
	const leastWork = 1 << 10
	if kind := messageKind(in.peek(offset + glanceSize)[offset:]); kind != noKind {
		return kind, nil
	}

	head := in.peek(headSize)
	rest := bytes.NewReader(head[offset:])
	kind, err := detectJSON(rest, len(head) < headSize, in.line, in.column+int64(offset))
	if err != nil {
		searched := rest.Size() - int64(rest.Len())
		in.straySize += max(searched, leastWork)
	}
	return kind, err
}

// skipLine passes over the rest of a line, and keeps it as text.
func (in *Input) skipLine() error {
	if in.column == 0 { // and so not the end of a line of JSON
		in.lineCount++
	}
	if in.lineCount > maxLines {
		return errTooManyLines
	}
	text, err := in.readLine()
	if err != nil && !errors.Is(err, io.EOF) {
		return err
	}

	in.line++
	in.column = 0
	if len(in.skipped) > 0 || !isBlank(text) {
		in.skipped = append(in.skipped, newLine(int(in.line), text))
	}
	return nil
}

// readLine reads the rest of a line. It drops what a CI runner echoes, which may repeat a whole plan.
func (in *Input) readLine() ([]byte, error) {
	keep := !isEcho(in.peek(glanceSize))
	var text []byte
	for {
		piece, err := in.reader.ReadSlice('\n')
		if keep {
			text = append(text, piece...)
			in.textSize += int64(len(piece))
		}
		if in.textSize > maxText {
			return nil, errTooMuchText
		}
		if !errors.Is(err, bufio.ErrBufferFull) {
			return text, err
		}
	}
}

// discard passes over bytes that have been peeked at, and keeps count of the place.
func (in *Input) discard(n int) {
	passed := in.peek(n)
	if newlines := bytes.Count(passed, []byte("\n")); newlines > 0 {
		in.line += int64(newlines)
		in.column = int64(n - bytes.LastIndexByte(passed, '\n') - 1)
	} else {
		in.column += int64(n)
	}
	_, _ = in.reader.Discard(n) // they are in the buffer
}

// unreadable words a failure to read. A limit's error is worded already.
func unreadable(err error) error {
	if isBeyondLimit(err) {
		return err
	}
	return fmt.Errorf("cannot be read: %w", err)
}
