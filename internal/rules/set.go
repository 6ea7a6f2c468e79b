package rules

import (
	"embed"
	"errors"
	"io/fs"
	"slices"
	"strings"
	"sync"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/report"
)

// A pack is named FAMILY.yaml or FAMILY.TOPIC.yaml, and is parsed only when a
// provider of its family turns up, which keeps start-up short.
//
//go:embed packs/*.yaml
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

var packs = sync.OnceValue(func() map[string]func() []*Rule {
	names, _ := fs.Glob(packFiles, "packs/*.yaml") // the pattern is valid
	files := map[string][]string{}
	for _, name := range names {
		family, _, _ := strings.Cut(strings.TrimPrefix(name, "packs/"), ".")
		files[family] = append(files[family], name)
	}
	loaders := map[string]func() []*Rule{}
	for family, names := range files {
		loaders[family] = sync.OnceValue(func() []*Rule { return loadPacks(names) })
	}
	return loaders
})

func loadPacks(names []string) []*Rule {
	parsed, faults := make([][]*Rule, len(names)), make([]error, len(names))
	var parsing sync.WaitGroup
	for i, name := range names {
		parsing.Go(func() {
			text, _ := packFiles.ReadFile(name) // it was listed a moment ago
			parsed[i], faults[i] = parse(name, text, report.Rule)
		})
	}
	parsing.Wait()
	if err := errors.Join(faults...); err != nil {
		panic(err) // a test loads every pack
	}
	return slices.Concat(parsed...)
}

func familyRules(family string) []*Rule {
	if load, ok := packs()[family]; ok {
		return load()
	}
	return nil
}

// Set is the built-in rules and the user's. It is not safe for concurrent use.
type Set struct {
	user    []*Rule
	without *Rule
	types   map[plan.Type]*typeRules
}

type typeRules struct {
	values  *Cursor
	outputs *Cursor
	aliases []*Rule
	// rivals is set if a resource of the type can be the other side of a fight.
	rivals bool
}

// NewSet returns the built-in rules with the user's added.
func NewSet(user ...*Rule) *Set { return &Set{user: user, types: map[plan.Type]*typeRules{}} }

// Without returns the set less one rule, to show what that rule is needed for.
func (s *Set) Without(rule *Rule) *Set {
	less := NewSet(s.user...)
	less.without = rule
	return less
}

// ForCures returns the set less those of the user's rules that clear something
// and do not say that they may cure.
func (s *Set) ForCures() *Set {
	cautious := []Role{Ordered, Exact, Literal, Telltale, Secret, Contested, Moving}
	return NewSet(slices.DeleteFunc(slices.Clone(s.user), func(r *Rule) bool { return !r.Cures && !slices.Contains(cautious, r.Role) })...)
}

// All returns every rule, ordered by id.
func (s *Set) All() []*Rule {
	all := slices.Clone(s.user)
	for _, load := range packs() {
		all = append(all, load()...)
	}
	slices.SortStableFunc(all, func(a, b *Rule) int { return strings.Compare(a.ID, b.ID) })
	return all
}

// For returns the rules that bear on a type: the built-in ones first, so that
// a verdict rests on an assertion only if it needs one.
func (s *Set) For(t plan.Type) []*Rule {
	var found []*Rule
	for _, rule := range slices.Concat(familyRules(Family(t.Provider)), familyRules(everyFamily), s.user) {
		if rule != s.without && rule.covers(t) {
			found = append(found, rule)
		}
	}
	return found
}

// Root returns the cursor at the root of a resource.
func (s *Set) Root(t plan.Type) *Cursor { return s.of(t).values }

func (s *Set) of(t plan.Type) *typeRules {
	if known, ok := s.types[t]; ok {
		return known
	}
	var values, outputs []thread
	found := &typeRules{}
	for _, rule := range s.For(t) {
		threads := &values
		if rule.Role.AboutOutputs() {
			threads = &outputs
		}
		for i := range rule.patterns {
			*threads = append(*threads, thread{rule, &rule.patterns[i], 0})
		}
		if rule.Role == Names {
			found.aliases = append(found.aliases, rule)
		}
	}
	found.rivals = slices.ContainsFunc(slices.Concat(familyRules(Family(t.Provider)), s.user), func(r *Rule) bool { return r.isRival(t) })
	naming := Naming{CamelCase: t.CamelCase}
	found.values, found.outputs = newCursor(naming, values), newCursor(naming, outputs)
	s.types[t] = found
	return found
}
