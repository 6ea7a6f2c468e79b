package origin

import (
	"crypto/sha256"
	"encoding/base64"
	"strconv"
	"strings"
	"sync"
)

// fingerprint is what a comparison needs of a change, beyond the values that a report shows.
// Each part is a hash. An empty one stands for what cannot be compared, and matches nothing.
type fingerprint struct {
	// object tells this object from another at the same address. It is empty if the
	// input garbles or cuts values, so that no difference can be taken as it is shown.
	object string
	// context is all that the change does besides writing known values, with the
	// configuration behind its unknowns.
	context string
	// values are all those that the change writes. Differences leave some out, such as the empty ones of a create.
	values string
}

// noID is the object part of a change that has no id.
const noID = "-"

// String is the stored form. To change what a part covers, change its hash too: an older report then matches nothing.
func (f fingerprint) String() string { return f.object + "." + f.context + "." + f.values }

// parseFingerprint takes any other text for a fingerprint that matches nothing.
func parseFingerprint(text string) fingerprint {
	object, rest, _ := strings.Cut(text, ".")
	context, values, _ := strings.Cut(rest, ".")
	return fingerprint{object: object, context: context, values: values}
}

// matches compares one part of two fingerprints.
func matches(part, other string) bool { return part != "" && part == other }

// digest collects texts for a hash.
type digest []byte

// digests has those that are done with, since each change takes three.
var digests = sync.Pool{New: func() any { return new(digest) }}

// newDigest returns an empty one, which is of no use after its sum.
func newDigest() *digest {
	d := digests.Get().(*digest)
	*d = (*d)[:0]
	return d
}

// add writes each text after its length, so that none can pass for two.
func (d *digest) add(texts ...string) {
	for _, text := range texts {
		*d = strconv.AppendInt(*d, int64(len(text)), 10)
		*d = append(*d, ':')
		*d = append(*d, text...)
	}
}

// sum returns the hash, and gives the digest back for another use.
func (d *digest) sum() string {
	const keptBytes = 12
	hash := sha256.Sum256(*d)
	digests.Put(d)
	return base64.RawURLEncoding.EncodeToString(hash[:keptBytes])
}

// objectOf returns the object part of a fingerprint.
func objectOf(id string) string {
	if id == "" {
		return noID
	}
	d := newDigest()
	d.add(id)
	return d.sum()
}

// AreOfOtherObjects reports whether two stored fingerprints show that their changes are to different objects.
func AreOfOtherObjects(first, second string) bool {
	one, other := parseFingerprint(first).object, parseFingerprint(second).object
	isTold := func(object string) bool { return object != "" && object != noID }
	return isTold(one) && isTold(other) && one != other
}

// WriteOtherValues reports whether two stored fingerprints show that their changes write different values.
func WriteOtherValues(first, second string) bool {
	one, other := parseFingerprint(first).values, parseFingerprint(second).values
	return one != "" && other != "" && one != other
}
