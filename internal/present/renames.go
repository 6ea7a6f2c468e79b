package present

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/trueplan/trueplan/internal/judge"
	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/rename"
	"github.com/trueplan/trueplan/internal/report"
	"github.com/trueplan/trueplan/internal/value"
)

// mostNamed is the most elements that a sentence names.
const mostNamed = 5

// addRenames lists the renames, and marks both halves of each pair. The report has a place for each change.
func addRenames(r *report.Report, result *judge.Result, renames []*rename.Rename) {
	if len(renames) == 0 {
		return
	}
	shown := map[*judge.Judgement]*report.Change{}
	for judged := range result.Changes() {
		shown[judged] = &r.Changes[len(shown)]
	}
	for _, found := range renames {
		r.Renames = append(r.Renames, renameOf(found))
		for _, pair := range found.Pairs {
			shown[pair.From].RenamedTo = pair.To.Change.Address
			shown[pair.To].RenamedFrom = pair.From.Change.Address
		}
	}
}

func renameOf(found *rename.Rename) report.Rename {
	shown := report.Rename{
		Stack:         found.Stack.Plan.Stack,
		Kind:          report.Renamed,
		From:          found.From,
		To:            found.To,
		Removed:       addressesInOrder(found.Removed),
		Added:         addressesInOrder(found.Added),
		OldCandidates: addressesInOrder(found.OldCandidates),
		NewCandidates: addressesInOrder(found.NewCandidates),
		Effects:       addressesInOrder(found.Effects),
		Remedy:        found.Remedy,
		Code:          found.Code,
	}
	if found.ToStack != found.Stack {
		shown.ToStack = found.ToStack.Plan.Stack
	}
	for _, pair := range found.Pairs {
		shown.Objects = append(shown.Objects, renamedObjectOf(pair))
	}

	switch {
	case found.IsAmbiguous():
		shown.Kind = report.Ambiguous
		shown.From = found.OldCandidates[0].Change.Type.Name
		shown.To = shown.From
		shown.Summary = "These look like the same objects at new addresses, but several fit, so none was paired."
		shown.Remedy = "If they are, tell the engine which is which before you apply: " +
			"with a moved block, an alias or the old logical id."
	case found.IsShift:
		shown.Kind = report.Shifted
		shown.Summary = plan.Sentences(summaryOfShift(found), summaryOfEdits(found))
	default:
		shown.Summary = plan.Sentences(summaryOfRename(found), summaryOfEdits(found))
		shown.Summary = plan.Sentences(shown.Summary, doubtOf(found))
	}
	return shown
}

func addressesInOrder(judgements []*judge.Judgement) []string {
	addresses := slices.Grow([]string(nil), len(judgements))
	for _, judged := range judgements {
		addresses = append(addresses, judged.Change.Address)
	}
	return addresses
}

func renamedObjectOf(pair rename.Pair) report.RenamedObject {
	object := report.RenamedObject{From: pair.From.Change.Address, To: pair.To.Change.Address}
	for _, edit := range pair.Edits {
		shown := differenceOf(pair.To, edit.Difference)
		shown.Remedy = "" // it would be about a difference that no plan has yet
		shown.ForcesReplacement = edit.Replaces == rename.WillReplace
		shown.MayForceReplacement = edit.Replaces == rename.MayReplace && doubtAbout(edit) == ""
		object.Edits = append(object.Edits, shown)
	}
	return object
}

func summaryOfRename(found *rename.Rename) string {
	isDestroyed := func(pair rename.Pair) bool { return pair.From.Change.Action == plan.Delete }
	verb := "destroys"
	if !slices.ContainsFunc(found.Pairs, isDestroyed) {
		verb = "abandons"
	}
	if len(found.Pairs) == 1 {
		return "This is one object at a new address. An apply " + verb + " it, and creates another without its data."
	}
	return fmt.Sprintf("These are the same %d objects at new addresses. An apply %s them, and creates others "+
		"without their data.", len(found.Pairs), verb)
}

// doubtOf says when a plan would look the same if one object were removed and an equal one added.
func doubtOf(found *rename.Rename) string {
	if !found.IsNameless {
		return ""
	}
	return "It has no name to tell it by, so this is a guess. " +
		"If you meant to make a new object, apply the plan as it is."
}

func summaryOfShift(found *rename.Rename) string {
	summary := "Objects change places, so an apply rewrites or replaces each with the values of another."
	if len(found.Removed) > 0 {
		oldValue := func(d judge.Difference) value.Value { return d.Before }
		summary += " What was really removed is " + namesOf(found.Removed, oldValue) + "."
	}
	if len(found.Added) > 0 {
		newValue := func(d judge.Difference) value.Value { return d.After }
		summary += " What was really added is " + namesOf(found.Added, newValue) + "."
	}
	return summary
}

// namesOf lists elements by address, each with the value that tells it from the one that takes its place.
func namesOf(elements []*judge.Judgement, side func(judge.Difference) value.Value) string {
	names := addressesInOrder(elements)
	for i, judged := range elements[:min(len(elements), mostNamed)] {
		if label := labelOf(judged, side); label != "" {
			names[i] = label + " (" + names[i] + ")"
		}
	}
	return plan.Listed(names, mostNamed)
}

// labelOf prefers a name, and returns nothing that is long or secret.
func labelOf(judged *judge.Judgement, side func(judge.Difference) value.Value) string {
	const longest = 100
	first := ""
	for _, d := range judged.Differences {
		one := side(d)
		text, isMasked := showValue(one, judged.Secrets())
		if one.Kind() != value.String || isMasked || IsMasked(judged, d) || len(text) > longest {
			continue
		}
		if strings.EqualFold(d.Path.Name(), "name") {
			return string(text)
		}
		first = cmp.Or(first, string(text))
	}
	return first
}

func summaryOfEdits(found *rename.Rename) string {
	answers := map[rename.Replaces]bool{}
	var doubts []string
	for _, pair := range found.Pairs {
		for _, edit := range pair.Edits {
			if doubt := doubtAbout(edit); doubt == "" {
				answers[edit.Replaces] = true
			} else if !slices.Contains(doubts, doubt) {
				doubts = append(doubts, doubt)
			}
		}
	}
	return plan.Sentences(fateOfEdits(answers), strings.Join(doubts, " "))
}

// doubtAbout says why a difference may be no edit at all. It is empty for a sure one.
func doubtAbout(edit rename.Edit) string {
	switch {
	case edit.MayBeDefault():
		return "A value that only the old object has is a default, or an argument that was removed."
	case edit.After.Kind() == value.Unknown:
		return "A value that is not known yet may come back the same."
	}
	return ""
}

func fateOfEdits(answers map[rename.Replaces]bool) string {
	switch {
	case answers[rename.WillReplace]:
		return "It comes with an edit that would force a replacement even after the move."
	case answers[rename.MayReplace]:
		return "It comes with an edit, and only a plan after the move tells whether that forces a replacement."
	case answers[rename.InPlace]:
		return "It comes with an edit, which would be made in place after the move."
	}
	return ""
}

func (m wordMasker) maskRename(shown *report.Rename) {
	for _, addresses := range [][]string{
		shown.Removed, shown.Added, shown.OldCandidates, shown.NewCandidates, shown.Effects,
	} {
		for i, address := range addresses {
			addresses[i] = m.address(address)
		}
	}
	for _, text := range []*string{&shown.From, &shown.To, &shown.Summary, &shown.Remedy, &shown.Code} {
		*text = m.sentence(*text)
	}
	for i := range shown.Objects {
		object := &shown.Objects[i]
		object.From = m.address(object.From)
		object.To = m.address(object.To)
		for j := range object.Edits {
			object.Edits[j].Evidence = m.sentence(object.Edits[j].Evidence)
		}
	}
}
