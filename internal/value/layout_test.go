package value

import (
	"errors"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"
	"unsafe"

	"github.com/go-json-experiment/json/jsontext"
)

func TestValueTakesSixteenBytes(t *testing.T) {
	if size := unsafe.Sizeof(Value{}); size > 16 {
		t.Errorf("it takes %d", size)
	}
}

func TestTextAndChildrenAreNeverMixedUp(t *testing.T) {
	word := NewString("abc")
	for _, c := range []struct {
		v           Value
		text        string
		items, keys int
	}{
		{Value{}, "", 0, 0},
		{NewNull(), "", 0, 0},
		{NewUnknown().Marked(Sensitive), "", 0, 0},
		{NewString(""), "", 0, 0},
		{word.Marked(Sensitive), "abc", 0, 0},
		{NewBool(false), "false", 0, 0},
		{NewList(), "", 0, 0},
		{NewList(word, word), "", 2, 0},
		{NewObject(Field{"a", word}).Marked(Predicted), "", 1, 1},
	} {
		if c.v.Text() != c.text || c.v.Len() != c.items || len(c.v.Items()) != c.items || len(c.v.Keys()) != c.keys {
			t.Errorf("%s has the text %q, %d items and the keys %q", c.v.JSON(), c.v.Text(), c.v.Len(), c.v.Keys())
		}
	}
}

func TestValueKeepsItsPartsFromTheCollector(t *testing.T) {
	var lists []Value
	for i := range 1000 {
		lists = append(lists, NewList(NewString(strings.Repeat("x", i+1)[1:])))
	}
	runtime.GC()
	for i := range 1000 {
		runtime.KeepAlive(NewList(NewString(strings.Repeat("y", i+1)))) // would take the place of what was freed
	}
	for i, list := range lists {
		if got := list.Index(0).Text(); got != strings.Repeat("x", i) {
			t.Fatalf("text %d became %q", i, got)
		}
	}
}

func TestIdentical(t *testing.T) {
	text := strings.Repeat("a", 4)
	list := NewList(NewString(text))
	for name, c := range map[string]struct {
		a, b Value
		want bool
	}{
		"a text and its copy":      {NewString(text), NewString(strings.Clone(text)), true},
		"a list and itself":        {list, list, true},
		"a text and its start":     {NewString(text), NewString(text[:2]), false},
		"texts of one length":      {NewString("ab"), NewString("ac"), false},
		"a number and its digits":  {NewNumber("1"), NewString("1"), false},
		"a text, and it as secret": {NewString(text), NewString(text).Marked(Sensitive), false},
		"lists of one length":      {list, NewList(NewString("b")), false},
	} {
		if got := Identical(c.a, c.b); got != c.want {
			t.Errorf("%s: %v", name, got)
		}
	}
}

func TestRememberedValueIsHeldToItsNewDepth(t *testing.T) {
	const inner = `[[1]]`
	if _, err := ParseJSON([]byte(inner)); err != nil {
		t.Fatal(err)
	}
	decoder := jsontext.NewDecoder(strings.NewReader(strings.Repeat("[", MaxDepth-1) + inner))
	for range MaxDepth - 1 {
		_, _ = decoder.ReadToken()
	}
	if _, err := DecodeJSON(decoder); !errors.Is(err, ErrTooDeep) {
		t.Errorf("got %v", err)
	}
}

// The first steps of these paths differ, and are of one length, so the paths share a slot.
func TestPathsThatShareASlotStayApart(t *testing.T) {
	var all sync.WaitGroup
	for _, first := range []Step{Key("aa"), Key("bb"), {Key: "aa", IsElement: true}} {
		all.Go(func() {
			for range 1000 {
				if got := (Path{first}).Then(Key("z")); !slices.Equal(got, Path{first, Key("z")}) || cap(got) != 2 {
					t.Errorf("%v became %v, with room for %d", first, got, cap(got))
					return
				}
			}
		})
	}
	all.Wait()
}
