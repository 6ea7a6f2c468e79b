package ledger

import (
	"crypto/rand"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"
)

// writeAtomically makes a file appear whole, or not at all. It writes a draft, and put gives that its name.
func writeAtomically(path string, content []byte, mode fs.FileMode, put func(from, to string) error) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	draft, err := os.CreateTemp(filepath.Dir(path), ".draft-")
	if err != nil {
		return err
	}
	defer func() { _ = os.Remove(draft.Name()) }()
	_, err = draft.Write(content)
	if err := errors.Join(err, draft.Chmod(mode), draft.Sync(), draft.Close()); err != nil {
		return err
	}
	return put(draft.Name(), path)
}

// newName returns a path, without its ending, that sorts by time and that no other run takes.
func newName(folder string) string {
	stamp := time.Now().UTC().Format(stampLayout)
	random := strings.ToLower(rand.Text()[:12])
	return filepath.Join(folder, stamp+"-"+random)
}
