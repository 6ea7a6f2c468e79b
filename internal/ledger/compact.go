package ledger

import (
	"errors"
	"io/fs"
	"os"
	"strings"
	"time"
)

// Compact puts the entries that still count into one file, and returns how many
// files that replaces. It leaves a file that it could not read whole, and the
// journal of a run that may be going on.
func (l *Ledger) Compact(folder string) (files int, err error) {
	var finished []string
	for _, path := range l.intactFiles {
		if l.isFinished(path) {
			finished = append(finished, path)
		}
	}
	if len(finished) == 0 {
		return 0, nil
	}
	return len(finished), l.replace(folder, l.Entries(), finished)
}

// isFinished reports whether a file is there, and no run will add to it.
func (l *Ledger) isFinished(path string) bool {
	const longestRun = 24 * time.Hour
	info, err := os.Stat(path)
	if err != nil {
		return false
	}
	return !strings.HasSuffix(path, journalEnding) || l.now.Sub(info.ModTime()) >= longestRun
}

// replace writes entries to a new file, and then removes the files that they came from.
func (l *Ledger) replace(folder string, entries []Entry, paths []string) error {
	var text []byte
	s := l.key.signer()
	for _, e := range entries {
		text = append(text, s.line(e)...)
	}
	if len(text) > 0 {
		if err := writeAtomically(newName(folder)+finalEnding, text, 0o644, os.Rename); err != nil {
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
