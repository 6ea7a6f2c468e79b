package source

import (
	"math"
	"slices"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"

	"github.com/trueplan/trueplan/internal/value"
)

// IsModest reports whether the HCL library may evaluate an expression as a constant.
// It has no budget, and each loop can multiply the work by the expression's size.
func IsModest(expr hcl.Expression) bool {
	const maxSteps = 1e6
	native, isNative := expr.(hclsyntax.Expression)
	if !isNative { // JSON, whose strings are no templates to a constant
		return true
	}
	nodes, loops := 0.0, 0.0
	_ = hclsyntax.VisitAll(native, func(node hclsyntax.Node) hcl.Diagnostics { // the visitor reports nothing
		nodes++
		if _, isLoop := node.(*hclsyntax.ForExpr); isLoop {
			loops++
		}
		return nil
	})
	return loops == 0 || math.Pow(nodes, loops+1) <= maxSteps
}

// maxOperators is for one file. The parser and the evaluator recurse into each of a chain of them.
const maxOperators = 50_000

// lexer splits a configuration or a template into tokens.
type lexer func(text []byte, name string, start hcl.Pos) (hclsyntax.Tokens, hcl.Diagnostics)

// chainsTooLong tells native syntax that would nest too deep without any bracket.
func chainsTooLong(text []byte, lex lexer) bool {
	if countOperatorBytes(text) <= maxOperators { // which spares most files the lexer
		return false
	}

	tokens, _ := lex(text, "", hcl.InitialPos) // the parser reports any mistake
	count := 0
	for _, token := range tokens {
		if !slices.Contains(textTokens, token.Type) && countOperatorBytes(token.Bytes) > 0 {
			count++
		}
	}
	return count > maxOperators
}

func countOperatorBytes(text []byte) int {
	count := 0
	for _, c := range text {
		switch c {
		case '!', '-', '+', '*', '/', '%', '?', '<', '>', '=', '&', '|':
			count++
		}
	}
	return count
}

// IsTooDeep reports whether parsing a file in the native syntax could run off the end of the stack.
func IsTooDeep(text []byte) bool {
	return nestsTooDeep(text) || chainsTooLong(text, hclsyntax.LexConfig)
}

// nestsTooDeep keeps the parser's recursion off the end of the stack. It counts
// brackets in strings too, and so allows for many that are never closed.
func nestsTooDeep(text []byte) bool {
	depth := 0
	for _, c := range text {
		switch c {
		case '(', '[', '{':
			depth++
		case ')', ']', '}':
			depth = max(depth-1, 0)
		}
		if depth > 8*value.MaxDepth {
			return true
		}
	}
	return false
}

// textTokens may hold an operator's characters without being one.
var textTokens = []hclsyntax.TokenType{
	hclsyntax.TokenQuotedLit, hclsyntax.TokenStringLit, hclsyntax.TokenComment,
	hclsyntax.TokenIdent, hclsyntax.TokenEqual,
}
