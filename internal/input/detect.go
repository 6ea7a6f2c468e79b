package input

import (
	"bytes"
	"errors"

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
)

// kindsByKey has the top-level keys that give a JSON document away.
var kindsByKey = map[string]Kind{
	"format_version": TerraformPlan, "plan_format_version": TerraformPlan, "terraform_version": TerraformPlan,
	"resource_changes": TerraformPlan, "planned_values": TerraformPlan, "prior_state": TerraformPlan,
	"resource_drift": TerraformPlan, "output_changes": TerraformPlan, "configuration": TerraformPlan,
	"applyable": TerraformPlan, "checks": TerraformPlan, "variables": TerraformPlan,
	"encrypted_data": SavedPlan, "encryption_version": SavedPlan,
	"@level": TerraformStream, "@message": TerraformStream,
}

const nextStep = "give it the output of `tofu show -json PLAN` or `terraform show -json PLAN`"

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
	for _, phrase := range []string{"will perform the following actions", "No changes.", "Plan: "} {
		if bytes.Contains(head, []byte(phrase)) {
			return 0, errors.New("is a plan as text, which hides values; save it with `plan -out=PLAN` and " + nextStep)
		}
	}
	if bytes.Contains(head, []byte(`{"format_version"`)) {
		return 0, errors.New("has other text before the JSON; turn off the wrapper that prints it (in GitHub Actions, set terraform_wrapper: false)")
	}
	return 0, errors.New("is not a plan in any format that trueplan reads; " + nextStep)
}

func detectJSON(head []byte) (Kind, error) {
	stream := NewJSON(bytes.NewReader(head))
	var kind Kind
	found := errors.New("found")
	var err error
	if stream.Peek() == '{' {
		err = stream.Object(func(key string) error {
			if kind = kindsByKey[key]; kind != 0 {
				return found
			}
			return stream.Skip()
		})
	} else {
		err = stream.Skip()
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
