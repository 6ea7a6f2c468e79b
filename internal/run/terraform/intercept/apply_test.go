package intercept

import (
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/trueplan/trueplan/internal/cure"
	"github.com/trueplan/trueplan/internal/ledger"
)

func TestAPinIsCheckedAfterTheApply(t *testing.T) {
	const broken = "promise(arn); broken-promise(): The preview showed arn as unchanged..."
	for _, c := range []struct {
		name, applied, applyFields string
		errors                     int
		record                     string
	}{
		{name: "it holds", applied: "arn: r", record: "promise(arn)"},
		{name: "it changes", applied: "arn: other", errors: 1, record: broken},
		{name: "the object is gone", applied: "null", errors: 1, record: broken},
		{name: "the apply fails", applied: "arn: other", applyFields: anError, errors: 1, record: "promise(arn)"},
	} {
		provider := fakeProvider{onChange: "arn: UNKNOWN", applied: c.applied, applyFields: c.applyFields}
		onBothProtocols(t, c.name, provider, func(t *testing.T, e *fakeEngine) {
			pinned := e.plan("size: s, arn: r", "size: m")
			answer := e.apply(pinned)

			if sent := differences(pinned.prior, e.fake.sent); sent != "arn=? size=m" {
				t.Errorf("the provider was sent %q, which is not its own plan", sent)
			}
			if got := len(answer.Errors()); got != c.errors {
				t.Errorf("the answer has %d errors, want %d", got, c.errors)
			}
			e.wantRecord(c.record)
		})
	}
}

func TestAPinInsideAnUnknownObjectIsChecked(t *testing.T) {
	for applied, errors := range map[string]int{
		"origin: {name: n, revision: next}":     0,
		"origin: {name: other, revision: next}": 1,
		"origin: null":                          1,
	} {
		onBothProtocols(t, applied, fakeProvider{onChange: "origin: UNKNOWN", applied: applied}, func(t *testing.T, e *fakeEngine) {
			pinned := e.plan("size: s, origin: {name: n, revision: r}", "size: m")
			if got := len(e.apply(pinned).Errors()); got != errors {
				t.Errorf("the answer has %d errors, want %d", got, errors)
			}
			if sent := differences(pinned.prior, e.fake.sent); sent != "origin=? size=m" {
				t.Errorf("the provider was sent %q, which is not its own plan", sent)
			}
		})
	}
}

func TestAPinIsCheckedOnlyOnTheObjectThatGotIt(t *testing.T) {
	provider := fakeProvider{onChange: "arn: UNKNOWN", applied: "arn: other"}
	onBothProtocols(t, "two objects with one state", provider, func(t *testing.T, e *fakeEngine) {
		e.plan("size: s, arn: r", "size: m")
		e.IsWorthPinning = func(cure.Resource) bool { return false }
		if answer := e.apply(e.plan("size: s, arn: r", "size: l")); len(answer.Errors()) > 0 {
			t.Error("the apply failed on the other object's pin")
		}
	})
	onBothProtocols(t, "the engine has put an ignored value in", provider, func(t *testing.T, e *fakeEngine) {
		pinned := e.plan("size: s, arn: r", "size: m")
		pinned.state = with(t, pinned.state, "owner: ignored")
		if answer := e.apply(pinned); len(answer.Errors()) != 1 {
			t.Error("the broken pin went unnoticed")
		}
	})
}

func TestNoUpdatesIsSuccessOnlyIfTheStackIsAsWanted(t *testing.T) {
	const (
		noUpdates = `{"severity": "ERROR", "summary": "updating", "detail": "No updates are to be performed."}`
		another   = `{"severity": "ERROR", "summary": "access denied"}`
	)
	for _, c := range []struct {
		name, template, diagnostics string
		setUp                       func(*fakeEngine)
		errors                      int
		record                      string
	}{
		{name: "the same template", template: "one", diagnostics: noUpdates, record: "already-deployed()..."},
		{name: "an edited template", template: "two", diagnostics: noUpdates, errors: 1, record: "dropped-edit()..."},
		{name: "another error", template: "one", diagnostics: another, errors: 1},
		{name: "another error too", template: "one", diagnostics: noUpdates + "," + another, errors: 2},
		{name: "no error", template: "one"},
		{
			name: "with --no-cure", template: "one", diagnostics: noUpdates, setUp: noCure, errors: 1,
			record: "curable()...",
		},
		{
			name: "no stack", template: "one", diagnostics: noUpdates, errors: 1,
			setUp: func(e *fakeEngine) { e.useType("example.com/test/acme", "acme_thing") },
		},
	} {
		provider := fakeProvider{always: "etag: UNKNOWN", applyFields: `"diagnostics": [` + c.diagnostics + `]`}
		onBothProtocols(t, c.name, provider, func(t *testing.T, e *fakeEngine) {
			e.useType("registry.terraform.io/hashicorp/aws", "aws_cloudformation_stack")
			if c.setUp != nil {
				c.setUp(e)
			}
			update := e.plan("template_body: one, etag: e", "note: new, template_body: "+c.template)
			answer := e.apply(update)

			if got := len(answer.Errors()); got != c.errors {
				t.Errorf("the answer has %d errors, want %d", got, c.errors)
			}
			e.wantRecord(c.record)
			isCured := strings.HasPrefix(c.record, "already-deployed")
			changed := differences(update.prior, stateIn(t, answer, "new_state"))
			if isCured && changed != "note=new" {
				t.Errorf("the state should have the new inputs and the old outputs, and has %s", changed)
			}
		})
	}
}

// learnInto gives the engine a ledger in this folder. It returns the function that ends the
// run, and words what it learned, as in "size=returned".
func (e *fakeEngine) learnInto(folder string) (finish func() string) {
	e.t.Setenv(ledger.KeyVariable, "a key that is long enough")
	e.t.Setenv("XDG_CACHE_HOME", filepath.Join(folder, "cache"))
	folder = filepath.Join(folder, "ledger")
	e.restart(ledger.Open(folder, time.Now()))
	journal := ledger.NewJournal(ledger.JournalPath(folder))
	e.Journal = journal

	return func() string {
		entries, err := journal.Close(nil)
		must(e.t, err)
		var learned []string
		for _, entry := range entries {
			for _, attribute := range entry.Attributes {
				learned = append(learned, attribute.Name+"="+string(attribute.Outcome))
			}
		}
		return strings.Join(learned, " ")
	}
}

func TestWhatAnApplyTeaches(t *testing.T) {
	for _, c := range []struct {
		name, config string
		provider     fakeProvider
		isNoCure     bool
		learned      string
	}{
		{name: "the edit lands", config: "size: m", learned: "size=took-effect"},
		{
			name: "the edit comes back", config: "size: m", provider: fakeProvider{live: "size: s"},
			learned: "size=returned",
		},
		{
			name: "an output moves", config: "size: m",
			provider: fakeProvider{live: "etag: new"}, learned: "size=took-effect",
		},
		{
			name: "an optional output comes back", config: "size: s, mode: fast",
			provider: fakeProvider{live: "mode: slow"}, learned: "mode=returned",
		},
		{name: "a removed argument comes back", provider: fakeProvider{live: "size: s"}, learned: "size=returned"},
		{name: "the apply fails", config: "size: m", provider: fakeProvider{live: "size: s", applyFields: anError}},
		{name: "the read fails", config: "size: m", provider: fakeProvider{live: "size: s", readFields: anError}},
		{
			name: "the read is deferred", config: "size: m",
			provider: fakeProvider{live: "size: s", readFields: deferred},
		},
		{name: "the object is gone", config: "size: m", provider: fakeProvider{live: "null"}},
		{name: "the next plan fails", config: "size: m", provider: fakeProvider{live: "size: s", failsLater: true}},
		{name: "with --no-cure", config: "size: m", provider: fakeProvider{live: "size: s"}, isNoCure: true},
	} {
		onBothProtocols(t, c.name, c.provider, func(t *testing.T, e *fakeEngine) {
			finish := e.learnInto(t.TempDir())
			e.NoCure = c.isNoCure
			e.apply(e.plan("size: s, etag: e", c.config))
			if got := finish(); got != c.learned {
				t.Errorf("learned %q, want %q", got, c.learned)
			}
			e.wantRecord("")
		})
	}
}

func TestNothingIsLearnedFromAPlanThatMayBeAnotherObjects(t *testing.T) {
	for others, want := range map[int]string{0: "size=returned", 1: ""} {
		onBothProtocols(t, want, fakeProvider{live: "size: s"}, func(t *testing.T, e *fakeEngine) {
			finish := e.learnInto(t.TempDir())
			update := e.plan("size: s", "size: m")
			for range others {
				e.plan("size: s", "size: l")
			}
			update.state = with(t, update.state, "owner: ignored")
			e.apply(update)
			if got := finish(); got != want {
				t.Errorf("learned %q", got)
			}
			e.wantRecord("")
		})
	}
}

func TestWhatWasLearnedCuresUntilTheObjectIsWrittenTo(t *testing.T) {
	const prior, config = "size: S", "size: s"
	for name, write := range map[string]func(*fakeEngine){
		"an update": func(e *fakeEngine) { e.apply(e.plan(prior, "size: l")) },
		"a create":  func(e *fakeEngine) { e.apply(e.plan("null", config)) },
	} {
		onBothProtocols(t, name, fakeProvider{live: prior, applied: "id: one"}, func(t *testing.T, e *fakeEngine) {
			folder := t.TempDir()
			finish := e.learnInto(folder)
			e.apply(e.plan(prior, config))
			finish()

			finish = e.learnInto(folder)
			e.wantPlan(e.plan(prior, config), "")
			e.fake.readFields = anError // so that nothing new is learned
			write(e)
			e.wantRecord("phantom(size)")
			finish()

			e.learnInto(folder)
			e.wantPlan(e.plan(prior, config), "size=s")
		})
	}
}
