package main

import (
	"go/ast"
	"go/parser"
	"go/token"
	"strings"
	"unicode/utf8"
)

// kind is a way of packing code, worded as advice.
type kind string

const (
	longLine         kind = "the line is over 120 columns; break it"
	mixedOperators   kind = "&& and || are mixed without brackets; name the parts"
	longCondition    kind = "the condition has five or more terms; name the parts"
	hiddenStatement  kind = "the statement before this if's condition is not what it tests; give it its own line"
	pairedAssignment kind = "one line assigns several values" // counted only: a swap needs it
)

type finding struct {
	line int
	kind kind
}

// sourceFile is what was counted in one file.
type sourceFile struct {
	name                  string
	isTest                bool
	lines, code, comments int
	findings              []finding
}

func measure(name, text string) (sourceFile, error) {
	file := sourceFile{name: name, isTest: strings.HasSuffix(name, "_test.go")}
	positions := token.NewFileSet()
	syntax, err := parser.ParseFile(positions, name, text, 0)
	if err != nil {
		return file, err
	}
	for line := range strings.Lines(text) {
		file.countLine(strings.TrimRight(line, "\n"))
	}
	counted := map[ast.Expr]bool{}
	for node := range ast.Preorder(syntax) {
		for _, found := range packingIn(node, counted) {
			file.findings = append(file.findings, finding{positions.Position(node.Pos()).Line, found})
		}
	}
	return file, nil
}

func (f *sourceFile) countLine(line string) {
	f.lines++
	switch trimmed := strings.TrimSpace(line); {
	case strings.HasPrefix(trimmed, "//"):
		f.comments++
	case trimmed != "":
		f.code++
	}
	if utf8.RuneCountInString(strings.ReplaceAll(line, "\t", "    ")) > 120 {
		f.findings = append(f.findings, finding{f.lines, longLine})
	}
}

// packingIn looks at one node. Counted has the conditions that were seen as part of a larger one.
func packingIn(node ast.Node, counted map[ast.Expr]bool) []kind {
	var found []kind
	switch node := node.(type) {
	case *ast.AssignStmt:
		if len(node.Rhs) > 1 {
			found = append(found, pairedAssignment)
		}
	case *ast.IfStmt:
		if node.Init != nil && !isTestedBy(node.Init, node.Cond) {
			found = append(found, hiddenStatement)
		}
	case *ast.BinaryExpr:
		if node.Op == token.LOR && (isAnd(node.X) || isAnd(node.Y)) {
			found = append(found, mixedOperators)
		}
		if !counted[node] && countTerms(node, counted) >= 5 {
			found = append(found, longCondition)
		}
	}
	return found
}

func isAnd(expr ast.Expr) bool {
	binary, isBinary := expr.(*ast.BinaryExpr)
	return isBinary && binary.Op == token.LAND
}

func countTerms(expr ast.Expr, counted map[ast.Expr]bool) int {
	binary, isBinary := ast.Unparen(expr).(*ast.BinaryExpr)
	if !isBinary || (binary.Op != token.LAND && binary.Op != token.LOR) {
		return 1
	}
	counted[binary] = true
	return countTerms(binary.X, counted) + countTerms(binary.Y, counted)
}

// isTestedBy reports whether a statement assigns to a plain variable that the condition reads.
func isTestedBy(statement ast.Stmt, condition ast.Expr) bool {
	assignment, isAssignment := statement.(*ast.AssignStmt)
	if !isAssignment {
		return false
	}
	read := map[string]bool{}
	for node := range ast.Preorder(condition) {
		if name, isName := node.(*ast.Ident); isName {
			read[name.Name] = true
		}
	}
	for _, target := range assignment.Lhs {
		if name, isName := target.(*ast.Ident); isName && read[name.Name] {
			return true
		}
	}
	return false
}
