package judge

import "github.com/trueplan/trueplan/internal/value"

// pathSet answers whether a path touches any of some differences, in time that depends on that path alone.
// It is a tree, and nil is the empty set.
type pathSet struct {
	isMember bool
	// Most paths have no sibling, so the first step below needs no map.
	firstStep value.Step
	first     *pathSet
	others    map[value.Step]*pathSet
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
	step := identityOf(path[0])
	below := s.next(step).with(path[1:])
	switch {
	case s.first == nil || s.firstStep == step:
		s.firstStep = step
		s.first = below
	case s.others == nil:
		s.others = map[value.Step]*pathSet{step: below}
	default:
		s.others[step] = below
	}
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
	if step = identityOf(step); step == s.firstStep {
		return s.first
	}
	return s.others[step]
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
