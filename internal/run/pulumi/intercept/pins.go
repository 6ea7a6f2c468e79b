package intercept

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"google.golang.org/protobuf/types/known/structpb"

	"github.com/trueplan/trueplan/internal/engine/pulumi"
	"github.com/trueplan/trueplan/internal/value"
)

// SaltVariable holds what keeps a value from being guessed by its digest. It is in no file.
const SaltVariable = "TRUEPLAN_RUN_SALT"

// pinnedOutputs is what a preview was told of the outputs that an update will leave.
type pinnedOutputs []pin

// pin is one output that was shown with its old value. It holds only a digest of that.
type pin struct {
	Path value.Path
	// IsOutline is set if only the keys, or the length, are pinned.
	IsOutline bool
	Digest    []byte
}

func pinOf(outputs value.Value, path value.Path, isOutline bool) pin {
	pinned := outputs.At(path)
	if isOutline {
		pinned = pinned.Map(func(value.Step, value.Value) value.Value { return value.NewBool(true) })
	}
	digest := hmac.New(sha256.New, []byte(os.Getenv(SaltVariable)))
	digest.Write([]byte(pinned.Fingerprint()))
	return pin{Path: path, IsOutline: isOutline, Digest: digest.Sum(nil)}
}

func (p pin) holdsIn(outputs value.Value) bool {
	return hmac.Equal(p.Digest, pinOf(outputs, p.Path, p.IsOutline).Digest)
}

// broken returns the properties that did not come back as they were pinned.
func (p pinnedOutputs) broken(outputs *structpb.Struct) []string {
	actual := pulumi.Properties(outputs)
	var keys []string
	for _, pin := range p {
		key := pin.Path.Attribute()
		if !pin.holdsIn(actual) && !slices.Contains(keys, key) {
			keys = append(keys, key)
		}
	}
	return keys
}

// PinStore keeps pins in files, since the engine starts each provider anew between
// the preview and the update.
type PinStore struct {
	// RunFolder has the pins of this run's previews. It ends with the run.
	RunFolder string
	// BrokenFolder has an empty file for each resource whose pin broke, and outlasts the run. After
	// a failed update the engine keeps the old inputs and asks again, which must not fail the same way.
	BrokenFolder string
}

func fileNameOf(urn string) string { return fmt.Sprintf("%x", sha256.Sum256([]byte(urn))) }

func (s PinStore) pinsPath(urn string) string {
	return filepath.Join(s.RunFolder, "pins-"+fileNameOf(urn))
}

func (s PinStore) save(urn string, pinned pinnedOutputs) error {
	text, err := json.Marshal(pinned)
	if err != nil {
		return err
	}
	return os.WriteFile(s.pinsPath(urn), text, 0o600)
}

// load returns the pins of a resource, and whether this run has previewed its update.
func (s PinStore) load(urn string) (pinned pinnedOutputs, wasPreviewed bool) {
	text, err := os.ReadFile(s.pinsPath(urn))
	if err != nil {
		return nil, false
	}
	err = json.Unmarshal(text, &pinned)
	return pinned, err == nil
}

func (s PinStore) brokenPath(urn string) string {
	return filepath.Join(s.BrokenFolder, fileNameOf(urn))
}

func (s PinStore) isBroken(urn string) bool {
	_, err := os.Stat(s.brokenPath(urn))
	return err == nil
}

// setBroken ignores failures: the update's error says what to do without the file.
func (s PinStore) setBroken(urn string, isBroken bool) {
	_ = os.Remove(s.brokenPath(urn))
	if !isBroken {
		return
	}
	if err := os.MkdirAll(s.BrokenFolder, 0o700); err == nil {
		_ = os.WriteFile(s.brokenPath(urn), nil, 0o600)
	}
}
