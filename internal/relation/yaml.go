package relation

import (
	"errors"
	"io"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"

	"go.yaml.in/yaml/v3"

	"github.com/trueplan/trueplan/internal/value"
)

// TrustedYAML reads a string that holds one mapping or sequence, written in the
// part of YAML that parsers of 1.1 and 1.2 read alike:
//
//   - one document, with no directive, tag, tab or unusual line break;
//   - keys that are text, each given once, and no merge key;
//   - scalars that are quoted, or are plainly text, a short decimal, true, false or null;
//   - comments that no program reads.
//
// The tests in e2e/helm hold it to Helm.
func TrustedYAML(v value.Value) (value.Value, bool) {
	if v.Kind() != value.String {
		return v, false
	}
	document, ok := readTrustedYAML(v.Text())
	if !ok || !document.IsComposite() {
		return v, false
	}
	return document, true
}

// readTrustedYAML reads text that has only comments as absent.
func readTrustedYAML(text string) (value.Value, bool) {
	text = strings.ReplaceAll(text, "\r\n", "\n")
	if !isPlainStream(text) {
		return value.Value{}, false
	}
	var root yaml.Node
	decoder := yaml.NewDecoder(strings.NewReader(text))
	if err := decoder.Decode(&root); err != nil {
		return value.Value{}, errors.Is(err, io.EOF)
	}
	if err := decoder.Decode(new(yaml.Node)); !errors.Is(err, io.EOF) { // a second document
		return value.Value{}, false
	}
	checker := yamlChecker{anchors: map[string]bool{}, endsInBreak: strings.HasSuffix(text, "\n")}
	if !checker.trusts(&root, false) {
		return value.Value{}, false
	}
	document, err := value.PlainYAML.FromNode(&root) // which refuses a repeated key
	return document, err == nil && document.IsVisible()
}

// lazyPattern compiles an expression when it is first used, which keeps start-up short.
func lazyPattern(expression string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}

var (
	// bareTag is the tag "!", which the parser drops without a trace.
	bareTag = lazyPattern(`(^|[\s\[{,:?])!([\s\]},<]|$)`)
	// markerLine is a directive, an end of document, or a start with more on its line.
	markerLine = lazyPattern(`(?m)^(%|\.\.\.|---.)`)
	// readComment is a comment that cloud-init, ytt, a shell or a template engine acts on.
	readComment = lazyPattern(`(?m)^#(!|@|cloud-|include|# *template:)|\{\{|\{%|\$\{|%\{|<%`)
	anchorName  = lazyPattern(`^[\w-]+$`)
	// shortDecimal is a number that a float64 tells from its neighbours.
	shortDecimal = lazyPattern(`^(0|-?[1-9]\d{0,14}|-?(0|[1-9]\d{0,6})\.\d{1,8})$`)
	// numberLike is what some parser reads as a number or a date.
	numberLike = lazyPattern(`(?i)^[-+]?(0[xob][\da-f_.p+-]*|[\d_.:+-][\d_.,:e+-]*|` +
		`\.inf|\.nan|\d{4}-\d\d?-\d\d?[t ].*)$`)
	// dottedDigits is a version or an IPv4 address, which none does.
	dottedDigits = lazyPattern(`^\d+(\.\d+){2,}$`)
)

// isPlainStream checks what the parser's nodes do not show.
func isPlainStream(text string) bool {
	isUnusual := func(r rune) bool { return r != '\n' && !unicode.IsGraphic(r) }
	firstLine, _, _ := strings.Cut(text, "\n")
	beginsWithReadComment := strings.HasPrefix(firstLine, "#") && readComment().MatchString(firstLine)
	return !beginsWithReadComment && !strings.ContainsFunc(text, isUnusual) &&
		!bareTag().MatchString(text) && !markerLine().MatchString(text)
}

// yamlChecker walks a document as it is written, and follows no alias.
type yamlChecker struct {
	anchors map[string]bool
	// endsInBreak is set if the text's last line is whole. If it is not, some
	// parsers add a line break to a block scalar that ends there.
	endsInBreak bool
}

func (c yamlChecker) trusts(node *yaml.Node, inFlow bool) bool {
	comments := node.HeadComment + "\n" + node.LineComment + "\n" + node.FootComment
	if node.Style&yaml.TaggedStyle != 0 || readComment().MatchString(comments) || !c.admitAnchor(node.Anchor) {
		return false
	}
	if node.Kind == yaml.ScalarNode {
		return c.trustsScalar(node, inFlow)
	}
	inFlow = inFlow || node.Style&yaml.FlowStyle != 0
	for i, child := range node.Content {
		isKey := node.Kind == yaml.MappingNode && i%2 == 0
		if (isKey && !isTextKey(child)) || !c.trusts(child, inFlow) {
			return false
		}
	}
	return true
}

// admitAnchor notes an anchor, and refuses one that is defined again or has an odd name.
func (c yamlChecker) admitAnchor(name string) bool {
	if name == "" {
		return true
	}
	isNew := !c.anchors[name]
	c.anchors[name] = true
	return isNew && anchorName().MatchString(name)
}

func (c yamlChecker) trustsScalar(node *yaml.Node, inFlow bool) bool {
	switch {
	case node.Style&(yaml.LiteralStyle|yaml.FoldedStyle) != 0:
		return c.endsInBreak
	case node.Style != 0:
		return true
	case inFlow && strings.ContainsAny(node.Value, ":?"): // {a:1} is one scalar or a pair
		return false
	}
	isConstant := slices.Contains([]string{"", "~", "null", "true", "false"}, node.Value)
	return isConstant || shortDecimal().MatchString(node.Value) || isPlainText(node)
}

func isTextKey(key *yaml.Node) bool {
	if key.Kind != yaml.ScalarNode || key.Anchor != "" || key.Value == "<<" {
		return false
	}
	return key.Style != 0 || isPlainText(key)
}

// typedWords have a type of their own in YAML 1.1, in some case of their letters.
var typedWords = []string{"true", "false", "yes", "no", "on", "off", "y", "n", "null", "=", "<<"}

// IsYAMLKeyword reports whether some parser gives an unquoted word a type other than text.
func IsYAMLKeyword(word string) bool {
	lower, _ := Case(word)
	return slices.Contains(typedWords, lower)
}

// isPlainText reports whether every parser reads an unquoted scalar as text.
func isPlainText(node *yaml.Node) bool {
	text := node.Value
	isSymbol := strings.HasPrefix(text, ":") // to Ruby
	if node.Tag != "!!str" || isSymbol || IsYAMLKeyword(text) {
		return false
	}
	return !numberLike().MatchString(text) || dottedDigits().MatchString(text)
}
