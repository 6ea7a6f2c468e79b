package rules

import (
	"strings"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/relation"
	"github.com/trueplan/trueplan/internal/value"
)

// AliasIndex is the evidence in the resources that a plan leaves alone.
type AliasIndex struct {
	// targets maps an alias to what it names. It is empty where two disagree.
	targets map[string]string
}

// NeedsUnchanged reports whether an unchanged resource of this type can be evidence, so
// that a reader knows which ones to keep.
func (s *Set) NeedsUnchanged(t plan.Type) bool {
	sorted := s.of(t)
	return len(sorted.aliases) > 0 || sorted.canConflict || t.IsManagedPolicy()
}

// IndexAliases gathers the evidence in unchanged resources.
func (s *Set) IndexAliases(unchanged []plan.Resource) *AliasIndex {
	index := &AliasIndex{targets: map[string]string{}}
	for _, resource := range unchanged {
		for _, rule := range s.of(resource.Type).aliases {
			index.addResource(resource, rule)
		}
	}
	return index
}

// addResource records each attribute that the rule calls an alias.
func (x *AliasIndex) addResource(resource plan.Resource, rule *Rule) {
	naming := Naming{CamelCase: resource.Type.CamelCase}
	target := naming.Field(resource.Values, rule.Target)
	if target.Kind() != value.String {
		return
	}
	for key, alias := range resource.Values.Fields() {
		if alias.Kind() == value.String && naming.Matches(key, rule.Paths...) {
			x.add(alias.Text(), target.Text())
		}
	}
}

func (x *AliasIndex) add(alias, target string) {
	if known, seen := x.targets[alias]; seen && known != target {
		target = ""
	}
	x.targets[alias] = target
}

// resolve returns what an alias names. A short alias is looked up in the scope of the resource that uses it,
// so its target must live there too.
func (x *AliasIndex) resolve(alias string, scope relation.ARN) (string, bool) {
	if x == nil || x.targets[alias] == "" {
		return "", false
	}
	target := x.targets[alias]

	arn, isARN := relation.ParseARN(target)
	isShort := !strings.HasPrefix(alias, "arn:")
	if isARN && isShort {
		return target, arn.Account == scope.Account && arn.Region == scope.Region
	}
	return target, true
}
