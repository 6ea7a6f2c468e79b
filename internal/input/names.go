package input

// names keeps strings that recur, by their length. A plan has millions of keys and few
// different ones, and comparing with a handful is faster than hashing.
type names [16][]string

func (n *names) find(text []byte) (name string, isKnown bool) {
	for _, name := range n[len(text)%len(n)] {
		if name == string(text) {
			return name, true
		}
	}
	return "", false
}

// add keeps the first names for good, since those are the keys. The later ones, such as types, share a place.
func (n *names) add(name string) {
	const most = 8
	alike := &n[len(name)%len(n)]
	*alike = append((*alike)[:min(len(*alike), most-1)], name)
}
