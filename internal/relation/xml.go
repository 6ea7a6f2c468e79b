package relation

import (
	"encoding/xml"
	"errors"
	"io"
	"slices"
	"strings"
)

// deepestXML bounds the recursion on hostile input.
const deepestXML = 200

// XML ignores the order and quoting of attributes, how a character or an empty
// element is written, the declaration, and indentation. White space counts in an
// element that has text, no children, or xml:space. Comments and prefixes count.
func XML(text string) (string, bool) {
	// The decoder cannot tell &#10; from a line break, which in an attribute is
	// a space, nor a CDATA section of white space from indentation.
	hidesSpace := strings.Contains(text, "&#") || strings.Contains(text, "<![CDATA[")
	trimmed, _ := Trimmed(text)
	if !strings.HasPrefix(trimmed, "<") || hidesSpace {
		return "", false
	}

	reader := xmlReader{xml.NewDecoder(strings.NewReader(text))}
	document, ok := reader.content(xml.Name{}, false, 0)
	return document, ok && strings.HasPrefix(document, "<") && !strings.Contains(document, "\r")
}

// xmlReader writes the tokens that it reads in one spelling.
type xmlReader struct{ *xml.Decoder }

var xmlEscapes = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;", `"`, "&quot;")

// xmlContent is what stands between an element's tags, as far as it has been read.
type xmlContent struct {
	// whole has the text too, and markup only the elements and comments.
	whole, markup strings.Builder
	hasChild      bool
	// keepsSpace is set if white space is more than indentation.
	keepsSpace bool
}

func (c *xmlContent) addMarkup(markup string) {
	c.whole.WriteString(markup)
	c.markup.WriteString(markup)
}

func (c *xmlContent) addText(text string) {
	c.whole.WriteString(xmlEscapes.Replace(text))
	if words, _ := Trimmed(text); words != "" {
		c.keepsSpace = true
	}
}

func (c *xmlContent) String() string {
	if c.keepsSpace || !c.hasChild {
		return c.whole.String()
	}
	return c.markup.String()
}

// content reads up to the end of the element parent, or at depth 0 of the text.
func (r xmlReader) content(parent xml.Name, keepsSpace bool, depth int) (string, bool) {
	if depth >= deepestXML {
		return "", false
	}

	content := &xmlContent{keepsSpace: keepsSpace}
	for {
		token, err := r.RawToken()
		if err != nil {
			isOneElement := content.hasChild && !content.keepsSpace
			return content.String(), errors.Is(err, io.EOF) && depth == 0 && isOneElement
		}
		if end, isEnd := token.(xml.EndElement); isEnd {
			return content.String(), depth > 0 && end.Name == parent
		}
		if !r.addToken(content, token, depth) {
			return "", false
		}
	}
}

// addToken answers false for what has no one spelling, such as a DOCTYPE.
func (r xmlReader) addToken(content *xmlContent, token xml.Token, depth int) bool {
	switch t := token.(type) {
	case xml.StartElement:
		isSecondRoot := depth == 0 && content.hasChild
		element, ok := r.element(t, content.keepsSpace, depth+1)
		if !ok || isSecondRoot {
			return false
		}
		content.addMarkup(element)
		content.hasChild = true
	case xml.CharData:
		content.addText(string(t))
	case xml.Comment:
		content.addMarkup("<!--" + string(t) + "-->")
	case xml.ProcInst:
		return t.Target == "xml"
	default:
		return false
	}
	return true
}

// element reads the rest of an element, and writes it with its attributes in order.
func (r xmlReader) element(start xml.StartElement, keepsSpace bool, depth int) (string, bool) {
	var attributes []string
	seen := map[string]bool{}
	for _, attribute := range start.Attr {
		name := xmlName(attribute.Name)
		if seen[name] {
			return "", false
		}
		seen[name] = true
		attributes = append(attributes, " "+name+`="`+xmlEscapes.Replace(attribute.Value)+`"`)
	}
	slices.Sort(attributes)

	content, ok := r.content(start.Name, keepsSpace || seen["xml:space"], depth)
	name := xmlName(start.Name)
	return "<" + name + strings.Join(attributes, "") + ">" + content + "</" + name + ">", ok
}

func xmlName(name xml.Name) string {
	if name.Space == "" {
		return name.Local
	}
	return name.Space + ":" + name.Local
}
