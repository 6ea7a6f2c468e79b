package relation

import (
	"strings"

	"github.com/trueplan/trueplan/internal/value"
)

// Documents are two texts that look like documents of one format, parsed.
type Documents struct {
	// Before and After are not visible if parsers disagree on the text.
	Before, After value.Value
}

// GuessDocuments parses two texts as JSON, or else as YAML if that is allowed.
// It proves nothing: only a rule says that the service parses them too.
func GuessDocuments(before, after value.Value, allowsYAML bool) (Documents, bool) {
	if before.Kind() != value.String || after.Kind() != value.String {
		return Documents{}, false
	}
	documents, parses := parseBoth(Each(JSON), before, after)
	if !parses && allowsYAML && mayBeYAML(before.Text(), after.Text()) {
		documents, parses = parseBoth(Each(YAML), before, after)
	}
	if !parses || !documents.Before.IsVisible() || !documents.After.IsVisible() {
		return documents, parses
	}
	policies, arePolicies := parseBoth(IAMPolicy, documents.Before, documents.After)
	if arePolicies && value.Equal(policies.Before, policies.After) && !value.Equal(documents.Before, documents.After) {
		return policies, true
	}
	return documents, true
}

func parseBoth(parse Reshape, before, after value.Value) (Documents, bool) {
	before, after, parses := parse(before, after)
	return Documents{Before: before, After: after}, parses
}

// mayBeYAML passes over single lines, and over scripts and cloud-init files,
// whose first line is a comment to YAML and yet has a meaning.
func mayBeYAML(before, after string) bool {
	isScript := func(text string) bool { return strings.HasPrefix(text, "#!") || strings.HasPrefix(text, "#cloud-") }
	return strings.Contains(before+after, "\n") && !isScript(before) && !isScript(after)
}
