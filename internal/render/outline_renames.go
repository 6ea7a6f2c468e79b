package render

import (
	"cmp"
	"slices"

	"github.com/trueplan/trueplan/internal/report"
	"github.com/trueplan/trueplan/internal/verdict"
)

// rename is one of the report's, with the changes that are listed under it.
type rename struct {
	*report.Rename
	// halves destroy, create or overwrite its objects, and effects follow from that.
	halves, effects []*report.Change
}

// gatherRenames takes the changes of each rename out of the other sections.
// The candidates of an ambiguous one stay where they are.
func (o *outline) gatherRenames(renames []report.Rename) {
	o.renameOf = map[*report.Change]*rename{}
	for i := range renames {
		r := &rename{Rename: &renames[i]}
		for _, object := range r.Objects {
			r.halves = append(r.halves, o.claim(r, r.Stack, object.From)...)
			r.halves = append(r.halves, o.claim(r, r.newStack(), object.To)...)
		}
		o.renames = append(o.renames, r)
	}
	for _, r := range o.renames {
		for _, address := range r.Effects {
			r.effects = append(r.effects, o.claim(r, r.Stack, address)...)
		}
	}
}

// claim lists the change at an address under a rename, and returns it, unless
// it has its place elsewhere.
func (o *outline) claim(r *rename, stack, address string) []*report.Change {
	c := o.changes[place{stack, address}]
	if c == nil || o.renameOf[c] != nil || verdict.Cleared(c.Verdict) || slices.ContainsFunc(c.Differences, isDropped) {
		return nil
	}
	o.renameOf[c] = r
	return []*report.Change{c}
}

func (r *rename) newStack() string { return cmp.Or(r.ToStack, r.Stack) }

// title says what was renamed.
func (r *rename) title() string {
	switch {
	case r.Kind == report.Shifted:
		return r.From + " shifts"
	case r.Kind == report.Ambiguous:
		return r.From + " may be renamed"
	case r.ToStack == "" && r.From == r.To:
		return r.From + " gets new keys"
	case r.ToStack != "" && r.ToStack != r.To:
		return r.From + " → " + r.To + " in " + r.ToStack
	}
	return r.From + " → " + r.To
}
