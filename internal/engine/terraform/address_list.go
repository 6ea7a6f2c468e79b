package terraform

import (
	"iter"
	"slices"
	"strings"
)

// addressList keeps many addresses that are seldom read. Joined, they take half
// the memory, and the garbage collector has next to nothing to trace.
type addressList struct {
	joined []string
	latest []string
}

// separator is in no address, since a key is written with escapes.
const separator = "\x00"

func (l *addressList) add(address string) {
	const mostJoined = 1024
	l.latest = append(l.latest, address)
	if len(l.latest) == mostJoined {
		l.joined = append(l.joined, strings.Join(l.latest, separator))
		l.latest = l.latest[:0]
	}
}

func (l addressList) all() iter.Seq[string] {
	text := strings.Join(slices.Concat(l.joined, l.latest), separator)
	return strings.FieldsFuncSeq(text, func(r rune) bool { return string(r) == separator })
}
