package intercept

import (
	"testing"

	pulumirpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
)

func (e *fakeEngine) create(inputs string, isPreview bool) {
	e.t.Helper()
	request := &pulumirpc.CreateRequest{Urn: e.urn, Properties: wire(e.t, inputs), Preview: isPreview}
	_, err := e.client.Create(e.t.Context(), request)
	must(e.t, err)
}

func TestWhatACreateTeaches(t *testing.T) {
	const sent, returned = `{"name":"db"}`, `{"name":"DB"}`
	undecided := &pulumirpc.DiffResponse{Changes: pulumirpc.DiffResponse_DIFF_UNKNOWN}
	for _, c := range []struct {
		name                string
		provider            fakeProvider
		isPreview, isNoCure bool
		learned             string
	}{
		{name: "it comes back as it was sent", provider: fakeProvider{updated: sent}},
		{name: "it comes back otherwise", provider: fakeProvider{updated: sent, live: returned}, learned: "name=created"},
		{name: "the provider leaves the diff to the engine", provider: fakeProvider{updated: returned, diff: undecided}},
		{name: "the read fails", provider: fakeProvider{updated: returned, readError: unavailable}},
		{name: "it is not found yet", provider: fakeProvider{updated: returned, liveID: new("")}},
		{name: "in a preview", provider: fakeProvider{updated: returned}, isPreview: true},
		{name: "with --no-cure", provider: fakeProvider{updated: returned}, isNoCure: true},
	} {
		t.Run(c.name, func(t *testing.T) {
			e := newEngine(t, &c.provider, func(e *fakeEngine) {
				e.run.NoCure = c.isNoCure
				withLedger(e)
			})
			e.create(sent, c.isPreview)
			if got := e.learned(); got != c.learned {
				t.Errorf("learned %q, want %q", got, c.learned)
			}
			e.wantRecord("")
		})
	}
}

func TestACreateSettlesAReplacement(t *testing.T) {
	const outputs = `{"name":"DB","size":10}`
	for inputs, want := range map[string]string{`{"name":"db","size":10}`: "none", `{"name":"DB","size":20}`: "size!"} {
		e := newEngine(t, &fakeProvider{updated: outputs, forceNew: []string{"name", "size"}}, withLedger)
		e.create(inputs, false)
		e.learned()

		e.nextRun()
		if got := e.diff(object{olds: outputs, news: inputs}); got != want {
			t.Errorf("for %s the engine was given %q, want %q", inputs, got, want)
		}
	}
}
