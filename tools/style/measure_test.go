package main

import (
	"slices"
	"strings"
	"testing"
)

func TestPackedCodeIsFoundAndItsPlainFormIsNot(t *testing.T) {
	for statement, want := range map[string][]kind{
		"_ = a || b && c":                 {mixedOperators},
		"_ = a || (b && c)":               nil,
		"_ = a && (b || c) && d && e":     {longCondition},
		"_ = a && b && c && d":            nil,
		"if save(); err != nil {}":        {hiddenStatement},
		"if e.note = x; e.isLegacy {}":    {hiddenStatement},
		"if err := save(); err != nil {}": nil,
		"a, b = x, y":                     {pairedAssignment},
		"a, b = pair()":                   nil,
		"_ = " + strings.Repeat("a", 117): {longLine},
		"_ = " + strings.Repeat("a", 116): nil,
	} {
		file, err := measure("a.go", "package a\nfunc f() {\n"+statement+"\n}\n")
		if err != nil {
			t.Fatal(err)
		}
		var got []kind
		for _, found := range file.findings {
			got = append(got, found.kind)
		}
		if !slices.Equal(got, want) {
			t.Errorf("%s: got %q, want %q", statement, got, want)
		}
	}
}
