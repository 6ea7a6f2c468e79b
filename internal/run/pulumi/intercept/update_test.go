package intercept

import (
	"strings"
	"testing"

	pulumirpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/types/known/structpb"

	"github.com/trueplan/trueplan/internal/value"
)

func wantProperties(t *testing.T, got *structpb.Struct, want string) {
	t.Helper()
	if !proto.Equal(got, wire(t, want)) {
		t.Errorf("got %v, want %s", got.AsMap(), want)
	}
}

func TestWhatTheUpdateAfterACureIsSent(t *testing.T) {
	for _, c := range []struct {
		name   string
		object object
		sent   string
	}{
		{
			name:   "in place, the old spelling",
			object: object{`{"zone":"A","size":1}`, `{"zone":"a","size":1}`, `{"zone":"a","size":2}`},
			sent:   `{"zone":"A","size":2}`,
		},
		{
			name:   "trimmed, every input",
			object: object{`{"tier":"A","size":1}`, `{"tier":"a","size":1}`, `{"tier":"a","size":2}`},
			sent:   `{"tier":"a","size":2}`,
		},
		{
			name:   "repeated after a phantom, the old spelling",
			object: object{`{"zone":"A"}`, "", `{"zone":"a"}`}, sent: `{"zone":"A"}`,
		},
		{
			name: "never a mask", object: object{`{"password":"xxx"}`, "", `{"password":"p"}`},
			sent: `{"password":"p"}`,
		},
	} {
		t.Run(c.name, func(t *testing.T) {
			e := newEngine(t, &fakeProvider{forceNew: []string{"zone", "password"}}, nil)
			_, err := e.update(c.object, false)
			must(t, err)
			wantProperties(t, e.fake.sent, c.sent)
		})
	}
}

func TestWhichOutputsArePinned(t *testing.T) {
	const (
		inputs  = `"name":"db","revision":1,"identity":{"type":"own"}`
		outputs = `"id":"` + id + `","etag":"e","name":"db","revision":1,` +
			`"identity":{"type":"own","principal":"p","tenant":"t"}`
		allUnknown = `{"id":?,"name":?,"identity":?,"key":?}`
	)
	for _, c := range []struct{ name, news, live, preview, want string }{
		{
			"by rule, echo and id", inputs, outputs + `,"key":"k"`,
			`{"id":?,"etag":?,"name":?,"revision":?,"identity":?}`,
			`{"id":"` + id + `","etag":?,"name":"db","revision":?,"key":"k",` +
				`"identity":{"type":"own","principal":"p","tenant":?}}`,
		},
		{
			"marked only when read", inputs, outputs + `,"key":{SECRET:"k"}`,
			`{"id":"i","name":"db","identity":"other","key":?}`,
			`{"id":"i","name":"db","identity":"other","key":{SECRET:"k"}}`,
		},
		{
			"edited inputs", `"name":"other","identity":{"type":"none"}`, outputs,
			`{"id":"i","name":?,"identity":?,"key":?}`, `{"id":"i","name":?,"identity":?,"key":?}`,
		},
		{
			"another edit", `"name":"db","identity":{"type":"none"}`, outputs,
			`{"name":"db","identity":?}`, `{"id":"` + id + `","name":"db","identity":?}`,
		},
		{"drifted", inputs, `"key":"other"`, allUnknown, allUnknown},
	} {
		t.Run(c.name, func(t *testing.T) {
			e := newEngine(t, &fakeProvider{diff: differs("note"), preview: c.preview, live: "{" + c.live + "}"}, nil)
			edited := object{"{" + outputs + `,"key":"k"}`, "{" + inputs + "}", "{" + c.news + `,"note":"new"}`}
			got, err := e.update(edited, true)
			must(t, err)
			wantProperties(t, got.GetProperties(), c.want)
		})
	}
}

// resized is an update that leaves the stable output "key" alone.
var resized = object{`{"size":1,"key":"k"}`, `{"size":1}`, `{"size":2}`}

func TestWhenAPreviewIsPinned(t *testing.T) {
	const unknownKey = `{"key":?}`
	withOutputs := func(outputs string) object { return object{outputs, resized.sent, resized.news} }
	hosts := withOutputs(`{"hosts":[{"name":"a","load":1}]}`)
	for _, c := range []struct {
		name         string
		object       object
		provider     fakeProvider
		setUp        func(*fakeEngine)
		want, record string
	}{
		{name: "a stable output", object: resized, want: `{"key":"k"}`, record: "promise(key)"},
		{name: "with --no-cure", object: resized, setUp: noCure, want: unknownKey},
		{name: "no room for the record", object: resized, setUp: fullDisk, want: unknownKey},
		{
			name: "no room for the pin", object: resized, setUp: func(e *fakeEngine) { e.shared += "/gone" },
			want: unknownKey,
		},
		{
			name: "an answer with no lists", object: resized, provider: answers(differs()), want: unknownKey,
		},
		{name: "an unknown output", object: withOutputs(unknownKey), want: unknownKey},
		{
			name: "a secret stays one", object: withOutputs(`{"key":{SECRET:"k"}}`),
			want: `{"key":{SECRET:"k"}}`, record: "promise(key)",
		},
		{
			name: "an unknown secret", object: resized, provider: fakeProvider{preview: `{"key":{SECRET:?}}`},
			want: `{"key":{SECRET:"k"}}`, record: "promise(key)",
		},
		{
			name: "not inside a secret", object: withOutputs(`{"identity":{SECRET:{"principal":"p"}}}`),
			provider: fakeProvider{preview: `{"identity":{"principal":?}}`}, want: `{"identity":{"principal":?}}`,
		},
		{
			name: "not into a secret", object: withOutputs(`{"identity":{"principal":"p"}}`),
			provider: fakeProvider{preview: `{"identity":{SECRET:{"a":1}}}`}, want: `{"identity":{SECRET:{"a":1}}}`,
		},
		{name: "not an id that is another", object: withOutputs(`{"id":"other"}`), want: unknownKey},
		{name: "not a copy of the id", object: withOutputs(`{"name":"` + id + `"}`), want: unknownKey},
		{name: "not inside an id", object: withOutputs(`{"id":{"of":"` + id + `"}}`), want: unknownKey},
		{
			name: "not an input that is new", object: object{`{"name":"a"}`, `{}`, `{"name":"a","size":2}`},
			want: unknownKey,
		},
		{
			name: "not the provider's own", want: unknownKey,
			object: object{`{"__own":"a"}`, `{"__own":"a"}`, `{"__own":"a","size":2}`},
		},
		{
			name: "an input that repeats an edited one", want: `{"key":?,"name":"a"}`, record: "promise(name)",
			object: object{`{"name":"a","note":"a"}`, `{"name":"a","note":"a"}`, `{"name":"a","note":"b"}`},
		},
		{name: "an empty output", object: withOutputs(`{"key":""}`), want: unknownKey},
		{
			name: "a known output", object: resized, provider: fakeProvider{preview: `{"key":"new"}`},
			want: `{"key":"new"}`,
		},
		{
			name: "a read finds another object", object: resized, provider: fakeProvider{liveID: new("other")},
			want: unknownKey, record: "uncured(): An output is left unknown...",
		},
		{
			name: "in an unknown list", object: hosts, provider: fakeProvider{preview: `{"hosts":?}`},
			want: `{"hosts":[{"name":"a","load":?}]}`, record: "promise(hosts)",
		},
		{
			name: "in a list of another length", object: hosts, provider: fakeProvider{preview: `{"hosts":[?,?]}`},
			want: `{"hosts":[?,?]}`,
		},
		{
			name: "in an unknown secret", object: hosts, provider: fakeProvider{preview: `{"hosts":{SECRET:?}}`},
			want: `{"hosts":{SECRET:?}}`,
		},
		{
			name:     "in a list that is edited",
			object:   object{hosts.olds, `{"hosts":[{"load":1}]}`, `{"hosts":[{"load":1},{"load":2}]}`},
			provider: fakeProvider{preview: `{"hosts":?}`}, want: `{"hosts":?}`,
		},
	} {
		t.Run(c.name, func(t *testing.T) {
			if c.provider.preview == "" {
				c.provider.preview = unknownKey
			}
			e := newEngine(t, &c.provider, c.setUp)
			got, err := e.update(c.object, true)
			must(t, err)
			wantProperties(t, got.GetProperties(), c.want)
			e.wantRecord(c.record)
		})
	}
}

func TestAnOutputMadeOfAnEditedInputIsNotPinned(t *testing.T) {
	const (
		sent = `{"login":"alice","path":"/","note":"one"}`
		olds = `{"login":"alice","path":"/","note":"one","key":"arn:user/Alice"}`
	)
	for news, isPinned := range map[string]bool{
		`{"login":"alice","path":"/","note":"two"}`:     true,
		`{"login":"bob","path":"/","note":"one"}`:       false,
		`{"login":?,"path":"/","note":"one"}`:           false,
		`{"login":"alice","path":"/ops/","note":"one"}`: false,
	} {
		e := newEngine(t, &fakeProvider{preview: `{"key":?}`}, nil)
		got, err := e.update(object{olds, sent, news}, true)
		must(t, err)
		if key := got.GetProperties().GetFields()["key"]; (key.GetStringValue() == "arn:user/Alice") != isPinned {
			t.Errorf("%s: got %v", news, key)
		}
	}
}

func TestHoldsWords(t *testing.T) {
	for _, c := range []struct {
		output, part string
		want         bool
	}{
		{`"arn:user/Alice"`, "alice", true},
		{`[{"name":"alice"}]`, "alice", true},
		{`"malice"`, "alice", false},
		{`"db2"`, "db1", false},
		{`"a/b"`, "/", true},
		{`"a:b"`, "/", false},
		{`"a"`, "", false},
	} {
		output, err := value.ParseJSON([]byte(c.output))
		must(t, err)
		if got := holdsWords(output, c.part); got != c.want {
			t.Errorf("%q in %s: got %t", c.part, c.output, got)
		}
	}
}

func TestAPinIsCheckedAfterTheUpdate(t *testing.T) {
	const moved = `{"size":2,"key":"other"}`
	for _, c := range []struct {
		name, updated         string
		isPreviewed, isBroken bool
		setUp                 func(*fakeEngine)
	}{
		{name: "it holds", updated: `{"size":2,"key":"k"}`, isPreviewed: true},
		{name: "it changes", updated: moved, isPreviewed: true, isBroken: true},
		{name: "with --skip-preview", updated: moved, isBroken: true},
		{name: "with --no-cure", updated: moved, setUp: noCure},
		{name: "with previews switched off", updated: moved, setUp: func(e *fakeEngine) { e.skipsPreviews = true }},
	} {
		t.Run(c.name, func(t *testing.T) {
			e := newEngine(t, &fakeProvider{preview: `{"key":?}`, updated: c.updated}, c.setUp)
			if c.isPreviewed {
				_, err := e.update(resized, true)
				must(t, err)
				e.fake.preview = `{"key":"what a later preview would say"}`
				e.start()
			}

			_, err := e.update(resized, false)
			if (err != nil) != c.isBroken {
				t.Fatalf("got the error %v", err)
			}
			if c.isBroken {
				saved, _ := status.Convert(err).Details()[0].(*pulumirpc.ErrorResourceInitFailed)
				wantProperties(t, saved.GetProperties(), c.updated)
			}
		})
	}
}

func TestTheOutlineOfAListIsPinnedToo(t *testing.T) {
	e := newEngine(t, &fakeProvider{preview: `{"hosts":?}`, updated: `{"hosts":[{"name":"a"},{"name":"b"}]}`}, nil)
	if _, err := e.update(object{`{"hosts":[{"name":"a"}]}`, resized.sent, resized.news}, false); err == nil {
		t.Error("the list grew, and the update did not fail")
	}
	e.wantRecord("broken-promise(): The preview showed hosts as unchanged...")
}

func TestAPinHoldsTheValuesOfAnObjectAndAnOutlineOnlyItsKeys(t *testing.T) {
	object := func(text string) value.Value { return value.NewObject().With("a", value.NewString(text)) }
	for _, isOutline := range []bool{true, false} {
		if got := pinOf(object("old"), nil, isOutline).holdsIn(object("new")); got != isOutline {
			t.Errorf("as an outline: %t, and it holds: %t", isOutline, got)
		}
	}
}

func TestABrokenPinIsNotMadeAgainUntilAnUpdateSucceeds(t *testing.T) {
	e := newEngine(t, &fakeProvider{preview: `{"key":?}`, updated: `{"key":"other"}`}, nil)
	for i, fails := range []bool{true, false, true} {
		if _, err := e.update(resized, false); (err != nil) != fails {
			t.Errorf("run %d: got the error %v", i+1, err)
		}
		e.nextRun()
	}
}

func TestAnUpdateThatNoDiffAskedForIsPassedOn(t *testing.T) {
	e := newEngine(t, &fakeProvider{preview: `{"key":?}`}, nil)
	e.diff(resized)
	e.diff(object{olds: resized.olds, news: resized.sent})
	got, err := e.updateWithNoDiff(resized, true)
	must(t, err)
	wantProperties(t, got.GetProperties(), `{"key":?}`)
}

func TestAnUpdateThatIsRepeatedAfterAPhantomIsNotPinned(t *testing.T) {
	e := newEngine(t, &fakeProvider{preview: `{"key":?}`}, nil)
	got, err := e.update(object{olds: `{"tier":"A","key":"k"}`, news: `{"tier":"a"}`}, true)
	must(t, err)
	wantProperties(t, got.GetProperties(), `{"key":?}`)
	e.wantRecord("phantom(tier)")
}

func TestAPreviewThatFailsPinsNothing(t *testing.T) {
	e := newEngine(t, &fakeProvider{preview: `{}`, previewError: unavailable, updated: `{"key":"other"}`}, nil)
	if _, err := e.update(resized, true); status.Code(err) != codes.Unavailable {
		t.Errorf("got the error %v", err)
	}
	_, err := e.update(resized, false)
	must(t, err)
	e.wantRecord("")
}

func TestAPinnedUpdateMayNotTurnIntoAReplacement(t *testing.T) {
	e := newEngine(t, &fakeProvider{preview: `{"key":?}`}, nil)
	_, err := e.update(resized, true)
	must(t, err)

	e.fake.forceNew = []string{"size"}
	e.start()
	if _, err := e.client.Diff(t.Context(), e.diffRequest(resized)); status.Code(err) != codes.FailedPrecondition {
		t.Errorf("got the error %v", err)
	}
}

func TestNoUpdatesIsSuccessOnlyIfTheStackIsAsWanted(t *testing.T) {
	const noUpdates, stack = "No updates are to be performed.", `{"templateBody":"one"}`
	failsWith := func(message string, reasons ...string) error {
		failure := status.New(codes.Unknown, message)
		if len(reasons) > 0 {
			failure, _ = failure.WithDetails(&pulumirpc.ErrorResourceInitFailed{Reasons: reasons})
		}
		return failure.Err()
	}
	for _, c := range []struct {
		name, news string
		failure    error
		setUp      func(*fakeEngine)
		record     string
	}{
		{"the same template", stack, failsWith(noUpdates), nil, "already-deployed()..."},
		{"as the only reason", stack, failsWith("failed", noUpdates), nil, "already-deployed()..."},
		{"as one of two reasons", stack, failsWith(noUpdates, noUpdates, "denied"), nil, ""},
		{"another error", stack, failsWith("denied"), nil, ""},
		{"an edited template", `{"templateBody":"two"}`, failsWith(noUpdates), nil, "dropped-edit()..."},
		{"no stack", `{"size":1}`, failsWith(noUpdates), nil, ""},
		{"with --no-cure", stack, failsWith(noUpdates), noCure, "curable()..."},
		{"no room for the record", stack, failsWith(noUpdates), fullDisk, ""},
	} {
		t.Run(c.name, func(t *testing.T) {
			e := newEngine(t, &fakeProvider{diff: differs("templateBody"), updateError: c.failure}, c.setUp)
			e.urn = "urn:pulumi:dev::shop::aws:cloudformation/stack:Stack::network"
			got, err := e.update(object{stack, stack, c.news}, false)

			e.wantRecord(c.record)
			isCured := strings.HasPrefix(c.record, "already-deployed")
			if (err == nil) != isCured {
				t.Fatalf("got the error %v", err)
			}
			if isCured {
				wantProperties(t, got.GetProperties(), stack)
			}
		})
	}
}

func TestWhatAnUpdateTeaches(t *testing.T) {
	const old, edited = `{"size":1}`, `{"size":2}`
	for _, c := range []struct {
		name     string
		provider fakeProvider
		isNoCure bool
		learned  string
	}{
		{name: "the edit lands", provider: fakeProvider{updated: edited}, learned: "size=took-effect"},
		{name: "the edit comes back", provider: fakeProvider{updated: edited, live: old}, learned: "size=returned"},
		{name: "the read fails", provider: fakeProvider{updated: old, readError: unavailable}},
		{name: "the next diff fails", provider: fakeProvider{updated: old, laterDiffError: unavailable}},
		{name: "with --no-cure", provider: fakeProvider{updated: old}, isNoCure: true},
	} {
		t.Run(c.name, func(t *testing.T) {
			e := newEngine(t, &c.provider, func(e *fakeEngine) {
				e.run.NoCure = c.isNoCure
				withLedger(e)
			})
			_, err := e.update(object{old, old, edited}, false)
			must(t, err)
			if got := e.learned(); got != c.learned {
				t.Errorf("learned %q, want %q", got, c.learned)
			}
			e.wantRecord("")
		})
	}
}

func TestWhatWasLearnedCuresUntilTheObjectIsWrittenTo(t *testing.T) {
	recurring := object{olds: `{"name":"DB"}`, news: `{"name":"db"}`}
	another := object{olds: recurring.olds, news: `{"name":"other"}`}
	create := func(e *fakeEngine, isPreview bool) error {
		_, err := e.client.Create(t.Context(), &pulumirpc.CreateRequest{Urn: e.urn, Preview: isPreview})
		return err
	}
	update := func(e *fakeEngine, isPreview bool) error {
		_, err := e.updateWithNoDiff(another, isPreview)
		return err
	}
	for name, write := range map[string]func(*fakeEngine, bool) error{"a create": create, "an update": update} {
		for isPreview, want := range map[bool]string{true: "none", false: "name"} {
			e := newEngine(t, &fakeProvider{updated: recurring.olds}, withLedger)
			_, err := e.update(recurring, false)
			must(t, err)
			e.learned()

			e.nextRun()
			must(t, write(e, isPreview))
			e.nextRun()
			if got := e.diff(recurring); got != want {
				t.Errorf("after %s (preview: %t) the engine was given %q, want %q", name, isPreview, got, want)
			}
		}
	}
}
