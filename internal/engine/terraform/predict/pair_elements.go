package predict

import (
	"slices"

	"github.com/trueplan/trueplan/internal/value"
)

// maxCandidates bounds the search for an element's match.
const maxCandidates = 500

// pairElements gives each element of a planned list the index of its configured one, or nil
// if they do not line up. A set is planned in another order than it was written.
func pairElements(planned, configured value.Value) []int {
	if planned.Len() != configured.Len() {
		return nil
	}

	partners := make([]int, planned.Len())
	inPlace := true
	for i, item := range planned.Items() {
		partners[i] = i
		inPlace = inPlace && agrees(item, configured.Index(i))
	}
	if inPlace || planned.Len() == 1 {
		return partners
	}

	// Known elements choose first, since an unknown one agrees with anything.
	taken := make([]bool, planned.Len())
	for _, holdsUnknown := range []bool{false, true} {
		for i, item := range planned.Items() {
			if item.HoldsUnknown() != holdsUnknown {
				continue
			}
			partner := firstAgreeing(item, configured, taken)
			if partner < 0 {
				return nil
			}
			partners[i] = partner
			taken[partner] = true
		}
	}
	return partners
}

// firstAgreeing returns the index of the first configured element that is free and agrees with the planned one, or -1.
func firstAgreeing(planned, configured value.Value, taken []bool) int {
	for i := range min(len(taken), maxCandidates) {
		if !taken[i] && agrees(planned, configured.Index(i)) {
			return i
		}
	}
	return -1
}

// isAmbiguous reports whether blocks that differ could also pair up another way.
// They could if, from some block, taking another's partner in turn leads back to it.
func isAmbiguous(planned, configured value.Value, partners []int) bool {
	if planned.Len() < 2 || planned.Index(0).Kind() != value.Object {
		return false
	}
	if planned.Len() > maxCandidates {
		return true
	}

	return hasCycle(len(partners), func(i, j int) bool {
		own := configured.Index(partners[i])
		other := configured.Index(partners[j])
		// A swap between equal blocks changes nothing.
		bothDiffer := value.Compare(planned.Index(i), planned.Index(j)) != 0 && value.Compare(own, other) != 0
		return bothDiffer && agrees(planned.Index(i), other)
	})
}

// hasCycle searches a directed graph of n nodes, depth first.
func hasCycle(n int, hasEdge func(from, to int) bool) bool {
	onPath := make([]bool, n)
	done := make([]bool, n)

	var leadsBack func(from int) bool
	leadsBack = func(from int) bool {
		onPath[from] = true
		for to := range n {
			if done[to] || !hasEdge(from, to) {
				continue
			}
			if onPath[to] || leadsBack(to) {
				return true
			}
		}
		onPath[from] = false
		done[from] = true
		return false
	}

	for node := range n {
		if !done[node] && leadsBack(node) {
			return true
		}
	}
	return false
}

// agrees reports whether nothing that is known of a planned value rules out
// that it was configured so. Lists inside it may be sets.
func agrees(planned, configured value.Value) bool {
	switch {
	case planned.Kind() == value.Unknown || configured.IsUnset():
		return true
	case configured.Kind() == value.Unknown: // the plan knew no more than the evaluation
		return planned.HoldsUnknown()
	case planned.IsScalar() || configured.IsScalar():
		return planned.IsScalar() && configured.IsScalar() && planned.Text() == configured.Text()
	case planned.Kind() == value.Object && configured.Kind() == value.Object:
		for key, field := range configured.Fields() {
			if !agrees(planned.Get(key), field) {
				return false
			}
		}
		return true
	}

	isConfigured := func(item value.Value) bool {
		return slices.ContainsFunc(configured.Elements(), func(other value.Value) bool { return agrees(item, other) })
	}
	isPlanned := func(other value.Value) bool {
		return slices.ContainsFunc(planned.Elements(), func(item value.Value) bool { return agrees(item, other) })
	}
	return allOf(planned.Elements(), isConfigured) && allOf(configured.Elements(), isPlanned)
}
