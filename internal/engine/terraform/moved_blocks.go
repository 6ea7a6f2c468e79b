package terraform

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/trueplan/trueplan/internal/engine/terraform/addr"
	"github.com/trueplan/trueplan/internal/engine/terraform/source"
	"github.com/trueplan/trueplan/internal/plan"
)

// keeper words the moves that keep renamed objects. Both engines refuse a moved block whose
// `from` is still declared, and pass over one whose `to` has an object.
type keeper struct {
	// contents has what is in each module, resource and instance, by its address.
	contents func() map[string]*contents
	implied  func() impliedMoves
	root     *moduleConfig
	// source is nil if it was not given.
	source *source.Source
	// isPartial is set if the plan does not list the objects that stay.
	isPartial bool
	// parked counts the addresses that were made up to set an object aside.
	parked int
}

// contents is what the plan has at or below an address.
type contents struct {
	deletes, creates []*plan.Change
	// hasOthers is set if any object there is neither destroyed nor created.
	hasOthers bool
}

// newKeeper lasts as long as the plan, so it keeps only the changes, and parses their addresses again if it is asked.
func newKeeper(instances []*instance, unchanged addressList, root *moduleConfig) *keeper {
	changed := changesOf(instances)
	return &keeper{
		root:     root,
		contents: sync.OnceValue(func() map[string]*contents { return contentsOf(changed, unchanged) }),
		implied:  sync.OnceValue(func() impliedMoves { return impliedMovesOf(changed) }),
	}
}

func contentsOf(changed []*plan.Change, unchanged addressList) map[string]*contents {
	all := map[string]*contents{}
	add := func(address addr.Address, change *plan.Change) {
		place := placeOf(address)
		for i := range place {
			prefix := place[:i+1].Join(".")
			if all[prefix] == nil {
				all[prefix] = &contents{}
			}
			all[prefix].add(change)
		}
	}
	for _, change := range changed {
		if address := addr.Parse(change.Address); address.Mode() != addr.Data {
			add(address, change)
		}
	}
	for address := range unchanged.all() {
		add(addr.Parse(address), &plan.Change{Action: plan.NoOp})
	}
	return all
}

func (c *contents) add(change *plan.Change) {
	switch change.Action {
	case plan.Delete:
		c.deletes = append(c.deletes, change)
	case plan.Create:
		c.creates = append(c.creates, change)
	default:
		c.hasOthers = true
	}
}

func (k *keeper) keep(refactoring plan.Refactoring) plan.Keeping {
	keeping := plan.Keeping{From: nameOfPlace(refactoring.From), To: nameOfPlace(refactoring.To)}
	moves, areBlocks := k.movedBlocks(refactoring)
	if !areBlocks {
		keeping.Moves = k.stateMoves(refactoring)
		keeping.Remedy = "A moved block cannot name an address that stays in use. " +
			"Before you apply, move the objects in the state with these commands (or terraform's), and plan again."
		if refactoring.Objects[0].From.Movable.Place.Key() != "" {
			keeping.Remedy += " With for_each over names, a list cannot shift."
		}
		keeping.Code = stateCommands(keeping.Moves)
		return keeping
	}

	moves = slices.Concat(k.implied().calledOffBy(moves), moves)
	keeping.Moves = moves
	moves, remark := k.fitToSource(moves)
	if len(moves) == 0 {
		keeping.Remedy = "The code has this move already. Plan again."
		return keeping
	}

	where := "the root module"
	if module, inside := insideOneModule(moves); module != "" {
		where = "the source of " + module
		moves = inside
	}
	keeping.Remedy = plan.Sentences("Add this to "+where+", and plan again.", remark)
	keeping.Code = blocksText(moves)
	return keeping
}

// fitToSource returns the blocks to write beside those that the source has, and what to know of them.
func (k *keeper) fitToSource(moves []plan.AddressMove) (fitted []plan.AddressMove, remark string) {
	if k.source == nil {
		return moves, ""
	}
	for _, move := range moves {
		joined, obstacle := k.source.Joined(move)
		if joined.From == joined.To {
			continue
		}
		fitted = append(fitted, joined)
		if joined.To != move.To && remark == "" {
			remark = "It leads into a moved block that the code has already."
		}
		remark = cmp.Or(obstacle, remark)
	}
	return fitted, remark
}

func nameOfPlace(place plan.Place) string {
	if len(place) == 0 {
		return "the root module"
	}
	return place.Join(".")
}

// movedBlocks returns as few blocks as serve. It answers false if some object can be moved by none.
func (k *keeper) movedBlocks(refactoring plan.Refactoring) (moves []plan.AddressMove, areBlocks bool) {
	// serves has the answer for each block that was considered, by its two addresses.
	serves := map[[2]string]bool{}
	for _, object := range refactoring.Objects {
		if object.From.Action != plan.Delete || object.To.Action != plan.Create {
			return nil, false
		}
		isCovered := false
		for _, block := range blocksFor(object) {
			key := [2]string{block.from.Join("."), block.to.Join(".")}
			if _, isSeen := serves[key]; !isSeen {
				serves[key] = k.serves(block, refactoring)
				if serves[key] {
					moves = append(moves, block.move(object))
				}
			}
			if isCovered = serves[key]; isCovered {
				break
			}
		}
		if !isCovered {
			return nil, false
		}
	}
	return moves, true
}

// movedBlock is the two ends of a block.
type movedBlock struct {
	from, to plan.Place
	// isOneObject is set if the block can move nothing but one instance.
	isOneObject bool
}

// blocksFor returns the blocks that would move an object, the widest first. Both ends of
// one must be modules, or both resources.
func blocksFor(object plan.MovedObject) []movedBlock {
	from := object.From.Movable.Place
	to := object.To.Movable.Place
	blocks := []movedBlock{{from, to, endsWithKey(from) || endsWithKey(to)}}
	for len(from) > 1 && len(to) > 1 && from[len(from)-1] == to[len(to)-1] {
		from = from[:len(from)-1]
		to = to[:len(to)-1]
		blocks = append(blocks, movedBlock{from: from, to: to})
	}
	slices.Reverse(blocks)
	return blocks
}

func endsWithKey(place plan.Place) bool { return place[len(place)-1].IsKey }

// serves reports whether a block moves just what was paired, and perhaps objects that are then destroyed anyway.
func (k *keeper) serves(block movedBlock, refactoring plan.Refactoring) bool {
	if block.isOneObject {
		return true
	}
	from := block.from.Join(".")
	to := block.to.Join(".")
	source := k.contents()[from]
	target := k.contents()[to]
	// Where one end has a key and the other has none, that one means just its instance without a key.
	isWithinCall := addr.IsWithin(to, from) || addr.IsWithin(from, to)
	if source.hasOthers || target.hasOthers || k.mayStayDeclared(block) {
		return false
	}
	if isWithinCall && !slices.Equal(block.from.WithoutKeys(), block.to.WithoutKeys()) {
		return false
	}
	if !isWithinCall && len(source.creates)+len(target.deletes) > 0 {
		return false
	}

	arrivals := map[string]*plan.Change{}
	for _, deleted := range source.deletes {
		arrivals[to+strings.TrimPrefix(deleted.Address, from)] = deleted
		successor := refactoring.Successor(deleted)
		if successor != nil && arrivals[successor.Address] != deleted {
			return false
		}
	}
	isMisled := func(created *plan.Change) bool { return arrivals[created.Address] != refactoring.Predecessor(created) }
	return !slices.ContainsFunc(target.creates, isMisled)
}

// mayStayDeclared reports whether the configuration may still have the module that a block moves.
// One whose resources all go may keep its outputs and lookups.
func (k *keeper) mayStayDeclared(block movedBlock) bool {
	address := addr.Parse(block.from.Join("."))
	if address.Block != "" {
		return false
	}
	if k.isPartial {
		return true
	}
	isOtherCall := !slices.Equal(block.from.WithoutKeys(), block.to.WithoutKeys())
	return isOtherCall && k.root.at(address.Module) != nil
}

func (b movedBlock) move(object plan.MovedObject) plan.AddressMove {
	move := plan.AddressMove{Kind: plan.MovedBlock, From: b.from.Join("."), To: b.to.Join("."), Object: object}

	// Keys may come from the caller, so only a change of names is sure to be in the module's own source.
	shared := 0
	for shared < min(len(b.from), len(b.to)) && b.from[shared] == b.to[shared] {
		shared++
	}
	from := b.from[shared:]
	to := b.to[shared:]
	hasOnlyNames := len(from.WithoutKeys()) == len(from) && len(to.WithoutKeys()) == len(to)
	if shared > 0 && len(from) > 0 && len(to) > 0 && hasOnlyNames {
		move.Module = b.from[:shared].Join(".") + "."
	}
	return move
}

// insideOneModule returns the block that, written in a module, does the same move in several of its instances.
func insideOneModule(moves []plan.AddressMove) (module string, inside []plan.AddressMove) {
	relative := func(m plan.AddressMove) plan.AddressMove {
		return plan.AddressMove{From: strings.TrimPrefix(m.From, m.Module), To: strings.TrimPrefix(m.To, m.Module)}
	}
	first := moves[0]
	isOther := func(m plan.AddressMove) bool { return m.Module == "" || relative(m) != relative(first) }
	if len(moves) == 1 || slices.ContainsFunc(moves, isOther) {
		return "", nil
	}
	return addr.WithoutKeys(strings.TrimSuffix(first.Module, ".")), []plan.AddressMove{relative(first)}
}

func blocksText(moves []plan.AddressMove) string {
	blocks := make([]string, len(moves))
	for i, move := range moves {
		blocks[i] = fmt.Sprintf("moved {\n  from = %s\n  to   = %s\n}", move.From, move.To)
	}
	return strings.Join(blocks, "\n")
}
