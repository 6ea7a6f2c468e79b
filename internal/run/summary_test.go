package run

import (
	"strings"
	"testing"

	"github.com/trueplan/trueplan/internal/cure"
	"github.com/trueplan/trueplan/internal/verdict"
)

func TestSummary(t *testing.T) {
	r := &Run{Log: &cure.Log{}}
	want := func(lines ...string) {
		t.Helper()
		if got := strings.Join(r.Summary(), "\n"); got != strings.Join(lines, "\n") {
			t.Errorf("got:\n%s", got)
		}
	}
	want()

	const note = "trueplan: A note."
	r.Log.Note("A note.")
	want(note)

	r.Log.Add(cure.Entry{Kind: cure.Uncured, Resource: cure.Resource{Address: "t.b"}, Note: "Why not."})
	want("trueplan: no cures.", "  t.b: not cured", "      Why not.", note)

	r.Log.Add(cure.Entry{Kind: cure.Phantom, Resource: cure.Resource{Address: "t.a"}, Reasons: []cure.Reason{
		{Attribute: "tier", Rule: "case", Evidence: "One."},
		{Basis: verdict.Structural, Evidence: "Two."},
	}})
	want("trueplan: 1 cure.", "  t.a: no change", "      tier: One. [case]", "      (all): Two. [structural]",
		"  t.b: not cured", "      Why not.", note)
}

func TestAPanicLeavesTheAnswerAsItWasAndIsNotQuoted(t *testing.T) {
	r := &Run{Log: &cure.Log{}}
	answer := Guard(r.Log, "original", func() string { panic("CANARY") })
	Try(r.Log, func() { panic(1) })

	summary := strings.Join(r.Summary(), "\n")
	if answer != "original" || strings.Contains(summary, "CANARY") || strings.Count(summary, "internal error") != 2 {
		t.Errorf("got %q, and:\n%s", answer, summary)
	}
}
