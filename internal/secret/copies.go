package secret

import (
	"iter"
	"slices"
	"strings"
)

// mostLayers is how many escapings or documents, one inside another, are undone.
const mostLayers = 3

// copiesIn returns the places in a text that hold a secret, as it is or in disguise.
func (k *Known) copiesIn(text string, counts counter) []span {
	if len(k.whole)+len(k.everywhere().whole) == 0 {
		return nil
	}
	const mostEncodings = 2 // as in the credentials of a container registry
	return k.find(text, counts, mostLayers, mostEncodings)
}

func (k *Known) find(text string, counts counter, layers, encodings int) []span {
	found := k.search(nil, text, counts)
	if k.shared != nil {
		found = k.shared.search(found, text, counts)
	}
	if layers > 0 {
		if plain, escapes := unescape(text); len(escapes) > 0 {
			for _, at := range k.find(plain, counts, layers-1, encodings) {
				found = append(found, span{escapes.sourceOf(at.start), escapes.sourceOf(at.end)})
			}
			return found
		}
	}
	if encodings == 0 {
		return found
	}
	for run := range base64Runs(text) {
		if k.isEncodedIn(text[run.start:run.end], encodings-1) {
			padded := len(text) - len(strings.TrimLeft(text[run.end:], "="))
			found = append(found, span{run.start, padded})
		}
	}
	return found
}

// isEncodedIn tries each alignment, since other letters may run into the base64.
func (k *Known) isEncodedIn(run string, encodings int) bool {
	const alignments = 4
	for skipped := 0; skipped < alignments && len(run)-skipped >= shortestRun; skipped++ {
		if len(k.find(decodeBase64(run[skipped:]), countsInValue, mostLayers, encodings)) > 0 {
			return true
		}
	}
	return false
}

// shortestRun is the length of shortestCopy bytes in base64.
const shortestRun = 6

// base64Runs iterates over the stretches of a text that may be base64, also over several lines.
func base64Runs(text string) iter.Seq[span] {
	const shortestWrapped = 60 // encoders break their lines at 60, 64 or 76
	return func(yield func(span) bool) {
		start := 0
		for i := 0; i <= len(text); i++ {
			if i < len(text) && (sextets[text[i]] >= 0 || (text[i] == '\n' && i-start >= shortestWrapped)) {
				continue
			}
			if i-start >= shortestRun && !yield(span{start, i}) {
				return
			}
			start = i + 1
		}
	}
}

// sextets has the worth of each letter in either alphabet of base64, and -1 for other bytes.
var sextets = func() []int8 {
	worth := slices.Repeat([]int8{-1}, 256)
	for i, letter := range "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/" {
		worth[letter] = int8(i)
	}
	worth['-'], worth['_'] = worth['+'], worth['/']
	return worth
}()

// decodeBase64 takes both alphabets at once and any length, which encoding/base64 does not.
func decodeBase64(run string) string {
	decoded := make([]byte, 0, len(run))
	pending, bits := 0, 0
	for i := range len(run) {
		if sextets[run[i]] < 0 {
			continue
		}
		pending, bits = pending<<6|int(sextets[run[i]]), bits+6
		if bits >= 8 {
			bits -= 8
			decoded = append(decoded, byte(pending>>bits))
		}
	}
	return string(decoded)
}
