package cloudformation

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/trueplan/trueplan/internal/relation"
)

// One stack name may be deployed to several accounts and regions. This file keeps such stacks apart.

// destination says where a stack of a cloud assembly goes.
type destination struct {
	name, environment string
	// id is set only if neither of those tells the stack from another.
	id string
}

// StacksOf keys each stack by its name, or by its id where the name is taken.
func StacksOf(artifacts []Artifact) Stacks {
	stacks := Stacks{}
	seen := map[destination]bool{}
	for _, artifact := range artifacts {
		name := artifact.StackName()
		where := destination{name: name, environment: artifact.Entry.Get("environment").Text()}
		if seen[where] {
			where.id = artifact.ID
		}
		seen[where] = true
		artifact.Template.destination = where
		artifact.Template.artifact = &artifact

		if stacks[name] != nil {
			name = artifact.ID
		}
		stacks[stacks.freeKey(name)] = artifact.Template
	}
	return stacks
}

// freeKey returns the name, numbered if it is taken.
func (s Stacks) freeKey(name string) string {
	key := name
	for n := 2; s[key] != nil; n++ {
		key = fmt.Sprintf("%s#%d", name, n)
	}
	return key
}

// keyedLike gives each stack the key that it has on the other side, where another may have taken its name.
func (s Stacks) keyedLike(other Stacks) Stacks {
	keys := map[destination]string{}
	for key, template := range other {
		if template != nil && template.destination.name != "" {
			keys[template.destination] = key
		}
	}
	keyed := Stacks{}
	var rest []string
	for _, key := range slices.Sorted(maps.Keys(s)) {
		if s[key] != nil && keys[s[key].destination] != "" {
			keyed[keys[s[key].destination]] = s[key]
		} else {
			rest = append(rest, key)
		}
	}
	for _, key := range rest {
		keyed[keyed.freeKey(key)] = s[key]
	}
	return keyed
}

// isFor reports whether a change set is of the stack with a key. A name that stacks share does not settle that.
func (c *ChangeSet) isFor(key string, stacks Stacks) bool {
	template := stacks[key]
	if template == nil || template.destination.name == "" {
		return c.StackName == key
	}
	if c.StackName != template.destination.name {
		return false
	}
	for _, other := range stacks {
		if other != nil && other != template && other.destination.name == c.StackName {
			environment := strings.TrimPrefix(template.destination.environment, "aws://")
			account, region, _ := strings.Cut(c.environment(), "/")
			return environment == account+"/"+region || environment == "unknown-account/"+region
		}
	}
	return true
}

// environment returns "account/region", as the stack's id has them.
func (c *ChangeSet) environment() string {
	arn, _ := relation.ParseARN(c.stackID)
	return arn.Account + "/" + arn.Region
}

// isOfSameStack goes by the ids too, where both descriptions have one.
func (c *ChangeSet) isOfSameStack(other *ChangeSet) bool {
	idsAgree := c.stackID == "" || other.stackID == "" || c.stackID == other.stackID
	return c.StackName == other.StackName && idsAgree
}

// label is the stack's name, with its account and region if another of the sets shares it.
func (c *ChangeSet) label(sets []*ChangeSet) string {
	for _, other := range sets {
		if other != c && other.StackName == c.StackName {
			return c.StackName + " (" + c.environment() + ")"
		}
	}
	return c.StackName
}
