package predict

import (
	"strings"

	"github.com/zclconf/go-cty/cty"
)

// affordsCall pays in advance for a function that may make or do far more than it is given.
func (e *evaluator) affordsCall(name string, args []cty.Value) bool {
	cost := costOfCall(name, args)
	return cost <= largestValue && e.spend(int64(cost))
}

// costOfCall is for arguments that the table trusts. It is a float, since it multiplies.
func costOfCall(name string, args []cty.Value) float64 {
	text := func(i int) string { return fromCty(args[i]).Text() }
	length := func(i int) float64 { return float64(len(text(i))) }
	switch name {
	case "indent":
		width, _ := unmarked(args[0]).AsBigFloat().Float64()
		return width * float64(1+strings.Count(text(1), "\n"))
	case "join":
		return length(0) * countOf(args[1])
	case "replace":
		return costOfReplacing(text(0), text(1), text(2))
	case "split", "csvdecode", "regexall":
		return costOfSplitting(name, text(0), text(len(args)-1))
	case "jsondecode", "yamldecode":
		return 2 * perElement * float64(strings.Count(text(0), ",")+strings.Count(text(0), "\n"))
	case "regex":
		return length(0) * length(1) / matchesPerByte
	case "format", "formatlist":
		return costOfFormatting(text(0), args[1:])
	case "distinct": // which compares each pair
		return countOf(args[0]) * countOf(args[0]) * perElement / 4
	case "setproduct":
		return costOfProduct(args)
	}
	return 0
}

// matchesPerByte is how many steps of a pattern cost as much as one byte that is made.
const matchesPerByte = 4

// countOf returns the number of a collection's members, or 1 for any other value.
func countOf(v cty.Value) float64 {
	if !isCollection(v) {
		return 1
	}
	return float64(sizeOf(v))
}

// costOfReplacing bounds what replace() makes. A pattern may match at every position.
func costOfReplacing(text, search, replacement string) float64 {
	pattern, isPattern := betweenSlashes(search)
	if !isPattern {
		return float64(strings.Count(text, search)) * float64(len(replacement))
	}
	return float64(len(text)+1) * (float64(len(replacement)) + float64(len(pattern))/matchesPerByte)
}

// costOfSplitting bounds the members that split(), csvdecode() or regexall() makes of a text.
// The first argument is the separator or the pattern.
func costOfSplitting(name, first, text string) float64 {
	switch name {
	case "split":
		return float64(strings.Count(text, first)) * perElement
	case "csvdecode": // each row repeats the header
		header, _, _ := strings.Cut(text, "\n")
		return float64(strings.Count(text, "\n")) * float64(len(header)+perElement*strings.Count(header, ","))
	}
	return float64(len(text)) * float64(len(first)+perElement*strings.Count(first, "(")) / matchesPerByte
}

// costOfFormatting allows for verbs that pad, or that name one argument again and again.
func costOfFormatting(layout string, args []cty.Value) float64 {
	const widestPadding = 99
	rows := 1.0
	widest := widestPadding
	for _, arg := range args {
		rows = max(rows, countOf(arg))
		for _, item := range fromCty(arg).Elements() {
			widest = max(widest, len(item.Text()))
		}
	}
	verbs := strings.Count(layout, "%")
	return rows * (float64(len(layout)) + float64(verbs)*float64(widest))
}

// costOfProduct is the number of rows that setproduct() makes, times their average size.
func costOfProduct(args []cty.Value) float64 {
	rows := 1.0
	rowSize := 0.0
	for _, arg := range args {
		count := max(countOf(arg), 1)
		rows *= count
		rowSize += perElement + float64(fromCty(arg).Size())/count
	}
	return rows * rowSize
}
