package secret

import (
	"cmp"
	"slices"
	"strings"
)

// span is the place of a part of a text.
type span struct{ start, end int }

// mergeSpans sorts spans, and makes one of those that overlap.
func mergeSpans(spans []span) []span {
	slices.SortFunc(spans, func(a, b span) int { return cmp.Compare(a.start, b.start) })
	kept := spans[:0]
	for _, s := range spans {
		if last := len(kept) - 1; last >= 0 && s.start < kept[last].end {
			kept[last].end = max(kept[last].end, s.end)
		} else {
			kept = append(kept, s)
		}
	}
	return kept
}

// index finds any of many texts in another, at a cost that does not depend on their number.
type index struct {
	// whole has the texts themselves.
	whole map[string]bool
	// starts has the first bytes of each text, with a bit for each length below longStart.
	starts map[[shortestCopy]byte]uint32
	// lengths has, by their first longStart bytes, those of the longer texts.
	lengths map[string][]int
}

// longStart is the length from which a text is looked up by its start. It must fit the bits of starts.
const longStart = 24

// insertForms adds a secret as it is, and as a search may come to read it. It reports whether it is new.
func (x *index) insertForms(text string) bool {
	if !x.insert(text) {
		return false
	}
	for range mostLayers {
		x.insert(strings.TrimSpace(text))
		x.insert(strings.ReplaceAll(text, " ", "+")) // as in a URL's query
		plain, escapes := unescape(text)
		if len(escapes) == 0 {
			break
		}
		text = plain
		x.insert(text)
	}
	return true
}

// isTooPlain reports whether a text would be found everywhere, and so says nothing where it is.
func isTooPlain(text string) bool {
	return len(text) < shortestCopy || strings.TrimSpace(text) == "" || text == "true" || text == "false"
}

// insert adds one text, and reports whether it did.
func (x *index) insert(text string) bool {
	if isTooPlain(text) || x.whole[text] {
		return false
	}
	if x.whole == nil {
		x.whole = map[string]bool{}
		x.starts = map[[shortestCopy]byte]uint32{}
		x.lengths = map[string][]int{}
	}

	x.whole[text] = true
	x.starts[startOf(text)] |= 1 << min(len(text), longStart)
	if len(text) < longStart {
		return true
	}
	start := text[:longStart]
	if at, known := slices.BinarySearch(x.lengths[start], len(text)); !known {
		x.lengths[start] = slices.Insert(x.lengths[start], at, len(text))
	}
	return true
}

func startOf(text string) [shortestCopy]byte { return [...]byte{text[0], text[1], text[2], text[3]} }

// search adds the place of each secret in a text. Texts and secrets that are made
// of one repeated piece would take quadratic time, so such a text is masked whole.
func (x *index) search(found []span, text string, isCopy copyTest) []span {
	const (
		freeWork    = 64 << 10
		workPerByte = 1 << 10
	)
	work := freeWork + workPerByte*int64(len(text))
	for i := 0; len(x.whole) > 0 && i+shortestCopy <= len(text); i++ {
		length := x.longestAt(text[i:], &work)
		if work < 0 {
			return append(found, span{0, len(text)})
		}
		if at := (span{i, i + length}); length > 0 && isCopy(text, at) {
			found = append(found, at)
		}
	}
	return found
}

// longestAt returns the length of the longest secret that a text starts with, or 0.
func (x *index) longestAt(text string, work *int64) int {
	short := x.starts[startOf(text)]
	if short == 0 {
		return 0
	}
	longest := 0
	for length := shortestCopy; length < longStart && length <= len(text); length++ {
		if short&(1<<length) != 0 && x.whole[text[:length]] {
			longest = length
		}
	}
	for _, length := range x.lengths[text[:min(len(text), longStart)]] {
		if length > len(text) || *work < 0 {
			break
		}
		*work -= int64(length)
		if x.whole[text[:length]] {
			longest = length
		}
	}
	return longest
}
