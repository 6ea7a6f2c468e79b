package pulumi

import (
	"slices"
	"strings"

	"github.com/trueplan/trueplan/internal/engine/pulumi/text"
	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/value"
)

// describeStep returns the change of a resource that does not stay the same.
func (p *textPreview) describeStep(r *resource, s *text.Step) *plan.Change {
	change := changeOfText(r, s, r.action())
	if p.written.OnlyRefreshes {
		change.Reason = plan.FoundByRefresh
	}
	if change.Action == plan.Delete && (s.Retained || p.written.OnlyRefreshes) {
		change.Action = plan.Forget
	}
	if s.Retained {
		change.EditDisposal().RetainedBy = "retainOnDelete"
	}
	noteOptionsOfText(change, s)
	return change
}

// driftOfText returns what a refresh found.
func driftOfText(r *resource, s *text.Step) *plan.Change {
	drift := changeOfText(r, s, plan.Update)
	drift.Deposed = ""
	for i := range drift.ReportedDiffs {
		if diff := &drift.ReportedDiffs[i]; diff.Kind == plan.NoValues {
			diff.Before = plan.NotShown()
			diff.After = plan.NotShown()
		}
	}
	return drift
}

// sameOfText returns nil unless something differs in a resource that needs no update.
func sameOfText(r *resource, s *text.Step) *plan.Change {
	keysOnly := *s
	keysOnly.Properties = nil
	keysOnly.Listed = slices.DeleteFunc(slices.Clone(s.Listed), func(key string) bool { return key == defaultsKey })
	change := changeOfText(r, &keysOnly, plan.Update)

	// The options are read as those of a no-op, in which a provider's upgrade does not count.
	diffsWithoutOptions := len(change.ReportedDiffs)
	change.Action = plan.NoOp
	noteOptionsOfText(change, s)
	if len(keysOnly.Listed) == 0 && len(change.ReportedDiffs) == diffsWithoutOptions {
		return nil
	}
	change.Action = plan.Update
	return change
}

// noteOptionsOfText records the two edits to options that text shows.
func noteOptionsOfText(change *plan.Change, s *text.Step) {
	if s.Unprotects {
		compareOption(change, "protect", value.NewBool(true), value.NewBool(false))
	}
	if len(s.Providers) == 2 {
		asInJSON := func(reference string) string { return strings.Replace(reference, "[unknown]", unknownString, 1) }
		compareProviders(change, asInJSON(s.Providers[0]), asInJSON(s.Providers[1]))
	}
}

// changeOfText returns what a step shows, marked as only a part of what may differ.
func changeOfText(r *resource, s *text.Step, action plan.Action) *plan.Change {
	change := r.newChange(action)
	// Text does not surely tell a component from a resource of a native provider.
	change.EditDisposal().IsContainer = false
	markAsText(change)
	if s.URN == "" {
		change.Address = s.Token + "::" + r.urn.name()
		change.Type.Aliases = aliasesOfShortToken(s.Token)
	}
	if s.UnreadLine > 0 {
		addDiff(change, plan.Unread(s.UnreadLine))
	}
	if len(s.Properties) > 0 {
		before, after := text.Objects(s.Properties)
		change.Before = withSecretsOf(r.urn.withoutBookkeeping(before), after)
		change.After = withSecretsOf(r.urn.withoutBookkeeping(after), before)
	}

	switch action {
	case plan.Read:
		change.Before = value.Value{}
	case plan.Update, plan.Replace:
		if isComponent := s.URN != "" && !r.isCustom(); isComponent && len(s.Properties) > 0 {
			compareComponentOfText(r, change)
		} else {
			noteUnshownEdits(change, s)
		}
	}
	return change
}

// markAsText keeps the judge from clearing a change.
func markAsText(change *plan.Change) {
	change.EditLimits().FromText = true
	change.EditLimits().ShowOnlyPartOf(nil)
}

// compareComponentOfText leaves a component only its unknown inputs, as a JSON preview does.
func compareComponentOfText(r *resource, change *plan.Change) {
	c := &comparison{resource: r, change: change}
	for key := range value.UnionKeys(change.Before, change.After) {
		c.lineUpComponent(key, change.Before.Get(key), change.After.Get(key))
	}
	change.Before = value.NewObject(c.fields.live...)
	change.After = value.NewObject(c.fields.wanted...)
}

// noteUnshownEdits reports each key that the text marks as changed, and in which the values show no difference.
func noteUnshownEdits(change *plan.Change, s *text.Step) {
	note := func(kind plan.ReportedKind, key, evidence string) {
		addDiff(change, plan.ReportedDiff{Kind: kind, Path: value.PathOf(key), Evidence: evidence, Remedy: betterInput})
	}
	for _, key := range s.Listed {
		note(plan.NoValues, key, "The summary says that this differs, but has no values.")
	}

	for _, property := range s.Properties {
		key := property.Key
		isShown := value.Compare(change.Before.Get(key), change.After.Get(key)) != 0
		if !property.Changes || isShown {
			continue
		}
		if value.Compare(property.Before, property.After) != 0 {
			note(plan.Bookkeeping, key, "Only nulls, or keys that the provider keeps for itself, differ.")
		} else {
			note(plan.EngineListed, key, "The text marks this as changed, but does not show how.")
		}
	}
}

func outputOfText(output text.Property) *plan.Change {
	change := newOutputChange(output.Key, output.Before, output.After)
	markAsText(change)
	return change
}
