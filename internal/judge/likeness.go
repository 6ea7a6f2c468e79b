package judge

import (
	"cmp"
	"maps"
	"slices"

	"github.com/trueplan/trueplan/internal/relation"
	"github.com/trueplan/trueplan/internal/value"
)

const (
	// mostPairsTried bounds the round of pairing that tries every pair.
	mostPairsTried = 64 * 64
	// enoughLikeness is the share of two elements that must be alike for them to pair.
	enoughLikeness = 0.5
)

// candidate is two elements that may be one, edited.
type candidate struct {
	pair
	likeness float64
}

// joinSimilar pairs what is left by likeness, the most alike first.
func (p *pairing) joinSimilar(isSet bool) {
	candidates := p.candidates(isSet)
	slices.SortStableFunc(candidates, func(x, y candidate) int { return cmp.Compare(y.likeness, x.likeness) })
	for _, c := range candidates {
		if p.partners[old][c.pair[old]] == unpaired && p.partners[wanted][c.pair[wanted]] == unpaired {
			p.join(c.pair[old], c.pair[wanted])
		}
	}
}

// candidates returns the pairs of single elements that are alike enough.
func (p *pairing) candidates(isSet bool) []candidate {
	before := p.single(old)
	after := p.single(wanted)
	// Of two lone leftovers, one was most likely edited into the other.
	areLone := len(before) == 1 && len(after) == 1
	// So were leftovers that stand in each other's places.
	areInPlace := !isSet && len(p.items[old]) == len(p.items[wanted]) && slices.Equal(before, after)

	var candidates []candidate
	for _, tried := range p.worthTrying(before, after) {
		was := p.items[old][tried[old]]
		will := p.items[wanted][tried[wanted]]
		score := likeness(was, will)
		keepsPlace := areInPlace && tried[old] == tried[wanted]
		isPlain := was.Len() <= 1 && will.Len() <= 1

		isLoneEdit := areLone && (score > 0 || keepsPlace)
		isEditInPlace := keepsPlace && (score > 0 || isPlain)
		if score >= enoughLikeness || isLoneEdit || isEditInPlace {
			candidates = append(candidates, candidate{tried, score})
		}
	}
	return candidates
}

// worthTrying returns every pair if there are few. Otherwise each wanted element is tried against
// the old one of the same rank, and those with which it shares a value that no other has.
func (p *pairing) worthTrying(before, after []int) []pair {
	var pairs []pair
	if len(before)*len(after) <= mostPairsTried {
		for _, b := range before {
			for _, a := range after {
				pairs = append(pairs, pair{b, a})
			}
		}
		return pairs
	}

	owners := p.ownersOfLeaves(before)
	for rank, a := range after {
		if rank < len(before) {
			pairs = append(pairs, pair{before[rank], a})
		}
		for _, b := range owners.likeliestFor(p.items[wanted][a]) {
			pairs = append(pairs, pair{b, a})
		}
	}
	return pairs
}

// leafOwners has, for each value at each path, the old element that holds it, or unpaired if several do.
type leafOwners map[string]int

func (p *pairing) ownersOfLeaves(before []int) leafOwners {
	owners := leafOwners{}
	for _, b := range before {
		for _, leaf := range leavesOf(p.items[old][b]) {
			if _, isShared := owners[leaf]; isShared {
				owners[leaf] = unpaired
			} else {
				owners[leaf] = b
			}
		}
	}
	return owners
}

// likeliestFor returns the few old elements that share most of their own values with a wanted one.
func (o leafOwners) likeliestFor(item value.Value) []int {
	const most = 3
	votes := map[int]int{}
	for _, leaf := range leavesOf(item) {
		if owner, found := o[leaf]; found && owner != unpaired {
			votes[owner]++
		}
	}
	byVotes := func(x, y int) int { return cmp.Or(cmp.Compare(votes[y], votes[x]), cmp.Compare(x, y)) }
	likeliest := slices.SortedFunc(maps.Keys(votes), byVotes)
	return likeliest[:min(len(likeliest), most)]
}

// leavesOf names each plain value inside an element, with its field.
func leavesOf(item value.Value) []string {
	var leaves []string
	item.Walk(func(path value.Path, v value.Value) bool {
		if v.IsScalar() {
			leaves = append(leaves, path.Name()+"="+v.Text())
		}
		return true
	})
	slices.Sort(leaves)
	return slices.Compact(leaves)
}

// likeness is the share of two values that is alike, from 0 to 1.
func likeness(before, after value.Value) float64 {
	if after.Kind() == value.Unknown {
		return enoughLikeness
	}
	if before.Kind() == value.Object && after.Kind() == value.Object {
		return likenessOfFields(before, after)
	}
	if _, resembles := relation.Resemble(before, after); resembles || value.Equal(before, after) {
		return 1
	}
	if before.Len() > 0 && before.Len() == after.Len() {
		return likenessOfElements(before, after)
	}
	return 0
}

// likenessOfElements is the mean over two lists of one length.
func likenessOfElements(before, after value.Value) float64 {
	var alike float64
	for i, element := range before.Items() {
		alike += likeness(element, after.Items()[i])
	}
	return alike / float64(before.Len())
}

// likenessOfFields is the mean over the fields that either side sets.
func likenessOfFields(before, after value.Value) float64 {
	var alike, fields float64
	for key := range value.UnionKeys(before, after) {
		if !before.Get(key).IsZero() || !after.Get(key).IsZero() {
			alike += likeness(before.Get(key), after.Get(key))
			fields++
		}
	}
	if fields == 0 {
		return 1
	}
	return alike / fields
}
