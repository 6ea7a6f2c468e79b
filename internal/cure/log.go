package cure

import (
	"cmp"
	"fmt"
	"slices"
	"sync"
)

// Kind is what a proxy did about one resource.
type Kind string

// The kinds.
const (
	Phantom         Kind = "phantom"          // the update or replacement was taken out of the plan
	Trimmed         Kind = "trimmed"          // noise was taken out of a real update
	InPlace         Kind = "in-place"         // only noise forced a replacement, so the real edits are made in place
	Promise         Kind = "promise"          // an output was kept known
	AlreadyDeployed Kind = "already-deployed" // "no updates" was taken as success
	Curable         Kind = "curable"          // it would be cured, but for --no-cure
	Uncured         Kind = "uncured"          // it is noise, and cannot be cured safely
	BrokenPromise   Kind = "broken-promise"   // an output that was kept known changed
	DroppedEdit     Kind = "dropped-edit"     // "no updates" was the answer to an edit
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
// One with no Kind is a note on the whole run.
type Entry struct {
	Kind     Kind     `json:"kind,omitempty"`
	Resource Resource `json:"resource"`
	Grounds  []Reason `json:"grounds,omitempty"`
	Note     string   `json:"note,omitempty"`
}

// Log is the record of one run. It is safe for concurrent use.
type Log struct {
	// Copy, if set, is given each new entry, to carry it to another process.
	Copy func(Entry) error

	mu      sync.Mutex
	entries []Entry
	seen    map[string]bool
	secrets secrets
}

// Add records an entry once: engines ask about a change again when they apply it.
// It reports whether the user will see the entry, without which nothing is cured.
func (l *Log) Add(entry Entry) bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	key := fmt.Sprint(entry)
	if l.seen[key] {
		return true
	} else if l.Copy != nil && l.Copy(l.secrets.masked(entry)) != nil {
		return false
	}
	if l.seen == nil {
		l.seen = map[string]bool{}
	}
	l.seen[key], l.entries = true, append(l.entries, entry)
	return true
}

// Note records a sentence on the whole run.
func (l *Log) Note(sentence string) { l.Add(Entry{Note: sentence}) }

// Fault records a panic, without its value, which may quote a secret.
func (l *Log) Fault(failure any) {
	l.Note(fmt.Sprintf("An internal error (%T) kept a change from being judged, so the provider's answer was passed on as it was. Please report this.", failure))
}

// Name gives addresses to the resources that have none, if there are any.
func (l *Log) Name(addresses func() map[Resource]string) {
	l.mu.Lock()
	defer l.mu.Unlock()
	addresses = sync.OnceValue(addresses)
	for i, entry := range l.entries {
		if entry.Kind != "" && entry.Resource.Address == "" {
			l.entries[i].Resource.Address = addresses()[entry.Resource]
		}
	}
}

// Entries returns the entries by resource, and then the notes as they came.
func (l *Log) Entries() []Entry {
	l.mu.Lock()
	defer l.mu.Unlock()
	return slices.SortedStableFunc(slices.Values(l.entries), func(a, b Entry) int {
		if a.Kind == "" || b.Kind == "" {
			return -cmp.Compare(a.Kind, b.Kind)
		}
		return cmp.Compare(a.Resource.String(), b.Resource.String())
	})
}
