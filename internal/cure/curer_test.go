package cure

import (
	"fmt"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/trueplan/trueplan/internal/ledger"
	"github.com/trueplan/trueplan/internal/plan"
)

func kindsIn(log *Log) string {
	var kinds []string
	for _, entry := range log.Entries() {
		kinds = append(kinds, string(entry.Kind))
	}
	return strings.Join(kinds, " ")
}

func TestOnlyACureThatIsListedIsApproved(t *testing.T) {
	for _, c := range []struct {
		kind               Kind
		noCure, isDiskFull bool
		isApproved         bool
		listed             Kind
	}{
		{kind: Phantom, isApproved: true, listed: Phantom},
		{kind: Phantom, noCure: true, listed: Curable},
		{kind: Phantom, isDiskFull: true},
		{kind: Uncured, listed: Uncured},
		{kind: DroppedEdit, noCure: true, listed: DroppedEdit},
	} {
		curer := Curer{Log: &Log{}, NoCure: c.noCure}
		if c.isDiskFull {
			curer.Log.Copy = func(Entry) error { return os.ErrClosed }
		}
		for range 2 { // an engine asks again when it applies
			got := curer.Approve(Entry{Kind: c.kind})
			if got != c.isApproved || kindsIn(curer.Log) != string(c.listed) {
				t.Errorf("%+v: approved: %t, and listed as %q", c, got, kindsIn(curer.Log))
			}
		}
	}
}

func TestAddressesAreLookedUpOnlyWhereTheyAreMissing(t *testing.T) {
	log := &Log{}
	log.Note("A note.")
	log.Add(Entry{Kind: Phantom, Resource: Resource{Address: "t.z"}})
	log.SetAddresses(func() map[Resource]string { panic("nothing lacks an address") })

	known, unknown := Resource{Type: "t", ID: "1"}, Resource{Type: "u", ID: "2"}
	log.Add(Entry{Kind: Phantom, Resource: unknown})
	log.Add(Entry{Kind: Phantom, Resource: known})
	log.SetAddresses(func() map[Resource]string { return map[Resource]string{known: "t.a"} })

	var got []string
	for _, entry := range log.Entries() {
		got = append(got, entry.Resource.String()+entry.Note)
	}
	if fmt.Sprint(got) != "[t.a t.z u [id=2] A note.]" {
		t.Error(got)
	}
}

func TestSayNoUpdates(t *testing.T) {
	const noUpdates = "ValidationError: No updates are to be performed."
	for messages, want := range map[string]bool{
		noUpdates: true,
		"The submitted information didn't contain changes": true,

		"":                    false,
		"denied":              false,
		noUpdates + "|denied": false,
	} {
		if got := SayNoUpdates(strings.FieldsFunc(messages, func(r rune) bool { return r == '|' })); got != want {
			t.Errorf("%q: got %t", messages, got)
		}
	}
}

func TestWhatNoUpdatesMeansForAStack(t *testing.T) {
	const template = "template_body: one"
	for _, c := range []struct {
		name, before, after string
		adjust              func(*plan.Change)
		want                Kind
	}{
		{name: "nothing is edited", before: template, after: template, want: AlreadyDeployed},
		{name: "another input", before: template, after: template + ", timeout_in_minutes: 5", want: AlreadyDeployed},
		{name: "the template", before: template, after: "template_body: two", want: DroppedEdit},
		{name: "a template elsewhere", before: "template_url: u", after: "template_url: u", want: DroppedEdit},
		{name: "a tag", before: template + ", tags: {a: b}", after: template + ", tags: {a: c}", want: DroppedEdit},
		{
			name:   "a parameter that is not read back",
			before: template + ", parameters: {a: '****'}", after: template + ", parameters: {a: b}",
			want: AlreadyDeployed,
		},
		{
			name: "a template that only the state has", want: AlreadyDeployed,
			before: template + ", application_id: a", after: "application_id: a",
		},
		{name: "no stack", before: "name: a", after: "name: a"},
		{
			name: "another provider", before: template, after: template,
			adjust: func(c *plan.Change) { c.Type.Provider = "x" },
		},
		{
			name: "no update", before: template, after: template,
			adjust: func(c *plan.Change) { c.Action = plan.Replace },
		},
	} {
		change := updateOf(t, c.before, c.after)
		change.Type = plan.Type{Provider: "aws", Name: "aws_cloudformation_stack"}
		if c.adjust != nil {
			c.adjust(change)
		}
		curer := Curer{Decider: newDecider(t, nil, false), Log: &Log{}}
		isApproved := curer.ApproveNoUpdates(Resource{}, change)
		if kindsIn(curer.Log) != string(c.want) || isApproved != (c.want == AlreadyDeployed) {
			t.Errorf("%s: approved: %t, and listed as %q", c.name, isApproved, kindsIn(curer.Log))
		}
	}
}

// newJournal returns a journal in a ledger of its own.
func newJournal(t *testing.T) (journal *ledger.Journal, folder string) {
	t.Setenv(ledger.KeyVariable, "a key that is long enough")
	t.Setenv("XDG_CACHE_HOME", t.TempDir())
	folder = t.TempDir()
	return ledger.NewJournal(ledger.JournalPath(folder)), folder
}

func TestWhatAnUpdateTeaches(t *testing.T) {
	edit := updateOf(t, "size: 1", "size: 2")
	resent := updateOf(t, "password: xxx", "password: p")
	resent.PriorInputs = resent.After
	for _, c := range []struct {
		name                 string
		applied, next        *plan.Change
		foundNothing, noCure bool
		want                 plan.Outcome
	}{
		{name: "it lands", applied: edit, next: updateOf(t, "size: 2", "size: 2"), want: plan.TookEffect},
		{name: "it comes back", applied: edit, next: edit, want: plan.Returned},
		{name: "the service finds nothing", applied: edit, next: edit, foundNothing: true, want: plan.NoUpdates},
		{name: "only the engine's record clears it", applied: resent, next: resent, want: plan.Returned},
		{name: "a rule explains it", applied: updateOf(t, "name: A", "name: a"), next: edit},
		{name: "it cannot be planned again", applied: edit},
		{name: "with --no-cure", applied: edit, next: edit, noCure: true},
	} {
		journal, _ := newJournal(t)
		curer := Curer{Decider: newDecider(t, nil, false), Log: &Log{}, Journal: journal, NoCure: c.noCure}
		curer.Learn(c.applied, c.foundNothing, func() *plan.Change { return c.next })

		entries, err := journal.Close(nil)
		must(t, err)
		var got plan.Outcome
		for _, entry := range entries {
			got = entry.Attributes[0].Outcome
		}
		isNoted := len(Learned(entries)) > 0
		if got != c.want || isNoted != (c.want == plan.Returned || c.want == plan.NoUpdates) {
			t.Errorf("%s: learned %q, with the notes %q", c.name, got, Learned(entries))
		}
	}
}

func TestWhatAPersonAcceptedIsCuredOnlyOnRequest(t *testing.T) {
	journal, folder := newJournal(t)
	change := updateOf(t, "id: one, size: 1", "id: one, size: 2")
	must(t, journal.Accept(change, []string{"size"}, "It is capped."))

	past := ledger.Open(folder, time.Now())
	for _, curesAccepted := range []bool{false, true} {
		if got := newDecider(t, past, curesAccepted).Diagnose(change); got.IsAllNoise != curesAccepted {
			t.Errorf("with --cure-accepted=%t: %+v", curesAccepted, got)
		}
	}
}
