package expect

import (
	"maps"
	"path"
	"path/filepath"
	"slices"
	"strings"
)

// stackFor returns the approved changes of a stack, which is planned in a folder. They
// are nil if the report has none: what was approved for one stack is not for another.
func (a *Approved) stackFor(name, folder string) map[object]change {
	if changes, isNamed := a.stacks[name]; isNamed {
		return changes
	}
	// A report on a lone plan does not name it.
	if changes, isLone := a.stacks[""]; isLone && len(a.stacks) == 1 {
		return changes
	}
	if name != "" {
		return nil
	}

	var best string
	bestLength := 0
	isTied := false
	for approved := range a.stacks {
		length := lengthNamed(approved, folder)
		isTied = length == bestLength || (isTied && length < bestLength)
		if length > bestLength {
			best = approved
			bestLength = length
		}
	}
	if isTied {
		return nil
	}
	return a.stacks[best]
}

// lengthNamed says how much of the end of a folder's path a stack's name spells. The
// folder live/eu/prod is named by eu/prod, by eu/prod/plan.json and by eu/prod.json.
func lengthNamed(stack, folder string) int {
	stack = path.Clean(stack)
	names := []string{stack}
	if ending := path.Ext(stack); ending != "" {
		names = append(names, strings.TrimSuffix(stack, ending), path.Dir(stack))
	}
	for _, name := range names {
		if strings.HasSuffix(filepath.ToSlash(folder), "/"+strings.TrimPrefix(name, "/")) {
			return len(name)
		}
	}
	return 0
}

// stackNames returns the stacks that have approved changes, in order.
func (a *Approved) stackNames() []string { return slices.Sorted(maps.Keys(a.stacks)) }
