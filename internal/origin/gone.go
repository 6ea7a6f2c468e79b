package origin

import (
	"slices"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/report"
	"github.com/trueplan/trueplan/internal/verdict"
)

// noLongerPlanned returns what the baseline planned and this stack does not.
func (s *stack) noLongerPlanned(base *stack) []report.Change {
	successors := counterparts(base.changes, s.changes)
	movedFrom := map[string]*report.Change{}
	for _, change := range s.changes {
		if change.PreviousAddress != "" {
			movedFrom[change.PreviousAddress] = change
		}
	}

	var all []report.Change
	for _, earlier := range base.changes {
		successor := successors[earlier]
		if successor == nil {
			successor = movedFrom[earlier.Address]
		}
		differences, isGone := goneFrom(earlier, successor)
		if !isGone {
			continue
		}
		gone := report.Change{
			Stack:           s.Name,
			Address:         earlier.Address,
			Deposed:         earlier.Deposed,
			Name:            earlier.Name,
			Type:            earlier.Type,
			PreviousAddress: earlier.PreviousAddress,
			Action:          earlier.Action,
			Verdict:         earlier.Verdict,
			Differences:     differences,
		}
		setOrigin(&gone, "")
		// Drift that has gone again is not adopted.
		isDriftGone := base.drifted[earlier.Address] != nil && s.drifted[earlier.Address] == nil
		gone.RevertsDrift = base.revertsDrift(&gone) && !isDriftGone
		all = append(all, gone)
	}
	return all
}

// goneFrom returns a copy of the differences that a successor lacks, which may be nil. A change
// whose action is no longer planned is gone whole, though it may have no differences.
func goneFrom(earlier, successor *report.Change) (differences []report.Difference, isGone bool) {
	if earlier.Action == plan.NoOp {
		return nil, false
	}
	differences = slices.DeleteFunc(append([]report.Difference{}, earlier.Differences...), isDropped)
	if successor == nil || successor.Action == plan.NoOp {
		return differences, true
	}

	isUpdate := earlier.Action == plan.Update
	switch {
	case isUpdate && (successor.Action == plan.Delete || successor.Action == plan.Forget):
		return nil, false // there is no object left to adopt anything
	case !isUpdate && successor.Action != earlier.Action:
		return differences, true
	case !isUpdate && earlier.Action != plan.Replace:
		return nil, false
	}

	stillPlanned := pathsOf(successor)
	differences = slices.DeleteFunc(differences, func(d report.Difference) bool {
		return stillPlanned.overlaps(d.Path)
	})
	return differences, len(differences) > 0
}

func isDropped(d report.Difference) bool { return d.Verdict == verdict.Dropped }

// pathSet has the paths of some differences as true, and each path that leads to one as false.
type pathSet map[string]bool

// pathsOf returns the paths that a change, which may be nil, will write.
func pathsOf(change *report.Change) pathSet {
	if change == nil {
		return nil
	}
	set := pathSet{}
	for _, d := range change.Differences {
		if isDropped(d) {
			continue
		}
		for _, above := range pathsAbove(d.Path) {
			if !set[above] {
				set[above] = false
			}
		}
		set[d.Path] = true
	}
	return set
}

// overlaps reports whether a path is one of the set, leads to one, or lies inside one.
func (set pathSet) overlaps(path string) bool {
	if _, found := set[path]; found {
		return true
	}
	isMember := func(above string) bool { return above != "" && set[above] }
	return slices.ContainsFunc(pathsAbove(path), isMember)
}

// pathsAbove returns each start of a path that may end a step, from the empty one on.
func pathsAbove(path string) []string {
	above := []string{""}
	for i, letter := range path {
		if letter == '.' || letter == '[' {
			above = append(above, path[:i])
		}
	}
	return above
}
