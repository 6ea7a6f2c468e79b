package render

import (
	"bytes"

	"golang.org/x/text/unicode/norm"

	"github.com/trueplan/trueplan/internal/report"
	"github.com/trueplan/trueplan/internal/value"
	"github.com/trueplan/trueplan/internal/verdict"
)

// whySame says why a difference is listed though both its sides read the same. It is empty if they do not.
func whySame(d *report.Difference) string {
	if !readsTheSame(d) {
		return ""
	}
	switch {
	case d.Cause == verdict.SensitivityOnly:
		return "only the sensitive mark changes"
	case comesBackTheSame(d):
		return "unknown in the plan, and comes back the same"
	case d.Sensitive && d.Verdict == verdict.Real:
		return "the hidden value changes"
	case d.Sensitive || d.Cause == verdict.HiddenValue:
		return "the values are hidden"
	case !bytes.Equal(d.Before, d.After):
		return "they differ only in empty fields"
	case d.Predicted:
		return "unknown in the plan, and likely the same"
	}
	return "listed by the engine, with no difference in sight"
}

// readsTheSame reports whether both sides are shown alike. Empty fields are not shown.
func readsTheSame(d *report.Difference) bool {
	if len(d.Before) == 0 || len(d.After) == 0 {
		return false
	}
	areComposite := bytes.ContainsAny(d.Before[:1], "[{") && d.Before[0] == d.After[0]
	return bytes.Equal(d.Before, d.After) || (areComposite && inline(parse(d.Before)) == inline(parse(d.After)))
}

// looksTheSame reports whether two texts differ only in characters that are drawn alike,
// such as a letter with an accent in one code point or in two.
func looksTheSame(before, after value.Value) bool {
	a, b := before.Text(), after.Text()
	return a != b && norm.NFKC.String(a) == norm.NFKC.String(b)
}
