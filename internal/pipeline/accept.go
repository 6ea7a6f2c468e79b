package pipeline

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/trueplan/trueplan/internal/judge"
	"github.com/trueplan/trueplan/internal/ledger"
	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/present"
	"github.com/trueplan/trueplan/internal/report"
	"github.com/trueplan/trueplan/internal/suggest"
	"github.com/trueplan/trueplan/internal/verdict"
)

// Find judges the one change that has an address, or a name, as if nothing had been accepted.
func Find(ctx context.Context, in Input, options Options, address string) (*judge.Judgement, error) {
	knowledge, err := LoadKnowledge(ctx, options.Rules, options.Ledger)
	if err != nil {
		return nil, err
	}
	found, err := newLoader(knowledge, options).load(ctx, []Input{in})
	if err != nil {
		return nil, err
	}
	judged := knowledge.judgeRecalling(found.plans, ledger.Observed)

	var matches []*judge.Judgement
	for candidate := range judged.Changes() {
		change := candidate.Change
		if change.Deposed == "" && (change.Address == address || change.Name == address) {
			matches = append(matches, candidate)
		}
	}
	switch len(matches) {
	case 0:
		hint := suggest.Hint(address, shownAddresses(judged))
		return nil, fmt.Errorf("%s has no change at %s%s", in.Name, address, hint)
	case 1:
		return matches[0], nil
	}
	return nil, fmt.Errorf("%s has %d changes called %s; give one plan, and the full address",
		in.Name, len(matches), address)
}

// shownAddresses returns the addresses as a message may quote them.
func shownAddresses(judged *Judged) []string {
	var addresses []string
	for _, change := range judged.Report().Changes {
		addresses = append(addresses, change.Address)
	}
	return addresses
}

// Acceptable returns the attributes whose differences a person may accept: all
// that are open, or those named.
func Acceptable(judged *judge.Judgement, named []string) ([]string, error) {
	if err := checkChangeIsAcceptable(judged.Change); err != nil {
		return nil, err
	}
	shown := present.Change(judged)
	var open, all []string
	for i, d := range judged.Differences {
		attribute := d.Path.Attribute()
		all = append(all, attribute)
		isAskedFor := len(named) == 0 || slices.Contains(named, attribute)
		if !isAskedFor || d.IsCleared() || d.Verdict == verdict.Dropped {
			continue
		}
		if err := checkDifferenceIsAcceptable(judged.Change, d, shown.Differences[i]); err != nil {
			return nil, err
		}
		if !slices.Contains(open, attribute) {
			open = append(open, attribute)
		}
	}

	address := judged.Change.Address
	for _, name := range named {
		if !slices.Contains(open, name) {
			hint := suggest.Hint(name, all)
			return nil, fmt.Errorf("--attribute: %s has no difference to review in %s%s", address, name, hint)
		}
	}
	if len(open) == 0 {
		return nil, fmt.Errorf("%s has no difference that needs review, so there is nothing to accept", address)
	}
	return open, nil
}

func checkChangeIsAcceptable(change *plan.Change) error {
	editsValues := change.Action == plan.Update || change.Action == plan.Replace
	if !editsValues || change.Requested || change.ExactBytes {
		return fmt.Errorf("%s is not a difference in a resource's values, so there is nothing to accept",
			change.Address)
	}
	if change.IsFromText() {
		return errors.New("text hides values, so nothing in it can be accepted; give the plan as JSON")
	}
	return nil
}

// checkDifferenceIsAcceptable decides by d, and words its refusal by shown, which is masked.
func checkDifferenceIsAcceptable(change *plan.Change, d judge.Difference, shown report.Difference) error {
	if d.IsRealForCertain() {
		return fmt.Errorf("%s cannot be accepted: %s To accept other attributes, name them with --attribute",
			shown.Path, shown.Evidence)
	}
	attribute := d.Path.Attribute()
	if attribute == "" || d.Predicted || !plan.IsExact(change, attribute) {
		return fmt.Errorf("%s has a value that is masked or not yet known (%q), "+
			"and only exact values can be accepted; name other attributes with --attribute", change.Address, shown.Path)
	}
	return nil
}
