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
	// live is set on the wanted side of a stack that was read from the service.
	live *Live
	// artifact, destination and placement are set for a stack of a cloud assembly.
	artifact    *Artifact
	destination destination
	placement   placement
}

// largestTemplate is far above the service's own limit of 1 MB.
const largestTemplate = 64 << 20

// object returns an object with one field, which is the form of a function's call.
func object(key string, v value.Value) value.Value {
	return value.NewObject(value.Field{Key: key, Value: v})
}

// ParseTemplate reads JSON or YAML, or the output of `get-template`. The path
// may be empty.
func ParseTemplate(text []byte, path string) (*Template, error) {
	var merges mergeKeys
	document, err := merges.parse(text)
	if err != nil {
		return nil, err
	}

	// get-template wraps JSON as an object, and YAML as a string.
	wrapped := document.Get("TemplateBody")
	if wrapped.IsUnset() {
		return newTemplate(Template{body: document, text: text, path: path, merges: merges})
	}
	if wrapped.Kind() != value.String {
		return newTemplate(Template{body: wrapped, path: path})
	}
	body, err := parseReadBack([]byte(wrapped.Text()), merges.parse)
	if err != nil {
		return nil, fmt.Errorf("has a TemplateBody that %w", err)
	}
	return newTemplate(Template{body: body, path: path, merges: merges})
}

// ParseDeployed reads the TemplateBody that the service returns.
func ParseDeployed(text string) (*Template, error) {
	var merges mergeKeys
	body, err := parseReadBack([]byte(text), merges.parse)
	if err != nil {
		return nil, err
	}
	return newTemplate(Template{body: body, merges: merges})
}

// newTemplate refuses a document that is no template, or only a part of one.
func newTemplate(t Template) (*Template, error) {
	resources := t.body.Get("Resources")
	if resources.Kind() != value.Object && !isEmptyStack(t.body) {
		return nil, errors.New("is not a template: it has no Resources; " +
			"name a template, the output of `aws cloudformation get-template`, or a cdk.out folder")
	}
	for id, resource := range resources.Fields() {
		if resource.Get("Type").IsUnset() && !strings.HasPrefix(id, "Fn::") {
			return nil, fmt.Errorf("has a resource with no Type, %.80q; it may be cut short or wrongly indented", id)
		}
	}
	return &t, nil
}

// isEmptyStack tells the template of a CDK stack that has no resources.
func isEmptyStack(body value.Value) bool {
	if body.Kind() == value.Object && body.Len() == 0 {
		return true
	}
	return body.Get("Resources").IsUnset() && !body.Get("Parameters", "BootstrapVersion").IsUnset()
}

func parseDocument(text []byte) (value.Value, error) { return parseAs(dialect, text) }

// parseAs reads one document of JSON, or of YAML in a dialect.
func parseAs(dialect value.YAML, text []byte) (value.Value, error) {
	if len(text) > largestTemplate {
		return value.Value{}, errors.New("is larger than 64 MiB, and no template is; check that it is the right file")
	}

	var jsonErr error
	if bytes.HasPrefix(bytes.TrimSpace(text), []byte("{")) {
		document, err := parseJSON(text)
		if err == nil {
			return document, nil
		}
		jsonErr = err // it may yet be YAML in flow style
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
	reason = strings.TrimSpace(reason)
	return value.Value{}, fmt.Errorf("is not valid YAML: %s; fix it, or check it with cfn-lint", reason)
}

func parseJSON(text []byte) (value.Value, error) {
	in := input.NewJSON(bytes.NewReader(text))
	document, err := in.Value()
	if err == nil {
		err = in.End()
	}
	if err != nil {
		return value.Value{}, in.Explain(err)
	}
	return document, nil
}

// Body returns the whole document. It is absent for a nil template.
func (t *Template) Body() value.Value {
	if t == nil {
		return value.Value{}
	}
	return t.body
}

// section is absent for a nil template.
func (t *Template) section(name string) value.Value { return t.Body().Get(name) }

// Text returns the template as it was written, or nil if it was read from the
// output of get-template, which must never be deployed.
func (t *Template) Text() []byte { return t.text }

// WithText returns a copy that is read from another text, and keeps its file and its settings.
func (t *Template) WithText(text []byte) (*Template, error) {
	body, err := parseDocument(text)
	if err != nil {
		return nil, err
	}
	changed := *t
	changed.text = text
	changed.body = body
	return &changed, nil
}
