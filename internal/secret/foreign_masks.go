package secret

import (
	"slices"
	"strings"

	"github.com/trueplan/trueplan/internal/value"
)

// foreignMasks are what CI systems and cleaning tools put in place of a secret, in lower case.
var foreignMasks = []string{
	"***", "[masked]", "[secret]", "[redacted]", "<redacted>", "<sensitive>", "(sensitive value)",
}

// serviceMask, as a whole value, is what some services return for a secret. Rules say where.
const serviceMask = "****"

// HoldsForeignMask reports whether a part of some text or key was hidden before trueplan saw it.
func HoldsForeignMask(v value.Value) bool {
	if v.Kind() == value.String {
		return v.Text() != serviceMask && hasForeignMask(v.Text())
	}
	return slices.ContainsFunc(v.Keys(), hasForeignMask) || slices.ContainsFunc(v.Items(), HoldsForeignMask)
}

func hasForeignMask(text string) bool {
	if strings.Contains(text, "REDACTED") {
		return true
	}
	if !strings.ContainsAny(text, "*[<(") { // each of the others starts with one of these
		return false
	}
	lower := strings.ToLower(text)
	return slices.ContainsFunc(foreignMasks, func(mask string) bool { return strings.Contains(lower, mask) })
}
