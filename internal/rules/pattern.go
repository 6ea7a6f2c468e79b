package rules

import (
	"errors"
	"slices"
	"strings"
)

// pattern is a path of field names. List elements take no step of their own,
// so one pattern serves a block, a list of blocks, and each of its members.
type pattern []segment

// segment is a choice of globs, or nil for `**`: any number of fields.
type segment []string

// parsePattern reads `rule.**.{ip,cidr}_*."a.b"`.
func parsePattern(text string) (pattern, error) {
	var p pattern
	for rest, more := text, true; more; {
		var name string
		if quoted, ok := strings.CutPrefix(rest, `"`); ok {
			if name, rest, ok = strings.Cut(quoted, `"`); !ok || rest != "" && rest[0] != '.' {
				return nil, errors.New(`a quoted name must be a whole step, as in annotations."a.b/c"`)
			}
			rest, more = strings.CutPrefix(rest, ".")
		} else if name, rest, more = strings.Cut(rest, "."); strings.ContainsAny(name, "[]") {
			return nil, errors.New("leave out [index]: a path covers every element of a list")
		}
		switch name {
		case "":
			return nil, errors.New("a step is empty")
		case "**":
			p = append(p, nil)
		default:
			p = append(p, expandChoices(name))
		}
	}
	return p, nil
}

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
		if _, text, ok = strings.Cut(text, middle); !ok {
			return false
		}
		glob = rest
	}
}
