package intercept

import (
	"os"
	"path/filepath"
	"testing"
)

// applySavedPlan stores the run's decisions beside a plan, and begins the run that applies it.
// That one has no rules, so all that it does comes from the file.
func (e *fakeEngine) applySavedPlan() {
	path := filepath.Join(e.t.TempDir(), "plan")
	must(e.t, os.WriteFile(path, []byte("a plan"), 0o600))
	must(e.t, e.Decisions().Save(path))
	saved, err := LoadDecisions(path)
	must(e.t, err)

	e.rules = nil
	e.restart(nil)
	e.Replay(saved)
}

func TestASavedPlanIsToldTheSameAgain(t *testing.T) {
	byZone := fakeProvider{forceNew: []string{"zone"}}
	recomputes := fakeProvider{onChange: "arn: UNKNOWN"}
	answersOnce := func(f *fakeProvider) {
		f.plans = 0
		f.failsLater = true
	}
	for _, c := range []struct {
		name, prior string
		provider    fakeProvider
		// planned is the configuration when the plan is made, and applied when it is applied.
		planned, applied string
		meanwhile        func(*fakeProvider)
		needsProxy       bool
		plan, record     string
	}{
		{name: "a phantom", prior: "tier: A", planned: "tier: a", applied: "tier: a", record: "phantom(tier)"},
		{
			name: "a phantom needs no second plan", prior: "tier: A", planned: "tier: a", applied: "tier: a",
			meanwhile: answersOnce, record: "phantom(tier)",
		},
		{
			name: "the second plan now fails", prior: "zone: A, size: s",
			planned: "zone: a, size: m", applied: "zone: a, size: m",
			provider: byZone, meanwhile: answersOnce, needsProxy: true, plan: "replace: size=m zone=a",
		},
		{
			name: "a replacement has no pins", prior: "size: s, arn: r", planned: "size: m", applied: "size: m",
			provider: fakeProvider{onChange: "arn: UNKNOWN", forceNew: []string{"size"}}, plan: "replace: arn=? size=m",
		},
		{
			name: "a set has no pins", prior: "size: s, peer: [{host: h, serial: n}]",
			planned: "size: m, peer: [{host: h}]", applied: "size: m, peer: [{host: h}]",
			provider: fakeProvider{onChange: "peer: [{host: h, serial: UNKNOWN}]"}, plan: "peer=[[h,?]] size=m",
		},
		{
			name: "a pinned output is now gone", prior: "size: s, links: {self: a}", planned: "size: m",
			applied:   "size: m",
			provider:  fakeProvider{onChange: "links: {self: UNKNOWN}"},
			meanwhile: func(f *fakeProvider) { f.onChange = "links: UNKNOWN" }, needsProxy: true,
			plan: "links=? size=m",
		},
		{name: "another configuration", prior: "tier: A", planned: "tier: a", applied: "tier: b", plan: "tier=b"},
		{
			name: "in place", prior: "zone: A, size: s", planned: "zone: a, size: m", applied: "zone: a, size: m",
			provider: byZone, needsProxy: true, plan: "size=m", record: "in-place(zone)",
		},
		{
			name: "an unknown is known by then", prior: "zone: A, size: s",
			planned: "zone: a, size: UNKNOWN", applied: "zone: a, size: m",
			provider: byZone, needsProxy: true, plan: "size=m", record: "in-place(zone)",
		},
		{
			name: "a write-only value is another by then", prior: "size: s, arn: r",
			planned: "size: m, token: one", applied: "size: m, token: two",
			provider: recomputes, needsProxy: true, plan: "size=m", record: "promise(arn)",
		},
		{
			name: "the old spelling now forces a replacement", prior: "zone: A, size: s",
			planned: "zone: a, size: m", applied: "zone: a, size: m",
			provider: byZone, meanwhile: func(f *fakeProvider) { f.always = "zone: a" },
			needsProxy: true, plan: "replace: size=m zone=a",
		},
		{
			name: "a pinned update is now a replacement", prior: "size: s, arn: r", planned: "size: m",
			applied:  "size: m",
			provider: recomputes, meanwhile: func(f *fakeProvider) { f.forceNew = []string{"size"} },
			needsProxy: true, plan: "replace: arn=? size=m",
		},
		{
			name: "a pinned output is now known", prior: "size: s, arn: r", planned: "size: m", applied: "size: m",
			provider: recomputes, meanwhile: func(f *fakeProvider) { f.onChange = "arn: other" },
			needsProxy: true, plan: "arn=other size=m",
		},
	} {
		onBothProtocols(t, c.name, c.provider, func(t *testing.T, e *fakeEngine) {
			e.plan(c.prior, c.planned)
			if got := e.Decisions().NeedProxy(); got != c.needsProxy {
				t.Errorf("the apply needs the proxy: %t", got)
			}

			e.applySavedPlan()
			if c.meanwhile != nil {
				c.meanwhile(e.fake)
			}
			e.wantPlan(e.plan(c.prior, c.applied), c.plan)
			e.wantRecord(c.record)
		})
	}
}

func TestASavedPlanGetsNoNewCure(t *testing.T) {
	onBothProtocols(t, "noise", fakeProvider{}, func(_ *testing.T, e *fakeEngine) {
		e.Replay(nil)
		e.wantPlan(e.plan("tier: A", "tier: a"), "tier=a")
		e.wantRecord("")
	})
}

func TestADecisionIsOnlyForItsOwnObject(t *testing.T) {
	onBothProtocols(t, "another state", fakeProvider{}, func(_ *testing.T, e *fakeEngine) {
		e.wantPlan(e.plan("tier: A", "tier: a"), "")
		e.wantPlan(e.plan("tier: b", "tier: a"), "tier=a")
	})
	onBothProtocols(t, "an edit", fakeProvider{}, func(t *testing.T, e *fakeEngine) {
		e.plan("tier: a", "tier: b")
		if got := e.Decisions(); len(got) > 0 {
			t.Errorf("there is nothing to repeat, and the decisions are %v", got)
		}
	})
}

func TestTheDecisionThatFitsMostCloselyIsRepeated(t *testing.T) {
	onBothProtocols(t, "in either order", fakeProvider{}, func(t *testing.T, e *fakeEngine) {
		object := e.object("size: s", "size: m")
		exact := object.newDecision()
		loose := e.object("size: s", "size: UNKNOWN").newDecision()
		for _, all := range [][]*decision{{exact, loose}, {loose, exact}} {
			if got := (Decisions{object.key(): all}).find(object); got != exact {
				t.Errorf("got %+v", got)
			}
		}
	})
}
