package secret

import (
	"strings"
)

// mostLayers is how many escapings or documents, one inside another, are undone.
const mostLayers = 3

// copiesIn returns the places in a text that hold a secret, as it is or in disguise.
func (k *Known) copiesIn(text string, isCopy copyTest) []span {
	if len(k.whole)+len(k.everywhere().whole) == 0 {
		return nil
	}
	const mostEncodings = 2 // as in the credentials of a container registry
	return k.find(text, isCopy, mostLayers, mostEncodings)
}

// find searches a text as it is, then with up to so many layers of escapes undone, and
// then inside up to so many layers of base64.
func (k *Known) find(text string, isCopy copyTest, layers, encodings int) []span {
	found := k.search(nil, text, isCopy)
	if k.shared != nil {
		found = k.shared.search(found, text, isCopy)
	}

	if layers > 0 {
		if plain, escapes := unescape(text); len(escapes) > 0 {
			for _, at := range k.find(plain, isCopy, layers-1, encodings) {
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
		if len(k.find(decodeBase64(run[skipped:]), isCopyInValue, mostLayers, encodings)) > 0 {
			return true
		}
	}
	return false
}
