package terraform

import (
	"sync"
	"sync/atomic"

	"github.com/trueplan/trueplan/internal/engine/terraform/ctyvalue"
	"github.com/trueplan/trueplan/internal/run/relay"
	"github.com/trueplan/trueplan/internal/run/terraform/intercept"
	"github.com/trueplan/trueplan/internal/run/terraform/protocol"
)

// written keeps the later stages from planning again what an earlier one has written.
//
// A service may hand a value back in another spelling. One apply writes such an object once, and
// gives its dependants what the write returned. Staged, it would be in every plan, and they would
// never be known. So it is left as the write left it, while the state, its arguments and the
// service's answer are all what they were right after the write. A nil *written does nothing.
type written struct {
	isRecording atomic.Bool
	// objects has a writtenObject for each writtenKey.
	objects sync.Map
}

// writtenKey names an object by the state that its write returned.
type writtenKey struct{ provider, typeName, state string }

// writtenObject has the fingerprints of what was sent, and of what a read then found.
type writtenObject struct{ config, readBack string }

func (w *written) setRecording(isRecording bool) {
	if w != nil {
		w.isRecording.Store(isRecording)
	}
}

// exchange is one call about an object, decoded.
type exchange struct {
	provider        *intercept.Provider
	schema          *protocol.ResourceSchema
	request, answer protocol.Message
}

// decodeExchange reports whether the call succeeded, and could be read.
func decodeExchange(p *intercept.Provider, method string, request, answer relay.Message) (exchange, bool) {
	e := exchange{provider: p}
	var isRequest, isAnswer bool
	e.request, isRequest = p.Protocol.Decode(method+".Request", request)
	e.answer, isAnswer = p.Protocol.Decode(method+".Response", answer)
	e.schema = p.Schema().Resource(e.request.Text("type_name"))
	isRead := isRequest && isAnswer && e.schema != nil
	return e, isRead && !e.answer.HasErrors() && !e.answer.Has("deferred")
}

// fingerprint is "" for a state or a configuration that is missing, or not wholly known.
func (e exchange) fingerprint(m protocol.Message, field protocol.Field) string {
	object, exists := e.schema.Unpack(m, field)
	if !exists || !object.IsWhollyKnown() {
		return ""
	}
	return ctyvalue.From(object).Fingerprint()
}

func (e exchange) key(m protocol.Message, stateField protocol.Field) writtenKey {
	return writtenKey{e.provider.Address, e.request.Text("type_name"), e.fingerprint(m, stateField)}
}

// around returns the calls to a provider as a stage is to see them.
func (w *written) around(p *intercept.Provider, methods intercept.Methods) intercept.Methods {
	if w == nil {
		return methods
	}
	return func(method string) relay.Call {
		return func(request relay.Message) (relay.Message, error) {
			answer, err := methods(method)(request)
			if err != nil {
				return nil, err
			}
			if e, ok := decodeExchange(p, method, request, answer); ok && w.amend(method, e) {
				return e.answer.Encode(), nil
			}
			return answer, nil
		}
	}
}

// amend reports whether it has changed the answer.
func (w *written) amend(method string, e exchange) bool {
	switch method {
	case "ReadResource":
		return w.keepState(e)
	case "PlanResourceChange":
		return w.planNothing(e)
	}
	return false
}

// record reads an object back after its write.
func (w *written) record(p *intercept.Provider, sent, returned relay.Message, read relay.Call) {
	if w == nil || !w.isRecording.Load() {
		return
	}
	applied, ok := decodeExchange(p, "ApplyResourceChange", sent, returned)
	if !ok {
		return
	}
	key := applied.key(applied.answer, "new_state")
	if key.state == "" {
		return
	}

	request := p.Protocol.ReadAfter(applied.request, applied.answer).Encode()
	answer, err := read(request)
	if err != nil {
		return
	}
	if found, ok := decodeExchange(p, "ReadResource", request, answer); ok {
		w.objects.Store(key, writtenObject{
			config:   applied.fingerprint(applied.request, "config"),
			readBack: found.fingerprint(found.answer, "new_state"),
		})
	}
}

// find returns the record of the object whose state is in a request.
func (w *written) find(e exchange, stateField protocol.Field) (writtenObject, bool) {
	found, _ := w.objects.Load(e.key(e.request, stateField))
	object, isFound := found.(writtenObject)
	return object, isFound && object.config != "" && object.readBack != ""
}

// keepState answers a refresh with the stored state, if the service has what it had right after the write.
func (w *written) keepState(e exchange) bool {
	object, isFound := w.find(e, "current_state")
	if !isFound || object.readBack != e.fingerprint(e.answer, "new_state") {
		return false
	}
	e.answer.CopyField("new_state", e.request, "current_state")
	return true
}

// planNothing takes out a change that repeats the write. Only a provider on the old SDK plans one
// from the state that it returned, and the engine lets only such a provider keep any old value.
func (w *written) planNothing(e exchange) bool {
	if !e.answer.Flag("legacy_type_system") {
		return false
	}
	object, isFound := w.find(e, "prior_state")
	if !isFound || object.config != e.fingerprint(e.request, "config") {
		return false
	}
	e.answer.CopyField("planned_state", e.request, "prior_state")
	e.answer.Clear("requires_replace")
	return true
}
