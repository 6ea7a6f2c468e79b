package main

import (
	"go/ast"
	"go/token"
	"go/types"
	"os"
	"slices"
	"strings"
)

// readDefaults finds, in each function SetDefaults_T, the fields that get one
// constant whenever they are unset. A default that depends on anything else,
// or on which another depends, is no fact about the field alone.
func (d definitions) readDefaults(path string, p *apiPackage) map[string]map[string]string {
	if _, err := os.Stat(path); err != nil {
		return nil // the group has no defaults
	}
	all := map[string]map[string]string{}
	for _, declaration := range p.parse(path).Decls {
		function, ok := declaration.(*ast.FuncDecl)
		if !ok {
			continue
		}
		if typeName, found := strings.CutPrefix(function.Name.Name, "SetDefaults_"); found {
			all[typeName] = d.defaultsIn(function, p)
		}
	}
	return all
}

// defaultsIn returns the constant of each field that a function tests once, in a plain if.
func (d definitions) defaultsIn(function *ast.FuncDecl, p *apiPackage) map[string]string {
	tests := map[string]int{}
	for node := range ast.Preorder(function) {
		if e, ok := node.(ast.Expr); ok {
			tests[testedField(e)]++
		}
	}

	found := map[string]string{}
	for _, statement := range function.Body.List {
		branch, ok := statement.(*ast.IfStmt)
		if !ok || branch.Else != nil || branch.Init != nil {
			continue
		}
		if field := testedField(branch.Cond); field != "" && tests[field] == 1 {
			found[strings.TrimPrefix(field, "obj.")] = d.assigned(p, field, branch.Body)
		}
	}
	return found
}

// testedField returns the field of obj that an expression finds unset, if any.
func testedField(e ast.Expr) string {
	test, ok := e.(*ast.BinaryExpr)
	if !ok || test.Op != token.EQL || !slices.Contains([]string{"nil", `""`, "0"}, types.ExprString(test.Y)) {
		return ""
	}
	field := strings.TrimSuffix(strings.TrimPrefix(types.ExprString(test.X), "len("), ")")
	if !strings.HasPrefix(field, "obj.") {
		return ""
	}
	return field
}

// assigned returns the constant that a block gives the field, if it does nothing else.
func (d definitions) assigned(p *apiPackage, field string, block *ast.BlockStmt) string {
	values := map[string]string{}
	for _, statement := range block.List {
		assignment, ok := statement.(*ast.AssignStmt)
		if !ok || len(assignment.Lhs) != 1 {
			return ""
		}
		target := strings.Trim(types.ExprString(assignment.Lhs[0]), "*()")
		if target != field && assignment.Tok != token.DEFINE {
			return ""
		}
		values[target] = d.evaluate(p, assignment.Rhs[0], values)
	}
	return values[field]
}

func (d definitions) evaluate(p *apiPackage, e ast.Expr, locals map[string]string) string {
	switch e := e.(type) {
	case *ast.UnaryExpr:
		if e.Op == token.AND {
			return locals[types.ExprString(e.X)]
		}
	case *ast.CallExpr:
		name, _, _ := strings.Cut(types.ExprString(e.Fun), "[")
		if slices.Contains([]string{"ptr.To", "int32", "int64"}, name) {
			return d.evaluate(p, e.Args[0], locals)
		}
	case *ast.SelectorExpr:
		if home, name := d.resolve(p, e); home != nil {
			return literal(home.constants[name])
		}
	}
	return literal(e)
}
