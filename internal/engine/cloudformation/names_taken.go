package cloudformation

import (
	"cmp"
	"fmt"

	"github.com/trueplan/trueplan/internal/plan"
)

// The service makes all new resources before it deletes any old one. So a fixed name is
// still taken when a resource is replaced, gets another logical id or goes to another stack.

// nameSlot is a name, within what it must be unique.
type nameSlot struct {
	environment, typeName, name string
	// in is set for a name that can be compared only within one stack.
	in *stack
}

func (n *fixedName) slot() nameSlot {
	slot := nameSlot{environment: n.in.environment(), typeName: n.resource.change.Type.Name}
	slot.name = n.parts.Fingerprint()
	if !isSameEverywhere(n.parts) {
		slot.in = n.in
	}
	return slot
}

// findTakenNames gives an obstacle to each resource that is made under a name which is in use.
func (a app) findTakenNames() {
	holders := map[nameSlot]*fixedName{}
	var wanted []*fixedName
	for s, it := range a.items() {
		if !it.isResource() || (it.change.Action == plan.NoOp && !s.hasLeftTheApp()) {
			continue
		}
		if name := s.nameOf(oldSide, it); name != nil {
			holders[name.slot()] = name
		}
		isMade := it.change.Action == plan.Create || isReplacementInQuestion(it.change)
		if name := s.nameOf(wantedSide, it); isMade && name != nil && !name.mayMove() {
			wanted = append(wanted, name)
		}
	}

	for _, name := range wanted {
		holder := holders[name.slot()]
		if holder == nil {
			continue
		}
		if obstacle, isInTheWay := a.obstacleOfName(holder, name); isInTheWay {
			obstacle.Unsure = obstacle.Unsure || !holder.isSure || !name.isSure
			obstacle.OnlyIfReplaced = name.resource.change.Action != plan.Create
			name.resource.change.AddObstacle(obstacle)
		}
	}
}

// obstacleOfName is for a resource that is made under the name which the holder has today.
func (a app) obstacleOfName(holder, taker *fixedName) (_ plan.Obstacle, isInTheWay bool) {
	old := holder.resource.change
	made := taker.resource.change
	if old == made {
		return plan.Obstacle{
			Reason: fmt.Sprintf("%s cannot be replaced while it keeps its %s.", displayName(made), taker),
			WayRound: "A new resource is made before the old one goes, so " + inOrder(
				"give the resource another name, or none, and deploy",
				"if you need the old name, put it back and deploy again, which replaces the resource once more"),
		}, customNames[made.Type.Name] != nil && made.Action != plan.Create
	}

	owner := displayName(old)
	if holder.in.root() != taker.in.root() {
		owner = old.Address + " in " + holder.in.root().name
	}
	obstacle, isInTheWay := a.heldByAnother(holder, taker)
	obstacle.Reason = fmt.Sprintf("%s needs the %s, which %s still has.", displayName(made), taker, owner)
	return obstacle, isInTheWay
}

// heldByAnother finds the way round a name that goes from one resource to another.
func (a app) heldByAnother(holder, taker *fixedName) (_ plan.Obstacle, isInTheWay bool) {
	const (
		removeOld = "take the old one out, and deploy"
		anew      = "To make it anew, without its data, "
	)
	if holder.isRetained() {
		steps := inOrder(removeOld, "add the new one, and run `cdk import` or an import change set")
		return plan.Obstacle{WayRound: "Its DeletionPolicy keeps the old resource and its name, so " + steps}, true
	}
	if holder.in.root() == taker.in.root() {
		const keep = "To keep the resource, give it back its logical id, or use `cdk refactor` or a stack refactor. "
		return plan.Obstacle{WayRound: keep + anew + inOrder(removeOld, "add the new one, and deploy")}, true
	}
	obstacle, isInTheWay := a.takenBy(holder.in.root(), taker.in.root())
	obstacle.WayRound = "To keep the resource, move it with `cdk refactor`. " + anew + obstacle.WayRound
	return obstacle, isInTheWay
}

// isRetained reports whether the resource outlives its removal from the stack.
func (n *fixedName) isRetained() bool { return retains(n.in.deletionPolicy(n.resource)) }

func displayName(change *plan.Change) string { return cmp.Or(change.Name, change.Address) }
