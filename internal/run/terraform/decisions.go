package terraform

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"slices"

	"github.com/trueplan/trueplan/internal/cure"
	"github.com/trueplan/trueplan/internal/value"
)

// decisionsVersion is the version of the file beside a saved plan.
const decisionsVersion = 1

// digest is a SHA-256, in hex.
type digest string

func digestOf(parts ...[]byte) digest {
	hash := sha256.New()
	for _, part := range parts {
		_, _ = fmt.Fprintf(hash, "%d:%s", len(part), part) // a hash takes every write
	}
	return digest(hex.EncodeToString(hash.Sum(nil)))
}

// decision is what was done to the plan of one object. The engine plans each
// change again as it applies it, and must then be told the same.
type decision struct {
	// Config is of the configuration that it was made for, less the attributes in
	// Unsettled, whose values may be others by the time it is applied.
	Config    digest   `json:"config"`
	Unsettled []string `json:"unsettled,omitempty"`
	// Kind is Phantom or InPlace, or empty if there are only promises, or nothing.
	Kind cure.Kind `json:"kind,omitempty"`
	// Attributes keep their old spelling in an update in place.
	Attributes []string `json:"attributes,omitempty"`
	// Promised are the outputs that were kept known.
	Promised []output `json:"promised,omitempty"`
	// Grounds are those of the cure, and Reasons those of the promises.
	Grounds []cure.Reason `json:"grounds,omitempty"`
	Reasons []cure.Reason `json:"promise_grounds,omitempty"`
}

// needsProxy reports whether a bare apply would fail on the decision.
func (d *decision) needsProxy() bool { return d.Kind == cure.InPlace || len(d.Promised) > 0 }

func (d *decision) changesPlan() bool { return d.Kind != "" || len(d.Promised) > 0 }

// decisions are by key. No request has an address, but an object's prior state
// is the same when it is planned and when it is applied. Two objects may share
// one, as under two aliases, and then their configurations tell them apart.
type decisions map[digest][]*decision

func (s *subject) key() digest {
	return digestOf([]byte(s.provider.address), []byte(s.kind.Name), s.request.packed("prior_state"))
}

// newDecision returns the decision to leave a subject alone.
func (s *subject) newDecision() *decision {
	d := &decision{}
	for name, setting := range s.config.AsValueMap() {
		if !setting.IsWhollyKnown() || setsWriteOnly(s.block, value.NewObject(value.Field{Key: name, Value: valueOf(setting)})) {
			d.Unsettled = append(d.Unsettled, name)
		}
	}
	slices.Sort(d.Unsettled)
	d.Config = s.configDigest(d.Unsettled)
	return d
}

// configDigest covers the whole prior state too, so that a short value cannot
// be guessed from it.
func (s *subject) configDigest(except []string) digest {
	config := valueOf(s.config)
	for _, name := range except {
		config = config.With(name, value.Value{})
	}
	return digestOf(s.request.packed("prior_state"), []byte(config.Fingerprint()))
}

// find returns the decision that fits a subject most closely, or nil.
func (ds decisions) find(s *subject) (closest *decision) {
	for _, d := range ds[s.key()] {
		if d.Config == s.configDigest(d.Unsettled) && (closest == nil || len(d.Unsettled) < len(closest.Unsettled)) {
			closest = d
		}
	}
	return closest
}

func (ds decisions) needProxy() bool {
	return slices.ContainsFunc(slices.Concat(slices.Collect(maps.Values(ds))...), (*decision).needsProxy)
}

// savedDecisions is the file beside a saved plan.
type savedDecisions struct {
	FormatVersion int `json:"format_version"`
	// Plan is of the saved plan's bytes.
	Plan      digest    `json:"plan"`
	Decisions decisions `json:"decisions"`
}

func decisionsPath(planPath string) string { return planPath + ".trueplan" }

func saveDecisions(planPath string, made decisions) error {
	path := decisionsPath(planPath)
	if err := os.Remove(path); len(made) == 0 && (err == nil || errors.Is(err, fs.ErrNotExist)) {
		return nil
	}
	saved, err := os.ReadFile(planPath)
	if err != nil {
		return err
	}
	text, err := json.MarshalIndent(savedDecisions{decisionsVersion, digestOf(saved), made}, "", "  ")
	if err == nil {
		err = os.WriteFile(path, append(text, '\n'), 0o600)
	}
	if err != nil {
		_ = os.Remove(path) // half a file would refuse the plan
	}
	return err
}

var errOtherPlan = errors.New("belongs to another plan")

// loadDecisions returns none if the plan has no file beside it.
func loadDecisions(planPath string) (decisions, error) {
	path := decisionsPath(planPath)
	text, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	var file savedDecisions
	if err == nil {
		err = json.Unmarshal(text, &file)
	}
	if file.FormatVersion > decisionsVersion {
		return nil, fmt.Errorf("%s has format_version %d, and this trueplan reads %d; upgrade trueplan", path, file.FormatVersion, decisionsVersion)
	} else if err == nil {
		err = file.validate()
	}
	if err != nil {
		return nil, fmt.Errorf("%s cannot be read (%w), so nothing was applied; make the plan again", path, err)
	}
	if saved, err := os.ReadFile(planPath); err != nil || digestOf(saved) != file.Plan {
		return nil, fmt.Errorf("%s %w", path, errOtherPlan)
	}
	return file.Decisions, nil
}

func (f *savedDecisions) validate() error {
	if f.FormatVersion < 1 || f.Plan == "" {
		return errors.New("it has no format_version or no plan")
	}
	for _, d := range slices.Concat(slices.Collect(maps.Values(f.Decisions))...) {
		if d == nil || d.Kind != "" && d.Kind != cure.Phantom && d.Kind != cure.InPlace {
			return errors.New("a decision is of no known kind")
		}
		for _, o := range d.Promised {
			if len(o) == 0 {
				return errors.New("a promise names no output")
			}
		}
	}
	return nil
}
