package judge

import (
	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/value"
)

// This file lends the judge's equivalence to the search for renames. Nothing here changes a verdict.

// Form returns one spelling for all the values of a resource that the rules equate. It proves nothing.
func (s *Stack) Form(change *plan.Change, v value.Value) value.Value {
	alone := &plan.Change{Identity: change.Identity, Action: plan.Update}
	alone.Values = plan.Values{Before: v, After: v, Schema: change.Schema}
	c := s.judge.comparisonOf(alone)
	return normalizer{comparison: c, side: wanted}.form(c.root(), v)
}

// CompareMoved returns what would differ if the old object of one change were at the address of
// another. The judgement has no verdict. What is secret in either change is secret in it.
func (s *Stack) CompareMoved(moved plan.MovedObject, before, after value.Value) *Judgement {
	update := &plan.Change{Identity: moved.To.Identity, Action: plan.Update}
	update.Values = plan.Values{Before: before, After: after, Schema: moved.To.Schema}
	s.judge.secrets.remember(update, moved.From.Before, before, after)
	return &Judgement{Change: update, Differences: s.judge.comparisonOf(update).run(), secrets: s.judge.secrets}
}
