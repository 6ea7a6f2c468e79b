package input

import (
	"bytes"
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"
)

// Line is a line of text, without its ending or trailing white space.
type Line struct {
	Number int
	Text   string
}

// textMargin is the most that a log shifts its lines by.
const textMargin = 3

func newLine(number int, text []byte) Line {
	// Web pages put in spaces that do not break. In a quoted value, engines escape them.
	return Line{number, strings.TrimRight(strings.ReplaceAll(string(text), "\u00a0", " "), " \t\n")}
}

// LazyRegexp compiles an expression at its first use, which keeps start-up short.
func LazyRegexp(expression string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}

var (
	terraformText = LazyRegexp(`^\s*(?:\S+ (?:will perform|planned) the following actions|No changes\. (?:Your infra|Infrastructure is|No objects)|` +
		`This is a refresh-only plan|Changes to Outputs:$|Plan: \d+ to |Note: Objects have changed outside|# [\w-]+\.\S.* (?:will be|must be|has moved to) \S|` +
		`(?:[-+~!]|-/\+|\+/-) +resource "[^"]+" "[^"]+" \{)`)
	pulumiText = LazyRegexp(`^\s*(?:Previewing (?:update|refresh|destroy|import) \(|(?:Updating|Refreshing|Destroying|Importing) \([\w./-]+\):?$|` +
		`\[urn=urn:pulumi:|[-+~ ]*pulumi:pulumi:Stack[: ]|` +
		`[-+~]{1,2}[^\w"]*[\w-]+:[\w./-]*:\w+(?:: \([a-z-]+|\s+\S.*\s(?:creat|updat|delet|replac)(?:e|ed|ing)\b))`)
	failure = LazyRegexp(`^ {0,3}(?:[^\x00-\x7f]+ ?|\| )?(?:Error: |error: |ERROR |ERRO\[|Planning failed\.|\*\*Plan (?:Error|Failed)\*\*)`)
	// debris is what is left of JSON that has lost its start.
	debris = LazyRegexp(`^\s*(?:"[^"]*": ?\S|[}\]]+,?$)|"(?:resource_changes|actions|urn|change|after_unknown)":`)
	// Terragrunt names the unit on each line, and Atlantis in a heading.
	unitPrefix = LazyRegexp(`^(?:(?:STDOUT|STDERR) +(?:\[([^\]]+)\] )?[\w./-]+:|\[([\w./@-]+)\])(?: |$)`)
	// A prefix starts near the margin, and not as a line of a diff does.
	prefixedPlan = LazyRegexp(`^ {0,3}[^\s"#+~!<-][^"]*?[\s|:>\]](?:# [\w-]+\.\S.* (?:will be|must be|has moved to) \S|` +
		`(?:Terraform|OpenTofu) will perform the following actions|Changes to Outputs:$|[\w-]+\.\S+: Refreshing state\.\.\.|` +
		`Previewing (?:update|destroy) \()`)
	prefixedFailure = LazyRegexp(`^(?:\[[^\]]+\]:?|[\w./@:-]+ *[|>]|[\w./@:-]+:) +(?:│ )?(?:Error: |Planning failed\.)`)
	unitHeading     = LazyRegexp("^#+ \\d+\\. (?:project: `([^`]+)` )?dir: `([^`]+)` workspace: `([^`]+)`")
)

// IsFailure reports whether a line is an engine's or a wrapper's error message.
func (l Line) IsFailure() bool { return failure().MatchString(l.Text) }

func anyMatches(lines []Line, pattern *regexp.Regexp) bool {
	return slices.ContainsFunc(lines, func(l Line) bool { return pattern.MatchString(l.Text) })
}

func isEcho(line []byte) bool {
	return bytes.HasPrefix(line, []byte("::")) || bytes.HasPrefix(line, []byte("##[debug]"))
}

// isInText reports whether the last lines belong to a plan in text, or may.
func (in *Input) isInText() bool {
	const mostSearched = 200
	return len(in.text) > mostSearched || anyMatches(in.text, terraformText()) || anyMatches(in.text, pulumiText())
}

// weighText finds the plans in the lines that were passed over. Lines with no
// plan are a wrapper's, unless they show that one is missing.
func (in *Input) weighText() error {
	lines, stray := in.text, in.stray
	in.text, in.stray = nil, nil
	if err := checkProjects(lines); err != nil {
		return err
	}
	var others []Line
	for _, unit := range byUnit(lines) {
		if err := in.runs.follow(unit); err != nil {
			return err
		}
		if i := slices.IndexFunc(unit.Lines, isBehindUnknownPrefix); i >= 0 {
			return fmt.Errorf("has a plan or an error behind a prefix that trueplan does not know, at line %d; "+
				"remove the prefix, or write each plan to a file of its own", unit.Lines[i].Number)
		}
		count := len(in.found)
		if anyMatches(unit.Lines, terraformText()) {
			in.found = append(in.found, Document{Kind: TerraformText, Label: unit.Label, Lines: unit.Lines})
		}
		if anyMatches(unit.Lines, pulumiText()) {
			in.found = append(in.found, Document{Kind: PulumiText, Label: unit.Label, Lines: unit.Lines})
		}
		if len(in.found) == count {
			others = append(others, unit.Lines...)
		}
	}
	in.hasText = in.hasText || len(in.found) > 0
	if stray != nil && (len(in.found) == 0 || isBrokenPlan(lines)) {
		return stray
	}
	for _, line := range others {
		switch {
		case line.IsFailure():
			return fmt.Errorf("has an error message at line %d, so a plan is missing from it; mend that error, and plan again", line.Number)
		case isStreamMessage(line) && (in.count > 0 || in.ahead != nil || len(in.found) > 0):
			return fmt.Errorf("has a stream's message behind a prefix, at line %d; write each unit's stream to a file of its own", line.Number)
		case (in.count > 0 || in.ahead != nil) && len(in.found) == 0 && debris().MatchString(line.Text):
			return fmt.Errorf("has a piece of JSON at line %d that belongs to no whole plan; write it again, with nothing else sent to the same file", line.Number)
		}
	}
	return nil
}

func isBehindUnknownPrefix(line Line) bool {
	if prefixedFailure().MatchString(line.Text) {
		return !line.IsFailure()
	}
	return prefixedPlan().MatchString(line.Text) && !terraformText().MatchString(line.Text) && !progress().MatchString(line.Text)
}

func isStreamMessage(line Line) bool { return messageKind([]byte(line.Text)) != 0 }

// isBrokenPlan tells JSON that was meant as a plan from what else a log may show.
func isBrokenPlan(lines []Line) bool {
	return slices.ContainsFunc(lines, func(l Line) bool {
		return strings.HasPrefix(l.Text, `{"`) && !strings.HasSuffix(l.Text, "}")
	})
}

// byUnit sorts lines by the stack that printed them, since stacks that run at
// once take turns.
func byUnit(lines []Line) []Document {
	var units []Document
	places, section := map[string]int{}, ""
	for _, line := range lines {
		if match := unitHeading().FindStringSubmatch(line.Text); match != nil {
			section = cmp.Or(match[1], strings.TrimSuffix(match[2]+"/"+match[3], "/default"))
		}
		label := section
		if match := unitPrefix().FindStringSubmatch(line.Text); match != nil {
			label, line.Text = match[1]+match[2], line.Text[len(match[0]):]
		}
		if _, seen := places[label]; !seen {
			places[label], units = len(units), append(units, Document{Label: label})
		}
		units[places[label]].Lines = append(units[places[label]].Lines, line)
	}
	return units
}
