package intercept

import (
	"testing"
)

func TestAReplacementThatOnlyNoiseForces(t *testing.T) {
	byZone := fakeProvider{forceNew: []string{"zone"}}
	checkPlans(t, []planCase{
		{name: "is cured", prior: "zone: A", config: "zone: a", provider: byZone, record: "phantom(zone)"},
		{
			name: "is cured in a block", prior: "identity: [{kind: A}]", config: "identity: [{kind: a}]",
			provider: fakeProvider{forceNew: []string{"identity.0.kind"}}, record: "phantom(identity)",
		},
		{
			name: "is made in place beside an edit", prior: "zone: A, tier: A, size: s",
			config:   "zone: a, tier: a, size: m",
			provider: byZone, plan: "size=m tier=a", record: "in-place(zone)",
		},
		{
			name: "stays if a removed argument may be reset", prior: "zone: A, mode: fast", config: "zone: a",
			provider: byZone, plan: "replace: zone=a", record: "uncured(zone): The new object may differ...",
		},
		{
			name: "stays if so beside an edit", prior: "zone: A, mode: fast, size: s", config: "zone: a, size: m",
			provider: byZone, plan: "replace: size=m zone=a", record: "uncured(zone): The new object may differ...",
		},
		{
			name: "stays if the new object gets another value", prior: "zone: A, mode: fast", config: "zone: a",
			provider: fakeProvider{forceNew: []string{"zone"}, onCreate: "mode: slow"},
			plan:     "replace: zone=a", record: "uncured(zone): mode: The new object would...",
		},
		{
			name: "stays if so inside the noisy block", prior: "identity: [{kind: A, principal: own}]", config: "identity: [{kind: a}]",
			provider: fakeProvider{
				isLegacy: true, forceNew: []string{"identity.0.kind"},
				onChange: "identity: [{kind: a, principal: own}]", onCreate: "identity: [{kind: a, principal: usual}]",
			},
			plan: "replace: identity=[[a,own]]", record: "uncured(identity): identity: The new object would...",
		},
		{
			name: "is cured if the state only has a zero value more", prior: "zone: A, mode: ''", config: "zone: a",
			provider: fakeProvider{forceNew: []string{"zone"}, onCreate: "mode: null"}, record: "phantom(zone)",
		},
		{
			name: "stays if a zero value becomes another", prior: "zone: A, mode: ''", config: "zone: a",
			provider: fakeProvider{forceNew: []string{"zone"}, onCreate: "mode: slow"},
			plan:     "replace: zone=a", record: "uncured(zone): mode: The new object would...",
		},
		{
			name: "stays if a value becomes unset", prior: "zone: A, mode: fast", config: "zone: a",
			provider: fakeProvider{forceNew: []string{"zone"}, onCreate: "mode: null"},
			plan:     "replace: zone=a", record: "uncured(zone): mode: The new object would...",
		},
		{
			name: "stays beside an edit if a write-only argument is set", prior: "zone: A, size: s", config: "zone: a, size: m, token: t",
			provider: fakeProvider{forceNew: []string{"zone"}, isLegacy: true},
			plan:     "replace: size=m zone=a", record: "uncured(zone): " + writeOnlyIsSet,
		},
		{
			name: "is cured if it gets the same value", prior: "zone: A, mode: fast", config: "zone: a",
			provider: fakeProvider{forceNew: []string{"zone"}, onCreate: "mode: fast"}, record: "phantom(zone)",
		},
		{
			name: "stays if the new object cannot be planned", prior: "zone: A", config: "zone: a",
			provider: fakeProvider{forceNew: []string{"zone"}, createFields: anError},
			plan:     "replace: zone=a", record: "uncured(zone): " + newObjectIsNotPlanned,
		},
		{
			name: "stays if an edit forces it too", prior: "zone: A, size: s", config: "zone: a, size: m",
			provider: fakeProvider{forceNew: []string{"zone", "size"}}, plan: "replace: size=m zone=a",
		},
		{
			name: "stays if a write-only argument forces it too", prior: "zone: A", config: "zone: a, token: t",
			provider: fakeProvider{forceNew: []string{"zone", "token"}}, plan: "replace: zone=a",
		},
		{
			name: "stays if the old spelling forces it too", prior: "zone: A", config: "zone: a",
			provider: fakeProvider{forceNew: []string{"zone"}, always: "zone: a"},
			plan:     "replace: zone=a", record: "uncured(zone)" + stillPlanned,
		},
		{
			name: "stays if the provider keeps the new spelling", prior: "zone: A, size: s", config: "zone: a, size: m",
			provider: fakeProvider{always: "zone: a", firstFields: requiresReplace([]string{"zone"})},
			plan:     "replace: size=m zone=a", record: "uncured(zone): The engine lets this provider keep...",
		},
		{
			name: "stays if the update would send a mask", prior: masked + ", size: s", config: "password: p, size: m",
			provider: fakeProvider{forceNew: []string{"password"}}, setUp: passwordWasSent,
			plan: "replace: password=p size=m", record: "uncured(password)" + stillPlanned,
		},
		{
			name: "stays if the engine would refuse the old value", prior: "size: s", config: "note: '', size: m",
			provider: fakeProvider{forceNew: []string{"note"}},
			plan:     "replace: note= size=m", record: "uncured(note): The engine lets this provider keep...",
		},
		{
			name: "is made in place on the old SDK", prior: "size: s", config: "note: '', size: m",
			provider: fakeProvider{forceNew: []string{"note"}, isLegacy: true}, plan: "size=m",
			record: "in-place(note)",
		},
		{
			name: "stays if the new object may differ", prior: "zone: A, mode: fast", config: "zone: a",
			provider: fakeProvider{forceNew: []string{"zone"}, onChange: "mode: UNKNOWN"},
			plan:     "replace: mode=? zone=a", record: "uncured(zone): The new object may differ in what the plan...",
		},
		{
			name:  "is made in place if an unknown argument keeps the noise from being dropped",
			prior: "zone: A, status: UP, size: s", config: "zone: a, size: UNKNOWN",
			provider: fakeProvider{
				forceNew: []string{"zone"}, always: "size: s, status: up", onCreate: "size: s", isLegacy: true,
			},
			plan: "status=up", record: "in-place(status,zone)",
		},
		{
			name: "stays if nothing is left to update", prior: "zone: A, size: s", config: "zone: a, size: UNKNOWN",
			provider: fakeProvider{forceNew: []string{"zone"}, always: "size: s"},
			plan:     "replace: zone=a", record: "uncured(zone)" + stillPlanned,
		},
	})
}
