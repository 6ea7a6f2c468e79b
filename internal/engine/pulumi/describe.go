package pulumi

import "github.com/trueplan/trueplan/internal/plan"

// describe returns nil for a resource that stays as it is.
func (r *resource) describe() *plan.Change {
	action := r.action()
	isHiddenByPulumi := r.urn.isDefaultProvider() && (action == plan.Create || action == plan.Delete)
	if len(r.ops) == 0 || isHiddenByPulumi {
		return nil
	}

	change := r.newChange(action)
	switch action {
	case plan.NoOp:
		return r.describeSame(change)
	case plan.Read:
		return r.describeRead(change)
	case plan.Update, plan.Replace:
		r.noteOptions(change)
		r.noteRequests(change)
		r.compare(change)
	default:
		change.Before = r.live()
		change.After = r.urn.inputsIn(r.wanted)
		outlivesStack := r.old.Get("retainOnDelete").IsTrue() || r.old.Get("external").IsTrue()
		if action == plan.Delete && outlivesStack {
			change.Action = plan.Forget
		}
	}
	return change
}

// describeSame returns nil unless the options or the inputs differ, though the engine calls no provider.
func (r *resource) describeSame(change *plan.Change) *plan.Change {
	r.noteOptions(change)
	switch {
	case change.PreviousAddress != "":
		change.Action = plan.Move
	case len(change.ReportedDiffs) > 0:
		change.Action = plan.Update
	}
	r.noteDroppedEdits(change)
	if change.Action == plan.NoOp && len(change.ReportedDiffs) == 0 {
		return nil
	}
	return change
}

// describeRead makes a data source of a read that must wait for the update. It
// returns nil for one that was done during the preview.
func (r *resource) describeRead(change *plan.Change) *plan.Change {
	if r.wanted.Get("id").Text() != unknownString {
		return nil
	}
	change.Type.Name = "data." + change.Type.Name
	change.Type.Aliases = [2]string{}
	change.After = r.urn.inputsIn(r.wanted)
	return change
}

// newChange returns the resource's change, with no values yet.
func (r *resource) newChange(action plan.Action) *plan.Change {
	token := r.urn.token()
	change := &plan.Change{
		Identity: plan.Identity{
			Address: string(r.urn),
			Deposed: r.deposed,
			Name:    r.urn.name(),
			Type:    typeOf(token),
		},
		Values: plan.Values{Schema: schemaOf(token)},
		Action: action,
	}
	if disposal := r.disposal(); disposal != (plan.Disposal{}) {
		*change.EditDisposal() = disposal
	}
	return change
}

func addDiff(change *plan.Change, diff plan.ReportedDiff) {
	change.ReportedDiffs = append(change.ReportedDiffs, diff)
}
