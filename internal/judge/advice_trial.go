package judge

import (
	"slices"

	"github.com/trueplan/trueplan/internal/rules"
	"github.com/trueplan/trueplan/internal/value"
	"github.com/trueplan/trueplan/internal/verdict"
)

// Advice has to fit in a sentence, so none is given past these sizes, in bytes.
const (
	longestAdvisedPath      = 300
	largestAdvisedArguments = 400
)

// mostDrafts bounds the different rules that are tried for one plan. Parsing one costs ten times as much as
// judging a small change, and nobody follows so many.
const mostDrafts = 2000

// trial reports whether a node, which has one more rule than it really has, clears a difference.
type trial func(*node) bool

// adviseRule returns the remedy for two values that are suspected of a cause.
func (c *comparison) adviseRule(n *node, cause verdict.Cause, before, after value.Value) Remedy {
	difference := rules.Difference{Before: before, After: after, Cause: cause, Resent: c.isResent(n.path)}
	return c.adviseByTrial(n, difference, func(withRule *node) bool {
		scratch := c.scratch()
		scratch.compareByRules(withRule, before, after)
		return allCleared(scratch.differences)
	})
}

// adviseOnOrder returns the remedy for a list whose elements change places.
func (c *comparison) adviseOnOrder(n *node, paired *pairing) Remedy {
	difference := rules.Difference{Before: paired.outline(old), After: paired.outline(wanted), Cause: verdict.SetOrder}
	return c.adviseByTrial(n, difference, func(withRule *node) bool {
		_, isProved := withRule.proveUnordered(paired)
		return isProved
	})
}

func (c *comparison) adviseByTrial(n *node, difference rules.Difference, clears trial) Remedy {
	// A rule may be there already, and lack what the text hides.
	if c.change.IsFromText() {
		return inWords(c.plan.Engine.BetterInput)
	}
	draft, found := c.firstToPass(n, difference, clears)
	if !found {
		return Remedy{Next: AddRule}
	}
	return Remedy{Next: AddRule, Advice: &Advice{Rules: []rules.Draft{draft}}}
}

// adviseParsing amends the advice on the differences inside a document that no rule parses. A path leads into
// the text only by way of such a rule, so that comes first. If none can parse the text, the advice is withdrawn.
func (c *comparison) adviseParsing(n *node, before, after value.Value, inside []Difference) {
	hasAdvice := func(d Difference) bool { return d.Remedy.Advice != nil }
	if !slices.ContainsFunc(inside, hasAdvice) {
		return
	}

	text := rules.Difference{Before: before, After: after, Cause: verdict.EquivalentDocument}
	parsing, canParse := c.firstToPass(n, text, func(withRule *node) bool {
		t, applies := withRule.transform(before, after)
		return applies && t.rule.Document && !t.rule.Canonical
	})

	for i := range inside {
		remedy := &inside[i].Remedy
		if canParse && remedy.Advice != nil {
			remedy.Advice = &Advice{Rules: slices.Concat([]rules.Draft{parsing}, remedy.Advice.Rules)}
		} else {
			remedy.Advice = nil
		}
	}
}

// firstToPass tries each rule that is suggested for a difference, the broadest first. It tries none inside a
// secret, of which a rule would tell too much.
func (c *comparison) firstToPass(n *node, difference rules.Difference, passes trial) (rules.Draft, bool) {
	if c.isScratch || n.masked || lengthOfKeys(n.path) > longestAdvisedPath {
		return rules.Draft{}, false
	}
	for _, suggestion := range rules.Suggest(difference) {
		if suggestion.With.Size() > largestAdvisedArguments {
			continue
		}
		draft, canBeWritten := rules.NewDraft(c.change.Type, n.path, suggestion)
		if !canBeWritten {
			break
		}
		rule := c.load(draft)
		if rule == nil || (n.atDocumentRoot && !rule.ReachesDocumentRoot()) {
			continue
		}
		if passes(c.withRule(n, rule)) {
			return draft, true
		}
	}
	return rules.Draft{}, false
}

// load returns the rule that a draft's text gives, or nil if that is refused or too many were tried.
func (j *judge) load(draft rules.Draft) *rules.Rule {
	text := draft.String()
	rule, isKnown := j.drafts[text]
	if !isKnown && len(j.drafts) < mostDrafts {
		rule, _ = draft.Load() // a draft that does not load is simply not advised
		j.drafts[text] = rule
	}
	return rule
}

// withRule returns the node as it would be if the user added a rule for its path.
func (c *comparison) withRule(n *node, rule *rules.Rule) *node {
	extended := *n
	extended.rules = append(slices.Clone(n.rules), rule)
	extended.contexts = &[2]rules.MatchContext{c.matchContext(n.position, old), c.matchContext(n.position, wanted)}
	// A trial's differences are never shown, and it must not add to the known secrets.
	extended.masked = true
	return &extended
}

// scratch returns a copy of the comparison whose findings are thrown away.
func (c *comparison) scratch() *comparison {
	scratch := *c
	scratch.isScratch = true
	scratch.differences = nil
	scratch.recomputed = nil
	return &scratch
}

func lengthOfKeys(path value.Path) int {
	length := 0
	for _, step := range path {
		if !step.IsElement {
			length += len(step.Key)
		}
	}
	return length
}
