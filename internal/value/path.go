package value

import (
	"hash/maphash"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"
)

// Step leads from an object to a field, or from a list to an element.
type Step struct {
	Key       string // a field's name, or an element's optional label, such as "name=web"
	Index     int
	IsElement bool
}

// Key returns the step to a field.
func Key(name string) Step { return Step{Key: name} }

// Element returns the step to a list element.
func Element(i int) Step { return Step{Index: i, IsElement: true} }

// Path leads from a resource to a value inside it. Equal paths may share their memory, so do not modify one.
type Path []Step

// PathOf returns the path through the named fields.
func PathOf(keys ...string) Path {
	if len(keys) == 1 {
		return Path{}.Then(Key(keys[0]))
	}
	path := make(Path, len(keys))
	for i, key := range keys {
		path[i] = Key(key)
	}
	return path
}

// recentPaths has some that were lately made, since all resources of a type have the same. A hash only picks a slot.
var recentPaths [recentSlots]atomic.Pointer[Path]

// Then returns the path with step added.
func (p Path) Then(step Step) Path {
	hash := maphash.String(slotSeed, step.Key) + uint64(step.Index)
	for i := range p {
		hash = 31*hash + uint64(len(p[i].Key)+p[i].Index)
	}
	slot := &recentPaths[hash%recentSlots]
	if known := slot.Load(); known != nil && known.continues(p, step) {
		return *known
	}

	longer := make(Path, len(p)+1)
	copy(longer, p)
	longer[len(p)] = step
	slot.Store(&longer)
	return longer
}

func (p Path) continues(start Path, last Step) bool {
	return len(p) == len(start)+1 && p[len(start)] == last && slices.Equal(p[:len(start)], start)
}

// Attribute returns the name of the top-level field, or "" for the root.
func (p Path) Attribute() string {
	if len(p) == 0 || p[0].IsElement {
		return ""
	}
	return p[0].Key
}

// Name returns the name of the last field on the path.
func (p Path) Name() string {
	for i := len(p) - 1; i >= 0; i-- {
		if !p[i].IsElement {
			return p[i].Key
		}
	}
	return ""
}

// Overlaps reports whether one path leads into or through the other. An
// element step that only one of them has is passed over, so "rule.name"
// overlaps "rule[2].name".
func (p Path) Overlaps(q Path) bool {
	for len(p) > 0 && len(q) > 0 {
		a, b := p[0], q[0]
		switch {
		case a.IsElement && !b.IsElement:
			p = p[1:]
		case b.IsElement && !a.IsElement:
			q = q[1:]
		case a.IsElement && a.Index != b.Index, !a.IsElement && a.Key != b.Key:
			return false
		default:
			p, q = p[1:], q[1:]
		}
	}
	return true
}

// At returns the value that path leads to. Whatever lies inside an unknown or
// hidden value is unknown or hidden too.
func (v Value) At(path Path) Value {
	for _, step := range path {
		if v.kind == Unknown || v.kind == Hidden {
			break
		}
		v = v.Child(step)
	}
	return v
}

// Replaced returns v with another value at a path. A list gains no element by it.
func (v Value) Replaced(path Path, with Value) Value {
	if len(path) == 0 {
		return with
	}
	step, rest := path[0], path[1:]
	if !step.IsElement {
		return v.With(step.Key, v.Get(step.Key).Replaced(rest, with))
	}
	return v.Map(func(at Step, item Value) Value {
		if at.IsElement && at.Index == step.Index {
			return item.Replaced(rest, with)
		}
		return item
	})
}

// String spells the path as in `rule[name=geo].tags["cost centre"]`.
func (p Path) String() string {
	if len(p) == 1 && !p[0].IsElement && isPlain(p[0].Key) {
		return p[0].Key
	}
	var out strings.Builder
	for i, step := range p {
		switch {
		case step.IsElement && step.Key != "":
			out.WriteString("[" + step.Key + "]")
		case step.IsElement:
			out.WriteString("[" + strconv.Itoa(step.Index) + "]")
		case !isPlain(step.Key):
			out.WriteString("[" + strconv.Quote(step.Key) + "]")
		case i > 0:
			out.WriteString("." + step.Key)
		default:
			out.WriteString(step.Key)
		}
	}
	return out.String()
}

// isPlain reports whether a key needs no quotes in a path.
func isPlain(key string) bool {
	needsQuotes := func(r rune) bool {
		isLetter := ('a' <= r && r <= 'z') || ('A' <= r && r <= 'Z')
		isDigit := '0' <= r && r <= '9'
		return !isLetter && !isDigit && !strings.ContainsRune("_-:", r)
	}
	return key != "" && !strings.ContainsFunc(key, needsQuotes)
}
