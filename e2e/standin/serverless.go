package standin

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"net/http"
	"net/url"
	"slices"
	"strings"
)

const (
	stackPrefix = "serverlessrepo-"
	// noEcho is the parameter that is read back as asterisks.
	noEcho = "token"
)

// defaults are those of the one application's parameters. Every version of it
// deploys the same resources, so CloudFormation finds nothing in a new one.
var defaults = map[string]string{
	"invokingServicePrincipal": "secretsmanager.amazonaws.com",
	"endpoint":                 "",
	"functionName":             "",
}

// stack is made by the Serverless Application Repository.
type stack struct {
	id, name, status   string
	deployed, proposed deployment
}

type deployment struct {
	application, version string
	parameters           map[string]string
}

// Parameter returns the value that a serverless stack is deployed with.
func (a *AWS) Parameter(stack, name string) string {
	a.mu.Lock()
	defer a.mu.Unlock()
	return a.stacks[stackPrefix+stack].deployed.parameters[name]
}

// repository returns the answer to a request to the Serverless Application Repository, as JSON.
func (a *AWS) repository(r *http.Request, body []byte) string {
	application, isChangeSet := strings.CutSuffix(strings.TrimPrefix(r.URL.Path, "/applications/"), "/changesets")
	if isChangeSet {
		return a.propose(application, body)
	}

	var definitions []string
	for name, fallback := range defaults {
		definitions = append(definitions, fmt.Sprintf(`{"name": %q, "defaultValue": %q}`, name, fallback))
	}
	return fmt.Sprintf(`{"applicationId": %q, "version": {
		"semanticVersion": "1.0.0", "requiredCapabilities": ["CAPABILITY_IAM"], "parameterDefinitions": [%s]}}`,
		application, strings.Join(definitions, ","))
}

// propose makes a change set, which has the id of its stack.
func (a *AWS) propose(application string, body []byte) string {
	var request struct {
		StackName, SemanticVersion string
		ParameterOverrides         []struct{ Name, Value string }
	}
	_ = json.Unmarshal(body, &request) // the provider's SDK wrote it
	name := stackPrefix + request.StackName
	if a.stacks[name] == nil {
		id := "arn:aws:cloudformation:us-east-1:123456789012:stack/" + name + "/1"
		a.stacks[name] = &stack{id: id, name: name, status: "REVIEW_IN_PROGRESS"}
	}
	s := a.stacks[name]
	s.proposed = deployment{application, cmp.Or(request.SemanticVersion, "1.0.0"), maps.Clone(defaults)}
	for _, override := range request.ParameterOverrides {
		s.proposed.parameters[override.Name] = override.Value
	}
	return fmt.Sprintf(`{"changeSetId": %[1]q, "stackId": %[1]q}`, s.id)
}

// cloudFormation returns the result of a request about a serverless stack, as XML.
func (a *AWS) cloudFormation(action string, form url.Values) string {
	_, name, _ := strings.Cut(cmp.Or(form.Get("ChangeSetName"), form.Get("StackName")), "/")
	s := a.stacks[cmp.Or(strings.TrimSuffix(name, "/1"), form.Get("StackName"))]
	if s == nil {
		return ""
	}

	switch action {
	case "DescribeChangeSet":
		ids := fields("ChangeSetId", s.id, "StackId", s.id)
		if maps.Equal(s.deployed.parameters, s.proposed.parameters) {
			return ids + fields("Status", "FAILED", "StatusReason", "No updates are to be performed.")
		}
		return ids + fields("Status", "CREATE_COMPLETE")
	case "ExecuteChangeSet":
		s.status = "UPDATE_COMPLETE"
		if s.deployed.parameters == nil {
			s.status = "CREATE_COMPLETE"
		}
		s.deployed = s.proposed
	case "DescribeStacks":
		return list("Stacks", s.describe())
	}
	return ""
}

func (s *stack) describe() string {
	var parameters []string
	for _, name := range slices.Sorted(maps.Keys(s.deployed.parameters)) {
		value := s.deployed.parameters[name]
		if name == noEcho {
			value = "****"
		}
		parameters = append(parameters, fields("ParameterKey", name, "ParameterValue", value))
	}
	return fields("StackId", s.id, "StackName", s.name, "StackStatus", s.status) +
		list("Capabilities", "CAPABILITY_IAM") + list("Parameters", parameters...) +
		list("Tags", fields("Key", "serverlessrepo:applicationId", "Value", s.deployed.application),
			fields("Key", "serverlessrepo:semanticVersion", "Value", s.deployed.version))
}
