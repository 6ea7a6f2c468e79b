package report

import (
	"cmp"
	"slices"
	"strings"

	"github.com/trueplan/trueplan/internal/verdict"
)

// Count adds a change's verdict to a summary.
func Count(summary *Summary, v verdict.Verdict) {
	switch v {
	case verdict.Real:
		summary.Real++
	case verdict.Needless:
		summary.Needless++
	case verdict.Dropped:
		summary.Dropped++
	case verdict.Phantom:
		summary.Phantom++
	case verdict.Cascade:
		summary.Cascade++
	default:
		summary.Unproven++
	}
}

// Stacks returns the name of each stack in the report where it stands, in order,
// so that it can be read or changed.
func Stacks(r *Report) []*string {
	var names []*string
	for i := range r.Changes {
		names = append(names, &r.Changes[i].Stack)
	}
	for i := range r.Drift {
		names = append(names, &r.Drift[i].Stack)
	}
	for i := range r.NoLongerPlanned {
		names = append(names, &r.NoLongerPlanned[i].Stack)
	}
	for i := range r.RootCauses {
		names = append(names, &r.RootCauses[i].Stack)
	}
	for i := range r.Renames {
		names = append(names, &r.Renames[i].Stack)
		if r.Renames[i].ToStack != "" {
			names = append(names, &r.Renames[i].ToStack)
		}
	}
	for i := range r.Patches {
		names = append(names, &r.Patches[i].Stack)
	}
	for i := range r.Notices {
		names = append(names, &r.Notices[i].Stack)
	}
	return names
}

// Merge returns one report with all that the parts hold. The stacks in order
// come first, and in that order.
func Merge(order []string, parts ...*Report) *Report {
	if len(parts) == 1 {
		return parts[0]
	}
	r := &Report{FormatVersion: FormatVersion, Changes: []Change{}, StakesAssessed: true}
	var digests []string
	for _, part := range parts {
		digests = append(digests, strings.Fields(part.KnowledgeDigest)...)
		r.StakesAssessed = r.StakesAssessed && (part.StakesAssessed || len(part.Changes) == 0)
		r.Changes = append(r.Changes, part.Changes...)
		r.Drift = append(r.Drift, part.Drift...)
		r.NoLongerPlanned = append(r.NoLongerPlanned, part.NoLongerPlanned...)
		r.RootCauses = append(r.RootCauses, part.RootCauses...)
		r.Renames = append(r.Renames, part.Renames...)
		r.Patches = append(r.Patches, part.Patches...)
		r.Notices = append(r.Notices, part.Notices...)
	}
	slices.Sort(digests)
	r.KnowledgeDigest = strings.Join(slices.Compact(digests), " ")
	for _, change := range r.Changes {
		Count(&r.Summary, change.Verdict)
	}

	// Ranks are negative, so that a stack that has none comes last.
	ranks := make(map[string]int, len(order))
	for i, stack := range order {
		ranks[stack] = i - len(order)
	}
	sortByStack(r.Changes, ranks, func(c Change) string { return c.Stack })
	sortByStack(r.Drift, ranks, func(c Change) string { return c.Stack })
	sortByStack(r.NoLongerPlanned, ranks, func(c Change) string { return c.Stack })
	sortByStack(r.RootCauses, ranks, func(c RootCause) string { return c.Stack })
	sortByStack(r.Renames, ranks, func(c Rename) string { return c.Stack })
	sortByStack(r.Patches, ranks, func(p Patch) string { return p.Stack })
	sortByStack(r.Notices, ranks, func(n Notice) string { return n.Stack })
	return r
}

func sortByStack[Item any](items []Item, ranks map[string]int, stack func(Item) string) {
	slices.SortStableFunc(items, func(a, b Item) int { return cmp.Compare(ranks[stack(a)], ranks[stack(b)]) })
}
