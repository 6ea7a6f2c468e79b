package facts

import (
	"net/url"
	"strings"
	"sync"

	"github.com/trueplan/trueplan/internal/plan"
)

// Table holds the schemas of one provider as sorted lines, so that a type is
// found without reading the rest. A line is a key, a tab and its content:
//
//	#version        6.46.0
//	@1f             port:n protocol:s
//	aws_example     arn:sR rule:eoUB@1f tags:ms
//
// A key with # is a note. One with @ is a nested object, which is written once
// however often it is used. Any other is a type. After a field's name come its
// shape and that of its elements (see shapeLetters), its flags (see flagsOf),
// and the object that has its own fields.
type Table struct {
	text string

	// The mutex guards what has been parsed so far, by the key of its line.
	mutex   sync.Mutex
	types   map[string]*plan.Schema
	objects map[string]fields
}

// fields are those of an object, by name.
type fields = map[string]*plan.Schema

const (
	noteMark   = "#"
	objectMark = "@"
	// shapeLetters is indexed by plan.Shape: any, string, number, bool, list, set, map, object.
	shapeLetters = "asnblemo"
	// flagLetters stand for the flags of flagsOf.
	flagLetters = "CRSWUB"
)

// flagsOf lists the flags in the order of flagLetters.
func flagsOf(s *plan.Schema) [len(flagLetters)]*bool {
	return [...]*bool{&s.Computed, &s.ReadOnly, &s.Sensitive, &s.WriteOnly, &s.Unordered, &s.Block}
}

// NewTable takes the text that WriteTable returned.
func NewTable(text string) *Table {
	return &Table{text: text, types: map[string]*plan.Schema{}, objects: map[string]fields{}}
}

// Note returns what the table says of itself under a name, or "".
func (t *Table) Note(name string) string {
	content, _ := t.find(noteMark + name)
	return content
}

// Types returns the names of the types, sorted. A nil Table has none.
func (t *Table) Types() []string {
	if t == nil {
		return nil
	}
	var names []string
	for line := range strings.Lines(t.text) {
		key, _, _ := strings.Cut(line, "\t")
		if isTypeKey(key) {
			names = append(names, key)
		}
	}
	return names
}

func isTypeKey(key string) bool {
	return !strings.HasPrefix(key, noteMark) && !strings.HasPrefix(key, objectMark)
}

// Schema returns a type's schema, or nil. Its parts are shared, so do not edit it.
func (t *Table) Schema(typeName string) *plan.Schema {
	if t == nil || !isTypeKey(typeName) {
		return nil
	}

	t.mutex.Lock()
	defer t.mutex.Unlock()

	schema, seen := t.types[typeName]
	if seen {
		return schema
	}
	if attributes := t.object(typeName); attributes != nil {
		schema = &plan.Schema{Shape: plan.ObjectShape, Complete: true, Fields: attributes}
	}
	t.types[typeName] = schema
	return schema
}

// find bisects the text for the line that has a key.
func (t *Table) find(wanted string) (content string, found bool) {
	rest := t.text
	for rest != "" {
		middleLine := strings.LastIndexByte(rest[:len(rest)/2], '\n') + 1
		earlier := rest[:middleLine]
		line, later, _ := strings.Cut(rest[middleLine:], "\n")
		key, content, _ := strings.Cut(line, "\t")

		switch {
		case key == wanted:
			return strings.TrimSpace(content), true
		case key < wanted:
			rest = later
		default:
			rest = earlier
		}
	}
	return "", false
}

// object returns the fields on a line, or nil if there is no such line.
func (t *Table) object(key string) fields {
	if object, seen := t.objects[key]; seen {
		return object
	}
	content, found := t.find(key)
	if !found {
		return nil
	}

	t.objects[key] = nil // so that an object that holds itself ends
	object := fields{}
	for entry := range strings.FieldsSeq(content) {
		escaped, code, _ := strings.Cut(entry, ":")
		name, _ := url.QueryUnescape(escaped) // WriteTable escaped it
		object[name] = t.field(code)
	}
	t.objects[key] = object
	return object
}

// field reads what follows a field's name, such as eoUB@1f.
func (t *Table) field(code string) *plan.Schema {
	field := &plan.Schema{}
	letters, id, isNested := strings.Cut(code, objectMark)
	for i, letter := range letters {
		shape := strings.IndexRune(shapeLetters, letter)
		flag := strings.IndexRune(flagLetters, letter)
		switch {
		case flag >= 0:
			*flagsOf(field)[flag] = true
		case shape >= 0 && i == 0:
			field.Shape = plan.Shape(shape)
		case shape >= 0:
			field.Element = plan.Shape(shape)
		}
	}
	field.Computed = field.Computed || field.ReadOnly

	if isNested {
		field.Fields = t.object(objectMark + id)
		field.Complete = field.Fields != nil
	}
	return field
}
