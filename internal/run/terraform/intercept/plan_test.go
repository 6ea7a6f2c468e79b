package intercept

import (
	"errors"
	"slices"
	"testing"

	"github.com/trueplan/trueplan/internal/cure"
	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/rules"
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
