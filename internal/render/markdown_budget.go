package render

import (
	"fmt"
	"slices"
	"strings"
)

// block is a titled part of the Markdown report. Its frame, which holds its
// count, is always written; its entries are written as far as the budget goes.
type block struct {
	opening, closing string
	// noun names what the block lists, for the note on what is left out.
	noun    noun
	entries []*entry
}

// collapsedBlock is closed until the reader opens it.
func collapsedBlock(summary string, of noun) *block {
	return &block{opening: "\n<details><summary>" + summary + "</summary>\n\n", closing: "\n</details>\n", noun: of}
}

// entry is one list item: some names that share a lead, a tail and details.
type entry struct {
	lead  string
	names []string
	tail  string
	// details are the same details at each depth.
	details [depths]string

	named int    // how many names are written
	shown string // the details that are written
}

// depth is how much of an entry's details is written.
type depth int

const (
	excerpt    depth = iota // the first lines
	allEdits                // every edit
	everything              // the noise among the edits too
	depths
)

const nameSeparator = ", "

// writeTo writes the frame, and as much of each entry as the budget has allowed.
func (b *block) writeTo(out *strings.Builder) {
	out.WriteString(b.opening)
	for _, e := range b.entries {
		if e.named > 0 {
			out.WriteString(e.lead + strings.Join(e.names[:e.named], nameSeparator) + e.tail + "\n" + e.shown)
		}
	}
	out.WriteString(b.closing)
}

// budget hands out bytes. What is asked for first is the last to be left out.
type budget struct {
	left int
	// refused is set once anything has not fitted.
	refused bool
}

// take spends bytes, if that many are left.
func (b *budget) take(bytes int) bool {
	if bytes > b.left {
		b.refused = true
		return false
	}
	b.left -= bytes
	return true
}

// share lets spend use one part in so many of what is left. What it does not use comes back.
func (b *budget) share(parts int, spend func(*budget)) {
	allowance := b.left / parts
	part := &budget{left: allowance}
	spend(part)
	b.left -= allowance - part.left
}

// costOfName is the bytes that a name adds. The first brings the rest of the line with it.
func (e *entry) costOfName(i int) int {
	if i == 0 {
		return len(e.lead) + len(e.names[0]) + len(e.tail) + len("\n")
	}
	return len(nameSeparator) + len(e.names[i])
}

// coversNames reports whether all the names that are not yet written would fit.
func (b *budget) coversNames(blocks ...*block) bool {
	cost := 0
	for _, e := range entriesOf(blocks) {
		for i := e.named; i < len(e.names); i++ {
			cost += e.costOfName(i)
		}
	}
	return cost <= b.left
}

// addNames writes the names that fit. Each block has a turn first, so that ten
// thousand destroys do not crowd out one dropped edit.
func (b *budget) addNames(blocks ...*block) {
	for i := range blocks {
		b.share(len(blocks)-i, func(part *budget) { part.addNamesInOrder(blocks[i]) })
	}
	b.addNamesInOrder(blocks...)
}

func (b *budget) addNamesInOrder(blocks ...*block) {
	for _, e := range entriesOf(blocks) {
		for e.named < len(e.names) && b.take(e.costOfName(e.named)) {
			e.named++
		}
	}
}

// addDetails deepens the entries that are named, as far as they fit. All get
// one depth before any gets the next.
func (b *budget) addDetails(to depth, blocks ...*block) {
	for at := range to + 1 {
		for _, e := range entriesOf(blocks) {
			if e.named == 0 || e.hasDepth(at) {
				continue
			}
			if b.take(len(e.details[at]) - len(e.shown)) {
				e.shown = e.details[at]
			}
		}
	}
}

// hasDepth reports whether the details are already written to a depth, or deeper.
func (e *entry) hasDepth(at depth) bool {
	return e.shown != "" && slices.Contains(e.details[at:], e.shown)
}

func entriesOf(blocks []*block) (entries []*entry) {
	for _, b := range blocks {
		entries = append(entries, b.entries...)
	}
	return entries
}

// leftOut says what the blocks do not show.
func leftOut(blocks []*block, limit int) string {
	var parts []string
	shortened := 0
	for _, b := range blocks {
		unnamed := 0
		for _, e := range b.entries {
			unnamed += len(e.names) - e.named
			if e.shown != e.details[everything] {
				shortened += e.named
			}
		}
		if unnamed > 0 {
			parts = append(parts, counted(unnamed, b.noun.one, b.noun.many))
		}
	}

	if shortened > 0 {
		parts = append(parts, fmt.Sprintf(shortenedPhrase, shortened))
	}
	if len(parts) == 0 {
		return ""
	}
	const note = "\n> **Left out to fit %d bytes:** %s. `trueplan explain --format html` shows everything.\n"
	return fmt.Sprintf(note, limit, strings.Join(parts, "; "))
}

// shortenedPhrase ends the note on what is left out.
const shortenedPhrase = "details of %d of those listed"
