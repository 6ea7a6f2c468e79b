package terraform

import (
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2/hclsyntax"

	"github.com/trueplan/trueplan/internal/engine/terraform/addr"
	"github.com/trueplan/trueplan/internal/engine/terraform/source"
	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/rename"
)

// The engines refuse two moved blocks that share just one end, in whichever modules they stand.
// This file fits new blocks to those that are there, and to each other.

// vantage is a module on the way to an address. The prefix is the part of the address that leads to it.
type vantage struct {
	*source.Module
	prefix string
}

// vantagesOf returns the modules that can name an address, from the root inwards.
func (f *Folder) vantagesOf(address string) []vantage {
	vantages := []vantage{{f.Source.Root, ""}}
	calls := addr.Parse(address).Module
	for i, call := range calls {
		child := vantages[i].Children[call.Name]
		prefix := calls[:i+1].Prefix()
		if child == nil || !strings.HasPrefix(address, prefix) {
			break
		}
		vantages = append(vantages, vantage{child, prefix})
	}
	return vantages
}

// statement is a moved or a removed block of the configuration. The second has no `to`.
type statement struct{ from, to string }

// statementsOf returns a module's blocks of one type.
func statementsOf(module *source.Module, blockType string) []statement {
	spelled := func(block *hclsyntax.Block, name string) string {
		expr := source.Argument(block.Body, name)
		if expr == nil {
			return ""
		}
		return string(expr.Range().SliceBytes(module.Texts[expr.Range().Filename]))
	}
	var statements []statement
	for _, block := range module.Others {
		if block.Type == blockType {
			statements = append(statements, statement{spelled(block, "from"), spelled(block, "to")})
		}
	}
	return statements
}

// isRemovedOnPurpose reports whether a removed block names an address, or something round it or in it.
func (f *Folder) isRemovedOnPurpose(address string) bool {
	for _, v := range f.vantagesOf(address) {
		name := addr.WithoutKeys(strings.TrimPrefix(address, v.prefix))
		for _, removed := range statementsOf(v.Module, "removed") {
			if name == removed.from || addr.IsWithin(name, removed.from) || addr.IsWithin(removed.from, name) {
				return true
			}
		}
	}
	return false
}

// joined leads a move into the chain of blocks that already ends at its new address, if there is one.
// Its two ends are the same if that chain makes the move already, as it does after an earlier run.
func (f *Folder) joined(move plan.AddressMove) plan.AddressMove {
	isPassed := map[string]bool{move.From: true}
	for !isPassed[move.To] {
		isPassed[move.To] = true
		for _, v := range f.vantagesOf(move.To) {
			statements := statementsOf(v.Module, "moved")
			i := slices.IndexFunc(statements, func(s statement) bool { return v.prefix+s.to == move.To })
			if i < 0 {
				continue
			}
			move.To = v.prefix + statements[i].from
			if len(v.prefix) < len(move.Module) {
				move.Module = ""
			}
			break
		}
	}
	return move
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
				for _, v := range f.vantagesOf(address)[1:] {
					at := end{v.Dir, addr.WithoutKeys(strings.TrimPrefix(address, v.prefix)), i == 1}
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
