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
func (s *Set) NeedsUnchanged(t plan.Type) bool { return len(s.of(t).aliases) > 0 || s.of(t).rivals }

// IndexAliases gathers the evidence in unchanged resources.
func (s *Set) IndexAliases(unchanged []plan.Resource) *AliasIndex {
	n := &AliasIndex{targets: map[string]string{}}
	for _, resource := range unchanged {
		naming := Naming{CamelCase: resource.Type.CamelCase}
		for _, rule := range s.of(resource.Type).aliases {
			target := naming.Field(resource.Values, rule.Target)
			for key, alias := range resource.Values.Fields() {
				if target.Kind() == value.String && alias.Kind() == value.String && naming.Matches(key, rule.Paths...) {
					n.add(alias.Text(), target.Text())
				}
			}
		}
	}
	return n
}

func (n *AliasIndex) add(alias, target string) {
	if known, seen := n.targets[alias]; seen && known != target {
		target = ""
	}
	n.targets[alias] = target
}

// resolve returns what an alias names. A short alias is looked up where the
// resource that uses it lives, so its target must live there too.
func (n *AliasIndex) resolve(alias string, home relation.ARN) (string, bool) {
	if n == nil || n.targets[alias] == "" {
		return "", false
	}
	target := n.targets[alias]
	if arn, ok := relation.ParseARN(target); ok && !strings.HasPrefix(alias, "arn:") {
		return target, arn.Account == home.Account && arn.Region == home.Region
	}
	return target, true
}
