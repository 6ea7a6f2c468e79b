package cloudformation

import (
	"slices"
	"strings"

	"github.com/trueplan/trueplan/internal/input"
)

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

// runsForeignCode reports whether a type's handler is not AWS's own, as for a custom resource.
func runsForeignCode(typeName string) bool {
	isAWS := strings.HasPrefix(typeName, "AWS::") && typeName != "AWS::CloudFormation::CustomResource"
	return typeName != "" && !isAWS
}

// sideEffectOfUpdate says what sending the same values again does, or returns "".
func sideEffectOfUpdate(it *item) string {
	isPropertyListed := it.entry.hasDetail(func(d Detail) bool {
		return d.Source == sourceDirectEdit && d.property() != "" && !d.dynamic
	})
	sendsProperties := isPropertyListed || len(it.edited) > 0
	hasInit := !it.wanted.Get("Metadata", "AWS::CloudFormation::Init").IsUnset()
	after := it.change.After

	switch {
	case hasInit && it.isMetadataEdited():
		return "may make cfn-hup run its hooks"
	case runsForeignCode(it.change.Type.Name) && (sendsProperties || it.isMetadataEdited()):
		return "runs its code"
	case !sendsProperties:
		return ""
	case !it.wanted.Get("UpdatePolicy").IsUnset():
		return "may set off its UpdatePolicy"
	case slices.Contains(it.edited, "GenerateSecretString"):
		return "generates a new secret"
	case mayBeOn(after.Get("RestartExecutionOnUpdate")):
		return "starts the pipeline"
	case !isNestedStack(it.change) && slices.ContainsFunc(after.Keys(), namesRemoteFile().MatchString):
		return "may read again the file that it names"
	}
	return effectsOfUpdate[it.change.Type.Name]
}
