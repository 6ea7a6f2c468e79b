package input

import (
	"regexp"
	"strings"
)

// A mark is a few words that only a plan has. It is looked for anywhere in a line, so that
// neither a prefix nor the quotes of a structured log can hide it.

// mark is a pattern, and a part that each match has, which spares most lines the pattern.
type mark struct {
	part    string
	pattern func() *regexp.Regexp
}

func newMark(part, expression string) mark { return mark{part, LazyRegexp(expression)} }

// keyMark is a key of JSON. CSV doubles the quotes.
func keyMark(key string) mark { return newMark(key, `"`+key+`"+\s*:`) }

var (
	// textMarks are what an engine's text says of its changes.
	textMarks = []mark{
		newMark(" be ", `# [\w-]+\.\S+ (?:is tainted, so )?(?:will|must) be `+
			`(?:created|destroyed|replaced|updated in-place)`),
		newMark("Plan: ", `Plan: (?:\d+ to \w+, )*[1-9]\d* to \w+(?:, \d+ to \w+)*`),
		newMark("Changes to Outputs:", `Changes to Outputs:`),
		newMark(": (", `[\w-]+:[\w./-]*:\w+: \((?:create|update|delete|replace)\)`),
		newMark(" to ", `[-+~] ?[1-9]\d* to (?:create|update|delete|replace)(?:$|"|\\[rn])`),
		newMark("Previewing ", `Previewing (?:update|destroy) \([\w./-]+\)`),
	}

	// jsonMarks are of a stream's messages, a plan, a preview, Pulumi's events, a change set and a report.
	jsonMarks = []mark{
		newMark(".ui", `"@module"+\s*:\s*"+(?:tofu|terraform)\.ui"`),
		newMark("change", `"type"+\s*:\s*"+(?:planned_change|change_summary)"`),
		keyMark("planned_values"), keyMark("resource_changes"), keyMark("output_changes"), keyMark("after_unknown"),
		keyMark("changeSummary"), keyMark("detailedDiff"), keyMark("resourcePreEvent"), keyMark("summaryEvent"),
		keyMark("ResourceChange"),
		newMark("verdict", `"verdict"+\s*:\s*"+(?:real|needless|dropped|unproven)"`),
	}

	cdkMarks = []mark{
		newMark("] ", cdkChange),
		newMark("with differences", `Number of stacks with differences: [1-9]`),
	}

	// escapedColour matches a colour's code as JSON, a shell or syslog spells it.
	escapedColour = LazyRegexp(`(?:\\+(?:u001[bB]|x1[bB]|033|e)|#033)\[[\d;]*m`)
	escapedQuote  = LazyRegexp(`\\+"`)
)

// unescaped returns a line with the quotes of a structured log undone, and without the colours inside them.
func unescaped(text string) string {
	if strings.Contains(text, `\`) || strings.Contains(text, "#033") {
		text = escapedColour().ReplaceAllLiteralString(text, "")
		text = escapedQuote().ReplaceAllLiteralString(text, `"`)
	}
	return text
}

// marksIn returns each match of the marks in a text.
func marksIn(text string, marks []mark) []string {
	var found []string
	for _, m := range marks {
		if strings.Contains(text, m.part) {
			found = append(found, m.pattern().FindAllString(text, -1)...)
		}
	}
	return found
}

func hasMark(text string, lists ...[]mark) bool {
	for _, marks := range lists {
		for _, m := range marks {
			if strings.Contains(text, m.part) && m.pattern().MatchString(text) {
				return true
			}
		}
	}
	return false
}
