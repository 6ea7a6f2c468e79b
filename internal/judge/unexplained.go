package judge

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/relation"
	"github.com/trueplan/trueplan/internal/rules"
	"github.com/trueplan/trueplan/internal/value"
	"github.com/trueplan/trueplan/internal/verdict"
)

// unexplained judges a difference that no rule equates. Only a record of what
// was last sent can still clear it.
func (c *comparison) unexplained(n *node, before, after value.Value) {
	omitted, found := c.notReadBack(n, before, after)
	if found {
		c.record(n.position, before, after, omitted)
		return
	}
	if c.compareUnruledDocuments(n, before, after) {
		return
	}
	// One side's mark covers the other, even where the shapes do not line up.
	if before.Holds(value.Sensitive) && !after.IsUnset() || after.Holds(value.Sensitive) && !before.IsUnset() {
		before, after = before.Marked(value.Sensitive), after.Marked(value.Sensitive)
	}
	f := c.record(n.position, before, after, c.rulingOnEdit(n, before, after))
	if omitted.hunch == unread { // a refresh has put what came back in place of what was sent
		f.hunch = unread
	}
	f.revertsDrift = f.verdict == verdict.Real && c.resent != nil && c.resent(n.path)
}

func (c *comparison) rulingOnEdit(n *node, before, after value.Value) ruling {
	resemblance, resembles := relation.Resemble(before, after)
	resent := c.resent != nil && c.resent(n.path)
	switch {
	case resembles && n.exact:
		return n.mattersExactly()
	case resembles && n.first(rules.ExactText) != nil:
		return byRule(verdict.Real, n.first(rules.ExactText))
	case n.exact:
		return edit
	case n.element && (before.Kind() == value.Absent || after.Kind() == value.Absent):
		return edit
	case !n.element && isDefault(n.schema.Facts().LikelyDefault, before, after):
		r := unproven(verdict.DefaultValue, "The published schema gives this value as the default, but no second source bears that out.")
		return r.suspecting(verdict.Phantom, c.settle(n, "default"))
	case (before.IsUnset() || after.IsUnset()) && n.hasDefault() && !resent: // which the other side is not
		return edit
	case resembles && n.awaitsDefault(after):
		r := unproven(verdict.DefaultValue, "The argument will be unset, and the provider may then put a default in.")
		return r.suspecting(verdict.Cascade, c.plan.Engine.SettleUnknown)
	case resembles && (!n.masked || resemblance.Cause == verdict.EmptyVsAbsent):
		return c.suspect(n, resemblance)
	case resent && after.IsUnset() && len(n.path) == 1:
		return unproven(verdict.ServerFilled, "The provider lists this, though the program never set it: something that no input shows may have changed.")
	case resent && after.IsUnset():
		r := unproven(verdict.ServerFilled, "The program never set this. The service may have filled it in, or someone else.")
		return r.suspecting(verdict.Phantom, c.settle(n, "server-owned"))
	case resent && before.IsUnset():
		r := unproven(verdict.NotReadBack, "This value was sent last time and did not come back. The service may omit it, or someone removed it.")
		return r.suspecting(verdict.Phantom, c.settle(n, "not-read-back"))
	case after.Is(value.Unconfigured) && after.IsScalar() && before.IsZero() && before.Kind() != value.Bool:
		r := unproven(verdict.DefaultValue, "The configuration does not set this: the provider fills in its default, and the state has none.")
		return r.suspecting(verdict.Phantom, c.settle(n, "default"))
	}
	return edit
}

func (n *node) mattersExactly() ruling {
	if n.exactBy == nil || n.exactBy.Role != rules.Exact {
		return edit
	}
	return byRule(verdict.Real, n.exactBy)
}

func (c *comparison) notReadBack(n *node, before, after value.Value) (ruling, bool) {
	var r ruling
	if n.schema.Facts().WriteOnly && before.IsUnset() && c.resent != nil {
		r = phantom(verdict.NotReadBack, verdict.Schema, "The published schema says that the service never returns this value.")
	}
	for _, rule := range n.rules {
		if rule.Role == rules.NotReadBack && rule.Missing(before, after, &n.sites[old]) {
			r = byRule(verdict.Phantom, rule)
			break
		}
	}
	if r.verdict != "" {
		r.hunch = unread
	}
	switch {
	case r.verdict == "" || c.comparesInputs:
		return r, false
	case c.resent != nil && c.resent(n.path):
		r.evidence += " The same value was sent last time, so nothing is edited; drift of it cannot be seen."
	case c.change.Limits.FromText:
		r = c.doubt(r, "But the text does not show whether this value was edited.")
	default:
		r.verdict, r.onApply = verdict.Unproven, ""
		r.evidence += " Nothing in the input shows whether this value was edited."
	}
	return r, true
}

func (c *comparison) suspect(n *node, resemblance relation.Resemblance) ruling {
	evidence := "The values differ only " + resemblance.How + ", but nothing says that the service takes them as equal."
	r := unproven(resemblance.Cause, evidence)
	r.hunch, r.suspected, r.remedy = respelled, verdict.Phantom, c.settle(n, resemblance.Relation)
	if c.plan.Engine.Learns && c.change.Action == plan.Update && !c.change.Limits.FromText {
		r.remedy = sentences("One apply under `trueplan run` shows whether it returns.", r.remedy)
	}
	return r
}

// settle words the rule that would decide a suspicion.
func (c *comparison) settle(n *node, relation string) string {
	if c.change.Limits.FromText { // a rule may be there, and lack what the text hides
		return c.plan.Engine.BetterInput
	}
	var keys []string
	for _, step := range n.path {
		if key := step.Key; !step.IsElement && strings.ContainsAny(key, ".[]") {
			keys = append(keys, strconv.Quote(key))
		} else if !step.IsElement {
			keys = append(keys, key)
		}
	}
	if n.masked || len(keys) == 0 {
		return "If the service's documentation says that these are equal, say so in a rule in .trueplan.yaml."
	}
	return fmt.Sprintf("If the service's documentation says that these are equal, add a rule to .trueplan.yaml "+
		"with types: %q, paths: '%s', relation: %s.", c.change.Type.Name, c.secrets.of(c.change).Scrub(strings.Join(keys, ".")), relation)
}

// compareUnruledDocuments compares text that looks like a document by its
// structure, so that an edit shows alone. It clears nothing: text is bytes
// unless a rule says that the service parses it.
func (c *comparison) compareUnruledDocuments(n *node, before, after value.Value) bool {
	if before.Kind() != value.String || after.Kind() != value.String {
		return false
	}
	format := "json"
	b, a, ok := relation.Each(relation.JSON)(before, after)
	if !ok && !n.exact && strings.Contains(before.Text()+after.Text(), "\n") && !isScript(before, after) {
		format = "yaml"
		b, a, ok = relation.Each(relation.YAML)(before, after)
	}
	if !ok {
		return false
	}
	if !b.IsVisible() || !a.IsVisible() {
		c.record(n.position, before, after, unproven("", "The texts differ, and parsers disagree on what they mean."))
		return true
	}
	if policy, other, ok := relation.IAMPolicy(b, a); ok && value.Equal(policy, other) && !value.Equal(b, a) {
		format, b, a = "iam-policy", policy, other
	}
	start := len(c.findings)
	c.compareStructure(&node{position: n.inside(rules.NoRules())}, b, a)
	switch {
	case len(c.findings) > start:
	case n.exact:
		c.record(n.position, before, after, n.mattersExactly())
	default:
		how := "in how one document is written"
		c.record(n.position, before, after, c.suspect(n, relation.Resemblance{Cause: verdict.EquivalentDocument, Relation: format, How: how}))
	}
	return true
}

// isScript tells text whose first line, a comment to YAML, has a meaning.
func isScript(texts ...value.Value) bool {
	return slices.ContainsFunc(texts, func(v value.Value) bool {
		return strings.HasPrefix(v.Text(), "#!") || strings.HasPrefix(v.Text(), "#cloud-")
	})
}

// noticeSwappedBlocks ends the suspicion where one empty block gives way to
// another, as allow {} to block {}: the choice between them is the value.
func noticeSwappedBlocks(findings []finding, depth int) {
	hasBlock := func(v value.Value) bool { return v.Kind() == value.Object || v.Index(0).Kind() == value.Object }
	var goes, comes []*finding
	for i := range findings {
		switch f := &findings[i]; {
		case len(f.path) != depth || f.suspected != verdict.Phantom || f.cause != verdict.EmptyVsAbsent:
		case hasBlock(f.before):
			goes = append(goes, f)
		case hasBlock(f.after):
			comes = append(comes, f)
		}
	}
	if len(goes) == 1 && len(comes) == 1 {
		goes[0].ruling, comes[0].ruling = edit, edit
	}
}
