package input

import (
	"bytes"
	"fmt"
	"regexp"
	"slices"
	"strings"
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

// changeComment matches the comment above a change in Terraform's text.
const changeComment = `# [\w-]+\.\S.* (?:will be|must be|has moved to) \S`

var (
	// terraformText matches a line that only a plan of Terraform or OpenTofu has.
	terraformText = lineStarting(
		`\S+ (?:will perform|planned) the following actions`,
		`No changes\. (?:Your infra|Infrastructure is|No objects)`,
		`This is a refresh-only plan`,
		`Changes to Outputs:$`,
		`Plan: \d+ to `,
		`Note: Objects have changed outside`,
		changeComment,
		`(?:[-+~!]|-/\+|\+/-) +resource "[^"]+" "[^"]+" \{`,
	)

	// pulumiText matches a line that only Pulumi prints.
	pulumiText = lineStarting(
		`Previewing (?:update|refresh|destroy|import) \(`,
		`(?:Updating|Refreshing|Destroying|Importing) \([\w./-]+\):?$`,
		`\[urn=urn:pulumi:`,
		`[-+~ ]*pulumi:pulumi:Stack[: ]`,
		`[-+~]{1,2}[^\w"]*[\w-]+:[\w./-]*:\w+(?:: \([a-z-]+|\s+\S.*\s(?:creat|updat|delet|replac)(?:e|ed|ing)\b)`,
	)

	// failure matches an error message, also inside the frame that Terraform draws around one.
	failure = LazyRegexp(`^ {0,3}(?:[^\x00-\x7f]+ ?|\| )?` + anyOf(
		`Error: `,
		`error: `,
		`ERROR `,
		`ERRO\[`,
		`time=\d\S+ level=error `,
		`Planning failed\.`,
		`\*\*Plan (?:Error|Failed)\*\*`,
	))

	// jsonFragment matches what is left of JSON that has lost its start.
	jsonFragment = LazyRegexp(anyOf(
		`^\s*(?:"[^"]*": ?\S|[}\]]+,?$)`,
		`"(?:resource_changes|actions|urn|change|after_unknown)":`,
	))
)

// IsFailure reports whether a line is an engine's or a wrapper's error message.
func (l Line) IsFailure() bool { return failure().MatchString(l.Text) }

func anyMatches(lines []Line, pattern *regexp.Regexp) bool {
	return slices.ContainsFunc(lines, func(l Line) bool { return pattern.MatchString(l.Text) })
}

// isEcho reports whether a line is a command to the runner of GitHub Actions, or its debug output.
func isEcho(line []byte) bool {
	return bytes.HasPrefix(line, []byte("::")) || bytes.HasPrefix(line, []byte("##[debug]"))
}

// isInTextPlan reports whether the last lines belong to a plan in text, or may.
func (in *Input) isInTextPlan() bool {
	const mostSearched = 200
	if len(in.skipped) > mostSearched {
		return true
	}
	return anyMatches(in.skipped, terraformText()) || anyMatches(in.skipped, pulumiText())
}

// findTextPlans finds the plans in the lines that were skipped. Lines with no
// plan are a wrapper's, unless they show that one is missing.
func (in *Input) findTextPlans() error {
	lines := in.skipped
	strayJSON := in.strayJSON
	in.skipped = nil
	in.strayJSON = nil
	if err := checkProjects(lines); err != nil {
		return err
	}

	var units []unit
	for _, u := range splitByUnit(lines) {
		split, err := splitByPrefix(u)
		if err != nil {
			return err
		}
		units = append(units, split...)
	}

	units = in.takeRelayed(units)
	if isAlone := in.count == 0 && in.ahead == nil && len(in.textPlans) == 0; isAlone {
		if err := checkNotRendered(units); err != nil {
			return err
		}
	}
	others := in.read.take(units)
	if err := in.read.checkHiddenText(others); err != nil {
		return err
	}
	if err := in.takeTextPlans(units, strayJSON, lines); err != nil {
		return err
	}
	return checkUnread(others) // last, since damaged JSON has been given a more exact message
}

// takeTextPlans makes a document of each plan in the units, which hold the lines.
func (in *Input) takeTextPlans(units []unit, strayJSON error, lines []Line) error {
	var wrapperLines []Line
	for _, u := range units {
		if err := in.progress.follow(u); err != nil {
			return err
		}
		plans := plansIn(u)
		in.textPlans = append(in.textPlans, plans...)
		if len(plans) == 0 {
			wrapperLines = append(wrapperLines, u.lines...)
		}
	}

	foundPlan := len(in.textPlans) > 0
	in.hasText = in.hasText || foundPlan
	if strayJSON != nil && (!foundPlan || isBrokenPlan(lines)) {
		return strayJSON
	}
	return in.checkWrapperLines(wrapperLines)
}

// plansIn returns a document for each engine that has printed into a unit's lines.
func plansIn(u unit) []Document {
	var plans []Document
	if anyMatches(u.lines, terraformText()) {
		plans = append(plans, Document{Kind: TerraformText, Label: u.label, Lines: u.lines})
	}
	if anyMatches(u.lines, pulumiText()) {
		plans = append(plans, Document{Kind: PulumiText, Label: u.label, Lines: u.lines})
	}
	return plans
}

// checkWrapperLines fails if lines that hold no plan show that one is missing, or would go unread.
func (in *Input) checkWrapperLines(lines []Line) error {
	hasTextPlan := len(in.textPlans) > 0
	hasOtherPlan := in.count > 0 || in.ahead != nil
	for _, line := range lines {
		switch {
		case line.IsFailure():
			return fmt.Errorf("has an error message at line %d, so a plan is missing from it; "+
				"fix that error, and plan again", line.Number)
		case (hasOtherPlan || hasTextPlan) && isStreamMessage(line):
			return fmt.Errorf("has a stream's message behind a prefix, at line %d; "+
				"write each unit's stream to a file of its own", line.Number)
		case hasOtherPlan && !hasTextPlan && jsonFragment().MatchString(line.Text):
			return fmt.Errorf("has a piece of JSON at line %d that belongs to no whole plan; "+
				"write it again, with nothing else sent to the same file", line.Number)
		}
	}

	// Beside a plan, a line of a diff may be that of `git diff`.
	if hasTextPlan || hasOtherPlan {
		return findFragment(lines, cdkDiff)
	}
	return findFragment(lines, cdkDiff, terraformFragment, pulumiFragment)
}

// isStreamMessage reports whether a line is JSON of a stream, once its prefix is taken off.
func isStreamMessage(line Line) bool { return messageKind([]byte(line.Text)) != noKind }

// isBrokenPlan tells JSON that was meant as a plan from what else a log may show.
func isBrokenPlan(lines []Line) bool {
	return slices.ContainsFunc(lines, func(l Line) bool {
		return strings.HasPrefix(l.Text, `{"`) && !strings.HasSuffix(l.Text, "}")
	})
}
