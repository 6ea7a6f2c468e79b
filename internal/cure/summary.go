package cure

import (
	"slices"
	"strings"
)

// StillPlanned is the note on noise that the provider does not confirm.
const StillPlanned = "With the old spelling the provider still plans a change, so more than these differences is behind it."

// BrokenNote words a promise about these attributes that did not hold.
func BrokenNote(attributes []string) string {
	return "The preview showed " + strings.Join(attributes, ", ") + " as unchanged, and the update changed it. The update itself was made and is in the state; " +
		"what depends on it was left alone. Run the command again to see the real effect, and please report the rule."
}

var outcomes = map[Kind]string{
	Phantom:         "no change",
	Trimmed:         "noise taken out of a real update",
	InPlace:         "updated in place, not replaced",
	Promise:         "output kept known",
	AlreadyDeployed: "already as wanted",
	Curable:         "would be cured",
	Uncured:         "not cured",
	BrokenPromise:   "BROKEN PROMISE",
	DroppedEdit:     "DROPPED EDIT",
}

// IsCure reports whether the engine was told something else than the provider said.
func (k Kind) IsCure() bool {
	return slices.Contains([]Kind{Phantom, Trimmed, InPlace, Promise, AlreadyDeployed}, k)
}

// Label says in a few words what was done.
func (k Kind) Label() string { return outcomes[k] }

// IsNote reports whether the entry is about the whole run.
func (e Entry) IsNote() bool { return e.Kind == "" }

// MaskedEntries returns the entries as they may be shown.
func (l *Log) MaskedEntries() []Entry {
	entries := l.Entries()
	for i, entry := range entries {
		entries[i] = l.secrets.masked(entry)
	}
	return entries
}
