package cure

import (
	"cmp"
	"fmt"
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

// Lines words an entry. Lines after the first are indented.
func (e Entry) Lines() []string {
	if e.Kind == "" {
		return []string{e.Note}
	}
	lines := []string{e.Resource.String() + ": " + outcomes[e.Kind]}
	for _, g := range e.Grounds {
		lines = append(lines, fmt.Sprintf("    %s: %s [%s]", cmp.Or(g.Attribute, "(all)"), g.Evidence, cmp.Or(g.Rule, string(g.Basis))))
	}
	if e.Note != "" {
		lines = append(lines, "    "+e.Note)
	}
	return lines
}

// Summary words the whole record, and is empty if there is nothing to say.
func (l *Log) Summary() []string {
	var listed, notes []string
	cures := 0
	for _, entry := range l.Entries() {
		entry = l.secrets.masked(entry)
		if entry.Kind == "" {
			notes = append(notes, "trueplan: "+entry.Note)
			continue
		} else if entry.Kind.IsCure() {
			cures++
		}
		for _, line := range entry.Lines() {
			listed = append(listed, "  "+line)
		}
	}
	headline := fmt.Sprintf("trueplan: %d cures.", cures)
	switch {
	case listed == nil:
		return notes
	case cures == 0:
		headline = "trueplan: no cures."
	case cures == 1:
		headline = "trueplan: 1 cure."
	}
	return slices.Concat([]string{headline}, listed, notes)
}
