package cloudformation

import (
	"cmp"
	"slices"

	"github.com/trueplan/trueplan/internal/plan"
)

// mostNamed is how many addresses a notice lists.
const mostNamed = 3

// addNotices says what the inputs cannot show. An Incomplete notice fails every gate.
func (s *stack) addNotices() {
	if s.set == nil && s.wanted == nil {
		s.plan.Notify(plan.Info, "This stack is no longer in the app. "+
			"`cdk deploy` leaves it standing; `cdk destroy` removes it.")
		return
	}

	s.noteUnseenParts()
	if s.set != nil {
		s.noteLimitsOfChangeSet()
	} else if len(s.plan.Notices) == 0 && s.readsAtDeployTime() {
		s.plan.Notify(plan.Info, "The template has a transform, a dynamic reference or an SSM parameter. "+
			"Only a change set shows what those change.")
	}
}

// noteUnseenParts names what the comparison could not look into.
func (t *stackTree) noteUnseenParts() {
	if len(t.unread) > 0 {
		t.plan.Notify(plan.Incomplete, "The templates of the nested stack "+t.unread[0]+
			" are not at hand on both sides, so edits inside it cannot be seen. "+
			"Keep each side in a folder of its own, or add a change set made with --include-nested-stacks.")
	}
	if len(t.unexpanded) > 0 {
		t.plan.Notify(plan.Incomplete, "The input of "+plan.Listed(t.unexpanded, mostNamed)+
			" is edited, and what that expands to cannot be seen: "+
			"it may destroy or replace resources. Add a change set, with --change-set.")
	}
	if len(t.uncompared) > 0 {
		t.plan.Notify(plan.Warning, "The local files of "+plan.Listed(t.uncompared, mostNamed)+
			" could not be compared, so an edit to them does not show. Explain the packaged templates.")
	}
	if len(t.undecided) > 0 {
		t.plan.Notify(plan.Incomplete, "The inputs do not settle whether "+plan.Listed(t.undecided, mostNamed)+
			" will be destroyed. Check the values that decide it, or add a change set that has them.")
	}
}

// noteLimitsOfChangeSet gives at most one notice, the gravest that applies.
func (s *stack) noteLimitsOfChangeSet() {
	switch {
	case s.isCutShort():
		s.noteCutShort()
	case !s.hasTemplates():
		s.noteMissingTemplates()
	case len(s.plan.Changes) == 0 && !s.set.empty:
		s.plan.Notify(plan.Incomplete, "The templates are the same, yet the change set can be executed: "+
			"a parameter or a tag of the stack may change.")
	}
}

// noteMissingTemplates says what a change set alone leaves open.
func (s *stack) noteMissingTemplates() {
	const addTemplates = "Add the templates, with --deployed"
	switch {
	case s.set.empty:
		s.plan.Notify(plan.Info, "The change set is empty, which says nothing of edits that the service drops. "+
			addTemplates+", to see those.")
	case len(s.set.Entries) == 0:
		s.plan.Notify(plan.Incomplete, "The change set lists no resource but can be executed, "+
			"so something else changes, such as an output. "+addTemplates+".")
	case !slices.ContainsFunc(s.plan.Changes, touchesAnObject):
		s.plan.Notify(plan.Incomplete, "The change set lists only bookkeeping, and never lists outputs. "+
			addTemplates+".")
	default:
		s.plan.Notify(plan.Info, "A change set does not list edits to outputs. "+addTemplates+", to see those.")
	}
}

// isCutShort reports whether the change set is described only in a view that may leave out resources.
func (s *stack) isCutShort() bool {
	if s.set == nil || s.set.plainView {
		return false
	}
	return s.set.warning != "" || (!s.hasTemplates() && len(s.set.Entries) > 0)
}

// noteCutShort asks for the plain view of the change set.
func (s *stack) noteCutShort() {
	why := cmp.Or(s.set.warning, "With property values, the service leaves out some dependants.")
	s.plan.Notify(plan.Incomplete, why+" Pass the change set also as described without --include-property-values.")
}

func touchesAnObject(change *plan.Change) bool {
	return change.Type.Name != CDKMetadata && !isOnlyBookkeeping(change)
}
