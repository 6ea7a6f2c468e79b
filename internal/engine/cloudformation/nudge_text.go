package cloudformation

import (
	"bytes"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/go-json-experiment/json/jsontext"
	"go.yaml.in/yaml/v3"

	"github.com/trueplan/trueplan/internal/value"
)

// withNudge splices the nudge into the template's text. Writing the document
// out again could change what the service reads, so every other byte stays; and
// the result is parsed, and taken only if the nudge is all that is new in it.
func (t *Template) withNudge(n Nudge) (*Template, bool) {
	resource, count := t.section("Resources").Get(n.Resource), strconv.Itoa(n.count)
	path, member := []string{"Resources", n.Resource, "Metadata"}, fmt.Sprintf("%q: %q", NudgeKey, count)
	metadata := resource.Get("Metadata")
	if metadata.Kind() == value.Absent {
		path, member = path[:2], `"Metadata": {`+member+"}"
	}
	at, separator, found := firstMember(t.text, path)
	if !found {
		return nil, false
	}
	if metadata.Kind() == value.Object && metadata.Len() == 0 {
		separator = ""
	}
	text := slices.Concat(t.text[:at], []byte(member+separator), t.text[at:])
	if old := metadata.Get(NudgeKey); old.IsScalar() { // the user's file was once copied from the stack
		at += max(0, bytes.Index(t.text[at:], []byte(NudgeKey)))
		text = slices.Concat(t.text[:at], bytes.Replace(t.text[at:], []byte(old.Text()), []byte(count), 1))
	}
	resource = resource.With("Metadata", metadata.With(NudgeKey, value.NewString(count)))
	want := t.body.With("Resources", t.section("Resources").With(n.Resource, resource))
	nudged := *t
	nudged.text, nudged.body = text, want
	got, err := parseDocument(text)
	return &nudged, err == nil && value.Equal(got, want)
}

// firstMember returns where a new first member goes in the map at the path, and
// what must follow it.
func firstMember(text []byte, path []string) (at int, separator string, found bool) {
	if jsontext.Value(text).IsValid() {
		var pointer jsontext.Pointer
		for _, key := range path {
			pointer = pointer.AppendToken(key)
		}
		for decoder := jsontext.NewDecoder(bytes.NewReader(text)); ; {
			token, err := decoder.ReadToken()
			if err != nil || token.Kind() == '{' && decoder.StackDepth() == len(path)+1 && decoder.StackPointer() == pointer {
				return int(decoder.InputOffset()), ",", err == nil
			}
		}
	}
	node := yamlMapAt(text, path)
	switch {
	case node == nil:
		return 0, "", false
	case len(node.Content) == 0:
		return min(offsetOf(text, node)+1, len(text)), "", true
	case node.Style&yaml.FlowStyle != 0:
		return offsetOf(text, node.Content[0]), ", ", true
	}
	newline := "\n"
	if bytes.Contains(text, []byte("\r\n")) {
		newline = "\r\n"
	}
	return offsetOf(text, node.Content[0]), newline + strings.Repeat(" ", node.Content[0].Column-1), true
}

func yamlMapAt(text []byte, path []string) *yaml.Node {
	var document yaml.Node
	if yaml.Unmarshal(text, &document) != nil || len(document.Content) != 1 {
		return nil
	}
	node := document.Content[0]
	for _, key := range path {
		members := node.Content
		for len(members) >= 2 && members[0].Value != key {
			members = members[2:]
		}
		if len(members) < 2 || members[1].Kind != yaml.MappingNode {
			return nil
		}
		node = members[1]
	}
	return node
}

func offsetOf(text []byte, node *yaml.Node) int {
	rest := text
	for range node.Line - 1 {
		_, rest, _ = bytes.Cut(rest, []byte("\n"))
	}
	for range node.Column - 1 {
		_, size := utf8.DecodeRune(rest)
		rest = rest[size:]
	}
	return len(text) - len(rest)
}
