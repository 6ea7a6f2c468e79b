package terraform

import (
	"slices"

	"github.com/trueplan/trueplan/internal/engine/terraform/addr"
	"github.com/trueplan/trueplan/internal/plan"
)

// impliedMoves has the moves that the engine makes by itself where count is added or taken away, by the
// module or resource without keys. It stops making one once a moved block names anything in there.
type impliedMoves map[string][]plan.AddressMove

func impliedMovesOf(changed []*plan.Change) impliedMoves {
	implied := impliedMoves{}
	isListed := map[string]bool{}
	for _, change := range changed {
		if addr.WithoutKeys(change.PreviousAddress) != addr.WithoutKeys(change.Address) {
			continue
		}
		before := addr.Split(change.PreviousAddress)
		prefix := ""
		for i, step := range addr.Split(change.Address) {
			name := prefix + step.Name
			to := name + string(step.Key)
			if before[i].Key+step.Key == addr.IndexKey(0) && !isListed[to] { // one has that key, and the other none
				isListed[to] = true
				move := plan.AddressMove{Kind: plan.MovedBlock, From: name + string(before[i].Key), To: to}
				implied[addr.WithoutKeys(name)] = append(implied[addr.WithoutKeys(name)], move)
			}
			prefix = to + "."
		}
	}
	return implied
}

// calledOffBy returns the implied moves that must be written out beside some others.
func (implied impliedMoves) calledOffBy(moves []plan.AddressMove) []plan.AddressMove {
	var names []string
	for _, move := range moves {
		for _, address := range []string{move.From, move.To} {
			prefix := ""
			for _, name := range addr.Names(address) {
				names = append(names, prefix+name)
				prefix += name + "."
			}
		}
	}
	var calledOff []plan.AddressMove
	for _, name := range slices.Compact(slices.Sorted(slices.Values(names))) {
		calledOff = append(calledOff, implied[name]...)
	}
	return calledOff
}
