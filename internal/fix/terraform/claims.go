package terraform

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"github.com/hashicorp/hcl/v2"

	"github.com/trueplan/trueplan/internal/fix"
	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/value"
)

// claim is the wish for one change of text at one site.
type claim struct {
	site *site
	// change is the same for rewrites that write the same.
	change string
}

func (r *rewrite) change() string {
	text := ""
	for _, splice := range r.splices {
		text += fmt.Sprintf("%p %v %v %q;", splice.File, splice.Span, splice.Moved, splice.Text)
	}
	return text
}

// claims has, for each claim, how often each resource instance makes it.
type claims map[claim]map[string]int

func claimsOf(requests []*request) claims {
	all := claims{}
	for _, asked := range requests {
		for _, made := range asked.rewrites {
			change := made.change()
			all.add(claim{made.site, change}, asked)
			for _, erased := range made.erased {
				all.add(claim{erased.site, change}, asked)
			}
		}
	}
	return all
}

func (c claims) add(wish claim, by *request) {
	if c[wish] == nil {
		c[wish] = map[string]int{}
	}
	c[wish][by.Judged.Change.Address]++
}

// grant returns the requests whose sites nothing else uses or reads. To refuse one takes
// its claims away, which may leave another alone in what it asks.
func (f *Folder) grant(requests []*request) (granted []*request, refusals map[*request]*refusal) {
	refusals = map[*request]*refusal{}
	granted = slices.Clone(requests)
	for {
		check := claimCheck{Folder: f, claims: claimsOf(granted), unclaimed: map[claim]string{}}
		refusedSoFar := len(refusals)
		granted = slices.DeleteFunc(granted, func(asked *request) bool {
			if refused := check.objection(asked); refused != nil {
				refusals[asked] = refused
			}
			return refusals[asked] != nil
		})
		if len(refusals) == refusedSoFar {
			return granted, refusals
		}
	}
}

type claimCheck struct {
	*Folder
	claims claims
	// unclaimed keeps the results of otherUser.
	unclaimed map[claim]string
}

func (c claimCheck) objection(asked *request) *refusal {
	for _, made := range asked.rewrites {
		change := made.change()
		seesChange := func(r reading) bool { return r.notices(made.from, made.to) }
		reason := c.objectionAt(claim{made.site, change}, asked.Judged.Change.Type, made.names, seesChange)
		for _, erased := range made.erased {
			names := slices.Concat(made.names, erased.names)
			seesIt := func(reading) bool { return true }
			reason = cmp.Or(reason, c.objectionAt(claim{erased.site, change}, asked.Judged.Change.Type, names, seesIt))
		}
		if reason != "" {
			return &refusal{made.at, reason}
		}
	}
	return nil
}

// objectionAt says in a clause what else depends on a site, if anything does.
func (c claimCheck) objectionAt(wish claim, of plan.Type, names value.Path, notices func(reading) bool) string {
	if user := c.otherUser(wish); user != "" {
		return user + " also uses it, and does not need that edit"
	}
	var places []hcl.Range
	for r := range wish.site.readings {
		if notices(r) {
			places = append(places, r.at)
		}
	}
	for spare, at := range wish.site.spareUses {
		if spare != (argument{of.Name, names.String()}) {
			places = append(places, at)
		}
	}
	if len(places) == 0 {
		return ""
	}
	first := slices.MinFunc(places, func(a, b hcl.Range) int {
		return cmp.Or(cmp.Compare(a.Filename, b.Filename), a.Start.Byte-b.Start.Byte)
	})
	return "it is also used at " + c.place(first)
}

// otherUser returns an instance that gets a site's value more often than it makes a claim.
func (c claimCheck) otherUser(wish claim) string {
	if user, isKnown := c.unclaimed[wish]; isKnown {
		return user
	}
	c.unclaimed[wish] = ""
	left := maps.Clone(c.claims[wish])
	for _, user := range wish.site.users {
		left[user]--
		if left[user] < 0 {
			c.unclaimed[wish] = user
			break
		}
	}
	return c.unclaimed[wish]
}

// fixesOf joins the requests that share a change of text, since those stand or fall together.
func (f *Folder) fixesOf(requests []*request) []*fix.Fix {
	sharing := map[string][]*request{}
	for _, asked := range requests {
		for _, made := range asked.rewrites {
			sharing[made.change()] = append(sharing[made.change()], asked)
		}
	}
	var fixes []*fix.Fix
	isTaken := map[*request]bool{}
	for _, first := range requests {
		if isTaken[first] {
			continue
		}
		joined := &fix.Fix{Place: f.place(first.rewrites[0].at)}
		var addresses []string
		for queue := []*request{first}; len(queue) > 0; queue = queue[1:] {
			asked := queue[0]
			if isTaken[asked] {
				continue
			}
			isTaken[asked] = true
			joined.Respellings = append(joined.Respellings, asked.Respelling)
			addresses = append(addresses, asked.Judged.Change.Address)
			for _, made := range asked.rewrites {
				joined.Splices = append(joined.Splices, made.splices...)
				queue = append(queue, sharing[made.change()]...)
				delete(sharing, made.change())
			}
		}
		const mostNamed = 3
		joined.Summary = first.String() + ", for " + plan.Listed(slices.Compact(addresses), mostNamed)
		fixes = append(fixes, joined)
	}
	return fixes
}
