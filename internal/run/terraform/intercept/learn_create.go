package intercept

import (
	"bytes"

	"github.com/zclconf/go-cty/cty"

	"github.com/trueplan/trueplan/internal/cure"
	"github.com/trueplan/trueplan/internal/engine/terraform/ctyvalue"
	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/run"
	"github.com/trueplan/trueplan/internal/run/relay"
	"github.com/trueplan/trueplan/internal/run/terraform/protocol"
)

// afterCreate follows an apply that was not read as an update. It withdraws what the ledger knows of
// the object that is left, and if that is a new one, asks what the next plan would.
func (in *Interceptor) afterCreate(
	provider *Provider, encoded relay.Message, answer protocol.Message, methods Methods,
) {
	request, _ := provider.Protocol.Decode("ApplyResourceChange.Request", encoded)
	typeName := request.Text("type_name")
	schema := provider.Schema().Resource(typeName)
	if schema == nil {
		return
	}
	state, exists := schema.Unpack(answer, "new_state")
	if !exists {
		return
	}
	resourceType := provider.resourceType(typeName)
	in.WithdrawAll(resourceType, ctyvalue.From(state))

	config, hasConfig := schema.Unpack(request, "config")
	isCreate := bytes.Equal(request.Packed("prior_state"), packedNull)
	if !isCreate || !hasConfig || answer.HasErrors() {
		return
	}
	created := &planRequest{
		provider: provider, resourceType: resourceType, schema: schema,
		request: request, prior: state, config: config,
	}
	replan := func() []*plan.Change { return created.nextChanges(answer, methods) }
	in.LearnFromCreate(func() []*plan.Change { return run.Within(in.Log, cure.LongestReadBack, replan) })
}

// nextChanges returns what the next plan would show for an object that this request has just created.
// A replacement is there twice: as it is planned from the object, and from nothing.
func (r *planRequest) nextChanges(applied protocol.Message, methods Methods) []*plan.Change {
	read, isRead := r.readBack(applied, methods("ReadResource"))
	if !isRead {
		return nil
	}
	state, exists := r.schema.Unpack(read, "new_state")
	if !exists {
		return nil
	}

	call := methods("PlanResourceChange")
	next := r.asPlanRequest(proposedObject(r.schema.Block, state, r.config)).planFrom(read, call)
	if next == nil || len(next.differing) == 0 {
		return nil
	}
	changes := []*plan.Change{next.toJudge()}
	if !next.isReplacement() {
		return changes
	}
	if again := next.planAsNew(call); again != nil {
		again.replacePaths = next.replacePaths
		changes = append(changes, again.toJudge())
	}
	return changes
}

// asPlanRequest turns a request to apply into one to plan the same configuration.
func (r *planRequest) asPlanRequest(proposed cty.Value) *planRequest {
	next := *r
	next.request = r.provider.Protocol.New("PlanResourceChange.Request")
	for _, name := range []protocol.Field{"type_name", "config", "provider_meta"} {
		next.request.CopyField(name, r.request, name)
	}
	r.schema.Pack(next.request, "proposed_new_state", proposed)
	return &next
}
