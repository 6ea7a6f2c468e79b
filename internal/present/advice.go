package present

import (
	"cmp"
	"slices"
	"strings"

	"github.com/trueplan/trueplan/internal/judge"
	"github.com/trueplan/trueplan/internal/rules"
	"github.com/trueplan/trueplan/internal/value"
)

// wordAdvice words the rules that would settle a suspicion.
func wordAdvice(judged *judge.Judgement, d judge.Difference) string {
	const condition = "If the service's documentation says that "
	const inGeneral = condition + "these are equal, say so in a rule in .trueplan.yaml."
	if d.Remedy.Advice == nil {
		return inGeneral
	}

	var written []string
	for _, draft := range d.Remedy.Advice.Rules {
		if RevealsSecret(judged, d, draft) {
			return inGeneral
		}
		written = append(written, draft.String())
	}
	return condition + claimOf(d) + ", add a rule to .trueplan.yaml with " +
		strings.Join(written, "; and another with ") + "."
}

// claimOf words all that the advised rule would assert, which is more than the one difference.
func claimOf(d judge.Difference) string {
	drafts := d.Remedy.Advice.Rules
	claim := cmp.Or(drafts[len(drafts)-1].Relation.Claim, "these are equal")
	// The difference names one element, as in setting[name=debug], and a rule's path cannot.
	if slices.ContainsFunc(d.Path, func(step value.Step) bool { return step.IsElement && step.Key != "" }) {
		return claim + " in every element of the list"
	}
	return claim
}

// RevealsSecret reports whether a rule that is drafted for a difference would show what a report masks.
// Such a rule is not offered at all: with a mask in it, it would clear nothing.
func RevealsSecret(judged *judge.Judgement, d judge.Difference, draft rules.Draft) bool {
	// The arguments are made from the values.
	if draft.With.Len() > 0 && IsMasked(judged, d) {
		return true
	}

	// The path is tested apart, since quoting may have disguised a secret in it.
	known := judged.Secrets()
	hasSecretKey := func(step value.Step) bool { return !step.IsElement && known.Scrub(step.Key) != step.Key }
	if known.Scrub(draft.Path) != draft.Path || slices.ContainsFunc(d.Path, hasSecretKey) {
		return true
	}
	text := draft.String()
	return known.ScrubWords(text) != text
}
