package deploy

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/cloudformation/types"

	"github.com/trueplan/trueplan/internal/engine/cloudformation"
	"github.com/trueplan/trueplan/internal/input"
	"github.com/trueplan/trueplan/internal/suggest"
	"github.com/trueplan/trueplan/internal/value"
)

// ReadPairs reads the words of --parameter-overrides or --tags: KEY=VALUE, or
// JSON in one of the AWS CLI's forms, which file://PATH reads from a file. Its
// errors quote no word, since any may be a secret.
func ReadPairs(ctx context.Context, words []string) (map[string]string, error) {
	pairs := map[string]string{}
	for i, word := range words {
		where := fmt.Sprintf("word %d", i+1)
		if path, isFile := strings.CutPrefix(word, "file://"); isFile {
			text, err := input.ReadFile(ctx, path)
			if err != nil {
				return nil, fmt.Errorf("%s %w", path, err)
			}
			word, where = strings.TrimSpace(string(text)), path
			if !isJSON(word) {
				return nil, fmt.Errorf(`%s is not JSON; write it as ["KEY=VALUE"]`, path)
			}
		}
		if err := addPairs(pairs, word); err != nil {
			return nil, fmt.Errorf("%s %w", where, err)
		}
	}
	return pairs, nil
}

func isJSON(word string) bool { return strings.HasPrefix(word, "[") || strings.HasPrefix(word, "{") }

func addPairs(pairs map[string]string, word string) error {
	items := []value.Value{value.NewString(word)}
	if isJSON(word) {
		document, err := value.ParseJSON([]byte(word))
		if err != nil {
			return errors.New("is not valid JSON; check its quotes and commas")
		}
		if items = document.Items(); document.Kind() == value.Object { // CodePipeline's form
			if document.Get("Parameters").Kind() != value.Object {
				return errors.New(`has no "Parameters"; write it as ["KEY=VALUE"]`)
			}
			items = nil
			for key, item := range document.Get("Parameters").Fields() {
				items = append(items, value.NewObject(value.Field{Key: "Key", Value: value.NewString(key)}, value.Field{Key: "Value", Value: item}))
			}
		}
	}
	for _, item := range items {
		key, text, found := strings.Cut(item.Text(), "=")
		if item.Kind() == value.Object {
			given := cmp.Or(item.Get("ParameterValue"), item.Get("Value"))
			if item.Get("UsePreviousValue").IsTrue() && given.IsUnset() {
				continue
			}
			key, text, found = cmp.Or(item.Get("ParameterKey"), item.Get("Key")).Text(), given.Text(), given.IsScalar()
		}
		if !found || key == "" {
			return errors.New("is not of the form KEY=VALUE; quote a value that has spaces")
		}
		pairs[key] = text
	}
	return nil
}

func checkOverrides(overrides map[string]string, template *cloudformation.Template) error {
	var declared []string
	for _, p := range template.Parameters() {
		declared = append(declared, p.Name)
	}
	for _, name := range slices.Sorted(maps.Keys(overrides)) {
		if !slices.Contains(declared, name) {
			return fmt.Errorf("--parameter-overrides: the template has no parameter %.80q%s", name, suggest.Hint(name, declared))
		} else if err := CheckUnmasked(name, overrides[name]); err != nil {
			return fmt.Errorf("--parameter-overrides: %w", err)
		}
	}
	return nil
}

// CheckUnmasked refuses a value that was copied from the service's description of a secret.
func CheckUnmasked(name, text string) error {
	if text == cloudformation.Mask {
		return fmt.Errorf("the value of %s is %s, which is how CloudFormation masks a secret; leave the parameter out to keep its value", name, cloudformation.Mask)
	}
	return nil
}

// parametersFor sends only what the user gave. The service itself keeps the
// other values, so none is ever read and sent back.
func parametersFor(template *cloudformation.Template, stack *Stack, overrides map[string]string) ([]types.Parameter, error) {
	var parameters []types.Parameter
	var missing []string
	for _, p := range template.Parameters() {
		text, given := overrides[p.Name]
		_, deployed := stack.settings.Parameters[p.Name]
		switch {
		case given:
			parameters = append(parameters, types.Parameter{ParameterKey: &p.Name, ParameterValue: &text})
		case deployed && stack.Exists():
			parameters = append(parameters, types.Parameter{ParameterKey: &p.Name, UsePreviousValue: aws.Bool(true)})
		case !p.HasDefault:
			missing = append(missing, p.Name+"=VALUE")
		}
	}
	if len(missing) > 0 {
		return nil, errors.New("the template has parameters with no value and no Default; add --parameter-overrides " + strings.Join(missing, " "))
	}
	return parameters, nil
}
