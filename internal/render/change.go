package render

import (
	"cmp"
	"slices"
	"strings"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/report"
	"github.com/trueplan/trueplan/internal/verdict"
)

// symbols go before the name of a change.
var symbols = map[plan.Action]span{
	plan.Create:  {green, "+"},
	plan.Delete:  {red, "-"},
	plan.Update:  {yellow, "~"},
	plan.Replace: {red, "±"},
	plan.Read:    {dim, "<"},
	plan.Move:    {magenta, ">"},
	plan.Import:  {magenta, ">"},
	plan.Forget:  {magenta, "x"},
	plan.Invoke:  {magenta, "!"},
	plan.NoOp:    {dim, "="},
}

// verbs go after the name, for the actions whose symbol does not say enough.
var verbs = map[plan.Action]string{
	plan.Create:  "create",
	plan.Delete:  "destroy",
	plan.Replace: "replace",
	plan.Read:    "read during apply",
	plan.Import:  "import",
	plan.Forget:  "forget, but do not destroy",
	plan.Invoke:  "invoke",
}

// heading is the symbol and the name of a change.
func (t *textReport) heading(c *report.Change) []span {
	symbol, known := symbols[c.Action]
	if !known {
		symbol = span{magenta, "?"}
	}
	const usualSpans = 5 // with those of changeHeading
	spans := append(make([]span, 0, usualSpans), symbol, span{bold, " " + cmp.Or(c.Name, c.Address)})
	if kind := typeToShow(c); kind != "" {
		spans = append(spans, span{dim, " (" + kind + ")"})
	}
	if c.Deposed != "" {
		spans = append(spans, span{plain, " (deposed object " + c.Deposed + ")"})
	}
	if stack := t.stackToShow(c); stack != "" && !t.isUnderStack {
		spans = append(spans, span{dim, " in " + stack})
	}
	return spans
}

// changeHeading prints the first line of a change that needs review.
func (t *textReport) changeHeading(indent int, c *report.Change) {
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
	if marks := marksOf(c); len(marks) > 0 {
		spans = append(spans, span{alarm, "  [" + strings.Join(marks, ", ") + "]"})
	}
	t.line(indent, spans...)
}

// reasons say why the engine chose the action.
func (t *textReport) reasons(c *report.Change) []string {
	var phrases []string
	if c.PreviousAddress != "" {
		phrases = append(phrases, "moved from "+c.PreviousAddress)
	}
	if c.Reason != "" && (c.Action != plan.Read || t.verbose) {
		phrases = append(phrases, c.Reason)
	}
	return phrases
}

// suspicion says in brackets what an unproven change is likely to be.
func (t *textReport) suspicion(c *report.Change) string {
	switch {
	case c.Suspected == verdict.Cascade && len(c.Roots) > 0:
		return "(suspected cascade from " + plan.Listed(t.rootNames(c), 2) + ")"
	case c.Suspected != "":
		return "(suspected " + string(c.Suspected) + ")"
	case c.Verdict == verdict.Unproven && isListedAsDestroy(c): // its section does not say so
		return "(unproven)"
	}
	return ""
}

func (t *textReport) rootNames(c *report.Change) []string {
	names := make([]string, len(c.Roots))
	for i, root := range c.Roots {
		names[i] = t.name(c.Stack, root)
	}
	return names
}

// details prints all that goes under the heading of a change.
func (t *textReport) details(indent int, c *report.Change) {
	t.differences(indent, c)
	t.dataAtRisk(indent, c)
	if t.verbose && len(c.Recomputed) > 0 {
		t.prose(indent, dim, recomputed(c))
	}
	t.notes(indent, c.Notes)

	switch {
	case c.Remedy == "":
	case isAvoidable(c) && t.isTerse:
		t.hasHiddenDetails = true
		t.adviseOnce(indent, green, c, adviceLabel(c), withoutLongCommands(c.Remedy))
	case isAvoidable(c):
		t.prose(indent, green, advice(c))
	case !t.verbose: // with --verbose, each difference has given its own
		t.adviseOnce(indent, dim, c, adviceLabel(c), c.Remedy)
	}
}

func (t *textReport) notes(indent int, notes []string) {
	if t.isTerse {
		notes = []string{strings.Join(notes, " ")}
	}
	for _, note := range notes {
		t.prose(indent, plain, note)
	}
}

// dataAtRisk prints what happens to the data that an object holds.
func (t *textReport) dataAtRisk(indent int, c *report.Change) {
	if report.RisksData(c) {
		t.prose(indent, red, dataDetail(c))
	} else {
		t.prose(indent, plain, dataDetail(c))
	}
}

// differences prints what forces a replacement, then the other edits. It only
// names those that are listed elsewhere or were planned already, and counts the noise.
func (t *textReport) differences(indent int, c *report.Change) {
	t.lastEvidence = ""
	for i := range c.Differences {
		if d := &c.Differences[i]; d.ForcesReplacement {
			t.difference(indent, c, d)
		}
	}

	var own, repeated, standing, cleared []*report.Difference
	for i := range c.Differences {
		d := &c.Differences[i]
		switch {
		case d.ForcesReplacement:
		case t.repeatOf[d] != nil && t.isTerse && t.isWidespread(d):
		case t.repeatOf[d] != nil:
			repeated = append(repeated, d)
		case !t.verbose && verdict.Cleared(d.Verdict):
			cleared = append(cleared, d)
		case !t.verbose && isFoldedAsStanding(c, d):
			standing = append(standing, d)
		default:
			own = append(own, d)
		}
	}
	for _, d := range rareFirst(own) {
		t.difference(indent, c, d)
	}
	t.pointToRepeats(indent, repeated)
	if len(standing) > 0 {
		t.hasHiddenDetails = true
		t.proseLine(indent, span{dim, "· standing, and applied too: " + subjectsOf(standing)})
	}
	t.countNoise(indent, cleared)
}

// rareFirst moves an edit that many elements of a list all get behind the others, which it would bury.
func rareFirst(differences []*report.Difference) []*report.Difference {
	const mostInPlace = 10
	if len(differences) <= mostInPlace {
		return differences
	}
	type edit struct{ field, before, after string }
	editOf := func(d *report.Difference) edit {
		return edit{d.Path[strings.LastIndexByte(d.Path, ']')+1:], string(d.Before), string(d.After)}
	}
	counts := map[edit]int{}
	for _, d := range differences {
		counts[editOf(d)]++
	}
	return putFirst(differences, func(d *report.Difference) bool { return counts[editOf(d)] <= mostInPlace })
}

// isFoldedAsStanding reports whether a new change has a plain difference that was planned already.
func isFoldedAsStanding(c *report.Change, d *report.Difference) bool {
	isPlain := !d.RevertsDrift && !d.MayForceReplacement && d.Verdict != verdict.Dropped
	return c.Origin == report.New && d.Origin == report.Standing && isPlain && c.Action == plan.Update
}

// countNoise prints one line in place of the cleared differences of a change.
func (t *textReport) countNoise(indent int, hidden []*report.Difference) {
	if len(hidden) == 0 {
		return
	}
	t.hasHiddenDetails = true
	if t.isTerse {
		return
	}

	var causes []string
	for _, d := range hidden {
		if !slices.Contains(causes, string(d.Cause)) {
			causes = append(causes, string(d.Cause))
		}
	}
	subject := counted(len(hidden), "other difference is", "other differences are")
	t.proseLine(indent, span{dim, "· " + subject + " noise: " + plan.Listed(causes, 4)})
}

// difference prints the values of a difference, and its evidence under them.
func (t *textReport) difference(indent int, c *report.Change, d *report.Difference) {
	if t.isTerse && comesBackTheSame(d) {
		t.sameAgain(indent, d)
		return
	}
	hasValues := c.Action != plan.Read && len(d.Before)+len(d.After) > 0
	if d.Path != "" || hasValues {
		t.valuesReferringBack(indent, c, d)
		indent += 2
	}
	t.evidence(indent, c, d)
}

func (t *textReport) evidence(indent int, c *report.Change, d *report.Difference) {
	if t.verbose {
		t.fullEvidence(indent, c, d)
	} else {
		t.briefEvidence(indent, c, d)
	}
}

// briefEvidence leaves out the sentences that would be the same for page after page.
func (t *textReport) briefEvidence(indent int, c *report.Change, d *report.Difference) {
	isPlainCascade := d.Suspected == verdict.Cascade && !d.ForcesReplacement && len(c.Roots) > 0
	isPredictedEdit := d.Predicted && d.Verdict == verdict.Real
	if isPlainCascade || isPredictedEdit {
		t.hasHiddenDetails = true
		return
	}

	switch {
	case t.givesEvidenceOnce(d) && t.said[d.Evidence] == nil:
		t.said[d.Evidence] = c
		t.prose(indent, dim, d.Evidence)
	case !t.givesEvidenceOnce(d) && d.Evidence != t.lastEvidence:
		t.prose(indent, dim, d.Evidence)
	}
	t.lastEvidence = d.Evidence
	if d.Verdict == verdict.Dropped && d.Remedy != "" {
		t.adviseOnce(indent, dim, c, "", d.Remedy)
	}
}

// fullEvidence prints the verdict of a difference, what it rests on, and the remedy.
func (t *textReport) fullEvidence(indent int, c *report.Change, d *report.Difference) {
	label := string(d.Verdict)
	if d.Suspected != "" {
		label += ", suspected " + string(d.Suspected)
	}
	if basis := causeAndBasis(d); basis != "" {
		label += " (" + basis + ")"
	}
	if d.Origin == report.Standing {
		label += ", standing"
	}
	if d.Evidence != "" || label != string(verdict.Real) {
		t.prose(indent, dim, strings.TrimSpace(label+". "+d.Evidence+" "+onApplyPhrases[d.OnApply]))
	}

	isRemedyOfChange := c.Action == plan.Replace && d.Remedy == c.Remedy
	if d.Remedy != "" && !isRemedyOfChange {
		t.prose(indent, green, "Remedy: "+d.Remedy)
	}
}
