package rules

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/relation"
	"github.com/trueplan/trueplan/internal/value"
)

// Draft is a rule that is offered to a user, for one path of one type. It still lacks an id and evidence.
type Draft struct {
	Type string
	// Path is in the syntax of a rule's `paths`.
	Path string
	Suggestion
}

// NewDraft writes a suggestion as a rule for a path. It answers false if no rule can name just that type and
// that path, as when a key holds a *.
func NewDraft(t plan.Type, path value.Path, s Suggestion) (Draft, bool) {
	written, ok := writePattern(path)
	if !ok || !isLiteralGlob(t.Name) {
		return Draft{}, false
	}
	return Draft{Type: t.Name, Path: written, Suggestion: s}, true
}

// String returns the draft's keys on one line, as they would stand between braces in a file of rules.
func (d Draft) String() string { return strings.Join(d.keys(quotePath), ", ") }

// keys returns each of the draft's keys with its value, as YAML.
func (d Draft) keys(quotePath func(string) string) []string {
	keys := []string{
		"types: " + quoteYAML(d.Type),
		"paths: " + quotePath(d.Path),
		"relation: " + d.Relation.Name,
	}
	if d.With.Len() > 0 {
		keys = append(keys, "with: "+flowYAML(d.With))
	}
	return keys
}

// id is made of the words in the type and the path.
func (d Draft) id() string {
	isBreak := func(r rune) bool { return r >= utf8.RuneSelf || (!unicode.IsLetter(r) && !unicode.IsDigit(r)) }
	return strings.Join(strings.FieldsFunc(strings.ToLower(d.Type+" "+d.Path), isBreak), "-")
}

// FileOf returns the lines of a file of rules that holds each of the drafts once, all with one evidence.
func FileOf(drafts []Draft, evidence string) []string {
	lines := []string{"version: " + FormatVersion, "rules:"}
	written := map[string]bool{}
	usedIDs := map[string]bool{}
	for _, draft := range drafts {
		if written[draft.String()] {
			continue
		}
		written[draft.String()] = true

		id := draft.id()
		for n := 2; usedIDs[id]; n++ {
			id = draft.id() + "-" + strconv.Itoa(n)
		}
		usedIDs[id] = true

		lines = append(lines, "  - id: "+id)
		for _, key := range draft.keys(quoteYAML) {
			lines = append(lines, "    "+key)
		}
		lines = append(lines, "    evidence: "+quoteYAML(evidence))
	}
	return lines
}

// Load parses the draft's text as a user's rule, so that what is tried is just what the user is told to write.
func (d Draft) Load() (*Rule, error) {
	text := fmt.Appendf(nil, "version: %s\nrules: {id: draft, evidence: draft, %s}", FormatVersion, d)
	parsed, err := Parse("draft", text)
	if err != nil {
		return nil, err
	}
	return parsed[0], nil
}

// quoteYAML writes text as a quoted YAML scalar on one line. A space that follows another is escaped, since
// wrapped text and Markdown would join the two.
func quoteYAML(text string) string {
	// Go's escapes are all YAML's too. Only \x differs, which is a byte in Go and a character in YAML.
	quoted := strconv.Quote(strings.ToValidUTF8(text, string(utf8.RuneError)))

	var out strings.Builder
	for i := range len(quoted) {
		if quoted[i] == ' ' && quoted[i-1] == ' ' {
			out.WriteString(`\x20`)
		} else {
			out.WriteByte(quoted[i])
		}
	}
	return out.String()
}

// quotePath prefers single quotes, between which the path's own double quotes need no escapes.
func quotePath(path string) string {
	needsEscape := func(r rune) bool { return r == '\'' || !strconv.IsPrint(r) }
	if strings.ContainsFunc(path, needsEscape) || strings.Contains(path, "  ") {
		return quoteYAML(path)
	}
	return "'" + path + "'"
}

// flowYAML writes a visible value on one line.
func flowYAML(v value.Value) string {
	var parts []string
	switch v.Kind() {
	case value.String:
		return quoteYAML(v.Text())
	case value.List:
		for _, item := range v.Items() {
			parts = append(parts, flowYAML(item))
		}
		return "[" + strings.Join(parts, ", ") + "]"
	case value.Object:
		for key, field := range v.Fields() {
			parts = append(parts, flowKey(key)+": "+flowYAML(field))
		}
		return "{" + strings.Join(parts, ", ") + "}"
	default:
		return string(v.AppendJSON(nil))
	}
}

// flowKey leaves out the quotes round a word that YAML reads as text.
func flowKey(key string) string {
	isWord := key != "" && strings.Trim(key, "abcdefghijklmnopqrstuvwxyz_") == ""
	if isWord && !relation.IsYAMLKeyword(key) {
		return key
	}
	return quoteYAML(key)
}
