// Package text parses what `pulumi preview` prints: the diff, the table, or the
// line for each step. It says what the text shows; package pulumi says what
// that means.
package text

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/trueplan/trueplan/internal/input"
)

// Preview is one run, or an excerpt of one.
type Preview struct {
	Steps []*Step
	// Outputs are the stack's.
	Outputs []Property
	// Totals has the counts under "Resources:" by their operation.
	Totals     map[string]int
	TotalsLine int
	// Unchanged is the count of resources that stay as they are.
	Unchanged int

	Started, HasGap, Failed, OnlyRefreshes bool
	// Interrupted is set if an earlier update has left operations pending.
	Interrupted bool
	// Previews is set if the first line says that nothing is applied.
	Previews bool
}

// Step is one operation on one resource.
type Step struct {
	Op, Token string
	// URN is empty in the table, and Name is set only there.
	URN, Name, ID string
	Retained      bool
	// Unprotects is set if the heading has an open lock.
	Unprotects bool
	// Providers are the old and the new one, where they differ.
	Providers  []string
	Properties []Property
	// Listed has the keys of the table's `[diff: ~rules]`.
	Listed []string
	// UnreadLine is the first line that was not understood, or at which the text is cut.
	UnreadLine int

	column int
}

// StackToken is the type of the resource that stands for the stack.
const StackToken = "pulumi:pulumi:Stack"

const token = `[\w-]+:[\w./-]*:[\w.]+`

var (
	start   = input.LazyRegexp(`^(?:Previewing (\w+)|(Refresh)ing|Updating|Destroying|Importing) \(.*\):?$`)
	heading = input.LazyRegexp(`^(` + token + `|urn:pulumi:.*): \(([a-z-]+)(\[retain\])?\)[^\w"]*$`)
	row     = input.LazyRegexp(`^[^\w"\[]*(` + token + `)\s+(\S.*?)\s+(?:\*\*)?(creat|updat|delet|replac|read|import|discard|refresh)(?:e|ed|ing)?\b` +
		`( replacement| original)?(\[retain\])?(?:$|[\s.*])`)
	// sameRow is a resource that needs no update, though its options or its inputs differ.
	sameRow = input.LazyRegexp(`^[^\w"\[]*(` + token + `)\s+(\S.*?)\s+\[diff: `)
	listed  = input.LazyRegexp(`\[diff: ([^\]]*)\]`)
	total   = input.LazyRegexp(`^(\d+) (?:to )?(creat|updat|delet|replac|import|discard)`)
	gap     = input.LazyRegexp(`^[\[(<# ]*(?:\.\.\.|…|snip)`)
	// A language host's own error is indented under "Diagnostics:", and is all that tells of its failure.
	failure = input.LazyRegexp(`^(?:[Ee]rror|panic|fatal error): |\^C received; (?:cancelling|terminating)`)
)

var operations = map[string]string{"creat": "create", "updat": "update", "delet": "delete", "replac": "replace"}

func operation(stem string) string { return cmp.Or(operations[stem], stem) }

// Parse returns the runs in the lines, passing over whatever else a log holds.
func Parse(lines []input.Line) []*Preview {
	p := &parser{lines: lines, previews: []*Preview{{}}}
	for p.next() {
		current := p.previews[len(p.previews)-1]
		if match := start().FindStringSubmatch(p.rest); match != nil {
			current = p.beginIf(current.Started || len(current.Steps) > 0 || current.Totals != nil)
			current.Started, current.Previews, current.OnlyRefreshes = true, match[1] != "", match[1] == "refresh" || match[2] != ""
		} else if !p.takeStep(current) && !p.takeRow(current) {
			p.takeSection(current)
		}
	}
	for _, preview := range p.previews {
		preview.dropDetailedRows()
	}
	return p.previews
}

// dropDetailedRows leaves out a row of the table if the diff has the same resource.
func (v *Preview) dropDetailedRows() {
	identity := func(s *Step, name string) [2]string {
		return [2]string{s.Token[strings.LastIndexByte(s.Token, ':')+1:], name}
	}
	detailed := map[[2]string]bool{}
	for _, s := range v.Steps {
		if parts := strings.SplitN(s.URN, "::", 4); len(parts) == 4 && s.Op != "same" {
			detailed[identity(s, parts[3])] = true
		}
	}
	v.Steps = slices.DeleteFunc(v.Steps, func(s *Step) bool { return s.Name != "" && detailed[identity(s, s.Name)] })
}

func (p *parser) beginIf(over bool) *Preview {
	if over {
		p.previews = append(p.previews, &Preview{})
	}
	return p.previews[len(p.previews)-1]
}

func (p *parser) takeSection(current *Preview) {
	switch last := len(current.Steps) - 1; {
	case p.rest == "Resources:":
		p.takeTotals(p.beginIf(current.Totals != nil))
	case p.rest == "Outputs:" || p.rest == outputsMark && !current.ownsOutputs(p.column):
		current.Outputs = append(current.Outputs, properties(p.takeProperties(p.column))...)
	case p.rest == outputsMark:
		if found := properties(p.takeProperties(p.column)); current.Steps[last].Op == "refresh" {
			current.Steps[last].Properties = found
		}
	case failure().MatchString(p.rest) || p.line().IsFailure():
		current.Failed = true
	case strings.Contains(p.rest, "pending operations from previous deployment"):
		current.Interrupted = true
	case gap().MatchString(p.rest) && current.Totals == nil:
		current.HasGap = true
	case p.symbol != "" && last >= 0 && current.Totals == nil && current.Steps[last].URN != "" && current.Steps[last].UnreadLine == 0:
		current.Steps[last].UnreadLine = p.line().Number // an edit that a stray line has cut off
	}
}

const outputsMark = "--outputs:--"

// ownsOutputs reports whether outputs at a column are a resource's, and not the stack's.
func (v *Preview) ownsOutputs(column int) bool {
	stack := slices.IndexFunc(v.Steps, func(s *Step) bool { return s.Token == StackToken })
	if stack < 0 {
		return len(v.Steps) > 0 && column > v.Steps[len(v.Steps)-1].column
	}
	return column > v.Steps[stack].column+len("  ")
}

func (p *parser) takeTotals(current *Preview) {
	current.Totals, current.TotalsLine = map[string]int{"create": 0, "update": 0, "delete": 0, "replace": 0}, p.line().Number
	counts := 0
	for ; p.next(); counts++ {
		if p.rest == "" || p.rest[0] < '0' || p.rest[0] > '9' {
			p.back()
			break
		}
		current.Failed = current.Failed || strings.HasSuffix(p.rest, " errored")
		if count, found := strings.CutSuffix(p.rest, " unchanged"); found {
			current.Unchanged, _ = strconv.Atoi(count)
		}
		if match := total().FindStringSubmatch(p.rest); match != nil {
			current.Totals[operation(match[2])], _ = strconv.Atoi(match[1]) // too large a number matches no count
		}
	}
	if counts == 0 { // the text is cut here
		current.Totals, current.TotalsLine = nil, 0
	}
}

func (p *parser) takeStep(current *Preview) bool {
	match := heading().FindStringSubmatch(p.rest)
	if match == nil {
		return false
	}
	s := &Step{Token: match[1], Op: match[2], Retained: match[3] != "", column: p.column}
	s.Unprotects = strings.Contains(p.rest, "🔓")
	if parts := strings.Split(s.Token, "::"); len(parts) > 2 { // --urns
		s.URN, s.Token = s.Token, parts[2][strings.LastIndexByte(parts[2], '$')+1:]
	}
	for p.next() {
		inside := strings.TrimSuffix(p.rest, "]")
		if urn, found := strings.CutPrefix(inside, "[urn="); found {
			s.URN = urn
		} else if id, found := strings.CutPrefix(inside, "[id="); found {
			s.ID = id
		} else if providers, found := strings.CutPrefix(inside, "[provider: "); found {
			s.Providers = strings.Split(providers, " => ")
		} else if !strings.HasPrefix(inside, "[provider=") {
			p.back()
			break
		}
	}
	s.Properties, s.UnreadLine = properties(p.takeProperties(s.column)), p.unread
	current = p.beginIf(current.Totals != nil)
	current.Steps = append(current.Steps, s)
	return true
}

// takeRow reads a row of the table, or the line that stands for it in a log.
func (p *parser) takeRow(current *Preview) bool {
	s := p.stepOfRow(current)
	if s == nil {
		return false
	}
	if match := listed().FindStringSubmatch(p.rest); match != nil {
		s.Listed = strings.FieldsFunc(match[1], func(r rune) bool { return strings.ContainsRune("+-~, ", r) })
	}
	current = p.beginIf(current.Totals != nil)
	current.Steps = append(current.Steps, s)
	return true
}

// stepOfRow returns nil for a line that is no row.
func (p *parser) stepOfRow(current *Preview) *Step {
	if match := row().FindStringSubmatch(p.rest); match != nil && p.symbol != "" {
		s := &Step{Token: match[1], Name: match[2], Op: operation(match[3]), Retained: match[5] != ""}
		switch {
		case s.Op == "delete" && match[4] == " original":
			s.Op = "delete-replaced"
		case match[4] != "" || p.symbol == "++" || p.symbol == "--" || p.symbol == "+-":
			s.Op = "replace"
		}
		return s
	}
	if current.Totals != nil {
		return nil
	}
	if fields := strings.Fields(p.rest); len(fields) > 1 && fields[0] == StackToken && !strings.HasPrefix(fields[1], "(") {
		return &Step{Token: StackToken, Name: fields[1], Op: "same"}
	}
	if match := sameRow().FindStringSubmatch(p.rest); match != nil && p.symbol == "" {
		return &Step{Token: match[1], Name: match[2], Op: "same"}
	}
	return nil
}
