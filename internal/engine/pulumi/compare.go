package pulumi

import (
	"slices"
	"strings"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/value"
	"github.com/trueplan/trueplan/internal/verdict"
)

// sides lines up old outputs, old inputs and new inputs, key by key. Outputs
// hold much that no input sets, and the provider's own list of differing keys
// says which of that can matter.
type sides struct {
	*resource
	change *plan.Change
	fields struct{ live, sent, wanted []value.Field }
	// flagged has the paths of the detailed diff, without indexes, and above
	// has every path that leads to one.
	flagged, above map[string]bool
	// expected has the outputs that the preview foresees, where the input has them.
	expected value.Value
}

func (r *resource) compare(change *plan.Change) {
	sent, wanted := r.urn.inputsIn(r.old), r.urn.inputsIn(r.wanted)
	live := r.live()
	if r.old.IsUnset() || r.wanted.IsUnset() {
		return // the judge says that there are no values
	}
	// The oldest formats have no inputs, or no outputs.
	if r.old.Get("outputs").IsEmpty() {
		live = sent
	} else if r.old.Get("inputs").Kind() == value.Absent && sent.Len() == 0 && r.isCustom() {
		sent = live.Map(func(step value.Step, v value.Value) value.Value {
			if wanted.Get(step.Key).IsUnset() {
				return value.Value{}
			}
			return v
		})
	}
	live, sent, wanted = covered(live, wanted), covered(sent, live, wanted), covered(wanted, live, sent)
	s := &sides{resource: r, change: change, flagged: map[string]bool{}, above: map[string]bool{}}
	s.expected = r.urn.withoutBookkeeping(r.outputs)
	for _, path := range r.detailedDiff.Keys() {
		path = FieldPath(path)
		s.flagged[path], s.above[path] = true, true
		for i := range path {
			if path[i] == '.' {
				s.above[path[:i]] = true
			}
		}
	}
	for key := range value.UnionKeys(value.NewObject(slices.Concat(fieldsOf(live), fieldsOf(sent))...), wanted) {
		if r.isCustom() {
			s.lineUp(key, live.Get(key), sent.Get(key), wanted.Get(key))
		} else {
			s.lineUpComponent(key, sent.Get(key), wanted.Get(key))
		}
	}
	change.Before, change.PriorInputs, change.After = value.NewObject(s.fields.live...), value.NewObject(s.fields.sent...), value.NewObject(s.fields.wanted...)
	s.noteClaims()
	s.noteUnexplainedOutputs(live)
	if change.Action == plan.Replace {
		for _, key := range r.keys {
			change.Replacement.Paths = append(change.Replacement.Paths, value.PathOf(TopKey(key)))
		}
	}
}

func fieldsOf(object value.Value) []value.Field {
	var fields []value.Field
	for key, v := range object.Fields() {
		fields = append(fields, value.Field{Key: key, Value: v})
	}
	return fields
}

func (s *sides) set(key string, live, sent, wanted value.Value) {
	s.fields.live = append(s.fields.live, value.Field{Key: key, Value: live})
	s.fields.sent = append(s.fields.sent, value.Field{Key: key, Value: sent})
	s.fields.wanted = append(s.fields.wanted, value.Field{Key: key, Value: wanted})
}

// same keeps a value that does not differ, since rules may ask about it.
func (s *sides) same(key string, v value.Value) { s.set(key, v, v, v.Marked(value.Assumed)) }

func (s *sides) remark(kind plan.ReportedKind, key string, before, after value.Value, evidence string) {
	s.change.ReportedDiffs = append(s.change.ReportedDiffs, plan.ReportedDiff{Kind: kind, Path: value.PathOf(key), Before: before, After: after, Evidence: evidence})
}

func (s *sides) isListed(key string) bool {
	names := func(path string) bool { return TopKey(path) == key }
	return slices.ContainsFunc(s.diffs, names) || slices.ContainsFunc(s.keys, names) || s.above[key]
}

func (s *sides) listsAny() bool { return len(s.diffs)+len(s.keys)+len(s.flagged) > 0 }

func (s *sides) lineUp(key string, live, sent, wanted value.Value) {
	listed, isInput := s.isListed(key), !sent.IsUnset() || !wanted.IsUnset()
	switch expected := s.expected.Get(key); {
	case !isInput && !listed:
		s.same(key, withoutMasks(live))
		if Contradicts(live, expected) {
			s.remark(plan.Caveat, key, live, covered(expected, live), "The preview gives this output a new value.")
		}
	case !isInput && (expected.Kind() == value.Unknown || isComputed(key) || s.change.Schema.Field(key).Facts().ReadOnly):
		s.set(key, live, value.Value{}, value.NewUnknown().Marked(value.Unconfigured))
	case !isInput && !expected.IsUnset():
		s.set(key, live, live, expected)
		s.noteMaskedText(key, live, expected)
	case !listed && s.listsAny() && value.Equal(withoutMasks(sent), withoutMasks(wanted)):
		s.same(key, withoutMasks(wanted))
		// The bridge gives write-only arguments this ending, and a provider lists no edit to one.
		if strings.HasSuffix(key, "Wo") && !value.Equal(sent, wanted) {
			s.remark(plan.SentUnseen, key, value.Value{}, value.Value{}, "This is write-only and masked: nothing shows whether it was edited.")
		}
		if Contradicts(live, wanted) || hasOtherKeys(key, live, wanted) {
			s.remark(plan.Caveat, key, live, wanted, "The outputs hold another value than the inputs, though the provider lists no difference here.")
		}
	default:
		s.set(key, s.withoutOwnFields(key, live, fieldPaths(key, sent, wanted), false), sent, wanted)
		s.noteMaskedText(key, live, sent, wanted)
	}
	s.noteNulls(key)
}

const maskedText = "Pulumi has masked a part of the text, so an edit to that part would not show."

func (s *sides) noteMaskedText(key string, values ...value.Value) {
	if slices.ContainsFunc(values, holdsMaskedText) {
		s.remark(plan.NoValues, key, value.Value{}, value.Value{}, maskedText)
	}
}

// noteUnexplainedOutputs notes outputs that the preview leaves open though no input differs: the
// provider then acts on something that no value shows.
func (s *sides) noteUnexplainedOutputs(live value.Value) {
	if !s.isCustom() || !value.Equal(s.change.Before, s.change.After) || !value.Equal(s.change.PriorInputs, s.change.After) {
		return
	}
	for key, expected := range s.expected.Fields() {
		if expected.HoldsUnknown() && !live.Get(key).IsEmpty() {
			s.remark(plan.Caveat, key, value.Value{}, value.NewUnknown(), "No input differs, but the preview does not say that this output stays.")
		}
	}
}

// noteNulls notes a null that comes or goes inside an input. The engine and Terraform's bridge take
// it for absent, but another provider may send it: in Helm's values, a null removes a default.
func (s *sides) noteNulls(key string) {
	if s.urn.isBridged() {
		return
	}
	before, after := nullsIn(s.old.Get("inputs", key)), nullsIn(s.wanted.Get("inputs", key))
	if !slices.Equal(before, after) {
		s.change.ReportedDiffs = append(s.change.ReportedDiffs, plan.ReportedDiff{
			Kind: plan.NoValues, Path: value.PathOf(key), Cause: verdict.EmptyVsAbsent,
			Evidence: "A null comes or goes inside this value, and the service may not take it for an absent field.",
		})
	}
}

// nullsIn returns the paths of the fields below v that are null.
func nullsIn(v value.Value) (paths []string) {
	v.Walk(func(path value.Path, item value.Value) bool {
		if item.Kind() == value.Null && len(path) > 0 && !path[len(path)-1].IsElement {
			paths = append(paths, path.String())
		}
		return true
	})
	return paths
}

// lineUpComponent leaves only unknowns to judge: a component has no object
// behind it, and what its inputs do shows in its children.
func (s *sides) lineUpComponent(key string, sent, wanted value.Value) {
	switch {
	case wanted.HoldsUnknown():
		s.set(key, sent, sent, wanted)
	case !value.Equal(sent, wanted) && (!sent.IsUnset() || !wanted.IsUnset()):
		s.remark(plan.Bookkeeping, key, sent, wanted, "A component only records its inputs; what they change shows in its children.")
		s.change.ReportedDiffs[len(s.change.ReportedDiffs)-1].Remedy = "Apply once, to record them."
	}
}

// noteClaims keeps a key that the provider lists from passing unexplained,
// unless its values are in plain view.
func (s *sides) noteClaims() {
	if strings.Contains(s.urn.token(), ":dynamic") {
		s.change.ReportedDiffs = append(s.change.ReportedDiffs, plan.ReportedDiff{Kind: plan.EngineListed, Evidence: "The program's own diff function asks for this, and may see what no input shows."})
	}
	seen := map[string]bool{}
	for _, path := range slices.Concat(s.diffs, s.detailedDiff.Keys()) {
		if seen[TopKey(path)] {
			continue
		}
		seen[TopKey(path)] = true
		switch key := TopKey(path); {
		case s.isBookkeeping(key):
			s.remark(plan.Bookkeeping, key, value.Value{}, value.Value{}, "The provider keeps this key for itself.")
		case s.change.After.Get(key).IsUnset() && s.change.Before.Get(key).IsUnset() && s.isCustom():
			s.remark(plan.EngineListed, key, value.Value{}, value.Value{}, "The provider lists a difference here, but the preview has no value for it.")
		}
	}
}

// FieldPath turns `rules[0].tags["a.b"]` into `rules.tags.a.b`.
func FieldPath(path string) string {
	var out strings.Builder
	for {
		name, rest, bracketed := strings.Cut(path, "[")
		if out.WriteString(name); !bracketed {
			return strings.TrimPrefix(out.String(), ".")
		}
		if quoted, isKey := strings.CutPrefix(rest, `"`); isKey {
			name, path, _ = strings.Cut(quoted, `"]`)
			out.WriteString("." + name)
		} else {
			_, path, _ = strings.Cut(rest, "]")
		}
	}
}

// TopKey returns the property in which a path of a detailed diff begins.
func TopKey(path string) string {
	if quoted, isKey := strings.CutPrefix(path, `["`); isKey {
		key, _, _ := strings.Cut(quoted, `"]`)
		return key
	}
	if end := strings.IndexAny(path, ".["); end > 0 {
		return path[:end]
	}
	return path
}
