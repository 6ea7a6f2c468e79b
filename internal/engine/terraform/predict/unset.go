package predict

import (
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"

	"github.com/trueplan/trueplan/internal/engine/terraform/addr"
	"github.com/trueplan/trueplan/internal/engine/terraform/source"
)

// An argument that evaluates to null is unset. Where the plan has it as unknown, either the
// provider will compute it, or the engine did not yet know of the null, which then removes the
// value. A schema tells the two apart, and so does knowing that the engine had the null.

// sets reports whether the block gives an argument a value, or may.
func (in *instance) sets(name string) bool {
	configured := in.setting(name)
	return configured != cty.NilVal && (!configured.IsNull() || isOnlyLikely(configured.Marks()))
}

// plannedAsUnset reports whether the provider was asked to plan with the argument null.
func (in *instance) plannedAsUnset(name string) bool {
	expr := source.Argument(in.block.Body, name)
	return expr != nil && !in.sets(name) && in.scope.wasKnown(expr, in.block, in.bound)
}

// wasKnown reports whether the engine is sure to have known an expression's value while it
// planned. The block, which is nil for a local, is the one whose each and count are bound.
func (s *scope) wasKnown(expr hclsyntax.Expression, block *source.Block, bound bindings) bool {
	if conditional, isConditional := expr.(*hclsyntax.ConditionalExpr); isConditional {
		taken := conditional.FalseResult
		condition := fromCty(s.eval(conditional.Condition, bound))
		if condition.IsTrue() {
			taken = conditional.TrueResult
		}
		isDecided := condition.IsTrue() || condition.Text() == "false"
		return isDecided && s.wasKnown(conditional.Condition, block, bound) && s.wasKnown(taken, block, bound)
	}

	isAwaited := func(reference hcl.Traversal) bool { return !s.wasNameKnown(namesOf(reference), block) }
	return !callsVolatile(expr) && !slices.ContainsFunc(expr.Variables(), isAwaited)
}

// wasNameKnown is wasKnown for what a reference starts from.
func (s *scope) wasNameKnown(names []string, block *source.Block) bool {
	switch names[0] {
	case "path", "terraform", "tofu", "count":
		return true
	case "each":
		if block == nil {
			return false
		}
		forEach := source.Argument(block.Body, "for_each")
		name := strings.Join(append([]string{"each", block.Type}, block.Labels...), ".")
		return forEach != nil && s.knownOnce(name, func() bool { return s.wasKnown(forEach, nil, nil) })
	}

	length := addr.SubjectLength(names[0])
	if len(names) < length {
		return false
	}
	name := strings.Join(names[:length], ".")
	return s.knownOnce(name, func() bool {
		switch names[0] {
		case "var":
			return s.wasVariableKnown(names[1])
		case "local":
			return s.module.Locals[names[1]] != nil && s.wasKnown(s.module.Locals[names[1]].Expr, nil, nil)
		}
		return s.module.Resources[name] != nil && s.wasResourceKnown(name)
	})
}

// knownOnce answers for a name once. In a cycle, the answer is no.
func (s *scope) knownOnce(name string, answer func() bool) bool {
	if _, seen := s.known[name]; !seen {
		s.known[name] = false
		s.known[name] = answer()
	}
	return s.known[name]
}

func (s *scope) wasVariableKnown(name string) bool {
	if s.parent == nil {
		return true
	}
	given := source.Argument(s.call.Body, name)
	return given == nil || s.parent.wasKnown(given, s.call, s.bound)
}

func (s *scope) wasResourceKnown(name string) bool {
	instances := s.expansionOf(s.module.Resources[name])
	holdsUnknown := func(key instanceKey) bool {
		in := s.instance(name, key)
		return in == nil || in.planned.HoldsUnknown()
	}
	return instances.unknown == cty.NilVal && !slices.ContainsFunc(instances.keys, holdsUnknown)
}

// volatileFunctions are unknown while the engine plans.
var volatileFunctions = []string{"timestamp", "uuid", "bcrypt"}

// callsVolatile also counts a provider's functions, of which nothing is known.
func callsVolatile(expr hclsyntax.Expression) bool {
	found := false
	_ = hclsyntax.VisitAll(expr, func(node hclsyntax.Node) hcl.Diagnostics { // the visitor reports nothing
		if call, isCall := node.(*hclsyntax.FunctionCallExpr); isCall {
			name := strings.TrimPrefix(call.Name, "core::")
			found = found || slices.Contains(volatileFunctions, name) || strings.HasPrefix(name, "provider::")
		}
		return nil
	})
	return found
}
