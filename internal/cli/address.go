package cli

import (
	"fmt"
	"slices"
	"strings"

	"github.com/trueplan/trueplan/internal/report"
	"github.com/trueplan/trueplan/internal/suggest"
)

// filterByAddress keeps the changes at or under the addresses, and their root causes.
// The summary still counts all changes.
func filterByAddress(whole *report.Report, addresses []string) (*report.Report, error) {
	if len(addresses) == 0 {
		return whole, nil
	}
	all := slices.Concat(whole.Changes, whole.Drift, whole.NoLongerPlanned)
	for _, address := range addresses {
		if err := checkAddress(all, address); err != nil {
			return nil, err
		}
	}

	shown := *whole
	shown.Patches = nil // a patch is for a whole stack
	shown.Changes = changesUnder(whole.Changes, addresses)
	shown.Drift = changesUnder(whole.Drift, addresses)
	shown.NoLongerPlanned = changesUnder(whole.NoLongerPlanned, addresses)
	shown.RootCauses = slices.DeleteFunc(slices.Clone(whole.RootCauses), func(cause report.RootCause) bool {
		return !concernsAny(cause, shown.Changes)
	})
	return &shown, nil
}

// checkAddress refuses an address that selects nothing, since it is likely misspelt.
func checkAddress(changes []report.Change, address string) error {
	var known []string
	for _, c := range changes {
		if isUnder(c, address) {
			return nil
		}
		known = append(known, c.Address)
	}
	return fmt.Errorf("--address: the plan has no change at %s%s", address, suggest.Hint(address, known))
}

func changesUnder(changes []report.Change, addresses []string) []report.Change {
	return slices.DeleteFunc(slices.Clone(changes), func(c report.Change) bool {
		return !slices.ContainsFunc(addresses, func(address string) bool { return isUnder(c, address) })
	})
}

// isUnder reports whether address is that of a change, or of a module, resource or stack that holds it.
func isUnder(c report.Change, address string) bool {
	if c.Name == address || c.Address == address {
		return true
	}
	rest, hasPrefix := strings.CutPrefix(c.Address, address)
	return hasPrefix && strings.ContainsAny(rest[:1], ".[/")
}

// concernsAny reports whether a root cause is one of the changes, or sets one off.
func concernsAny(cause report.RootCause, changes []report.Change) bool {
	return slices.ContainsFunc(changes, func(c report.Change) bool {
		return c.Stack == cause.Stack && (c.Address == cause.Address || slices.Contains(c.Roots, cause.Address))
	})
}
