package fix

import (
	"cmp"
	"maps"
	"slices"

	"github.com/trueplan/trueplan/internal/judge"
	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/value"
	"github.com/trueplan/trueplan/internal/verdict"
)

// comparison sets the plan after some fixes against the plan before them. It goes by the
// engine's own values, so that no rule has a say in whether a rule was right.
type comparison struct {
	before *judge.Stack
	after  *plan.Plan
	// was and is have the changes of each plan.
	was map[objectKey]*judge.Judgement
	is  map[objectKey]*plan.Change
	// leaving has the changes of the new plan that move an object, by the address that it leaves.
	leaving map[string]*plan.Change
	// renamed has both halves of each rename that is fixed, and what follows from it.
	renamed map[string]bool
	// readdressed has the addresses that the fixes make up.
	readdressed map[string]bool
}

type objectKey struct{ address, deposed string }

func keyOf(change *plan.Change) objectKey { return objectKey{change.Address, change.Deposed} }

func compare(before *judge.Stack, after *plan.Plan, fixes []*Fix) *comparison {
	c := &comparison{
		before: before, after: after, leaving: map[string]*plan.Change{},
		was: map[objectKey]*judge.Judgement{}, is: map[objectKey]*plan.Change{},
		renamed: map[string]bool{}, readdressed: map[string]bool{},
	}
	for _, judged := range before.Changes {
		c.was[keyOf(judged.Change)] = judged
	}
	for _, change := range after.Changes {
		if change.Action != plan.NoOp {
			c.is[keyOf(change)] = change
		}
		if change.PreviousAddress != "" {
			c.leaving[change.PreviousAddress] = change
		}
	}
	for _, f := range fixes {
		for _, r := range slices.Concat(f.Renames, f.Follows) {
			for _, pair := range r.Pairs {
				c.renamed[pair.From.Change.Address] = true
				c.renamed[pair.To.Change.Address] = true
			}
			for _, judged := range slices.Concat(r.Effects, r.Removed, r.Added) {
				c.renamed[judged.Change.Address] = true
			}
		}
		for _, object := range f.Readdressed {
			c.renamed[object.To] = object.From == "" || c.renamed[object.From]
			c.readdressed[object.To] = true
		}
	}
	return c
}

// harm says in a clause what the new plan adds to the old one, or loses of its real edits.
func (c *comparison) harm() string {
	for _, notice := range c.after.Notices {
		if notice.Kind == plan.Errored {
			return "the plan has errors"
		}
	}
	for _, change := range c.after.Changes {
		if harm := c.addedBy(change); harm != "" {
			return harm
		}
	}
	for _, judged := range c.before.Changes {
		if harm := c.lostOf(judged); harm != "" {
			return harm
		}
	}
	return ""
}

func (c *comparison) addedBy(change *plan.Change) string {
	isAskedFor := c.renamed[change.Address] || (c.readdressed[change.Address] && change.Action == plan.Move)
	if change.Action == plan.NoOp || change.Inferred || isAskedFor {
		return ""
	}
	was := c.was[keyOf(change)]
	if was == nil {
		was = c.was[objectKey{change.PreviousAddress, change.Deposed}]
	}
	if was == nil || !isNoGraver(change.Action, was.Change.Action) {
		return "the plan would also " + string(change.Action) + " " + change.Address
	}
	if change.Action != plan.Update && change.Action != plan.Replace {
		return ""
	}
	if change.After.Kind() != value.Object || was.Change.After.Kind() != value.Object {
		if !isOpen(was.Change.After) && value.Compare(change.After, was.Change.After) != 0 {
			return "the plan would give " + change.Address + " another value"
		}
		return ""
	}
	for name := range value.UnionKeys(change.Before, change.After) {
		if asksForMore(change, was.Change, name) {
			return "the plan would also change " + name + " of " + change.Address
		}
	}
	return ""
}

// isNoGraver reports whether an action is the same as before, or what is left of it once its noise is gone.
func isNoGraver(now, before plan.Action) bool {
	lesser := map[plan.Action][]plan.Action{
		plan.Replace: {plan.Update, plan.Move, plan.Import},
		plan.Update:  {plan.Move, plan.Import},
	}
	return now == before || slices.Contains(lesser[before], now)
}

// isOpen tells a value that the plan does not wholly know, and that any other may follow.
func isOpen(v value.Value) bool { return v.HoldsUnknown() || v.Holds(value.Predicted) }

// asksForMore reports whether an attribute has a difference that it did not have.
func asksForMore(now, before *plan.Change, attribute string) bool {
	if isOpen(before.After.Get(attribute)) {
		return false
	}
	had := differingLeaves(before, attribute)
	for leaf, count := range differingLeaves(now, attribute) {
		if count*had[leaf] <= 0 {
			return true
		}
	}
	return false
}

// lostOf finds a real edit that the new plan no longer makes.
func (c *comparison) lostOf(judged *judge.Judgement) string {
	before := judged.Change
	if c.renamed[before.Address] || (before.Action != plan.Update && before.Action != plan.Replace) {
		return ""
	}
	for _, d := range judged.Differences {
		attribute := d.Path.Attribute()
		isOwnEdit := d.Verdict == verdict.Real && !d.FromUpstream && !d.UnknownInPlan && !d.After.IsZero()
		if !isOwnEdit || attribute == "" || isOpen(before.After.Get(attribute)) {
			continue
		}
		now := cmp.Or(c.is[keyOf(before)], c.leaving[before.Address])
		if now == nil || value.Compare(now.Before.Get(attribute), now.After.Get(attribute)) == 0 {
			return "the plan would lose the edit to " + attribute + " of " + before.Address
		}
	}
	return ""
}

// leaf is a scalar, with the names that lead to it.
type leaf struct{ names, text string }

// differingLeaves counts each scalar that an attribute gains, and counts down for each that it loses.
// Zeros are left out, since providers show them and null for each other.
func differingLeaves(change *plan.Change, attribute string) map[leaf]int {
	counts := map[leaf]int{}
	count := func(side value.Value, by int) {
		side.Get(attribute).Walk(func(path value.Path, v value.Value) bool {
			if (v.IsScalar() && !v.IsZero()) || v.Kind() == value.Unknown {
				counts[leaf{Names(path).String(), v.Text()}] += by
			}
			return true
		})
	}
	count(change.After, 1)
	count(change.Before, -1)
	maps.DeleteFunc(counts, func(_ leaf, n int) bool { return n == 0 })
	return counts
}

// hasEnded reports whether all that a fix was made for is gone from the new plan.
func (c *comparison) hasEnded(f *Fix) bool {
	for _, r := range f.Renames {
		for _, pair := range r.Pairs {
			old := c.is[keyOf(pair.From.Change)]
			wanted := c.is[keyOf(pair.To.Change)]
			if (old != nil && old.Action == plan.Delete) || (wanted != nil && wanted.Action == plan.Create) {
				return false
			}
		}
	}
	for _, object := range f.Readdressed {
		if now := c.is[objectKey{address: object.To}]; object.From != "" && now != nil && now.Action == plan.Create {
			return false
		}
	}
	return !slices.ContainsFunc(f.Respellings, c.stillShows)
}

func (c *comparison) stillShows(r *Respelling) bool {
	now := cmp.Or(c.is[keyOf(r.Judged.Change)], c.leaving[r.Judged.Change.Address])
	if now == nil {
		return false
	}
	name := r.Attribute()
	for _, left := range EditsBetween(value.PathOf(name), now.After.Get(name), now.Before.Get(name)) {
		if slices.ContainsFunc(r.Edits, left.isSameAs) {
			return true
		}
	}
	return false
}

// isSameAs reports whether two edits lead to one value in one place, whichever element holds that now.
func (e Edit) isSameAs(other Edit) bool {
	isSameKind := (e.Relist == nil) == (other.Relist == nil) && e.IsReorder() == other.IsReorder()
	return isSameKind && slices.Equal(Names(e.Path), Names(other.Path)) && value.Compare(e.To, other.To) == 0
}
