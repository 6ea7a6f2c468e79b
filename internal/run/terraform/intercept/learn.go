package intercept

import (
	"github.com/zclconf/go-cty/cty"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/run/relay"
	"github.com/trueplan/trueplan/internal/run/terraform/protocol"
)

// learn asks after an update what the next plan would. The engine is told nothing of it.
func (in *Interceptor) learn(u *update, applied protocol.Message, foundNothing bool, methods Methods) {
	if u.unpinned == nil || applied.HasErrors() {
		return
	}

	replan := func() *plan.Change {
		read, isRead := u.readBack(applied, methods("ReadResource"))
		if !isRead {
			return nil
		}
		next := u.unpinned.planFrom(read, methods("PlanResourceChange"))
		if next == nil {
			return nil
		}
		return next.asUpdate(next.planned)
	}
	in.Learn(u.unpinned.asUpdate(u.unpinned.planned), foundNothing, replan)
}

// readBack refreshes the object that was just applied, and reports whether it could.
func (r *planRequest) readBack(applied protocol.Message, call relay.Call) (protocol.Message, bool) {
	version := r.provider.Protocol
	request := version.New("ReadResource.Request")
	request.CopyField("type_name", r.request, "type_name")
	request.CopyField("provider_meta", r.request, "provider_meta")
	request.CopyField("current_state", applied, "new_state")
	request.CopyField("current_identity", applied, "new_identity")
	request.CopyField("private", applied, "private")

	encoded, err := call(request.Encode())
	if err != nil {
		return protocol.Message{}, false
	}
	answer, ok := version.Decode("ReadResource.Response", encoded)
	return answer, ok && !answer.HasErrors() && !answer.Has("deferred")
}

// planFrom plans the same configuration for the object as a read found it. It returns nil if it cannot.
func (r *planRequest) planFrom(read protocol.Message, call relay.Call) *plannedChange {
	state, exists := r.schema.Unpack(read, "new_state")
	proposedState, ok := r.schema.Unpack(r.request, "proposed_new_state")
	if !exists || !ok {
		return nil
	}

	// As the engine does, propose what is there for what the provider computes.
	proposed := proposedState.AsValueMap()
	for name := range proposed {
		isComputed := r.schema.Block.Get("attributes", name, "computed").IsTrue()
		if isComputed && r.config.GetAttr(name).IsNull() {
			proposed[name] = state.GetAttr(name)
		}
	}

	next := *r
	next.prior = state
	next.request = r.request.Clone()
	next.request.CopyField("prior_state", read, "new_state")
	next.request.CopyField("prior_identity", read, "new_identity")
	next.request.CopyField("prior_private", read, "private")
	r.schema.Pack(next.request, "proposed_new_state", cty.ObjectVal(proposed))
	return next.plan(next.request, call)
}
