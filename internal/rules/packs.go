package rules

import (
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"sync"

	"go.yaml.in/yaml/v3"

	"github.com/trueplan/trueplan/internal/verdict"
)

// packFiles holds the built-in rules. A pack is one file of them:
//
//	packs/PROVIDER/SERVICE.yaml  all rules for the types of one service
//	packs/PROVIDER/common.yaml   conventions that hold throughout the provider
//	packs/common.yaml            conventions of more than one provider
//
// A rule that several packs need is defined once, without types, in the shared.yaml
// beside them or above them. Each pack applies it to its own types with `use`.
//
//go:embed packs/*.yaml packs/*/*.yaml
var packFiles embed.FS

const (
	packRoot   = "packs"
	commonFile = "common.yaml"
	sharedFile = "shared.yaml"
)

// pack is a file of built-in rules, as it is written.
type pack struct {
	// typePrefixes say which types belong to a service. The longest prefix of all packs wins.
	typePrefixes []string
	entries      []*packEntry
}

// packEntry is an item of a pack's `rules`: a rule's definition, or a use of a shared one.
type packEntry struct {
	ID  string
	Use string
	// Priority puts a rule before others that bear on the same value. The highest comes first.
	Priority int
	// Formerly has the ids of the rules that were merged into this one.
	Formerly []string

	file      string
	node      *yaml.Node
	providers []string // those of the file
}

// packRule is a rule as one pack applies it.
type packRule struct {
	*Rule
	priority int
}

// Packs are parsed when they are first needed. A mistake in one panics, since a test loads them all.
var (
	readPack  = oncePerFile(decodePack)
	packRules = oncePerFile(buildPack)
)

// oncePerFile remembers what load returns for each file.
func oncePerFile[Result any](load func(name string) (Result, error)) func(name string) Result {
	var loaders sync.Map
	return func(name string) Result {
		loader, _ := loaders.LoadOrStore(name, sync.OnceValues(func() (Result, error) { return load(name) }))
		result, err := loader.(func() (Result, error))()
		if err != nil {
			panic(err)
		}
		return result
	}
}

// decodePack parses a file. One that does not exist is an empty pack: few providers have conventions.
func decodePack(name string) (*pack, error) {
	text, err := packFiles.ReadFile(name)
	if errors.Is(err, fs.ErrNotExist) {
		return &pack{}, nil
	}
	if err != nil {
		return nil, err
	}

	var document yaml.Node
	if err := yaml.Unmarshal(text, &document); err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	if len(document.Content) == 0 {
		return nil, fmt.Errorf("%s: the file is empty", name)
	}

	f := &file{name: name}
	top := f.mapping(document.Content[0], "the pack", []string{"version!", "provider", "type_prefixes", "rules!"})
	providers := top.texts("provider")
	decoded := &pack{typePrefixes: top.texts("type_prefixes")}
	for _, node := range top.items("rules") {
		entry := &packEntry{file: name, node: node, providers: providers}
		if err := node.Decode(entry); err != nil {
			f.fail(node, "%v", err)
		}
		decoded.entries = append(decoded.entries, entry)
	}
	return decoded, errors.Join(f.mistakes...)
}

// buildPack returns the rules that a pack defines or uses, in the order that it lists them.
func buildPack(name string) ([]packRule, error) {
	var built []packRule
	for _, entry := range readPack(name).entries {
		definition, types, err := entry.resolve()
		if err != nil {
			return nil, err
		}
		rule, err := definition.build(types)
		if err != nil {
			return nil, err
		}
		built = append(built, packRule{rule, definition.Priority})
	}
	return built, nil
}

// resolve returns the definition that an entry stands for and, if the entry is a use, the types that it gives.
func (e *packEntry) resolve() (definition *packEntry, types []*yaml.Node, err error) {
	if e.Use == "" {
		return e, nil, nil
	}

	f := &file{name: e.file}
	use := f.mapping(e.node, "a use of a shared rule", []string{"use!", "types!"})
	use.texts("types") // reports an empty list, which would otherwise mean every type
	definition = findShared(path.Dir(e.file), e.Use)
	if definition == nil {
		use.fail("use", "no %s beside or above this file defines %q", sharedFile, e.Use)
	}
	return definition, use.items("types"), errors.Join(f.mistakes...)
}

// findShared returns the shared rule with an id that the packs of a folder can use, or nil.
func findShared(folder, id string) *packEntry {
	for _, place := range []string{folder, packRoot} {
		for _, entry := range readPack(path.Join(place, sharedFile)).entries {
			if entry.ID == id {
				return entry
			}
		}
	}
	return nil
}

// build parses a definition. A shared one is read as if the given types were written after its id.
func (e *packEntry) build(types []*yaml.Node) (*Rule, error) {
	node := *e.node
	if types != nil {
		const afterID = 2 // a mapping's keys and values alternate
		key := &yaml.Node{Kind: yaml.ScalarNode, Value: "types"}
		list := &yaml.Node{Kind: yaml.SequenceNode, Content: types}
		node.Content = slices.Insert(slices.Clone(node.Content), afterID, key, list)
	}

	f := &file{name: e.file}
	rule := f.rule(&node, e.providers, verdict.Rule)
	rule.FormerIDs = e.Formerly
	return rule, errors.Join(f.mistakes...)
}

// packNames lists every pack, apart from the files of shared definitions.
var packNames = sync.OnceValue(func() []string {
	// Glob fails only on a malformed pattern.
	ofProviders, _ := fs.Glob(packFiles, path.Join(packRoot, "*", "*.yaml"))
	names := slices.DeleteFunc(ofProviders, func(name string) bool { return path.Base(name) == sharedFile })
	return append(names, path.Join(packRoot, commonFile))
})

// allBuiltIn returns every built-in rule once. A shared rule has the types of all its uses.
var allBuiltIn = sync.OnceValue(func() []*Rule {
	var definitions []*packEntry
	typesOf := map[*packEntry][]*yaml.Node{}
	for _, name := range packNames() {
		for _, entry := range readPack(name).entries {
			definition, types, err := entry.resolve()
			if err != nil {
				panic(err)
			}
			if _, seen := typesOf[definition]; !seen {
				definitions = append(definitions, definition)
			}
			typesOf[definition] = append(typesOf[definition], types...)
		}
	}

	var all []*Rule
	for _, definition := range definitions {
		rule, err := definition.build(typesOf[definition])
		if err != nil {
			panic(err)
		}
		all = append(all, rule)
	}
	return all
})
