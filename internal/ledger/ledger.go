// Package ledger keeps what applies have shown, and what people have accepted.
//
// A ledger is a folder of JSON Lines files that are never changed, so merges
// cannot conflict. Values appear only as HMACs, and each line is authenticated.
// Nothing here fails a run: what cannot be read is a warning, and no evidence.
package ledger

import (
	"bytes"
	"cmp"
	"crypto/sha256"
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
	// Fingerprint is of the lines that were used, and empty if there are none.
	Fingerprint []byte

	key Key
	now time.Time
	// lines are parsed only when their object is asked about.
	lines map[Digest][][]byte
	// sound has the files of which every line was used.
	sound []string
	// doubt is the time of the latest file with a line that was not.
	doubt time.Time
	// gap returns the latest time at which git may have taken entries away.
	gap func() time.Time
}

// Open reads a ledger, which need not exist. With no folder it is empty.
func Open(folder string, now time.Time) *Ledger {
	l := &Ledger{now: now, lines: map[Digest][][]byte{}}
	files, err := os.ReadDir(folder)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		l.Warnings = append(l.Warnings, fmt.Sprintf("The ledger was not used: %v.", err))
	}
	files = slices.DeleteFunc(files, func(f fs.DirEntry) bool {
		return !strings.HasSuffix(f.Name(), finalEnding) && !strings.HasSuffix(f.Name(), journalEnding)
	})
	if len(files) == 0 {
		return l
	} else if l.key, err = findKey(false); err != nil {
		l.Warnings = append(l.Warnings, fmt.Sprintf("The ledger in %s was not used: %v.", folder, err))
		return l
	}
	l.read(folder, files)
	l.gap = sync.OnceValue(func() time.Time { return gapIn(folder, now) })
	return l
}

func (l *Ledger) read(folder string, files []fs.DirEntry) {
	s, used := l.key.sealer(), sha256.New()
	faults, firstFault := 0, ""
	for _, file := range files {
		path, faultsBefore := filepath.Join(folder, file.Name()), faults
		fault := func(place string) { faults, firstFault = faults+1, cmp.Or(firstFault, place) }
		text, err := readRegular(path, file)
		if err != nil && !errors.Is(err, fs.ErrNotExist) { // a journal goes when its run ends
			fault(path)
		}
		number := 0
		for line := range bytes.Lines(text) {
			if line, number = bytes.TrimSpace(line), number+1; len(line) == 0 {
				continue
			}
			if object, isCurrent := objectIn(line); isCurrent && s.isSealed(line) {
				l.lines[object] = append(l.lines[object], line)
				used.Write(line[len(line)-2*digestSize:])
			} else {
				fault(fmt.Sprintf("%s:%d", path, number))
			}
		}
		if faults == faultsBefore {
			l.sound = append(l.sound, path)
		} else if made := l.timeOf(file.Name()); made.After(l.doubt) {
			l.doubt = made
		}
	}
	if len(l.lines) > 0 {
		l.Fingerprint = used.Sum(nil)
	}
	if faults > 0 {
		l.Warnings = append(l.Warnings, fmt.Sprintf("The ledger has lines that are damaged, of a later trueplan, or written under another key (%d, the first at %s). "+
			"They are no evidence. A team must share one %s.", faults, firstFault, KeyVariable))
	}
}

// readRegular refuses a link, which a pull request could aim at a file without end.
func readRegular(path string, file fs.DirEntry) ([]byte, error) {
	if !file.Type().IsRegular() {
		return nil, fs.ErrInvalid
	}
	return os.ReadFile(path)
}

// timeOf returns the latest time that a file's lines can have.
func (l *Ledger) timeOf(name string) time.Time {
	stamp, _, _ := strings.Cut(name, "-")
	if made, err := time.Parse(stampLayout, stamp); err == nil && strings.HasSuffix(name, finalEnding) {
		return made.Add(time.Second)
	}
	return l.now
}

// latest returns an object's last entry of a kind, which is empty if it has none.
func (l *Ledger) latest(object Digest, kind Kind) (last Entry) {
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
		for _, kind := range []Kind{Observed, Accepted} {
			if e := l.latest(object, kind); e.Kind == kind && !e.hasLapsed(l.now) {
				all = append(all, e)
			}
		}
	}
	slices.SortStableFunc(all, func(a, b Entry) int { return cmp.Compare(a.Address, b.Address) })
	return all
}
