package pipeline

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/trueplan/trueplan/internal/judge"
	"github.com/trueplan/trueplan/internal/ledger"
	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/report"
	"github.com/trueplan/trueplan/internal/suggest"
	"github.com/trueplan/trueplan/internal/verdict"
)

// Finding is one change of a plan, as it is judged without any acceptance.
type Finding struct {
	Change *plan.Change
	Judged report.Change
}

// Find judges the one change that has an address, or a name.
func Find(ctx context.Context, in Input, options Options, address string) (*Finding, error) {
	s, found, err := read(ctx, []Input{in}, options)
	if err != nil {
		return nil, err
	}
	var matches []*Finding
	var known []string
	past := ledger.Open(s.Ledger, time.Now())
	for _, p := range found.plans {
		for _, change := range p.Changes {
			past.Recall(change, ledger.Observed)
		}
		judged, addresses := judge.WithAddresses(s.rules, p)
		for _, shown := range judged.Changes {
			known = append(known, shown.Address)
		}
		for _, change := range p.Changes {
			if change.Deposed != "" || change.Address != address && change.Name != address {
				continue
			}
			// The current object comes before any deposed one.
			if at := slices.Index(addresses, change.Address); at >= 0 && judged.Changes[at].Deposed == "" {
				matches = append(matches, &Finding{change, judged.Changes[at]})
			}
		}
	}
	switch len(matches) {
	case 0:
		return nil, fmt.Errorf("%s has no change at %s%s", in.Name, address, suggest.Hint(address, known))
	case 1:
		return matches[0], nil
	}
	return nil, fmt.Errorf("%s has %d changes called %s; give one plan, and the full address", in.Name, len(matches), address)
}

// Acceptable returns the attributes whose differences a person may accept: all
// that are open, or those named.
func (f *Finding) Acceptable(named []string) ([]string, error) {
	change := f.Change
	if change.Action != plan.Update && change.Action != plan.Replace || change.Requested || change.ExactBytes {
		return nil, fmt.Errorf("%s is not a difference in a resource's values, so there is nothing to accept", change.Address)
	} else if change.Limits.FromText {
		return nil, fmt.Errorf("text hides values, so nothing in it can be accepted; give the plan as JSON")
	}
	var open, all []string
	for _, d := range f.Judged.Differences {
		attribute := report.AttributeOf(d.Path)
		if all = append(all, attribute); verdict.Cleared(d.Verdict) || d.Verdict == verdict.Dropped || len(named) > 0 && !slices.Contains(named, attribute) {
			continue
		}
		switch {
		case d.Verdict == verdict.Real && (d.Rule != "" || d.Cause == verdict.Conflict):
			return nil, fmt.Errorf("%s cannot be accepted: %s To accept other attributes, name them with --attribute", d.Path, d.Evidence)
		case attribute == "" || d.Predicted || !plan.IsExact(change, attribute):
			return nil, fmt.Errorf("%s has a value that is masked or not yet known (%q), and only exact values can be accepted; name other attributes with --attribute", change.Address, d.Path)
		case !slices.Contains(open, attribute):
			open = append(open, attribute)
		}
	}
	for _, name := range named {
		if !slices.Contains(open, name) {
			return nil, fmt.Errorf("--attribute: %s has no difference to review in %s%s", change.Address, name, suggest.Hint(name, all))
		}
	}
	if len(open) == 0 {
		return nil, fmt.Errorf("%s has no difference that needs review, so there is nothing to accept", change.Address)
	}
	return open, nil
}
