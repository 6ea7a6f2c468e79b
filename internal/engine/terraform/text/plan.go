// Package text parses what `terraform plan` and `tofu plan` print, from 0.12
// on. It says what the text shows and where it hides something; package
// terraform says what that means.
package text

import (
	"errors"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/trueplan/trueplan/internal/engine/terraform/addr"
	"github.com/trueplan/trueplan/internal/input"
)

// Plan is one plan, or an excerpt of one.
type Plan struct {
	Resources []*Resource
	Outputs   []Attribute
	// Totals has the counts of the "Plan:" line by their verb.
	Totals     map[string]int
	TotalsLine int
	// UnreadLine is the first line among the outputs that was not understood.
	UnreadLine int

	Started, Ended, HasGap           bool
	Failed, FailedCheck, RefreshOnly bool

	headings map[string]bool
	// opensDrift is set by the note that comes before the changes made outside the engine.
	opensDrift bool
}

// Resource is the part on one resource instance.
type Resource struct {
	Address, Deposed string
	// Phrase follows the address, as in "will be created". It is empty in an
	// excerpt that has only the Symbol.
	Phrase, Symbol string
	// Asides are the comments in brackets below the heading, without them.
	Asides     []string
	Attributes []Attribute
	// HasValues is not set where the text has the heading alone.
	HasValues, HidesBlocks bool
	// UnreadLine is the first line that was not understood, or at which the text is cut.
	UnreadLine int
}

var (
	// headingEnd is what follows the address in a heading.
	headingEnd = input.LazyRegexp(`^(?: \(deposed object (\w+)\))? ((?:will|must|is tainted|has|was) ?.*)$`)
	opening    = input.LazyRegexp(`^(resource|data|ephemeral) "([^"]+)" "([^"]+)" \{(\})?`)
	actions    = input.LazyRegexp(`^\S+ (?:will perform|planned) the following actions`)
	total      = input.LazyRegexp(`(\d+) to ([a-z]+)`)
	gap        = input.LazyRegexp(`^[\[(<# ]*(?:\.\.\.|…|snip)`)
	oldHeading = input.LazyRegexp(`^[\w-]+(?:\.[\w-]+|\[\d+\])+(?: \([a-z ]+\))*$`)
)

// ErrTooOld is a plan that Terraform 0.11 printed.
var ErrTooOld = errors.New("is a plan as Terraform 0.11 or older prints it, which trueplan does not read; plan with Terraform 0.12 or later")

// Parse returns the plans in the lines, passing over whatever else a log holds.
func Parse(lines []input.Line) ([]*Plan, error) {
	p := &parser{lines: lines}
	p.begin()
	for p.next() {
		current := p.plans[len(p.plans)-1]
		if current.Started && len(current.Resources) == 0 && p.symbol != "" && oldHeading().MatchString(p.rest) {
			return nil, ErrTooOld
		}
		if !p.takeResource(current) {
			p.takeSentence(current)
		}
	}
	return p.plans, nil
}

func (p *parser) begin() *Plan {
	p.plans = append(p.plans, &Plan{headings: map[string]bool{}})
	return p.plans[len(p.plans)-1]
}

// beginIf returns a new plan if the current one is over.
func (p *parser) beginIf(over bool) *Plan {
	if over {
		return p.begin()
	}
	return p.plans[len(p.plans)-1]
}

func (p *parser) takeSentence(current *Plan) {
	starts := func(prefix string) bool { return p.symbol == "" && strings.HasPrefix(p.rest, prefix) }
	isUsed := current.Ended || current.Started || len(current.Outputs) > 0
	switch {
	case actions().MatchString(p.rest):
		current = p.beginIf(isUsed)
		current.Started, current.Failed = true, current.Failed || strings.Contains(p.rest, "problem")
	case starts("Note: Objects have changed outside"):
		p.beginIf(isUsed || current.opensDrift).opensDrift = true
	case starts("Unless you have made equivalent changes"):
		current.HasGap = current.HasGap || !current.opensDrift
	case starts("No changes. "):
		current = p.beginIf(isUsed || current.listsChanges())
		current.Started, current.Ended = true, true
	case starts("Plan: ") && total().MatchString(p.rest):
		p.takeTotals(current)
	case starts("Changes to Outputs:"):
		p.takeOutputs(p.beginIf(len(current.Outputs) > 0 || current.Ended && current.Totals == nil && !current.RefreshOnly))
	case starts("You can apply this plan to save these new output values") && !current.listsChanges():
		current = p.beginIf(current.Ended && len(current.Outputs) == 0)
		current.Started, current.Ended = current.Started || len(current.Outputs) > 0, true
	case starts("This is a refresh-only plan"):
		current = p.beginIf(current.Ended)
		current.Started, current.Ended, current.RefreshOnly = current.opensDrift, true, true
	case p.line().IsFailure():
		current.Failed = true
	case strings.Contains(p.rest, "Warning: Check block assertion failed"):
		current.FailedCheck = true
	case gap().MatchString(p.rest) && !current.Ended:
		current.HasGap = true
	}
}

func (p *parser) takeTotals(current *Plan) {
	totals := map[string]int{}
	for _, match := range total().FindAllStringSubmatch(p.rest, -1) {
		totals[match[2]], _ = strconv.Atoi(match[1]) // too large a number matches no count
	}
	if maps.Equal(totals, current.Totals) { // a comment on a pull request repeats them
		return
	}
	current = p.beginIf(current.Ended)
	current.Totals, current.TotalsLine, current.Ended = totals, p.line().Number, true
}

func (p *parser) takeOutputs(current *Plan) {
	var entries []entry
	p.unread = 0
	for p.next() {
		if !assignment().MatchString(p.rest) && !strings.HasPrefix(p.rest, "# ") || p.isBoundary() {
			if p.symbol != "" && !p.isBoundary() && strings.Contains(p.rest, "=") {
				p.misread()
				continue
			}
			p.back()
			break
		}
		entries = p.takeEntry(entries, true)
	}
	current.Outputs, current.UnreadLine = attributes(entries), p.unread
}

// takeResource reports whether the line is about a resource, and reads on to its end.
func (p *parser) takeResource(current *Plan) bool {
	var last *Resource
	if n := len(current.Resources); n > 0 && !current.Resources[n-1].HasValues {
		last = current.Resources[n-1]
	}
	if r := parseHeading(p.rest); r != nil {
		p.add(current, r)
		return true
	}
	if aside, found := strings.CutPrefix(p.rest, "# ("); found && last != nil {
		last.Asides = append(last.Asides, strings.TrimSuffix(aside, ")"))
		return true
	}
	match := opening().FindStringSubmatch(p.rest)
	if match == nil {
		return false
	}
	if address := strings.TrimPrefix(match[1]+"."+match[2]+"."+match[3], "resource."); last == nil || !strings.Contains(last.Address, match[2]+".") {
		if p.symbol == "" { // configuration that a message quotes
			return false
		}
		last = &Resource{Address: address}
		p.add(current, last)
	}
	last.Symbol, last.HasValues, p.unread = p.symbol, true, 0
	if match[4] == "" {
		body := p.takeBody('}', true)
		last.Attributes, last.HidesBlocks = attributes(body), hidesBlocks(body)
	}
	last.UnreadLine = p.unread
	return true
}

// add takes an instance that comes twice as the start of another plan.
func (p *parser) add(current *Plan, r *Resource) {
	key := r.Address + " " + r.Deposed + " " + r.Phrase
	current = p.beginIf(current.Ended || len(current.Outputs) > 0 || current.headings[key] && r.Phrase != "")
	current.HasGap = current.HasGap || (r.IsDrift() && !current.opensDrift)
	current.headings[key], current.Resources = true, append(current.Resources, r)
}

// IsDrift reports whether this tells of a change made outside the engine.
func (r *Resource) IsDrift() bool {
	return r.Phrase == "has changed" || strings.HasPrefix(r.Phrase, "has been ")
}

func (p *Plan) listsChanges() bool {
	return slices.ContainsFunc(p.Resources, func(r *Resource) bool { return !r.IsDrift() })
}

// parseHeading reads a line such as "# aws_vpc.main will be created". It returns nil for any other.
func parseHeading(line string) *Resource {
	comment, isComment := strings.CutPrefix(line, "# ")
	if !isComment {
		return nil
	}
	address, rest, found := addr.Cut(comment)
	if !found {
		return nil
	}
	match := headingEnd().FindStringSubmatch(rest)
	if match == nil {
		return nil
	}
	return &Resource{Address: address, Deposed: match[1], Phrase: match[2]}
}
