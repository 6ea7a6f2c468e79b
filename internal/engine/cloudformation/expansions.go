package cloudformation

import (
	"bytes"
	"slices"
	"strings"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/value"
)

// localTransforms are AWS's own. Each rewrites only the parts that isExpanded finds.
var localTransforms = []string{
	languageExtensions,
	"AWS::SecretsManager-2020-07-23",
	"AWS::SecretsManager-2024-09-16",
	serverlessTransform,
}

// sharedSections may feed any expansion.
var sharedSections = []string{"Parameters", "Mappings", "Conditions", "Globals", "Transform"}

// hasMacro reports whether something may rewrite any part of the template: a
// macro, or an expansion in a section that all resources share.
func (t *Template) hasMacro() bool {
	if t == nil {
		return false
	}
	isMacro := func(name value.Value) bool { return !slices.Contains(localTransforms, name.Text()) }
	found := slices.ContainsFunc(t.section("Transform").Elements(), isMacro) || !t.section("Fn::Transform").IsUnset()
	t.body.Walk(func(path value.Path, node value.Value) bool {
		call := node.Get("Fn::Transform")
		callsMacro := !call.IsUnset() && call.Get("Name").Text() != "AWS::Include"
		isShared := slices.Contains(sharedSections, path.Attribute()) && slices.ContainsFunc(node.Keys(), expands)
		found = found || callsMacro || isShared
		return !found
	})
	return found
}

// expands reports whether a key stands for something that only the service, or a packaging tool, fills in.
func expands(key string) bool {
	return (strings.HasPrefix(key, "Fn::") && !knownFunctions[key]) || key == "HostedRotationLambda"
}

// holdsExpansion reports whether a key at any depth expands.
func holdsExpansion(v value.Value) bool {
	return slices.ContainsFunc(v.Keys(), expands) || slices.ContainsFunc(v.Items(), holdsExpansion)
}

// isExpanded reports whether the service deploys something else than a resource as it is written.
func isExpanded(id string, resource value.Value) bool {
	typeName := resource.Get("Type").Text()
	isShorthand := strings.HasPrefix(typeName, samPrefix) || strings.HasSuffix(typeName, "::MODULE")
	return isShorthand || expands(id) || !resource.Get("Connectors").IsUnset() || holdsExpansion(resource)
}

// noteExpansions finds each expansion whose input is edited, and whose result no change set shows.
func (s *stack) noteExpansions() {
	if !s.hasOnlyTemplates() {
		return
	}
	isSameText := s.old.text != nil && bytes.Equal(s.old.text, s.wanted.text)
	if s.mergeKeys().late && !isSameText {
		s.plan.Notify(plan.Incomplete, "A YAML merge key stands below a key that it also sets, "+
			"and parsers disagree on which wins. Move it to the top of its mapping, or add a change set.")
	}

	isSharedEdited := s.isAnySharedInputEdited()
	if s.hasMacro {
		if isSharedEdited || !value.Equal(s.old.body, s.wanted.body) {
			s.unexpanded = append(s.unexpanded, s.prefix+"the template's macro")
		}
		return
	}

	if s.hasUnaccountedGlobals() {
		s.unexpanded = append(s.unexpanded, s.prefix+"Globals")
	}
	isSameSAM := s.old.declares(serverlessTransform) && s.wanted.declares(serverlessTransform)
	old := s.old.section("Resources")
	wanted := s.wanted.section("Resources")
	for id := range value.UnionKeys(old, wanted) {
		if isSameSAM && s.items[id].isAccountedFor() {
			continue
		}
		isEdited := isSharedEdited || !value.Equal(old.Get(id), wanted.Get(id))
		if isEdited && (isExpanded(id, old.Get(id)) || isExpanded(id, wanted.Get(id))) {
			s.unexpanded = append(s.unexpanded, s.prefix+id)
		}
	}
}

// isAnySharedInputEdited reports whether anything that every expansion may read has a new value.
func (s *stack) isAnySharedInputEdited() bool {
	for _, passed := range s.passed {
		if passed.mayBeNew() {
			return true
		}
	}
	return slices.ContainsFunc(sharedSections, func(name string) bool {
		return !value.Equal(s.old.section(name), s.wanted.section(name))
	})
}
