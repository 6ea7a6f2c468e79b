package input

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"strings"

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
	TerraformText        // what `plan` prints
	PulumiText           // what `preview` prints, with or without --diff
	Report               // trueplan's own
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
	"summary": Report, "changes": Report,
}

const nextStep = "give it the output of `tofu show -json PLAN` or `pulumi preview --json`, a template, or a change set"

// ErrNoPlan is an input that is whole, but something else than a plan.
var ErrNoPlan = errors.New("is not a plan")

// ErrOtherJSON is JSON of a kind that trueplan does not read.
var ErrOtherJSON = errors.New("is JSON, but not a plan")

// wholeKind tells the kinds that take up a whole input.
func (in *Input) wholeKind() Kind {
	head, _ := in.reader.Peek(headSize) // New has reported any failure
	switch {
	case bytes.HasPrefix(head, []byte(zipMark)):
		return SavedPlan
	case !bytes.HasPrefix(bytes.TrimSpace(head), []byte("{")) && isYAMLTemplate(head):
		return Template
	}
	return 0
}

// isYAMLTemplate looks for a template's section at the start of a line.
func isYAMLTemplate(head []byte) bool {
	found := false
	for line := range bytes.Lines(head) {
		key, rest, _ := bytes.Cut(line, []byte(":"))
		found = found || len(rest) > 0 && kindsByKey[string(bytes.Trim(key, `"'`))] == Template
	}
	// Pulumi's text has a line "Resources:" too, followed by counts.
	return found && !pulumiCounts().Match(head)
}

var pulumiCounts = LazyRegexp(`(?m)^Resources:\s+[-+~= ]*\d+ (?:to [a-z]+|[a-z]+ed|changes?\b.*) *$|^Previewing \w+ \(`)

// jsonStart returns where JSON may start in the first line of head, or -1, and
// the name of the unit that a prefix gives.
func jsonStart(line, head []byte) (offset int, label string) {
	text := bytes.TrimLeft(line, " \t"+byteOrderMark)
	offset = len(line) - len(text)
	if len(text) > 0 {
		next := bytes.TrimSpace(head[offset+1:])
		opens := func(by string) bool { return len(next) == 0 || strings.IndexByte(by, next[0]) >= 0 }
		if text[0] == '{' && (offset == 0 || opens(`"`)) || text[0] == '[' && opens("{") {
			return offset, ""
		}
	}
	if offset = bytes.Index(line, []byte(`{"format_version":"`)); offset < 0 || isEcho(line) || line[0] == ' ' {
		return -1, ""
	}
	if match := unitPrefix().FindSubmatch(line); match != nil {
		label = string(match[1]) + string(match[2])
	}
	return offset, label
}

// messageKind tells a stream's message at a glance, since there are many.
func messageKind(head []byte) Kind {
	switch {
	case bytes.HasPrefix(head, []byte(`{"@level":`)):
		return TerraformStream
	case bytes.HasPrefix(head, []byte(`{"sequence":`)):
		return PulumiPreview
	}
	return 0
}

var event = LazyRegexp(`^\{\s*"(?:sequence|timestamp|\w+Event)"`)

func isEvent(head []byte) bool { return messageKind(head) == PulumiPreview || event().Match(head) }

// detectJSON tells the kind of the value that head starts with, at a line and column.
func detectJSON(head io.Reader, isAll bool, line, column int64) (Kind, error) {
	stream := NewJSON(head)
	stream.lines.startAt(line, column)
	var kind Kind
	found := errors.New("found")
	search := func() error {
		if stream.Peek() != '{' {
			return stream.Skip()
		}
		return stream.Object(func(key string) error {
			if kind = kindsByKey[key]; key == "format_version" && stream.Peek() == '0' {
				kind = Report // a plan's version is a string
			} else if key == "summary" && stream.Peek() != '{' || key == "changes" && stream.Peek() != '[' {
				kind = 0
			}
			if kind != 0 {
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
	case err != nil && (isAll || !errors.As(err, &syntax) || !isCutShort(err)):
		return 0, stream.Explain(err)
	}
	return 0, fmt.Errorf("%w, at line %d; %s", ErrOtherJSON, line+1, nextStep)
}
