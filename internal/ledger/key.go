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

// digestSize is how many bytes of an HMAC are kept.
const digestSize = 16

// shortestKey is the least length of a key, in bytes.
const shortestKey = 16

var errNoKey = errors.New(KeyVariable + " is not set; give it the key that the ledger is kept with")

// findKey returns the key in the environment, or else the user's own.
func findKey() (Key, error) {
	if given := os.Getenv(KeyVariable); given != "" {
		if len(given) < shortestKey {
			return nil, fmt.Errorf("%s is shorter than %d characters; use a long random one", KeyVariable, shortestKey)
		}
		return Key(given), nil
	}

	path, ok := userKeyPath()
	if !ok {
		return nil, errNoKey
	}
	text, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, errNoKey
	}
	key := bytes.TrimSpace(text)
	if err != nil || len(key) < shortestKey {
		return nil, fmt.Errorf("%s holds no key; restore it, or set %s", path, KeyVariable)
	}
	return key, nil
}

// findOrMakeKey is findKey, but gives the user a key of their own if they have none.
func findOrMakeKey() (Key, error) {
	key, err := findKey()
	path, canKeepKey := userKeyPath()
	if !errors.Is(err, errNoKey) || !canKeepKey {
		return key, err
	}

	// A link replaces nothing, so of two runs that make a key at once, the first wins.
	err = writeAtomically(path, []byte(rand.Text()+"\n"), 0o600, os.Link)
	if err != nil && !errors.Is(err, fs.ErrExist) {
		return nil, fmt.Errorf("no key could be made (%w); set %s", err, KeyVariable)
	}
	return findKey()
}

// userKeyPath returns the file of the user's own key. There is none in CI, where it would be lost.
func userKeyPath() (path string, ok bool) {
	if ci := os.Getenv("CI"); ci != "" && ci != "false" {
		return "", false
	}
	folder, err := os.UserConfigDir()
	return filepath.Join(folder, "trueplan", "ledger.key"), err == nil
}
