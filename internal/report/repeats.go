package report

import (
	"cmp"
	"slices"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/verdict"
)

// Repeat is one difference that several changes have, such as an edit to a default tag.
// Each of them lists it too.
type Repeat struct {
	Difference Difference `json:"difference"`
	Changes    []Place    `json:"changes"`
}

// Place says which change of a report is meant.
type Place struct {
	Stack   string `json:"stack,omitempty"`
	Address string `json:"address"`
}

// Occurrence is a difference, with the change that has it.
type Occurrence struct {
	Change     *Change
	Difference *Difference
}

// WithRepeats returns the report with its Repeats listed.
func WithRepeats(r *Report) *Report {
	changes := make([]*Change, len(r.Changes))
	for i := range r.Changes {
		changes[i] = &r.Changes[i]
	}

	listed := *r
	listed.Repeats = nil
	for _, equal := range EqualDifferences(changes) {
		repeat := Repeat{Difference: *equal[0].Difference, Changes: make([]Place, len(equal))}
		for i, at := range equal {
			repeat.Changes[i] = Place{Stack: at.Change.Stack, Address: at.Change.Address}
		}
		listed.Repeats = append(listed.Repeats, repeat)
	}
	return &listed
}

// EqualDifferences returns the occurrences of each difference that several changes have, the rarest first.
func EqualDifferences(changes []*Change) [][]Occurrence {
	var groups [][]Occurrence
	indexes := map[Digest]int{}
	var digester Digester
	for _, change := range changes {
		for i := range change.Differences {
			d := &change.Differences[i]
			if !canRepeat(change, d) {
				continue
			}
			digester.AddDifference(d)
			digest := digester.Sum()

			index, seen := indexes[digest]
			if !seen {
				index = len(groups)
				indexes[digest] = index
				groups = append(groups, nil)
			}
			isTwiceInOne := seen && groups[index][len(groups[index])-1].Change == change
			if !isTwiceInOne {
				groups[index] = append(groups[index], Occurrence{change, d})
			}
		}
	}

	groups = slices.DeleteFunc(groups, func(equal []Occurrence) bool { return len(equal) < 2 })
	slices.SortStableFunc(groups, func(a, b []Occurrence) int { return cmp.Compare(len(a), len(b)) })
	return groups
}

// canRepeat reports whether a difference needs review, and can be told apart from its change.
// What forces a replacement cannot, and two masked values are not known to be equal.
func canRepeat(c *Change, d *Difference) bool {
	isEdited := c.Action == plan.Update || c.Action == plan.Replace || c.Action == plan.Read
	isOpen := d.Verdict == verdict.Real || d.Verdict == verdict.Unproven
	isTiedToChange := d.Path == "" || d.ForcesReplacement || d.MayForceReplacement
	return isEdited && isOpen && !isTiedToChange && !d.Sensitive
}
