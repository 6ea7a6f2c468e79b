package terraform

import (
	"strings"

	"github.com/trueplan/trueplan/internal/engine/terraform/addr"
	"github.com/trueplan/trueplan/internal/engine/terraform/source"
	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/rename"
)

// The engines refuse two moved blocks that share just one end, in whichever modules they stand.
// This file fits new blocks to each other. Source.Joined fits them to those that are there.

// statement is a moved block that is to be written.
type statement struct{ from, to string }

// isRemovedOnPurpose reports whether a removed block names an address, or something round it or in it.
func (f *Folder) isRemovedOnPurpose(address string) bool {
	for _, v := range f.Source.VantagesOf(address) {
		name := addr.WithoutKeys(strings.TrimPrefix(address, v.Prefix))
		for _, removed := range v.Statements("removed") {
			if name == removed.From || addr.IsWithin(name, removed.From) || addr.IsWithin(removed.From, name) {
				return true
			}
		}
	}
	return false
}

// end is one side of a move, as the source of a module on its way names it.
type end struct {
	dir, name string
	isTo      bool
}

// proposedMoves has the blocks that would be written for each end. One in a module's source
// holds for all its callers, and so may meet a move that one of them needs.
type proposedMoves map[end]map[statement]bool

func (f *Folder) proposedMovesOf(renames []*rename.Rename) proposedMoves {
	proposed := proposedMoves{}
	for _, r := range renames {
		for _, move := range r.Moves {
			for i, address := range []string{move.From, move.To} {
				for _, v := range f.Source.VantagesOf(address)[1:] {
					at := end{v.Dir, addr.WithoutKeys(strings.TrimPrefix(address, v.Prefix)), i == 1}
					if proposed[at] == nil {
						proposed[at] = map[statement]bool{}
					}
					proposed[at][insideModule(move)] = true
				}
			}
		}
	}
	return proposed
}

// servesAllCallers reports whether no other move shares an end with one in a module's source.
func (p proposedMoves) servesAllCallers(module *source.Module, move plan.AddressMove) bool {
	block := insideModule(move)
	return len(p[end{module.Dir, block.from, false}]) <= 1 && len(p[end{module.Dir, block.to, true}]) <= 1
}

// insideModule returns a move as it is written in its Module.
func insideModule(move plan.AddressMove) statement {
	return statement{strings.TrimPrefix(move.From, move.Module), strings.TrimPrefix(move.To, move.Module)}
}
