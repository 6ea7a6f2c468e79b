package intercept

import (
	"bytes"
	"slices"

	"github.com/trueplan/trueplan/internal/input"
	"github.com/trueplan/trueplan/internal/plan"
)

// Sources has the text of the configuration of every module, by path. It is searched
// and not parsed: a search only spares a dry run, so it errs on the side of a match.
type Sources map[string][]byte

// Mentions reports whether a text stands anywhere in the configuration.
func (s Sources) Mentions(wanted string) bool {
	for _, text := range s {
		if bytes.Contains(text, []byte(wanted)) {
			return true
		}
	}
	return false
}

// RefersTo reports whether anything may use a resource of the type.
func (s Sources) RefersTo(typeName string) bool { return s.Mentions(typeName + ".") }

// MayRead reports whether the configuration may read one of these attributes of a
// type. Any reference counts, but for a plain one to another of the type's attributes.
func (s Sources) MayRead(typeName string, schema *plan.Schema, attributes []string) bool {
	for _, text := range s {
		for _, afterType := range bytes.Split(text, []byte(typeName))[1:] {
			if mayLeadTo(afterType, schema, attributes) {
				return true
			}
		}
	}
	return false
}

// namedAttribute matches what follows a type in a reference that names one
// attribute, as in `.web.id` and `.web[each.key].id`.
var namedAttribute = input.LazyRegexp(`^\.[\w-]+(?:\[[\w.* ]*\]|\["[\w./:-]*"\]|\.\*|\.\d+)?\.([\w-]+)`)

// mayLeadTo reports whether the text after a type's name may be a reference to one of the attributes.
func mayLeadTo(afterType []byte, schema *plan.Schema, attributes []string) bool {
	isReference := bytes.HasPrefix(bytes.TrimLeft(afterType, " \t\r\n"), []byte("."))
	if !isReference {
		return false
	}
	match := namedAttribute().FindSubmatch(afterType)
	if match == nil {
		return true
	}
	name := string(match[1])
	return schema.Field(name) == nil || slices.Contains(attributes, name)
}
