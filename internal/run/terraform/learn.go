package terraform

import (
	"github.com/zclconf/go-cty/cty"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/run/relay"
)

// noteCreation withdraws what is known of an earlier object with the same identity.
func (ps *pass) noteCreation(p *provider, encoded relay.Message, answer message) {
	request, _ := p.protocol.decode("ApplyResourceChange.Request", encoded)
	if s := p.catalogue().shape(request.text("type_name")); s != nil {
		if state, exists := s.unpack(answer, "new_state"); exists {
			ps.learner.Withdraw(p.typeOf("managed", request.text("type_name")), valueOf(state))
		}
	}
}

// learn asks after an update what the next plan would. The engine is told
// nothing of it.
func (ps *pass) learn(u *update, applied message, foundNothing bool, call caller) {
	if ps.watches || u.asked == nil || len(applied.errors()) > 0 {
		return
	}
	ps.learner.Learn(u.asked.change(u.asked.planned, nil), foundNothing, func() *plan.Change {
		read, found := u.readBack(applied, call("ReadResource"))
		if !found {
			return nil
		}
		again := u.asked.planAgain(read, call("PlanResourceChange"))
		if again == nil {
			return nil
		}
		return again.change(again.planned, nil)
	})
}

func (u *update) readBack(applied message, ask relay.Call) (message, bool) {
	protocol := u.provider.protocol
	request := protocol.empty("ReadResource.Request")
	request.take("type_name", u.request, "type_name")
	request.take("provider_meta", u.request, "provider_meta")
	request.take("current_state", applied, "new_state")
	request.take("current_identity", applied, "new_identity")
	request.take("private", applied, "private")
	encoded, err := ask(request.encode())
	answer, ok := protocol.decode("ReadResource.Response", encoded)
	return answer, err == nil && ok && len(answer.errors()) == 0 && !answer.has("deferred")
}

// planAgain plans the same configuration for the object as it was read.
func (s *subject) planAgain(read message, ask relay.Call) *proposal {
	state, exists := s.unpack(read, "new_state")
	proposed, ok := s.unpack(s.request, "proposed_new_state")
	if !exists || !ok {
		return nil
	}
	// As the engine does, propose what is there for what the provider computes.
	wanted := proposed.AsValueMap()
	for name := range wanted {
		if s.block.Get("attributes", name, "computed").IsTrue() && s.config.GetAttr(name).IsNull() {
			wanted[name] = state.GetAttr(name)
		}
	}
	again := *s
	again.prior, again.request = state, s.request.clone()
	again.request.take("prior_state", read, "new_state")
	again.request.take("prior_identity", read, "new_identity")
	again.request.take("prior_private", read, "private")
	s.pack(again.request, "proposed_new_state", cty.ObjectVal(wanted))
	return again.ask(again.request, ask)
}
