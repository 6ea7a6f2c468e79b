package main

import (
	"fmt"
	"slices"
	"strings"
)

// figuresOf sums the files up. Rates are for 1,000 lines of code, tests left out.
func figuresOf(files []sourceFile) string {
	var sizes []int
	var lines, code, comments, testLines float64
	counts := map[kind]float64{}
	for _, file := range files {
		if file.isTest {
			testLines += float64(file.lines)
			continue
		}
		sizes = append(sizes, file.lines)
		lines += float64(file.lines)
		code += float64(file.code)
		comments += float64(file.comments)
		for _, found := range file.findings {
			counts[found.kind]++
		}
	}
	if len(sizes) == 0 {
		return "no source files\n"
	}
	slices.Sort(sizes)
	return strings.Join([]string{
		fmt.Sprintf("median file, lines: %d", sizes[len(sizes)/2]),
		fmt.Sprintf("comment lines for each line of code: %.2f", comments/code),
		fmt.Sprintf("lines over 120 columns: %.1f%%", 100*counts[longLine]/lines),
		fmt.Sprintf("&& and || without brackets: %.1f", 1000*counts[mixedOperators]/code),
		fmt.Sprintf("conditions of five or more terms: %.1f", 1000*counts[longCondition]/code),
		fmt.Sprintf("if with an unrelated statement: %.1f", 1000*counts[hiddenStatement]/code),
		fmt.Sprintf("a, b = x, y: %.1f", 1000*counts[pairedAssignment]/code),
		fmt.Sprintf("test lines for each source line: %.2f\n", testLines/lines),
	}, "\n")
}
