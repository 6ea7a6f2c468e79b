package expect

import (
	"maps"
	"os"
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
		length := a.lengthNamed(approved, folder)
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
func (a *Approved) lengthNamed(stack, folder string) int {
	stack = path.Clean(stack)
	names := []string{stack}
	if ending := path.Ext(stack); ending != "" {
		names = append(names, strings.TrimSuffix(stack, ending), path.Dir(stack))
	}
	for _, name := range names {
		root, isNamed := strings.CutSuffix(filepath.ToSlash(folder), "/"+strings.TrimPrefix(name, "/"))
		if isNamed && a.isRootOf(name, filepath.FromSlash(root)) {
			return len(name)
		}
	}
	return 0
}

// isRootOf reports whether a name in the report is surely a path from root. A report leaves out the stacks
// with no changes, so db may be the only name that fits prod/db, and yet mean the db that stands beside prod.
func (a *Approved) isRootOf(name, root string) bool {
	if root == "" { // the name is the whole path
		return true
	}
	isLikely := slices.Contains(a.likelyRoots, root)
	for above := root; above != filepath.Dir(above); {
		above = filepath.Dir(above)
		_, err := os.Stat(filepath.Join(above, name))
		isRival := err == nil
		if isRival && (!isLikely || slices.Contains(a.likelyRoots, above)) {
			return false
		}
	}
	return true
}

// likelyRootsOf returns the folders from which a report's names most likely start: its own, and the current one.
func likelyRootsOf(reportPath string) []string {
	var roots []string
	for _, folder := range []string{filepath.Dir(reportPath), "."} {
		if absolute, err := filepath.Abs(folder); err == nil {
			roots = append(roots, absolute)
		}
	}
	return roots
}

// stackNames returns the stacks that have approved changes, in order.
func (a *Approved) stackNames() []string { return slices.Sorted(maps.Keys(a.stacks)) }
