package intercept

import (
	"bytes"
	"sync"

	"github.com/trueplan/trueplan/internal/engine/terraform/ctyvalue"
	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/run"
	"github.com/trueplan/trueplan/internal/run/relay"
	"github.com/trueplan/trueplan/internal/run/terraform/protocol"
	"github.com/trueplan/trueplan/internal/value"
)

// Refresh serves ReadResource. It keeps the calls that find an object changed:
// applying noise may undo such drift, and then the noise is not cured.
func (in *Interceptor) Refresh(provider *Provider, encoded relay.Message, call relay.Call) (relay.Message, error) {
	original, err := call(encoded)
	if err != nil {
		return nil, err
	}

	run.Try(in.Log, func() {
		request, isRequest := provider.Protocol.Decode("ReadResource.Request", encoded)
		answer, isAnswer := provider.Protocol.Decode("ReadResource.Response", original)
		if !isRequest || !isAnswer {
			return
		}
		if !bytes.Equal(request.Packed("current_state"), answer.Packed("new_state")) {
			in.refreshes.add(provider.resourceType(request.Text("type_name")), refreshCall{request, answer})
		}
	})
	return original, nil
}

// refreshes has what the state held of each object that a refresh found changed.
type refreshes struct {
	mu sync.Mutex
	// undecoded has the calls by type. Most runs never need to look inside.
	undecoded map[plan.Type][]refreshCall
	stored    map[objectKey]value.Value
}

type refreshCall struct{ request, answer protocol.Message }

// objectKey names an object as a refresh found it: by its id, or else by all its values.
type objectKey struct {
	resourceType plan.Type
	fingerprint  string
}

func objectKeyOf(resourceType plan.Type, state value.Value) objectKey {
	if id := state.Get("id"); !id.IsEmpty() {
		return objectKey{resourceType, id.Fingerprint()}
	}
	return objectKey{resourceType, state.Fingerprint()}
}

func (r *refreshes) add(resourceType plan.Type, call refreshCall) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.undecoded == nil {
		r.undecoded = map[plan.Type][]refreshCall{}
		r.stored = map[objectKey]value.Value{}
	}
	r.undecoded[resourceType] = append(r.undecoded[resourceType], call)
}

// stateBefore returns an object as the state had it before the refresh, or nothing if it had not drifted.
func (r *refreshes) stateBefore(object *planRequest) value.Value {
	r.mu.Lock()
	defer r.mu.Unlock()

	resourceType := object.resourceType
	for _, call := range r.undecoded[resourceType] {
		stored, wasStored := object.schema.Unpack(call.request, "current_state")
		found, wasFound := object.schema.Unpack(call.answer, "new_state")
		if wasStored && wasFound {
			r.stored[objectKeyOf(resourceType, ctyvalue.From(found))] = ctyvalue.From(stored)
		}
	}
	delete(r.undecoded, resourceType)

	return r.stored[objectKeyOf(resourceType, ctyvalue.From(object.prior))]
}
