package input

import (
	"bytes"
	"errors"
	"fmt"

	"github.com/go-json-experiment/json/jsontext"
)

// Kind is a format that trueplan reads.
type Kind uint8

// The kinds.
const (
	_               Kind = iota
	TerraformPlan        // `show -json`, or something near enough for that reader to name
	TerraformStream      // `plan -json`
	SavedPlan            // `plan -out`
	PulumiPreview        // `preview --json`, or events
	Template             // CloudFormation's
	ChangeSet            // `describe-change-set`
)

// kindsByKey has the top-level keys that give a JSON document away.
var kindsByKey = map[string]Kind{
	"format_version": TerraformPlan, "plan_format_version": TerraformPlan, "terraform_version": TerraformPlan,
	"resource_changes": TerraformPlan, "planned_values": TerraformPlan, "prior_state": TerraformPlan,
	"resource_drift": TerraformPlan, "output_changes": TerraformPlan, "configuration": TerraformPlan,
	"applyable": TerraformPlan, "checks": TerraformPlan, "variables": TerraformPlan,
	"encrypted_data": SavedPlan, "encryption_version": SavedPlan,
	"steps": PulumiPreview, "changeSummary": PulumiPreview, "diagnostics": PulumiPreview, "deployment": PulumiPreview,
	"sequence": PulumiPreview, "preludeEvent": PulumiPreview, "diagnosticEvent": PulumiPreview, "stdoutEvent": PulumiPreview,
	"AWSTemplateFormatVersion": Template, "Resources": Template, "TemplateBody": Template, "Transform": Template,
	"Changes": ChangeSet, "ChangeSetId": ChangeSet, "ChangeSetName": ChangeSet,
	"@level": TerraformStream, "@message": TerraformStream,
}

const nextStep = "give it the output of `tofu show -json PLAN` or `pulumi preview --json`, a template, or a change set"

// Detect tells the kind from the start of the input, and consumes nothing.
func (in *Input) Detect() (Kind, error) {
	head, _ := in.Peek(headSize) // New has reported any failure
	if bytes.HasPrefix(head, []byte("PK\x03\x04")) {
		return SavedPlan, nil
	}
	text := bytes.TrimSpace(head)
	if bytes.HasPrefix(text, []byte("{")) || bytes.HasPrefix(text, []byte("[")) && !bytes.HasPrefix(text, []byte("[command]")) {
		return detectJSON(head)
	}
	if isYAMLTemplate(head) {
		return Template, nil
	}
	if _, rest, found := bytes.Cut(head, []byte("\n{")); found {
		if _, err := detectJSON(head[len(head)-len(rest)-1:]); err == nil {
			return 0, fmt.Errorf("has other text before the JSON, which starts on line %d; remove it, or turn off the wrapper that prints it (in GitHub Actions, set terraform_wrapper: false)",
				2+bytes.Count(head[:len(head)-len(rest)-2], []byte("\n")))
		}
	}
	if bytes.Contains(head, []byte("pulumi:pulumi:Stack")) || bytes.Contains(head, []byte("Previewing update")) {
		return 0, errors.New("is a preview as text, which hides values; give it the output of `pulumi preview --json`")
	}
	for _, phrase := range []string{"will perform the following actions", "No changes.", "Plan: "} {
		if bytes.Contains(head, []byte(phrase)) {
			return 0, errors.New("is a plan as text, which hides values; save it with `plan -out=PLAN`, and give it the output of `tofu show -json PLAN`")
		}
	}
	return 0, errors.New("is not a plan in any format that trueplan reads; " + nextStep)
}

// isYAMLTemplate looks for a template's section at the start of a line.
func isYAMLTemplate(head []byte) bool {
	for line := range bytes.Lines(head) {
		key, rest, found := bytes.Cut(line, []byte(":"))
		// Pulumi's text has a line "Resources:" too, followed by counts.
		if found && kindsByKey[string(bytes.Trim(key, `"'`))] == Template && !bytes.Contains(head, []byte("pulumi:pulumi:Stack")) {
			return len(rest) > 0
		}
	}
	return false
}

func detectJSON(head []byte) (Kind, error) {
	stream := NewJSON(bytes.NewReader(head))
	var kind Kind
	found := errors.New("found")
	search := func() error {
		if stream.Peek() != '{' {
			return stream.Skip()
		}
		return stream.Object(func(key string) error {
			if kind = kindsByKey[key]; kind != 0 {
				return found
			}
			return stream.Skip()
		})
	}
	var err error
	if stream.Peek() != '[' {
		err = search()
	} else if err = stream.List(search); kind != 0 && kind != PulumiPreview { // only events come as a list
		kind, err = 0, nil
	}
	var syntax *jsontext.SyntacticError
	switch {
	case kind != 0:
		return kind, nil
	case err != nil && (len(head) < headSize || !errors.As(err, &syntax) || !isCutShort(err)):
		return 0, stream.Explain(err)
	}
	return 0, errors.New("is JSON, but not a plan; " + nextStep)
}
