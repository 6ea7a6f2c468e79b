package intercept

import (
	"errors"
	"slices"
	"testing"

	"github.com/trueplan/trueplan/internal/cure"
	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/rules"
	"github.com/trueplan/trueplan/internal/run/terraform/protocol"
	"github.com/trueplan/trueplan/internal/value"
)

// planCase is one call of PlanResourceChange.
type planCase struct {
	name          string
	prior, config string
	provider      fakeProvider
	setUp         func(*fakeEngine)
	// plan is what the engine must be given, and record what the log must have.
	plan, record string
}

func checkPlans(t *testing.T, cases []planCase) {
	for _, c := range cases {
		onBothProtocols(t, c.name, c.provider, func(_ *testing.T, e *fakeEngine) {
			if c.setUp != nil {
				c.setUp(e)
			}
			e.wantPlan(e.plan(c.prior, c.config), c.plan)
			e.wantRecord(c.record)
		})
	}
}

const (
	anError      = `"diagnostics": [{"severity": "ERROR", "summary": "refused"}]`
	aWarning     = `"diagnostics": [{"severity": "WARNING", "summary": "deprecated"}]`
	deferred     = `"deferred": {"reason": "ABSENT_PREREQ"}`
	stillPlanned = ": " + cure.StillPlanned
)

// masked is an object whose password the service hides. Its id is one that no other can have.
const masked = "id: 0b6f3c1e-1111-4222-8333-444455556666, password: xxx"

// passwordWasSent puts it on the ledger that the password "p" was the last to be applied.
func passwordWasSent(e *fakeEngine) {
	folder := e.t.TempDir()
	finish := e.learnInto(folder)
	e.fake.live = masked
	e.apply(e.plan(masked, "password: p"))
	finish()
	e.learnInto(folder)
}

func TestAnUpdateThatIsOnlyNoiseIsCured(t *testing.T) {
	checkPlans(t, []planCase{
		{name: "a respelling", prior: "tier: A", config: "tier: a", record: "phantom(tier)"},
		{name: "a new order", prior: "ports: [a, b]", config: "ports: [b, a]", record: "phantom(ports)"},
		{name: "in a set", prior: "peer: [{host: A}]", config: "peer: [{host: a}]", record: "phantom(peer)"},
		{
			name: "a masked value that was last sent", prior: masked, config: "password: p",
			setUp: passwordWasSent, record: "phantom(password)",
		},
		{
			name: "with an output that follows it", prior: "tier: A, etag: e", config: "tier: a",
			provider: fakeProvider{onChange: "etag: UNKNOWN"}, record: "phantom(tier)",
		},
		{
			name: "with noise in an output", prior: "tier: A, status: UP", config: "tier: a",
			provider: fakeProvider{onChange: "status: up, etag: UNKNOWN"}, record: "phantom(status,tier)",
		},
		{
			name: "with noise that the provider plans again", prior: "tier: A, etag: e", config: "tier: a",
			provider: fakeProvider{always: "tier: a", forceNew: []string{"size"}}, record: "phantom(tier)",
		},
		{
			name: "with noise that the provider adds again", prior: "tier: A, status: UP, etag: e", config: "tier: a",
			provider: fakeProvider{firstAdds: "etag: UNKNOWN", always: "status: up"}, record: "phantom(status,tier)",
		},
		{
			name: "with a warning", prior: "tier: A", config: "tier: a",
			provider: fakeProvider{answerFields: aWarning}, record: "phantom(tier)",
		},
	})
}

func TestAChangeThatMattersIsPassedOn(t *testing.T) {
	checkPlans(t, []planCase{
		{name: "no change", prior: "tier: a", config: "tier: a"},
		{name: "an edit", prior: "tier: a", config: "tier: b", plan: "tier=b"},
		{name: "an edit beside noise", prior: "tier: A, size: s", config: "tier: a, size: m", plan: "size=m tier=a"},
		{name: "a rule that may not cure", prior: "size: S", config: "size: s", plan: "size=s"},
		{name: "a masked value", prior: masked, config: "password: p", plan: "password=p"},
		{name: "an unknown argument", prior: "tier: A", config: "tier: UNKNOWN", plan: "tier=?"},
		{name: "a create", prior: "null", config: "tier: a", plan: "(no object)"},
		{name: "a delete", prior: "tier: A", config: "null", plan: "(no object)"},
		{
			name: "an edit and noise in one attribute", plan: "identity=[[a,null],[c,null]]",
			prior: "identity: [{kind: A}, {kind: b}]", config: "identity: [{kind: a}, {kind: c}]",
		},
		{
			name: "an update that only the provider asks for", prior: "etag: e", config: "",
			provider: fakeProvider{always: "etag: UNKNOWN"}, plan: "etag=?",
		},
		{
			name: "a failed plan", prior: "tier: A", config: "tier: a",
			provider: fakeProvider{answerFields: anError}, plan: "tier=a",
		},
		{
			name: "a deferred plan", prior: "tier: A", config: "tier: a",
			provider: fakeProvider{answerFields: deferred}, plan: "tier=a",
		},
		{
			name: "a provider with no schema", prior: "tier: A", config: "tier: a",
			setUp: func(e *fakeEngine) { e.provider = &Provider{Protocol: e.fake.protocol} }, plan: "tier=a",
		},
		{
			name: "a type with no schema", prior: "tier: A", config: "tier: a",
			setUp: func(e *fakeEngine) { e.typeName = "acme_other" }, plan: "tier=a",
		},
	})
}

func TestNoiseIsLeftWhereACureIsUnsafe(t *testing.T) {
	hasIdentity := func(e *fakeEngine) { e.requestFields = `"prior_identity": {"identity_data": {"msgpack": "AQ=="}}` }
	plansIdentity := func(packed string) fakeProvider {
		return fakeProvider{answerFields: `"planned_identity": {"identity_data": {"msgpack": "` + packed + `"}}`}
	}
	checkPlans(t, []planCase{
		{
			name: "the provider has a reason of its own", prior: "tier: A, etag: e", config: "tier: a",
			provider: fakeProvider{always: "etag: UNKNOWN"},
			plan:     "etag=? tier=a", record: "uncured(tier)" + stillPlanned,
		},
		{
			name: "the second plan fails", prior: "tier: A, etag: e", config: "tier: a",
			provider: fakeProvider{onChange: "etag: UNKNOWN", laterFields: anError},
			plan:     "etag=? tier=a", record: "uncured(tier)" + stillPlanned,
		},
		{
			name: "the second call fails", prior: "tier: A, etag: e", config: "tier: a",
			provider: fakeProvider{onChange: "etag: UNKNOWN", failsLater: true},
			plan:     "etag=? tier=a", record: "uncured(tier)" + stillPlanned,
		},
		{
			name: "a removed argument may be reset", prior: "tier: A, mode: fast", config: "tier: a",
			provider: fakeProvider{onChange: "mode: UNKNOWN"},
			plan:     "mode=? tier=a", record: "uncured(tier): mode: No argument sets this...",
		},
		{
			name: "an unknown argument is planned as it was", prior: "tier: A, size: s",
			config:   "tier: a, size: UNKNOWN",
			provider: fakeProvider{always: "size: s"},
			plan:     "tier=a", record: "uncured(tier)" + stillPlanned,
		},
		{
			name: "the identity changes", prior: "tier: A", config: "tier: a",
			provider: plansIdentity("Ag=="), setUp: hasIdentity,
			plan: "tier=a", record: "uncured(tier)" + stillPlanned,
		},
		{
			name: "the identity is new", prior: "tier: A", config: "tier: a",
			provider: plansIdentity("AQ=="), record: "phantom(tier)",
		},
		{
			name: "no identity is planned", prior: "tier: A", config: "tier: a", setUp: hasIdentity,
			record: "phantom(tier)",
		},
		{
			name: "the identity stays", prior: "tier: A", config: "tier: a",
			provider: plansIdentity("AQ=="), setUp: hasIdentity, record: "phantom(tier)",
		},
		{
			name: "a write-only argument is set", prior: "tier: A", config: "tier: a, token: t",
			provider: fakeProvider{isLegacy: true}, plan: "tier=a",
			record: "uncured(tier): A write-only argument is set...",
		},
		{
			name: "the engine would refuse the old value", prior: "", config: "note: ''",
			plan: "note=", record: "uncured(note): The engine lets this provider keep...",
		},
		{
			name: "the engine excuses the old SDK", prior: "", config: "note: ''",
			provider: fakeProvider{isLegacy: true}, record: "phantom(note)",
		},
		{name: "the cure cannot be listed", prior: "tier: A", config: "tier: a", setUp: fullDisk, plan: "tier=a"},
		{
			name: "the judge panics", prior: "tier: A", config: "tier: a", setUp: panickingRules,
			plan: "tier=a", record: "(): An internal error...",
		},
	})
}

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

func TestNoCureOnlyListsWhatWouldBeCured(t *testing.T) {
	checkPlans(t, []planCase{
		{name: "noise", prior: "tier: A", config: "tier: a", setUp: noCure, plan: "tier=a", record: "curable(tier)"},
		{name: "an edit", prior: "tier: a", config: "tier: b", setUp: noCure, plan: "tier=b"},
		{
			name: "a gap", prior: "tier: A, mode: fast", config: "tier: a", setUp: noCure,
			provider: fakeProvider{onChange: "mode: UNKNOWN"}, plan: "mode=? tier=a",
		},
		{
			name: "a stable output", prior: "size: s, arn: r", config: "size: m", setUp: noCure,
			provider: fakeProvider{onChange: "arn: UNKNOWN"}, plan: "arn=? size=m",
		},
	})
}

func TestACureWaitsForTheTrialIfItsValueMayBeRead(t *testing.T) {
	// reads makes the configuration read one attribute, and the trial find this.
	reads := func(attribute string, found Trial) func(*fakeEngine) {
		return func(e *fakeEngine) {
			e.Trial = func() *Trial { return &found }
			e.MayRead = func(_ string, _ *plan.Schema, kept []string) bool { return slices.Contains(kept, attribute) }
		}
	}
	const mayBeRead = ": Something else may read this value..."
	altered := Trial{altered: "acme_user.b"}
	checkPlans(t, []planCase{
		{
			name: "nothing is altered", prior: "tier: A", config: "tier: a", setUp: reads("tier", Trial{}),
			record: "phantom(tier)",
		},
		{
			name: "another value is read", prior: "tier: A", config: "tier: a", setUp: reads("id", altered),
			record: "phantom(tier)",
		},
		{
			name: "a dependant is altered", prior: "tier: A", config: "tier: a", setUp: reads("tier", altered),
			plan: "tier=a", record: "uncured(tier)" + mayBeRead,
		},
		{
			name: "the trial fails", prior: "tier: A", config: "tier: a",
			setUp: reads("tier", Trial{Err: errors.New("no")}),
			plan:  "tier=a", record: "uncured(tier)" + mayBeRead,
		},
		{
			name: "in place, and noise that is applied is read", setUp: reads("tier", altered),
			prior: "zone: A, tier: A, size: s", config: "zone: a, tier: a, size: m",
			provider: fakeProvider{forceNew: []string{"zone"}}, plan: "size=m tier=a", record: "in-place(zone)",
		},
		{
			name: "noise that forces nothing is kept too", setUp: reads("tier", altered),
			prior: "zone: A, tier: A, size: s", config: "zone: a, tier: a, size: s",
			provider: fakeProvider{forceNew: []string{"zone"}, firstAdds: "size: m"},
			plan:     "replace: size=m tier=a zone=a", record: "uncured(zone)" + mayBeRead,
		},
		{
			name: "in place", prior: "zone: A, size: s", config: "zone: a, size: m", setUp: reads("zone", altered),
			provider: fakeProvider{forceNew: []string{"zone"}},
			plan:     "replace: size=m zone=a", record: "uncured(zone)" + mayBeRead,
		},
	})
}

func TestNoiseIsLeftIfItsUpdateMayUndoDrift(t *testing.T) {
	stored := func(attributes string) func(*fakeEngine) {
		return func(e *fakeEngine) {
			e.refresh(attributes)
			e.refresh("id: three")
		}
	}
	scaledDown := fakeProvider{live: "arn: slow"}
	checkPlans(t, []planCase{
		{
			name: "no drift", prior: "tier: A, arn: slow", config: "tier: a",
			provider: scaledDown, setUp: stored("tier: A, arn: slow"), record: "phantom(tier)",
		},
		{
			name: "drift", prior: "tier: A, arn: slow", config: "tier: a",
			provider: scaledDown, setUp: stored("tier: A, arn: fast"),
			plan: "tier=a", record: "uncured(tier): arn: ...",
		},
		{
			name: "drift, and a state that was touched since", prior: "tier: A, arn: slow, note: ''",
			config: "tier: a, note: ''", provider: scaledDown, setUp: stored("tier: A, arn: fast"),
			plan: "tier=a", record: "uncured(tier): arn: ...",
		},
		{
			name: "drift of another object", prior: "tier: A, arn: slow", config: "tier: a",
			provider: scaledDown, setUp: stored("id: two, tier: A, arn: fast"), record: "phantom(tier)",
		},
	})
}

func TestAnUnchangedResourceOrADataSourceIsEvidence(t *testing.T) {
	const alias, key = "size: alias/db, owner: key-1", "owner: key-1"
	knowsAliases := func(e *fakeEngine) {
		known, err := rules.Parse("test", []byte(aliasRules))
		must(e.t, err)
		e.rules = known
		e.restart(nil)
	}
	checkPlans(t, []planCase{
		{name: "with none", prior: key, config: "owner: alias/db", setUp: knowsAliases, plan: "owner=alias/db"},
		{
			name: "a resource", prior: key, config: "owner: alias/db", record: "phantom(owner)",
			setUp: func(e *fakeEngine) { knowsAliases(e); e.plan(alias, alias) },
		},
		{
			name: "a resource that changes", prior: key, config: "owner: alias/db", plan: "owner=alias/db",
			setUp: func(e *fakeEngine) { knowsAliases(e); e.plan(alias, alias+", tier: a") },
		},
		{
			name: "a data source", prior: key, config: "owner: alias/db", record: "phantom(owner)",
			setUp: func(e *fakeEngine) { knowsAliases(e); e.readData(alias) },
		},
	})
}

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

func TestASecretIDIsKeptOutOfTheLog(t *testing.T) {
	for schema, want := range map[string]string{
		"{id: {type: string}}":                  "acme_thing [id=one]",
		"{id: {type: string, sensitive: true}}": "acme_thing",
		"{name: {type: string}}":                "acme_thing",
	} {
		object := &planRequest{resourceType: plan.Type{Name: "acme_thing"}}
		object.schema = protocol.NewResourceSchema(fromYAML(t, "attributes: "+schema))
		object.prior = toCty(fromYAML(t, "id: one"), object.schema.Type)
		if got := object.resource().String(); got != want {
			t.Errorf("%s: got %q", schema, got)
		}
	}
}

func TestOnlyWhatTheProviderChoseIsMarkedUnconfigured(t *testing.T) {
	unknown := value.NewUnknown()
	list := func(item value.Value) value.Value { return value.NewList(value.NewObject().With("a", item)) }
	set := &plan.Schema{Shape: plan.SetShape}
	holdsSet := &plan.Schema{Fields: map[string]*plan.Schema{"a": set}}
	for _, c := range []struct {
		name            string
		schema          *plan.Schema
		planned, config value.Value
		want            bool
	}{
		{"left out", nil, list(unknown), list(value.NewNull()), true},
		{"an unknown argument", nil, list(unknown), list(unknown), false},
		{"inside an unknown argument", nil, list(value.NewString("a")), unknown, false},
		{"null", nil, list(value.NewNull()), list(value.NewNull()), false},
		{"in a known set in a list", holdsSet, list(list(unknown)), list(list(value.NewString("a"))), true},
		{"outside a set", nil, list(unknown), list(value.NewString("a")), false},
		{"in a known set", set, list(unknown), list(value.NewString("a")), true},
		{"in a set with an unknown", set, list(unknown), value.NewList(value.NewObject(), unknown), false},
	} {
		if got := markUnconfigured(c.schema, c.planned, c.config).Holds(value.Unconfigured); got != c.want {
			t.Errorf("%s: marked: %t", c.name, got)
		}
	}
}

func TestOnlyAKnownArgumentIsGivenItsOldSpelling(t *testing.T) {
	onBothProtocols(t, "attributes", fakeProvider{}, func(t *testing.T, e *fakeEngine) {
		object := e.object("tier: A, size: s", "tier: a, size: UNKNOWN")
		for attribute, want := range map[string]bool{"tier": true, "size": false, "invented": false} {
			if got := object.planWithOld([]string{attribute}, e.fake.call("PlanResourceChange")); (got != nil) != want {
				t.Errorf("%s: got %v", attribute, got)
			}
		}
	})
}
