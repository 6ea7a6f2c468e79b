package value

import (
	"errors"
	"strings"
	"testing"
)

func TestStatesAreDistinct(t *testing.T) {
	states := []Value{{}, NewNull(), NewString(""), NewList(), NewObject(), NewBool(false), NewNumber("0"), NewString("0"), NewString("false")}
	for i, a := range states {
		for j, b := range states {
			if Equal(a, b) != (i == j) || (a.Fingerprint() == b.Fingerprint()) != (i == j) {
				t.Errorf("states %d and %d", i, j)
			}
		}
	}
	for _, v := range []Value{NewUnknown(), NewHidden(), NewList(NewObject(Field{"k", NewHidden()}))} {
		if Equal(v, v) {
			t.Errorf("%s equals itself", v.AppendJSON(nil))
		}
	}
}

func TestMarksTravel(t *testing.T) {
	secret := NewObject(Field{"k", NewList(NewString("x"))}).Marked(Sensitive)
	outer := NewList(secret)
	if !secret.Get("k").Index(0).Is(Sensitive) || outer.Is(Sensitive) || !outer.Holds(Sensitive) || !secret.With("j", NewNull()).Is(Sensitive) {
		t.Error("a mark was lost or spread upward")
	}
}

func TestPaths(t *testing.T) {
	path := Path{Key("rule"), {Key: "name=geo", Index: 2, IsElement: true}, Key("tags"), Key("cost centre"), Element(0)}
	if got := path.String(); got != `rule[name=geo].tags["cost centre"][0]` {
		t.Error(got)
	}
	if !path.Overlaps(PathOf("rule", "tags")) || path.Overlaps(PathOf("rule", "name")) || path.Overlaps(Path{Key("rule"), Element(1)}) {
		t.Error("wrong overlap")
	}
}

func TestLimits(t *testing.T) {
	nested := func(depth int) []byte { return []byte(strings.Repeat("[", depth) + strings.Repeat("]", depth)) }
	if _, err := ParseJSON(nested(MaxDepth)); err != nil {
		t.Error(err)
	}
	if _, err := ParseJSON(nested(MaxDepth + 1)); !errors.Is(err, ErrTooDeep) {
		t.Error(err)
	}
	bomb := "a: &a [x, x, x, x, x, x, x, x, x]\n"
	for name := 'b'; name < 'm'; name++ {
		bomb += string(name) + ": &" + string(name) + " [" + strings.Repeat("*"+string(name-1)+", ", 9) + "]\n"
	}
	if _, err := PlainYAML.Parse([]byte(bomb)); !errors.Is(err, ErrAliasBomb) {
		t.Error(err)
	}
	if _, err := PlainYAML.Parse([]byte("a: &a [*a]")); err == nil {
		t.Error("an alias of itself was read")
	}
}

func FuzzParsers(f *testing.F) {
	f.Add(`{"a":[1.10,9007199254740993,"\u00e9",null],"b":{}}`)
	f.Add("a: &x !Ref b\nc: {<<: {d: 012}, e: *x}\n")
	f.Fuzz(func(t *testing.T, text string) {
		_, _ = PlainYAML.Parse([]byte(text))
		if v, err := ParseJSON([]byte(text)); err == nil {
			if again, err := ParseJSON(v.AppendJSON(nil)); err != nil || !Equal(v, again) {
				t.Errorf("%s does not survive being written: %v", text, err)
			}
		}
	})
}
