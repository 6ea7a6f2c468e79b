package input

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// Each tool that relays an engine's output writes its own prefix before the lines: a
// container's name, a log level, a mail's quote mark. This file learns a prefix from a line
// that only an engine prints, and takes it off the others that have it.

var (
	// prefixedPlan matches a line of a plan behind a prefix. A prefix starts near
	// the margin, and not as a line of a diff does, unless it is a step of a Docker build or a logger's name.
	prefixedPlan = LazyRegexp(`^( {0,3}(?:[^\s"#+~!<-]|#\d|- \S+ - )[^"]*?[\s|:>\]])` + anyOf(
		changeComment,
		`(?:Terraform|OpenTofu) will perform the following actions`,
		`No changes\. Your infrastructure matches`,
		`Changes to Outputs:$`,
		`(?:[-+~]|-/\+|\+/-) resource "[^"]+" "[^"]+" \{$`,
		`(?:module\.\S+|data\.\S+|[\w-]+\.\S+): Refreshing state\.\.\.`,
		`Previewing (?:update|destroy) \(`,
		streamMessage, eventMessage, planVersion,
	))

	// prefixedFailure matches an error message behind a prefix.
	prefixedFailure = LazyRegexp(
		`^(\[[^\]]+\]:?|[\w./@:-]+ *[|>]|[\w./@:-]+:) +(?:│ )?(?:Error: |Planning failed\.)`)

	// prefixPart matches, in turn: a name with its number, which tells one container from the
	// next; and a number, a log level and a space, which may differ from line to line.
	prefixPart = LazyRegexp(`([A-Za-z]{2,}[-_]?\d+|#\d+)|(\d+)|((?i:\b` + logLevel + `\b) *)|(\s+)|.`)
)

const logLevel = `(?:trace|debug|info|notice|warn|warning|error|stdout|stderr)`

// mostPrefixes bounds the patterns that each line is tried against.
const mostPrefixes = 100

// prefix is one way in which the lines of a log begin.
type prefix struct {
	pattern *regexp.Regexp
	// name is what does not differ from line to line, such as tofu-1.
	name string
}

// prefixBefore returns the text before an engine's line, if there is some that hides it.
func prefixBefore(line Line) (text string, found bool) {
	if match := prefixedFailure().FindStringSubmatch(line.Text); match != nil {
		return match[1] + " ", !line.IsFailure()
	}
	match := prefixedPlan().FindStringSubmatch(line.Text)
	if match == nil || terraformText().MatchString(line.Text) || planProgress().MatchString(line.Text) {
		return "", false
	}
	return match[1], true
}

// learnPrefix returns the prefix of which the text is one instance.
func learnPrefix(text string) prefix {
	var pattern, name strings.Builder
	trimmed := strings.ToValidUTF8(strings.TrimSpace(text), "\uFFFD")
	for _, part := range prefixPart().FindAllStringSubmatch(trimmed, -1) {
		switch {
		case part[2] != "":
			pattern.WriteString(`\d+`)
		case part[3] != "":
			pattern.WriteString(`(?i:` + logLevel + `) *`)
		case part[4] != "":
			pattern.WriteString(`\s+`)
			name.WriteString(" ")
		default:
			pattern.WriteString(regexp.QuoteMeta(part[0]))
			name.WriteString(part[0])
		}
	}
	// The spaces after a level may be the line's own indent.
	written := strings.TrimSuffix(pattern.String(), " *")
	if strings.TrimRight(text, " \t") != text {
		written += `[ \t]?`
	}
	return prefix{
		pattern: regexp.MustCompile(`^ {0,3}` + written),
		name:    strings.Trim(name.String(), " |:>[]()-.,/"),
	}
}

// prefixesOf learns each prefix that hides an engine's line.
func prefixesOf(lines []Line) ([]prefix, error) {
	const longest = 300
	var prefixes []prefix
	for _, line := range lines {
		text, found := prefixBefore(line)
		if !found || indexOfPrefix(prefixes, line) >= 0 {
			continue
		}
		if len(prefixes) == mostPrefixes || len(text) > longest {
			return nil, errPrefix(line)
		}
		prefixes = append(prefixes, learnPrefix(text))
	}
	return prefixes, nil
}

// indexOfPrefix returns the prefix that takes most off a line, or -1. One name may begin another.
func indexOfPrefix(prefixes []prefix, line Line) int {
	index, longest := -1, 0
	for i, p := range prefixes {
		if length := len(p.pattern.FindString(line.Text)); length > longest {
			index, longest = i, length
		}
	}
	return index
}

// splitByPrefix sorts a unit's lines by the prefixes that can be learned from them, and takes
// those off. The lines that have none come first.
func splitByPrefix(whole unit) ([]unit, error) {
	prefixes, err := prefixesOf(whole.lines)
	if err != nil || len(prefixes) == 0 {
		return []unit{whole}, err
	}

	units := make([]unit, len(prefixes))
	for i, p := range prefixes {
		units[i] = unit{label: whole.label, hadPrefix: true}
		if len(prefixes) > 1 {
			units[i].label = strings.TrimSpace(whole.label + " " + p.name)
		}
	}
	var gaps [][]Line // the runs of lines that have no prefix
	isInGap := false
	for _, line := range whole.lines {
		i := indexOfPrefix(prefixes, line)
		if i < 0 && !isInGap {
			gaps = append(gaps, nil)
		}
		if isInGap = i < 0; isInGap {
			gaps[len(gaps)-1] = append(gaps[len(gaps)-1], line)
			continue
		}
		line.Text = line.Text[len(prefixes[i].pattern.FindString(line.Text)):]
		units[i].lines = append(units[i].lines, line)
	}
	bare := unit{label: whole.label, lines: slices.Concat(gaps...), hadPrefix: whole.hadPrefix}
	return append([]unit{bare}, units...), checkPrefixes(gaps, units)
}

// checkPrefixes fails if a line of a plan is still hidden: behind a second prefix, or
// behind one that changed on the way. The plan would then be read without it.
func checkPrefixes(gaps [][]Line, prefixed []unit) error {
	for _, u := range prefixed {
		for _, line := range u.lines {
			if _, found := prefixBefore(line); found {
				return errPrefix(line)
			}
		}
	}
	for _, gap := range gaps {
		if anyMatches(gap, terraformText()) || anyMatches(gap, pulumiText()) {
			continue // the lines are those of another plan
		}
		for _, line := range gap {
			if strayDiffLine().MatchString(line.Text) {
				return errPrefix(line)
			}
		}
	}
	return nil
}

// strayDiffLine matches a changed attribute, block or element of either engine, behind anything.
var strayDiffLine = LazyRegexp(`(?:^|\s)[-+~] +(?:"|[\w.-]+ *(?:= |: |\{$)|[{\[]$)`)

func errPrefix(line Line) error {
	return fmt.Errorf("has a plan or an error behind a prefix that trueplan cannot take off, at line %d; "+
		"remove the prefix, or write each plan to a file of its own", line.Number)
}
