package cloudformation

import (
	"slices"
	"strings"

	"github.com/trueplan/trueplan/internal/value"
)

// hasUnaccountedGlobals reports whether an edit to Globals may reach a resource that no template
// has: the API that SAM makes for the events of functions.
func (s *stack) hasUnaccountedGlobals() bool {
	for _, kind := range []string{"Api", "HttpApi"} {
		sam := samTypes[samPrefix+kind]
		before, after := s.resolveBoth(s.old.body.Get("Globals", kind), s.wanted.body.Get("Globals", kind), symbolic)
		for key := range value.UnionKeys(before, after) {
			mayBeEdited := !value.Equal(before.Get(key), after.Get(key)) ||
				(holdsFunction(after.Get(key)) && s.isAnySharedInputEdited())
			if mayBeEdited && !sam.accountsFor(key) {
				return true
			}
		}
	}
	return false
}

// withGlobals returns a copy in which each SAM resource has the properties that Globals gives it.
func (t *Template) withGlobals(work *budget) *Template {
	globals := t.section("Globals")
	if globals.Len() == 0 || !t.declares(serverlessTransform) {
		return t
	}
	added := int64(0)
	resources := t.section("Resources").Map(func(_ value.Step, resource value.Value) value.Value {
		kind, isSAM := strings.CutPrefix(resource.Get("Type").Text(), samPrefix)
		inherited := withoutIgnored(globals.Get(kind), resource.Get("IgnoreGlobals").Strings())
		if !isSAM || inherited.Len() == 0 {
			return resource
		}
		added += inherited.Size()
		if !work.require(added <= largestExpansion, errLoopsExpand) {
			return resource
		}
		return resource.With("Properties", mergeGlobals(inherited, resource.Get("Properties")))
	})
	merged := t.withSection("Resources", resources)
	work.earn(merged)
	return merged
}

func withoutIgnored(globals value.Value, ignored []string) value.Value {
	return globals.Map(func(step value.Step, v value.Value) value.Value {
		if slices.Contains(ignored, "*") || slices.Contains(ignored, step.Key) {
			return value.Value{}
		}
		return v
	})
}

// mergeGlobals merges maps and appends lists. Of anything else, the resource's own value wins.
func mergeGlobals(global, own value.Value) value.Value {
	switch {
	case own.Kind() == value.Absent:
		return global
	case global.Kind() != own.Kind() || !own.IsComposite() || IsFunction(global) || IsFunction(own):
		return own
	case own.Kind() == value.List:
		return value.NewList(slices.Concat(global.Items(), own.Items())...)
	}
	var fields []value.Field
	for key := range value.UnionKeys(global, own) {
		fields = append(fields, value.Field{Key: key, Value: mergeGlobals(global.Get(key), own.Get(key))})
	}
	return value.NewObject(fields...)
}
