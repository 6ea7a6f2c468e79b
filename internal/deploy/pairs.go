package deploy

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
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
		word, where, err := readWord(ctx, word, i)
		if err != nil {
			return nil, err
		}
		if err := addPairs(pairs, word); err != nil {
			return nil, fmt.Errorf("%s %w", where, err)
		}
	}
	return pairs, nil
}

// ReadList reads the words of a flag that takes a list: names, or a JSON list of them, which file://PATH
// reads from a file. It returns nil for no words, and an empty list for "[]".
func ReadList(ctx context.Context, words []string) ([]string, error) {
	if len(words) == 0 {
		return nil, nil
	}
	names := []string{}
	for i, word := range words {
		word, where, err := readWord(ctx, word, i)
		if err != nil {
			return nil, err
		}
		if !isJSON(word) {
			names = append(names, strings.Fields(strings.ReplaceAll(word, ",", " "))...)
			continue
		}
		var listed []string
		if err := json.Unmarshal([]byte(word), &listed); err != nil {
			return nil, fmt.Errorf(`%s is not a JSON list of texts; write it as ["NAME"]`, where)
		}
		names = append(names, listed...)
	}
	if len(names) == 0 && !slices.ContainsFunc(words, isWrittenOut) {
		return nil, nil // an empty variable does not ask for an empty list
	}
	return names, nil
}

func isWrittenOut(word string) bool { return isJSON(word) || strings.HasPrefix(word, "file://") }

// readWord returns a word, or the JSON in the file that it names, and what an error is to call it.
func readWord(ctx context.Context, word string, index int) (text, where string, err error) {
	path, isFile := strings.CutPrefix(word, "file://")
	if !isFile {
		return word, fmt.Sprintf("word %d", index+1), nil
	}
	content, err := input.ReadFile(ctx, path)
	if err != nil {
		return "", "", fmt.Errorf("%s %w", path, err)
	}
	text = strings.TrimSpace(string(content))
	if !isJSON(text) {
		return "", "", fmt.Errorf(`%s is not JSON; write it as a list, such as ["KEY=VALUE"]`, path)
	}
	return text, path, nil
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

	given := item.Get("ParameterValue").Or(item.Get("Value"))
	if item.Get("UsePreviousValue").IsTrue() && given.IsUnset() {
		return nil
	}
	return addPair(pairs, item.Get("ParameterKey").Or(item.Get("Key")).Text(), given)
}

func addPair(pairs map[string]string, key string, given value.Value) error {
	if key == "" || !given.IsScalar() {
		return errNotAPair
	}
	pairs[key] = given.Text()
	return nil
}
