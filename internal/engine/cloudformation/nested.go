package cloudformation

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/value"
)

// mostNested is far beyond the 2,500 resources that one operation may touch.
const mostNested = 5000

func isNestedStack(change *plan.Change) bool { return nests(change.Type.Name) }

func nests(typeName string) bool {
	return typeName == "AWS::CloudFormation::Stack" || typeName == "AWS::Serverless::Application"
}

// descendAll takes each nested stack after those whose outputs may reach it.
func (s *stack) descendAll(ids []string) error {
	for _, it := range s.upstreamFirst(ids) {
		if !isNestedStack(it.change) {
			continue
		}
		if err := s.descend(it); err != nil {
			return err
		}
		it.descended = true
		if it.change.Action != plan.NoOp {
			s.followReferences(ids) // again, now that its outputs are known
		}
	}
	return nil
}

func (s *stack) upstreamFirst(ids []string) []*item {
	var order []*item
	seen := map[string]bool{}
	var visit func(id string)
	visit = func(id string) {
		it := s.items[id]
		if it == nil || seen[id] {
			return
		}
		seen[id] = true
		for _, used := range it.references() {
			visit(used.target)
		}
		order = append(order, it)
	}
	for _, id := range ids {
		visit(id)
	}
	return order
}

// descend compares a nested stack, as far as its templates or its change set are at hand.
func (s *stack) descend(it *item) error {
	child := &stack{family: s.family, parent: s, prefix: it.change.Address + "/", passed: s.passedTo(it)}
	if i := slices.IndexFunc(s.sets, func(set *ChangeSet) bool {
		return it.entry != nil && it.entry.childID != "" && slices.Contains(set.ids, it.entry.childID) && !set.used
	}); i >= 0 {
		child.set = s.sets[i]
	}
	if err := s.loadChild(child, it); err != nil {
		return err
	}
	child.spreadComputedArguments()
	s.maskPassedSecrets(it, child)
	isInBothTemplates := !it.old.IsUnset() && !it.wanted.IsUnset()
	mayBeUpdated := (s.set == nil && isInBothTemplates) || it.change.Action == plan.Update
	if mayBeUpdated && !child.hasTemplates() && child.set == nil && !s.isEmpty() {
		s.unread = append(s.unread, it.change.Address)
		caveat(it, "Nothing in the input shows what happens inside the nested stack.", "Create the change set with --include-nested-stacks.")
	}
	published := len(s.plan.Changes)
	if child.hasTemplates() || child.set != nil {
		s.children[it.id] = child
		if err := child.compare(); err != nil {
			return err
		}
		if child.isCutShort() {
			child.noteCutShort()
		}
	}
	s.weighChild(it, child, s.plan.Changes[published:])
	return nil
}

func (s *stack) loadChild(child *stack, it *item) (err error) {
	oldPath, wantedPath := s.old.childPath(it.old), s.wanted.childPath(it.wanted)
	// Two templates in one folder may name one file, which then shows only one side.
	if sameFile(oldPath, wantedPath) && !sameFile(s.old.path, s.wanted.path) {
		oldPath = ""
	}
	s.nested++
	for ancestor := s; ancestor != nil; ancestor = ancestor.parent {
		if ancestor.old != nil && sameFile(ancestor.old.path, oldPath) || ancestor.wanted != nil && sameFile(ancestor.wanted.path, wantedPath) ||
			s.nested > mostNested {
			return fmt.Errorf("has a nested stack, %s, that contains itself or nests without end; mend its TemplateURL", it.change.Address)
		}
	}
	if child.old, err = s.old.loadNested(s.ctx, it.id, oldPath); err == nil {
		child.wanted, err = s.wanted.loadNested(s.ctx, it.id, wantedPath)
	}
	child.comesOrGoes = it.old.IsUnset() && child.wanted != nil || it.wanted.IsUnset() && child.old != nil && it.change.Action == plan.Delete
	return err
}

func (t *Template) loadNested(ctx context.Context, id, path string) (*Template, error) {
	if known := t.Nested(id); known != nil || path == "" {
		return known, nil
	}
	template, err := loadTemplate(ctx, path)
	if err != nil {
		return nil, fmt.Errorf("has a nested template, %s, that %w", path, err)
	}
	return template, nil
}

// weighChild judges the nested stack's own resource by what is inside it. The
// service lists every nested stack on every update, without looking.
func (s *stack) weighChild(it *item, child *stack, inside []*plan.Change) {
	if it.change.Action != plan.NoOp && it.change.Action != plan.Update {
		return
	}
	automatic := it.entry != nil && slices.ContainsFunc(it.entry.details, func(d detail) bool { return d.source == "Automatic" })
	changes := slices.ContainsFunc(inside, func(change *plan.Change) bool {
		isListedInVain := isNestedStack(change) && change.Action == plan.Update && onlyClerical(change)
		return !isListedInVain && !change.Inferred // what is inferred comes from a parameter, and is judged there
	})
	r := plan.ReportedDiff{Kind: plan.Bookkeeping, Remedy: "Create the change set with --include-nested-stacks."}
	switch {
	case slices.Contains(it.edited, "TemplateURL"):
		return
	case changes:
		r = plan.ReportedDiff{Kind: plan.EngineConfirmed, Evidence: "Something changes inside the nested stack."}
	case !automatic:
		return
	case child.set != nil && child.set.empty:
		r.Evidence = "The nested stack's own change set is empty."
	case child.set == nil && child.hasTemplates() && !child.readsAtDeployTime():
		r.Evidence = "The service lists every nested stack. This one's template is the same, and reads nothing while it deploys."
	default:
		r.Kind, r.Evidence = plan.NoValues, "The service lists every nested stack, and nothing in the input shows that this one is unchanged."
	}
	remark(it.change, r)
}

func onlyClerical(change *plan.Change) bool {
	return value.Compare(change.Before, change.After) == 0 && len(change.ReportedDiffs) > 0 &&
		!slices.ContainsFunc(change.ReportedDiffs, func(r plan.ReportedDiff) bool { return r.Kind != plan.Bookkeeping })
}

// readsAtDeployTime reports whether one template can give two different stacks.
func (s *stack) readsAtDeployTime() bool {
	reads := holdsText(s.wanted.body, dynamicReference) ||
		holdsText(s.wanted.section("Parameters").With("BootstrapVersion", value.Value{}), lookupType)
	s.wanted.body.Walk(func(path value.Path, _ value.Value) bool {
		reads = reads || strings.HasSuffix(path.Name(), "Transform")
		return !reads
	})
	for id, it := range s.items {
		if isNestedStack(it.change) {
			reads = reads || s.children[id] == nil || !s.children[id].hasTemplates() || s.children[id].readsAtDeployTime()
		}
	}
	return reads
}

// nestedOutput returns the change of the output that `GetAtt Stack.Outputs.Name` gives, or nil.
func (s *stack) nestedOutput(r reference) *plan.Change {
	if child := s.children[r.target]; child != nil {
		for _, output := range child.outputs {
			if output.change.Address == child.prefix+r.attribute {
				return output.change
			}
		}
	}
	return nil
}

// maskPassedSecrets hides in the parent what the child declares NoEcho.
func (s *stack) maskPassedSecrets(it *item, child *stack) {
	for _, side := range []*value.Value{&it.change.Before, &it.change.After} {
		if passed := side.Get("Parameters"); passed.Kind() == value.Object {
			*side = side.With("Parameters", passed.Map(func(step value.Step, v value.Value) value.Value {
				if child.isNoEcho(step.Key) {
					return v.Marked(value.Sensitive)
				}
				return v
			}))
		}
	}
}
