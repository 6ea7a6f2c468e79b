package ledger

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/value"
)

const (
	testKey  = "a-key-that-only-tests-use"
	uniqueID = "arn:aws:rds:us-east-1:123456789012:db:main"
)

func newFolder(t testing.TB) string {
	t.Setenv(KeyVariable, testKey)
	t.Setenv("HOME", t.TempDir())
	t.Setenv("XDG_CACHE_HOME", "")
	return filepath.Join(t.TempDir(), "ledger")
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func database(id, before, after string) *plan.Change {
	state := func(tier string) value.Value {
		return value.NewObject(value.Field{Key: "id", Value: value.NewString(id)}, value.Field{Key: "tier", Value: value.NewString(tier)})
	}
	return &plan.Change{
		Identity: plan.Identity{
			Address:         "acme_db.main",
			Type:            plan.Type{Provider: "acme", Name: "acme_db"},
			ProviderVersion: "1.0.0",
		},
		Values: plan.Values{Before: state(before), After: state(after)},
	}
}

func write(t testing.TB, folder string, add func(*Journal) error) {
	t.Helper()
	journal := NewJournal(JournalPath(folder))
	must(t, add(journal))
	_, err := journal.Close(nil)
	must(t, err)
}

func observe(t testing.TB, folder string, change *plan.Change) {
	t.Helper()
	write(t, folder, func(j *Journal) error { return j.Observe(change, []Sighting{{"tier", change, plan.Returned}}) })
}

func historyAt(folder string, now time.Time, change *plan.Change) plan.History {
	Open(folder, now).Recall(change, Observed, Accepted)
	return change.History["tier"]
}

func history(folder string, change *plan.Change) plan.History {
	return historyAt(folder, time.Now(), change)
}

func files(t testing.TB, folder string) []string {
	t.Helper()
	paths, err := filepath.Glob(filepath.Join(folder, "*"))
	must(t, err)
	return paths
}

func TestAnEntryBindsAllThatItWasSeenWith(t *testing.T) {
	folder := newFolder(t)
	seen := func() *plan.Change { return database("db-1", "CANARY", "canary") }
	observe(t, folder, seen())
	observe(t, folder, seen())
	if h := history(folder, seen()); h.Outcome != plan.Returned || h.Times != 2 || h.IsLastSent {
		t.Errorf("got %+v", h)
	}
	for name, alter := range map[string]func(*plan.Change){
		"old value":  func(c *plan.Change) { c.Before = database("db-1", "Canary", "").Before },
		"new value":  func(c *plan.Change) { c.After = database("db-1", "", "cAnary").After },
		"swapped":    func(c *plan.Change) { c.Before, c.After = c.After, c.Before },
		"identity":   func(c *plan.Change) { c.Before = c.Before.With("id", value.NewString("db-2")) },
		"region":     func(c *plan.Change) { c.Before = c.Before.With("region", value.NewString("west")) },
		"type":       func(c *plan.Change) { c.Type.Name = "acme_cache" },
		"provider":   func(c *plan.Change) { c.Type.Provider = "other" },
		"version":    func(c *plan.Change) { c.ProviderVersion = "1.0.1" },
		"no version": func(c *plan.Change) { c.ProviderVersion = "" },
		"unknown":    func(c *plan.Change) { c.After = c.After.With("tier", value.NewUnknown()) },
		"text":       func(c *plan.Change) { c.EditLimits().FromText = true },
	} {
		other := seen()
		if alter(other); history(folder, other) != (plan.History{}) {
			t.Errorf("the entry also holds for another %s", name)
		}
	}
	if h := historyAt(folder, time.Now().AddDate(0, 0, 91), seen()); h != (plan.History{}) {
		t.Errorf("the entry does not lapse: %+v", h)
	}
	for _, path := range files(t, folder) {
		if text, _ := os.ReadFile(path); bytes.Contains(bytes.ToLower(text), []byte("canary")) || bytes.Contains(text, []byte("db-1")) {
			t.Errorf("a value is in clear: %s", text)
		}
	}
}

func TestOnlyTheLastWriteToAnObjectCounts(t *testing.T) {
	folder := newFolder(t)
	observe(t, folder, database(uniqueID, "", "first"))
	observe(t, folder, database(uniqueID, "", "second"))
	if h := history(folder, database(uniqueID, "", "first")); h.Outcome != "" {
		t.Errorf("a value that was sent before the last still counts: %+v", h)
	}
	// A run that is killed in mid-update leaves its journal open.
	killed := database(uniqueID, "", "third")
	must(t, NewJournal(JournalPath(folder)).Withdraw(killed.Type, killed.Before))
	if h := history(folder, database(uniqueID, "", "second")); h.Outcome != "" {
		t.Errorf("an interrupted write left the entry in force: %+v", h)
	}
}

func TestDamageIsAWarningAndNoEvidence(t *testing.T) {
	for name, damage := range map[string]func(line string) string{
		"edited":       func(line string) string { return strings.Replace(line, "returned", "accepted", 1) },
		"cut short":    func(line string) string { return line[:len(line)/2] },
		"later format": func(line string) string { return strings.Replace(line, `"format_version":1`, `"format_version":2`, 1) },
	} {
		folder := newFolder(t)
		observe(t, folder, database(uniqueID, "", "first"))
		first := files(t, folder)[0]
		observe(t, folder, database(uniqueID, "", "second"))
		for _, path := range files(t, folder) {
			if text, _ := os.ReadFile(path); path != first {
				must(t, os.WriteFile(path, []byte(damage(string(text))), 0o644))
			}
		}
		if warnings := Open(folder, time.Now()).Warnings; len(warnings) != 1 || !strings.Contains(warnings[0], ".jsonl:1") {
			t.Errorf("%s: the warnings are %q", name, warnings)
		}
		if lost, older := history(folder, database(uniqueID, "", "second")), history(folder, database(uniqueID, "", "first")); lost.Outcome != "" || older.IsLastSent {
			t.Errorf("%s: the damaged line gives %+v, and the one before it %+v", name, lost, older)
		}
	}
}

func TestGitCannotBringBackWhatWasSentEarlier(t *testing.T) {
	for name, c := range map[string]struct {
		rewind string
		// elsewhere is set if the second value was sent from another machine.
		elsewhere, lastSent bool
	}{
		"with no trace":    {"git reset -q --hard HEAD~", true, true},
		"on this machine":  {"git reset -q --hard HEAD~", false, false},
		"a revert":         {"git revert --no-edit HEAD", true, false},
		"half a revert":    {"git revert --no-commit HEAD", true, false},
		"an older branch":  {"git checkout -q -b old HEAD~", true, false},
		"a shallow clone":  {"git revert --no-edit HEAD; git rev-parse HEAD >.git/shallow", true, false},
		"another revision": {"git reset -q --hard HEAD~; touch ledger/" + copyMark, true, false},
	} {
		folder := newFolder(t)
		shell := func(script string) {
			command := exec.Command("sh", "-ec", script)
			command.Dir = filepath.Dir(folder)
			if output, err := command.CombinedOutput(); err != nil {
				t.Fatalf("%s: %v\n%s", script, err, output)
			}
		}
		shell("git init -q; git config user.name test; git config user.email test@example.com")
		for _, sent := range []string{"first", "second"} {
			change := database(uniqueID, "", sent)
			write(t, folder, func(j *Journal) error { return j.Withdraw(change.Type, change.Before) })
			observe(t, folder, change)
			shell("git add .; git commit -qm sent")
		}
		if shell(c.rewind); c.elsewhere {
			t.Setenv("HOME", t.TempDir())
		}
		if history(folder, database(uniqueID, "", "first")).IsLastSent != c.lastSent {
			t.Errorf("%s: the first value counts as last sent: %t", name, !c.lastSent)
		}
	}
}

func TestAnApplyOverrulesAnAcceptance(t *testing.T) {
	for name, seen := range map[string]Sighting{
		"it takes effect":  {"tier", database("db", "", "first"), plan.TookEffect},
		"another was sent": {"tier", database("db", "", "second"), plan.Returned},
	} {
		folder := newFolder(t)
		write(t, folder, func(j *Journal) error { return j.Accept(database("db", "", "first"), []string{"tier"}, "why") })
		write(t, folder, func(j *Journal) error { return j.Observe(seen.Change, []Sighting{seen}) })
		if h := history(folder, database("db", "", "first")); h.Outcome == plan.Accepted {
			t.Errorf("%s, and the acceptance stands", name)
		}
	}
}

func TestKeys(t *testing.T) {
	folder := newFolder(t)
	observe(t, folder, database("db", "A", "a"))
	t.Setenv("XDG_CONFIG_HOME", "")
	t.Setenv("CI", "true")
	for _, key := range []string{"another-key-of-some-length", "short", ""} {
		t.Setenv(KeyVariable, key)
		if l := Open(folder, time.Now()); len(l.Warnings) != 1 || len(l.Entries()) != 0 {
			t.Errorf("with the key %q: %q, %v", key, l.Warnings, l.Entries())
		}
	}
	change, empty := database("db", "A", "a"), t.TempDir()
	if err := NewJournal(JournalPath(empty)).Accept(change, []string{"tier"}, "why"); err == nil || len(files(t, empty)) > 0 {
		t.Error("something was written in CI with no key")
	}
	t.Setenv("CI", "")
	observe(t, empty, change)
	if history(empty, change).Outcome != plan.Returned {
		t.Error("the user's own key was not made and kept")
	}
}

func TestParallelRunsMergesAndCompactionLoseNothing(t *testing.T) {
	folder, branch := newFolder(t), newFolder(t)
	const runs = 16
	var running sync.WaitGroup
	for i := range runs {
		running.Go(func() { observe(t, []string{folder, branch}[i%2], database(fmt.Sprint(i), "A", "a")) })
	}
	running.Wait()
	for _, path := range files(t, branch) { // as git would merge them, on Windows
		text, _ := os.ReadFile(path)
		must(t, os.WriteFile(filepath.Join(folder, filepath.Base(path)), bytes.ReplaceAll(text, []byte("\n"), []byte("\r\n")), 0o644))
	}
	foreign := filepath.Join(folder, "20000101T000000Z-other.jsonl")
	must(t, os.WriteFile(foreign, []byte("{}\n"), 0o644))
	before := Open(folder, time.Now())
	observe(t, folder, database("meanwhile", "A", "a"))
	compacted, err := before.Compact(folder)
	must(t, err)
	if left, entries := files(t, folder), Open(folder, time.Now()).Entries(); compacted != runs || len(left) != 3 || left[0] != foreign || len(entries) != runs+1 {
		t.Errorf("%d files were compacted, leaving %q with %d entries", compacted, left, len(entries))
	}
}

// everyKind has each kind of value, since the stored digests rest on how each is encoded.
func everyKind() *plan.Change {
	c := database("db", "GOLD", "")
	v, _ := value.ParseJSON([]byte(`{"a": [1.50, true, null, "text", {}]}`))
	c.After = c.After.With("tier", v.With("b", value.NewUnknown().Marked(value.Unconfigured)))
	return c
}

// The sample is as the first release wrote it. Never change it.
func TestFormat1StillOpens(t *testing.T) {
	t.Setenv(KeyVariable, testKey)
	then := time.Date(2027, 1, 1, 0, 0, 0, 0, time.UTC)
	if h := historyAt("testdata/ledger-v1", then, database("db", "GOLD", "gold")); h != (plan.History{Outcome: plan.Returned, Times: 1, Date: "2026-12-25"}) {
		t.Errorf("the observed entry gives %+v", h)
	}
	if h := historyAt("testdata/ledger-v1", then, everyKind()); h.Outcome != plan.Accepted || h.Reason != "It is an alias." {
		t.Errorf("the accepted entry gives %+v", h)
	}
}

func FuzzOpen(f *testing.F) {
	sample, _ := os.ReadFile(files(f, "testdata/ledger-v1")[0])
	f.Add(sample)
	f.Fuzz(func(t *testing.T, text []byte) {
		folder := filepath.Dir(newFolder(t))
		must(t, os.WriteFile(filepath.Join(folder, "a.jsonl"), text, 0o644))
		if h := history(folder, database("db", "GOLD", "silver")); h.Outcome != "" {
			t.Errorf("an entry was forged: %+v", h)
		}
	})
}

func BenchmarkOpen100000(b *testing.B) {
	folder := newFolder(b)
	key, l := Key(testKey), &Ledger{key: Key(testKey)}
	for file := range 1000 {
		entries := make([]Entry, 100)
		for i := range entries {
			c := database(fmt.Sprint(file, " ", i), "A", "a")
			object := key.objectOf(c.Type, c.Before)
			entries[i] = Entry{
				Object: object, Kind: Observed, At: time.Now(), Provider: "acme", ProviderVersion: "1.0.0", Type: c.Type.Name, Address: c.Address,
				Attributes: []Attribute{{Name: "tier", Values: key.valuesOf(object, c, "tier"), Outcome: plan.Returned, Times: 1}},
			}
		}
		must(b, l.replace(folder, entries, nil))
	}
	for b.Loop() {
		if history(folder, database("999 99", "A", "a")).Outcome != plan.Returned {
			b.Fatal("the last entry was not found")
		}
	}
}
