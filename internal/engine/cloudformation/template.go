// Package cloudformation reads templates, cloud assemblies and change sets,
// and holds all that trueplan knows of how CloudFormation and the CDK behave.
package cloudformation

import (
	"bytes"
	"errors"
	"fmt"
	"strings"

	"github.com/trueplan/trueplan/internal/input"
	"github.com/trueplan/trueplan/internal/value"
)

// Template is a template as written, with short-form intrinsics made long.
type Template struct {
	body value.Value
	// text is what the body was read from. It is nil for the output of get-template.
	text []byte
	// path is the file that it came from, if any; nested templates lie beside it.
	path string
	// settings are what is set on the stack, outside the template.
	settings value.Value
	// nested has the templates of nested stacks that are in no file, by logical id.
	nested map[string]*Template
	merges mergeKeys
	// place is set for a stack of a cloud assembly.
	place place
}

// largestTemplate is far above the service's own limit of 1 MB.
const largestTemplate = 64 << 20

func object(key string, v value.Value) value.Value {
	return value.NewObject(value.Field{Key: key, Value: v})
}

// ParseTemplate reads JSON or YAML, or the output of `get-template`. The path
// may be empty.
func ParseTemplate(text []byte, path string) (*Template, error) {
	var merges mergeKeys
	body, err := merges.parse(text)
	if err != nil {
		return nil, err
	}
	switch inner := body.Get("TemplateBody"); {
	case inner.IsUnset():
		return newTemplate(Template{body: body, text: text, path: path, merges: merges})
	case inner.Kind() != value.String:
		return newTemplate(Template{body: inner, path: path})
	default:
		if body, err = parseGarbled([]byte(inner.Text()), merges.parse); err != nil {
			return nil, fmt.Errorf("has a TemplateBody that %w", err)
		}
		return newTemplate(Template{body: body, path: path, merges: merges})
	}
}

// ParseDeployed reads the TemplateBody that the service returns.
func ParseDeployed(text string) (*Template, error) {
	var merges mergeKeys
	body, err := parseGarbled([]byte(text), merges.parse)
	if err != nil {
		return nil, err
	}
	return newTemplate(Template{body: body, merges: merges})
}

func newTemplate(t Template) (*Template, error) {
	body := t.body
	if body.Get("Resources").Kind() != value.Object && !isEmptyStack(body) {
		return nil, errors.New("is not a template: it has no Resources; name a template, the output of `aws cloudformation get-template`, or a cdk.out folder")
	}
	for id, resource := range body.Get("Resources").Fields() {
		if resource.Get("Type").IsUnset() && !strings.HasPrefix(id, "Fn::") {
			return nil, fmt.Errorf("has a resource with no Type, %.80q; it may be cut short or wrongly indented", id)
		}
	}
	return &t, nil
}

// isEmptyStack tells the template of a CDK stack that has no resources.
func isEmptyStack(body value.Value) bool {
	return body.Get("Resources").IsUnset() && !body.Get("Parameters", "BootstrapVersion").IsUnset() || body.Kind() == value.Object && body.Len() == 0
}

func parseDocument(text []byte) (value.Value, error) { return parseAs(dialect, text) }

func parseAs(dialect value.YAML, text []byte) (value.Value, error) {
	if len(text) > largestTemplate {
		return value.Value{}, errors.New("is larger than 64 MiB, and no template is; check that it is the right file")
	}
	var jsonErr error
	if bytes.HasPrefix(bytes.TrimSpace(text), []byte("{")) {
		in := input.NewJSON(bytes.NewReader(text))
		document, err := in.Value()
		if err == nil {
			err = in.End()
		}
		if err == nil {
			return document, nil
		}
		jsonErr = in.Explain(err) // it may yet be YAML in flow style
	}
	documents, err := dialect.Parse(text)
	switch {
	case err == nil && len(documents) == 1:
		return documents[0], nil
	case errors.Is(err, value.ErrAliasBomb):
		return value.Value{}, fmt.Errorf("is refused: %w; look for an anchor that repeats another many times over", err)
	case jsonErr != nil:
		return value.Value{}, jsonErr
	case err == nil:
		return value.Value{}, fmt.Errorf("holds %d YAML documents; give one template", len(documents))
	}
	// The parser quotes names, which may be secrets' values that lack their quotes.
	reason, _, _ := strings.Cut(strings.TrimPrefix(err.Error(), "yaml: "), "'")
	return value.Value{}, fmt.Errorf("is not valid YAML: %s; mend it, or check it with cfn-lint", strings.TrimSpace(reason))
}

func (t *Template) section(name string) value.Value {
	if t == nil {
		return value.Value{}
	}
	return t.body.Get(name)
}
