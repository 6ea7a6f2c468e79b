package ledger

import (
	"crypto/rand"
	"errors"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/value"
)

// JournalPath returns the path for the journal of a new run.
func JournalPath(folder string) string { return newName(folder) + journalEnding }

func newName(folder string) string {
	return filepath.Join(folder, time.Now().UTC().Format(stampLayout)+"-"+strings.ToLower(rand.Text()[:12]))
}

// Journal is the file to which one run's processes add entries as it goes. It is
// read like any other, so that it counts even if the run is killed, and is
// turned into a final file at the end. It is safe for concurrent use.
type Journal struct {
	path string
	// past is the ledger that the journal adds to.
	past func() *Ledger
	key  func() (Key, error)
}

// NewJournal touches nothing until there is something to write.
func NewJournal(path string) *Journal {
	return &Journal{
		path: path,
		past: sync.OnceValue(func() *Ledger { return Open(filepath.Dir(path), time.Now()) }),
		key:  sync.OnceValues(func() (Key, error) { return findKey(true) }),
	}
}

func (j *Journal) add(key Key, e Entry) error {
	if err := os.MkdirAll(filepath.Dir(j.path), 0o755); err != nil {
		return err
	}
	file, err := os.OpenFile(j.path, os.O_APPEND|os.O_CREATE|os.O_WRONLY, 0o644)
	if err != nil {
		return err
	}
	e.At = time.Now().UTC()
	_, err = file.Write(append([]byte("\n"), key.sealer().line(e)...)) // so that half a line spoils no other
	return errors.Join(err, file.Close())
}

// Withdraw ends what was observed of an object, because it is being written to:
// whatever comes of that, its entry no longer tells what was last sent.
func (j *Journal) Withdraw(t plan.Type, state value.Value) error {
	past := j.past()
	if len(past.lines) == 0 {
		return nil
	}
	object := past.key.objectOf(t, state)
	if len(past.latest(object, Observed).Attributes) == 0 {
		return nil
	}
	markWrite(object)
	return j.add(past.key, Entry{Object: object, Kind: Observed})
}

// Sighting is what became of one attribute, with the change that has its values.
type Sighting struct {
	Attribute string
	Change    *plan.Change
	Outcome   plan.Outcome
}

// Observe records what reading an object back has shown.
func (j *Journal) Observe(readBack *plan.Change, sightings []Sighting) error {
	return j.record(readBack, Observed, sightings, "")
}

// Accept records a person's judgement of attributes, beside those accepted before.
func (j *Journal) Accept(change *plan.Change, attributes []string, reason string) error {
	var sightings []Sighting
	for _, name := range attributes {
		sightings = append(sightings, Sighting{name, change, plan.Accepted})
	}
	return j.record(change, Accepted, sightings, reason)
}

func (j *Journal) record(change *plan.Change, kind Kind, sightings []Sighting, reason string) error {
	if len(sightings) == 0 {
		return nil
	}
	key, err := j.key()
	if err != nil {
		return err
	}
	e := Entry{
		Object: key.objectOf(change.Type, change.Before), Kind: kind,
		Provider: change.Type.Provider, ProviderVersion: change.ProviderVersion, Type: change.Type.Name, Address: change.Address,
	}
	earlier, attributes := j.past().latest(e.Object, kind), map[string]Attribute{}
	for _, a := range earlier.Attributes {
		if kind == Accepted && !earlier.hasLapsed(j.past().now) && earlier.ProviderVersion == e.ProviderVersion {
			attributes[a.Name] = a
		}
	}
	for _, s := range sightings {
		a := Attribute{Name: s.Attribute, Values: key.valuesOf(e.Object, s.Change, s.Attribute), Outcome: s.Outcome, Times: 1, Reason: reason}
		if before, found := earlier.find(a.Values); found && before.Outcome == a.Outcome && kind == Observed {
			a.Times += before.Times
		}
		if a.Values != "" {
			attributes[a.Name] = a
		}
	}
	for _, name := range slices.Sorted(maps.Keys(attributes)) {
		e.Attributes = append(e.Attributes, attributes[name])
	}
	return j.add(key, e)
}

// Forget withdraws entries.
func (j *Journal) Forget(entries []Entry) error {
	key, err := j.key()
	for _, e := range entries {
		if err == nil {
			err = j.add(key, Entry{Object: e.Object, Kind: e.Kind})
		}
	}
	return err
}

// Name is an object's address, with enough of its state to know it by.
type Name struct {
	Address string
	Type    plan.Type
	State   value.Value
}

// Close turns the journal into a final file, and returns its entries. Names, if
// set, is called only if an entry lacks an address.
func (j *Journal) Close(names func() []Name) ([]Entry, error) {
	info, err := os.Lstat(j.path)
	if err != nil {
		return nil, nil //nolint:nilerr // nothing was written
	}
	own := &Ledger{now: time.Now(), lines: map[Digest][][]byte{}}
	if own.key, err = j.key(); err != nil {
		return nil, err
	}
	own.read(filepath.Dir(j.path), []fs.DirEntry{fs.FileInfoToDirEntry(info)})
	entries := own.Entries()
	if names != nil && slices.ContainsFunc(entries, func(e Entry) bool { return e.Address == "" && len(e.Attributes) > 0 }) {
		addresses := map[Digest]string{}
		for _, name := range names() {
			addresses[own.key.objectOf(name.Type, name.State)] = name.Address
		}
		for i, e := range entries {
			if e.Address == "" {
				entries[i].Address = addresses[e.Object]
			}
		}
	}
	return entries, own.replace(filepath.Dir(j.path), entries, []string{j.path})
}

// replace writes entries to a new file, and then removes the files that they came from.
func (l *Ledger) replace(folder string, entries []Entry, paths []string) error {
	var text []byte
	s := l.key.sealer()
	for _, e := range entries {
		text = append(text, s.line(e)...)
	}
	if len(text) > 0 {
		if err := publish(newName(folder)+finalEnding, text, 0o644, os.Rename); err != nil {
			return err
		}
	}
	var failures []error
	for _, path := range paths {
		if err := os.Remove(path); !errors.Is(err, fs.ErrNotExist) {
			failures = append(failures, err)
		}
	}
	return errors.Join(failures...)
}

// Compact puts the entries that still count into one file, and returns how many
// files that replaces. It leaves a file that it could not read whole, and the
// journal of a run that may be going on.
func (l *Ledger) Compact(folder string) (files int, err error) {
	done := slices.DeleteFunc(slices.Clone(l.sound), func(path string) bool {
		info, err := os.Stat(path)
		return err != nil || strings.HasSuffix(path, journalEnding) && l.now.Sub(info.ModTime()) < 24*time.Hour
	})
	if len(done) == 0 {
		return 0, nil
	}
	return len(done), l.replace(folder, l.Entries(), done)
}
