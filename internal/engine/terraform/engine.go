package terraform

import (
	"slices"
	"strings"

	"github.com/trueplan/trueplan/internal/engine/terraform/addr"
	"github.com/trueplan/trueplan/internal/plan"
)

// traits is what the judge must know of both engines. They carry out a planned replacement
// even when the unknown behind it comes back the same.
var traits = plan.Engine{
	Learns:           true,
	PlansDefaults:    true,
	SettleUnknown:    "Add --source with the saved plan file, so that trueplan can compute the value.",
	AvoidReplacement: applyRootsFirst,
}

// applyRootsFirst words the commands that apply the edits before a replacement is planned.
func applyRootsFirst(first []string) string {
	const staged = "Do not apply this plan. Run `trueplan run --staged -- tofu apply` (or terraform), " +
		"which applies the edits before it first."
	if len(first) == 0 {
		return staged
	}
	var targets strings.Builder
	for _, address := range first {
		targets.WriteString(" -target=" + quoteForShell(address))
	}
	return staged + " By hand, run `tofu apply" + targets.String() + "`, then plan again."
}

// settleByApplying is the advice on an unknown that even the source does not decide.
const settleByApplying = "Apply with `trueplan run --staged`, which applies the edit at the root first and plans again."

// actions has the words of `show -json`, joined by commas, and those of `plan -json`.
var actions = map[string]plan.Action{
	"no-op": plan.NoOp, "noop": plan.NoOp, "create": plan.Create, "update": plan.Update, "delete": plan.Delete,
	"read": plan.Read, "forget": plan.Forget, "remove": plan.Forget, "move": plan.Move, "import": plan.Import,
	"replace": plan.Replace, "delete,create": plan.Replace, "create,delete": plan.Replace,
	"forget,create": plan.Replace, "create,forget": plan.Replace,
}

// actionOf keeps an unknown action in the engine's own words.
func actionOf(words string) plan.Action {
	if action, known := actions[words]; known {
		return action
	}
	return plan.Action(words)
}

// isEphemeral reports whether an entry is in every plan and changes nothing.
func isEphemeral(mode, action string) bool {
	return mode == addr.Ephemeral && slices.Contains([]string{"open", "no-op", "noop"}, action)
}

// isUpdateOrReplace reports whether a change has both an old and a new object to compare.
func isUpdateOrReplace(change *plan.Change) bool {
	return change.Action == plan.Update || change.Action == plan.Replace
}

// reasons has the words of `show -json` and, where they differ, of `plan -json`.
var reasons = map[string]string{
	"replace_because_cannot_update":     "",
	"cannot_update":                     "",
	"replace_because_tainted":           "it is tainted",
	"tainted":                           "it is tainted",
	"replace_by_request":                "asked for with -replace",
	"requested":                         "asked for with -replace",
	"replace_by_triggers":               "replace_triggered_by fired",
	"replace_triggered_by":              "replace_triggered_by fired",
	"delete_because_no_resource_config": "no longer in the configuration",
	"delete_because_no_module":          "its module is no longer in the configuration",
	"delete_because_wrong_repetition":   "its use of count or for_each changed",
	"delete_because_count_index":        "its index is beyond count",
	"delete_because_each_key":           "its key is no longer in for_each",
	"delete_because_enabled_false":      "it is no longer enabled",
	"delete_because_no_move_target":     "it was moved to an address that is not in the configuration",
	"read_because_config_unknown":       "its arguments are not known yet",
	"read_because_dependency_pending":   "it depends on a resource that changes",
	"read_because_check_nested":         "a check reads it again on every apply",
}

// applyReason words the reason. A replacement for any reason but a changed
// value is real, which covers reasons that are newer than this code.
func applyReason(change *plan.Change, reason string) {
	phrase, known := reasons[reason]
	if !known {
		phrase = strings.ReplaceAll(reason, "_", " ")
	}
	change.Reason = phrase
	if change.Action == plan.Replace && phrase != "" {
		change.Requested = true
	}
}

// applyMoveAndImport makes a move or an import real: each needs an apply, even
// where no value changes.
func applyMoveAndImport(change *plan.Change, imported bool) {
	moved := change.PreviousAddress != "" && change.PreviousAddress != change.Address
	change.Requested = change.Requested || moved || imported
	switch {
	case imported && change.Action == plan.NoOp:
		change.Action = plan.Import
	case moved && change.Action == plan.NoOp:
		change.Action = plan.Move
	case imported && change.Action != plan.Import:
		change.Notes = append(change.Notes, plan.ImportedFirst)
	}
}
