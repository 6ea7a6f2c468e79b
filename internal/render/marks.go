package render

import (
	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/report"
	"github.com/trueplan/trueplan/internal/verdict"
)

// This file words the marks that stand beside a verdict: origin, data and access.

// marksOf returns what a reader must know of a change before opening it.
func marksOf(c *report.Change) []string {
	var marks []string
	if mark := dataMark(c); mark != "" {
		marks = append(marks, mark)
	}
	// The table of access has the new changes.
	if c.Origin == report.Standing && report.WidensAccess(c) {
		marks = append(marks, "widens access")
	}
	if c.Origin == report.Standing && c.RevertsDrift {
		marks = append(marks, "reverts drift")
	}
	return marks
}

// warningsOf is marksOf for a format that may leave the differences out of sight.
func warningsOf(c *report.Change) []string {
	if hidesDroppedEdit(c) {
		return append(marksOf(c), droppedEditPhrase)
	}
	return marksOf(c)
}

// standingMarks are those of a folded change, whose section does not tell its verdict.
func standingMarks(c *report.Change) []string {
	if c.Verdict == verdict.Real {
		return marksOf(c)
	}
	return append([]string{string(c.Verdict)}, marksOf(c)...)
}

func dataMark(c *report.Change) string {
	switch {
	case !report.RisksData(c):
		return ""
	case c.Data.Loss == "" || c.Data.Loss == report.Retained:
		return "unprotects data"
	case c.Data.Loss == report.CertainLoss && !c.Data.UnknownType:
		return "destroys data"
	}
	return "may destroy data"
}

// dataDetail says what happens to the data that an object holds, if anything.
func dataDetail(c *report.Change) string {
	if c.Data == nil {
		return ""
	}
	return c.Data.Detail
}

// notPlannedPhrase follows the name of a change that this plan does not make.
func notPlannedPhrase(s section, c *report.Change) string {
	switch {
	case s == drifted && c.Action == plan.Delete:
		return "is gone"
	case s == drifted:
		return ""
	case c.RevertsDrift:
		return "this plan adopts a change made outside"
	}
	return "was to " + verbOf(c)
}
