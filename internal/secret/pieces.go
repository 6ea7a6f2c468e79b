package secret

import (
	"index/suffixarray"
	"slices"
	"strings"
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

// Has reports whether a text stands in a secret. One that reads like a setting counts only as
// a third of it or more, or a connection string would hide every "postgres" and "prod".
func (p Pieces) Has(text string) bool {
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
