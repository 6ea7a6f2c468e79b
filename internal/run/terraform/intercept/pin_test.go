package intercept

import (
	"errors"
	"testing"

	"github.com/trueplan/trueplan/internal/cure"
	"github.com/trueplan/trueplan/internal/plan"
)

func TestWhichOutputsArePinned(t *testing.T) {
	recomputes := fakeProvider{onChange: "arn: UNKNOWN, etag: UNKNOWN"}
	resource := cure.Resource{Type: "acme_thing", ID: "one"}
	safety := func(found PinSafety) func(*fakeEngine) {
		return func(e *fakeEngine) { e.PinSafety = func() *PinSafety { return &found } }
	}
	const prior, edit = "size: s, arn: r, etag: e", "size: m"
	checkPlans(t, []planCase{
		{
			name: "a stable one", prior: prior, config: edit, provider: recomputes, plan: "etag=? size=m",
			record: "promise(arn)",
		},
		{
			name: "not in a set that is partly unknown", prior: "size: s, peer: [{host: h}]",
			config: "size: m, peer: [{host: UNKNOWN}]", plan: "peer=[[?,null]] size=m",
		},
		{
			name: "in a map", prior: "size: s, links: {self: a, next: b}", config: edit,
			provider: fakeProvider{onChange: "links: {self: UNKNOWN, next: UNKNOWN}"},
			plan:     "links=[?,a] size=m", record: "promise(links)",
		},
		{
			name: "in an object that is unknown as a whole", prior: "size: s, origin: {name: n, revision: r}", config: edit,
			provider: fakeProvider{onChange: "origin: UNKNOWN"}, plan: "origin=[n,?] size=m", record: "promise(origin)",
		},
		{
			name: "not in a map that is unknown as a whole", prior: "size: s, links: {self: a}", config: edit,
			provider: fakeProvider{onChange: "links: UNKNOWN"}, plan: "links=? size=m",
		},
		{
			name: "not one that nothing reads", prior: "size: s, arn: r, links: {self: a}", config: edit,
			provider: fakeProvider{onChange: "arn: UNKNOWN, links: {self: UNKNOWN}"},
			plan:     "links=[?] size=m", record: "promise(arn)",
			setUp: func(e *fakeEngine) {
				e.MayRead = func(_ string, _ *plan.Schema, attributes []string) bool { return attributes[0] == "arn" }
			},
		},
		{
			name: "in a block", prior: "size: s, identity: [{kind: k, principal: p}]",
			config:   "size: m, identity: [{kind: k}]",
			provider: fakeProvider{onChange: "identity: [{kind: k, principal: UNKNOWN}]"},
			plan:     "size=m", record: "promise(identity)",
		},
		{
			name: "not in a set", prior: "size: s, peer: [{host: h, serial: n}]", config: "size: m, peer: [{host: h}]",
			provider: fakeProvider{onChange: "peer: [{host: h, serial: UNKNOWN}]"}, plan: "peer=[[h,?]] size=m",
		},
		{
			name: "after a cure in place", prior: "zone: A, " + prior, config: "zone: a, " + edit,
			provider: fakeProvider{onChange: "arn: UNKNOWN", forceNew: []string{"zone"}},
			plan:     "size=m", record: "in-place(zone); promise(arn)",
		},
		{
			name: "not an empty one", prior: "size: s, arn: ''", config: edit, provider: recomputes,
			plan: "arn=? etag=? size=m",
		},
		{
			name: "not an argument", prior: "size: s, owner: o", config: "size: m, owner: UNKNOWN",
			plan: "owner=? size=m",
		},
		{
			name: "not in a replacement", prior: prior, config: edit,
			provider: fakeProvider{onChange: "arn: UNKNOWN", forceNew: []string{"size"}}, plan: "replace: arn=? size=m",
		},
		{
			name: "not if it is the whole update", prior: "arn: r",
			provider: fakeProvider{always: "arn: UNKNOWN"}, plan: "arn=?",
		},
		{
			name: "not if nothing refers to it", prior: prior, config: edit, provider: recomputes,
			plan:  "arn=? etag=? size=m",
			setUp: func(e *fakeEngine) { e.IsWorthPinning = func(cure.Resource) bool { return false } },
		},
		{
			name: "not if nothing depends on it", prior: prior, config: edit, provider: recomputes,
			setUp: safety(PinSafety{}), plan: "arn=? etag=? size=m",
		},
		{
			name: "if something depends on it", prior: prior, config: edit, provider: recomputes,
			setUp: safety(PinSafety{useful: map[cure.Resource]bool{resource: true}}),
			plan:  "etag=? size=m", record: "promise(arn)",
		},
		{
			name: "not if a dependant is destroyed first", prior: prior, config: edit, provider: recomputes,
			setUp: safety(PinSafety{
				useful:  map[cure.Resource]bool{resource: true},
				hazards: map[cure.Resource]string{resource: "acme_user.b"},
			}),
			plan: "arn=? etag=? size=m", record: "uncured(arn): It is left unknown, because acme_user.b...",
		},
		{
			name: "not if the dry run fails", prior: prior, config: edit, provider: recomputes,
			setUp: safety(PinSafety{Err: errors.New("no")}),
			plan:  "arn=? etag=? size=m", record: "uncured(arn): Keeping an output known takes...",
		},
	})
}
