package judge

import (
	"slices"
	"strings"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/rules"
	"github.com/trueplan/trueplan/internal/secret"
	"github.com/trueplan/trueplan/internal/value"
	"github.com/trueplan/trueplan/internal/verdict"
)

// secrets has the texts of marked values, so that copies of them can be masked too.
type secrets struct {
	shared *secret.Known
	// byAddress adds what is secret only within one resource.
	byAddress map[string]*secret.Known
}

func gatherSecrets(plans []*plan.Plan) *secrets {
	s := &secrets{shared: &secret.Known{}, byAddress: map[string]*secret.Known{}}
	for _, p := range plans {
		for _, text := range p.Secrets {
			s.shared.Add(text)
		}
		for _, change := range slices.Concat(p.Changes, p.Drift) {
			s.remember(change, change.Before, change.After, change.PriorInputs)
		}
	}
	return s
}

// remember adds the marked parts of a change's values.
func (s *secrets) remember(change *plan.Change, values ...value.Value) {
	for _, v := range values {
		// In an output, one secret marks a whole resource, whose region would then be masked all over the report.
		isCollectionOutput := change.ExactBytes && !v.IsScalar()
		if !v.Holds(value.Sensitive) || isCollectionOutput {
			continue
		}
		if s.byAddress[change.Address] == nil {
			s.byAddress[change.Address] = s.shared.Local()
		}
		s.byAddress[change.Address].AddMarked(v)
	}
}

// of returns all that is secret in one change.
func (s *secrets) of(change *plan.Change) *secret.Known {
	if local := s.byAddress[change.Address]; local != nil {
		return local
	}
	return s.shared
}

// isSecret reports whether a mark, knowledge or a copy makes either side a secret.
func (c *comparison) isSecret(n *node, before, after value.Value) bool {
	if before.Is(value.Sensitive) || after.Is(value.Sensitive) || n.isSecret() {
		return true
	}
	// A copy must be told before it is parsed into parts that no longer look like it.
	isCopy := func(v value.Value) bool { return v.IsScalar() && c.secrets.of(c.change).Has(v.Text()) }
	return isCopy(before) || isCopy(after)
}

// isSecret reports whether knowledge, rather than a mark, hides this value.
func (n *node) isSecret() bool {
	if n.nameless || n.schema.Facts().Sensitive || n.first(rules.Secret) != nil {
		return true
	}
	name := n.path.Name()
	return !n.element && (secret.Named(n.parents[old], name) || secret.Named(n.parents[wanted], name))
}

// markSecrets marks what rules and the schema hide inside a value that is shown whole.
func (c *comparison) markSecrets(at position, v value.Value) value.Value {
	if v.Is(value.Sensitive) {
		return v
	}
	return v.Map(func(step value.Step, item value.Value) value.Value {
		if step.IsElement && !item.IsComposite() {
			return item
		}
		if step.IsElement {
			return c.markSecrets(at.member(step), item)
		}
		n := c.nodeAt(at.field(step.Key, v, v))
		if !n.isSecret() {
			return c.markSecrets(n.position, item)
		}
		item = item.Marked(value.Sensitive)
		c.secrets.remember(c.change, item)
		return item
	})
}

// compareSecrets judges as usual, and then moves each difference out to the
// outermost secret, since even the keys inside one may tell too much.
func (c *comparison) compareSecrets(at position, before, after value.Value) {
	start := len(c.differences)
	firstUnknown := len(c.recomputed)
	at.masked = true
	c.compare(at, before, after)

	if len(c.differences) == start && onlyMarkChanges(before, after) {
		const evidence = "The value is the same; only whether it is marked sensitive changes."
		p := proofByStructure(verdict.SensitivityOnly, evidence)
		p.onApply = verdict.NoCall
		c.recordProved(at, before, after, p)
	}
	if unknowns := c.recomputed[firstUnknown:]; len(unknowns) > 0 {
		c.recomputed = append(c.recomputed[:firstUnknown], asOneUnknown(withoutLabels(at.path), unknowns))
	}

	before = before.Marked(value.Sensitive)
	after = after.Marked(value.Sensitive)
	c.secrets.remember(c.change, before, after)

	kept := c.differences[:start]
	for _, d := range c.differences[start:] {
		if slices.ContainsFunc(kept[start:], func(other Difference) bool { return other.Outcome == d.Outcome }) {
			continue
		}
		d.Path = at.path
		d.Before = before
		d.After = after
		kept = append(kept, d)
	}
	c.differences = kept
}

func onlyMarkChanges(before, after value.Value) bool {
	return before.Is(value.Sensitive) != after.Is(value.Sensitive) && value.Equal(before, after) && !before.IsUnset()
}

// asOneUnknown joins the unknowns inside a secret. It keeps the gravest of their gaps.
func asOneUnknown(path value.Path, unknowns []recomputed) recomputed {
	joined := recomputed{path: path}
	for _, unknown := range unknowns {
		if unknown.gap != nil && (joined.gap == nil || joined.gap.comesWithNewObject) {
			joined.gap = unknown.gap
			joined.gap.path = path
		}
	}
	return joined
}

// shareSecrecy marks in every element of two lists what is marked in any,
// because the old form of a secret element may pair with nothing.
func shareSecrecy(before, after value.Value) (value.Value, value.Value) {
	place := func(path value.Path) string {
		var keys strings.Builder
		for _, step := range path {
			keys.WriteString(step.Key + "\x00")
		}
		return keys.String()
	}

	isSecret := map[string]bool{}
	for _, list := range []value.Value{before, after} {
		list.Walk(func(path value.Path, v value.Value) bool {
			if v.Is(value.Sensitive) {
				isSecret[place(path)] = true
			}
			return v.Holds(value.Sensitive) && !v.Is(value.Sensitive)
		})
	}

	var mark func(value.Path, value.Value) value.Value
	mark = func(path value.Path, v value.Value) value.Value {
		if isSecret[place(path)] {
			return v.Marked(value.Sensitive)
		}
		return v.Map(func(step value.Step, item value.Value) value.Value { return mark(path.Then(step), item) })
	}
	return mark(nil, before), mark(nil, after)
}
