package fix

import (
	"regexp"
	"sync"

	"github.com/trueplan/trueplan/internal/secret"
)

// assignment finds a name that is given a value, in HCL, YAML or JSON. The second group starts that value.
var assignment = lazily(`([A-Za-z][\w.-]*)"?[ \t]*[=:][ \t]*(?:\[[ \t]*)?([^\s{[\]]\S*)`)

// variableOnOneLine finds a variable with its default. The group is its name.
var variableOnOneLine = lazily(`variable[ \t]+"?([\w-]+)"?[ \t]*\{.*\bdefault\b`)

// reference is a value that only names another.
var reference = lazily(`^((var|local|data|module|each|[a-z0-9]+_\w+)(\.[\w\[\]"-]+)+` +
	`|"?\$\{[^}]*\}"?|true|false|null)\]?,?$`)

// lazily keeps a pattern from slowing the start of the commands that do not use it.
func lazily(pattern string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) })
}

// HoldsSecret reports whether lines of code show a secret: one that the plan marks, a well-known
// kind of credential, or a value under a telling name.
func HoldsSecret(lines string, known *secret.Known) bool {
	hasTellingName := false
	for _, match := range variableOnOneLine().FindAllStringSubmatch(lines, -1) {
		hasTellingName = hasTellingName || secret.IsTelling(match[1])
	}
	withoutReferences := assignment().ReplaceAllStringFunc(lines, func(text string) string {
		match := assignment().FindStringSubmatch(text)
		if reference().MatchString(match[2]) {
			return match[2]
		}
		hasTellingName = hasTellingName || secret.IsTelling(match[1])
		return text
	})
	return hasTellingName || known.Scrub(withoutReferences) != withoutReferences
}
