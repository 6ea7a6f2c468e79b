package cure

import (
	"cmp"
	"fmt"
	"slices"
	"sync"
)

// Resource is as much as a provider is told of which resource a call is about.
type Resource struct {
	Type string `json:"type"`
	ID   string `json:"id,omitempty"`
	// Address is the engine's name for it, where that is known.
	Address string `json:"address,omitempty"`
}

func (r Resource) String() string {
	switch {
	case r.Address != "":
		return r.Address
	case r.ID != "":
		return r.Type + " [id=" + r.ID + "]"
	}
	return r.Type
}

// Entry is one cure, or one thing that the user must know in place of a cure.
type Entry struct {
	// Kind is empty for a note on the whole run.
	Kind     Kind     `json:"kind,omitempty"`
	Resource Resource `json:"resource"`
	Reasons  []Reason `json:"grounds,omitempty"`
	Note     string   `json:"note,omitempty"`
}

// IsNote reports whether the entry is about the whole run.
func (e Entry) IsNote() bool { return e.Kind == "" }

// Log is the record of one run. It is safe for concurrent use.
type Log struct {
	// Copy, if set, is given each new entry, masked, to carry it to another process.
	Copy func(Entry) error

	mu      sync.Mutex
	entries []Entry
	seen    map[string]bool
	secrets secrets
}

// Add records an entry, and reports whether the user will see it. It records each only
// once, since engines ask about a change again when they apply it.
func (l *Log) Add(entry Entry) bool {
	l.mu.Lock()
	defer l.mu.Unlock()

	key := fmt.Sprint(entry)
	if l.seen[key] {
		return true
	}
	if l.Copy != nil {
		if err := l.Copy(l.secrets.mask(entry)); err != nil {
			return false
		}
	}

	if l.seen == nil {
		l.seen = map[string]bool{}
	}
	l.seen[key] = true
	l.entries = append(l.entries, entry)
	return true
}

// Note records a sentence on the whole run.
func (l *Log) Note(sentence string) { l.Add(Entry{Note: sentence}) }

// Fault records a panic, without its value, which may quote a secret.
func (l *Log) Fault(failure any) {
	l.Note(fmt.Sprintf("An internal error (%T) kept a change from being judged, "+
		"so the provider's answer was passed on as it was. Please report this.", failure))
}

// SetAddresses gives an address to each resource that has none. It calls addresses only if there is such a one.
func (l *Log) SetAddresses(addresses func() map[Resource]string) {
	l.mu.Lock()
	defer l.mu.Unlock()
	addresses = sync.OnceValue(addresses)
	for i, entry := range l.entries {
		if !entry.IsNote() && entry.Resource.Address == "" {
			l.entries[i].Resource.Address = addresses()[entry.Resource]
		}
	}
}

// Entries returns the entries by resource, and then the notes as they came. They are not masked.
func (l *Log) Entries() []Entry {
	l.mu.Lock()
	defer l.mu.Unlock()

	var listed, notes []Entry
	for _, entry := range l.entries {
		if entry.IsNote() {
			notes = append(notes, entry)
		} else {
			listed = append(listed, entry)
		}
	}
	slices.SortStableFunc(listed, func(a, b Entry) int { return cmp.Compare(a.Resource.String(), b.Resource.String()) })
	return append(listed, notes...)
}

// MaskedEntries returns the entries as they may be shown.
func (l *Log) MaskedEntries() []Entry {
	entries := l.Entries()
	for i, entry := range entries {
		entries[i] = l.secrets.mask(entry)
	}
	return entries
}
