package cloudformation

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/trueplan/trueplan/internal/relation"
)

// One stack name may be deployed to several accounts and regions. This file keeps such stacks apart.

// place says where a stack of a cloud assembly goes.
type place struct {
	name, environment string
	// id is set only if neither of those tells the stack from another.
	id string
}

// stacksOf keys each stack by its name, or by its id where the name is taken.
func stacksOf(artifacts []Artifact) Stacks {
	stacks, seen := Stacks{}, map[place]bool{}
	for _, artifact := range artifacts {
		name := artifact.StackName()
		where := place{name: name, environment: artifact.Entry.Get("environment").Text()}
		if seen[where] {
			where.id = artifact.ID
		}
		seen[where], artifact.Template.place = true, where
		if stacks[name] != nil {
			name = artifact.ID
		}
		stacks[stacks.freeKey(name)] = artifact.Template
	}
	return stacks
}

func (s Stacks) freeKey(name string) string {
	key := name
	for n := 2; s[key] != nil; n++ {
		key = fmt.Sprintf("%s#%d", name, n)
	}
	return key
}

// keyedLike gives each stack the key that it has on the other side, where another may have taken its name.
func (s Stacks) keyedLike(other Stacks) Stacks {
	keys := map[place]string{}
	for key, template := range other {
		if template != nil && template.place.name != "" {
			keys[template.place] = key
		}
	}
	keyed := Stacks{}
	var rest []string
	for _, key := range slices.Sorted(maps.Keys(s)) {
		if s[key] != nil && keys[s[key].place] != "" {
			keyed[keys[s[key].place]] = s[key]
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
	if template == nil || template.place.name == "" {
		return c.stackName == key
	}
	if c.stackName != template.place.name {
		return false
	}
	for _, other := range stacks {
		if other != nil && other != template && other.place.name == c.stackName {
			environment := strings.TrimPrefix(template.place.environment, "aws://")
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

func (c *ChangeSet) isOfSameStack(other *ChangeSet) bool {
	return c.stackName == other.stackName && cmp.Or(c.stackID, other.stackID) == cmp.Or(other.stackID, c.stackID)
}

// label is the stack's name, with its account and region if another of the sets shares it.
func (c *ChangeSet) label(sets []*ChangeSet) string {
	if slices.ContainsFunc(sets, func(other *ChangeSet) bool { return other != c && other.stackName == c.stackName }) {
		return c.stackName + " (" + c.environment() + ")"
	}
	return c.stackName
}
