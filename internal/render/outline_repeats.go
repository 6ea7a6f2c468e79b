package render

import (
	"slices"
	"strings"
	"unicode"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/report"
	"github.com/trueplan/trueplan/internal/value"
	"github.com/trueplan/trueplan/internal/verdict"
)

// repeat is the differences that the same several changes all have. It is listed once, and not under each.
type repeat struct {
	// differences are those of the first change.
	differences []*report.Difference
	// changes are sorted by stack.
	changes []*report.Change
}

// gatherRepeats finds the differences that several of the new changes have.
func (o *outline) gatherRepeats() {
	changes := slices.Concat(o.sections[destroyed : unproven+1]...)
	if o.showStacks {
		slices.SortStableFunc(changes, o.byStackAndGravity)
	}

	o.repeatOf = map[*report.Difference]*repeat{}
	byChanges := map[report.Digest]*repeat{}
	var digester report.Digester
	for _, equal := range report.EqualDifferences(changes) {
		if equal[0].Difference.Origin == report.Standing { // these are folded where they are
			continue
		}
		for _, at := range equal {
			digester.Add(at.Change.Stack, at.Change.Address, at.Change.Deposed)
		}
		digest := digester.Sum()
		if byChanges[digest] == nil {
			byChanges[digest] = o.addRepeat(equal)
		}

		r := byChanges[digest]
		r.differences = append(r.differences, equal[0].Difference)
		for _, at := range equal {
			o.repeatOf[at.Difference] = r
		}
	}
}

// addRepeat lists a repeat in the last section that any of its changes is in, so that it follows them all.
func (o *outline) addRepeat(equal []report.Occurrence) *repeat {
	r := &repeat{changes: make([]*report.Change, len(equal))}
	last := destroyed
	for i, at := range equal {
		r.changes[i] = at.Change
		last = max(last, sectionOf(at.Change))
	}
	o.repeats[last] = append(o.repeats[last], r)
	return r
}

// isOnlyRepeats reports whether the repeats say all that there is to say of a change.
func (o *outline) isOnlyRepeats(c *report.Change, verbose bool) bool {
	isPlain := (c.Action == plan.Update && c.Reason == "") || (c.Action == plan.Read && !verbose)
	hasRemarks := c.PreviousAddress != "" || c.Data != nil || len(c.Notes) > 0
	if !isPlain || hasRemarks || (verbose && len(c.Recomputed) > 0) {
		return false
	}

	repeats := 0
	for i := range c.Differences {
		d := &c.Differences[i]
		if o.repeatOf[d] != nil {
			repeats++
		} else if verbose || !verdict.Cleared(d.Verdict) {
			return false
		}
	}
	return repeats > 0
}

// listedApart returns the changes that need an entry of their own.
func (o *outline) listedApart(changes []*report.Change, verbose bool) []*report.Change {
	return slices.DeleteFunc(slices.Clone(changes), func(c *report.Change) bool { return o.isOnlyRepeats(c, verbose) })
}

// namedOnlyBy returns the changes of a repeat that have no entry of their own.
func (o *outline) namedOnlyBy(r *repeat, verbose bool) []*report.Change {
	hasOwnEntry := func(c *report.Change) bool { return !o.isOnlyRepeats(c, verbose) }
	return slices.DeleteFunc(slices.Clone(r.changes), hasOwnEntry)
}

// reach says how many resources a repeat is on.
func (r *repeat) reach() string { return "on " + counted(len(r.changes), "resource", "resources") }

// title is the whole repeat if that is one short edit, and otherwise names what differs.
func (r *repeat) title() (text string, isWhole bool) {
	if edit, isShort := shortEdit(r.differences[0]); isShort && len(r.differences) == 1 {
		return subjectOf(r.differences[0]) + ": " + edit, true
	}
	return subjectsOf(r.differences), false
}

// defaultMaps hold a resource's own tags with the provider's. An edit to its own is
// not listed under these, so one that is comes from the provider's.
var defaultMaps = []string{"tags_all", "tagsAll"}

// subjectOf names what differs, in the user's words.
func subjectOf(d *report.Difference) string {
	attribute := attributeOf(d.Path)
	if key := d.Path[len(attribute):]; key != "" && slices.Contains(defaultMaps, attribute) {
		return "default tag " + strings.TrimPrefix(key, ".")
	}
	return d.Path
}

func subjectsOf(differences []*report.Difference) string {
	subjects := make([]string, len(differences))
	for i, d := range differences {
		subjects[i] = subjectOf(d)
	}
	return plan.Listed(subjects, 3)
}

// shortEdit words an edit between plain values, as in "1001 → 2002".
func shortEdit(d *report.Difference) (text string, isShort bool) {
	const widest = 60
	before, after := parse(d.Before), parse(d.After)
	isPlain := func(v value.Value) bool { return v.IsScalar() || v.Kind() == value.Absent }
	if !isPlain(before) || !isPlain(after) || inline(before) == inline(after) || looksTheSame(before, after) {
		return "", false
	}

	switch {
	case before.Kind() == value.Absent:
		text = inline(after) + " is added"
	case after.Kind() == value.Absent:
		text = inline(before) + " is removed"
	case isWord(before) && isWord(after):
		text = before.Text() + " → " + after.Text()
	default:
		text = inline(before) + " → " + inline(after)
	}
	return text, width(text) <= widest
}

// isWord reports whether a text reads as well without its quotes.
func isWord(v value.Value) bool {
	needsQuotes := func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune("-_.", r)
	}
	return v.Kind() == value.String && v.Text() != "" && !strings.ContainsFunc(v.Text(), needsQuotes)
}
