package secret

import (
	"strings"

	"github.com/trueplan/trueplan/internal/input"
)

// A secret such as "prod" or "5432" is also an everyday value. This file says
// where finding one counts as a copy, so that a report stays readable.

const (
	// shortestCopy is the length below which nothing counts.
	shortestCopy = 4
	// shortestPart is the length from which even a commonplace counts inside a longer word.
	shortestPart = 6
)

// isLowerCaseWord reports whether a text could be an everyday word.
func isLowerCaseWord(text string) bool {
	const longest = 12
	return len(text) <= longest && strings.Trim(text, "abcdefghijklmnopqrstuvwxyz") == ""
}

// commonPart matches one word or number of a setting.
const commonPart = `(?:[A-Z]?[a-z]+|[A-Z]+|\d+|[a-z\d]{1,3})`

var commonplace = input.LazyRegexp(`^` + commonPart + `(?:[-_.]` + commonPart + `)*$`)

// IsCommonplace tells text that reads like a setting: "prod", "Enabled", "5432", "us-east-1" or "t3.micro".
func IsCommonplace(text string) bool {
	const longest = len("ap-northeast-1")
	return len(text) <= longest && commonplace().MatchString(text)
}

// A copyTest says whether a secret that was found at a place in a text is a copy.
type copyTest func(text string, at span) bool

// isCopyInValue is the test for a resource's values.
func isCopyInValue(text string, at span) bool {
	found := text[at.start:at.end]
	return len(found) >= shortestPart || !IsCommonplace(found) || standsAlone(text, at)
}

// isCopyInWords is the test for addresses and for trueplan's own sentences.
func isCopyInWords(text string, at span) bool {
	found := text[at.start:at.end]
	switch {
	case !IsCommonplace(found):
		return true
	case len(found) < shortestPart:
		return false
	}
	return strings.ContainsAny(found, "-0123456789") || isInKey(text, at)
}

// standsAlone holds for "prod" in "-e prod", and not in "prod-logs" or "product".
func standsAlone(text string, at span) bool {
	const delimiters = " \t\r\n\"'`=:;,@&()[]{}<>"
	startsWord := at.start == 0 || strings.IndexByte(delimiters, text[at.start-1]) >= 0
	endsWord := at.end == len(text) || strings.IndexByte(delimiters, text[at.end]) >= 0
	return startsWord && endsWord
}

// isInKey reports whether a place is inside an instance's key, as in `a.b["key"]`.
func isInKey(text string, at span) bool {
	const longestKey = 256
	before := text[max(0, at.start-longestKey):at.start]
	return strings.LastIndex(before, `["`) > strings.LastIndex(before, `"]`)
}
