// Package fix works out the edits to a user's code that end a plan's noise and keep its renamed objects.
//
// It takes the judge's result, and knows no engine. The work has three steps:
//
//  1. What to ask for. [Respellings] turns proved phantoms into edits of the planned values (respell.go,
//     edits.go). Package rename has the moves.
//  2. Where. A package for each engine, below this one, finds the text behind each value or move. It answers
//     with a [Proposal]: the fixes that it can make, and notes in words on those that it cannot.
//  3. Proof. [Prove] writes the fixes, has the engine plan again, and takes back each one that did not
//     end its difference or that changed anything else (prove.go, compare.go).
package fix

import (
	"bytes"
	"fmt"

	"github.com/trueplan/trueplan/internal/fix/patch"
	"github.com/trueplan/trueplan/internal/rename"
)

// Proposal is what can be done about a plan.
type Proposal struct {
	Fixes []*Fix
	Notes []Note
	// Made are the respellings that the code has already, as after an earlier run with the same plan.
	Made []*Respelling
}

// Add appends another proposal.
func (p *Proposal) Add(other Proposal) {
	p.Fixes = append(p.Fixes, other.Fixes...)
	p.Notes = append(p.Notes, other.Notes...)
	p.Made = append(p.Made, other.Made...)
}

// Fix is edits to the code that are made together, or not at all.
type Fix struct {
	// Place is the file and line of the first edit, and Summary says what is done there.
	Place, Summary string
	Splices        []patch.Splice
	// Respellings and Renames are what it is to end.
	Respellings []*Respelling
	Renames     []*rename.Rename
	// Follows are renames that it may end as well, as the alias of a parent does for its children.
	Follows []*rename.Rename
	// Readdressed is set if it gives objects addresses that the plan did not ask for.
	Readdressed []Readdressing
}

// Readdressing is the address at which an object is to be. From is empty for a new object.
type Readdressing struct{ From, To string }

// Note is an edit that the user must make.
type Note struct {
	// Subject is the address that it concerns. Place is the file and line, if they are known.
	Subject, Place string
	Text           string
	// Code has lines to add or to run.
	Code string
}

// SplicesOf returns the splices of all the fixes. One that several share is there once.
func SplicesOf(fixes []*Fix) []patch.Splice {
	var splices []patch.Splice
	seen := map[patch.Splice]bool{}
	for _, f := range fixes {
		for _, splice := range f.Splices {
			if !seen[splice] {
				seen[splice] = true
				splices = append(splices, splice)
			}
		}
	}
	return splices
}

// StaleError is the refusal to edit code that is not what was planned.
type StaleError struct{ File string }

func (e StaleError) Error() string {
	return e.File + " has changed since the plan was made; plan again, and give trueplan the new plan"
}

// PlaceIn names the line of a file that holds an offset.
func PlaceIn(file *patch.File, offset int) string {
	return fmt.Sprintf("%s:%d", file.Name(), 1+bytes.Count(file.Text[:offset], []byte("\n")))
}
