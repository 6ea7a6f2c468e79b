package text

import (
	"strings"

	"github.com/trueplan/trueplan/internal/engine/terraform/addr"
	"github.com/trueplan/trueplan/internal/input"
)

var (
	// headingEnd is what follows the address in a heading.
	headingEnd = input.LazyRegexp(`^(?: \(deposed object (\w+)\))? ((?:will|must|is tainted|has|was) ?.*)$`)
	// opening is the first line of a resource's values. It may close them too.
	opening = input.LazyRegexp(`^(resource|data|ephemeral) "([^"]+)" "([^"]+)" \{(\})?`)
)

// takeResource reports whether the line is about a resource, and reads on to its end.
func (p *parser) takeResource() bool {
	if r := parseHeading(p.Rest); r != nil {
		p.add(r)
		return true
	}

	headed := p.awaitingValues()
	aside, isAside := strings.CutPrefix(p.Rest, "# (")
	if isAside && headed != nil {
		headed.Asides = append(headed.Asides, strings.TrimSuffix(aside, ")"))
		return true
	}
	return p.takeValues(headed)
}

// awaitingValues returns the last resource if only its heading has been read, or else nil.
func (p *parser) awaitingValues() *Resource {
	resources := p.plans.Current().Resources
	if len(resources) == 0 || resources[len(resources)-1].HasValues {
		return nil
	}
	return resources[len(resources)-1]
}

// takeValues reads a resource's block, if the line opens one. The block belongs to r,
// unless that is nil or of another type, as in an excerpt that has lost a heading.
func (p *parser) takeValues(r *Resource) bool {
	match := opening().FindStringSubmatch(p.Rest)
	if match == nil {
		return false
	}
	keyword, typeName, name := match[1], match[2], match[3]
	isEmpty := match[4] != ""

	if r == nil || !strings.Contains(r.Address, typeName+".") {
		if p.Symbol == "" { // configuration that a message quotes
			return false
		}
		r = &Resource{Address: strings.TrimPrefix(keyword+"."+typeName+"."+name, "resource.")}
		p.add(r)
	}

	r.Symbol = p.Symbol
	r.HasValues = true
	p.Unread = 0
	if !isEmpty {
		body := p.takeBody('}', true)
		r.Attributes = attributes(body)
		r.HidesBlocks = hidesBlocks(body)
	}
	r.UnreadLine = p.Unread
	return true
}

// add takes an instance that comes twice as the start of another plan.
func (p *parser) add(r *Resource) {
	current := p.plans.Current()
	key := heading{address: r.Address, deposed: r.Deposed, phrase: r.Phrase}
	isRepeated := r.Phrase != "" && current.headings[key]
	current = p.plans.BeginIf(current.Ended || len(current.Outputs) > 0 || isRepeated)

	if r.IsDrift() && !current.opensDrift {
		current.HasGap = true
	}
	if current.headings == nil {
		current.headings = map[heading]bool{}
	}
	current.headings[key] = true
	current.Resources = append(current.Resources, r)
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
