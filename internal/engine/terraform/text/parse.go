package text

import (
	"errors"
	"maps"
	"strconv"
	"strings"

	"github.com/trueplan/trueplan/internal/input"
)

// parser reads a text line by line. It goes by brackets and not by indentation, which pasting often spoils.
// A method named take… reads from the current line on, and one named eat… reads within it.
type parser struct {
	*input.Cursor
	plans input.Runs[Plan]
	// sameSecret is set after a warning that only a value's sensitivity changes.
	sameSecret bool
}

var (
	symbols = input.LazyRegexp(`^\s*(?:(-/\+|\+/-|\./\+|\+/\.|<=|[-+~!.])\s+)?`)
	actions = input.LazyRegexp(`^\S+ (?:will perform|planned) the following actions`)
	total   = input.LazyRegexp(`(\d+) to ([a-z]+)`)
	// oldHeading is how Terraform 0.11 names a resource, after a symbol.
	oldHeading = input.LazyRegexp(`^[\w-]+(?:\.[\w-]+|\[\d+\])+(?: \([a-z ]+\))*$`)
)

// ErrTooOld is a plan that Terraform 0.11 printed.
var ErrTooOld = errors.New("is a plan as Terraform 0.11 or older prints it, which trueplan does not read; " +
	"plan with Terraform 0.12 or later")

// Parse returns the plans in the lines, passing over whatever else a log holds.
func Parse(lines []input.Line) ([]*Plan, error) {
	p := &parser{Cursor: input.NewCursor(lines, splitSymbol), plans: input.Runs[Plan]{{}}}
	for p.Next() {
		if p.isTooOld() {
			return nil, ErrTooOld
		}
		if !p.takeResource() {
			p.takeSentence()
		}
	}
	return p.plans, nil
}

// splitSymbol allows for Atlantis, which moves the symbol to the margin, and writes ! for ~.
func splitSymbol(text string) (symbol string, column int) {
	match := symbols().FindStringSubmatch(text)
	return strings.Replace(match[1], "!", "~", 1), len(match[0])
}

// isTooOld reports whether a plan's first resource is written as Terraform 0.11 did.
func (p *parser) isTooOld() bool {
	current := p.plans.Current()
	awaitsFirstResource := current.Started && len(current.Resources) == 0
	return awaitsFirstResource && p.Symbol != "" && oldHeading().MatchString(p.Rest)
}

// takeSentence reads a line that is about the plan as a whole. One that cannot belong
// to the current plan begins another.
func (p *parser) takeSentence() {
	current := p.plans.Current()
	switch {
	case actions().MatchString(p.Rest):
		current = p.plans.BeginIf(current.isUnderWay())
		current.Started = true
		current.Failed = current.Failed || strings.Contains(p.Rest, "problem")

	case p.startsWith("Note: Objects have changed outside"):
		current = p.plans.BeginIf(current.isUnderWay() || current.opensDrift)
		current.opensDrift = true

	case p.startsWith("Unless you have made equivalent changes"): // which closes the drift
		current.HasGap = current.HasGap || !current.opensDrift

	case p.startsWith("No changes. "):
		current = p.plans.BeginIf(current.isUnderWay() || current.listsChanges())
		current.Started = true
		current.Ended = true

	case p.startsWith("Plan: ") && total().MatchString(p.Rest):
		p.takeTotals()

	case p.startsWith("Changes to Outputs:"):
		p.takeOutputs()

	case p.startsWith("You can apply this plan to save these new output values") && !current.listsChanges():
		current = p.plans.BeginIf(current.Ended && len(current.Outputs) == 0)
		current.Started = current.Started || len(current.Outputs) > 0
		current.Ended = true

	case p.startsWith("This is a refresh-only plan"):
		current = p.plans.BeginIf(current.Ended)
		current.Started = current.opensDrift
		current.Ended = true
		current.RefreshOnly = true

	case p.Line().IsFailure():
		current.Failed = true

	case strings.Contains(p.Rest, "Warning: Check block assertion failed"):
		current.FailedCheck = true

	case p.AtGap() && !current.Ended:
		current.HasGap = true
	}
}

// startsWith reports whether the line has no symbol, and begins with the prefix.
func (p *parser) startsWith(prefix string) bool {
	return p.Symbol == "" && strings.HasPrefix(p.Rest, prefix)
}

// takeTotals reads the "Plan:" line, which ends the resources.
func (p *parser) takeTotals() {
	totals := map[string]int{}
	for _, match := range total().FindAllStringSubmatch(p.Rest, -1) {
		count, verb := match[1], match[2]
		totals[verb], _ = strconv.Atoi(count) // too large a number matches no count
	}

	current := p.plans.Current()
	if maps.Equal(totals, current.Totals) { // a comment on a pull request repeats them
		return
	}
	current = p.plans.BeginIf(current.Ended)
	current.Totals = totals
	current.TotalsLine = p.Line().Number
	current.Ended = true
}

// takeOutputs reads the lines below "Changes to Outputs:", which no bracket closes.
func (p *parser) takeOutputs() {
	current := p.plans.Current()
	// Outputs follow the totals or the note on a refresh-only plan, and no other ending.
	isClosed := current.Ended && current.Totals == nil && !current.RefreshOnly
	current = p.plans.BeginIf(isClosed || len(current.Outputs) > 0)

	var entries []entry
	p.Unread = 0
	for p.Next() {
		isEntry := assignment().MatchString(p.Rest) || strings.HasPrefix(p.Rest, "# ")
		isSpoiledEntry := p.Symbol != "" && strings.Contains(p.Rest, "=")
		if p.isBoundary() || (!isEntry && !isSpoiledEntry) {
			p.Back()
			break
		}

		if isEntry {
			entries = p.takeEntry(entries, true)
		} else {
			p.Misread()
		}
	}
	current.Outputs = attributes(entries)
	current.UnreadLine = p.Unread
}

// isBoundary tells a line that no resource goes on past.
func (p *parser) isBoundary() bool {
	startsResource := parseHeading(p.Rest) != nil || opening().MatchString(p.Rest)
	if startsResource || actions().MatchString(p.Rest) {
		return true
	}
	endsResources := strings.HasPrefix(p.Rest, "Plan: ") || strings.HasPrefix(p.Rest, "Changes to Outputs:")
	return endsResources || p.Line().IsFailure()
}
