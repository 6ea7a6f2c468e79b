package ledger

import (
	"cmp"
	"slices"
	"time"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/value"
)

// FormatVersion is the version of a ledger's lines.
const FormatVersion = 1

// Kind says who made an entry.
type Kind string

// The kinds. Of one object's entries of one kind, only the latest counts.
const (
	Observed Kind = "observed" // by an update
	Fresh    Kind = "fresh"    // by a create; see fresh.go
	Accepted Kind = "accepted" // by a person
)

// Entry is one line: all that one apply showed, or one person said, of one
// object. An entry with no attributes only withdraws the one before it.
type Entry struct {
	FormatVersion int `json:"format_version"`
	// Object is a digest of the provider, the type and the remote identity.
	Object          Digest      `json:"object"`
	Kind            Kind        `json:"kind"`
	At              time.Time   `json:"at"`
	Provider        string      `json:"provider,omitempty"`
	ProviderVersion string      `json:"provider_version,omitempty"`
	Type            string      `json:"type,omitempty"`
	Address         string      `json:"address,omitempty"`
	Attributes      []Attribute `json:"attributes,omitempty"`
}

// Attribute is the record of one top-level attribute.
type Attribute struct {
	Name string `json:"name"`
	// Values is a digest of the object, the name and both exact values.
	Values  Digest       `json:"values"`
	Outcome plan.Outcome `json:"outcome"`
	// Times counts the applies in a row that had this outcome.
	Times  int    `json:"times,omitempty"`
	Reason string `json:"reason,omitempty"`
}

// Lapses returns when the entry stops counting: services change, and reasons go stale.
func (e *Entry) Lapses() time.Time {
	if e.Kind == Accepted {
		return e.At.AddDate(1, 0, 0)
	}
	return e.At.AddDate(0, 0, 90)
}

func (e *Entry) hasLapsed(now time.Time) bool { return now.After(e.Lapses()) }

// Label names the entry's object to a person.
func (e *Entry) Label() string { return cmp.Or(e.Address, e.Type) }

// find returns the record of exactly these values.
func (e *Entry) find(values Digest) (Attribute, bool) {
	if at := slices.IndexFunc(e.Attributes, func(a Attribute) bool { return a.Values == values }); at >= 0 {
		return e.Attributes[at], true
	}
	return Attribute{}, false
}

// identity has the attributes that tell one remote object from another. An id
// alone may repeat between regions and accounts.
var identity = []string{"id", "arn", "region", "project", "location", "self_link"}

// objectOf names an object by what it is, since no provider is told an address.
func (k Key) objectOf(t plan.Type, state value.Value) Digest {
	parts := []string{"object", t.Provider, t.Name}
	if state.Get("id").IsEmpty() {
		return k.digest(append(parts, state.Fingerprint())...)
	}
	for _, name := range identity {
		parts = append(parts, state.Get(name).Text())
	}
	return k.digest(parts...)
}

// newEntry returns an entry with no attributes yet, for the object of a change.
func (k Key) newEntry(change *plan.Change, kind Kind) Entry {
	return Entry{
		Object:          k.objectOf(change.Type, change.Before),
		Kind:            kind,
		Provider:        change.Type.Provider,
		ProviderVersion: change.ProviderVersion,
		Type:            change.Type.Name,
		Address:         change.Address,
	}
}

// valuesOf digests both values of an attribute. It returns "" if they are not all in view.
func (k Key) valuesOf(object Digest, change *plan.Change, name string) Digest {
	if !plan.IsExact(change, name) {
		return ""
	}
	before, after := change.Before.Get(name), change.After.Get(name)
	return k.digest("values", string(object), name, before.Fingerprint(), after.Fingerprint())
}
