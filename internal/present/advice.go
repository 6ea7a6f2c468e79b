package present

import (
	"strings"

	"github.com/trueplan/trueplan/internal/judge"
	"github.com/trueplan/trueplan/internal/rules"
)

// wordAdvice words the rules that would settle a suspicion.
func wordAdvice(judged *judge.Judgement, d judge.Difference) string {
	const (
		condition = "If the service's documentation says that these are equal, "
		inGeneral = condition + "say so in a rule in .trueplan.yaml."
	)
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
	return condition + "add a rule to .trueplan.yaml with " + strings.Join(written, "; and another with ") + "."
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
	if known.Scrub(draft.Path) != draft.Path {
		return true
	}
	text := draft.String()
	return known.ScrubWords(text) != text
}
