package deploy

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/trueplan/trueplan/internal/input"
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
			word = strings.TrimSpace(string(text))
			where = path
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

var errNotAPair = errors.New("is not of the form KEY=VALUE; quote a value that has spaces")

// addPairs adds all that one word gives.
func addPairs(pairs map[string]string, word string) error {
	if !isJSON(word) {
		return addItem(pairs, value.NewString(word))
	}
	document, err := value.ParseJSON([]byte(word))
	if err != nil {
		return errors.New("is not valid JSON; check its quotes and commas")
	}
	if document.Kind() == value.Object {
		return addCodePipelineForm(pairs, document.Get("Parameters"))
	}

	for _, item := range document.Items() {
		if err := addItem(pairs, item); err != nil {
			return err
		}
	}
	return nil
}

// addCodePipelineForm adds the members of {"Parameters": {"KEY": "VALUE"}}.
func addCodePipelineForm(pairs map[string]string, parameters value.Value) error {
	if parameters.Kind() != value.Object {
		return errors.New(`has no "Parameters"; write it as ["KEY=VALUE"]`)
	}
	for key, given := range parameters.Fields() {
		if err := addPair(pairs, key, given); err != nil {
			return err
		}
	}
	return nil
}

// addItem adds "KEY=VALUE", or a parameter or a tag as the API writes it.
func addItem(pairs map[string]string, item value.Value) error {
	if item.Kind() != value.Object {
		key, text, found := strings.Cut(item.Text(), "=")
		if !found {
			return errNotAPair
		}
		return addPair(pairs, key, value.NewString(text))
	}

	given := cmp.Or(item.Get("ParameterValue"), item.Get("Value"))
	if item.Get("UsePreviousValue").IsTrue() && given.IsUnset() {
		return nil
	}
	return addPair(pairs, cmp.Or(item.Get("ParameterKey"), item.Get("Key")).Text(), given)
}

func addPair(pairs map[string]string, key string, given value.Value) error {
	if key == "" || !given.IsScalar() {
		return errNotAPair
	}
	pairs[key] = given.Text()
	return nil
}
