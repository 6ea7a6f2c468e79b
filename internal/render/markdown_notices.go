package render

import (
	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/report"
)

// noticeBlocks sorts the notices into warnings, which go at the top, and notes.
func noticeBlocks(notices []report.Notice) (warnings, notes *block) {
	var alarming, informative []report.Notice
	for _, notice := range notices {
		if notice.Kind == plan.Info {
			informative = append(informative, notice)
		} else {
			alarming = append(alarming, notice)
		}
	}

	// What fails a gate comes before the other warnings.
	warnings = noticeBlock(putFirst(alarming, isGrave), "\n", "- **Warning**", noun{"warning", "warnings"})
	notes = noticeBlock(informative, "\n#### Notes\n\n", "- Note", noun{"note", "notes"})
	return warnings, notes
}

// noticeBlock lists each notice once, with the stacks that have it.
func noticeBlock(notices []report.Notice, opening, lead string, of noun) *block {
	if len(notices) == 0 {
		return &block{}
	}
	b := &block{opening: opening, noun: of}
	shared := map[report.Notice]*entry{}
	for _, notice := range notices {
		tail := ": " + words(notice.Message)
		if notice.Stack == "" {
			b.entries = append(b.entries, &entry{lead: lead, names: []string{""}, tail: tail})
			continue
		}

		likeness := report.Notice{Kind: notice.Kind, Message: notice.Message}
		e := shared[likeness]
		if e == nil {
			e = &entry{lead: lead + " for ", tail: tail}
			shared[likeness] = e
			b.entries = append(b.entries, e)
		}
		e.names = append(e.names, code(notice.Stack))
	}
	return b
}
