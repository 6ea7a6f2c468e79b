package judge

import (
	"cmp"
	"slices"

	"github.com/trueplan/trueplan/internal/relation"
	"github.com/trueplan/trueplan/internal/value"
)

const (
	// mostPairsTried bounds the one round of pairing that tries every pair.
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

func (p *pairing) candidates(isSet bool) []candidate {
	before := p.single(old)
	after := p.single(wanted)
	if len(before)*len(after) > mostPairsTried {
		return nil
	}
	// Of two lone leftovers, one was most likely edited into the other.
	areLone := len(before) == 1 && len(after) == 1
	placesCount := !isSet && len(p.items[old]) == len(p.items[wanted])

	var candidates []candidate
	for _, b := range before {
		for _, a := range after {
			score := likeness(p.items[old][b], p.items[wanted][a])
			isRelated := score > 0 || (placesCount && a == b)
			if score >= enoughLikeness || (areLone && isRelated) {
				candidates = append(candidates, candidate{pair{b, a}, score})
			}
		}
	}
	return candidates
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
	if before.Len() == 1 && after.Len() == 1 {
		return likeness(before.Index(0), after.Index(0))
	}
	return 0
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
