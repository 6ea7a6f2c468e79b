package predict

import (
	"hash/crc32"
	"slices"
	"strconv"
	"strings"

	"github.com/trueplan/trueplan/internal/value"
)

// Where two blocks add to one list, the provider takes them in the order of its
// SDK's sets: by the decimal text of a CRC-32 of each element.

// inSetOrder sorts elements, and drops repeats, by the text that the SDK hashes for each.
func inSetOrder(elements []value.Value, hashed func(value.Value) string) []value.Value {
	sorted := slices.SortedFunc(slices.Values(elements), func(a, b value.Value) int {
		return strings.Compare(setCode(hashed(a)), setCode(hashed(b)))
	})
	return slices.CompactFunc(sorted, func(a, b value.Value) bool { return hashed(a) == hashed(b) })
}

// setCode returns the text by which the SDK sorts an element.
func setCode(hashed string) string {
	return strconv.FormatUint(uint64(crc32.ChecksumIEEE([]byte(hashed))), 10)
}

// principalHash returns the text that the SDK hashes for a `principals` block.
func principalHash(block value.Value) string {
	scalar := func(v value.Value) string { return v.Text() + ";" }
	text := "identifiers:{"
	for _, identifier := range inSetOrder(block.Get("identifiers").Elements(), scalar) {
		text += scalar(identifier)
	}
	return text + "};type:" + scalar(block.Get("type"))
}

// conditionHash returns the text that the SDK hashes for a `condition` block.
func conditionHash(block value.Value) string {
	text := "test:" + block.Get("test").Text() + ";values:("
	for _, v := range block.Get("values").Strings() {
		text += v + ";"
	}
	return text + ");variable:" + block.Get("variable").Text() + ";"
}
