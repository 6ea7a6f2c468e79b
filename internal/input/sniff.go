package input

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"unicode/utf8"
)

// Look is what a file seems to be, whatever its name, and whether or not it can be read.
type Look uint8

// The looks.
const (
	LikeNoPlan    Look = iota
	LikePlan           // text or JSON with the mark of a plan
	LikeSavedPlan      // a zip file that begins as a saved plan does
	LikeEncrypted      // what OpenTofu makes of a saved plan, and of a state
)

// pieceMarks are of a plan that has only begun, and of an edit without its resource.
// Beside a plan in one log they say too little, but a file that has nothing else is no other thing.
var pieceMarks = []mark{
	newMark("Refreshing state...", `\S: Refreshing state\.\.\.`),
	newMark(" -> ", `(?:^|\s)[-~] +\S+ += \S.* -> \S`),
	newMark(" => ", `(?:^|\s)~ +\S+ *: \S.* => \S`),
}

var encryptedMarks = []mark{keyMark("encrypted_data")}

// Sniff searches a file for the marks of a plan. One that cannot be opened shows none.
func Sniff(ctx context.Context, path string) Look {
	in, err := Open(ctx, path)
	if err != nil {
		return LikeNoPlan
	}
	defer in.Close()

	switch {
	case in.startsAsSavedPlan():
		return LikeSavedPlan
	case in.startsWith(zipMark), in.isBinary() && !in.isText():
		return LikeNoPlan
	case in.startsWith("{") && hasMark(string(in.peek(headSize)), encryptedMarks):
		return LikeEncrypted
	}
	for {
		piece, err := in.reader.ReadSlice('\n')
		if looksLikePlan(piece) {
			return LikePlan
		}
		if err != nil && !errors.Is(err, bufio.ErrBufferFull) {
			return LikeNoPlan
		}
	}
}

func looksLikePlan(text []byte) bool {
	return hasMark(unescaped(string(bytes.TrimSpace(text))), textMarks, jsonMarks, cdkMarks, pieceMarks)
}

// startsAsSavedPlan looks at the name of the first entry of a zip file. Engines write the plan itself first.
func (in *Input) startsAsSavedPlan() bool {
	const name, lengthAt, nameAt = "tfplan", 26, 30
	header := in.peek(nameAt + len(name))
	hasName := len(header) > nameAt && string(header[nameAt:]) == name && int(header[lengthAt]) == len(name)
	return in.startsWith(zipMark) && hasName
}

// isText tells a log with a stray zero byte from a program, which may have the marks among its strings.
func (in *Input) isText() bool {
	head := in.peek(headSize)
	lines := head[:bytes.LastIndexByte(head, '\n')+1] // so that no character is cut in two
	return len(lines) > 0 && utf8.Valid(lines)
}

func (in *Input) isBinary() bool { return bytes.IndexByte(in.peek(glanceSize), 0) >= 0 }
