package input

import "fmt"

// trueplan's reports in text and Markdown are for people. They look enough like a plan to be taken for a piece of one.

const (
	countsHeadline = `\d+ changes?: (?:none|\d+) to review|No changes are listed, but see below\.$`
	emptyHeadline  = `No changes.`
)

var (
	textHeadline     = LazyRegexp(`^(?:` + countsHeadline + `)`)
	markdownHeadline = LazyRegexp(`^### trueplan: (?:` + countsHeadline + `|No changes\.$)`)
	previewHeading   = lineStarting(`Previewing \w+ \(`, `\[urn=urn:pulumi:`)
)

// checkNotRendered fails if the lines are such a report, with no plan beside it as in the log of `trueplan run`.
func checkNotRendered(units []unit) error {
	var rendered error
	for _, u := range units {
		for i, line := range u.lines {
			switch {
			case terraformText().MatchString(line.Text), previewHeading().MatchString(line.Text):
				return nil
			case rendered != nil:
			case pulumiText().MatchString(line.Text):
				return nil
			case markdownHeadline().MatchString(line.Text):
				rendered = errRendered("Markdown")
			case textHeadline().MatchString(line.Text), i == 0 && line.Text == emptyHeadline:
				rendered = errRendered("text")
			}
		}
	}
	return rendered
}

func errRendered(format string) error {
	return fmt.Errorf("%w: it is trueplan's own %s report, which cannot be read back; "+
		"give it the JSON report, as `--format json` or `--report NAME.json` writes it", ErrNoPlan, format)
}
