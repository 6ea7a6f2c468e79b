package secret

import (
	"iter"
	"slices"
)

// shortestRun is the length of shortestCopy bytes in base64.
const shortestRun = 6

// base64Runs iterates over the stretches of a text that may be base64, also over several lines.
func base64Runs(text string) iter.Seq[span] {
	const shortestWrapped = 60 // encoders break their lines at 60, 64 or 76
	return func(yield func(span) bool) {
		start := 0
		for i := 0; i <= len(text); i++ {
			if i < len(text) {
				isWrapped := text[i] == '\n' && i-start >= shortestWrapped
				if sextets[text[i]] >= 0 || isWrapped {
					continue
				}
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
	worth['-'] = worth['+']
	worth['_'] = worth['/']
	return worth
}()

// decodeBase64 takes both alphabets at once and any length, which encoding/base64 does not.
func decodeBase64(run string) string {
	decoded := make([]byte, 0, len(run))
	var pending, bits int
	for i := range len(run) {
		if sextets[run[i]] < 0 {
			continue
		}
		pending = pending<<6 | int(sextets[run[i]])
		bits += 6
		if bits >= 8 {
			bits -= 8
			decoded = append(decoded, byte(pending>>bits))
		}
	}
	return string(decoded)
}
