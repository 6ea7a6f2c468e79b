package ledger

import (
	"os"
	"path/filepath"
	"time"

	"github.com/trueplan/trueplan/internal/relation"
	"github.com/trueplan/trueplan/internal/repository"
	"github.com/trueplan/trueplan/internal/value"
)

// isLastWrite reports whether an entry can be trusted to tell what was last sent.
// Where the service hides a value, nothing else would show an edit to it; so the
// entry must be of this very object, and no later one may have been lost.
func (l *Ledger) isLastWrite(e *Entry, state value.Value) bool {
	if !isUnique(state) || !e.At.After(l.lastDamage) {
		return false
	}
	if mark, err := os.Stat(writeMark(e.Object)); err == nil && mark.ModTime().After(e.At) {
		return false
	}
	return e.At.After(l.lastLoss()) // last, since it runs git
}

// isUnique reports whether no other object anywhere has this identity. A name
// may well be the same in two environments.
func isUnique(state value.Value) bool {
	for _, name := range []string{"id", "arn", "self_link"} {
		if isGlobalID(state.Get(name).Text()) {
			return true
		}
	}
	return false
}

// isGlobalID reports whether an identifier says which account it is in, or needs none.
func isGlobalID(text string) bool {
	if arn, ok := relation.ParseARN(text); ok && (arn.Account != "" || arn.Service == "s3") {
		return true
	}
	_, isAzure := relation.AzureID(text)
	_, isGoogle := relation.GoogleLink(text)
	_, isUUID := relation.UUID(text)
	return isAzure || isGoogle || isUUID
}

// writeMark names an empty file whose time is that of this machine's last write
// to an object. It lies outside the repository, where git cannot take it back.
func writeMark(object Digest) string {
	folder, err := os.UserCacheDir()
	if err != nil {
		return ""
	}
	return filepath.Join(folder, "trueplan", "writes", string(object))
}

// markWrite notes that an object is written to now. It may fail, since the ledger records the write too.
func markWrite(object Digest) {
	now := time.Now()
	path := writeMark(object)
	if path == "" {
		return
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return
	}
	if err := os.WriteFile(path, nil, 0o600); err != nil {
		return
	}
	_ = os.Chtimes(path, now, now)
}

// copyMark is the file that MarkCopy leaves.
const copyMark = ".copy"

// MarkCopy says that a folder holds the ledger of some revision, which later
// writes may have overtaken.
func MarkCopy(folder string) error { return os.WriteFile(filepath.Join(folder, copyMark), nil, 0o600) }

// lastLossIn returns the latest time before which a folder may lack entries.
func lastLossIn(folder string, now time.Time) time.Time {
	if _, err := os.Stat(filepath.Join(folder, copyMark)); err == nil {
		return now
	}
	return repository.LastLoss(folder, now)
}
