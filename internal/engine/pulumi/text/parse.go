package text

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/trueplan/trueplan/internal/input"
)

// parser reads a text line by line. A method named take… reads from the current line on.
type parser struct {
	*input.Cursor
	previews input.Runs[Preview]
}

// outputsMark stands above the outputs of a resource, or of the stack.
const outputsMark = "--outputs:--"

var (
	symbols   = input.LazyRegexp(`^\s*(?:(\+-|\+\+|--|=>|<<|>>|[-+~=<>*])\s*)?`)
	firstLine = input.LazyRegexp(`^(?:Previewing (\w+)|(Refresh)ing|Updating|Destroying|Importing) \(.*\):?$`)
	total     = input.LazyRegexp(`^(\d+) (?:to )?(creat|updat|delet|replac|import|discard)`)
	// A language host's own error is indented under "Diagnostics:", and is all that tells of its failure.
	failure = input.LazyRegexp(`^(?:[Ee]rror|panic|fatal error): |\^C received; (?:cancelling|terminating)`)
)

var operationsByStem = map[string]string{"creat": "create", "updat": "update", "delet": "delete", "replac": "replace"}

// operationOf completes a verb that was matched in any tense.
func operationOf(stem string) string { return cmp.Or(operationsByStem[stem], stem) }

// Parse returns the runs in the lines, passing over whatever else a log holds.
func Parse(lines []input.Line) []*Preview {
	p := &parser{Cursor: input.NewCursor(lines, splitSymbol), previews: input.Runs[Preview]{{}}}
	for p.Next() {
		isTaken := p.takeFirstLine() || p.takeStep() || p.takeRow()
		if !isTaken {
			p.takeOther()
		}
	}

	for _, preview := range p.previews {
		preview.dropDetailedRows()
	}
	return p.previews
}

// splitSymbol is the cursor's [input.SymbolSplitter].
func splitSymbol(text string) (symbol string, column int) {
	if indent, found := strings.CutSuffix(text, outputsMark); found { // its dashes are no symbol
		return "", len(indent)
	}
	match := symbols().FindStringSubmatch(text)
	return match[1], len(match[0])
}

// openPreview returns the current run, or a new one if that has ended.
func (p *parser) openPreview() *Preview {
	return p.previews.BeginIf(p.previews.Current().hasEnded())
}

// takeFirstLine reads a line such as "Previewing update (dev):", if it is at one.
func (p *parser) takeFirstLine() bool {
	match := firstLine().FindStringSubmatch(p.Rest)
	if match == nil {
		return false
	}
	previewed, refreshing := match[1], match[2]

	last := p.previews.Current()
	preview := p.previews.BeginIf(last.Started || len(last.Steps) > 0 || last.hasEnded())
	preview.Started = true
	preview.Previews = previewed != ""
	preview.OnlyRefreshes = previewed == "refresh" || refreshing != ""
	return true
}

// takeOther reads a line that begins neither a run nor a step.
func (p *parser) takeOther() {
	preview := p.previews.Current()
	switch {
	case p.Rest == "Resources:":
		p.takeTotals(p.openPreview())
	case p.Rest == "Outputs:" || p.Rest == outputsMark:
		p.takeOutputs(preview)
	case failure().MatchString(p.Rest) || p.Line().IsFailure():
		preview.Failed = true
	case strings.Contains(p.Rest, "pending operations from previous deployment"):
		preview.Interrupted = true
	case preview.hasEnded():
		// The rest of the log is not Pulumi's.
	case p.AtGap():
		preview.HasGap = true
	case p.Symbol != "":
		p.noteStrayEdit(preview.lastStep())
	}
}

// noteStrayEdit marks a step as not read in full, for an edit that a foreign line has cut off from it.
func (p *parser) noteStrayEdit(step *Step) {
	if step != nil && step.URN != "" && step.UnreadLine == 0 {
		step.UnreadLine = p.Line().Number
	}
}

// takeOutputs keeps the stack's outputs, and those of a refresh, which are its drift.
func (p *parser) takeOutputs(preview *Preview) {
	areOfResource := p.Rest == outputsMark && preview.areResourceOutputs(p.Column)
	outputs := p.takeProperties(p.Column)
	switch {
	case !areOfResource:
		preview.Outputs = append(preview.Outputs, outputs...)
	case preview.lastStep().Op == "refresh":
		preview.lastStep().Properties = outputs
	}
}

// takeTotals reads the counts under "Resources:". With none, the text is cut there and has no totals.
func (p *parser) takeTotals(preview *Preview) {
	line := p.Line().Number
	totals := map[string]int{"create": 0, "update": 0, "delete": 0, "replace": 0}
	for p.Next() {
		isCount := p.Rest != "" && '0' <= p.Rest[0] && p.Rest[0] <= '9'
		if !isCount {
			p.Back()
			return
		}
		preview.Totals = totals
		preview.TotalsLine = line

		if strings.HasSuffix(p.Rest, " errored") {
			preview.Failed = true
		}
		if count, found := strings.CutSuffix(p.Rest, " unchanged"); found {
			preview.Unchanged, _ = strconv.Atoi(count)
		}
		if match := total().FindStringSubmatch(p.Rest); match != nil {
			totals[operationOf(match[2])], _ = strconv.Atoi(match[1]) // too large a number matches no count
		}
	}
}
