package input

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/go-json-experiment/json/jsontext"
)

// Kind is a format that trueplan reads.
type Kind uint8

// The kinds.
const (
	noKind          Kind = iota
	TerraformPlan        // `show -json`, or something near enough for that reader to name
	TerraformStream      // `plan -json`
	SavedPlan            // `plan -out`
	PulumiPreview        // `preview --json`, or events
	Template             // CloudFormation's
	ChangeSet            // `describe-change-set`
	TerraformText        // what `plan` prints
	PulumiText           // what `preview` prints, with or without --diff
	Report               // trueplan's own
	Relayed              // the lines behind one prefix, with JSON among them
)

// tellingKeys has the top-level keys that give a JSON document away.
var tellingKeys = map[Kind][]string{
	TerraformPlan: {
		"format_version", "plan_format_version", "terraform_version", "resource_changes", "planned_values",
		"prior_state", "resource_drift", "output_changes", "configuration", "applyable", "checks", "variables",
	},
	TerraformStream: {"@level", "@message"},
	SavedPlan:       {"encrypted_data", "encryption_version"},
	PulumiPreview: {
		"steps", "changeSummary", "diagnostics", "deployment",
		"sequence", "preludeEvent", "diagnosticEvent", "stdoutEvent",
	},
	Template:  {"AWSTemplateFormatVersion", "Resources", "TemplateBody", "Transform"},
	ChangeSet: {"Changes", "ChangeSetId", "ChangeSetName"},
	Report:    {"summary", "changes"},
}

// kindOfField returns the kind that a top-level field gives away, by its key and the first token of its value.
func kindOfField(key string, token jsontext.Kind) Kind {
	switch {
	case key == "format_version" && token == '0': // a number, where a plan has a string
		return Report
	case key == "summary" && token != '{', key == "changes" && token != '[':
		return noKind
	}
	for kind, keys := range tellingKeys {
		if slices.Contains(keys, key) {
			return kind
		}
	}
	return noKind
}

// nextStep ends a message about an input that is no plan.
const nextStep = "give it the output of `tofu show -json PLAN` or `pulumi preview --json`, a template, or a change set"

// ErrNoPlan is an input that is whole, but something else than a plan.
var ErrNoPlan = errors.New("is not a plan")

// ErrOtherJSON is JSON of a kind that trueplan does not read.
var ErrOtherJSON = errors.New("is JSON, but not a plan")

// wholeKind tells the kinds that take up a whole input.
func (in *Input) wholeKind() Kind {
	head := in.peek(headSize)
	isJSON := bytes.HasPrefix(bytes.TrimSpace(head), []byte("{"))
	switch {
	case in.startsWith(zipMark):
		return SavedPlan
	case !isJSON && isYAMLTemplate(head):
		return Template
	}
	return noKind
}

// isYAMLTemplate looks for a template's section at the start of a line.
func isYAMLTemplate(head []byte) bool {
	for line := range bytes.Lines(head) {
		key, rest, _ := bytes.Cut(line, []byte(":"))
		if len(rest) > 0 && slices.Contains(tellingKeys[Template], string(bytes.Trim(key, `"'`))) {
			// Pulumi's text has a line "Resources:" too, followed by counts.
			return !pulumiCounts().Match(head)
		}
	}
	return false
}

// pulumiCounts matches the totals or the heading of a preview in text.
var pulumiCounts = LazyRegexp(`(?m)^Resources:\s+[-+~= ]*\d+ (?:to [a-z]+|[a-z]+ed|changes?\b.*) *$|^Previewing \w+ \(`)

// jsonStart returns where JSON may start in the first line of head, or -1, and
// the name of the unit that a prefix gives.
func jsonStart(head []byte) (offset int, label string) {
	line := firstLine(head)
	indent := len(line) - len(bytes.TrimLeft(line, " \t"+byteOrderMark))
	if indent < len(line) && opensDocument(head[indent:], indent) {
		return indent, ""
	}

	// Only a Terraform plan is looked for behind a prefix, as Terragrunt writes one.
	offset = bytes.Index(line, []byte(`{"format_version":"`))
	if offset < 0 || isEcho(line) || line[0] == ' ' {
		return -1, ""
	}
	if match := unitPrefix().FindSubmatch(line); match != nil {
		label = string(bytes.Join(match[1:], nil))
	}
	return offset, label
}

// opensDocument reports whether text begins as an object does, or a list of objects.
// Lines of logs and diffs begin with brackets too, so the next character is looked at.
func opensDocument(text []byte, indent int) bool {
	rest := bytes.TrimSpace(text[1:])
	mayGoOnWith := func(c byte) bool { return len(rest) == 0 || rest[0] == c }
	switch text[0] {
	case '{':
		return indent == 0 || mayGoOnWith('"')
	case '[':
		return mayGoOnWith('{')
	}
	return false
}

// messageKind tells a stream's message at a glance, since there are many.
func messageKind(head []byte) Kind {
	switch {
	case bytes.HasPrefix(head, []byte(`{"@level":`)):
		return TerraformStream
	case bytes.HasPrefix(head, []byte(`{"sequence":`)):
		return PulumiPreview
	}
	return noKind
}

// pulumiEvent matches the start of an event, whichever of its keys comes first.
var pulumiEvent = LazyRegexp(`^\{\s*"(?:sequence|timestamp|\w+Event)"`)

func isPulumiEvent(head []byte) bool {
	return messageKind(head) == PulumiPreview || pulumiEvent().Match(head)
}

// detectJSON tells the kind of the value that head starts with, at a line and column.
// Unless head is all that is left of the input, it may end inside the value.
func detectJSON(head io.Reader, isAll bool, line, column int64) (Kind, error) {
	stream := NewJSON(head)
	stream.lines.startAt(line, column)
	kind, err := searchKind(stream)
	if kind != noKind {
		return kind, nil
	}

	_, isSyntax := errors.AsType[*jsontext.SyntacticError](err)
	ranPastHead := !isAll && isSyntax && isCutShort(err)
	if err != nil && !ranPastHead {
		return noKind, stream.Explain(err)
	}
	return noKind, fmt.Errorf("%w, at line %d; %s", ErrOtherJSON, line+1, nextStep)
}

// searchKind reads a value as far as the first key that gives it away.
func searchKind(stream *JSON) (Kind, error) {
	errFound := errors.New("found") // stops the reading
	kind := noKind
	searchObject := func() error {
		if stream.Peek() != '{' {
			return stream.Skip()
		}
		return stream.Object(func(key string) error {
			kind = kindOfField(key, stream.Peek())
			if kind != noKind {
				return errFound
			}
			return stream.Skip()
		})
	}

	var err error
	isList := stream.Peek() == '['
	if isList {
		err = stream.List(searchObject)
	} else {
		err = searchObject()
	}

	switch {
	case !errors.Is(err, errFound):
		return noKind, err
	case isList && kind != PulumiPreview: // only events come as a list
		return noKind, nil
	}
	return kind, nil
}
