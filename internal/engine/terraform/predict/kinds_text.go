package predict

import (
	"encoding/json"
	"net/netip"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/zclconf/go-cty/cty"
	"github.com/zclconf/go-cty/cty/convert"
	"go.yaml.in/yaml/v3"

	"github.com/trueplan/trueplan/internal/input"
	"github.com/trueplan/trueplan/internal/value"
)

var (
	numeral    = input.LazyRegexp(`^(0|-?[1-9]\d{0,14})$`)
	layout     = input.LazyRegexp(`^([^%]|%%|%[-0]?([1-9]\d?)?(\[[1-9]\])?[sdvqx])*$`)
	yamlScalar = input.LazyRegexp(`^([A-Za-z/][\w ./:@-]*|0|-?[1-9]\d{0,14})$`)
	timestamp  = input.LazyRegexp(`^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\dZ$`)
)

// hasText tells the kinds of string. Most are the texts on which all versions of some function agree.
func (k Kind) hasText(text string) bool {
	switch k {
	case "string", "optional-string":
		return true
	case "plain":
		return isPlain(text)
	case "numeral": // a whole number in its usual spelling
		return numeral().MatchString(text)
	case "word":
		return isWord(text)
	case "path": // the same on Windows
		return !strings.ContainsAny(text, `\:`) && !strings.HasPrefix(text, "//")
	case "layout": // of format(), with the common verbs and modest widths
		return isPlain(text) && layout().MatchString(text)
	case "pattern":
		return isPattern(text)
	case "search": // of replace(): text, or a pattern between slashes
		pattern, slashed := betweenSlashes(text)
		return isPlain(text) && (!slashed || isPattern(pattern))
	case "json": // with no repeated key
		_, err := value.ParseJSON([]byte(text))
		return err == nil
	case "not-json": // from its first word on
		var first json.RawMessage
		return !strings.ContainsAny(text, "[{") && json.NewDecoder(strings.NewReader(text)).Decode(&first) != nil
	case "yaml":
		return isSimpleYAML(text)
	case "timestamp":
		_, err := time.Parse(time.RFC3339, text)
		return err == nil && timestamp().MatchString(text)
	case "cidr":
		return isUsualRange(text)
	}
	return false
}

// isPlain tells Latin text, on whose case and length all versions of Unicode agree.
func isPlain(text string) bool {
	const lastLatin = 0x17f
	return !strings.ContainsFunc(text, func(r rune) bool { return r > lastLatin })
}

// isWord tells text that no conversion turns into a number or a boolean.
func isWord(text string) bool {
	const longestNumber = 64
	hasOnlyNumberCharacters := strings.Trim(text, "0123456789+-._eEpP") == ""
	if hasOnlyNumberCharacters {
		return text == ""
	}
	if len(text) > longestNumber {
		return true
	}

	_, numberErr := cty.ParseNumberVal(text)
	_, boolErr := convert.Convert(cty.StringVal(text), cty.Bool)
	return numberErr != nil && boolErr != nil
}

// isPattern leaves out Unicode classes, whose names depend on the Go that built the engine.
func isPattern(text string) bool {
	if !isPlain(text) || strings.Contains(strings.ToLower(text), `\p`) {
		return false
	}
	_, err := regexp.Compile(text)
	return err == nil
}

// isUsualRange leaves out odd spellings, and the ends of the address space, where the engines wrap round.
func isUsualRange(text string) bool {
	prefix, err := netip.ParsePrefix(text)
	if err != nil || prefix.String() != text || prefix.Bits() < 8 {
		return false
	}
	first := prefix.Addr().AsSlice()[0]
	return first != 0 && first != 0xff
}

// isSimpleYAML tells one document with no anchors, tags, repeated keys or
// unquoted scalars other than words and whole numbers.
func isSimpleYAML(text string) bool {
	documents, err := value.PlainYAML.Parse([]byte(text))
	if err != nil || len(documents) != 1 || !isPlain(text) {
		return false
	}

	var document yaml.Node
	if err := yaml.Unmarshal([]byte(text), &document); err != nil {
		return false
	}
	return len(document.Content) == 1 && isSimpleNode(document.Content[0])
}

func isSimpleNode(node *yaml.Node) bool {
	if node.Anchor != "" || node.Alias != nil || node.Style&yaml.TaggedStyle != 0 {
		return false
	}
	if node.Kind == yaml.ScalarNode {
		isUnquoted := node.Style == 0
		return !isUnquoted || yamlScalar().MatchString(node.Value)
	}
	if node.Kind == yaml.MappingNode && !hasSimpleKeys(node) {
		return false
	}
	return !slices.ContainsFunc(node.Content, func(inner *yaml.Node) bool { return !isSimpleNode(inner) })
}

// hasSimpleKeys reports whether a mapping's keys are distinct strings, with no merge key among them.
func hasSimpleKeys(mapping *yaml.Node) bool {
	seen := map[string]bool{}
	for i := 0; i < len(mapping.Content); i += 2 {
		key := mapping.Content[i]
		if key.ShortTag() != "!!str" || key.Value == "<<" || seen[key.Value] {
			return false
		}
		seen[key.Value] = true
	}
	return true
}
