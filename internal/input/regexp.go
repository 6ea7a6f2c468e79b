package input

import (
	"regexp"
	"strings"
	"sync"
)

// LazyRegexp compiles an expression at its first use, which keeps start-up short.
func LazyRegexp(expression string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}

// anyOf joins expressions into one that matches any of them.
func anyOf(expressions ...string) string { return "(?:" + strings.Join(expressions, "|") + ")" }

// lineStarting matches a line that starts with any of the expressions, after its indent.
func lineStarting(expressions ...string) func() *regexp.Regexp {
	return LazyRegexp(`^\s*` + anyOf(expressions...))
}
