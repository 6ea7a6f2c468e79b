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
	if text == "" || strings.ContainsAny(text[:1]+text[len(text)-1:], "` ") {
		text = " " + text + " "
	}
	ticks := ticksAround(text, 1)
	return ticks + text + ticks
}

// cell writes text as code in a table, where a pipe ends even a code span.
// Parsers disagree on a pipe after a backslash, so that one is spelled out.
func cell(text string) string {
	return strings.ReplaceAll(code(strings.ReplaceAll(text, `\|`, `\\x7c`)), "|", `\|`)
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
		if run++; b != '`' {
			run = 0
		}
		least = max(least, run+1)
	}
	return strings.Repeat("`", least)
}

var plainWord = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^\(?[A-Za-z0-9]+([-'][A-Za-z]+)*\)?[.,;:]?$`)
})

// words writes a sentence. It must not begin a line, where "1." begins a list.
func words(text string) string {
	var written []string
	for rest := strings.TrimSpace(Escape(text)); rest != ""; rest = strings.TrimLeft(rest, " ") {
		word, _, _ := strings.Cut(rest, " ")
		if quoted, _, closed := strings.Cut(rest[1:], "`"); rest[0] == '`' && closed && quoted != "" {
			after, _, _ := strings.Cut(rest[len(quoted)+2:], " ")
			if strings.Trim(after, punctuation) == "" {
				written, rest = append(written, code(quoted)+after), rest[len(quoted)+2+len(after):]
				continue
			}
		}
		rest = rest[len(word):]
		if core := strings.TrimRight(word, punctuation); core == "" {
			word = code(word)
		} else if !plainWord().MatchString(word) {
			word = code(core) + word[len(core):]
		}
		written = append(written, word)
	}
	return cmp.Or(strings.Join(written, " "), code(text))
}

// punctuation may follow code as it is.
const punctuation = ".,;)"
