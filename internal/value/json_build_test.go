package value

import (
	"bytes"
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/go-json-experiment/json/jsontext"
)

// byTokens reads valid JSON the slow way, with the decoder alone.
func byTokens(d *jsontext.Decoder) Value {
	token, _ := d.ReadToken()
	switch kind := token.Kind(); kind {
	case 'n':
		return NewNull()
	case 't', 'f':
		return NewBool(kind == 't')
	case '0':
		return NewNumber(token.String())
	case '"':
		return NewString(token.String())
	}

	var items []Value
	for d.PeekKind() != '}' && d.PeekKind() != ']' {
		items = append(items, byTokens(d))
	}
	if end, _ := d.ReadToken(); end.Kind() == ']' {
		return NewList(items...)
	}
	var fields []Field
	for i := 0; i < len(items); i += 2 {
		fields = append(fields, Field{items[i].Text(), items[i+1]})
	}
	return NewObject(fields...)
}

func FuzzBuilderAgreesWithTheDecoder(f *testing.F) {
	for _, text := range []string{
		`null`, ` -1.50E+3 `, `"a\\"`, `"\"\u00e9\ud83d\ude00\/"`, `[1,[true,false],{},[],"",null]`, `{"b":1,"a":{"b":1}}`,
		"{\r\n\t\"a,:\" : [ 1 , \"]}\" ] }", `{"a":1,"\u0061":2}`, `{"b":1,"a":2,"b":3}`, `{"":{"":0}}`, `[[1],["1"],{"1":1}]`,
		`{"a":1`, `[1 2]`, `{"a" 1}`, `[1,]`, `"\ud800"`, "\"\xff\"", `01`, `nul`, `{} {}`, ``,
	} {
		f.Add([]byte(text))
	}
	f.Fuzz(func(t *testing.T, text []byte) {
		got, err := ParseJSON(text)
		if errors.Is(err, ErrTooDeep) {
			return
		}
		if isValid := jsontext.Value(text).IsValid(); isValid != (err == nil) {
			t.Fatalf("valid is %t, and the error is %v", isValid, err)
		}
		if err != nil {
			return
		}
		if want := byTokens(jsontext.NewDecoder(bytes.NewReader(text))); got.Fingerprint() != want.Fingerprint() {
			t.Errorf("got %s, want %s", got.AppendJSON(nil), want.AppendJSON(nil))
		}
	})
}

// Far more values than slots, and all with one long start, so that they meet in the same slot.
func TestValuesThatShareASlotStayApart(t *testing.T) {
	start := strings.Repeat("x", 2000)
	var items []string
	for i := range 3 * recentSlots {
		items = append(items, fmt.Sprintf(`["%s%04d"],{"%[1]s%04[2]d":1},{"%[2]d":[%[2]d]},{"%[2]d":["%[2]d"]}`, start, i))
	}
	text := "[" + strings.Join(items, ",") + "]"
	if parsed, err := ParseJSON([]byte(text)); err != nil || string(parsed.AppendJSON(nil)) != text {
		t.Errorf("it does not come back as it was written: %v", err)
	}
}

func TestEqualPartsShareMemoryAndNotMarks(t *testing.T) {
	parsed, _ := ParseJSON([]byte(`[[1],[1]]`))
	first, second := parsed.Index(0), parsed.Index(1)
	if first.tree() != second.tree() {
		t.Error("two equal lists are held twice")
	}
	if marked := first.Marked(Sensitive); !marked.Index(0).Is(Sensitive) || second.Index(0).Is(Sensitive) {
		t.Error("a mark on one is missing, or is on the other too")
	}
}

func TestMapCopiesOnlyWhatChanges(t *testing.T) {
	object, _ := ParseJSON([]byte(`{"a":1,"b":2,"c":3}`))
	if same := object.Map(func(_ Step, v Value) Value { return v }); !Identical(same, object) {
		t.Error("it copied a value that stays")
	}
	edits := map[string]Value{"a": NewNumber("1"), "c": NewUnknown()}
	edited := object.Map(func(step Step, _ Value) Value { return edits[step.Key] })
	got := string(edited.AppendJSON(object.AppendJSON(nil)))
	if want := `{"a":1,"b":2,"c":3}{"a":1,"c":"(known after apply)"}`; got != want || !edited.HoldsUnknown() {
		t.Errorf("got %s, want %s", got, want)
	}
}
