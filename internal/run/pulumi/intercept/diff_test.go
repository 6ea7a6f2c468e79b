package intercept

import (
	"testing"

	pulumirpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	"github.com/trueplan/trueplan/internal/cure"
	"github.com/trueplan/trueplan/internal/value"
)

// diffCase is one call of Diff.
type diffCase struct {
	name     string
	object   object
	provider fakeProvider
	setUp    func(*fakeEngine)
	// diff is what the engine must be given, and record what the log must have.
	diff, record string
}

func checkDiffs(t *testing.T, cases []diffCase) {
	for _, c := range cases {
		t.Run(c.name, func(t *testing.T) {
			e := newEngine(t, &c.provider, c.setUp)
			if got := e.diff(c.object); got != c.diff {
				t.Errorf("the engine was given %q, want %q", got, c.diff)
			}
			e.wantRecord(c.record)
		})
	}
}

const stillPlanned = ": " + cure.StillPlanned

var (
	respelled   = object{olds: `{"tier":"A"}`, news: `{"tier":"a"}`}
	unavailable = status.Error(codes.Unavailable, "the service is down")
)

func answers(answer *pulumirpc.DiffResponse) fakeProvider { return fakeProvider{diff: answer} }

func TestOnlyProvedDiffsAreCured(t *testing.T) {
	const oldSecret = `{"tier":{SECRET:"A"}}`
	checkDiffs(t, []diffCase{
		{name: "a respelling", object: respelled, diff: "none", record: "phantom(tier)"},
		{
			name: "in a secret", object: object{oldSecret, "", `{"tier":{SECRET:"a"}}`}, diff: "none",
			record: "phantom(tier)",
		},
		{
			name: "a masked value that was last sent", object: object{`{"password":"xxx"}`, "", `{"password":"p"}`},
			diff: "none", record: "phantom(password)",
		},
		{
			name:     "where the engine compares the inputs",
			object:   object{`{"tier":"A","n":1}`, `{"tier":"A","n":1}`, `{"tier":"a","n":1}`},
			provider: answers(&pulumirpc.DiffResponse{}), diff: "none", record: "phantom(tier)",
		},
		{name: "an edit", object: object{`{"tier":"a"}`, `{"tier":"a"}`, `{"tier":"b"}`}, diff: "tier"},
		{
			name:   "an edited secret",
			object: object{oldSecret, `{"tier":{SECRET:"a"}}`, `{"tier":{SECRET:"b"}}`}, diff: "tier",
		},
		{
			name: "an unknown elsewhere", object: object{`{"tier":"A"}`, `{"tier":"a"}`, `{"tier":"a","peer":?}`},
			provider: answers(differs("tier")), diff: "tier",
		},
		{
			name:     "an edit that it leaves out",
			object:   object{`{"tier":"A","n":1}`, `{"tier":"a","n":1}`, `{"tier":"a","n":2}`},
			provider: answers(differs("tier")), diff: "tier",
		},
		{
			name: "no value shows why", object: object{`{"tier":"a"}`, "", `{"tier":"a"}`},
			provider: answers(differs("tier")), diff: "tier",
		},
		{
			name: "a reason of its own", object: object{`{"tier":"A","version":1}`, "", `{"tier":"a"}`},
			provider: answers(differs("tier", "version")), diff: "tier version", record: "uncured(tier): version: ...",
		},
		{
			name:     "an output that it lists whatever the spelling",
			object:   object{`{"tier":"A","etag":1}`, "", `{"tier":"a"}`},
			provider: answers(differs("tier", "etag")), diff: "tier etag", record: "uncured(tier)" + stillPlanned,
		},
		{
			name: "an output that follows the noise", object: object{`{"tier":"A","etag":1}`, "", `{"tier":"a"}`},
			provider: fakeProvider{alsoLists: []string{"etag"}}, diff: "none", record: "phantom(tier)",
		},
		{
			name: "no changes, with a list", object: respelled, diff: "none",
			provider: answers(&pulumirpc.DiffResponse{
				Changes: pulumirpc.DiffResponse_DIFF_NONE, Diffs: []string{"tier"},
			}),
		},
		{name: "an answer with no lists", object: respelled, provider: answers(differs()), diff: ""},
		{
			name: "a panic in the judge", object: respelled, setUp: panickingRules, diff: "tier",
			record: "(): An internal error...",
		},
		{name: "no room for the record", object: respelled, setUp: fullDisk, diff: "tier"},
		{name: "with --no-cure", object: respelled, setUp: noCure, diff: "tier", record: "curable(tier)"},
	})
}

func TestAnEngineThatSendsNoOldInputsGetsNoCure(t *testing.T) {
	e := newEngine(t, &fakeProvider{preview: `{"key":?}`}, nil)
	request := e.diffRequest(respelled)
	request.OldInputs = nil
	answer, err := e.client.Diff(t.Context(), request)
	must(t, err)
	if len(answer.GetDiffs()) != 1 {
		t.Errorf("got %v", answer)
	}

	_, err = e.updateWithNoDiff(resized, true)
	must(t, err)
	e.wantRecord("")
}

func TestAReplacementThatOnlyNoiseForces(t *testing.T) {
	byZone := fakeProvider{forceNew: []string{"zone"}}
	alwaysReplaces := differs("zone")
	alwaysReplaces.Replaces = []string{"zone"}
	noise := object{olds: `{"zone":"A","url":"old"}`, news: `{"zone":"a"}`}
	besideEdit := object{`{"zone":"A","size":1}`, `{"zone":"a","size":1}`, `{"zone":"a","size":2}`}
	checkDiffs(t, []diffCase{
		{name: "is cured", object: noise, provider: byZone, diff: "none", record: "phantom(zone)"},
		{
			name: "is made in place beside an edit", object: besideEdit, provider: byZone, diff: "size",
			record: "in-place(zone)",
		},
		{
			name: "is made in place with no need to read", object: besideEdit, diff: "size", record: "in-place(zone)",
			provider: fakeProvider{forceNew: []string{"zone"}, readError: unavailable},
		},
		{
			name: "is cured with no preview of the update", object: noise, diff: "none", record: "phantom(zone)",
			provider: fakeProvider{forceNew: []string{"zone"}, preview: `{"zone":"a","url":"new"}`},
		},
		{
			name: "is only listed with --no-cure", object: besideEdit, provider: byZone, setUp: noCure,
			diff: "size zone!", record: "curable(zone)",
		},
		{
			name: "stays if an edit forces it too", object: besideEdit,
			provider: fakeProvider{forceNew: []string{"zone", "size"}}, diff: "size!", record: "trimmed(zone)",
		},
		{
			name: "stays if the old spelling forces it too", object: noise,
			provider: answers(alwaysReplaces), diff: "zone!", record: "uncured(zone)" + stillPlanned,
		},
		{
			name: "stays beside an edit if the old spelling forces it too", object: besideEdit,
			provider: answers(alwaysReplaces), diff: "zone!", record: "uncured(zone)" + stillPlanned,
		},
		{
			name: "stays if the provider cannot be asked again", object: noise,
			provider: fakeProvider{forceNew: []string{"zone"}, laterDiffError: unavailable},
			diff:     "zone!", record: "uncured(zone)" + stillPlanned,
		},
		{
			name:     "stays if the edit then goes unlisted",
			object:   object{`{"zone":"A","size":2}`, besideEdit.sent, besideEdit.news},
			provider: byZone, diff: "zone!", record: "uncured(zone)" + stillPlanned,
		},
		{
			name:     "stays if the update would send a mask",
			object:   object{`{"password":"xxx","size":1}`, `{"password":"p","size":1}`, `{"password":"p","size":2}`},
			provider: fakeProvider{forceNew: []string{"password"}},
			diff:     "size password!", record: "uncured(password)" + stillPlanned,
		},
		{
			name:     "stays if a list would keep the order of the outputs",
			object:   object{`{"ports":[1,2],"size":1}`, `{"ports":[2,1],"size":1}`, `{"ports":[2,1],"size":2}`},
			provider: fakeProvider{forceNew: []string{"ports"}},
			diff:     "size ports!", record: "uncured(ports): A cure would keep a list in its old order...",
		},
		{
			name:     "stays if a list would keep the order of the inputs",
			object:   object{`{"ports":[2,1],"size":1}`, `{"ports":[1,2],"size":1}`, `{"ports":[2,1],"size":2}`},
			provider: answers(detailed(nil, "ports!", "size")),
			diff:     "<ports> <size>", record: "uncured(ports): A cure would keep a list in its old order...",
		},
	})
}

func TestNoiseIsTrimmedFromARealUpdate(t *testing.T) {
	besideEdit := object{`{"tier":"A","size":1}`, `{"tier":"a","size":1}`, `{"tier":"a","size":2}`}
	inside := func(old, edited string) object {
		return object{olds: old, sent: old, news: edited}
	}
	limits := inside(`{"limits":{"tier":"A","size":1}}`, `{"limits":{"tier":"a","size":2}}`)
	checkDiffs(t, []diffCase{
		{name: "a property", object: besideEdit, diff: "size", record: "trimmed(tier)"},
		{
			name: "in the detailed diff too", object: besideEdit,
			provider: answers(detailed([]string{"size", "tier"}, "size", "tier")), diff: "size <size>",
			record: "trimmed(tier)",
		},
		{
			name: "not if it empties the detailed diff", object: besideEdit,
			provider: answers(detailed([]string{"size", "tier"}, "tier")), diff: "size tier <tier>",
		},
		{
			name: "a field beside an edit", object: limits,
			provider: answers(detailed(nil, "limits.size", "limits.tier")), diff: "<limits.size>",
			record: "trimmed(limits)",
		},
		{
			name: "not a field that no value explains", object: limits, record: "trimmed(limits)",
			provider: answers(detailed(nil, "limits.size", "limits.tier", "limits.other")),
			diff:     "<limits.other> <limits.size>",
		},
		{
			name: "a field of an element", diff: "<rules[0].size>", record: "trimmed(rules)",
			object:   inside(`{"rules":[{"tier":"A","size":1}]}`, `{"rules":[{"tier":"a","size":2}]}`),
			provider: answers(detailed(nil, "rules[0].size", "rules[0].tier")),
		},
		{
			name: "beside an entry that holds the edit", diff: "<limits.size>", record: "trimmed(limits)",
			object:   inside(`{"limits":{"tier":"A","size":{"max":1}}}`, `{"limits":{"tier":"a","size":{"max":2}}}`),
			provider: answers(detailed(nil, "limits.size", "limits.tier")),
		},
		{
			name: "beside an entry that the edit holds", diff: "<limits.size.max>", record: "trimmed(limits)",
			object:   inside(`{"limits":{"tier":"A","size":1}}`, `{"limits":{"tier":"a","size":{"max":2}}}`),
			provider: answers(detailed(nil, "limits.size.max", "limits.tier")),
		},
		{
			name:     "not a field that another element edits and is replaced for",
			object:   inside(`{"rules":[{"tier":"A"},{"tier":"b"}]}`, `{"rules":[{"tier":"a"},{"tier":"c"}]}`),
			provider: answers(detailed(nil, "rules[0].tier", "rules[1].tier!")),
			diff:     "<rules[0].tier> <rules[1].tier>",
		},
		{
			name: "not a field that forces a replacement", object: limits,
			provider: answers(detailed(nil, "limits.size!", "limits.tier!")), diff: "<limits.size> <limits.tier>",
		},
		{
			name: "not if no entry would show the edit", object: limits,
			provider: answers(detailed(nil, "limits.other", "limits.tier")), diff: "<limits.other> <limits.tier>",
		},
		{
			name:     "not a field that another element edits",
			object:   inside(`{"rules":[{"tier":"A"},{"tier":"b"}]}`, `{"rules":[{"tier":"a"},{"tier":"c"}]}`),
			provider: answers(detailed(nil, "rules[0].tier", "rules[1].tier", "rules")),
			diff:     "<rules> <rules[0].tier> <rules[1].tier>",
		},
	})
}

func TestNothingIsTrimmedThatWouldHideAChange(t *testing.T) {
	tier := []value.Path{value.PathOf("limits", "tier")}
	for name, c := range map[string]struct {
		answer    *pulumirpc.DiffResponse
		diagnosis cure.Diagnosis
	}{
		"a replacement": {detailed(nil, "zone!", "size"), cure.Diagnosis{Reasons: []cure.Reason{{Attribute: "zone"}}}},
		"a doubt about the whole change": {
			detailed(nil, "limits.tier", "size"), cure.Diagnosis{NoisePaths: tier, OtherPaths: []value.Path{nil}},
		},
	} {
		if trimmed, _ := (&diff{answer: c.answer}).trim(c.diagnosis); trimmed != nil {
			t.Errorf("%s: got %v", name, trimmed.answer)
		}
	}
}

func TestNoiseIsNotCuredWhereTheUpdateDoesMore(t *testing.T) {
	const (
		web, secure    = `{"ports":[80,443]}`, `{"ports":[443,80]}`
		stored, wanted = `{"tier":"A","size":1,"url":"old"}`, `{"tier":"a","size":1}`

		oldOrder  = "uncured(ports): A cure would keep a list in its old order..."
		newOutput = "uncured(tier): The update gives an output a new value..."
		drift     = "uncured(tier): The object has changed outside..."
		unread    = "uncured(tier): The object could not be read..."
	)
	reordered := object{web, web, secure}
	sortedByService := object{web, secure, secure}
	noise := object{olds: stored, news: wanted}
	checkDiffs(t, []diffCase{
		{"a new order", reordered, fakeProvider{}, nil, "ports", oldOrder},
		{"a new order that outputs follow", reordered, fakeProvider{preview: secure}, nil, "ports", oldOrder},
		{"a new order that is sorted away", reordered, fakeProvider{preview: web}, nil, "none", "phantom(ports)"},
		{
			"a new order with an unknown preview", reordered, fakeProvider{preview: `{"ports":?}`}, nil,
			"ports", oldOrder,
		},
		{
			"its own order with an unknown preview", sortedByService, fakeProvider{preview: `{"ports":?}`}, nil,
			"none", "phantom(ports)",
		},
		{
			"previews are switched off", noise, fakeProvider{preview: `{"url":"new"}`},
			func(e *fakeEngine) { e.skipsPreviews = true }, "none", "phantom(tier)",
		},
		{
			"a private output", object{olds: `{"tier":"A","__meta":"old"}`, news: `{"tier":"a"}`},
			fakeProvider{preview: `{"__meta":"new"}`}, nil, "none", "phantom(tier)",
		},
		{"the service's own order", sortedByService, fakeProvider{}, nil, "none", "phantom(ports)"},
		{"an order that the update mends", sortedByService, fakeProvider{preview: secure}, nil, "ports", oldOrder},
		{
			"an output that stays", noise, fakeProvider{preview: `{"tier":"a","url":"old"}`}, nil, "none",
			"phantom(tier)",
		},
		{"an output that moves", noise, fakeProvider{preview: `{"tier":"a","url":"new"}`}, nil, "tier", newOutput},
		{
			"an output that is reordered", object{olds: `{"tier":"A","zones":[1,2]}`, news: `{"tier":"a"}`},
			fakeProvider{preview: `{"zones":[2,1]}`}, nil, "tier", newOutput,
		},
		{"drift of another input", noise, fakeProvider{live: `{"tier":"A","size":9,"url":"old"}`}, nil, "tier", drift},
		{
			"drift of the respelled input", noise, fakeProvider{live: `{"tier":"B","size":1,"url":"old"}`}, nil,
			"tier", drift,
		},
		{
			"drift of no input", noise, fakeProvider{live: `{"tier":"A","size":1,"url":"new"}`}, nil, "none",
			"phantom(tier)",
		},
		{
			"drift to the wanted value", noise,
			fakeProvider{live: `{"tier":"a","size":1,"url":"old"}`}, nil, "none", "phantom(tier)",
		},
		{
			"drift that only the provider sees", noise,
			fakeProvider{live: `{"tier":"A","size":1,"url":"new"}`, laterDiff: differs("tier", "url")},
			nil, "tier", drift,
		},
		{"an object with no properties", noise, fakeProvider{live: `{}`}, nil, "tier", unread},
		{"an object that is gone", noise, fakeProvider{liveID: new("")}, nil, "tier", unread},
		{"a read that fails", noise, fakeProvider{readError: unavailable}, nil, "tier", unread},
		{
			"a diff of the drift that fails", noise,
			fakeProvider{live: `{"tier":"A","size":1,"url":"new"}`, laterDiffError: unavailable}, nil, "tier", unread,
		},
		{
			"a provider that cannot read", noise,
			fakeProvider{readError: status.Error(codes.Unimplemented, "")}, nil, "none", "phantom(tier)",
		},
	})
}
