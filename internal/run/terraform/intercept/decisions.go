package intercept

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"slices"

	"github.com/trueplan/trueplan/internal/cure"
	"github.com/trueplan/trueplan/internal/engine/terraform/ctyvalue"
	"github.com/trueplan/trueplan/internal/value"
)

// Decisions has what was done to the plan of each object, by the object's key.
//
// No request has an address, but an object's prior state is the same when it is
// planned and when it is applied. Two objects may share one, as under two
// aliases, and then their configurations tell them apart.
type Decisions map[digest][]*decision

// decision is what was done to the plan of one object. The engine plans each
// change again as it applies it, and must then be told the same.
type decision struct {
	// Config is a digest of the configuration that it was made for, less the Unsettled attributes.
	Config digest `json:"config"`
	// Unsettled has the attributes whose values may be others by the time it is applied.
	Unsettled []string `json:"unsettled,omitempty"`
	// Kind is one of planCures, or empty if there is no cure.
	Kind cure.Kind `json:"kind,omitempty"`
	// Attributes keep their old spelling in an update in place.
	Attributes []string `json:"attributes,omitempty"`
	// Pinned are the outputs that were kept known.
	Pinned []outputPath `json:"promised,omitempty"`
	// Reasons are those for the cure, and PinReasons those for the pins.
	Reasons    []cure.Reason `json:"grounds,omitempty"`
	PinReasons []cure.Reason `json:"promise_grounds,omitempty"`
}

func (d *decision) changesPlan() bool { return d.Kind != "" || len(d.Pinned) > 0 }

// needsProxy reports whether an apply with no proxy would fail on the decision.
func (d *decision) needsProxy() bool { return planCures[d.Kind].replans || len(d.Pinned) > 0 }

// NeedProxy reports whether the plan can be applied only through trueplan.
func (ds Decisions) NeedProxy() bool {
	for _, all := range ds {
		if slices.ContainsFunc(all, (*decision).needsProxy) {
			return true
		}
	}
	return false
}

// find returns the decision that fits an object most closely, or nil.
func (ds Decisions) find(object *planRequest) *decision {
	var closest *decision
	for _, d := range ds[object.key()] {
		if d.Config != object.configDigest(d.Unsettled) {
			continue
		}
		if closest == nil || len(d.Unsettled) < len(closest.Unsettled) {
			closest = d
		}
	}
	return closest
}

// newDecision returns the decision to leave an object alone.
func (r *planRequest) newDecision() *decision {
	var unsettled []string
	for name, setting := range r.config.AsValueMap() {
		alone := value.NewObject(value.Field{Key: name, Value: ctyvalue.From(setting)})
		if !setting.IsWhollyKnown() || setsWriteOnly(r.schema.Block, alone) {
			unsettled = append(unsettled, name)
		}
	}
	slices.Sort(unsettled)
	return &decision{Config: r.configDigest(unsettled), Unsettled: unsettled}
}

// key names the object in Decisions.
func (r *planRequest) key() digest {
	return digestOf([]byte(r.provider.Address), []byte(r.resourceType.Name), r.request.Packed("prior_state"))
}

// configDigest covers the whole prior state too, so that a short value cannot be guessed from it.
func (r *planRequest) configDigest(except []string) digest {
	config := ctyvalue.From(r.config)
	for _, name := range except {
		config = config.With(name, value.Value{})
	}
	return digestOf(r.request.Packed("prior_state"), []byte(config.Fingerprint()))
}

// digest is a SHA-256, in hex.
type digest string

func digestOf(parts ...[]byte) digest {
	hash := sha256.New()
	for _, part := range parts {
		_, _ = fmt.Fprintf(hash, "%d:%s", len(part), part) // a hash takes every write
	}
	return digest(hex.EncodeToString(hash.Sum(nil)))
}
