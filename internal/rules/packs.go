package rules

import (
	"bytes"
	"embed"
	"errors"
	"io/fs"
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/verdict"
)

// A pack is named FAMILY.yaml or FAMILY.TOPIC.yaml, and is parsed only when a
// provider of its family turns up, which keeps start-up short. Under types/ lies
// the long tail, of which a rule is parsed only when one of its types does.
//
//go:embed packs/*.yaml packs/types/*.yaml
var packFiles embed.FS

const everyFamily = "common"

// families lists the providers that do not have a family of their own name.
var families = map[string]string{
	"azurerm": "azure", "azapi": "azure", "azuread": "azure", "azure-native": "azure",
	"awscc": "cloudformation", "aws-native": "cloudformation",
}

// Family returns the name of the packs that hold a provider's rules.
func Family(provider string) string {
	if family, ok := families[provider]; ok {
		return family
	}
	return provider
}

// byFamily returns a loader for each family that has files.
func byFamily[Item any](pattern string, load func(names []string) []Item) func() map[string]func() []Item {
	return sync.OnceValue(func() map[string]func() []Item {
		names, _ := fs.Glob(packFiles, pattern) // the pattern is valid
		files := map[string][]string{}
		for _, name := range names {
			family, _, _ := strings.Cut(path.Base(name), ".")
			files[family] = append(files[family], name)
		}
		loaders := map[string]func() []Item{}
		for family, names := range files {
			loaders[family] = sync.OnceValue(func() []Item { return load(names) })
		}
		return loaders
	})
}

var (
	packs = byFamily("packs/*.yaml", func(names []string) []*Rule { return loadPacks(names, lean) })
	// wholePacks have their sources and examples too.
	wholePacks = byFamily("packs/*.yaml", func(names []string) []*Rule { return loadPacks(names, bytes.Clone) })
	tails      = byFamily("packs/types/*.yaml", cutTails)
)

// lean blanks the keys that judging does not need, which are half of the text.
func lean(text []byte) []byte {
	kept, isNeeded := make([]byte, 0, len(text)), true
	for line := range bytes.Lines(text) {
		if !bytes.HasPrefix(line, []byte("     ")) {
			key, _, _ := bytes.Cut(line, []byte(":"))
			isNeeded = !slices.Contains([]string{"    source", "    example", "    twin", "    not_in_schema"}, string(key))
		}
		if !isNeeded {
			line = []byte("\n")
		}
		kept = append(kept, line...)
	}
	return kept
}

func loadPacks(names []string, prepare func([]byte) []byte) []*Rule {
	parsed, faults := make([][]*Rule, len(names)), make([]error, len(names))
	var parsing sync.WaitGroup
	for i, name := range names {
		parsing.Go(func() {
			text, _ := packFiles.ReadFile(name) // it was listed a moment ago
			parsed[i], faults[i] = parse(name, prepare(text), verdict.Rule)
		})
	}
	parsing.Wait()
	if err := errors.Join(faults...); err != nil {
		panic(err) // a test loads every pack
	}
	return slices.Concat(parsed...)
}

// tail is one rule of the long tail, with its types as its second line gives them.
type tail struct {
	types []string
	rule  func() *Rule
}

func cutTails(names []string) (all []tail) {
	const start = "\n  - id: "
	for _, name := range names {
		file, _ := packFiles.ReadFile(name) // it was listed a moment ago
		parts := strings.Split(string(file), start)
		skipped := 0
		for _, text := range parts[1:] {
			_, second, _ := strings.Cut(text, "\n    types: ")
			second, _, _ = strings.Cut(second, "\n")
			t, gap := tail{}, skipped
			for glob := range strings.SplitSeq(strings.Trim(second, "[]"), ", ") {
				t.types = append(t.types, expandChoices(strings.Trim(glob, `"`))...)
			}
			t.rule = sync.OnceValue(func() *Rule {
				parsed, err := parse(name, []byte(parts[0]+strings.Repeat("\n", gap)+start+text), verdict.Rule)
				if err != nil {
					panic(err) // a test loads every rule
				}
				return parsed[0]
			})
			all, skipped = append(all, t), skipped+strings.Count(text, "\n")+1
		}
	}
	return all
}

func loaded[Item any](loaders map[string]func() []Item, family string) []Item {
	if load, ok := loaders[family]; ok {
		return load()
	}
	return nil
}

// builtIn returns the rules that may bear on a type.
func builtIn(t plan.Type) []*Rule {
	found, names := slices.Clone(loaded(packs(), Family(t.Provider))), namer(t)
	for _, tail := range loaded(tails(), Family(t.Provider)) {
		if slices.ContainsFunc(tail.types, names) {
			found = append(found, tail.rule())
		}
	}
	return append(found, loaded(packs(), everyFamily)...)
}

func allBuiltIn() (all []*Rule) {
	for _, load := range wholePacks() {
		all = append(all, load()...)
	}
	for _, load := range tails() {
		for _, tail := range load() {
			all = append(all, tail.rule())
		}
	}
	return all
}
