package fix

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/trueplan/trueplan/internal/secret"
)

// assignment finds a name that is given a value, in HCL, YAML or JSON. The second group starts that value.
var assignment = lazily(`([A-Za-z][\w.-]*)"?[ \t]*[=:][ \t]*(?:\[[ \t]*)?([^\s{[\]]\S*)`)

// variableOnOneLine finds a variable with its default. The group is its name.
var variableOnOneLine = lazily(`variable[ \t]+"?([\w-]+)"?[ \t]*\{.*\bdefault\b`)

// reference is a value that only names another.
var reference = lazily(`^((var|local|data|module|each|[a-z0-9]+_\w+)(\.[\w\[\]"-]+)+` +
	`|` + interpolatedName + `|"` + interpolatedName + `"|true|false|null)\]?,?$`)

const interpolatedName = `\$\{(?:[\w.*:-]|\[(?:\w+|"[\w-]*")\])+\}`

// endOfValue is what follows a whole value on its line: brackets, and then a comment or the next name.
var endOfValue = lazily(`^[ \t\r,\]})]*(?:$|\n|#|//|"?[\w-]+"?[ \t]*[=:])`)

// notLiteral finds what stands between the literal texts of a line: the name at its start, quotes,
// escapes, the bounds of an interpolation, and a verb of `format`.
var notLiteral = lazily(`^[-+ \t]*"?[\w.-]+"?[ \t]*(?:=|:[ \t])|["'{}\n]|\\.|[$%]\{|%[sdv]`)

// lazily keeps a pattern from slowing the start of the commands that do not use it.
func lazily(pattern string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) })
}

// SecretFinder tells the lines of code that a patch must not show.
type SecretFinder struct {
	known  *secret.Known
	pieces secret.Pieces
}

// NewSecretFinder takes the secrets of a plan.
func NewSecretFinder(known *secret.Known) SecretFinder { return SecretFinder{known, known.Pieces()} }

// HoldsSecret reports whether lines of code show a secret: one that the plan marks or a
// piece of it, a well-known kind of credential, or a value under a telling name.
func (f SecretFinder) HoldsSecret(lines string) bool {
	for _, match := range variableOnOneLine().FindAllStringSubmatch(lines, -1) {
		if secret.IsTelling(match[1]) {
			return true
		}
	}

	// A name that is given only a reference is left out, or Scrub would take it for a secret's.
	var rest strings.Builder
	done := 0
	for _, at := range assignment().FindAllStringSubmatchIndex(lines, -1) {
		name, start, after := lines[at[2]:at[3]], lines[at[4]:at[5]], lines[at[5]:]
		if reference().MatchString(start) && endOfValue().MatchString(after) {
			rest.WriteString(lines[done:at[0]])
			done = at[4]
		} else if secret.IsTelling(name) {
			return true
		}
	}
	rest.WriteString(lines[done:])
	return f.known.Scrub(rest.String()) != rest.String() || f.holdsPiece(lines)
}

// holdsPiece reports whether a literal text in the lines is a piece of a known secret.
func (f SecretFinder) holdsPiece(lines string) bool {
	for line := range strings.Lines(lines) {
		if slices.ContainsFunc(notLiteral().Split(line, -1), f.pieces.HasAny) {
			return true
		}
	}
	return false
}
