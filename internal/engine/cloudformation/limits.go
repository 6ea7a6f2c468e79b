package cloudformation

import (
	"cmp"
	"slices"

	"github.com/trueplan/trueplan/internal/plan"
)

// mostNamed is how many addresses a notice lists.
const mostNamed = 3

// noteLimits says what the inputs cannot show. An Incomplete notice fails every gate.
func (s *stack) noteLimits() {
	if s.set == nil && s.wanted == nil {
		s.plan.Notify(plan.Info, "This stack is no longer in the app. `cdk deploy` leaves it standing; `cdk destroy` removes it.")
		return
	}
	if len(s.unread) > 0 {
		s.plan.Notify(plan.Incomplete, "The templates of the nested stack "+s.unread[0]+" are not at hand on both sides, so edits inside it cannot be seen. "+
			"Keep each side in a folder of its own, or add a change set made with --include-nested-stacks.")
	}
	if len(s.unexpanded) > 0 {
		s.plan.Notify(plan.Incomplete, "The input of "+plan.Listed(s.unexpanded, mostNamed)+" is edited, and what that expands to cannot be seen: "+
			"it may destroy or replace resources. Add a change set, with --change-set.")
	}
	if len(s.uncompared) > 0 {
		s.plan.Notify(plan.Warning, "The local files of "+plan.Listed(s.uncompared, mostNamed)+" could not be compared, so an edit to them does not show. "+
			"Explain the packaged templates.")
	}
	if len(s.undecided) > 0 {
		s.plan.Notify(plan.Incomplete, "The inputs do not settle whether "+plan.Listed(s.undecided, mostNamed)+" will be destroyed. "+
			"Check the values that decide it, or add a change set that has them.")
	}
	switch {
	case s.set == nil && len(s.plan.Notices) == 0 && s.readsAtDeployTime():
		s.plan.Notify(plan.Info, "The template has a transform, a dynamic reference or an SSM parameter. Only a change set shows what those change.")
	case s.set == nil:
	case s.isCutShort():
		s.noteCutShort()
	case !s.hasTemplates() && s.set.empty:
		s.plan.Notify(plan.Info, "The change set is empty, which says nothing of edits that the service drops. Add the templates, with --deployed, to see those.")
	case !s.hasTemplates() && len(s.set.entries) == 0:
		s.plan.Notify(plan.Incomplete, "The change set lists no resource but can be executed, so something else changes, such as an output. Add the templates, with --deployed.")
	case !s.hasTemplates() && !slices.ContainsFunc(s.plan.Changes, touchesAnObject):
		s.plan.Notify(plan.Incomplete, "The change set lists only bookkeeping, and never lists outputs. Add the templates, with --deployed.")
	case !s.hasTemplates():
		s.plan.Notify(plan.Info, "A change set does not list edits to outputs. Add the templates, with --deployed, to see those.")
	case len(s.plan.Changes) == 0 && !s.set.empty:
		s.plan.Notify(plan.Incomplete, "The templates are the same, yet the change set can be executed: a parameter or a tag of the stack may change.")
	}
}

// isCutShort reports whether the change set is described only in a view that may leave out resources.
func (s *stack) isCutShort() bool {
	if s.set == nil || s.set.plainView {
		return false
	}
	return s.set.warning != "" || (!s.hasTemplates() && len(s.set.entries) > 0)
}

func (s *stack) noteCutShort() {
	why := cmp.Or(s.set.warning, "With property values, the service leaves out some dependants.")
	s.plan.Notify(plan.Incomplete, why+" Pass the change set also as described without --include-property-values.")
}

func touchesAnObject(change *plan.Change) bool {
	return change.Type.Name != cdkMetadata && !onlyClerical(change)
}
