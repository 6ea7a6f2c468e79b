package source

import (
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/hashicorp/hcl/v2/hclwrite"

	"github.com/trueplan/trueplan/internal/engine/terraform/addr"
	"github.com/trueplan/trueplan/internal/plan"
)

// Vantage is a module on the way to an address. The prefix is the part of the address that leads to it.
type Vantage struct {
	*Module
	Prefix string
}

// VantagesOf returns the modules that can name an address, from the root inwards.
func (s *Source) VantagesOf(address string) []Vantage {
	vantages := []Vantage{{s.Root, ""}}
	calls := addr.Parse(address).Module
	for i, call := range calls {
		child := vantages[i].Children[call.Name]
		prefix := calls[:i+1].Prefix()
		if child == nil || !strings.HasPrefix(address, prefix) {
			break
		}
		vantages = append(vantages, Vantage{child, prefix})
	}
	return vantages
}

// Statement is a moved or a removed block of the configuration. The second has no `to`.
type Statement struct{ From, To string }

// Statements returns a module's blocks of one type.
func (m *Module) Statements(blockType string) []Statement {
	var statements []Statement
	for _, block := range m.Others {
		if block.Type == blockType {
			statements = append(statements, Statement{addressIn(block, "from"), addressIn(block, "to")})
		}
	}
	return statements
}

// addressIn returns an argument as a plan spells addresses, whatever its spaces and escapes. It is "" if there is none.
func addressIn(block *hclsyntax.Block, name string) string {
	expr := Argument(block.Body, name)
	if expr == nil {
		return ""
	}
	traversal, _ := hcl.AbsTraversalForExpr(expr) // the engine refuses anything else
	return string(hclwrite.TokensForTraversal(traversal).Bytes())
}

// Joined leads a move into the chain of moved blocks that already ends at its new address, since the
// engines refuse two blocks with one `to`. Its two ends are the same if that chain makes the move
// already. If it cannot be joined, it is returned as it is, with sentences that say why.
func (s *Source) Joined(move plan.AddressMove) (joined plan.AddressMove, obstacle string) {
	joined = move
	isPassed := map[string]bool{move.From: true}
	for !isPassed[joined.To] {
		isPassed[joined.To] = true
		joined = s.oneBlockEarlier(joined)
	}
	if joined.From != joined.To && addr.Parse(joined.To).Type() != addr.Parse(move.To).Type() {
		return move, "A moved block from another type leads there already. Take that out first."
	}
	return joined, ""
}

// oneBlockEarlier ends a move where the block that leads to its new address begins, if there is one.
func (s *Source) oneBlockEarlier(move plan.AddressMove) plan.AddressMove {
	for _, v := range s.VantagesOf(move.To) {
		statements := v.Statements("moved")
		i := slices.IndexFunc(statements, func(block Statement) bool { return v.Prefix+block.To == move.To })
		if i < 0 {
			continue
		}
		move.To = v.Prefix + statements[i].From
		if len(v.Prefix) < len(move.Module) {
			move.Module = ""
		}
		break
	}
	return move
}
