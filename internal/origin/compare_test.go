package origin_test

import (
	"strings"
	"testing"

	"github.com/trueplan/trueplan/internal/gate"
	"github.com/trueplan/trueplan/internal/report"
	"github.com/trueplan/trueplan/internal/verdict"
)

var resize = update(`"size":1,"zone":"a"`, `"size":2,"zone":"a"`)

func TestOriginOfAChange(t *testing.T) {
	const replace = `"delete","create"`
	both := update(`"size":1,"zone":"a"`, `"size":2,"zone":"b"`)
	secret := update(`"key":"old-secret"`, `"key":"new-secret"`).with(`"after_sensitive":{"key":true}`)
	keptSecret := update(`"key":"a-secret","size":1`, `"key":"a-secret","size":2`).
		with(`"before_sensitive":{"key":true},"after_sensitive":{"key":true}`)
	unknown := update(`"size":1,"zone":"a"`, `"size":2`).with(`"after_unknown":{"zone":true}`)
	logMask := update(`"url":"a"`, `"url":"db:***@b"`)
	writeOnly := update(`"size":1,"key_wo":null`, `"size":2,"key_wo":null`)
	escaped := update(`"note":"a"`, `"note":"<ä & \u2028>"`)
	moved := resize.also(`"previous_address":"acme_thing.old"`)

	for name, c := range map[string]struct {
		baseline, plan entry
		want           string
	}{
		"the same update":             {resize, resize, "standing"},
		"another new value":           {resize, update(`"size":1`, `"size":3`), "new"},
		"another old value":           {resize, update(`"size":5`, `"size":2`), "new"},
		"text for a number":           {resize, update(`"size":1`, `"size":"2"`), "new"},
		"one more difference":         {resize, both, "new (size standing)"},
		"one difference less":         {both, resize, "standing"},
		"a kept value has moved":      {resize, update(`"size":1,"zone":"c"`, `"size":2,"zone":"c"`), "standing"},
		"another address":             {resize.named("b"), resize, "new"},
		"another action":              {resize, resize.doing(replace), "new"},
		"characters that JSON quotes": {escaped, escaped, "standing"},

		"a masked value":          {secret, secret, "new"},
		"a secret that stays":     {keptSecret, keptSecret, "standing"},
		"a mask from a log":       {logMask, logMask, "new"},
		"an unknown":              {unknown, unknown, "new (size standing)"},
		"a write-only argument":   {writeOnly, writeOnly, "new (size standing)"},
		"the words of an unknown": {unknown, update(`"size":1,"zone":"a"`, `"size":2,"zone":"(known after apply)"`), "new (size standing)"},

		"the same create":          {create(`"size":1`), create(`"size":1`), "standing"},
		"a create with less":       {create(`"size":1,"zone":"a"`), create(`"size":1`), "new (size standing)"},
		"a create with an empty":   {create(`"size":1,"allow":null`), create(`"size":1,"allow":[]`), "new (size standing)"},
		"the same destroy":         {destroy("1"), destroy("1"), "standing"},
		"another object destroyed": {destroy("1"), destroy("2"), "new"},
		"a deposed one destroyed":  {destroy("1").also(`"deposed":"00"`), destroy("1"), "new"},

		"the same replacement":    {both.doing(replace), both.doing(replace), "standing"},
		"a replacement with less": {both.doing(replace), resize.doing(replace), "new (size standing)"},
		"in the other order":      {resize.doing(`"create","delete"`), resize.doing(replace), "new (size standing)"},
		"now on request": {
			resize.doing(replace), resize.doing(replace).also(`"action_reason":"replace_by_request"`), "new (size standing)",
		},
		"the same move":   {moved, moved, "standing"},
		"now with a move": {resize, moved, "new"},
		"now imported":    {resize, resize.with(`"importing":{"id":"1"}`), "new (size standing)"},
	} {
		t.Run(name, func(t *testing.T) {
			if got := origins(compare(t, planOf(c.baseline), planOf(c.plan))); got != c.want {
				t.Errorf("got %q, want %q", got, c.want)
			}
		})
	}
}

func TestOriginOfWhatNoValueShows(t *testing.T) {
	const plain = `"provider_config_key":"acme","expressions":{"size":{"constant_value":1}}`
	runs := func(command string) string {
		return plain + `,"provisioners":[{"type":"local-exec","expressions":{"command":{"constant_value":"` + command + `"}}}]`
	}
	aliased := strings.Replace(plain, `"acme"`, `"acme.west"`, 1)
	writeOnly := strings.Replace(plain, `{"size"`, `{"key_wo":{"references":["var.key"]},"size"`, 1)
	pending := create(`"size":1,"key_wo":null`)
	configured := func(e entry, block string) string {
		return withSection(planOf(e), `"configuration":{"root_module":{"resources":[
			{"address":"acme_thing.a","mode":"managed","type":"acme_thing","name":"a",`+block+`}]}}`)
	}

	for name, c := range map[string]struct {
		change               entry
		baseline, plan, want string
	}{
		"nothing of the kind":          {pending, plain, plain, "standing"},
		"another command":              {pending, runs("one"), runs("two"), "new (size standing)"},
		"a command that is taken out":  {pending, runs("one"), plain, "new (size standing)"},
		"another command on a destroy": {destroy("1"), runs("one"), runs("two"), "new (id standing)"},
		"a write-only argument":        {pending, writeOnly, writeOnly, "new (size standing)"},
		"another provider":             {pending, plain, aliased, "new (size standing)"},
		"the same provider":            {pending, aliased, aliased, "standing"},
	} {
		if got := origins(compare(t, configured(c.change, c.baseline), configured(c.change, c.plan))); got != c.want {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}

func TestOriginOfAnOutput(t *testing.T) {
	output := func(members string) string {
		return withSection(planOf(), `"output_changes":{"url":{"actions":["update"],"before":"a",`+members+`}}`)
	}
	known := output(`"after":"b"`)
	for plan, want := range map[string]string{known: "standing", output(`"after":"c"`): "new"} {
		if got := origins(compare(t, known, plan)); got != want {
			t.Errorf("got %q, want %q for %s", got, want, plan)
		}
	}
	for _, hidden := range []string{output(`"after_unknown":true`), output(`"after":"b","after_sensitive":true`)} {
		if got := origins(compare(t, hidden, hidden)); got != "new" {
			t.Errorf("got %q for %s", got, hidden)
		}
	}
}

func TestOriginOfPastedText(t *testing.T) {
	text := func(lines string) string {
		return `Terraform will perform the following actions:

  # acme_thing.a will be updated in-place
  ~ resource "acme_thing" "a" {
        id   = "1"
` + lines + `
    }

Plan: 0 to add, 1 to change, 0 to destroy.
`
	}
	for name, c := range map[string]struct{ lines, want string }{
		"a value": {`      ~ size = 1 -> 2`, "standing"},
		"a key among hidden ones": {`      ~ tags = {
          ~ "team" = "a" -> "b"
            # (2 unchanged elements hidden)
        }`, "standing"},
		"one of several blocks": {`
      ~ rule {
          ~ port = 1 -> 2
            # (1 unchanged attribute hidden)
        }

        # (1 unchanged block hidden)`, "new"},
		"a secret": {`      ~ key = (sensitive value)`, "new"},
	} {
		if got := origins(compare(t, text(c.lines), text(c.lines))); got != c.want {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}

func TestWhatIsNoLongerPlanned(t *testing.T) {
	both := update(`"size":1,"zone":"a"`, `"size":2,"zone":"b"`)
	for name, c := range map[string]struct {
		baseline, plan entry
		want           string
	}{
		"all of an update":      {both, unchanged(`"size":1`), "update size zone"},
		"a part of one":         {both, resize, "update zone"},
		"nothing, if edited":    {resize, update(`"size":1`, `"size":3`), ""},
		"nothing, if moved":     {resize.named("b"), resize.also(`"previous_address":"acme_thing.b"`), ""},
		"nothing, if destroyed": {resize, destroy("1"), ""},
		"a destroy":             {destroy("1"), resize, "delete id"},
	} {
		var words []string
		for _, gone := range compare(t, planOf(c.baseline), planOf(c.plan)).NoLongerPlanned {
			words = append(words, string(gone.Action))
			for _, d := range gone.Differences {
				words = append(words, d.Path)
			}
		}
		if got := strings.Join(words, " "); got != c.want {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}

func withDrift(plan string, drift entry) string {
	return withSection(plan, `"resource_drift":[`+drift.String()+`]`)
}

func TestDriftThatIsRevertedOrAdopted(t *testing.T) {
	drift := update(`"size":2`, `"size":1`)
	reverting := withDrift(planOf(resize), drift)
	recreating := withDrift(planOf(create(`"size":1`)), destroy("1"))
	for plan, want := range map[string]bool{reverting: true, recreating: true, planOf(resize): false} {
		if change := compare(t, plan, plan).Changes[0]; change.Origin != report.Standing || change.RevertsDrift != want {
			t.Errorf("got %+v for %s", change, plan)
		}
	}

	adopting := withDrift(planOf(unchanged(`"size":1`)), drift)
	if gone := compare(t, reverting, adopting).NoLongerPlanned; len(gone) != 1 || !gone[0].RevertsDrift {
		t.Errorf("no longer planned: %+v", gone)
	}
	undone := planOf(unchanged(`"size":2`))
	if gone := compare(t, reverting, undone).NoLongerPlanned; len(gone) != 1 || gone[0].RevertsDrift {
		t.Errorf("once the drift is undone, no longer planned: %+v", gone)
	}
}

func TestASecretOfThePlanIsMaskedInWhatTheBaselinePlanned(t *testing.T) {
	const text = "Tr0ub4dor-and-3"
	baseline := planOf(update(`"note":"`+text+`"`, `"note":"b"`))
	marked := update(`"note":"`+text+`","size":1`, `"note":"`+text+`","size":2`).
		with(`"before_sensitive":{"note":true},"after_sensitive":{"note":true}`)
	r := compare(t, baseline, planOf(marked))
	if len(r.NoLongerPlanned) != 1 || strings.Contains(asJSON(t, r), text) {
		t.Errorf("got %s", asJSON(t, r))
	}
}

func TestFingerprintsDoNotDependOnSecrets(t *testing.T) {
	fingerprint := func(secret string) string {
		e := create(`"size":1,"key":"` + secret + `"`).with(`"after_sensitive":{"key":true}`)
		return explain(t, inputOf(planOf(e)), nil).Changes[0].Fingerprint
	}
	if first, second := fingerprint("first-secret"), fingerprint("other-secret"); first != second {
		t.Errorf("%s and %s would let a secret be guessed", first, second)
	}
}

func TestANewDifferenceIsNotSuspected(t *testing.T) {
	respelled := update(`"tier":"GOLD"`, `"tier":"gold"`)
	for name, c := range map[string]struct {
		baseline, plan string
		want           verdict.Verdict
	}{
		"standing":    {planOf(respelled), planOf(respelled), verdict.Phantom},
		"an edit":     {planOf(unchanged(`"tier":"GOLD"`)), planOf(respelled), ""},
		"fresh drift": {planOf(), withDrift(planOf(respelled), update(`"tier":"gold"`, `"tier":"GOLD"`)), verdict.Phantom},
		"not known":   {withSection(planOf(), `"errored":true`), planOf(respelled), verdict.Phantom},
	} {
		change := compare(t, c.baseline, c.plan).Changes[0]
		d := change.Differences[0]
		isAdvised := change.Remedy+d.Remedy != ""
		if d.Verdict != verdict.Unproven || change.Suspected != c.want || d.Suspected != c.want || isAdvised != (c.want != "") {
			t.Errorf("%s: got %+v", name, change)
		}
	}
}

func TestFailOnNew(t *testing.T) {
	refreshOnly := func(found string) string {
		return withDrift(`{"format_version":"1.2","terraform_version":"1.9.0","planned_values":{}}`, update(`"size":1`, found))
	}
	for name, c := range map[string]struct {
		report *report.Report
		want   gate.Code
	}{
		"standing":       {compare(t, planOf(resize), planOf(resize)), gate.Pass},
		"new":            {compare(t, planOf(), planOf(resize)), gate.NeedsReview},
		"new noise":      {compare(t, planOf(), planOf(update(`"size":1`, `"size":1`))), gate.Pass},
		"no baseline":    {explain(t, inputOf(planOf(resize)), nil), gate.NeedsReview},
		"standing drift": {compare(t, refreshOnly(`"size":2`), refreshOnly(`"size":2`)), gate.Pass},
		"new drift":      {compare(t, refreshOnly(`"size":2`), refreshOnly(`"size":3`)), gate.NeedsReview},
	} {
		if got := (gate.Policy{FailOn: []gate.Condition{gate.New}}).Decide(c.report).Code; got != c.want {
			t.Errorf("%s: got %d, want %d", name, got, c.want)
		}
	}
}
