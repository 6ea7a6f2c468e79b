package rename

import (
	"slices"

	"github.com/trueplan/trueplan/internal/value"
)

// lens is the part of two objects that must be the same for them to be one.
type lens uint8

// The lenses, from the strongest evidence to the weakest.
const (
	allValues lens = iota
	sameName
	sameLabel
)

var lenses = []lens{allValues, sameName, sameLabel}

// family is the candidates of one type.
type family struct {
	objects
	identity
	// indexes has the old objects by each lens and mask that a new one has asked for.
	indexes map[indexKey]*index
}

type indexKey struct {
	lens lens
	mask string
}

// index has old objects by what a lens shows of them, less what a mask covers.
type index struct {
	buckets  map[string]*bucket
	bucketOf map[*object]*bucket
}

// bucket is the old objects that look the same.
type bucket struct {
	olds  []*object
	index *index
}

func (b *bucket) has(old *object) bool { return b.index.bucketOf[old] == b }

// A family's old objects are hashed once for each mask. These keep that linear: a new object
// with a further mask is not paired through that lens.
const (
	mostIndexes = 64
	freeHashes  = 200_000
)

func newFamily(candidates objects) *family {
	for _, o := range slices.Concat(candidates.olds, candidates.news) {
		if o.form.Kind() == value.Absent {
			o.form = o.stack.Form(o.change, o.portable())
		}
	}
	f := &family{objects: candidates, identity: identityOf(candidates), indexes: map[indexKey]*index{}}
	for _, wanted := range f.news {
		wanted.isNamed = f.isNamed(wanted.form)
		wanted.isLabelled = !wanted.isNamed && f.labelOf(wanted.form).Len() > 0
	}
	return f
}

// suits reports whether a new object has what a lens looks at.
func (f *family) suits(l lens, wanted *object) bool {
	if f.isRevision() {
		return l == allValues && namesRelease(wanted.Inputs)
	}
	switch l {
	case sameName:
		return wanted.isNamed
	case sameLabel:
		return wanted.isLabelled
	}
	return !wanted.IsPartial && !wanted.IsContainer
}

// view returns what a lens shows of an object.
func (f *family) view(l lens, o *object) value.Value {
	switch l {
	case sameName:
		return f.identifying(o.form)
	case sameLabel:
		return f.identifying(o.form).With("\x00label", f.labelOf(o.form))
	}
	return o.form
}

// lookAlikes returns the old objects that look like a new one through a lens, or nil.
func (f *family) lookAlikes(l lens, wanted *object) *bucket {
	if !f.suits(l, wanted) {
		return nil
	}
	view := f.view(l, wanted)
	mask := maskOf(view)
	key := indexKey{l, mask.Fingerprint()}
	if f.indexes[key] == nil {
		if len(f.indexes) >= mostIndexes && len(f.indexes)*len(f.olds) > freeHashes {
			return nil
		}
		f.indexes[key] = f.newIndex(l, mask)
	}
	return f.indexes[key].buckets[plain(view, mask).Fingerprint()]
}

func (f *family) newIndex(l lens, mask value.Value) *index {
	built := &index{buckets: map[string]*bucket{}, bucketOf: make(map[*object]*bucket, len(f.olds))}
	for _, old := range f.olds {
		hash := plain(f.view(l, old), mask).Fingerprint()
		if built.buckets[hash] == nil {
			built.buckets[hash] = &bucket{index: built}
		}
		built.bucketOf[old] = built.buckets[hash]
		built.buckets[hash].olds = append(built.buckets[hash].olds, old)
	}
	return built
}

// maskOf returns the unknown parts of a value, as a tree of objects in which all the elements of a list are one.
func maskOf(v value.Value) value.Value {
	switch {
	case !v.HoldsUnknown():
		return value.Value{}
	case v.Kind() == value.List:
		var mask value.Value
		for _, item := range v.Items() {
			mask = joinMasks(mask, maskOf(item))
		}
		return mask
	}
	return v.Map(func(_ value.Step, field value.Value) value.Value { return maskOf(field) })
}

func joinMasks(a, b value.Value) value.Value {
	switch {
	case b.Kind() == value.Absent || a.Kind() == value.Unknown:
		return a
	case a.Kind() == value.Absent || b.Kind() == value.Unknown:
		return b
	}
	var fields []value.Field
	for key := range value.UnionKeys(a, b) {
		fields = append(fields, value.Field{Key: key, Value: joinMasks(a.Get(key), b.Get(key))})
	}
	return value.NewObject(fields...)
}

// plain returns a value less what a mask covers, with scalars as text. It also leaves out zero
// values, which a state has wherever a new object has null.
func plain(v, mask value.Value) value.Value {
	switch {
	case mask.Kind() == value.Unknown || v.IsZero():
		return value.Value{}
	case v.IsScalar():
		return value.NewString(v.Text())
	case v.Kind() == value.List:
		return plainList(v, mask)
	}
	fields := v.Map(func(step value.Step, field value.Value) value.Value { return plain(field, mask.Get(step.Key)) })
	if fields.IsEmpty() {
		return value.Value{}
	}
	return fields
}

// plainList keeps the place of a blank element, such as `allow {}`. A set's order may rest
// on what the mask covers, so with one the elements are sorted.
func plainList(list, mask value.Value) value.Value {
	items := make([]value.Value, list.Len())
	for i, item := range list.Items() {
		items[i] = plain(item, mask)
		if items[i].Kind() == value.Absent {
			items[i] = value.NewNull()
		}
	}
	if mask.Kind() != value.Absent {
		return value.Sorted(items)
	}
	return value.NewList(items...)
}
