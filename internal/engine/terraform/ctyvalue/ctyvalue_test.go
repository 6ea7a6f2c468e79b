package ctyvalue_test

import (
	"testing"

	"github.com/zclconf/go-cty/cty"

	"github.com/trueplan/trueplan/internal/engine/terraform/ctyvalue"
	"github.com/trueplan/trueplan/internal/value"
)

const unknown = `"` + value.UnknownText + `"`

func TestFrom(t *testing.T) {
	a, b := cty.StringVal("a"), cty.StringVal("b")
	pending := cty.UnknownVal(cty.String)
	for _, test := range []struct {
		given           cty.Value
		exact, cautious string
	}{
		{cty.NullVal(cty.List(cty.String)), `null`, `null`},
		{cty.EmptyTupleVal, `[]`, `[]`},
		{cty.MapValEmpty(cty.Bool), `{}`, `{}`},
		{cty.MustParseNumberVal("9007199254740993"), `9007199254740993`, `9007199254740993`},
		{cty.ObjectVal(map[string]cty.Value{"y": cty.True, "x": a}), `{"x":"a","y":true}`, `{"x":"a","y":true}`},
		{cty.SetVal([]cty.Value{b, a}), `["a","b"]`, `["a","b"]`},
		{cty.ListVal([]cty.Value{a, pending}), `["a",` + unknown + `]`, `["a",` + unknown + `]`},
		{cty.SetVal([]cty.Value{a, pending}), `["a",` + unknown + `]`, unknown},
	} {
		if got := string(ctyvalue.From(test.given).AppendJSON(nil)); got != test.exact {
			t.Errorf("%#v: got %s, want %s", test.given, got, test.exact)
		}
		cautious := ctyvalue.Converter{Cautious: true}.From(test.given)
		if got := string(cautious.AppendJSON(nil)); got != test.cautious {
			t.Errorf("%#v, cautiously: got %s, want %s", test.given, got, test.cautious)
		}
	}
}

func TestHugeNumbersAreNotWrittenOut(t *testing.T) {
	cautious := ctyvalue.Converter{Cautious: true}
	for _, number := range []cty.Value{
		cty.MustParseNumberVal("1e9999"), cty.MustParseNumberVal("1e-9999"), cty.PositiveInfinity,
	} {
		if got := cautious.From(number); got.Kind() != value.Unknown {
			t.Errorf("got %.20s", got.Text())
		}
	}
}

func TestMarks(t *testing.T) {
	converter := ctyvalue.Converter{ReadMarks: func(marks cty.ValueMarks) (value.Mark, bool) {
		return value.Sensitive, marks.Has("doubtful")
	}}
	got := converter.From(cty.ObjectVal(map[string]cty.Value{
		"plain":    cty.StringVal("a"),
		"secret":   cty.ListVal([]cty.Value{cty.StringVal("b")}).Mark("secret"),
		"doubtful": cty.StringVal("c").Mark("doubtful"),
	}))

	if got.Get("plain").Is(value.Sensitive) {
		t.Error("a value without marks got one")
	}
	if element := got.Get("secret").Index(0); element.Text() != "b" || !element.Is(value.Sensitive) {
		t.Error("the element of a marked list lacks its value or the mark")
	}
	if doubtful := got.Get("doubtful"); doubtful.Kind() != value.Unknown || !doubtful.Is(value.Sensitive) {
		t.Error("a value that counts as unknown is known, or lacks its mark")
	}
}
