package relation

import (
	"encoding/xml"
	"errors"
	"io"
	"slices"
	"strings"
)

const deepestXML = 200

// XML ignores the order and quoting of attributes, how a character or an empty
// element is written, the declaration, and indentation. White space counts in an
// element that has text, no children, or xml:space. Comments and prefixes count.
func XML(text string) (string, bool) {
	// The decoder cannot tell &#10; from a line break, which in an attribute is
	// a space, nor a CDATA section of white space from indentation.
	hidesSpace := strings.Contains(text, "&#") || strings.Contains(text, "<![CDATA[")
	if trimmed, _ := Trimmed(text); !strings.HasPrefix(trimmed, "<") || hidesSpace {
		return "", false
	}
	reader := xmlReader{xml.NewDecoder(strings.NewReader(text))}
	document, ok := reader.content(xml.Name{}, false, 0)
	return document, ok && strings.HasPrefix(document, "<") && !strings.Contains(document, "\r")
}

type xmlReader struct{ *xml.Decoder }

var xmlEscapes = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;", `"`, "&quot;")

// content reads up to the end of the element parent, or at depth 0 of the text.
func (r xmlReader) content(parent xml.Name, keepsSpace bool, depth int) (string, bool) {
	var whole, markup strings.Builder
	both, hasChild := io.MultiWriter(&whole, &markup), false
	for depth < deepestXML {
		token, err := r.RawToken()
		if err != nil {
			return markup.String(), errors.Is(err, io.EOF) && depth == 0 && hasChild && !keepsSpace
		}
		var piece string
		switch t := token.(type) {
		case xml.StartElement:
			element, ok := r.element(t, keepsSpace, depth+1)
			if !ok || depth == 0 && hasChild {
				return "", false
			}
			piece, hasChild = element, true
		case xml.EndElement:
			if keepsSpace || !hasChild {
				return whole.String(), depth > 0 && t.Name == parent
			}
			return markup.String(), depth > 0 && t.Name == parent
		case xml.CharData:
			whole.WriteString(xmlEscapes.Replace(string(t)))
			words, _ := Trimmed(string(t))
			keepsSpace = keepsSpace || words != ""
		case xml.Comment:
			piece = "<!--" + string(t) + "-->"
		case xml.ProcInst:
			if t.Target != "xml" {
				return "", false
			}
		default:
			return "", false
		}
		_, _ = io.WriteString(both, piece) // a builder does not fail
	}
	return "", false
}

func (r xmlReader) element(start xml.StartElement, keepsSpace bool, depth int) (string, bool) {
	var attributes []string
	names := map[string]bool{}
	for _, attribute := range start.Attr {
		name := xmlName(attribute.Name)
		if names[name] {
			return "", false
		}
		names[name], attributes = true, append(attributes, " "+name+`="`+xmlEscapes.Replace(attribute.Value)+`"`)
	}
	slices.Sort(attributes)
	content, ok := r.content(start.Name, keepsSpace || names["xml:space"], depth)
	name := xmlName(start.Name)
	return "<" + name + strings.Join(attributes, "") + ">" + content + "</" + name + ">", ok
}

func xmlName(name xml.Name) string {
	if name.Space == "" {
		return name.Local
	}
	return name.Space + ":" + name.Local
}
