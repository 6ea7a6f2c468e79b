package intercept

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"net"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	pulumirpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"google.golang.org/grpc"
	"google.golang.org/grpc/credentials/insecure"
	"google.golang.org/grpc/test/bufconn"

	"github.com/trueplan/trueplan/internal/cure"
	"github.com/trueplan/trueplan/internal/ledger"
	"github.com/trueplan/trueplan/internal/pipeline"
	"github.com/trueplan/trueplan/internal/rules"
	"github.com/trueplan/trueplan/internal/run"
	"github.com/trueplan/trueplan/internal/run/relay"
	"github.com/trueplan/trueplan/internal/value"
)

const id = "db-1"

const testRules = `{version: 1, provider: acme, rules: [
  {id: case, paths: [tier, zone, rules.tier, limits.tier], relation: case, evidence: e, cure: true},
  {id: stable, paths: [key, identity.principal, hosts.name], relation: stable, with: {unless: identity},
    evidence: e, cure: true},
  {id: order, paths: ports, relation: unordered, evidence: e, cure: true},
  {id: masked, paths: password, relation: not-read-back, with: {mask: xxx}, evidence: e, cure: true},
  {id: moves, paths: revision, relation: moves, evidence: e}]}`

// fakeEngine calls a fake provider through an interceptor, as Pulumi would.
type fakeEngine struct {
	t      *testing.T
	fake   *fakeProvider
	client pulumirpc.ResourceProviderClient
	urn    string

	// These take effect at the next start.
	run           *run.Run
	rules         []*rules.Rule
	skipsPreviews bool
	// home outlasts a run, and shared does not.
	home, shared string
}

// newEngine starts a run against a provider. SetUp may be nil.
func newEngine(t *testing.T, fake *fakeProvider, setUp func(*fakeEngine)) *fakeEngine {
	known, err := rules.Parse("test", []byte(testRules))
	must(t, err)
	fake.t = t
	e := &fakeEngine{
		t: t, fake: fake, rules: known, urn: "urn:pulumi:dev::shop::acme:index:Thing::db",
		run: &run.Run{Log: &cure.Log{}}, home: t.TempDir(), shared: t.TempDir(),
	}
	if setUp != nil {
		setUp(e)
	}
	e.start()
	return e
}

// start configures a new interceptor, as the engine does for a preview and again for the update.
func (e *fakeEngine) start() {
	e.run.Knowledge = &pipeline.Knowledge{Rules: rules.NewSet(e.rules...)}
	server := grpc.NewServer()
	pulumirpc.RegisterResourceProviderServer(server, e.fake)
	pins := PinStore{RunFolder: e.shared, BrokenFolder: filepath.Join(e.home, "broken")}
	options := Options{PluginFolder: "resource-acme-v1.0.0", SkipsPreviews: e.skipsPreviews, Pins: pins}
	in := New(e.run.NewCurer(), options, dial(e.t, server))
	e.client = pulumirpc.NewResourceProviderClient(dial(e.t, relay.NewServer(in.Serve)))

	_, err := e.client.Configure(e.t.Context(), &pulumirpc.ConfigureRequest{})
	must(e.t, err)
}

// nextRun starts another `trueplan run` on the same machine.
func (e *fakeEngine) nextRun() {
	e.run.Log = &cure.Log{}
	e.shared = e.t.TempDir()
	e.fake.diffs = 0
	if folder := e.run.LedgerFolder; folder != "" {
		e.run.Ledger = ledger.Open(folder, time.Now())
		e.run.JournalPath = ledger.JournalPath(folder)
	}
	e.start()
}

func dial(t *testing.T, server *grpc.Server) *grpc.ClientConn {
	listener := bufconn.Listen(1 << 16)
	go func() { _ = server.Serve(listener) }()
	t.Cleanup(server.Stop)
	conn, err := grpc.NewClient("passthrough:///", grpc.WithTransportCredentials(insecure.NewCredentials()),
		grpc.WithContextDialer(func(context.Context, string) (net.Conn, error) { return listener.Dial() }))
	must(t, err)
	t.Cleanup(func() { _ = conn.Close() })
	return conn
}

// object is a resource with its outputs, the inputs that were last sent, and the new ones.
// With no sent, the inputs are not edited.
type object struct{ olds, sent, news string }

func (e *fakeEngine) diffRequest(o object) *pulumirpc.DiffRequest {
	return &pulumirpc.DiffRequest{
		Urn: e.urn, Id: id,
		Olds: wire(e.t, o.olds), OldInputs: wire(e.t, cmp.Or(o.sent, o.news)), News: wire(e.t, o.news),
	}
}

// diff words the answer, as in "size zone!", where "!" forces a replacement. It is "none" for no changes.
func (e *fakeEngine) diff(o object) string {
	e.t.Helper()
	answer, err := e.client.Diff(e.t.Context(), e.diffRequest(o))
	must(e.t, err)
	if answer.GetChanges() == pulumirpc.DiffResponse_DIFF_NONE {
		return "none"
	}

	words := slices.Clone(answer.GetDiffs())
	for _, key := range answer.GetReplaces() {
		words = append(slices.DeleteFunc(words, func(word string) bool { return word == key }), key+"!")
	}
	for _, path := range slices.Sorted(maps.Keys(answer.GetDetailedDiff())) {
		words = append(words, "<"+path+">")
	}
	return strings.Join(words, " ")
}

// update asks for the diff and then for the update, or for its preview.
func (e *fakeEngine) update(o object, isPreview bool) (*pulumirpc.UpdateResponse, error) {
	e.t.Helper()
	e.diff(o)
	return e.updateWithNoDiff(o, isPreview)
}

func (e *fakeEngine) updateWithNoDiff(o object, isPreview bool) (*pulumirpc.UpdateResponse, error) {
	asked := e.diffRequest(o)
	return e.client.Update(e.t.Context(), &pulumirpc.UpdateRequest{
		Urn: e.urn, Id: id, Preview: isPreview,
		Olds: asked.GetOlds(), OldInputs: asked.GetOldInputs(), News: asked.GetNews(),
	})
}

// wantRecord checks the log, worded as in "phantom(tier); uncured(zone): A note." A want that
// ends in "..." gives only its beginning.
func (e *fakeEngine) wantRecord(want string) {
	e.t.Helper()
	var entries []string
	for _, entry := range e.run.Log.Entries() {
		var attributes []string
		for _, reason := range entry.Reasons {
			attributes = append(attributes, reason.Attribute)
		}
		worded := fmt.Sprintf("%s(%s)", entry.Kind, strings.Join(attributes, ","))
		if entry.Note != "" {
			worded += ": " + entry.Note
		}
		entries = append(entries, worded)
	}

	got := strings.Join(entries, "; ")
	beginning, isPartial := strings.CutSuffix(want, "...")
	if got == want || (isPartial && strings.HasPrefix(got, beginning)) {
		return
	}
	e.t.Errorf("the log has %q, want %q", got, want)
}

// learned ends the run's journal, and words what it holds, as in "size=returned".
func (e *fakeEngine) learned() string {
	entries, err := ledger.NewJournal(e.run.JournalPath).Close(nil)
	must(e.t, err)
	var words []string
	for _, entry := range entries {
		for _, attribute := range entry.Attributes {
			words = append(words, attribute.Name+"="+string(attribute.Outcome))
		}
	}
	return strings.Join(words, " ")
}

// Ways to set up an engine.

func noCure(e *fakeEngine) { e.run.NoCure = true }

func fullDisk(e *fakeEngine) { e.run.Log.Copy = func(cure.Entry) error { return os.ErrClosed } }

func panickingRules(e *fakeEngine) {
	panics := func(_, _ value.Value, _ *rules.MatchContext) value.Value { panic("injected") }
	e.rules[0].Operation = rules.Normalizer(panics)
}

func withLedger(e *fakeEngine) {
	e.t.Setenv(ledger.KeyVariable, "a key that is long enough")
	e.t.Setenv("XDG_CACHE_HOME", filepath.Join(e.home, "cache"))
	e.run.LedgerFolder = filepath.Join(e.home, "ledger")
	e.nextRun()
}
