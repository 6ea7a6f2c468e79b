// Package ledger keeps what applies have shown, and what people have accepted.
//
// A ledger is a folder of JSON Lines files that are never changed, so merges
// cannot conflict. Values appear only as HMACs, and each line is authenticated.
// Nothing here fails a run: what cannot be read is a warning, and no evidence.
package ledger

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"
)

// Folder is where a ledger is kept in a repository.
var Folder = filepath.Join(".trueplan", "ledger")

// The parts of a file's name.
const (
	finalEnding   = ".jsonl"
	journalEnding = ".open"
	// stampLayout begins each file's name.
	stampLayout = "20060102T150405Z"
)

// Ledger is a folder as it was when it was opened. It is safe for concurrent use.
type Ledger struct {
	// Warnings say what could not be used.
	Warnings []string
	// Fingerprint is a hash of the lines that were used, and empty if there are none.
	Fingerprint []byte

	key Key
	now time.Time
	// lines are parsed only when their object is asked about.
	lines map[Digest][][]byte
	// intactFiles are those of which every line was used.
	intactFiles []string
	// lastDamage is the time of the latest file with a line that was not.
	lastDamage time.Time
	// lastLoss returns the latest time at which git may have taken entries away.
	lastLoss func() time.Time
}

// Open reads a ledger, which need not exist. With no folder it is empty.
func Open(folder string, now time.Time) *Ledger {
	l := &Ledger{now: now, lines: map[Digest][][]byte{}}
	files, err := os.ReadDir(folder)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		l.warn("The ledger was not used: %v.", err)
	}
	files = slices.DeleteFunc(files, func(f fs.DirEntry) bool {
		return !strings.HasSuffix(f.Name(), finalEnding) && !strings.HasSuffix(f.Name(), journalEnding)
	})
	if len(files) == 0 {
		return l
	}

	if l.key, err = findKey(); err != nil {
		l.warn("The ledger in %s was not used: %v.", folder, err)
		return l
	}
	l.read(folder, files)
	l.lastLoss = sync.OnceValue(func() time.Time { return lastLossIn(folder, now) })
	return l
}

func (l *Ledger) warn(format string, args ...any) {
	l.Warnings = append(l.Warnings, fmt.Sprintf(format, args...))
}

// latest returns an object's last entry of a kind, which is empty if it has none.
func (l *Ledger) latest(object Digest, kind Kind) Entry {
	var last Entry
	for _, line := range l.lines[object] {
		var e Entry
		if json.Unmarshal(line, &e) == nil && e.Kind == kind && !e.At.Before(last.At) {
			last = e
		}
	}
	return last
}

// Entries returns the last entries of each object that have not lapsed, by address.
func (l *Ledger) Entries() []Entry {
	var all []Entry
	for _, object := range slices.Sorted(maps.Keys(l.lines)) {
		for _, kind := range []Kind{Fresh, Observed, Accepted} {
			if e := l.latest(object, kind); e.Kind == kind && !e.hasLapsed(l.now) {
				all = append(all, e)
			}
		}
	}
	slices.SortStableFunc(all, func(a, b Entry) int { return cmp.Compare(a.Address, b.Address) })
	return all
}
