package terraform

import (
	"cmp"
	"slices"
	"strings"

	"github.com/trueplan/trueplan/internal/engine/terraform/addr"
	"github.com/trueplan/trueplan/internal/engine/terraform/text"
	"github.com/trueplan/trueplan/internal/input"
	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/value"
	"github.com/trueplan/trueplan/internal/verdict"
)

// textPhrase is how text says an action and its reason, in the words of the JSON.
type textPhrase struct{ prefix, action, reason string }

var textPhrases = []textPhrase{
	{"will be created", "create", ""}, {"will be updated in-place", "update", ""}, {"will be destroyed", "delete", ""},
	{"will be read during apply", "read", ""}, {"will be imported", "import", ""}, {"has moved to ", "move", ""},
	{"must be replaced", "replace", ""}, {"is tainted", "replace", "tainted"},
	{"will be replaced, as requested", "replace", "requested"}, {"will be replaced due to changes in replace_triggered_by", "replace", "replace_triggered_by"},
	{"will be removed from the", "forget", ""}, {"will no longer be managed", "forget", ""},
	{"has changed", "update", ""}, {"has been changed", "update", ""}, {"has been deleted", "delete", ""},
}

var symbolActions = map[string]string{
	"+": "create", "-": "delete", "~": "update", "<=": "read", ".": "forget", "-/+": "replace", "+/-": "replace", "./+": "replace", "+/.": "replace",
}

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

func planOfText(written *text.Plan) (*plan.Plan, error) {
	p := &plan.Plan{Engine: engine}
	p.Engine.BetterInput, p.Engine.SettleUnknown = betterInput, betterInput
	tally := plan.Tally{
		Stated: written.Totals, Listed: map[string]int{}, Line: written.TotalsLine, Whole: written.Started && written.Ended && !written.HasGap,
	}
	for _, r := range written.Resources {
		switch change, imported := changeOfText(r); {
		case strings.HasPrefix(addr.Parse(r.Address).Block, "ephemeral."):
		case r.IsDrift():
			p.Drift = append(p.Drift, change)
		default:
			p.Changes = append(p.Changes, change)
			countText(tally.Listed, change, imported, strings.Contains(r.Symbol, "."))
		}
	}
	for _, a := range written.Outputs {
		if a.Changes {
			p.Changes = append(p.Changes, outputOfText(a))
		}
	}
	if written.UnreadLine > 0 {
		p.Notify(plan.Incomplete, plan.Unread(written.UnreadLine).Evidence)
	}
	if written.Failed {
		p.Notify(plan.Errored, "The text has an error message, so the plan may be partial. Mend the error, and plan again.")
	}
	if written.FailedCheck {
		p.Notify(plan.FailedCheck, "A check fails.")
	}
	if written.RefreshOnly {
		p.Notify(plan.DriftOnly, onlyRefreshes)
	}
	return p, p.CheckText(tally)
}

// countText counts a change as the "Plan:" line does.
func countText(listed map[string]int, change *plan.Change, imported, forgets bool) {
	verbs := map[plan.Action][]string{
		plan.Create: {"add"}, plan.Update: {"change"}, plan.Delete: {"destroy"}, plan.Forget: {"forget"},
		plan.Replace: {"add", "destroy"}, plan.Invoke: {"invoke"},
	}[change.Action]
	if change.Action == plan.Replace && forgets {
		verbs = []string{"add", "forget"}
	}
	if imported {
		verbs = append(verbs, "import")
	}
	for _, verb := range verbs {
		if !strings.HasPrefix(change.Type.Name, "data.") {
			listed[verb]++
		}
	}
}

func changeOfText(r *text.Resource) (change *plan.Change, imported bool) {
	said := textPhrase{action: cmp.Or(r.Phrase, symbolActions[r.Symbol])}
	if at := slices.IndexFunc(textPhrases, func(w textPhrase) bool { return strings.HasPrefix(r.Phrase, w.prefix) }); at >= 0 {
		said = textPhrases[at]
	}
	change = &plan.Change{
		Identity: plan.Identity{Address: r.Address, Deposed: r.Deposed},
		Action:   actionOf(said.action),
		Limits:   plan.Limits{FromText: true},
	}
	if change.Action == plan.Move {
		change.PreviousAddress, change.Address = r.Address, strings.TrimPrefix(r.Phrase, said.prefix)
	}
	block, isData := strings.CutPrefix(addr.Parse(change.Address).Block, "data.")
	name, _, _ := strings.Cut(block, ".")
	if change.Type = TypeOf("managed", "", name); isData {
		change.Type = TypeOf("data", "", name)
	}
	change.Schema = Schemas(nil).Of(change.Type)
	applyReason(change, said.reason)
	imported = change.Action == plan.Import
	for _, aside := range r.Asides {
		if previous, moved := strings.CutPrefix(aside, "moved from "); moved {
			change.PreviousAddress = previous
		} else if strings.HasPrefix(aside, "imported from ") {
			imported = true
		} else if reason, given := strings.CutPrefix(aside, "because "); given {
			change.Reason = reason
		}
	}
	applyMoveAndImport(change, imported)
	// Without its heading, a change may be a move, an import or a taint.
	if r.Phrase == "" {
		change.Limits.ShowOnlyPartOf(nil)
	}
	change.Requested = change.Requested || strings.Contains(r.Symbol, ".")
	if r.HasValues {
		addTextValues(change, r)
	}
	if r.UnreadLine > 0 {
		change.Limits.ShowOnlyPartOf(nil)
		change.ReportedDiffs = append(change.ReportedDiffs, plan.Unread(r.UnreadLine))
	}
	return change, imported
}

func addTextValues(change *plan.Change, r *text.Resource) {
	var before, after []value.Field
	for _, a := range r.Attributes {
		before = append(before, value.Field{Key: a.Name, Value: cmp.Or(a.Before, value.NewNull())})
		after = append(after, value.Field{Key: a.Name, Value: cmp.Or(a.After, value.NewNull())})
		path := value.PathOf(a.Name)
		if a.Forces {
			change.Replacement.Paths = append(change.Replacement.Paths, path)
		}
		if change.Action == plan.Update || change.Action == plan.Replace {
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
		change.Limits.ShowOnlyPartOf(path)
	}
	if a.IsBlock && hidesBlocks {
		change.Limits.OrderNotShown = append(change.Limits.OrderNotShown, path)
	}
	if a.SameSecret {
		change.ReportedDiffs = append(change.ReportedDiffs, plan.ReportedDiff{
			Kind: plan.Bookkeeping, Path: path, Before: value.NewHidden(), After: value.NewHidden(), Cause: verdict.SensitivityOnly,
			Evidence: "The engine says that the value is the same; only whether it is marked sensitive changes.",
		})
	} else if a.Changes && value.Equal(a.Before, a.After) {
		change.ReportedDiffs = append(change.ReportedDiffs, plan.ReportedDiff{
			Kind: plan.EngineListed, Path: path, Cause: verdict.HiddenValue, Evidence: "The text marks this as changed, but does not show how.", Remedy: betterInput,
		})
	}
}

func outputOfText(a text.Attribute) *plan.Change {
	change := &plan.Change{
		Identity: plan.Identity{Address: "output." + a.Name},
		Action:   plan.Update,
		Values:   plan.Values{ExactBytes: true, Before: a.Before, After: a.After},
		Limits:   plan.Limits{FromText: true},
	}
	switch {
	case a.SameSecret:
		noteWhatTextHides(change, a, nil, false)
	case a.Before.Kind() == value.Absent:
		change.Action = plan.Create
	case a.After.Kind() == value.Absent:
		change.Action = plan.Delete
	case a.Elided:
		change.Limits.ShowOnlyPartOf(nil)
	}
	return change
}
