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

// Terraform and Pulumi can both manage a CloudFormation stack as one resource.
// CloudFormation refuses an update in which it sees no change, and the provider
// reports that as an error. This file has all that the package knows of one provider.

// stackProvider is the provider that manages stacks.
const stackProvider = "aws"

// The inputs of a stack.
var (
	// templateAddress names a template that is kept elsewhere.
	templateAddress = "template_url"
	// templateInputs say in full which template a stack has.
	templateInputs = []string{"template_body", "application_id", "semantic_version"}
	// settingInputs are sent beside the template.
	settingInputs = []string{"parameters", "tags", "tags_all"}
)

// noUpdatesErrors are CloudFormation's answers that a stack already is as it was asked to be.
var noUpdatesErrors = []string{"No updates are to be performed", "The submitted information didn't contain changes"}

// What the user is told.
const (
	// AlreadyDeployedHeadline begins the warning that takes the place of the error.
	AlreadyDeployedHeadline = `trueplan took "No updates are to be performed" as success`
	// AlreadyDeployedNote says why.
	AlreadyDeployedNote = "CloudFormation found nothing to update, and the template is unchanged."

	droppedEditNote = "CloudFormation found nothing to update, though the template or its inputs may differ: " +
		"that edit did not land. Add a Metadata key to one of the stack's resources, and apply again."
)

// SayNoUpdates reports whether an update failed, and only because CloudFormation found nothing to update.
func SayNoUpdates(errorMessages []string) bool {
	for _, message := range errorMessages {
		isQuoted := func(text string) bool { return strings.Contains(message, text) }
		if !slices.ContainsFunc(noUpdatesErrors, isQuoted) {
			return false
		}
	}
	return len(errorMessages) > 0
}

// ApproveNoUpdates reports whether that failure of an update may be taken as
// success, and records what it means. It means nothing for a resource that is not a stack.
func (c Curer) ApproveNoUpdates(resource Resource, change *plan.Change) bool {
	if !isStackUpdate(change) {
		return false
	}
	if c.mayDropEdit(change) {
		return c.Approve(Entry{Kind: DroppedEdit, Resource: resource, Note: droppedEditNote})
	}
	return c.Approve(Entry{Kind: AlreadyDeployed, Resource: resource, Note: AlreadyDeployedNote})
}

func isStackUpdate(change *plan.Change) bool {
	if change.Type.Provider != stackProvider || change.Action != plan.Update {
		return false
	}
	isSet := func(input string) bool { return setsInput(change, input) }
	return isSet(templateAddress) || slices.ContainsFunc(templateInputs, isSet)
}

// mayDropEdit reports whether the update of a stack may hold an edit, which CloudFormation then passed over.
func (d *Decider) mayDropEdit(change *plan.Change) bool {
	if setsInput(change, templateAddress) { // what is behind the address may have been edited
		return true
	}

	naming := namingOf(change)
	for _, input := range templateInputs {
		isSame := value.Equal(naming.Field(change.Before, input), naming.Field(change.After, input))
		if setsInput(change, input) && !isSame {
			return true
		}
	}

	isEditedSetting := func(difference judge.Difference) bool {
		return difference.Verdict == verdict.Real && naming.Matches(difference.Path.Attribute(), settingInputs...)
	}
	return slices.ContainsFunc(d.judgeApplied(change).Differences, isEditedSetting)
}

func setsInput(change *plan.Change, input string) bool {
	return !namingOf(change).Field(change.After, input).IsEmpty()
}

func namingOf(change *plan.Change) rules.Naming {
	return rules.Naming{CamelCase: change.Type.CamelCase}
}
