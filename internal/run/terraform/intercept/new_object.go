package intercept

import (
	"slices"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/run/relay"
)

// The engine plans a replacement twice. The first plan, which a cure answers, starts from the old
// object, and so keeps the old value of a computed argument that was removed. Only the second,
// which starts from nothing, shows what the new object would be.

const newObjectIsNotPlanned = "The provider did not plan the new object, so nothing shows that it would be the same."

// objectionToKeepingObject returns why the old object cannot stand in for the one that would replace it, or "".
func (in *Interceptor) objectionToKeepingObject(replacement *plannedChange, call relay.Call) string {
	created := replacement.planAsNew(call)
	if created == nil {
		return newObjectIsNotPlanned
	}
	created.replacePaths = replacement.replacePaths
	change := created.toJudge()
	diagnosis := in.Diagnose(change)
	if diagnosis.Gap != "" {
		return diagnosis.Gap
	}

	for _, path := range diagnosis.OtherPaths {
		attribute := path.Attribute()
		// What the first plan shows has been judged already.
		if !slices.Contains(replacement.differing, attribute) && !isStoredAsZero(change, attribute) {
			return attribute + ": The new object would have another value. Write the noisy value as the state has it."
		}
	}
	return ""
}

// isStoredAsZero tells an attribute that is unset in the new object, and that the state holds as
// a zero value. The first plan has the same configuration and keeps it, so the provider equates them.
func isStoredAsZero(change *plan.Change, attribute string) bool {
	return attribute != "" && change.Before.Get(attribute).IsZero() && change.After.Get(attribute).IsEmpty()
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
