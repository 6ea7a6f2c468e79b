package rules

import (
	"errors"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/trueplan/trueplan/internal/value"
)

// pattern is a path of field names. List elements take no step of their own,
// so one pattern serves a block, a list of blocks, and each of its members.
type pattern []segment

// segment is a choice of globs, or nil for `**`: any number of fields.
type segment []string

// anyDepth reports whether the segment is `**`.
func (s segment) anyDepth() bool { return s == nil }

// parsePattern reads `rule.**.{ip,cidr}_*."a.b"`.
func parsePattern(text string) (pattern, error) {
	var p pattern
	for {
		name, rest, err := cutStep(text)
		if err != nil {
			return nil, err
		}

		switch name {
		case "":
			return nil, errors.New("a step is empty")
		case "**":
			p = append(p, nil)
		default:
			p = append(p, expandChoices(name))
		}

		if rest == "" {
			return p, nil
		}
		text = rest[len("."):]
	}
}

// cutStep returns the first step of a pattern, without its quotes. The rest is empty, or begins with a dot.
func cutStep(text string) (name, rest string, err error) {
	if quoted, isQuoted := strings.CutPrefix(text, `"`); isQuoted {
		name, rest, isClosed := strings.Cut(quoted, `"`)
		endsStep := rest == "" || rest[0] == '.'
		if !isClosed || !endsStep {
			return "", "", errors.New(`a quoted name must be a whole step, as in annotations."a.b/c"`)
		}
		return name, rest, nil
	}

	name, _, _ = strings.Cut(text, ".")
	if strings.ContainsAny(name, "[]") {
		return "", "", errors.New("leave out [index]: a path covers every element of a list")
	}
	return name, text[len(name):], nil
}

// writePattern returns the pattern that matches a path's fields and no others, or false if there is none.
func writePattern(path value.Path) (string, bool) {
	var steps []string
	for _, step := range path {
		if step.IsElement {
			continue
		}
		written, ok := writeStep(step.Key)
		if !ok {
			return "", false
		}
		steps = append(steps, written)
	}
	return strings.Join(steps, "."), len(steps) > 0
}

func writeStep(key string) (string, bool) {
	needsQuotes := strings.ContainsAny(key, ".[]") || strings.HasPrefix(key, `"`)
	switch {
	case !isLiteralGlob(key):
		return "", false
	case needsQuotes: // between which nothing can be escaped
		return `"` + key + `"`, !strings.Contains(key, `"`)
	}
	return key, true
}

// isLiteralGlob reports whether a name, read as a glob, matches itself and nothing else.
func isLiteralGlob(name string) bool {
	_, afterBrace, _ := strings.Cut(name, "{")
	hasChoice := strings.Contains(afterBrace, "}")
	return name != "" && utf8.ValidString(name) && !hasChoice && !strings.Contains(name, "*")
}

// expandChoices turns a_{b,c} into a_b and a_c.
func expandChoices(glob string) []string {
	prefix, rest, _ := strings.Cut(glob, "{")
	choices, suffix, closed := strings.Cut(rest, "}")
	if !closed {
		return []string{glob}
	}
	var globs []string
	for choice := range strings.SplitSeq(choices, ",") {
		globs = append(globs, expandChoices(prefix+choice+suffix)...)
	}
	return globs
}

// matchAny reports whether any of the globs matches any of the names.
func matchAny(globs, names []string) bool {
	return slices.ContainsFunc(globs, func(glob string) bool {
		return slices.ContainsFunc(names, func(name string) bool { return matchGlob(glob, name) })
	})
}

// matchGlob knows only `*`, which unlike path.Match's also crosses slashes.
func matchGlob(glob, text string) bool {
	prefix, glob, wild := strings.Cut(glob, "*")
	text, ok := strings.CutPrefix(text, prefix)
	if !wild || !ok {
		return ok && text == ""
	}
	for {
		middle, rest, more := strings.Cut(glob, "*")
		if !more {
			return strings.HasSuffix(text, middle)
		}
		_, text, ok = strings.Cut(text, middle)
		if !ok {
			return false
		}
		glob = rest
	}
}
