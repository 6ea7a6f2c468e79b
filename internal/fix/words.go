package fix

import (
	"fmt"
	"strings"

	"github.com/trueplan/trueplan/internal/judge"
	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/rename"
	"github.com/trueplan/trueplan/internal/value"
)

// String says what the edits do.
func (r *Respelling) String() string {
	phrases := make([]string, len(r.Edits))
	for i, edit := range r.Edits {
		phrases[i] = edit.String()
	}
	return strings.Join(phrases, ", and ")
}

// String says what the edit does, as a phrase.
func (e Edit) String() string {
	name := Names(e.Path).String()
	switch {
	case e.IsReorder() && e.To.Index(0).IsScalar():
		return "order " + name + " as " + shown(e.To)
	case e.IsReorder():
		return "order " + name + " as the service returns it"
	case e.Relist != nil:
		return e.Relist.describe(name, e.From)
	case e.To.IsUnset():
		return "leave " + name + " out"
	case e.From.IsUnset():
		return "set " + name + " to " + shown(e.To)
	}
	return "write " + name + " as " + shown(e.To) + ", not " + shown(e.From)
}

func (r *Relist) describe(name string, planned value.Value) string {
	var phrases []string
	for _, i := range r.Removed {
		phrases = append(phrases, "take "+shown(withoutBlanks(planned.Index(i)))+" out of "+name)
	}
	for _, item := range r.Added {
		phrases = append(phrases, "add "+shown(withoutBlanks(item))+" to "+name)
	}
	return strings.Join(phrases, ", and ")
}

// shown writes a value whole, since the user may have to copy it.
func shown(v value.Value) string { return string(v.AppendJSON(nil)) }

// InWords returns the note for a respelling that is not made. The reason is a sentence, or empty.
func (r *Respelling) InWords(place, reason string) Note {
	text := r.String()
	text = strings.ToUpper(text[:1]) + text[1:] + "."
	return Note{Subject: subjectOf(r.Judged.Change), Place: place, Text: plan.Sentences(text, reason)}
}

func (r *Respelling) noteOnSecret() Note {
	change := r.Judged.Change
	return Note{
		Subject: subjectOf(change),
		Place:   change.Source().Attributes[r.Attribute()].String(),
		Text:    "Write " + r.Attribute() + " as the service returns it. trueplan never edits a secret.",
	}
}

func subjectOf(change *plan.Change) string {
	if change.Name != "" {
		return change.Name
	}
	return change.Address
}

// NoteOnRename gives a rename's remedy in words. The reason why it is not made is a sentence, or empty.
func NoteOnRename(r *rename.Rename, reason string) Note {
	if r.IsAmbiguous() {
		const text = "These may be the same objects as %s, but several fit. Tell the engine which is which."
		return Note{Subject: listOf(r.OldCandidates), Text: fmt.Sprintf(text, listOf(r.NewCandidates))}
	}
	if strings.Contains(r.Remedy, reason) {
		reason = ""
	}
	return Note{Subject: SubjectOfRename(r), Text: plan.Sentences(r.Remedy, reason), Code: r.Code}
}

// SubjectOfRename names both ends of a rename.
func SubjectOfRename(r *rename.Rename) string {
	if r.From == r.To {
		return r.From
	}
	return r.From + " → " + r.To
}

func listOf(judgements []*judge.Judgement) string {
	const mostNamed = 5
	var names []string
	for _, judged := range judgements {
		names = append(names, subjectOf(judged.Change))
	}
	return plan.Listed(names, mostNamed)
}
