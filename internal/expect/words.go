package expect

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/report"
)

// mostNamed is how many values or stacks one line names, and mostDetails how many lines one change gets.
const (
	mostNamed   = 5
	mostDetails = 10
)

// Lines lists the surprises, indented to stand under a headline.
func (o Outcome) Lines() []string {
	var lines []string
	for _, surprise := range o.Surprises {
		lines = append(lines, "  "+surprise.Subject+": "+surprise.What)
		for _, detail := range surprise.Details[:min(len(surprise.Details), mostDetails)] {
			lines = append(lines, "      "+detail)
		}
		if more := len(surprise.Details) - mostDetails; more > 0 {
			lines = append(lines, fmt.Sprintf("      and %d more", more))
		}
	}
	if len(o.OtherStacks) > 0 {
		others := plan.Listed(o.OtherStacks, mostNamed)
		lines = append(lines, "  The report has changes only for other stacks: "+others+".")
	}
	return lines
}

// Limits has a sentence on each kind of value that could not be compared.
func (o Outcome) Limits() []string {
	var sentences []string
	if len(o.Masked) > 0 {
		sentences = append(sentences, "Not compared, since the report masks them: "+listed(o.Masked)+".")
	}
	if len(o.Unknown) > 0 {
		sentences = append(sentences, "Not compared, since the report has them as unknown: "+listed(o.Unknown)+".")
	}
	return sentences
}

func listed(names []string) string {
	return plan.Listed(slices.Compact(slices.Clone(names)), mostNamed)
}

// subject is the change's address, with its stack if it has one.
func (c change) subject() string {
	subject := c.Address
	if c.Deposed != "" {
		subject += " (deposed object " + c.Deposed + ")"
	}
	if c.Stack != "" {
		subject = c.Stack + ": " + subject
	}
	return subject
}

// nameOf names a value of the change.
func (c change) nameOf(d report.Difference) string {
	if d.Path == "" {
		return c.Address
	}
	return c.Address + " (" + d.Path + ")"
}

// describeEdits has a line for each difference to review.
func (c change) describeEdits() []string {
	var lines []string
	for _, d := range c.Differences {
		if isOpen(d) {
			lines = append(lines, describe(d))
		}
	}
	return lines
}

func describe(d report.Difference) string {
	line := describeValues(d)
	if d.Path != "" {
		line = d.Path + ": " + line
	}
	if d.RevertsDrift {
		line += ", which undoes a change made outside"
	}
	return line
}

func describeValues(d report.Difference) string {
	switch {
	case d.Before == nil && d.After == nil:
		return cmp.Or(d.Evidence, "differs")
	case d.Before == nil:
		return shorten(d.After)
	}
	return shorten(d.Before) + " → " + shorten(d.After)
}

// shorten cuts a masked value to fit a line.
func shorten(text []byte) string {
	const longest = 200
	letters := []rune(string(text))
	if len(letters) > longest {
		return string(letters[:longest]) + "…"
	}
	return cmp.Or(string(letters), "(none)")
}
