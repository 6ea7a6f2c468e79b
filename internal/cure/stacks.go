package cure

import (
	"slices"
	"strings"

	"github.com/trueplan/trueplan/internal/judge"
	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/rules"
	"github.com/trueplan/trueplan/internal/value"
	"github.com/trueplan/trueplan/internal/verdict"
)

// IsNoUpdates reports whether an error is CloudFormation's answer that a stack
// already is as it was asked to be.
func IsNoUpdates(message string) bool {
	return strings.Contains(message, "No updates are to be performed") ||
		strings.Contains(message, "The submitted information didn't contain changes")
}

// templateInputs say which template a stack has.
var templateInputs = []string{"template_body", "application_id", "semantic_version"}

// NoUpdates weighs that answer to a failed update. It returns AlreadyDeployed,
// DroppedEdit, or nothing for a resource that is not a stack.
func (e *Decider) NoUpdates(change *plan.Change) Kind {
	naming := rules.Naming{CamelCase: change.Type.CamelCase}
	isSet := func(name string) bool { return !naming.Field(change.After, name).IsEmpty() }
	switch {
	case change.Type.Provider != "aws" || change.Action != plan.Update:
		return ""
	case isSet("template_url"): // what is behind the address may have been edited
		return DroppedEdit
	case !slices.ContainsFunc(templateInputs, isSet):
		return ""
	}
	for _, name := range templateInputs {
		if isSet(name) && !value.Equal(naming.Field(change.Before, name), naming.Field(change.After, name)) {
			return DroppedEdit
		}
	}
	// With the same template, a parameter or a tag that plainly differs was dropped too.
	if slices.ContainsFunc(e.judgeWithoutSent(change).Differences, func(d judge.Difference) bool {
		return d.Verdict == verdict.Real && naming.Matches(d.Path.Attribute(), "parameters", "tags", "tags_all")
	}) {
		return DroppedEdit
	}
	return AlreadyDeployed
}

// WithNote adds the sentence that goes with a result of NoUpdates.
func (e Entry) WithNote(onlyWatching bool) Entry {
	e.Note = "CloudFormation found nothing to update, and the template is unchanged."
	if e.Kind == DroppedEdit {
		e.Note = "CloudFormation found nothing to update, though the template or its inputs may differ: that edit did not land. " +
			"Add a Metadata key to one of the stack's resources, and apply again."
	} else if onlyWatching {
		e.Kind = Curable
	}
	return e
}
