package terraform

import (
	"slices"
	"strings"

	"github.com/trueplan/trueplan/internal/engine/terraform/addr"
	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/value"
)

// noteMovables describes the objects that may be renamed. It goes by the values as planned.
func (d *Document) noteMovables(r *resolver) {
	candidates := movableAmong(d.changed)
	for _, in := range candidates {
		block := d.root.block(in.Address)
		movable := movableOf(in, block)
		if movable.New != nil {
			movable.New.Location = d.regionOf(block)
			movable.Uses = r.usesOf(in, block, movable.New.Inputs)
		}
	}
	if len(candidates) > 0 {
		keeper := newKeeper(d.changed, d.unchangedAddresses, d.root)
		keeper.source = d.source
		d.plan.Engine.Moving.Keep = keeper.keep
	}
}

// noteMovablesOfText does that for pasted text, which shows neither references nor what stays.
func noteMovablesOfText(p *plan.Plan) {
	var changed []*instance
	for _, change := range p.Changes {
		hasValues := change.Before.Len()+change.After.Len() > 0
		isWhole := len(change.Limits().PartlyShown) == 0
		if plan.KindOf(change.Type.Name) == plan.ManagedResource && hasValues && isWhole {
			changed = append(changed, &instance{Address: addr.Parse(change.Address), change: change})
		}
	}
	for _, in := range movableAmong(changed) {
		movable := movableOf(in, nil)
		if isUpdateOrReplace(in.change) {
			movable.Old.IsPartial = true
			movable.New.IsPartial = true
		}
	}
	keeper := newKeeper(changed, addressList{}, nil)
	keeper.isPartial = true
	p.Engine.Moving.Keep = keeper.keep
}

// movableAmong returns the destroys, the creates, and the changes that trade values with another
// of their type, as the elements of a list do when it shifts. It returns none if there can be no pair.
func movableAmong(changed []*instance) []*instance {
	if !slices.ContainsFunc(changed, mayLoseObject) {
		return nil
	}
	managed := slices.DeleteFunc(slices.Clone(changed), func(in *instance) bool {
		return in.Mode() != addr.Managed || in.Block == "" || in.change.Deposed != ""
	})
	trading := tradingValues(managed)
	var candidates []*instance
	hasOld := false
	hasNew := false
	for _, in := range managed {
		change := in.change
		// What uses a shifted element is unknown, and shifts with it.
		mayFollow := len(trading) > 0 && placeOf(in.Address).Key() != "" && IsAwaited(change.After)
		isDisplaced := isUpdateOrReplace(change) && !change.Requested && (trading[change] || mayFollow)
		if isDisplaced || change.Action == plan.Delete || change.Action == plan.Create {
			candidates = append(candidates, in)
			hasOld = hasOld || change.Action != plan.Create
			hasNew = hasNew || change.Action != plan.Delete
		}
	}
	if !hasOld || !hasNew {
		return nil
	}
	return candidates
}

// mayLoseObject is true of a destroy, and of an update to an element, which may take the values of its neighbour.
func mayLoseObject(in *instance) bool {
	if in.change.Action == plan.Update {
		return strings.Contains(in.change.Address, "[")
	}
	return in.change.Action == plan.Delete || in.change.Action == plan.Replace
}

// tradingValues returns the updates and replacements that give up a value which another change
// asks for, or that ask for one which another gives up.
func tradingValues(changed []*instance) map[*plan.Change]bool {
	byType := map[string][]*plan.Change{}
	for _, in := range changed {
		byType[in.change.Type.Name] = append(byType[in.change.Type.Name], in.change)
	}

	trading := map[*plan.Change]bool{}
	for _, ofType := range byType {
		for _, attribute := range editedAttributes(ofType) {
			for _, change := range tradersOf(ofType, attribute) {
				if isUpdateOrReplace(change) {
					trading[change] = true
				}
			}
		}
	}
	return trading
}

// tradersOf returns those of one type's changes that trade the values of an attribute.
func tradersOf(changes []*plan.Change, attribute string) (traders []*plan.Change) {
	givenUp := map[uint64][]*plan.Change{}
	askedFor := map[uint64][]*plan.Change{}
	for _, change := range changes {
		before := change.Before.Get(attribute)
		after := change.After.Get(attribute)
		if value.Equal(before, after) {
			continue
		}
		if !before.IsZero() {
			old := nameOrWhole(before)
			givenUp[old] = append(givenUp[old], change)
		}
		if !after.IsZero() && after.Kind() != value.Unknown {
			wanted := nameOrWhole(after)
			askedFor[wanted] = append(askedFor[wanted], change)
		}
	}

	for traded, givers := range givenUp {
		takers := askedFor[traded]
		if len(takers) > 0 && (!slices.Equal(givers, takers) || tradeUnderOneName(givers, attribute)) {
			traders = append(append(traders, givers...), takers...)
		}
	}
	return traders
}

// tradeUnderOneName takes changes that all keep one name in an attribute, as in the same edit to many
// objects' tags. It reports whether any asks for the whole value that another gives up.
func tradeUnderOneName(changes []*plan.Change, attribute string) bool {
	if len(changes) == 1 {
		return false
	}
	givenUp := map[uint64]bool{}
	for _, change := range changes {
		givenUp[change.Before.Get(attribute).Hash()] = true
	}
	return slices.ContainsFunc(changes, func(change *plan.Change) bool {
		return givenUp[change.After.Get(attribute).Hash()]
	})
}

// nameOrWhole tells an object, such as metadata, by its name, since the rest may be edited or unknown.
func nameOrWhole(v value.Value) uint64 {
	for _, name := range []value.Value{v.Get("name"), v.Get("Name"), v.Index(0).Get("name")} {
		if name.IsScalar() {
			return name.Hash()
		}
	}
	return v.Hash()
}

// editedAttributes returns those to which some update or replacement gives a known new value.
func editedAttributes(changes []*plan.Change) (edited []string) {
	for _, change := range changes {
		if !isUpdateOrReplace(change) {
			continue
		}
		for name, after := range change.After.Fields() {
			mayBeNew := after.Kind() != value.Unknown && !slices.Contains(edited, name)
			if mayBeNew && !value.Equal(change.Before.Get(name), after) {
				edited = append(edited, name)
			}
		}
	}
	return edited
}

// movableOf gives a change its sides. The block is nil if the plan has no configuration.
func movableOf(in *instance, block *blockConfig) *plan.Movable {
	change := in.change
	change.Movable = &plan.Movable{Place: placeOf(in.Address)}
	if change.Action != plan.Create {
		change.Movable.Old = &plan.Object{Inputs: change.Before, Location: regionIn(change.Before.Get("arn").Text())}
	}
	if change.Action != plan.Delete {
		change.Movable.New = &plan.Object{Inputs: wantedInputs(change, block)}
	}
	return change.Movable
}

func placeOf(address addr.Address) plan.Place {
	var place plan.Place
	add := func(name string, key addr.Key) {
		place = append(place, plan.PlaceStep{Text: name})
		if key != addr.NoKey {
			place = append(place, plan.PlaceStep{Text: string(key), IsKey: true})
		}
	}
	for _, call := range address.Module {
		add("module."+call.Name, call.Key)
	}
	add(address.Block, address.Key)
	return place
}

// regionIn returns the region of an ARN, or "".
func regionIn(arn string) string {
	if parts := strings.SplitN(arn, ":", 5); len(parts) == 5 && parts[0] == "arn" {
		return parts[3]
	}
	return ""
}
