package value

import (
	"slices"
	"strconv"
	"testing"
)

func TestObjectsOfOneShapeShareTheirKeys(t *testing.T) {
	a := NewObject(Field{"x", NewNull()}, Field{"y", NewNull()})
	b := NewObject(Field{"y", NewBool(true)}, Field{"gone", Value{}}, Field{"x", NewNull()})
	if a.tree().keys != b.tree().keys {
		t.Errorf("%q and %q are kept twice", a.Keys(), b.Keys())
	}
}

func TestShapesThatMeetInASlotStayApart(t *testing.T) {
	objects := make([]Value, 4*recentSlots)
	for i := range objects {
		objects[i] = NewObject(Field{strconv.Itoa(i), NewNull()})
	}
	for i, object := range objects {
		if !slices.Equal(object.Keys(), []string{strconv.Itoa(i)}) {
			t.Fatalf("object %d has the keys %q", i, object.Keys())
		}
	}
}
