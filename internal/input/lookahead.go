package input

// lookahead lets a decoder read ahead without consuming the input. Only the
// decoder can tell where a document ends, and what it has read beyond that
// belongs to the next.
type lookahead struct {
	in *Input
	// pending is how many bytes the decoder has been given that are not yet consumed.
	pending int
	// window is the most to give at once.
	window int
}

func (l *lookahead) Read(p []byte) (int, error) {
	l.commit(0) // a decoder that asks for more has used all that it had
	if _, err := l.in.reader.Peek(1); err != nil {
		return 0, err
	}

	// The window starts small, since a stream's messages are short and each starts anew.
	l.window = min(max(2*l.window, glanceSize), headSize)
	l.pending = copy(p, l.in.peek(min(len(p), l.window, l.in.reader.Buffered())))
	return l.pending, nil
}

// commit consumes what the decoder was given, but for the bytes that it has not used.
func (l *lookahead) commit(unused int) {
	l.in.discard(l.pending - unused)
	l.pending = 0
}
