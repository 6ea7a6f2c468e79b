package rules

import (
	"embed"
	"errors"
	"fmt"
	"slices"
	"sync"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/report"
)

// Data is the `data` section of a file of rules: which types hold data, and what protects that.
type Data struct {
	Stateful, Stateless TypeGlobs
	Protections         []Protection
}

// Protection says that a setting protects an object's data while it has certain values.
type Protection struct {
	Kind report.ProtectionKind
	// Types is empty for any type.
	Types TypeGlobs
	// Settings are paths, with dots. With none, the resource is itself the protection of others, as a lock is.
	Settings []string
	// While has the values that turn it on. If there are none, it is on unless it has one of Unless.
	While, Unless []string
}

// Holding is what is known of whether a type holds data.
type Holding uint8

// What may be known.
const (
	UnknownHolding Holding = iota
	Stateful
	Stateless
)

// The keys of the section. One that ends in ! is required.
var (
	dataKeys       = []string{"stateful", "stateless", "protections"}
	protectionKeys = []string{"kind!", "types", "settings", "is", "unless"}
)

var protectionKinds = []report.ProtectionKind{
	report.Retain, report.FinalSnapshot, report.DeletionProtection, report.OnlyIfEmpty, report.Recoverable,
}

// ParseData reads the `data` section of a file, which may have none.
func ParseData(name string, text []byte) (Data, error) {
	root, err := decodeDocument(text)
	if err != nil {
		return Data{}, fmt.Errorf("%s: %w", name, err)
	}
	if root == nil {
		return Data{}, nil
	}
	f := &file{name: name}
	data := f.mapping(root, "the file", fileKeys).data()
	return data, errors.Join(f.mistakes...)
}

// data reads the section from the top of a file.
func (m mapping) data() Data {
	node := m.fields["data"]
	if node == nil || node.Tag == "!!null" {
		return Data{}
	}
	section := m.mapping(node, "`data`", dataKeys)
	data := Data{
		Stateful:  NewTypeGlobs(section.texts("stateful")...),
		Stateless: NewTypeGlobs(section.texts("stateless")...),
	}
	for _, item := range section.items("protections") {
		data.Protections = append(data.Protections, m.mapping(item, "a protection", protectionKeys).protection())
	}
	return data
}

func (m mapping) protection() Protection {
	p := Protection{
		Kind:     choice(m, "kind", protectionKinds...),
		Types:    NewTypeGlobs(m.texts("types")...),
		Settings: m.texts("settings"),
		While:    m.texts("is"),
		Unless:   m.texts("unless"),
	}
	switch {
	case p.Settings == nil && p.Types == nil:
		m.fail("", "a protection needs `settings` or `types`")
	case p.While != nil && p.Unless != nil:
		m.fail("unless", "give `is` or `unless`, not both")
	case p.While == nil && p.Unless == nil:
		p.While = []string{"true"}
	}
	return p
}

//go:embed data/*.yaml
var dataFiles embed.FS

// The built-in files are read when first needed: the lists of types only once something is destroyed.
var (
	builtInProtections = sync.OnceValue(func() Data { return builtInData("protections") })
	builtInTypes       = sync.OnceValue(func() []Data {
		return []Data{builtInData("aws"), builtInData("azure"), builtInData("google"), builtInData("other")}
	})
)

func builtInData(name string) Data {
	path := "data/" + name + ".yaml"
	text, readErr := dataFiles.ReadFile(path)
	data, err := ParseData(path, text)
	if err = errors.Join(readErr, err); err != nil {
		panic(err) // a test reads every file
	}
	return data
}

// HoldingOf says whether a type holds data. The user's files come before the
// built-in ones, and in either a type that is on both lists is stateful.
func HoldingOf(t plan.Type, user []Data) Holding {
	names := NamesOf(t)
	if holding := holdingIn(user, names); holding != UnknownHolding {
		return holding
	}
	return holdingIn(builtInTypes(), names)
}

func holdingIn(files []Data, names TypeNames) Holding {
	switch {
	case slices.ContainsFunc(files, func(d Data) bool { return d.Stateful.Match(names) }):
		return Stateful
	case slices.ContainsFunc(files, func(d Data) bool { return d.Stateless.Match(names) }):
		return Stateless
	}
	return UnknownHolding
}

// ProtectionsOf returns the protections that an object of a type may have.
func ProtectionsOf(t plan.Type, user []Data) []Protection {
	names := NamesOf(t)
	var found []Protection
	for _, data := range append([]Data{builtInProtections()}, user...) {
		for _, p := range data.Protections {
			if p.Types == nil || p.Types.Match(names) {
				found = append(found, p)
			}
		}
	}
	return found
}
