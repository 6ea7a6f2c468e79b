package rename

// disjointSets joins things into groups. The zero value has each thing in a group of its own.
type disjointSets[Thing comparable] struct{ parents map[Thing]Thing }

// rootOf returns the one thing that stands for a group.
func (s *disjointSets[Thing]) rootOf(thing Thing) Thing {
	parent, hasParent := s.parents[thing]
	if !hasParent {
		return thing
	}
	root := s.rootOf(parent)
	s.parents[thing] = root
	return root
}

func (s *disjointSets[Thing]) join(a, b Thing) {
	if s.parents == nil {
		s.parents = map[Thing]Thing{}
	}
	if rootA, rootB := s.rootOf(a), s.rootOf(b); rootA != rootB {
		s.parents[rootB] = rootA
	}
}
