package secret

import (
	"index/suffixarray"
	"slices"
	"strings"
	"unicode"
)

// Pieces finds the texts from which a known secret may have been put together, as by a template.
type Pieces struct {
	// index is of all the secrets, each with a zero byte after it. ends has the places of those.
	index *suffixarray.Index
	ends  []int
}

// Pieces indexes the secrets that are known by now in the whole plan.
func (k *Known) Pieces() Pieces {
	var all []byte
	var ends []int
	for text := range k.everywhere().whole {
		ends = append(ends, len(all)+len(text))
		all = append(append(all, text...), 0)
	}
	return Pieces{suffixarray.New(all), ends}
}

// HasAny reports whether a text, one of its words, or a telling stretch of one stands in a secret.
func (p Pieces) HasAny(text string) bool {
	isSeparator := func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }
	hasPiece := func(word string) bool { return p.has(word) || p.hasStretchOf(word) }
	return p.has(text) || slices.ContainsFunc(strings.FieldsFunc(text, isSeparator), hasPiece)
}

// hasStretchOf finds a piece that other letters run into, as in mysql's -pPASSWORD.
func (p Pieces) hasStretchOf(word string) bool {
	const length = 8
	for start := 0; start+length <= len(word); start++ {
		stretch := word[start : start+length]
		if len(p.index.Lookup([]byte(stretch), 1)) > 0 && !IsCommonplace(stretch) {
			return true
		}
	}
	return false
}

// has reports whether a text stands in a secret. One that reads like a setting counts only as
// a third of it or more, or a connection string would hide every "postgres" and "prod".
func (p Pieces) has(text string) bool {
	const largestShare = 3
	core := strings.Trim(text, " \t\r-_.,:/@()[]")
	if isTooPlain(core) {
		return false
	}
	if !IsCommonplace(core) {
		return len(p.index.Lookup([]byte(core), 1)) > 0
	}
	isMuchOfIt := func(at int) bool { return largestShare*len(core) >= p.lengthAt(at) }
	return slices.ContainsFunc(p.index.Lookup([]byte(core), -1), isMuchOfIt)
}

// lengthAt returns the length of the secret at a place in the index.
func (p Pieces) lengthAt(at int) int {
	i, _ := slices.BinarySearch(p.ends, at)
	if i == 0 {
		return p.ends[0]
	}
	return p.ends[i] - p.ends[i-1] - 1
}
