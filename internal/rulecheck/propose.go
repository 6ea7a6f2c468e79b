package rulecheck

import (
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/trueplan/trueplan/internal/judge"
	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/present"
	"github.com/trueplan/trueplan/internal/relation"
	"github.com/trueplan/trueplan/internal/report"
	"github.com/trueplan/trueplan/internal/rules"
	"github.com/trueplan/trueplan/internal/value"
	"github.com/trueplan/trueplan/internal/verdict"
)

// Header begins a file of rules.
const Header = "version: " + rules.FormatVersion + "\nrules:\n"

var (
	quotedKeys = regexp.MustCompile(`\[("(?:\\.|[^"\\])*")\]`)
	indexes    = regexp.MustCompile(`\[(?:"(?:\\.|[^"\\])*"|[^\]"])*\]`)
	nonWords   = regexp.MustCompile(`[^a-z0-9]+`)
)

// Propose writes a difference as a rule, by the widest relation that clears it.
// It returns "" if none does, or if the values are secret.
func Propose(change *plan.Change, d report.Difference, evidence string) string {
	path := strings.TrimPrefix(indexes.ReplaceAllString(quotedKeys.ReplaceAllString(d.Path, ".$1"), ""), ".")
	quote := func(text string) []byte { quoted, _ := json.Marshal(text); return quoted }
	for _, relation := range relationsFor(d) {
		text := fmt.Sprintf("  - id: %s\n    types: %s\n    paths: %s\n    relation: %s\n    evidence: %s\n",
			strings.Trim(nonWords.ReplaceAllString(strings.ToLower(change.Type.Name+" "+path), "-"), "-"),
			quote(change.Type.Name), quote(path), relation, quote(evidence))
		parsed, err := rules.Parse("", []byte(Header+text))
		if err != nil {
			continue
		}
		judged := present.Change(judge.One(rules.NewSet(parsed...), change, judge.Surroundings{}))
		if !slices.ContainsFunc(judged.Differences, func(left report.Difference) bool { return left.Path == d.Path && !verdict.Cleared(left.Verdict) }) {
			return text
		}
	}
	return ""
}

// relationsFor lists relations, each with its arguments, from the widest to one
// that holds for just these values.
func relationsFor(d report.Difference) (relations []string) {
	if d.Sensitive {
		return nil
	}
	before, _ := value.ParseJSON(d.Before) // a side with no value stays absent
	after, _ := value.ParseJSON(d.After)
	if resemblance, resembles := relation.Resemble(before, after); resembles {
		relations = append(relations, resemblance.Relation)
	}
	switch {
	case d.Cause == verdict.SetOrder:
		return append(relations, "unordered", "delimited\n    with: {separator: \",\"}")
	case d.Cause == verdict.EquivalentDocument:
		return append(relations, "json", "yaml", "iam-policy")
	case before.IsUnset():
		return append(relations, fmt.Sprintf("default\n    with: {value: %s}", d.After))
	case after.IsUnset():
		return append(relations, fmt.Sprintf("default\n    with: {value: %s}", d.Before))
	}
	return append(relations, fmt.Sprintf("synonyms\n    with: {values: [%s, %s]}", d.Before, d.After))
}
