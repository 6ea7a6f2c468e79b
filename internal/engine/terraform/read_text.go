package terraform

import (
	"cmp"
	"strings"

	"github.com/trueplan/trueplan/internal/engine/terraform/addr"
	"github.com/trueplan/trueplan/internal/engine/terraform/text"
	"github.com/trueplan/trueplan/internal/input"
	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/value"
	"github.com/trueplan/trueplan/internal/verdict"
)

// textPhrase is how a heading says an action and its reason, with the words of the JSON for them.
type textPhrase struct{ prefix, action, reason string }

var textPhrases = []textPhrase{
	{"will be created", "create", ""},
	{"will be updated in-place", "update", ""},
	{"will be destroyed", "delete", ""},
	{"will be read during apply", "read", ""},
	{"will be imported", "import", ""},
	{"has moved to ", "move", ""},
	{"must be replaced", "replace", ""},
	{"is tainted", "replace", "tainted"},
	{"will be replaced, as requested", "replace", "requested"},
	{"will be replaced due to changes in replace_triggered_by", "replace", "replace_triggered_by"},
	{"will be removed from the", "forget", ""},
	{"will no longer be managed", "forget", ""},
	{"has changed", "update", ""},
	{"has been changed", "update", ""},
	{"has been deleted", "delete", ""},
}

// symbolActions serves an excerpt that has lost its headings.
var symbolActions = map[string]string{
	"+": "create", "-": "delete", "~": "update", "<=": "read", ".": "forget",
	"-/+": "replace", "+/-": "replace", "./+": "replace", "+/.": "replace",
}

// phraseOf keeps a heading that it does not know as the action.
func phraseOf(r *text.Resource) textPhrase {
	for _, phrase := range textPhrases {
		if strings.HasPrefix(r.Phrase, phrase.prefix) {
			return phrase
		}
	}
	return textPhrase{action: cmp.Or(r.Phrase, symbolActions[r.Symbol])}
}

// forgets reports whether the object is dropped from the state, and not destroyed.
func forgets(r *text.Resource) bool { return strings.Contains(r.Symbol, ".") }

// ReadText reads what `plan` prints: one plan, several, or an excerpt.
func ReadText(lines []input.Line) ([]*plan.Plan, error) {
	parsed, err := text.Parse(lines)
	if err != nil {
		return nil, err
	}
	plans := make([]*plan.Plan, len(parsed))
	for i, written := range parsed {
		if plans[i], err = planOfText(written); err != nil {
			return nil, err
		}
	}
	return plans, nil
}

// planOfText converts one plan, and checks it against its own totals.
func planOfText(written *text.Plan) (*plan.Plan, error) {
	p := &plan.Plan{Engine: traits}
	p.Engine.BetterInput = betterInput
	p.Engine.SettleUnknown = betterInput
	tally := plan.Tally{
		Stated: written.Totals,
		Listed: map[string]int{},
		Line:   written.TotalsLine,
		Whole:  written.Started && written.Ended && !written.HasGap,
	}

	for _, r := range written.Resources {
		if addr.Parse(r.Address).Mode() == addr.Ephemeral {
			continue
		}
		change, imported := changeOfText(r)
		if r.IsDrift() {
			p.Drift = append(p.Drift, change)
			continue
		}
		p.Changes = append(p.Changes, change)
		for _, verb := range countedVerbs(change, imported, forgets(r)) {
			tally.Listed[verb]++
		}
	}
	for _, output := range written.Outputs {
		if output.Changes {
			p.Changes = append(p.Changes, outputOfText(output))
		}
	}

	noteMovablesOfText(p)
	addTextNotices(p, written)
	return p, p.CheckText(tally)
}

func addTextNotices(p *plan.Plan, written *text.Plan) {
	if written.UnreadLine > 0 {
		p.Notify(plan.Incomplete, plan.Unread(written.UnreadLine).Evidence)
	}
	if written.Failed {
		p.Notify(plan.Errored,
			"The text has an error message, so the plan may be partial. Fix the error, and plan again.")
	}
	if written.FailedCheck {
		p.Notify(plan.FailedCheck, "A check fails.")
	}
	if written.RefreshOnly {
		p.Notify(plan.DriftOnly, onlyRefreshes)
	}
}

// countedVerbs returns the totals of the "Plan:" line that a change counts towards.
func countedVerbs(change *plan.Change, imported, forgotten bool) []string {
	if plan.KindOf(change.Type.Name) == plan.DataSource {
		return nil
	}

	verbs := map[plan.Action][]string{
		plan.Create:  {"add"},
		plan.Update:  {"change"},
		plan.Delete:  {"destroy"},
		plan.Forget:  {"forget"},
		plan.Replace: {"add", "destroy"},
		plan.Invoke:  {"invoke"},
	}[change.Action]
	if change.Action == plan.Replace && forgotten {
		verbs = []string{"add", "forget"}
	}
	if imported {
		verbs = append(verbs, "import")
	}
	return verbs
}

// changeOfText puts a printed resource in the judge's terms. It also reports whether the resource is imported.
func changeOfText(r *text.Resource) (change *plan.Change, imported bool) {
	phrase := phraseOf(r)
	change = &plan.Change{
		Identity: plan.Identity{Address: r.Address, Deposed: r.Deposed},
		Action:   actionOf(phrase.action),
	}
	change.EditLimits().FromText = true
	if change.Action == plan.Move {
		change.PreviousAddress = r.Address
		change.Address = strings.TrimPrefix(r.Phrase, phrase.prefix)
	}

	address := addr.Parse(change.Address)
	change.Type = TypeOf(address.Mode(), "", address.Type())
	change.Schema = Schemas(nil).Of(change.Type)

	applyReason(change, phrase.reason)
	imported = applyAsides(change, r.Asides) || change.Action == plan.Import
	applyMoveAndImport(change, imported)
	if forgets(r) {
		change.Requested = true
		change.EditDisposal().RetainedBy = forgetSetting
	}

	// Without its heading, a change may be a move, an import or a taint.
	if r.Phrase == "" {
		change.EditLimits().ShowOnlyPartOf(nil)
	}
	if r.HasValues {
		addTextValues(change, r)
	}
	if r.UnreadLine > 0 {
		change.EditLimits().ShowOnlyPartOf(nil)
		change.ReportedDiffs = append(change.ReportedDiffs, plan.Unread(r.UnreadLine))
	}
	return change, imported
}

// applyAsides records what the comments below a heading say, and reports whether one tells of an import.
func applyAsides(change *plan.Change, asides []string) (imported bool) {
	for _, aside := range asides {
		if previous, moved := strings.CutPrefix(aside, "moved from "); moved {
			change.PreviousAddress = previous
		}
		if reason, given := strings.CutPrefix(aside, "because "); given {
			change.Reason = reason
		}
		if strings.HasPrefix(aside, "imported from ") {
			imported = true
		}
	}
	return imported
}

// addTextValues gives a change the attributes that the text shows. A side that is not shown is null.
func addTextValues(change *plan.Change, r *text.Resource) {
	var before, after []value.Field
	for _, a := range r.Attributes {
		before = append(before, value.Field{Key: a.Name, Value: a.Before.Or(value.NewNull())})
		after = append(after, value.Field{Key: a.Name, Value: a.After.Or(value.NewNull())})

		path := value.PathOf(a.Name)
		if a.Forces {
			change.AddForcing(path)
		}
		if a.Respaced {
			limits := change.EditLimits()
			limits.SpacingNotShown = append(limits.SpacingNotShown, path)
		}
		if isUpdateOrReplace(change) {
			noteWhatTextHides(change, a, path, r.HidesBlocks)
		}
	}

	if change.Action != plan.Create && change.Action != plan.Read {
		change.Before = value.NewObject(before...)
	}
	if change.Action != plan.Delete && change.Action != plan.Forget {
		change.After = value.NewObject(after...)
	}
}

// noteWhatTextHides records what the lines of one attribute leave out or only assert.
func noteWhatTextHides(change *plan.Change, a text.Attribute, path value.Path, hidesBlocks bool) {
	if a.Elided {
		change.EditLimits().ShowOnlyPartOf(path)
	}
	if a.IsBlock && hidesBlocks {
		limits := change.EditLimits()
		limits.OrderNotShown = append(limits.OrderNotShown, path)
	}

	switch {
	case a.SameSecret:
		change.ReportedDiffs = append(change.ReportedDiffs, plan.ReportedDiff{
			Kind:     plan.Bookkeeping,
			Path:     path,
			Before:   value.NewHidden(),
			After:    value.NewHidden(),
			Cause:    verdict.SensitivityOnly,
			Evidence: "The engine says that the value is the same; only whether it is marked sensitive changes.",
		})
	case a.Changes && value.Equal(a.Before, a.After):
		change.ReportedDiffs = append(change.ReportedDiffs, plan.ReportedDiff{
			Kind:     plan.EngineListed,
			Path:     path,
			Cause:    verdict.HiddenValue,
			Evidence: "The text marks this as changed, but does not show how.",
			Remedy:   betterInput,
		})
	}
}

// outputOfText takes an output's action from which of its sides are shown.
func outputOfText(a text.Attribute) *plan.Change {
	change := &plan.Change{
		Identity: plan.Identity{Address: addr.Output(a.Name)},
		Action:   plan.Update,
		Values:   plan.Values{ExactBytes: true, Before: a.Before, After: a.After},
	}
	change.EditLimits().FromText = true
	if a.SameSecret {
		noteWhatTextHides(change, a, nil, false)
		return change
	}
	change.Action = plan.ActionBetween(a.Before, a.After)
	if change.Action == plan.Update && a.Elided {
		change.EditLimits().ShowOnlyPartOf(nil)
	}
	return change
}
