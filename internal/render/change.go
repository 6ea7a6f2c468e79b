package render

import (
	"cmp"
	"slices"
	"strings"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/report"
	"github.com/trueplan/trueplan/internal/verdict"
)

var symbols = map[plan.Action]span{
	plan.Create: {green, "+"}, plan.Delete: {red, "-"}, plan.Update: {yellow, "~"}, plan.Replace: {red, "±"},
	plan.Read: {dim, "<"}, plan.Move: {magenta, ">"}, plan.Import: {magenta, ">"}, plan.Forget: {magenta, "x"},
	plan.Invoke: {magenta, "!"}, plan.NoOp: {dim, "="},
}

var verbs = map[plan.Action]string{
	plan.Create: "create", plan.Delete: "destroy", plan.Replace: "replace", plan.Read: "read during apply",
	plan.Import: "import", plan.Forget: "forget, but do not destroy", plan.Invoke: "invoke",
}

func (t *text) heading(c *report.Change) []span {
	symbol, known := symbols[c.Action]
	if !known {
		symbol = span{magenta, "?"}
	}
	spans := []span{symbol, {bold, " " + cmp.Or(c.Name, c.Address)}}
	if kind := typeToShow(c); kind != "" {
		spans = append(spans, span{dim, " (" + kind + ")"})
	}
	if c.Deposed != "" {
		spans = append(spans, span{plain, " (deposed object " + c.Deposed + ")"})
	}
	if stack := t.stackToShow(c); stack != "" {
		spans = append(spans, span{dim, " in " + stack})
	}
	return spans
}

// change prints one that needs review.
func (t *text) change(c *report.Change) {
	var phrases []string
	if _, known := symbols[c.Action]; !known {
		phrases = append(phrases, string(c.Action))
	} else if verbs[c.Action] != "" || report.MayReplace(c) {
		phrases = append(phrases, verbOf(c))
	}
	phrases = append(phrases, t.reasons(c)...)
	spans := t.heading(c)
	if len(phrases) > 0 {
		spans = append(spans, span{plain, "  " + strings.Join(phrases, ": ")})
	}
	if suspicion := t.suspicion(c); suspicion != "" {
		spans = append(spans, span{magenta, "  " + suspicion})
	}
	t.line(2, spans...)
	t.details(6, c)
}

func (t *text) reasons(c *report.Change) (phrases []string) {
	if c.PreviousAddress != "" {
		phrases = append(phrases, "moved from "+c.PreviousAddress)
	}
	if c.Reason != "" && (c.Action != plan.Read || t.verbose) {
		phrases = append(phrases, c.Reason)
	}
	return phrases
}

func (t *text) suspicion(c *report.Change) string {
	roots := make([]string, len(c.Roots))
	for i, root := range c.Roots {
		roots[i] = t.name(c.Stack, root)
	}
	from := ""
	if len(roots) > 0 {
		from = " from " + plan.Listed(roots, 2)
	}
	switch {
	case c.Suspected == verdict.Cascade:
		return "(suspected cascade" + from + ")"
	case c.Suspected != "":
		return "(suspected " + string(c.Suspected) + ")"
	case c.Verdict == verdict.Unproven && destroys(c):
		return "(unproven)"
	}
	return ""
}

// details prints what forces a replacement, then the edits, and folds the noise.
func (t *text) details(indent int, c *report.Change) {
	var causes []string
	t.lastEvidence = ""
	folded := 0
	for _, forcing := range []bool{true, false} {
		for i := range c.Differences {
			switch d := &c.Differences[i]; {
			case d.ForcesReplacement != forcing:
			case t.verbose || forcing || !verdict.Cleared(d.Verdict):
				t.difference(indent, c, d)
			default:
				if folded++; !slices.Contains(causes, string(d.Cause)) {
					causes = append(causes, string(d.Cause))
				}
			}
		}
	}
	if folded > 0 {
		t.folded = true
		t.remark(indent, span{dim, "· " + counted(folded, "other difference is", "other differences are") + " noise: " + plan.Listed(causes, 4)})
	}
	if t.verbose && len(c.Recomputed) > 0 {
		t.prose(indent, dim, recomputed(c))
	}
	for _, note := range c.Notes {
		t.prose(indent, plain, note)
	}
	switch {
	case c.Remedy == "":
	case isAvoidable(c):
		t.prose(indent, green, advice(c))
	case !t.verbose:
		t.once(indent, advice(c))
	}
}

// once gives advice that holds for many changes only at the first of them.
func (t *text) once(indent int, advice string) {
	if !t.said[advice] {
		t.said[advice] = true
		t.prose(indent, dim, advice)
	}
}

func (t *text) difference(indent int, c *report.Change, d *report.Difference) {
	if d.Path != "" || c.Action != plan.Read && len(d.Before)+len(d.After) > 0 {
		t.values(indent, d)
		indent += 2
	}
	if t.verbose {
		t.grounds(indent, d, c.Action != plan.Replace || d.Remedy != c.Remedy)
		return
	}
	// A suspected cascade's evidence is the same for page after page.
	if d.Suspected == verdict.Cascade && !d.ForcesReplacement && len(c.Roots) > 0 || d.Predicted && d.Verdict == verdict.Real {
		t.folded = true
		return
	}
	if d.Evidence != t.lastEvidence {
		t.prose(indent, dim, d.Evidence)
	}
	t.lastEvidence = d.Evidence
	if d.Verdict == verdict.Dropped && d.Remedy != "" {
		t.once(indent, d.Remedy)
	}
}

func (t *text) grounds(indent int, d *report.Difference, withRemedy bool) {
	label := string(d.Verdict)
	if d.Suspected != "" {
		label += ", suspected " + string(d.Suspected)
	}
	if grounds := groundsOf(d); grounds != "" {
		label += " (" + grounds + ")"
	}
	if d.Evidence != "" || d.Verdict != verdict.Real {
		t.prose(indent, dim, strings.TrimSpace(label+". "+d.Evidence+" "+onApplyPhrases[d.OnApply]))
	}
	if d.Remedy != "" && withRemedy {
		t.prose(indent, green, "Remedy: "+d.Remedy)
	}
}
