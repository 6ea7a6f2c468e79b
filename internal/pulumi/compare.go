package pulumi

import (
	"slices"
	"strings"

	"github.com/trueplan/trueplan/internal/equiv"
	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/report"
	"github.com/trueplan/trueplan/internal/value"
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
}

func (r *resource) compare(change *plan.Change) {
	sent, wanted := properties(r.old.Get("inputs")), properties(r.wanted.Get("inputs"))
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
	s.compareProviders()
	change.Before, change.Sent, change.After = value.NewObject(s.fields.live...), value.NewObject(s.fields.sent...), value.NewObject(s.fields.wanted...)
	s.noteClaims()
	if change.Action == report.Replace {
		for _, key := range r.keys {
			change.Forces = append(change.Forces, value.PathOf(TopKey(key)))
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

func (s *sides) remark(kind plan.RemarkKind, key string, before, after value.Value, evidence string) {
	s.change.Remarks = append(s.change.Remarks, plan.Remark{Kind: kind, Path: value.PathOf(key), Before: before, After: after, Evidence: evidence})
}

func (s *sides) isListed(key string) bool {
	names := func(path string) bool { return TopKey(path) == key }
	return slices.ContainsFunc(s.diffs, names) || slices.ContainsFunc(s.keys, names) || s.above[key]
}

func (s *sides) listsAny() bool { return len(s.diffs)+len(s.keys)+len(s.flagged) > 0 }

func (s *sides) lineUp(key string, live, sent, wanted value.Value) {
	listed, isInput := s.isListed(key), !sent.IsUnset() || !wanted.IsUnset()
	switch expected := decode(s.outputs.Get(key)); {
	case !isInput && !listed:
		s.same(key, withoutMasks(live))
	case !isInput && (expected.Kind() == value.Unknown || isComputed(key) || s.change.Schema.Field(key).Facts().ReadOnly):
		s.set(key, live, value.Value{}, value.NewUnknown().Marked(value.Unconfigured))
	case !isInput && !expected.IsUnset():
		s.set(key, live, live, expected)
	case !listed && s.listsAny() && value.Equal(withoutMasks(sent), withoutMasks(wanted)):
		s.same(key, withoutMasks(wanted))
		if contradicts(live, wanted) {
			s.remark(plan.Caveat, key, live, wanted, "The outputs hold another value than the inputs, though the provider lists no difference here.")
		}
	default:
		s.set(key, s.withoutOwnFields(key, live, fieldPaths(key, sent, wanted)), sent, wanted)
	}
}

// lineUpComponent leaves only unknowns to judge: a component has no object
// behind it, and what its inputs do shows in its children.
func (s *sides) lineUpComponent(key string, sent, wanted value.Value) {
	switch {
	case wanted.HoldsUnknown():
		s.set(key, sent, sent, wanted)
	case !value.Equal(sent, wanted) && (!sent.IsUnset() || !wanted.IsUnset()):
		s.remark(plan.Clerical, key, sent, wanted, "A component only records its inputs; what they change shows in its children.")
		s.change.Remarks[len(s.change.Remarks)-1].Remedy = "Apply once, to record them."
	}
}

// providerKey is the key under which the engine reports a change of provider.
const providerKey = "provider"

func (s *sides) compareProviders() {
	old, oldID := providerOf(s.old.Get("provider").Text())
	wanted, wantedID := providerOf(s.wanted.Get("provider").Text())
	before, after := value.NewString(old.name()), value.NewString(wanted.name())
	switch {
	case old == wanted && oldID == wantedID || old == "" || wanted == "":
	case old.isDefaultProvider() && wanted.isDefaultProvider() && s.change.Action == report.Update:
		s.remark(plan.Clerical, providerKey, before, after, "The resource moves to another version of the default provider.")
	case old == wanted && wantedID == unknownString:
		s.remark(plan.Awaited, providerKey, before, value.Value{}, "")
	default:
		s.remark(plan.Stated, providerKey, before, after, "The resource moves to another provider.")
	}
}

// noteClaims keeps a key that the provider lists from passing unexplained,
// unless its values are in plain view.
func (s *sides) noteClaims() {
	if strings.Contains(s.urn.token(), ":dynamic") {
		s.change.Remarks = append(s.change.Remarks, plan.Remark{Kind: plan.Claimed, Evidence: "The program's own diff function asks for this, and may see what no input shows."})
	}
	for _, path := range s.diffs {
		switch key := TopKey(path); {
		case isBookkeeping(key):
			s.remark(plan.Clerical, key, value.Value{}, value.Value{}, "The provider keeps this key for itself.")
		case s.change.After.Get(key).IsUnset() && s.change.Before.Get(key).IsUnset() && s.isCustom():
			s.remark(plan.Claimed, key, value.Value{}, value.Value{}, "The provider lists a difference here, but the preview has no value for it.")
		}
	}
}

// withoutOwnFields drops from an output the fields that no input has, where
// they are the provider's own: its detailed diff passes over them, or with no
// detailed diff, their names say so.
func (s *sides) withoutOwnFields(path string, live value.Value, inputs map[string]bool) value.Value {
	if s.flagged[path] {
		return live
	}
	return live.Map(func(step value.Step, item value.Value) value.Value {
		if step.IsElement {
			return s.withoutOwnFields(path, item, inputs)
		}
		inner := path + "." + step.Key
		isOwn := isComputed(step.Key) && !isUserMap(path)
		if s.above[TopKey(path)] {
			isOwn = !s.above[inner]
		}
		if isOwn && !inputs[inner] {
			return value.Value{}
		}
		return s.withoutOwnFields(inner, item, inputs)
	})
}

func fieldPaths(key string, values ...value.Value) map[string]bool {
	paths := map[string]bool{}
	var visit func(string, value.Value)
	visit = func(path string, v value.Value) {
		paths[path] = true
		for i, item := range v.Items() {
			if v.Kind() == value.Object {
				visit(path+"."+v.Keys()[i], item)
			} else {
				visit(path, item)
			}
		}
	}
	for _, v := range values {
		visit(key, v)
	}
	return paths
}

// computed are names that services give to what they assign themselves.
var computed = []string{
	"id", "ref", "arn", "uid", "etag", "selfLink", "fingerprint", "version", "generation", "resourceVersion", "outputs", "allSettings",
	"createdAt", "createdOn", "creationTimestamp", "createTime", "updatedAt", "updateTime", "modifiedOn", "lastModified", "lastUpdated",
	"provisioningState", "managedFields", "lockToken",
}

func isComputed(key string) bool { return slices.Contains(computed, key) }

func isUserMap(path string) bool {
	return slices.ContainsFunc([]string{"tags", "labels", "annotations", "variables", "parameters", "data", "settings", "selector"},
		func(ending string) bool { return strings.HasSuffix(strings.ToLower(path), ending) })
}

// contradicts reports whether an output plainly says otherwise than its input.
func contradicts(live, wanted value.Value) bool {
	if live.IsScalar() && wanted.IsScalar() {
		_, resembles := equiv.Resemble(live, wanted)
		_, isDocument := equiv.JSON(wanted)
		return !value.Equal(live, wanted) && !resembles && !isDocument
	}
	if live.Kind() == value.List && wanted.Kind() == value.List {
		// In any order, since the provider sees no difference.
		const mostTried = 100
		return live.Len() != wanted.Len() || live.Len() <= mostTried && slices.ContainsFunc(wanted.Items(), func(item value.Value) bool {
			return !slices.ContainsFunc(live.Items(), func(other value.Value) bool { return !contradicts(other, item) })
		})
	}
	return slices.ContainsFunc(wanted.Keys(), func(key string) bool { return contradicts(live.Get(key), wanted.Get(key)) })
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
	if end := strings.IndexAny(path, ".["); end > 0 {
		return path[:end]
	}
	return path
}
