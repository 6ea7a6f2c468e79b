package render

import (
	"slices"
	"strings"

	"github.com/trueplan/trueplan/internal/report"
	"github.com/trueplan/trueplan/internal/verdict"
)

// A large plan has a terse report. It shows every change and edit that a small one
// would, but says each thing once, and leaves the reasons for noise to --verbose.

// mostChangesInFull is the size of the largest plan whose report is not terse.
const mostChangesInFull = 20

// comesBackTheSame reports whether the plan has an unknown value that was computed, and is noise.
func comesBackTheSame(d *report.Difference) bool { return d.Predicted && verdict.Cleared(d.Verdict) }

// sameAgain stands for the values of a difference that comes back the same.
func (t *textReport) sameAgain(indent int, d *report.Difference) {
	t.hasHiddenDetails = true
	words := span{plain, d.Path + ": unknown in the plan, and comes back the same"}
	t.taggedLine(indent, asComments(warningTagsOf(d)), altered, words)
}

// isWidespread reports whether a difference is on so many resources that none needs to point to it.
func (t *textReport) isWidespread(d *report.Difference) bool {
	const mostPointing = 10
	return len(t.repeatOf[d].changes) > mostPointing
}

// withoutLongCommands leaves out each sentence with a command that would fill the screen.
// A command is never cut, since the rest would do something else.
func withoutLongCommands(text string) string {
	const longestCommand = 400
	if len(text) <= longestCommand {
		return text
	}
	isLong := func(word string) bool { return len(word) > longestCommand }
	var kept, sentence []string
	for start, end := range unbreakableWords(text) {
		word := text[start:end]
		sentence = append(sentence, word)
		if !strings.HasSuffix(word, ".") && end < len(text) {
			continue
		}
		if !slices.ContainsFunc(sentence, isLong) {
			kept = append(kept, sentence...)
		}
		sentence = nil
	}
	return strings.Join(kept, " ")
}
