package present

import (
	"bytes"
	"strconv"

	"github.com/trueplan/trueplan/internal/judge"
	"github.com/trueplan/trueplan/internal/secret"
	"github.com/trueplan/trueplan/internal/value"
)

// shownValues are the two sides of a difference as JSON, and nil where there is no value.
type shownValues struct {
	before, after []byte
	// isMasked is set if any part of either was masked.
	isMasked bool
}

func maskValues(d judge.Difference, known *secret.Known) shownValues {
	// A copy of a secret on one side tells what the other side is.
	if known.Has(d.Before.Text()) || known.Has(d.After.Text()) {
		d.Before = d.Before.Marked(value.Sensitive)
		d.After = d.After.Marked(value.Sensitive)
	}
	before, beforeIsMasked := showValue(d.Before, known)
	after, afterIsMasked := showValue(d.After, known)
	return shownValues{before: before, after: after, isMasked: beforeIsMasked || afterIsMasked}
}

// IsMasked reports whether a report hides any part of a difference's values.
func IsMasked(judged *judge.Judgement, d judge.Difference) bool {
	return maskValues(d, judged.Secrets()).isMasked
}

func showValue(v value.Value, known *secret.Known) (text []byte, isMasked bool) {
	if v.Kind() == value.Absent {
		return nil, false
	}
	v, isMasked = known.Mask(v)
	text = v.JSON()
	if bytes.Contains(text, []byte(`\u0000`)) {
		text = v.Readable().JSON()
	}
	return text, isMasked
}

// longestKey is the longest key that a path shows. Every difference below a longer
// one would repeat it, and cutting it could split a secret.
const longestKey = 1000

// showPath masks keys and labels that hold a secret. The first step is the name of an attribute, which is public.
func showPath(path value.Path, known *secret.Known) string {
	shown := path.Readable()
	for i, step := range shown {
		if len(step.Key) > longestKey {
			shown[i].Key = "(a key of " + strconv.Itoa(len(step.Key)) + " bytes)"
		} else if i > 0 {
			shown[i].Key = known.Scrub(step.Key)
		}
	}
	return shown.String()
}

func showPaths(paths []value.Path, known *secret.Known) []string {
	var shown []string
	for _, path := range paths {
		shown = append(shown, showPath(path, known))
	}
	return shown
}
