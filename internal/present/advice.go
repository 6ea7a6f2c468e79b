package present

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/trueplan/trueplan/internal/judge"
	"github.com/trueplan/trueplan/internal/value"
)

// wordAdvice words the rule that would settle a suspicion.
func wordAdvice(judged *judge.Judgement, d judge.Difference) string {
	const condition = "If the service's documentation says that these are equal, "
	advice := d.Remedy.Advice
	pattern := patternOf(d.Path)
	if advice.Relation == "" || pattern == "" {
		return condition + "say so in a rule in .trueplan.yaml."
	}
	return condition + fmt.Sprintf("add a rule to .trueplan.yaml with types: %q, paths: '%s', relation: %s.",
		judged.Change.Type.Name, judged.Secrets().Scrub(pattern), advice.Relation)
}

// patternOf spells a path as rules do: by its keys, with no index.
func patternOf(path value.Path) string {
	var keys []string
	for _, step := range path {
		switch {
		case step.IsElement:
			continue
		case strings.ContainsAny(step.Key, ".[]"):
			keys = append(keys, strconv.Quote(step.Key))
		default:
			keys = append(keys, step.Key)
		}
	}
	return strings.Join(keys, ".")
}
