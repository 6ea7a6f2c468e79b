package rulecheck

import (
	"slices"

	"github.com/trueplan/trueplan/internal/judge"
	"github.com/trueplan/trueplan/internal/present"
	"github.com/trueplan/trueplan/internal/rules"
)

// Propose returns the broadest rule that clears a difference. Where the difference lies in a document that no
// rule parses yet, the rule that does so comes first. It returns nothing if no rule clears the difference, or
// if its values are secret.
func Propose(judged *judge.Judgement, d judge.Difference) []rules.Draft {
	if present.IsMasked(judged, d) {
		return nil
	}

	revealsSecret := func(draft rules.Draft) bool { return present.RevealsSecret(judged, d, draft) }
	for _, drafts := range candidates(judged, d) {
		if !slices.ContainsFunc(drafts, revealsSecret) && clears(drafts, judged, d) {
			return drafts
		}
	}
	return nil
}

// candidates lists the sets of rules to try. Unlike a report, it has some for a difference that is real too.
func candidates(judged *judge.Judgement, d judge.Difference) [][]rules.Draft {
	var all [][]rules.Draft
	for _, suggestion := range rules.Suggest(rules.Difference{Before: d.Before, After: d.After, Cause: d.Cause}) {
		if draft, ok := rules.NewDraft(judged.Change.Type, d.Path, suggestion); ok {
			all = append(all, []rules.Draft{draft})
		}
	}
	if d.Remedy.Advice != nil {
		all = append(all, d.Remedy.Advice.Rules)
	}
	return all
}

// clears judges the change again, with the drafts as the user's only rules.
func clears(drafts []rules.Draft, judged *judge.Judgement, d judge.Difference) bool {
	var loaded []*rules.Rule
	for _, draft := range drafts {
		rule, err := draft.Load()
		if err != nil {
			return false
		}
		loaded = append(loaded, rule)
	}

	again := judge.One(rules.NewSet(loaded...), judged.Change, judge.Surroundings{})
	remains := func(left judge.Difference) bool { return slices.Equal(left.Path, d.Path) && !left.IsCleared() }
	return !slices.ContainsFunc(again.Differences, remains)
}
