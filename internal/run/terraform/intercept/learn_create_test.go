package intercept

import "testing"

func TestWhatACreateTeaches(t *testing.T) {
	const made = "id: one, mode: slow"
	replaced := []string{"size"}
	for _, c := range []struct {
		name     string
		provider fakeProvider
		isNoCure bool
		learned  string
	}{
		{name: "it comes back as it was sent", provider: fakeProvider{applied: made}},
		{name: "it comes back otherwise", provider: fakeProvider{applied: made, live: "size: S"}, learned: "size=created"},
		{name: "a rule explains it", provider: fakeProvider{applied: made, live: "tier: GOLD"}},
		{
			name:     "it would be replaced",
			provider: fakeProvider{applied: made, live: "size: S", forceNew: replaced},
			learned:  "size=created mode=filled-in",
		},
		{
			name:     "a rule explains why it would be replaced",
			provider: fakeProvider{applied: made, live: "tier: GOLD", forceNew: []string{"tier"}},
			learned:  "mode=filled-in",
		},
		{name: "the create fails", provider: fakeProvider{applied: made, live: "size: S", applyFields: anError}},
		{name: "the read fails", provider: fakeProvider{applied: made, live: "size: S", readFields: anError}},
		{name: "it is not found yet", provider: fakeProvider{applied: made, live: "null"}},
		{name: "the next plan fails", provider: fakeProvider{applied: made, live: "size: S", answerFields: anError}},
		{name: "with --no-cure", provider: fakeProvider{applied: made, live: "size: S"}, isNoCure: true},
	} {
		onBothProtocols(t, c.name, c.provider, func(t *testing.T, e *fakeEngine) {
			finish := e.learnInto(t.TempDir())
			e.NoCure = c.isNoCure
			e.apply(e.plan("null", "size: s, tier: gold"))
			if got := finish(); got != c.learned {
				t.Errorf("learned %q, want %q", got, c.learned)
			}
			e.wantRecord("")
		})
	}
}

func TestAReplacementIsCuredOnlyAsTheObjectWasCreated(t *testing.T) {
	provider := fakeProvider{applied: "id: one, mode: slow", live: "size: S", forceNew: []string{"size"}}
	for _, c := range []struct{ name, createdWith, prior, config, want string }{
		{"nothing is edited", "size: s", "size: S, mode: slow", "size: s", ""},
		{"an edit beside it", "size: s", "size: S, mode: slow", "size: s, owner: app", "owner=app"},
		{"another spelling", "size: s", "size: S, mode: slow", "size: 's '", "replace: size=s "},
		{"an argument is removed", "size: s, mode: slow", "size: S, mode: slow", "size: s", "replace: size=s"},
		{"what was filled in has drifted", "size: s", "size: S, mode: fast", "size: s", "replace: size=s"},
	} {
		onBothProtocols(t, c.name, provider, func(t *testing.T, e *fakeEngine) {
			folder := t.TempDir()
			finish := e.learnInto(folder)
			e.apply(e.plan("null", c.createdWith))
			finish()

			e.learnInto(folder)
			e.wantPlan(e.plan(c.prior, c.config), c.want)
		})
	}
}

func TestTheProposalKeepsWhatIsComputed(t *testing.T) {
	const prior = "id: one, mode: slow, size: S, identity: [{kind: a, principal: p}], peer: [{host: a, serial: '1'}, {host: b, serial: '2'}]"
	onBothProtocols(t, "", fakeProvider{}, func(t *testing.T, e *fakeEngine) {
		block := e.provider.Schema().Resource(e.typeName).Block
		config := thing(t, "mode: fast, token: t, identity: [{kind: b}, {kind: c}], peer: [{host: b}, {host: c}]")
		want := thing(t, "id: one, mode: fast, identity: [{kind: b, principal: p}, {kind: c}], peer: [{host: b, serial: '2'}, {host: c}]")
		if got := proposedObject(block, thing(t, prior), config); !got.RawEquals(want) {
			t.Errorf("it has %s", differences(want, got))
		}
	})
}
