package judge

import (
	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/relation"
	"github.com/trueplan/trueplan/internal/rules"
	"github.com/trueplan/trueplan/internal/value"
	"github.com/trueplan/trueplan/internal/verdict"
)

// judgeEdit judges a difference that no rule equates. Only a record of what was
// last sent can still clear it.
func (c *comparison) judgeEdit(n *node, before, after value.Value) {
	neverReturned, isNeverReturned := c.proveNotReadBack(n, before, after)
	if isNeverReturned && !c.comparesInputs {
		c.record(n.position, before, after, c.outcomeOfNotReadBack(n, before, after, neverReturned))
		return
	}
	if documents, found := relation.GuessDocuments(before, after, !n.exact); found {
		c.compareUnruledDocuments(n, documents, before, after)
		return
	}

	// One side's mark covers the other, even where the shapes do not line up.
	covers := func(marked, other value.Value) bool { return marked.Holds(value.Sensitive) && !other.IsUnset() }
	if covers(before, after) || covers(after, before) {
		before = before.Marked(value.Sensitive)
		after = after.Marked(value.Sensitive)
	}
	recorded := c.record(n.position, before, after, c.outcomeOfEdit(n, before, after))
	recorded.RevertsDrift = recorded.Verdict == verdict.Real && c.isResent(n.path) && !c.isAddedByUnknownHand(n, after)
	if isNeverReturned { // a refresh has put what came back in place of what was sent
		recorded.ifItReturns = notReadBack
	}
}

// outcomeOfEdit is real, or else unproven if the values look like noise. It clears nothing.
func (c *comparison) outcomeOfEdit(n *node, before, after value.Value) Outcome {
	resemblance, resembles := c.resemblances.Of(before, after)
	resembles = resembles && !c.asksForZero(n, before, after)
	exactText := n.first(rules.ExactText)
	switch {
	case resembles && n.exact:
		return n.mattersExactly()
	case resembles && exactText != nil:
		return realByRule(exactText)
	case n.exact && c.isAddedByUnknownHand(n, after):
		return c.outcomeOfUnsetSide(n, before, after)
	case n.exact || n.comesOrGoes(before, after):
		return realEdit
	}

	if !n.element && isDefault(n.schema.Facts().LikelyDefault, before, after) {
		const evidence = "The published schema gives this value as the default, but no second source bears that out."
		return c.suspectUnset(n, verdict.DefaultValue, evidence, before, after)
	}
	// A default is known, and the side that is set has another value.
	if (before.IsUnset() || after.IsUnset()) && n.hasDefault() && !c.isResent(n.path) {
		return realEdit
	}
	if resembles && n.awaitsDefault(after) {
		const evidence = "The argument will be unset, and the provider may then put a default in."
		remedy := inWords(c.plan.Engine.SettleUnknown)
		return unproven(verdict.DefaultValue, evidence).suspecting(verdict.Cascade, remedy)
	}
	// To say how two secrets are alike would tell something of them.
	if resembles && (!n.masked || resemblance.Cause == verdict.EmptyVsAbsent) {
		return c.suspect(resemblance, c.adviseRule(n, resemblance.Cause, before, after))
	}
	return c.outcomeOfUnsetSide(n, before, after)
}

// asksForZero tells a "0" that the user writes where there was nothing. A provider
// takes a number as text just so that it can tell zero from unset.
func (c *comparison) asksForZero(n *node, before, after value.Value) bool {
	isZero := after.Kind() == value.String && after.Text() == "0"
	return isZero && before.IsEmpty() && !after.Is(value.Unconfigured) && !c.isResent(n.path)
}

// outcomeOfUnsetSide suspects a value that comes or goes though the user edited nothing.
func (c *comparison) outcomeOfUnsetSide(n *node, before, after value.Value) Outcome {
	isResent := c.isResent(n.path)
	stateHasNone := before.IsZero() && before.Kind() != value.Bool
	switch {
	case isResent && after.IsUnset() && len(n.path) == 1:
		return unproven(verdict.ServerFilled,
			"The provider lists this, though the program never set it: something that no input shows may have changed.")
	case isResent && after.IsUnset():
		const evidence = "The program never set this. The service may have filled it in, or someone else."
		return c.suspectUnset(n, verdict.ServerFilled, evidence, before, after)
	case isResent && before.IsUnset():
		const evidence = "This value was sent last time and did not come back. " +
			"The service may omit it, or someone removed it."
		return c.suspectUnset(n, verdict.NotReadBack, evidence, before, after)
	case after.Is(value.Unconfigured) && after.IsScalar() && stateHasNone:
		const evidence = "The configuration does not set this: " +
			"the provider fills in its default, and the state has none."
		return c.suspectUnset(n, verdict.DefaultValue, evidence, before, after)
	}
	return realEdit
}

// suspectUnset is the outcome of a value that may stand for an unset one.
func (c *comparison) suspectUnset(n *node, cause verdict.Cause, evidence string, before, after value.Value) Outcome {
	return unproven(cause, evidence).suspecting(verdict.Phantom, c.adviseRule(n, cause, before, after))
}

// mattersExactly is the outcome of a difference where every byte counts. It names the rule that says so.
func (n *node) mattersExactly() Outcome {
	if n.exactBy == nil || n.exactBy.Role != rules.Exact {
		return realEdit
	}
	return realByRule(n.exactBy)
}

// proveNotReadBack looks for knowledge that the service omits or masks the value.
func (c *comparison) proveNotReadBack(n *node, before, after value.Value) (proof, bool) {
	for _, rule := range n.rules {
		if rule.Role == rules.NotReadBack && rule.Missing(before, after, &n.contexts[old]) {
			return proofByRule(rule), true
		}
	}
	if n.schema.Facts().WriteOnly && before.IsUnset() && c.hasPriorInputs {
		const evidence = "The published schema says that the service never returns this value."
		return proofBySchema(verdict.NotReadBack, evidence), true
	}
	return proof{}, false
}

// outcomeOfNotReadBack clears such a value only if the same one was sent last time.
func (c *comparison) outcomeOfNotReadBack(n *node, before, after value.Value, p proof) Outcome {
	var outcome Outcome
	switch {
	case c.isResent(n.path):
		p.evidence += " The same value was sent last time, so nothing is edited; drift of it cannot be seen."
		outcome = c.clear(n.position, before, after, p)
	case c.change.IsFromText():
		return c.doubt(p, "But the text does not show whether this value was edited.")
	default:
		outcome = p.withoutVerdict()
		outcome.Verdict = verdict.Unproven
		outcome.OnApply = ""
		outcome.Evidence += " Nothing in the input shows whether this value was edited."
	}
	outcome.ifItReturns = notReadBack
	return outcome
}

// suspect is the outcome of values that are alike, where nothing says that the service agrees.
func (c *comparison) suspect(resemblance relation.Resemblance, remedy Remedy) Outcome {
	if c.plan.Engine.Learns && c.change.Action == plan.Update && !c.change.IsFromText() {
		remedy.Next = ObserveOrAddRule
	}
	evidence := "The values differ only " + resemblance.How + ", but nothing says that the service takes them as equal."
	outcome := unproven(resemblance.Cause, evidence).suspecting(verdict.Phantom, remedy)
	outcome.ifItReturns = respelled
	return outcome
}

// compareUnruledDocuments compares text that looks like a document by its
// structure, so that an edit shows alone. It clears nothing: text is bytes
// unless a rule says that the service parses it.
func (c *comparison) compareUnruledDocuments(n *node, documents relation.Documents, before, after value.Value) {
	if !documents.Before.IsVisible() || !documents.After.IsVisible() {
		c.record(n.position, before, after, unproven("", "The texts differ, and parsers disagree on what they mean."))
		return
	}
	start := len(c.differences)
	c.compareStructure(&node{position: n.inside(rules.NoRules())}, documents.Before, documents.After)
	if len(c.differences) > start {
		c.adviseParsing(n, before, after, c.differences[start:])
		return
	}
	if n.exact {
		c.record(n.position, before, after, n.mattersExactly())
		return
	}
	rewritten := relation.Resemblance{Cause: verdict.EquivalentDocument, How: "in how one document is written"}
	c.record(n.position, before, after, c.suspect(rewritten, c.adviseRule(n, rewritten.Cause, before, after)))
}

// markSwappedBlocks ends the suspicion where one empty block gives way to
// another, as allow {} to block {}: the choice between them is the value.
func markSwappedBlocks(differences []Difference, depth int) {
	hasBlock := func(v value.Value) bool { return v.Kind() == value.Object || v.Index(0).Kind() == value.Object }
	var going, coming []*Difference
	for i := range differences {
		d := &differences[i]
		if len(d.Path) != depth || d.Suspected != verdict.Phantom || d.Cause != verdict.EmptyVsAbsent {
			continue
		}
		if hasBlock(d.Before) {
			going = append(going, d)
		} else if hasBlock(d.After) {
			coming = append(coming, d)
		}
	}
	if len(going) == 1 && len(coming) == 1 {
		going[0].Outcome = realEdit
		coming[0].Outcome = realEdit
	}
}
