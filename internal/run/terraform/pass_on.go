package terraform

import (
	"path"

	"google.golang.org/grpc"

	"github.com/trueplan/trueplan/internal/run/relay"
	"github.com/trueplan/trueplan/internal/run/terraform/intercept"
)

// passOn gives a call to a process of the provider, through the interceptor if that has a use for it.
func (s *session) passOn(p *provider, target *instance, method string, stream grpc.ServerStream) error {
	direct := func(name string) relay.Call {
		return relay.Caller(stream.Context(), target.conn, p.Protocol.Method(name))
	}
	staged := s.written.around(p.Provider, direct)

	var serve func(relay.Message) (relay.Message, error)
	switch name := path.Base(method); name {
	case "PlanResourceChange":
		serve = func(request relay.Message) (relay.Message, error) { return s.plan(p.Provider, request, staged(name)) }
	case "ReadResource":
		serve = func(request relay.Message) (relay.Message, error) {
			return s.interceptor.Refresh(p.Provider, request, staged(name))
		}
	case "ReadDataSource":
		serve = func(request relay.Message) (relay.Message, error) {
			return s.interceptor.ReadDataSource(p.Provider, request, direct(name))
		}
	case "ApplyResourceChange":
		serve = func(request relay.Message) (relay.Message, error) {
			answer, err := s.interceptor.Apply(p.Provider, request, direct)
			s.written.record(p.Provider, request, answer, direct("ReadResource"))
			return answer, err
		}
	default:
		return relay.Forward(stream, target.conn, method)
	}
	return relay.Answer(stream, serve)
}

// plan serves PlanResourceChange, and tells onReplace of a replacement that no cure has taken out.
func (s *session) plan(p *intercept.Provider, request relay.Message, call relay.Call) (relay.Message, error) {
	answer, err := s.interceptor.Plan(p, request, call)
	onReplace := s.onReplace.Load()
	if err != nil || onReplace == nil {
		return answer, err
	}

	if e, ok := decodeExchange(p, "PlanResourceChange", request, answer); ok && e.answer.Has("requires_replace") {
		if _, exists := e.schema.Unpack(e.request, "prior_state"); exists {
			(*onReplace)()
		}
	}
	return answer, nil
}
