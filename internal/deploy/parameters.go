package deploy

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/cloudformation/types"

	"github.com/trueplan/trueplan/internal/engine/cloudformation"
	"github.com/trueplan/trueplan/internal/suggest"
)

// checkOverrides refuses a value for a parameter that the template lacks, and one that is a mask.
func checkOverrides(overrides map[string]string, template *cloudformation.Template) error {
	var declared []string
	for _, p := range template.Parameters() {
		declared = append(declared, p.Name)
	}
	for _, name := range slices.Sorted(maps.Keys(overrides)) {
		if !slices.Contains(declared, name) {
			hint := suggest.Hint(name, declared)
			return fmt.Errorf("--parameter-overrides: the template has no parameter %.80q%s", name, hint)
		}
		if err := CheckUnmasked(name, overrides[name]); err != nil {
			return fmt.Errorf("--parameter-overrides: %w", err)
		}
	}
	return nil
}

// CheckUnmasked refuses a value that was copied from the service's description of a secret.
func CheckUnmasked(name, text string) error {
	if text != cloudformation.Mask {
		return nil
	}
	return fmt.Errorf("the value of %s is %s, which is how CloudFormation masks a secret; "+
		"leave the parameter out to keep its value", name, cloudformation.Mask)
}

// parametersFor sends only what the user gave. The service itself keeps the
// other values, so none is ever read and sent back.
func parametersFor(
	template *cloudformation.Template, stack *Stack, overrides map[string]string,
) ([]types.Parameter, error) {
	var parameters []types.Parameter
	var missing []string
	for _, p := range template.Parameters() {
		text, isGiven := overrides[p.Name]
		_, isDeployed := stack.settings.Parameters[p.Name]
		switch {
		case isGiven:
			parameters = append(parameters, types.Parameter{ParameterKey: &p.Name, ParameterValue: &text})
		case isDeployed && stack.Exists():
			parameters = append(parameters, types.Parameter{ParameterKey: &p.Name, UsePreviousValue: aws.Bool(true)})
		case !p.HasDefault:
			missing = append(missing, p.Name+"=VALUE")
		}
	}
	if len(missing) > 0 {
		return nil, errors.New("the template has parameters with no value and no Default; " +
			"add --parameter-overrides " + strings.Join(missing, " "))
	}
	return parameters, nil
}
