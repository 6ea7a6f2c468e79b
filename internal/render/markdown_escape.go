package render

import (
	"cmp"
	"regexp"
	"strings"
	"sync"
)

// Hosts find mentions, issue numbers, links and emoji after they have parsed
// the Markdown, so a backslash does not stop them. Only code is left alone.
// Whatever comes from a plan is therefore written as code, or is a plain word.

// code writes text as a code span.
func code(text string) string {
	text = Escape(text)

	// A parser takes one space off each end, and a backtick there would join the delimiter.
	if text == "" || strings.Trim(text, "` ") != text {
		text = " " + text + " "
	}
	ticks := ticksAround(text, 1)
	return ticks + text + ticks
}

// cell writes text as code in a table, where a pipe ends even a code span.
// Parsers disagree on a pipe after a backslash, so that one is spelled out.
func cell(text string) string {
	text = strings.ReplaceAll(text, `\|`, `\\x7c`)
	return strings.ReplaceAll(code(text), "|", `\|`)
}

// fenced writes lines as a block of code inside a list item.
func fenced(language string, lines []string) string {
	if len(lines) == 0 {
		return ""
	}
	text := "  " + strings.Join(lines, "\n  ") + "\n"
	ticks := "  " + ticksAround(text, 3)
	return ticks + language + "\n" + text + ticks + "\n"
}

// ticksAround returns a run of backticks longer than any in the text.
func ticksAround(text string, least int) string {
	run := 0
	for _, b := range []byte(text) {
		if b == '`' {
			run++
		} else {
			run = 0
		}
		least = max(least, run+1)
	}
	return strings.Repeat("`", least)
}

// plainWord matches what means nothing to Markdown or to a host.
var plainWord = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^\(?[A-Za-z0-9]+([-'][A-Za-z]+)*\)?[.,;:]?$`)
})

// words writes a sentence. It must not begin a line, where "1." begins a list.
func words(text string) string {
	var written []string
	rest := strings.TrimSpace(Escape(text))
	for rest != "" {
		var word string
		word, rest = cutWord(rest)
		written = append(written, word)
		rest = strings.TrimLeft(rest, " ")
	}
	return cmp.Or(strings.Join(written, " "), code(text))
}

// cutWord returns the first word of a text as Markdown, and the text after it.
// A `quotation` is one word, if only punctuation follows it.
func cutWord(text string) (word, rest string) {
	if inside, opens := strings.CutPrefix(text, "`"); opens {
		quoted, after, closes := strings.Cut(inside, "`")
		ending, rest, _ := strings.Cut(after, " ")
		if closes && quoted != "" && strings.Trim(ending, punctuation) == "" {
			return code(quoted) + ending, rest
		}
	}

	word, rest, _ = strings.Cut(text, " ")
	core := strings.TrimRight(word, punctuation)
	switch {
	case core == "":
		return code(word), rest
	case plainWord().MatchString(word):
		return word, rest
	}
	return code(core) + word[len(core):], rest
}

// punctuation may follow code as it is.
const punctuation = ".,;)"
