package judge

import "github.com/trueplan/trueplan/internal/value"

// pathSet answers whether a path touches any of some differences, in time that depends on that path alone.
// It is a tree, and nil is the empty set.
type pathSet struct {
	isMember bool
	below    map[value.Step]*pathSet
}

func newPathSet(differences []Difference, include func(Difference) bool) *pathSet {
	var set *pathSet
	for _, d := range differences {
		if include(d) {
			set = set.with(d.Path)
		}
	}
	return set
}

func (s *pathSet) with(path value.Path) *pathSet {
	if s == nil {
		s = &pathSet{}
	}
	if len(path) == 0 {
		s.isMember = true
		return s
	}
	if s.below == nil {
		s.below = map[value.Step]*pathSet{}
	}
	s.below[identityOf(path[0])] = s.next(path[0]).with(path[1:])
	return s
}

// identityOf leaves out the index of an element that has a label.
func identityOf(step value.Step) value.Step {
	if step.Key != "" {
		step.Index = 0
	}
	return step
}

func (s *pathSet) next(step value.Step) *pathSet {
	if s == nil {
		return nil
	}
	return s.below[identityOf(step)]
}

func (s *pathSet) has(path value.Path) bool {
	for _, step := range path {
		s = s.next(step)
	}
	return s != nil && s.isMember
}

func (s *pathSet) overlaps(path value.Path) bool {
	for _, step := range path {
		if s != nil && s.isMember {
			return true
		}
		s = s.next(step)
	}
	return s != nil
}
