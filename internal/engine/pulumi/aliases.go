package pulumi

import (
	"strconv"
	"strings"

	"github.com/trueplan/trueplan/internal/plan"
)

// keep words the aliases that keep renamed resources.
func (p *Preview) keep(refactoring plan.Refactoring) plan.Keeping {
	keeping := plan.Keeping{From: nameOfPlace(refactoring.From), To: nameOfPlace(refactoring.To)}
	if len(refactoring.Objects) == 1 {
		only := refactoring.Objects[0]
		keeping.From = p.nameUnderParent(urn(only.From.Address), oldState)
		keeping.To = p.nameUnderParent(urn(only.To.Address), newState)
	}

	var lines []string
	for _, object := range refactoring.Objects {
		if p.inheritsAlias(object, refactoring) {
			continue
		}
		move := plan.AddressMove{Kind: plan.PulumiAlias, From: object.From.Address, To: object.To.Address}
		move.Object = object
		move.Alias = p.aliasOf(urn(move.From), urn(move.To))
		keeping.Moves = append(keeping.Moves, move)
		lines = append(lines, "// "+strconv.Quote(object.To.Name), optionText(move))
	}

	switch len(keeping.Moves) {
	case 0:
		keeping.Remedy = "The alias of its parent keeps it."
	case 1:
		move := keeping.Moves[0]
		keeping.Remedy = "Add this to the options of " + strconv.Quote(move.Object.To.Name) + ", and preview again."
		keeping.Code = optionText(move)
	default:
		keeping.Remedy = "Add these to the options of each resource, and preview again."
		keeping.Code = strings.Join(lines, "\n")
	}
	return keeping
}

func nameOfPlace(place plan.Place) string {
	if len(place) == 0 {
		return "the stack"
	}
	return place.Join("/")
}

// nameUnderParent tells two resources of one name apart. Where the parent is not listed, its type does.
func (p *Preview) nameUnderParent(u urn, state stateOf) string {
	if parent := p.parentOf(u, state); parent != "" {
		return parent.name() + "/" + u.name()
	}
	if parentTypes := u.parentTypes(); parentTypes != "" {
		return parentTypes + "/" + u.name()
	}
	return u.name()
}

// parentTypes returns the types of a resource's parents, as its URN has them.
func (u urn) parentTypes() string {
	return strings.TrimSuffix(strings.TrimSuffix(u.part(2), u.token()), "$")
}

// inheritsAlias reports whether the engine works out a resource's old URN from the alias of its parent.
// It gives a name that starts with the parent's new name the parent's old one instead.
func (p *Preview) inheritsAlias(object plan.MovedObject, refactoring plan.Refactoring) bool {
	old := urn(object.From.Address)
	parent := p.resources[resourceKey{urn: p.parentOf(urn(object.To.Address), newState)}]
	if parent == nil || refactoring.Predecessor(parent.change) == nil {
		return false
	}
	oldParent := urn(refactoring.Predecessor(parent.change).Address)
	name := object.To.Name
	if rest, isNamedForParent := strings.CutPrefix(name, parent.urn.name()); isNamedForParent {
		name = oldParent.name() + rest
	}
	return old.name() == name && old.parentTypes() == oldParent.part(2)
}

// aliasOf names only what changed, so that the alias serves every stack where it can.
func (p *Preview) aliasOf(old, wanted urn) plan.Alias {
	var alias plan.Alias
	if old.parentTypes() != wanted.parentTypes() {
		alias.NoParent = old.parentTypes() == ""
		alias.Parent = string(p.parentOf(old, oldState))
		if alias == (plan.Alias{}) {
			return alias
		}
	}
	if old.name() != wanted.name() {
		alias.Name = old.name()
	}
	return alias
}

// optionText writes an alias as a TypeScript program has it.
func optionText(move plan.AddressMove) string {
	var fields []string
	if move.Alias.Name != "" {
		fields = append(fields, "name: "+strconv.Quote(move.Alias.Name))
	}
	if move.Alias.NoParent {
		fields = append(fields, "parent: pulumi.rootStackResource")
	} else if move.Alias.Parent != "" {
		fields = append(fields, "parent: "+strconv.Quote(move.Alias.Parent))
	}
	if fields == nil {
		return "aliases: [" + strconv.Quote(move.From) + "]"
	}
	return "aliases: [{" + strings.Join(fields, ", ") + "}]"
}
