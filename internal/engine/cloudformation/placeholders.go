package cloudformation

import (
	"slices"
	"strings"

	"github.com/trueplan/trueplan/internal/value"
)

// Mask is what the service returns for the value of a NoEcho parameter.
const Mask = "****"

// knownAfterApply begins what a change set has for a value that only the deployment will give.
const knownAfterApply = "{{changeSet:"

// placeholders begin what a change set has in place of a value, or of a part of one.
var placeholders = []string{knownAfterApply, "{{IntrinsicFunction:", "(Truncated"}

// holdsPlaceholder reports whether the service has left out any part of a value.
func holdsPlaceholder(v value.Value) bool {
	return slices.ContainsFunc(placeholders, func(mark string) bool { return holdsText(v, mark) })
}

// fromService reads the marks in a value that a change set gives.
func fromService(v value.Value) value.Value {
	switch {
	case v.Kind() != value.String:
		return v.Map(func(_ value.Step, item value.Value) value.Value { return fromService(item) })
	case strings.Contains(v.Text(), knownAfterApply):
		return value.NewUnknown()
	case holdsPlaceholder(v):
		return value.NewHidden()
	case strings.Contains(v.Text(), Mask):
		return value.NewHidden().Marked(value.Sensitive)
	}
	return v
}
