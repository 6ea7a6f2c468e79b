package terraform

import (
	"strconv"
	"strings"

	"github.com/trueplan/trueplan/internal/plan"
)

// stateMoves orders the moves so that each goes to a free address. An object that is in the way and is
// wanted nowhere is set aside at an address that is not configured, where the next plan destroys it.
func (k *keeper) stateMoves(refactoring plan.Refactoring) []plan.AddressMove {
	var moves []plan.AddressMove
	move := func(from, to string) {
		moves = append(moves, plan.AddressMove{Kind: plan.StateMove, From: from, To: to})
	}
	setAside := func(change *plan.Change) string {
		k.parked++
		address := change.Type.Name + ".set_aside_" + strconv.Itoa(k.parked)
		move(change.Address, address)
		return address
	}

	// Filling an address frees that of the object which goes there, so each chain is moved from its end.
	isFilled := map[*plan.Change]bool{}
	fillChain := func(end *plan.Change, endIsAt string) {
		for free := end; free != nil && !isFilled[free]; {
			isFilled[free] = true
			source := refactoring.Predecessor(free)
			if source == end {
				move(endIsAt, free.Address)
			} else if source != nil {
				move(source.Address, free.Address)
			}
			free = source
		}
	}
	for _, object := range refactoring.Objects {
		if refactoring.Successor(object.To) != nil {
			continue
		}
		if object.To.Action != plan.Create {
			setAside(object.To)
		}
		fillChain(object.To, "")
	}
	// What is left goes round in a circle.
	for _, object := range refactoring.Objects {
		if !isFilled[object.To] {
			fillChain(object.To, setAside(object.To))
		}
	}
	return moves
}

func stateCommands(moves []plan.AddressMove) string {
	lines := make([]string, len(moves))
	for i, move := range moves {
		lines[i] = "tofu state mv " + quoteForShell(move.From) + " " + quoteForShell(move.To)
	}
	return strings.Join(lines, "\n")
}

func quoteForShell(text string) string { return "'" + strings.ReplaceAll(text, "'", `'\''`) + "'" }
