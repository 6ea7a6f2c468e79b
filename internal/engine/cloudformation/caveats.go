package cloudformation

import (
	"cmp"
	"slices"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/value"
)

// Equal expressions give equal values only if each of their inputs holds. Edited
// parameters, mappings, conditions and resources are followed elsewhere. This file
// accounts for the rest: what is not trusted here keeps a change from being cleared.

// knownFunctions give the same result for the same arguments. An export cannot change while it is imported.
var knownFunctions = map[string]bool{
	"Ref": true, "Fn::GetAtt": true, "Fn::FindInMap": true, "Fn::ImportValue": true,
	"Fn::Sub": true, "Fn::Join": true, "Fn::Select": true, "Fn::Split": true,
	"Fn::If": true, "Fn::Equals": true, "Fn::Not": true, "Fn::And": true, "Fn::Or": true,
	"Fn::Base64": true, "Fn::Cidr": true, "Fn::GetAZs": true, "Fn::Length": true, "Fn::ToJsonString": true,
}

// fixedPseudoParameters hold for the life of a stack.
var fixedPseudoParameters = []string{
	"AWS::AccountId", "AWS::NoValue", "AWS::Partition", "AWS::Region",
	"AWS::StackId", "AWS::StackName", "AWS::URLSuffix",
}

// addCaveats keeps an update from being cleared if anything about it is not accounted for.
func (s *stack) addCaveats(it *item) {
	if !isUpdated(it.change) || s.isEmpty() || it.change.Type.Name == CDKMetadata {
		return
	}
	if doubt := cmp.Or(s.doubtAboutTemplate(it), s.doubtAboutInputs(it)); doubt != "" {
		addCaveat(it, doubt, "Check that it is as it was at the last deployment.")
		return
	}
	if sideEffect := sideEffectOfUpdate(it); sideEffect != "" {
		evidence := "The service updates the resource, and that " + sideEffect + "."
		addCaveat(it, evidence, "Write it as before, unless that does no harm.")
		return
	}
	if it.isResource() && s.isSettingEdited("Tags") {
		addDiff(it.change, plan.ReportedDiff{
			Kind: plan.Caveat, Path: value.PathOf("Tags"),
			Evidence: "The stack's tags are edited, and the service passes them on to its resources.",
			Remedy:   "Deploy the tags by themselves.",
		})
	}
}

// isUpdated passes over a resource that nothing lists or edits.
func isUpdated(change *plan.Change) bool {
	return (change.Action == plan.Update || change.Action == plan.Replace) && !change.Inferred
}

// addCaveat keeps the judge from clearing an item, if it is updated at all.
func addCaveat(it *item, evidence, remedy string) {
	if isUpdated(it.change) {
		addDiff(it.change, plan.ReportedDiff{Kind: plan.Caveat, Evidence: evidence, Remedy: remedy})
	}
}

// doubtAboutTemplate says why what is deployed may not be the item as it is written, or returns "".
func (s *stack) doubtAboutTemplate(it *item) string {
	switch {
	case s.hasMacro:
		return "A macro may rewrite any part of the template, and what it makes cannot be seen."
	case isExpanded(it.id, it.old) || isExpanded(it.id, it.wanted):
		return "The service expands this, also from other inputs, and what it makes cannot be seen."
	case it.entry != nil && it.entry.isDisputed:
		return "Two change sets of this stack give the resource different values."
	case len(localFiles(it.wanted)) > 0:
		return "It names local files, which are packaged anew for each deployment."
	case s.mergeKeys().used:
		return "The template has a YAML merge key, which parsers read in different ways."
	case s.isSettingEdited("Environment"):
		return "The stack goes to another account or region."
	}
	return doubtAboutJSON(it)
}

// doubtAboutInputs returns the first doubt about anything that the item reads, or "".
func (s *stack) doubtAboutInputs(it *item) string {
	if it.wanted.IsUnset() { // the values are the service's own
		return doubtAboutText(it.change.After)
	}
	for key, resolved := range it.change.After.Fields() {
		if doubt := s.doubtAbout(it, key, resolved); doubt != "" {
			return doubt
		}
	}
	// These references are those from before any parameter was filled in.
	for key, used := range it.references() {
		if doubt := s.doubtAboutReference(it, key, used); doubt != "" {
			return doubt
		}
	}
	return ""
}

// doubtAbout says why a resolved expression, in the property key, may give a new
// value though nothing in it is edited. It returns "" if all its inputs are trusted.
func (s *stack) doubtAbout(it *item, key string, resolved value.Value) string {
	doubt := doubtAboutText(resolved)
	resolved.Walk(func(_ value.Path, node value.Value) bool {
		if isOpaqueCall(node) {
			doubt = "It has a function whose inputs cannot be followed."
		}
		return doubt == ""
	})
	for _, used := range referencesIn(resolved) {
		doubt = cmp.Or(doubt, s.doubtAboutReference(it, key, used))
	}
	return doubt
}

// isOpaqueCall tells a function that is not known, or that computes what it refers to.
func isOpaqueCall(v value.Value) bool {
	name, argument := intrinsic(v)
	switch name {
	case "":
		return false
	case "Ref", "Fn::Sub":
		return argument.Kind() != value.String
	case "Fn::GetAtt":
		return variableName(v) == ""
	}
	return !knownFunctions[name]
}

// doubtAboutText returns a doubt for a value with a dynamic reference, or "".
func doubtAboutText(v value.Value) string {
	if HasDynamicReference(v) {
		return "It has a dynamic reference, which any update reads again: it may pick up a new value."
	}
	return ""
}

// doubtAboutReference says why what a property refers to may give a new value unseen, or returns "".
func (s *stack) doubtAboutReference(it *item, key string, used reference) string {
	name := used.target
	switch {
	case s.wanted.kindOf(name).isDeclared:
		return s.doubtAboutParameter(it, key, name)
	case slices.Contains(fixedPseudoParameters, name):
		return ""
	case isPseudoParameter(name):
		return "It uses " + name + ", which is set outside the template."
	case s.hasPlainView(): // it lists each property that refers to what may change
		return ""
	case s.mayComeFromTransform(name):
		return "It uses " + name + ", which a transform makes."
	}

	upstream := s.items[name]
	isNestedOutput := upstream != nil && isNestedStack(upstream.change) && used.attribute != ""
	if isNestedOutput && s.childMayReadAtDeployTime(name) {
		return "It uses an output of " + name + ", which may be read while it deploys."
	}
	return ""
}

// mayComeFromTransform reports whether a resource is expanded, or is not written in a template that has a transform.
func (s *stack) mayComeFromTransform(id string) bool {
	if it := s.items[id]; it != nil {
		return isExpanded(id, it.wanted)
	}
	return !s.wanted.section("Transform").IsUnset()
}

// doubtAboutParameter is doubtAboutReference for a declared parameter.
func (s *stack) doubtAboutParameter(it *item, key, name string) string {
	oldDefault := s.old.section("Parameters").Get(name, "Default")
	newDefault := s.wanted.section("Parameters").Get(name, "Default")
	isListed := it.entry.lists(key)
	passed, isPassed := s.passed[name]

	switch {
	case passed.doubt != "":
		return passed.doubt
	case s.isUnresolved(name) && !isPassed:
		return "The service cannot tell yet what the parent stack passes for the parameter " + name + "."
	case HasDynamicReference(s.givenValue(name).Or(newDefault)):
		return "The parameter " + name + " has a dynamic reference, which any update reads again."
	case s.hasPlainView() && !isListed:
		return ""
	case s.wanted.kindOf(name).isLookup:
		return "The parameter " + name + " is read from Parameter Store again on each deployment."
	case s.set != nil && !s.set.plainView && isListed:
		return "With property values, the change set does not say whether the parameter " + name + " gets a new value."
	case isListed && !isPassed && s.decidesCondition(it, key, name):
		return "The change set may not say whether the parameter " + name + " gets a new value, and turns a condition."
	case !value.Equal(oldDefault, newDefault) && ReadsAs(oldDefault, newDefault):
		return "get-template has garbled the default of the parameter " + name + ", so an edit to it would not show."
	}
	return ""
}

// decidesCondition reports whether a parameter chooses the branch of an Fn::If in a property or an attribute.
func (s *stack) decidesCondition(it *item, key, name string) bool {
	written := it.wanted.Get("Properties", key).Or(it.wanted.Get(key)).Or(it.wanted.Get("Properties"))
	decides := false
	s.resolver(s.wanted, symbolic).resolve(written).Walk(func(_ value.Path, node value.Value) bool {
		if function, arguments := intrinsic(node); function == "Fn::If" {
			decides = decides || slices.Contains(referencesIn(arguments.Index(0)), reference{target: name})
		}
		return !decides
	})
	return decides
}
