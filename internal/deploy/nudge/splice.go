package nudge

import (
	"bytes"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/go-json-experiment/json/jsontext"
	"go.yaml.in/yaml/v3"

	"github.com/trueplan/trueplan/internal/engine/cloudformation"
	"github.com/trueplan/trueplan/internal/value"
)

// yamlMapAt returns nil unless the path leads through maps that are written out, and not aliases.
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

// offsetOf turns a node's line and column, which counts characters, into a count of bytes.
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

// splice puts the nudge into the template's text. Writing the document out again
// could change what the service reads, so every other byte stays; and the result
// is parsed, and taken only if the nudge is all that is new in it.
func splice(template *cloudformation.Template, n Nudge) (*cloudformation.Template, bool) {
	resources := template.Body().Get("Resources")
	resource := resources.Get(n.Resource)
	metadata := resource.Get("Metadata")

	text, found := textWith(n, template.Text(), metadata)
	if !found {
		return nil, false
	}
	nudged, err := template.WithText(text)
	if err != nil {
		return nil, false
	}

	metadata = metadata.With(cloudformation.NudgeKey, value.NewString(strconv.Itoa(n.count)))
	resources = resources.With(n.Resource, resource.With("Metadata", metadata))
	return nudged, value.Equal(nudged.Body(), template.Body().With("Resources", resources))
}

// textWith returns a template's text with the nudge, given the Metadata that the resource has in it.
func textWith(n Nudge, text []byte, metadata value.Value) (_ []byte, found bool) {
	count := strconv.Itoa(n.count)
	path := []string{"Resources", n.Resource}
	member := fmt.Sprintf("%q: %q", cloudformation.NudgeKey, count)
	if metadata.Kind() == value.Absent {
		member = `"Metadata": {` + member + "}"
	} else {
		path = append(path, "Metadata")
	}

	locate := locateInYAML
	if jsontext.Value(text).IsValid() {
		locate = locateInJSON
	}
	at, found := locate(text, path)
	if !found {
		return nil, false
	}
	head := text[:at.offset]
	tail := text[at.offset:]

	if old := metadata.Get(cloudformation.NudgeKey); old.IsScalar() { // the user's file was once copied from the stack
		keyStart := max(0, bytes.Index(tail, []byte(cloudformation.NudgeKey)))
		recounted := bytes.Replace(tail[keyStart:], []byte(old.Text()), []byte(count), 1)
		return slices.Concat(head, tail[:keyStart], recounted), true
	}
	if isEmptyMap := metadata.Kind() == value.Object && metadata.Len() == 0; !isEmptyMap {
		member += at.separator
	}
	return slices.Concat(head, []byte(member), tail), true
}

// insertion is where a new first member of a map goes in a text, and what must follow it.
type insertion struct {
	offset    int
	separator string
}

// locateInJSON finds the opening brace of the map at a path.
func locateInJSON(text []byte, path []string) (_ insertion, found bool) {
	var pointer jsontext.Pointer
	for _, key := range path {
		pointer = pointer.AppendToken(key)
	}

	decoder := jsontext.NewDecoder(bytes.NewReader(text))
	for {
		token, err := decoder.ReadToken()
		if err != nil {
			return insertion{}, false
		}
		if token.Kind() == '{' && decoder.StackDepth() == len(path)+1 && decoder.StackPointer() == pointer {
			return insertion{offset: int(decoder.InputOffset()), separator: ","}, true
		}
	}
}

// locateInYAML finds the first key of the map at a path, in block or flow style.
func locateInYAML(text []byte, path []string) (_ insertion, found bool) {
	node := yamlMapAt(text, path)
	if node == nil {
		return insertion{}, false
	}
	if len(node.Content) == 0 { // just inside {}
		return insertion{offset: min(offsetOf(text, node)+1, len(text))}, true
	}

	firstKey := node.Content[0]
	at := insertion{offset: offsetOf(text, firstKey), separator: ", "}
	if isBlock := node.Style&yaml.FlowStyle == 0; isBlock {
		newline := "\n"
		if bytes.Contains(text, []byte("\r\n")) {
			newline = "\r\n"
		}
		at.separator = newline + strings.Repeat(" ", firstKey.Column-1)
	}
	return at, true
}
