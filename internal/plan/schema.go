package plan

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/trueplan/trueplan/internal/value"
)

// Schema is what a provider or service publishes about one attribute. A list
// and its elements share one Schema. A nil Schema knows nothing.
type Schema struct {
	Fields map[string]*Schema
	// NormalizedNames is set if the keys of Fields went through NormalizeName.
	NormalizedNames bool
	// Default is the value that leaving the attribute out stands for.
	Default value.Value
	// LikelyDefault is a published default that no second source bears out. It clears nothing.
	LikelyDefault value.Value

	// Shape is the kind of value, and Element that of a collection's members.
	Shape, Element Shape
	// Complete is set if Fields names every attribute, with all its facts.
	Complete bool

	Unordered  bool
	Sensitive  bool
	WriteOnly  bool
	CreateOnly bool
	// MayReplace is set if the service decides whether an edit replaces the resource.
	MayReplace bool
	// Identifier is set for a part of what tells the resource from others of its type.
	Identifier bool
	// Computed is set if the provider chooses the value when the configuration does not.
	Computed bool
	// ReadOnly is set if no configuration can set the value.
	ReadOnly bool
	// FreeForm is set for a document whose keys and types are the user's.
	FreeForm bool
	// Block is set for a nested block, which a configuration can generate
	// without the plan showing it.
	Block bool
}

// Shape tells apart the kinds of value that look alike in JSON.
type Shape uint8

// The shapes.
const (
	AnyShape Shape = iota // not known, or chosen by the configuration
	StringShape
	NumberShape
	BoolShape
	ListShape
	SetShape
	MapShape
	ObjectShape
)

// Field returns the schema of a nested attribute, or nil.
func (s *Schema) Field(name string) *Schema {
	if s == nil {
		return nil
	}
	if s.NormalizedNames {
		name = NormalizeName(name)
	}
	return s.Fields[name]
}

// NormalizeName drops case and separators from a name, since engines disagree on where
// words end: s3_bucket, S3::Bucket and s3Bucket are one name.
func NormalizeName(name string) string {
	return strings.Map(func(r rune) rune {
		if r == '_' || r == ':' {
			return -1
		}
		return unicode.ToLower(r)
	}, name)
}

// NormalizesTo reports whether NormalizeName gives that for a name, without building the text.
func NormalizesTo(name, normalized string) bool {
	for _, r := range name {
		if r == '_' || r == ':' {
			continue
		}
		next, size := utf8.DecodeRuneInString(normalized)
		if size == 0 || next != unicode.ToLower(r) {
			return false
		}
		normalized = normalized[size:]
	}
	return normalized == ""
}

// Facts returns what is known, which is nothing for a nil Schema.
func (s *Schema) Facts() Schema {
	if s == nil {
		return Schema{}
	}
	return *s
}
