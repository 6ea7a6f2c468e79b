package input

import "strings"

// A prefix that cannot be learned, or the quotes of a structured log, hide a plan. Beside
// another that is read, the log would pass for whole. This file looks for what is left of it.

var (
	// changeHeading matches, anywhere in a line, the words with which an engine names a change.
	changeHeading = LazyRegexp(anyOf(
		`# [\w-]+\.\S+ (?:is tainted, so )?(?:will|must) be (?:created|destroyed|replaced|updated in-place)`,
		`[\w-]+:[\w./-]*:\w+: \((?:create|update|delete|replace)\)`,
	))

	// valueLine matches an attribute of a plan, or what is indented as a part of one. Either may quote another plan.
	valueLine = LazyRegexp(`^(?: {6}| *[-+~] +\S+ *[=:] )`)
)

// checkHiddenChanges fails if a line names a change that no plan has. A log may
// repeat a plan that it has also printed, as when it posts that in a comment.
func checkHiddenChanges(units []unit) error {
	isRead := map[string]bool{}
	var hidden []Line
	for _, u := range units {
		for _, line := range u.lines {
			headings := headingsIn(line)
			switch {
			case len(headings) == 0:
			case terraformText().MatchString(line.Text) || pulumiText().MatchString(line.Text):
				isRead[headings[0]] = true
			case !valueLine().MatchString(line.Text):
				hidden = append(hidden, line)
			}
		}
	}
	for _, line := range hidden {
		for _, heading := range headingsIn(line) {
			if !isRead[heading] {
				return errPrefix(line)
			}
		}
	}
	return nil
}

func headingsIn(line Line) []string {
	if !strings.Contains(line.Text, " be ") && !strings.Contains(line.Text, ": (") { // spares most lines the pattern
		return nil
	}
	unescaped := strings.ReplaceAll(line.Text, `\"`, `"`)
	return changeHeading().FindAllString(unescaped, -1)
}
