package render

import (
	"slices"
	"strings"
	"testing"
)

func TestWidthCountsColumns(t *testing.T) {
	for text, want := range map[string]int{"": 0, "size": 4, "größe": 5, "e\u0301": 1, "本番": 4, "Ａ": 2, "🚀": 2, "→…│": 3} {
		if got := width(text); got != want {
			t.Errorf("%q is %d wide, want %d", text, got, want)
		}
	}
}

func TestShortenKeepsWithinItsColumns(t *testing.T) {
	for text, want := range map[string]string{
		"sixsix":        "sixsix",
		"sevens!":       "seven…",
		"本番環":           "本番環",
		"本番環境":          "本番…",
		"abcde\u0301fg": "abcde\u0301…",
	} {
		if got := shorten(text, 6); got != want {
			t.Errorf("%q becomes %q, want %q", text, got, want)
		}
	}
}

func TestProseWrapsByColumnsAndNeverInsideACommand(t *testing.T) {
	for text, want := range map[string][]string{
		strings.Repeat("本番 ", 3) + "環境": {"本番 本番", "本番 環境"},
		"then run `a b c d e f` again":  {"then run", "`a b c d e f`", "again"},
	} {
		p := &page{width: 12}
		var got []string
		for _, l := range p.capture(func() { p.prose(0, plain, text) }) {
			got = append(got, l.text())
		}
		if !slices.Equal(got, want) {
			t.Errorf("%q wraps as %q, want %q", text, got, want)
		}
	}
}
