package predict

import (
	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"

	"github.com/trueplan/trueplan/internal/value"
)

// Probe evaluates expressions in a plan's root module, so that they can be compared with an engine's results.
type Probe struct{ evaluator *evaluator }

// NewProbe returns a probe of the plan.
func NewProbe(input Input) *Probe { return &Probe{newEvaluator(input)} }

// Result is what the evaluator says of an expression.
type Result struct {
	// Value is what it predicts. It is unknown if the expression fails.
	Value value.Value
	// Fails is set if the engine is sure to fail, and MayFail if it could.
	Fails, MayFail bool
	// Relied has the signatures that were used, other than for named values that had been evaluated before.
	Relied []Signature

	evaluated cty.Value
}

// Evaluate evaluates one expression. The error is that of its syntax.
func (p *Probe) Evaluate(text string) (Result, error) {
	expr, diagnostics := hclsyntax.ParseExpression([]byte(text), "", hcl.InitialPos)
	if diagnostics.HasErrors() {
		return Result{}, diagnostics
	}

	var result Result
	p.evaluator.spent = 0
	p.evaluator.relied = func(signatures []Signature) { result.Relied = append(result.Relied, signatures...) }

	w := p.evaluator.root.newWalk()
	v, err := w.value(expr, nil)
	if err != nil {
		result.Fails = true
		v = cty.DynamicVal.Mark(failed)
	}
	result.Value = fromCty(v)
	result.MayFail = w.possibleErrors > 0
	result.evaluated = v
	return result, nil
}

// Is reports whether the result is of the kind.
func (r Result) Is(kind Kind) bool { return kind.has(r.evaluated) }

// Type returns the type that the engine gives the result, if the evaluator claims to know it.
func (r Result) Type() (t cty.Type, claimed bool) { return r.evaluated.Type(), isTyped(r.evaluated) }
