package helm

import (
	"math/rand/v2"
	"strings"
)

// generator writes YAML on both sides of the edge of what is trusted. Much of it does not even parse.
type generator struct{ *rand.Rand }

func (g generator) pick(choices ...string) string { return choices[g.IntN(len(choices))] }

// word is a scalar's text: a known trap, or a few characters that may make a new one.
func (g generator) word() string {
	if g.IntN(2) == 0 {
		return g.pick(
			"web", "a b", "128Mi", "500m", "1.2.3", "10.0.0.0/8", "http://h:80/p", "é", "", "0", "7", "-12", "1.10", "0.5",
			"true", "false", "null", "~", "yes", "Off", "y", "TRUE", "012", "0x1F", "0o7", "1_000", "1e3", "1:30", ".inf",
			"2026-01-01", "123456789012345", "9007199254740993", "<<", "=", "NaN", "Infinity",
		)
	}
	var word strings.Builder
	for range 1 + g.IntN(4) {
		word.WriteString(g.pick("0", "1", "9", "e", "x", "b", "o", "n", ".", "_", "-", "+", ":", " ", "#", "!", "?", ",", "%", "/"))
	}
	return word.String()
}

func (g generator) scalar() string {
	switch g.IntN(8) {
	case 0:
		return "'" + g.word() + g.pick("", "''", `\n`) + "'"
	case 1:
		return `"` + g.word() + g.pick("", `\n`, `\u00e9`, `\x41`, `\/`, `\"`, `\_`, `\N`, `\0`) + `"`
	}
	return g.word()
}

func (g generator) key() string {
	if g.IntN(3) == 0 {
		return g.scalar()
	}
	return g.pick("a", "b", "c", "d.e/f")
}

// node writes what follows a key's colon or an element's dash.
func (g generator) node(indent string, depth int) string {
	below := "\n" + indent + "  "
	inner := func() string { return g.node(indent+"  ", depth-1) }
	kinds := 12
	if depth == 0 {
		kinds = 7
	}
	switch g.IntN(kinds) {
	case 0:
		return " [" + g.scalar() + ", " + g.scalar() + "]"
	case 1:
		return " {" + g.key() + g.pick(": ", ": ", ":") + g.scalar() + "}"
	case 2:
		return " " + g.pick("|", "|-", "|+", ">", ">-", ">+", "|2") + below + g.word() + g.pick("", "\n") + below + g.word()
	case 3:
		return " " + g.word() + g.pick("", "\n") + below + g.word()
	case 7, 8:
		return below + g.key() + ":" + inner() + below + g.key() + ":" + inner()
	case 9:
		return below + "-" + inner() + below + "-" + inner()
	case 10:
		return below + "first: &x" + inner() + below + g.pick("second", "second", "<<") + ": *x"
	case 11:
		return g.pick(" !", " !!str", " !!int") + inner()
	}
	return " " + g.scalar() + g.pick("", "", " # note")
}

// document is a mapping with one top-level key.
func (g generator) document(key string) string {
	text := g.pick("", "", "# note\n", "---\n", "# note\n---\n") + key + ":" + g.node("", 2) + g.pick("\n", "\n", "\n\n", "")
	if g.IntN(8) == 0 {
		return strings.ReplaceAll(text, "\n", "\r\n")
	}
	return text
}
