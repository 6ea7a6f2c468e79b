package fix_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/trueplan/trueplan/internal/fix"
	"github.com/trueplan/trueplan/internal/fix/fixtest"
	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/secret"
	"github.com/trueplan/trueplan/internal/value"
)

func respelled(t *testing.T, change *plan.Change) (phrases []string, notes []fix.Note) {
	t.Helper()
	respellings, notes := fix.Respellings(fixtest.Judge(t, change), nil)
	for _, r := range respellings {
		phrases = append(phrases, r.String())
	}
	return phrases, notes
}

func TestOnlyWhatIsProvedIsRespelled(t *testing.T) {
	for name, c := range map[string]struct {
		before, after string
		want          []string
	}{
		"a scalar":        {`{"tier":"GOLD"}`, `{"tier":"gold"}`, []string{`write tier as "GOLD", not "gold"`}},
		"its twin":        {`{"tier":"GOLD"}`, `{"tier":"iron"}`, nil},
		"a suspicion":     {`{"name":"WEB"}`, `{"name":"web"}`, nil},
		"a default":       {`{"mode":"fast"}`, `{"mode":null}`, []string{`set mode to "fast"`}},
		"another default": {`{"mode":"slow"}`, `{"mode":null}`, nil},
		"an order":        {`{"zones":["A","B"]}`, `{"zones":["B","A"]}`, []string{`order zones as ["A","B"]`}},
		"a lone blank":    {`{"note":null}`, `{"note":""}`, []string{"leave note out"}},
		"a blank beside another reason": {
			`{"note":null,"size":1}`, `{"note":"","size":2}`, nil,
		},
		"what the service owns": {`{"build":"7"}`, `{"build":null}`, nil},
		"beside a real edit in the same list": {
			`{"rule":[{"kind":"TCP","port":1},{"kind":"UDP","port":2}]}`,
			`{"rule":[{"kind":"tcp","port":1},{"kind":"UDP","port":3}]}`,
			[]string{`write rule.kind as "TCP", not "tcp"`},
		},
		"an element that goes": {`{"zones":["A","B"]}`, `{"zones":["B"]}`, nil},
	} {
		t.Run(name, func(t *testing.T) {
			if got, _ := respelled(t, fixtest.Update(t, "acme_thing.a", c.before, c.after)); !slices.Equal(got, c.want) {
				t.Errorf("got %q, want %q", got, c.want)
			}
		})
	}
}

func TestAReplacementGainsOnlyTheArgumentsThatForceIt(t *testing.T) {
	change := fixtest.Update(t, "acme_thing.a", `{"tier":"GOLD","mode":"fast"}`, `{"tier":"gold","mode":null}`)
	change.Action = plan.Replace
	change.EditReplacement().Paths = []value.Path{value.PathOf("tier")}
	if got, _ := respelled(t, change); len(got) != 1 || !strings.Contains(got[0], "tier") {
		t.Errorf("got %q", got)
	}
}

func TestAReplacementThatResetsAValueIsNotCalledOff(t *testing.T) {
	for _, size := range []string{"1", "2"} {
		change := fixtest.Update(t, "acme_thing.a", `{"tier":"GOLD","mode":"slow","size":1}`, `{"tier":"gold","size":`+size+`}`)
		change.After = change.After.With("mode", value.NewUnknown().Marked(value.Unconfigured))
		change.Action = plan.Replace
		change.EditReplacement().Paths = []value.Path{value.PathOf("tier")}
		if got, notes := respelled(t, change); got != nil || len(notes) != 1 {
			t.Errorf("got %q and %+v", got, notes)
		}
	}
}

func TestASecretIsNamedAndNeverShown(t *testing.T) {
	marked := fixtest.Update(t, "acme_thing.a", `{"tier":"CANARY-1"}`, `{"tier":"canary-1"}`)
	marked.After = marked.After.With("tier", marked.After.Get("tier").Marked(value.Sensitive))
	named := fixtest.Update(t, "acme_thing.a", `{"password":"CANARY-1"}`, `{"password":"canary-1"}`)
	for _, change := range []*plan.Change{marked, named} {
		got, notes := respelled(t, change)
		if got != nil || len(notes) != 1 || strings.Contains(strings.ToLower(notes[0].Text), "canary") {
			t.Errorf("got %q and %+v", got, notes)
		}
	}
}

func TestTextIsNeverRespelled(t *testing.T) {
	change := fixtest.Update(t, "acme_thing.a", `{"tier":"GOLD"}`, `{"tier":"gold"}`)
	change.EditLimits().FromText = true
	if got, _ := respelled(t, change); got != nil {
		t.Errorf("got %q", got)
	}
}

func TestOtherNoiseSharesItsRemedy(t *testing.T) {
	notes := fix.OtherNoise(fixtest.Judge(t,
		fixtest.Update(t, "acme_thing.a", `{"build":"7"}`, `{"build":null}`),
		fixtest.Update(t, "acme_thing.b", `{"build":"8"}`, `{"build":null}`),
		fixtest.Update(t, "acme_thing.c", `{"size":1}`, `{"size":2}`),
		fixtest.Update(t, "acme_thing.d", `{"size":1}`, `{"size":1}`)), fix.Proposal{})
	want := fix.Note{Subject: "acme_thing.a, acme_thing.b", Text: "Leave build to the service."}
	if len(notes) != 2 || notes[0] != want || notes[1].Subject != "acme_thing.d" {
		t.Errorf("got %+v", notes)
	}
}

func TestHoldsSecret(t *testing.T) {
	var known secret.Known
	known.Add("s3cr3t-canary")
	known.Add("correct-battery-horse")
	known.Add("Rb77Tq0pWw3-prod")
	known.Add("postgres://app:Zx81-prod-Qw7e@db.internal:5432/orders")
	for lines, want := range map[string]bool{
		` note = "s3cr3t-canary"`:            true,
		` password = "hunter2"`:              true,
		`  "client_secret": "abc",`:          true,
		` x = { api_token = "abc" }`:         true,
		" id = \"AKIAIOSFODNN7EXAMPL2\"":     true,
		` password = var.password`:           false,
		` password = random_password.a.id`:   false,
		`      password: ${databaseSecret}`:  false,
		`credentials = ["abc"]`:              true,
		`credentials = [var.a]`:              false,
		`variable "pwd" { default = "abc" }`: true,
		`variable "pwd" { type = string }`:   false,
		` tier = "gold"`:                     false,

		// A telling name, and a value that only begins like a reference.
		` password = "${"hunter2"}"`:                    true,
		` password = "${var.a} and more"`:               true,
		`      password: ${prefix} and more`:            true,
		` password = var.a != "" ? var.a : "hunter2"`:   true,
		`credentials = [var.a, "abc"]`:                  true,
		` password = "${var.a}" # see the vault`:        false,
		` x = { password = var.a["k"], tier = "gold" }`: false,

		// A known secret that is put together from parts.
		` note = "s3cr3t-${var.bird}"`:             true,
		` note = "${"s3cr"}${"3t-c"}${var.rest}"`:  true,
		` note = "correct-${local.word}-horse"`:    true,
		` note = format("Zx81-%s-Qw7e", var.env)`:  true,
		`      note: Zx81-${env}-Qw7e`:             true,
		"+ tier = 1\n   first_half = \"s3cr3t\"\n": true,
		`  half: s3cr3t # the first`:               true,
		`    Fn::Sub: s3cr3t-${Bird}`:              true,
		`  Note: !Join ["-", [s3cr3t, !Ref Bird]]`: true,
		` cmd = "mysql -pRb77Tq0pWw3-${var.env}"`:  true,
		` cmd = "mysql -u app -h internal"`:        false,
		` name = "app-${var.env}-orders"`:          false,
		` engine = "postgres"`:                     false,
		` battery = var.horse`:                     false,
	} {
		if fix.NewSecretFinder(&known).HoldsSecret(lines) != want {
			t.Errorf("%s: want %t", lines, want)
		}
	}
}
