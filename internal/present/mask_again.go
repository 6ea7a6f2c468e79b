package present

import (
	"github.com/trueplan/trueplan/internal/judge"
	"github.com/trueplan/trueplan/internal/report"
	"github.com/trueplan/trueplan/internal/secret"
	"github.com/trueplan/trueplan/internal/value"
)

// MaskAgain masks one plan's secrets in changes that were taken from the report on another.
func MaskAgain(changes []report.Change, known *secret.Known) {
	masker := newWordMasker(known)
	for i := range changes {
		masker.maskChange(&changes[i])
		for k := range changes[i].Differences {
			maskDifferenceAgain(&changes[i].Differences[k], known)
		}
	}
}

func maskDifferenceAgain(d *report.Difference, known *secret.Known) {
	// A side that has no value does not parse, and stays absent.
	before, _ := value.ParseJSON(d.Before)
	after, _ := value.ParseJSON(d.After)
	if shown := maskValues(judge.Difference{Before: before, After: after}, known); shown.isMasked {
		d.Before = shown.before
		d.After = shown.after
		d.Sensitive = true
	}
	d.Path = known.ScrubWords(d.Path)
}
