package secret

import (
	"encoding/base64"
	"net/url"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/trueplan/trueplan/internal/input"
	"github.com/trueplan/trueplan/internal/relation"
	"github.com/trueplan/trueplan/internal/value"
)

// addParts remembers what a configuration may take out of a secret: the fields
// of a document, its lines, a URL's password, or what its base64 holds.
func (k *Known) addParts(text string, layers int) {
	if layers == 0 {
		return
	}
	if document, isDocument := relation.JSON(value.NewString(text)); isDocument {
		k.addFields(document, layers-1)
		return
	}
	if decoded, err := base64.StdEncoding.DecodeString(text); err == nil && isReadable(string(decoded)) {
		k.addPart(string(decoded), false, layers-1)
	}
	if strings.Contains(text, "://") {
		if address, err := url.Parse(text); err == nil {
			password, _ := address.User.Password()
			k.addPart(password, true, 0)
		}
	}
	if strings.Contains(strings.TrimSpace(text), "\n") {
		for line := range strings.Lines(text) {
			k.addLine(strings.TrimSpace(line))
		}
	}
}

// isReadable tells text from the bytes that any other string decodes to as base64.
func isReadable(text string) bool {
	isBinary := func(r rune) bool { return !unicode.IsPrint(r) && !unicode.IsSpace(r) }
	return utf8.ValidString(text) && !strings.ContainsFunc(text, isBinary)
}

// addFields remembers each scalar of a document that is a secret as a whole.
func (k *Known) addFields(document value.Value, layers int) {
	for i, item := range document.Items() {
		if item.IsComposite() {
			k.addFields(item, layers)
			continue
		}
		isCredential := document.Kind() == value.Object && Named(document, document.Keys()[i])
		k.addPart(item.Text(), isCredential, layers)
	}
}

// setting is a line of YAML, of an INI file or of a file of variables.
var setting = input.LazyRegexp(`^(?:- |export )?"?([\w./-]+)"?(?::(?:\s+|$)|\s*=\s*)["']?([^=].*?)?["']?,?$`)

// addLine passes over what many texts share: keys, short commands, and the frame of a PEM block.
func (k *Known) addLine(line string) {
	const shortestSentence = 24
	match := setting().FindStringSubmatch(line)
	isPadded := match != nil && match[2] == "" && strings.HasSuffix(line, "=") // base64, and no key
	if match != nil && !isPadded {
		k.addPart(match[2], IsTelling(match[1]), 0)
		return
	}
	isFrame := strings.HasPrefix(line, "-----") || strings.HasPrefix(line, "#!")
	line = strings.TrimPrefix(line, "- ")
	if !isFrame && (len(line) >= shortestSentence || !strings.Contains(line, " ")) {
		k.addPart(line, false, 0)
	}
}

// addPart keeps a commonplace, such as the region beside a password, to the secret's own resource.
func (k *Known) addPart(text string, isCredential bool, layers int) {
	switch {
	case isCredential || !IsCommonplace(text):
		if k.everywhere().insertForms(text) {
			k.addParts(text, layers)
		}
	case k.shared != nil:
		k.insertForms(text)
	}
}
