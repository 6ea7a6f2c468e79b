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
	written, err := os.Stat(writeMark(e.Object))
	return isUnique(state) && e.At.After(l.doubt) && (err != nil || !written.ModTime().After(e.At)) && e.At.After(l.gap())
}

// isUnique reports whether no other object anywhere has this identity. A name
// may well be the same in two environments.
func isUnique(state value.Value) bool {
	for _, name := range []string{"id", "arn", "self_link"} {
		text := state.Get(name).Text()
		arn, isARN := relation.ParseARN(text)
		_, isAzure := relation.AzureID(text)
		_, isGoogle := relation.GoogleLink(text)
		if _, isUUID := relation.UUID(text); isARN && (arn.Account != "" || arn.Service == "s3") || isAzure || isGoogle || isUUID {
			return true
		}
	}
	return false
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

func markWrite(object Digest) {
	if path, now := writeMark(object), time.Now(); path != "" && os.MkdirAll(filepath.Dir(path), 0o700) == nil && os.WriteFile(path, nil, 0o600) == nil {
		_ = os.Chtimes(path, now, now) // the ledger itself records the write too
	}
}

const copyMark = ".copy"

// MarkCopy says that a folder holds the ledger of some revision, which later
// writes may have overtaken.
func MarkCopy(folder string) error { return os.WriteFile(filepath.Join(folder, copyMark), nil, 0o600) }

func gapIn(folder string, now time.Time) time.Time {
	if _, err := os.Stat(filepath.Join(folder, copyMark)); err == nil {
		return now
	}
	return repository.LastLoss(folder, now)
}
