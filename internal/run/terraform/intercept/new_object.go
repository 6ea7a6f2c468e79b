package intercept

import (
	"slices"

	"github.com/trueplan/trueplan/internal/run/relay"
	"github.com/trueplan/trueplan/internal/value"
)

// The engine plans a replacement twice. The first plan, which a cure answers, starts from the old
// object, and so keeps the old value of a computed argument that was removed. Only the second,
// which starts from nothing, shows what the new object would be.

const newObjectIsNotPlanned = "The provider did not plan the new object, so nothing shows that it would be the same."

// objectionToKeepingObject returns why the old object cannot stand in for the one that would replace it, or "".
func (a *cureAttempt) objectionToKeepingObject() string {
	created := a.original.planAsNew(a.call)
	if created == nil {
		return newObjectIsNotPlanned
	}
	created.replacePaths = a.original.replacePaths
	diagnosis := a.in.Diagnose(created.toJudge())
	if diagnosis.Gap != "" {
		return diagnosis.Gap
	}

	// The edits of the first plan are made in place. And since that plan has the same configuration
	// and keeps a zero value, the provider takes such a value for an unset one.
	accounted := slices.Concat(a.edits, diagnosis.BlankPaths)
	for _, path := range diagnosis.OtherPaths {
		if !slices.ContainsFunc(accounted, func(other value.Path) bool { return slices.Equal(other, path) }) {
			return path.Attribute() + ": The new object would have another value. " +
				"Write the noisy value as the state has it."
		}
	}
	return ""
}

// planAsNew asks for the plan of a create with the same configuration. It returns nil if there is none.
func (r *planRequest) planAsNew(call relay.Call) *plannedChange {
	request := r.request.Clone()
	request.SetPacked("prior_state", packedNull)
	request.CopyField("proposed_new_state", r.request, "config")
	request.Clear("prior_private")
	request.Clear("prior_identity")
	return r.plan(request, call)
}
