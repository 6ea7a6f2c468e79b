package cloudformation

import (
	"errors"

	"github.com/trueplan/trueplan/internal/value"
)

// The limits on one stack with those nested in it, as value.Size counts. docs/limits.md states them.
const (
	// Resolving may make freeWork bytes, and workPerByte more for each byte of a template.
	freeWork    = 8 << 20
	workPerByte = 16
	// largestResult is for what one function gives, beyond its template's size. The service takes templates of 1 MB.
	largestResult = 2 << 20
	// largestExpansion is for what the loops of one section, or SAM's Globals, add to a template.
	largestExpansion = 8 << 20
	// mostNestedBytes is for the nested templates, each counted as often as it is used.
	mostNestedBytes = 32 << 20
	perResource     = 1 << 10 // at least
	// deepest is reached only by conditions or mappings that refer to each other.
	deepest = 2 * value.MaxDepth
)

var (
	errCycle = errors.New("has conditions that refer to each other in a cycle, or mappings that do; " +
		"check it with cfn-lint")

	errExpands = errors.New("has functions or conditions that expand to far more than CloudFormation takes; " +
		"look for an Fn::Join, Fn::Sub or condition that repeats another many times over")
	errLoopsExpand = errors.New("has loops or Globals that expand to far more than CloudFormation takes; " +
		"look for an Fn::ForEach that repeats another many times over")
	errMuchNested = errors.New("has nested stacks whose templates come to more than 32 MiB; " +
		"look for a template that is nested many times over, or explain the nested stacks one by one")
)

// budget bounds what resolving makes. Once it has run out, every result is
// unknown, and the template is refused.
type budget struct {
	spent, earned, nested int64
	// exceeded is the first limit that was passed.
	exceeded error
}

// admit takes in the templates of one stack, and fails if the budget has run out.
func (b *budget) admit(isNested bool, templates ...*Template) error {
	for _, t := range templates {
		b.earn(t)
		if isNested && t != nil {
			b.nested += max(t.body.Size(), int64(len(t.text)), perResource*int64(t.section("Resources").Len()))
		}
	}
	b.require(b.nested <= mostNestedBytes, errMuchNested)
	return b.exceeded
}

// earn adds what a template's size allows for.
func (b *budget) earn(t *Template) {
	if t != nil {
		b.earned += workPerByte * t.body.Size()
	}
}

// require records the first limit that does not hold, and reports whether all have held so far.
func (b *budget) require(holds bool, otherwise error) bool {
	if !holds && b.exceeded == nil {
		b.exceeded = otherwise
	}
	return b.exceeded == nil
}

// step pays for entering one expression.
func (r resolver) step(v value.Value) bool {
	return r.work.require(r.depth <= deepest, errCycle) && r.afford(int64(1+v.Len())*value.Overhead)
}

// afford pays for a result of this size. Where a function can multiply its arguments, it asks first.
func (r resolver) afford(size int64) bool {
	largest := int64(largestResult)
	if r.template != nil {
		largest += r.template.body.Size()
	}
	r.work.spent += min(size, largest)
	return r.work.require(size <= largest && r.work.spent <= freeWork+r.work.earned, errExpands)
}

// paid returns a result, or an unknown if the budget does not cover it.
func (r resolver) paid(result value.Value) value.Value {
	if !r.afford(result.Size()) {
		return value.NewUnknown()
	}
	return result
}
