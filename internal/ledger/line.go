package ledger

import (
	"bytes"
	"crypto/hmac"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"hash"
	"slices"
)

// A line ends with the HMAC of all that comes before this.
var (
	signatureStart = []byte(`,"mac":"`)
	signatureEnd   = []byte(`"}`)
)

// signer signs and checks lines. It is not safe for concurrent use.
type signer struct{ mac hash.Hash }

func (k Key) signer() signer { return signer{hmac.New(sha256.New, []byte(k.digest("lines")))} }

// sign returns the signature of a line's body, in hex.
func (s signer) sign(body []byte) []byte {
	s.mac.Reset()
	s.mac.Write(body)
	return hex.AppendEncode(nil, s.mac.Sum(nil)[:digestSize])
}

// line writes an entry as JSON, with its signature as the last field.
func (s signer) line(e Entry) []byte {
	e.FormatVersion = FormatVersion
	body, _ := json.Marshal(e) // its fields are plain
	body = bytes.TrimSuffix(body, []byte("}"))
	return slices.Concat(body, signatureStart, s.sign(body), signatureEnd, []byte("\n"))
}

// isSigned reports whether a line was written under this key, and is unchanged.
func (s signer) isSigned(line []byte) bool {
	at := bytes.LastIndex(line, signatureStart)
	if at < 0 {
		return false
	}
	wanted := append(s.sign(line[:at]), signatureEnd...)
	return hmac.Equal(line[at+len(signatureStart):], wanted)
}

// lineStart begins each line of the current format.
var lineStart = []byte(`{"format_version":1,"object":"`)

// objectIn finds the object of a signed line without parsing it. It fails on a later format.
func objectIn(line []byte) (Digest, bool) {
	rest, isCurrent := bytes.CutPrefix(line, lineStart)
	object, _, _ := bytes.Cut(rest, []byte(`"`))
	return Digest(object), isCurrent
}
