package input

import "fmt"

// A prefix that cannot be learned, or the quotes of a structured log, hide a plan. Beside
// another that is read, the log would pass for whole. This file looks for its marks in the
// lines that no reader takes.

var (
	// valueLine matches an attribute of a plan, or what is indented as a part of one. Either may quote another plan.
	valueLine = LazyRegexp(`^(?: {6}| *[-+~] +\S+ *[=:] )`)
	// quotedValue matches an attribute with a string, which is one wherever it stands.
	quotedValue = LazyRegexp(`^ +[-+~] +[\w-]+ += "`)
	// valuesEnd matches a line after which a plan shows no more values, until its next heading.
	valuesEnd = lineStarting(
		`Plan: \d+ to `, `No changes\. `, `Resources:$`,
		`Note: You didn't use`, `Saved the plan to`, `You can apply this plan`,
	)
	pulumiTotal = LazyRegexp(`^\s*[-+~]+ ?\d+ to \w+$`)
)

// readMarks has the marks of the plans in text that have been found. A log may repeat
// such a plan, as when it posts that in a comment.
type readMarks map[string]bool

// checkHiddenText fails if one of the lines outside every plan has the mark of a text that is not read.
func (read readMarks) checkHiddenText(others []Line) error {
	for _, line := range others {
		text := unescaped(line.Text)
		for _, found := range marksIn(text, textMarks) {
			if !read[found] && !hasMark(text, jsonMarks) {
				return errPrefix(line)
			}
		}
	}
	return nil
}

// checkUnread fails if one of the lines outside every plan has the mark of JSON, or of `cdk diff`.
func checkUnread(others []Line) error {
	for _, line := range others {
		switch text := unescaped(line.Text); {
		case hasMark(text, jsonMarks):
			return fmt.Errorf("has the JSON of a plan at line %d, behind a prefix, in quotes or without its start, "+
				"where trueplan cannot read it; write each plan to a file of its own", line.Number)
		case hasMark(text, cdkMarks):
			return cdkDiff.at(line)
		}
	}
	return nil
}

// take notes the marks of the units' plans. It returns the lines that are neither their headings nor their values.
func (read readMarks) take(units []unit) (others []Line) {
	for _, u := range units {
		others = append(others, read.takeUnit(u)...)
	}
	return others
}

func (read readMarks) takeUnit(u unit) (others []Line) {
	isInPlan, isPulumi := false, false
	for _, line := range u.lines {
		isPulumiHeading := pulumiText().MatchString(line.Text)
		isPulumi = isPulumi || isPulumiHeading
		switch {
		case isPulumiHeading, terraformText().MatchString(line.Text), isPulumi && pulumiTotal().MatchString(line.Text):
			read.note(line)
			isInPlan = !pulumiTotal().MatchString(line.Text)
		case isInPlan && valueLine().MatchString(line.Text), quotedValue().MatchString(line.Text):
		default:
			others = append(others, line)
		}
		isInPlan = isInPlan && !valuesEnd().MatchString(line.Text)
	}
	return others
}

func (read readMarks) note(heading Line) {
	if found := marksIn(unescaped(heading.Text), textMarks); len(found) > 0 {
		read[found[0]] = true
	}
}
