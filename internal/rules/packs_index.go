package rules

import (
	"cmp"
	_ "embed"
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/trueplan/trueplan/internal/plan"
)

//go:generate go test -run TestPackIndexIsCurrent -update

// packIndexText says which packs to parse for a type, so that a run reads few of them.
// After its heading, each line is a type or a glob of types, a tab, and a service's pack.
//
//go:embed packs/index.tsv
var packIndexText string

// packIndex finds the packs that have rules about a type.
type packIndex struct {
	// byName has each named type as it is written, and also normalized, as the aliases of a Pulumi type are.
	byName map[string][]string
	globs  []globInPack
}

// globInPack says that a pack has rules about the types that match a glob.
type globInPack struct {
	glob string
	pack string
}

var readPackIndex = sync.OnceValue(func() *packIndex {
	index := &packIndex{byName: map[string][]string{}}
	_, body, _ := strings.Cut(packIndexText, "\n")
	for line := range strings.Lines(body) {
		types, pack, _ := strings.Cut(strings.TrimSpace(line), "\t")
		index.add(types, pack)
	}
	return index
})

func (x *packIndex) add(types, pack string) {
	if strings.Contains(types, "*") {
		x.globs = append(x.globs, globInPack{types, pack})
		return
	}
	for _, name := range []string{types, plan.NormalizeName(types)} {
		x.byName[name] = append(x.byName[name], pack)
	}
}

// find returns a type's packs, relative to packRoot and sorted.
func (x *packIndex) find(t plan.Type) []string {
	found := slices.Clone(x.byName[t.Name])
	for _, alias := range t.Aliases {
		found = append(found, x.byName[alias]...)
	}

	namesType := namer(t)
	for _, entry := range x.globs {
		if namesType(entry.glob) {
			found = append(found, entry.pack)
		}
	}

	slices.Sort(found)
	return slices.Compact(found)
}

// packFolders lists the providers whose packs are not in a folder of their own name.
var packFolders = map[string]string{
	"azapi":        "azure",
	"azure-native": "azure",
	"azuread":      "azure",
	"azurerm":      "azure",
	"aws-native":   "cloudformation",
	"awscc":        "cloudformation",
}

// packFolder returns the folder that holds a provider's packs.
func packFolder(provider string) string {
	return packRoot + "/" + cmp.Or(packFolders[provider], provider)
}

// packsFor names the packs that may bear on a type: its provider's conventions,
// its service's rules, and the conventions of all providers, in that order.
func packsFor(t plan.Type) []string {
	names := []string{packFolder(t.Provider) + "/" + commonFile}
	for _, pack := range readPackIndex().find(t) {
		names = append(names, path.Join(packRoot, pack))
	}
	return append(names, path.Join(packRoot, commonFile))
}

// builtIn returns the built-in rules that cover a type, or that name it as the other side of a conflict.
// They come by priority, and then in the order of packsFor. Of two that clear a difference, a report names the first.
func builtIn(t plan.Type) []*Rule {
	var covering, others []packRule
	for _, name := range packsFor(t) {
		isOfProvider := path.Dir(name) == packFolder(t.Provider)
		for _, rule := range packRules(name) {
			switch {
			case rule.covers(t):
				covering = append(covering, rule)
			case isOfProvider && rule.conflictsWith(t):
				others = append(others, rule)
			}
		}
	}
	slices.SortStableFunc(covering, func(a, b packRule) int { return cmp.Compare(b.priority, a.priority) })

	// Two packs may apply one shared rule to a type: one by a glob, and one by name.
	var found []*Rule
	seen := map[string]bool{}
	for _, rule := range slices.Concat(covering, others) {
		if !seen[rule.ID] {
			found = append(found, rule.Rule)
		}
		seen[rule.ID] = true
	}
	return found
}
