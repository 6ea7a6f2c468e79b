package ledger

import (
	"bytes"
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
)

// KeyVariable holds the key that a team shares.
const KeyVariable = "TRUEPLAN_LEDGER_KEY"

// Key hides the values in a ledger, and shows that its lines are the team's own.
type Key []byte

// Digest is an HMAC under the key, in hex.
type Digest string

// digest keeps its parts apart, and the first says what the digest is for.
func (k Key) digest(parts ...string) Digest {
	mac := hmac.New(sha256.New, k)
	for _, part := range parts {
		_, _ = fmt.Fprintf(mac, "%d:%s", len(part), part) // a hash takes every write
	}
	return Digest(hex.EncodeToString(mac.Sum(nil)[:digestSize]))
}

const digestSize = 16

// findKey returns the key in the environment, or else the user's own. It makes
// that one only if asked to, and never in CI, where it would be lost.
func findKey(mayMake bool) (Key, error) {
	const shortest = 16
	if given := os.Getenv(KeyVariable); len(given) >= shortest {
		return Key(given), nil
	} else if given != "" {
		return nil, fmt.Errorf("%s is shorter than %d characters; use a long random one", KeyVariable, shortest)
	}
	missing := fmt.Errorf("%s is not set; give it the key that the ledger is kept with", KeyVariable)
	folder, err := os.UserConfigDir()
	if inCI := os.Getenv("CI") != "" && os.Getenv("CI") != "false"; inCI || err != nil {
		return nil, missing
	}
	path := filepath.Join(folder, "trueplan", "ledger.key")
	if _, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) && !mayMake {
		return nil, missing
	} else if err != nil {
		// Of two runs that make one at once, the first wins.
		if err := publish(path, []byte(rand.Text()+"\n"), 0o600, os.Link); err != nil && !errors.Is(err, fs.ErrExist) {
			return nil, fmt.Errorf("no key could be made (%w); set %s", err, KeyVariable)
		}
	}
	own, err := os.ReadFile(path)
	if own = bytes.TrimSpace(own); err != nil || len(own) < shortest {
		return nil, fmt.Errorf("%s holds no key; restore it, or set %s", path, KeyVariable)
	}
	return own, nil
}

// publish makes a file appear whole, or not at all.
func publish(path string, content []byte, mode fs.FileMode, put func(from, to string) error) error {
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
