package cloudformation

import (
	"regexp"
	"slices"
	"strings"

	"github.com/trueplan/trueplan/internal/value"
)

// dialect is how templates are read. One may pass through the YAML parser of the AWS CLI, of SAM
// or of the CDK on its way to the service's own. Only what all of them read alike is trusted.
var dialect = value.YAML{Tagged: longForm, Ambiguous: ambiguous, Allowance: value.FileAllowance}

// longForm turns `!GetAtt x` into `Fn::GetAtt: x`.
func longForm(tag string, v value.Value) value.Value {
	name := strings.TrimPrefix(tag, "!")
	if name != "Ref" && name != "Condition" {
		name = "Fn::" + name
	}
	return object(name, v)
}

// unquoted ends the text of a scalar such as yes, 012 or 1e3, so that it equals only itself.
const unquoted = " (unquoted)"

// formatVersions are the dates that AWS's documentation writes both with quotes and without.
var formatVersions = []string{"2008-10-17", "2010-09-09", "2012-10-17"}

// ambiguous reads a scalar without quotes on whose type YAML parsers disagree.
func ambiguous(text string) value.Value {
	switch {
	case text == "True" || text == "TRUE":
		return value.NewBool(true)
	case text == "False" || text == "FALSE":
		return value.NewBool(false)
	case slices.Contains(formatVersions, text), len(text) == 1: // y and n are letters to PyYAML and SnakeYAML
		return value.NewString(text)
	}
	return value.NewString(text + unquoted)
}

// asWritten returns a scalar's text as the template has it.
func asWritten(v value.Value) string { return strings.TrimSuffix(v.Text(), unquoted) }

// plainNumber matches the numbers that come out of a floating-point parser as they went in. 1.10 does not.
var plainNumber = regexp.MustCompile(`^(0|-?[1-9]\d{0,14}|-?(0|[1-9]\d{0,5})\.\d{0,2}[1-9])$`)

// hasOneText reports whether a value is a scalar that can turn into no other text than its own.
func hasOneText(v value.Value) bool {
	return v.IsScalar() && (v.Kind() != value.Number || plainNumber.MatchString(v.Text()))
}

// mergeKeys says how a template uses `<<`, which the service does not document.
type mergeKeys struct {
	used bool
	// late is set if one stands below a key that it also sets, so that even the parsers that merge disagree.
	late bool
}

// parse reads a document, and takes note of its merge keys.
func (m *mergeKeys) parse(text []byte) (value.Value, error) {
	noting := dialect
	noting.Disputed = func(v value.Value, why value.Dispute) value.Value {
		m.late = m.late || why == value.LateMergeKey
		m.used = m.used || m.late || why == value.MergeKey
		return v
	}
	return parseAs(noting, text)
}

// mergeKeys says how either template uses `<<`.
func (s *stack) mergeKeys() mergeKeys {
	if !s.hasBothTemplates() {
		return mergeKeys{}
	}
	return mergeKeys{
		used: s.old.merges.used || s.wanted.merges.used,
		late: s.old.merges.late || s.wanted.merges.late,
	}
}
