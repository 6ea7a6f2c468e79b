package intercept

import (
	"bytes"
	"errors"
	"os"
	"testing"

	"github.com/trueplan/trueplan/internal/run/relay"
)

func TestWhatIsNotUnderstoodIsPassedOnAsItCame(t *testing.T) {
	garbage := relay.Message{0xff}
	babbles := relay.Call(func(relay.Message) (relay.Message, error) { return garbage, nil })
	fails := func(relay.Message) (relay.Message, error) { return nil, os.ErrClosed }
	onBothProtocols(t, "each call", fakeProvider{}, func(t *testing.T, e *fakeEngine) {
		apply := func(provider *Provider, request relay.Message, call relay.Call) (relay.Message, error) {
			return e.Apply(provider, request, func(string) relay.Call { return call })
		}
		for method, serve := range map[string]func(*Provider, relay.Message, relay.Call) (relay.Message, error){
			"PlanResourceChange": e.Plan, "ApplyResourceChange": apply,
			"ReadResource": e.Refresh, "ReadDataSource": e.ReadDataSource,
		} {
			for _, request := range []relay.Message{e.request(method).Encode(), garbage} {
				answer, err := serve(e.provider, request, babbles)
				if err != nil || !bytes.Equal(answer, garbage) {
					t.Errorf("%s: got %v, %v", method, answer, err)
				}

				_, err = serve(e.provider, request, fails)
				if !errors.Is(err, os.ErrClosed) {
					t.Errorf("%s: got the error %v", method, err)
				}
			}
		}
		e.wantRecord("")
	})
}
