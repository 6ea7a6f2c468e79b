package terraform

import (
	"bytes"
	"sync"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/run"
	"github.com/trueplan/trueplan/internal/run/relay"
	"github.com/trueplan/trueplan/internal/value"
)

// refreshes keeps what the state held of each object that a refresh found
// changed. Applying noise may undo such drift, and then it is not cured.
type refreshes struct {
	mu sync.Mutex
	// undecoded has the calls by type. Most runs never need to look inside.
	undecoded map[plan.Type][]refresh
	stored    map[object]value.Value
}

type refresh struct{ request, answer message }

// object names one as it was found: by its id, or else by all its values.
type object struct {
	kind plan.Type
	name string
}

func objectOf(kind plan.Type, state value.Value) object {
	if id := state.Get("id"); !id.IsEmpty() {
		return object{kind, id.Fingerprint()}
	}
	return object{kind, state.Fingerprint()}
}

// refresh serves ReadResource.
func (ps *pass) refresh(p *provider, encoded relay.Message, ask relay.Call) (relay.Message, error) {
	original, err := ask(encoded)
	if err != nil {
		return nil, err
	}
	run.Try(ps.log, func() {
		request, isRequest := p.protocol.decode("ReadResource.Request", encoded)
		answer, isAnswer := p.protocol.decode("ReadResource.Response", original)
		if isRequest && isAnswer && !bytes.Equal(request.packed("current_state"), answer.packed("new_state")) {
			ps.refreshes.add(p.typeOf("managed", request.text("type_name")), refresh{request, answer})
		}
	})
	return original, nil
}

func (r *refreshes) add(kind plan.Type, call refresh) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.undecoded == nil {
		r.undecoded, r.stored = map[plan.Type][]refresh{}, map[object]value.Value{}
	}
	r.undecoded[kind] = append(r.undecoded[kind], call)
}

// before returns the subject as the state had it, or nothing if the refresh found it so.
func (r *refreshes) before(s *subject) value.Value {
	r.mu.Lock()
	defer r.mu.Unlock()
	for _, call := range r.undecoded[s.kind] {
		stored, wasStored := s.unpack(call.request, "current_state")
		found, wasFound := s.unpack(call.answer, "new_state")
		if wasStored && wasFound {
			r.stored[objectOf(s.kind, valueOf(found))] = valueOf(stored)
		}
	}
	delete(r.undecoded, s.kind)
	return r.stored[objectOf(s.kind, valueOf(s.prior))]
}
