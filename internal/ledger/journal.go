package ledger

import (
	"errors"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"time"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/value"
)

// JournalPath returns the path for the journal of a new run.
func JournalPath(folder string) string { return newName(folder) + journalEnding }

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
		key:  sync.OnceValues(findOrMakeKey),
	}
}

// add appends an entry, with the present time.
func (j *Journal) add(key Key, e Entry) error {
	if err := os.MkdirAll(filepath.Dir(j.path), 0o755); err != nil {
		return err
	}
	file, err := os.OpenFile(j.path, os.O_APPEND|os.O_CREATE|os.O_WRONLY, 0o644)
	if err != nil {
		return err
	}

	// The newline before it keeps half a line, from a process that was killed, from spoiling this one.
	e.At = time.Now().UTC()
	_, err = file.Write(append([]byte("\n"), key.signer().line(e)...))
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
	if len(past.latest(object, Observed).Attributes) == 0 && !past.isUntouched(object) {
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

// record adds one entry for the object of a change.
func (j *Journal) record(change *plan.Change, kind Kind, sightings []Sighting, reason string) error {
	if len(sightings) == 0 {
		return nil
	}
	key, err := j.key()
	if err != nil {
		return err
	}
	e := key.newEntry(change, kind)

	// The new entry replaces the earlier one, so it takes over what is still accepted.
	byName := map[string]Attribute{}
	earlier := j.past().latest(e.Object, kind)
	if kind == Accepted && !earlier.hasLapsed(j.past().now) && earlier.ProviderVersion == e.ProviderVersion {
		for _, a := range earlier.Attributes {
			byName[a.Name] = a
		}
	}

	for _, s := range sightings {
		values := key.valuesOf(e.Object, s.Change, s.Attribute)
		if values == "" {
			continue
		}
		a := Attribute{Name: s.Attribute, Values: values, Outcome: s.Outcome, Times: 1, Reason: reason}
		if before, found := earlier.find(values); found && before.Outcome == a.Outcome && kind == Observed {
			a.Times += before.Times
		}
		byName[a.Name] = a
	}

	for _, name := range slices.Sorted(maps.Keys(byName)) {
		e.Attributes = append(e.Attributes, byName[name])
	}
	return j.add(key, e)
}

// Forget withdraws entries.
func (j *Journal) Forget(entries []Entry) error {
	key, err := j.key()
	if err != nil {
		return err
	}
	for _, e := range entries {
		if err := j.add(key, Entry{Object: e.Object, Kind: e.Kind}); err != nil {
			return err
		}
	}
	return nil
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
	key, err := j.key()
	if err != nil {
		return nil, err
	}

	folder := filepath.Dir(j.path)
	own := &Ledger{key: key, now: time.Now(), lines: map[Digest][][]byte{}}
	own.read(folder, []fs.DirEntry{fs.FileInfoToDirEntry(info)})
	entries := own.Entries()
	if names != nil && slices.ContainsFunc(entries, needsAddress) {
		fillAddresses(entries, key, names())
	}
	return entries, own.replace(folder, entries, []string{j.path})
}

// needsAddress is false for a withdrawal, which nobody is shown.
func needsAddress(e Entry) bool { return e.Address == "" && len(e.Attributes) > 0 }

// fillAddresses gives an address to the entries of providers, which are told none.
func fillAddresses(entries []Entry, key Key, names []Name) {
	addresses := map[Digest]string{}
	for _, name := range names {
		addresses[key.objectOf(name.Type, name.State)] = name.Address
	}
	for i, e := range entries {
		if e.Address == "" {
			entries[i].Address = addresses[e.Object]
		}
	}
}
