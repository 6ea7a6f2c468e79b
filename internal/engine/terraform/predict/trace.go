package predict

import (
	"slices"

	"github.com/zclconf/go-cty/cty"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/verdict"
)

// trace is a cty mark on a value that the plan has as unknown. It says where the value arises
// and what is known of it, and passes to whatever is computed from the value.
type trace struct {
	// order makes reports repeatable.
	order int
	// source is the attribute that the value is, or nil if no resource is behind it.
	source *plan.Upstream

	// basis, rule and because say why a predicted value can be trusted. For an unknown,
	// because alone says why there is no prediction.
	basis   verdict.Basis
	rule    string
	because string
	remedy  string
	// files are those that the value is made from.
	files []string

	unknown bool
	// volatile is set for an unknown that is likely to be new, such as the result of timestamp().
	volatile bool
	// recurs is set if it is new on every apply.
	recurs bool
	// likely is set for a value that was computed for an engine that is not tested. It counts as unknown.
	likely bool
}

// restOn adds one more piece of evidence. A trace keeps only the weakest.
func (t *trace) restOn(basis verdict.Basis, rule string) {
	if verdict.IsWeaker(basis, t.basis) {
		t.basis = basis
		t.rule = rule
	}
}

// newTrace gives a trace its place in the order.
func (e *evaluator) newTrace(t trace) *trace {
	e.traces++
	t.order = e.traces
	return &t
}

// reason returns the one trace for unknowns that have this reason.
func (e *evaluator) reason(because string) *trace {
	if e.reasons[because] == nil {
		e.reasons[because] = e.newTrace(trace{because: because, unknown: true})
	}
	return e.reasons[because]
}

// unknown returns an unknown value that says why it is one.
func (e *evaluator) unknown(because string) cty.Value { return cty.DynamicVal.Mark(e.reason(because)) }

// tracesOf returns the traces anywhere in a value, in the order in which they were made.
func tracesOf(v cty.Value) []*trace {
	_, marks := v.UnmarkDeep()
	var traces []*trace
	for m := range marks {
		if t, ok := m.(*trace); ok {
			traces = append(traces, t)
		}
	}
	slices.SortFunc(traces, func(a, b *trace) int { return a.order - b.order })
	return traces
}

// filesBehind returns the files that the values are made from, in order.
func filesBehind(values ...cty.Value) []string {
	var files []string
	for _, v := range values {
		if v == cty.NilVal {
			continue
		}
		for _, t := range tracesOf(v) {
			files = append(files, t.files...)
		}
	}
	slices.Sort(files)
	return slices.Compact(files)
}

// isOnlyLikely reports whether a value with these marks was computed for an engine that is not tested.
func isOnlyLikely(marks cty.ValueMarks) bool {
	for m := range marks {
		if t, ok := m.(*trace); ok && t.likely {
			return true
		}
	}
	return false
}

// touchesUnknown reports whether the marks already say why something is unknown.
func touchesUnknown(marks cty.ValueMarks) bool {
	for m := range marks {
		if t, ok := m.(*trace); ok && t.unknown {
			return true
		}
	}
	return false
}

// unknownReasonsOf passes on why an argument is unknown, where that has no resource behind it.
func unknownReasonsOf(configured cty.Value) cty.ValueMarks {
	marks := cty.ValueMarks{}
	if configured == cty.NilVal {
		return marks
	}
	for _, t := range tracesOf(configured) {
		if t.unknown && t.source == nil {
			marks[t] = struct{}{}
		}
	}
	return marks
}

// withoutTraces keeps only the marks sensitive and untyped.
func withoutTraces(v cty.Value) cty.Value {
	plain, places := v.UnmarkDeepWithPaths()
	for i, place := range places {
		places[i].Marks = cty.ValueMarks{}
		for _, m := range []mark{sensitive, untyped} {
			if place.Marks.Has(m) {
				places[i].Marks[m] = struct{}{}
			}
		}
	}
	return plain.MarkWithPaths(places)
}
