package cloudformation

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/trueplan/trueplan/internal/input"
	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/value"
)

// Equal expressions give equal values only if each of their inputs holds. Edited
// parameters, mappings, conditions and resources are followed elsewhere. This file
// accounts for the rest: what is not trusted here keeps a change from being cleared.

// dynamicReference begins a text that the service replaces while it deploys.
const dynamicReference = "{{resolve:"

// knownFunctions give the same result for the same arguments. An export cannot change while it is imported.
var knownFunctions = map[string]bool{
	"Ref": true, "Fn::GetAtt": true, "Fn::Sub": true, "Fn::Join": true, "Fn::Select": true, "Fn::Split": true, "Fn::FindInMap": true,
	"Fn::If": true, "Fn::Equals": true, "Fn::Not": true, "Fn::And": true, "Fn::Or": true,
	"Fn::Base64": true, "Fn::Cidr": true, "Fn::GetAZs": true, "Fn::ImportValue": true, "Fn::Length": true, "Fn::ToJsonString": true,
}

// fixedPseudoParameters hold for the life of a stack.
var fixedPseudoParameters = []string{
	"AWS::AccountId", "AWS::NoValue", "AWS::Partition", "AWS::Region", "AWS::StackId", "AWS::StackName", "AWS::URLSuffix",
}

// effectsOfUpdate says what any update does to a type, whatever the values.
var effectsOfUpdate = map[string]string{
	"AWS::Batch::JobDefinition":             "registers a new revision",
	"AWS::CloudFormation::StackSet":         "updates each of its stacks, and may read their template again",
	"AWS::EC2::LaunchTemplate":              "may make a new version",
	"AWS::SecretsManager::RotationSchedule": "may rotate the secret at once",
	"AWS::SSM::Association":                 "may run its document at once",
}

// namesRemoteFile matches the properties from which a handler fetches a definition.
var namesRemoteFile = input.LazyRegexp(`(?i)(?:S3(?:Location|Uri|Url|Path)|Template(?:Url|Uri))$`)

// accountFor keeps an update from being cleared if anything about it is not accounted for.
func (s *stack) accountFor(it *item) {
	if !isUpdated(it.change) || s.isEmpty() || it.change.Type.Name == cdkMetadata {
		return
	}
	if doubt := cmp.Or(s.doubtAboutTemplate(it), s.doubtAboutInputs(it)); doubt != "" {
		caveat(it, doubt, "Check that it is as it was at the last deployment.")
	} else if effect := effectOfUpdate(it); effect != "" {
		caveat(it, "The service updates the resource, and that "+effect+".", "Write it as before, unless that does no harm.")
	}
}

// isUpdated passes over a resource that nothing lists or edits.
func isUpdated(change *plan.Change) bool {
	return (change.Action == plan.Update || change.Action == plan.Replace) && !change.Inferred
}

func caveat(it *item, evidence, remedy string) {
	if isUpdated(it.change) {
		remark(it.change, plan.ReportedDiff{Kind: plan.Caveat, Evidence: evidence, Remedy: remedy})
	}
}

func (s *stack) doubtAboutTemplate(it *item) string {
	isResource := it.change.Type.Name != ""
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
	case isResource && s.isSettingEdited("Tags"):
		return "The stack's tags are edited, and the service passes them on to its resources."
	}
	return ""
}

func (s *stack) isSettingEdited(name string) bool {
	if s.parent != nil {
		return s.parent.isSettingEdited(name)
	}
	if s.old == nil || s.wanted == nil || s.old.settings.IsUnset() || s.wanted.settings.IsUnset() {
		return false
	}
	return !value.Equal(s.old.settings.Get(name), s.wanted.settings.Get(name))
}

func (s *stack) doubtAboutInputs(it *item) string {
	if it.wanted.IsUnset() { // the values are the service's own
		return doubtAboutText(it.change.After)
	}
	for key, resolved := range it.change.After.Fields() {
		if doubt := s.doubtAbout(it, key, resolved); doubt != "" {
			return doubt
		}
	}
	for _, key := range slices.Sorted(maps.Keys(it.uses)) {
		// The references are those from before any parameter was filled in.
		for _, used := range it.uses[key] {
			if doubt := s.doubtAboutReference(it, key, used); doubt != "" {
				return doubt
			}
		}
	}
	return ""
}

// doubtAbout says why a resolved expression, in the property key, may give a new
// value though nothing in it is edited. It returns "" if all its inputs are trusted.
func (s *stack) doubtAbout(it *item, key string, resolved value.Value) string {
	doubt := doubtAboutText(resolved)
	resolved.Walk(func(_ value.Path, node value.Value) bool {
		name, argument := intrinsic(node)
		isComputed := (name == "Ref" || name == "Fn::Sub") && argument.Kind() != value.String
		isComputed = isComputed || (name == "Fn::GetAtt" && variableName(node) == "")
		if isComputed || (name != "" && !knownFunctions[name]) {
			doubt = "It has a function whose inputs cannot be followed."
		}
		return doubt == ""
	})
	for _, used := range referencesIn(resolved) {
		doubt = cmp.Or(doubt, s.doubtAboutReference(it, key, used))
	}
	return doubt
}

func doubtAboutText(v value.Value) string {
	if holdsText(v, dynamicReference) {
		return "It has a dynamic reference, which any update reads again: it may pick up a new value."
	}
	return ""
}

func (s *stack) doubtAboutReference(it *item, key string, used reference) string {
	name := used.target
	upstream := s.items[name]
	switch {
	case s.wanted.kindOf(name).isDeclared:
		return s.doubtAboutParameter(it, key, name)
	case slices.Contains(fixedPseudoParameters, name):
		return ""
	case strings.HasPrefix(name, "AWS::"):
		return "It uses " + name + ", which is set outside the template."
	case s.set != nil && s.set.plainView: // it lists each property that refers to what may change
		return ""
	case upstream == nil && !s.wanted.section("Transform").IsUnset(), upstream != nil && isExpanded(name, upstream.wanted):
		return "It uses " + name + ", which a transform makes."
	case upstream != nil && isNestedStack(upstream.change) && used.attribute != "":
		if child := s.children[name]; child == nil || !child.hasTemplates() || child.readsAtDeployTime() {
			return "It uses an output of " + name + ", which may be read while it deploys."
		}
	}
	return ""
}

func (s *stack) doubtAboutParameter(it *item, key, name string) string {
	old, wanted := s.old.section("Parameters").Get(name, "Default"), s.wanted.section("Parameters").Get(name, "Default")
	isListed := it.entry.lists(key)
	passed, isPassed := s.passed[name]
	switch {
	case passed.doubt != "":
		return passed.doubt
	case s.isUnresolved(name) && !isPassed:
		return "The service cannot tell yet what the parent stack passes for the parameter " + name + "."
	case holdsText(cmp.Or(s.givenValue(name), wanted), dynamicReference):
		return "The parameter " + name + " has a dynamic reference, which any update reads again."
	case s.set != nil && s.set.plainView && !isListed:
		return ""
	case s.wanted.kindOf(name).isLookup:
		return "The parameter " + name + " is read from Parameter Store again on each deployment."
	case s.set != nil && !s.set.plainView && isListed:
		return "With property values, the change set does not say whether the parameter " + name + " gets a new value."
	case isListed && !isPassed && s.decidesCondition(it, key, name):
		return "The change set may not say whether the parameter " + name + " gets a new value, and turns a condition."
	case !value.Equal(old, wanted) && readsAs(old, wanted):
		return "get-template has garbled the default of the parameter " + name + ", so an edit to it would not show."
	}
	return ""
}

// decidesCondition reports whether a parameter chooses the branch of an Fn::If in a property or an attribute.
func (s *stack) decidesCondition(it *item, key, name string) bool {
	written := cmp.Or(it.wanted.Get("Properties", key), it.wanted.Get(key), it.wanted.Get("Properties"))
	decides := false
	s.resolver(s.wanted, symbolic).resolve(written).Walk(func(_ value.Path, node value.Value) bool {
		if function, arguments := intrinsic(node); function == "Fn::If" {
			decides = decides || slices.Contains(referencesIn(arguments.Index(0)), reference{target: name})
		}
		return !decides
	})
	return decides
}

func (s *stack) hasComputedArguments() bool {
	for name := range s.passed {
		if name == "Ref" || strings.HasPrefix(name, "Fn::") {
			return true
		}
	}
	return false
}

// runsForeignCode reports whether a type's handler is not AWS's own, as for a custom resource.
func runsForeignCode(typeName string) bool {
	isAWS := strings.HasPrefix(typeName, "AWS::") && typeName != "AWS::CloudFormation::CustomResource"
	return typeName != "" && !isAWS
}

// effectOfUpdate says what sending the same values again does, or returns "".
func effectOfUpdate(it *item) string {
	isDirect := func(d detail) bool { return d.source == "DirectModification" && d.property() != "" && !d.dynamic }
	isListed := it.entry != nil && slices.ContainsFunc(it.entry.details, isDirect)
	isMetadataEdited := !value.Equal(it.old.Get("Metadata"), it.wanted.Get("Metadata"))
	after := it.change.After
	switch {
	case isMetadataEdited && !it.wanted.Get("Metadata", "AWS::CloudFormation::Init").IsUnset():
		return "may make cfn-hup run its hooks"
	case runsForeignCode(it.change.Type.Name) && (isListed || isMetadataEdited || len(it.edited) > 0):
		return "runs its code"
	case !isListed && len(it.edited) == 0:
		return ""
	case !it.wanted.Get("UpdatePolicy").IsUnset():
		return "may set off its UpdatePolicy"
	case slices.Contains(it.edited, "GenerateSecretString"):
		return "generates a new secret"
	case !after.Get("RestartExecutionOnUpdate").IsUnset() && after.Get("RestartExecutionOnUpdate").Text() != "false":
		return "starts the pipeline"
	case !isNestedStack(it.change) && slices.ContainsFunc(after.Keys(), namesRemoteFile().MatchString):
		return "may read again the file that it names"
	}
	return effectsOfUpdate[it.change.Type.Name]
}
