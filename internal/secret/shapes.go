package secret

import (
	"regexp"
	"slices"
	"strings"

	"github.com/trueplan/trueplan/internal/input"
	"github.com/trueplan/trueplan/internal/value"
)

// shape is a credential that can be known by sight. Its pattern is compiled
// and run only on text that has one of the cues, which are in lower case.
// The pattern's first group is kept.
type shape struct {
	cues    []string
	pattern func() *regexp.Regexp
}

func newShape(pattern string, cues ...string) shape {
	return shape{cues: cues, pattern: input.LazyRegexp(pattern)}
}

// shapes are the keys and tokens of well-known services.
var shapes = []shape{
	newShape(`(?s)()-----BEGIN [A-Z ]*PRIVATE KEY.*?(?:-----END [A-Z ]*PRIVATE KEY[A-Z ]*-----|$)`, "private key"),
	newShape(`()\b(?:AKIA|ASIA)[A-Z0-9]{16}\b`, "akia", "asia"),
	newShape(`()\b(?:gh[pousr]_|github_pat_|glpat-)[\w-]{20,}`,
		"ghp_", "gho_", "ghu_", "ghs_", "ghr_", "github_pat_", "glpat-"),
	newShape(`()\bxox[a-z]-[\w-]{10,}`, "xox"),
	newShape(`(hooks\.slack\.com/services/)[\w/]+`, "hooks.slack"),
	newShape(`()\bAIza[\w-]{35}`, "aiza"),
	newShape(`()\b(?:[sr]k_(?:live|test)_|hvs\.)[\w-]{16,}`, "k_live_", "k_test_", "hvs."),
	newShape(`()\beyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]*`, "eyj"),
	newShape(`(?i)(\bbearer )[\w.~+/=-]{12,}`, "bearer "),
	newShape(`(?i)([?&](?:sig|signature|x-amz-signature|code)=)[\w%+/=-]{16,}`, "sig=", "signature=", "code="),
}

// assignment is a value after a telling name, as in a script or a connection string.
var assignment = newShape(`(?i)(`+assignedName+assignmentSign+`)`+assignedValue,
	"passw", "pwd", "secret", "token", "key")

// The parts of an assignment. Its quotes may be escaped.
const (
	assignedName   = `(?:password|passwd|pwd|secret|token|api[_-]?key|account_?key|access_?key|secret_?key)`
	assignmentSign = `\\?["']?(?:\s*=\s*|:\s+|["']:)`
	assignedValue  = `(?:"[^"\n]+"|\\"[^"\n]+"|'[^'\n]+'|[^\s;&,"'{\[(][^\s;&"']*)`
)

// A URL's password ends at an @, which has to be put back.
var urlPassword = newShape(`(://[^/\s:@]*:)[^/\s]+@`, "@")

// scrub replaces each match in a text, which is also given in lower case.
func (s shape) scrub(text, lower, replacement string) string {
	if !slices.ContainsFunc(s.cues, func(cue string) bool { return strings.Contains(lower, cue) }) {
		return text
	}
	return s.pattern().ReplaceAllString(text, replacement)
}

// scrubShapes masks well-known credentials, and the passwords in URLs.
func scrubShapes(text string) string {
	if len(text) < len("://:x@") {
		return text
	}
	if !hasAnyCue(text) && !strings.Contains(text, "@") {
		return text
	}
	lower := strings.ToLower(text)
	for _, s := range shapes {
		text = s.scrub(text, lower, "${1}"+value.HiddenText)
	}
	return urlPassword.scrub(text, lower, "${1}"+value.HiddenText+"@")
}

// lowerCaseBit turns a capital letter of ASCII into a small one.
const lowerCaseBit = 0x20

// cuesByLetter has the cues of the shapes, by their first byte with lowerCaseBit.
var cuesByLetter = func() (byLetter [256][]string) {
	for _, s := range shapes {
		for _, cue := range s.cues {
			byLetter[cue[0]|lowerCaseBit] = append(byLetter[cue[0]|lowerCaseBit], cue)
		}
	}
	return byLetter
}()

// secondLetters has, for each first byte of a cue, a bit for each byte that may follow it.
var secondLetters = func() (bits [256]uint64) {
	for first, cues := range cuesByLetter {
		for _, cue := range cues {
			bits[first] |= bitOf(cue[1])
		}
	}
	return bits
}()

func bitOf(letter byte) uint64 { return 1 << ((letter | lowerCaseBit) % 64) }

// hasAnyCue looks for all the cues in one pass, since every text of a report is searched and few have one.
func hasAnyCue(text string) bool {
	for i := range len(text) - 1 {
		if secondLetters[text[i]|lowerCaseBit]&bitOf(text[i+1]) == 0 {
			continue
		}
		for _, cue := range cuesByLetter[text[i]|lowerCaseBit] {
			last := i + len(cue) - 1
			endsAlike := last < len(text) && text[last]|lowerCaseBit == cue[len(cue)-1]|lowerCaseBit
			if endsAlike && strings.EqualFold(text[i:last+1], cue) {
				return true
			}
		}
	}
	return false
}

// scrubAssignments masks what is assigned to a telling name.
func scrubAssignments(text string) string {
	if !strings.ContainsAny(text, "=:") {
		return text
	}
	return assignment.scrub(text, strings.ToLower(text), "${1}"+value.HiddenText)
}
