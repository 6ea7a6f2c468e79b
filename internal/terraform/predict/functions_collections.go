package predict

import (
	"errors"
	"maps"
	"slices"

	"github.com/hashicorp/hcl/v2"
	"github.com/zclconf/go-cty/cty"
	"github.com/zclconf/go-cty/cty/convert"
	"github.com/zclconf/go-cty/cty/function"
	"github.com/zclconf/go-cty/cty/function/stdlib"
)

// These are written from the engines' documentation. Where that leaves a case
// open, they answer errUnsure.
func collectionFunctions() map[string]function.Function {
	variadic := func(impl func([]cty.Value) (cty.Value, error)) function.Function {
		return function.New(&function.Spec{
			VarParam: &anything, Type: function.StaticReturnType(cty.DynamicPseudoType),
			Impl: func(args []cty.Value, _ cty.Type) (cty.Value, error) { return impl(args) },
		})
	}
	anyType := cty.DynamicPseudoType
	return map[string]function.Function{
		"length":    variadic(length),
		"lookup":    variadic(lookup),
		"coalesce":  variadic(coalesce),
		"one":       of(anyType, overElements(one), anyType),
		"sum":       of(cty.Number, overElements(sum), cty.List(cty.Number)),
		"index":     of(cty.Number, overElements(index), anyType, anyType),
		"alltrue":   of(cty.Bool, overElements(allTrue), cty.List(cty.Bool)),
		"anytrue":   of(cty.Bool, overElements(anyTrue), cty.List(cty.Bool)),
		"matchkeys": of(anyType, overElements(matchKeys), cty.List(anyType), cty.List(cty.String), cty.List(cty.String)),
		"transpose": of(anyType, transpose, cty.Map(cty.List(cty.String))),
	}
}

// overElements hands on the elements of a first argument that is a list or a
// set, once every argument is wholly known.
func overElements(impl func(elements, rest []cty.Value) (cty.Value, error)) func([]cty.Value) (cty.Value, error) {
	return func(args []cty.Value) (cty.Value, error) {
		if t := args[0].Type(); !cty.TupleVal(args).IsWhollyKnown() || !t.IsListType() && !t.IsTupleType() && !t.IsSetType() {
			return cty.NilVal, errUnsure
		}
		return impl(args[0].AsValueSlice(), args[1:])
	}
}

// length takes no marks from the elements, on which it does not depend.
func length(args []cty.Value) (cty.Value, error) {
	if len(args) != 1 {
		return cty.NilVal, errUnsure
	}
	v, marks := args[0].Unmark()
	switch t := v.Type(); {
	case !v.IsKnown():
		return cty.UnknownVal(cty.Number).WithMarks(marks), nil
	case v.IsNull() || t == cty.Number || t == cty.Bool:
		return cty.NilVal, errors.New("it has no length")
	case t == cty.String:
		return stdlib.Strlen(args[0])
	case t.IsObjectType():
		return cty.NumberIntVal(int64(len(t.AttributeTypes()))).WithMarks(marks), nil
	}
	return v.Length().WithMarks(marks), nil
}

func lookup(args []cty.Value) (cty.Value, error) {
	if len(args) < 2 || len(args) > 3 {
		return cty.NilVal, errUnsure
	}
	collection, marks := args[0].Unmark()
	key, keyMarks := args[1].Unmark()
	if t := collection.Type(); !collection.IsKnown() || !key.IsKnown() {
		return cty.DynamicVal.WithMarks(marks, keyMarks), nil
	} else if collection.IsNull() || key.IsNull() || !t.IsObjectType() && !t.IsMapType() {
		return cty.NilVal, errUnsure
	}
	found, diagnostics := hcl.Index(collection, key, nil)
	switch {
	case !diagnostics.HasErrors():
	case len(args) == 2:
		return cty.NilVal, diagnostics
	case collection.Type().IsMapType():
		var err error
		if found, err = convert.Convert(args[2], collection.Type().ElementType()); err != nil {
			return cty.NilVal, errUnsure
		}
	// In a map, which this may be, the default would take the elements' type.
	case marks.Has(untyped) && !args[2].IsNull() && (args[2].Type() == cty.Number || args[2].Type() == cty.Bool):
		return cty.NilVal, errUnsure
	default:
		found = args[2]
	}
	return found.WithMarks(marks, keyMarks), nil
}

// coalesce passes over empty strings as well as nulls.
func coalesce(args []cty.Value) (cty.Value, error) {
	plain, marks := cty.TupleVal(args).UnmarkDeep()
	var types []cty.Type
	for _, arg := range plain.Elements() {
		if !arg.IsKnown() && arg.Type() == cty.DynamicPseudoType { // its type could convert the others
			return cty.DynamicVal.WithMarks(marks), nil
		} else if arg.Type() != cty.DynamicPseudoType {
			types = append(types, arg.Type())
		}
	}
	common, _ := convert.UnifyUnsafe(types)
	if common == cty.NilType {
		return cty.NilVal, errUnsure
	}
	for _, arg := range plain.Elements() {
		arg, err := convert.Convert(arg, common)
		if err != nil {
			return cty.NilVal, errUnsure
		} else if !arg.IsKnown() || !arg.IsNull() && !arg.RawEquals(cty.StringVal("")) {
			return arg.WithMarks(marks), nil
		}
	}
	return cty.NilVal, errors.New("every argument is null or empty")
}

func one(elements, _ []cty.Value) (cty.Value, error) {
	switch len(elements) {
	case 0:
		return cty.NullVal(cty.DynamicPseudoType), nil
	case 1:
		return elements[0], nil
	}
	return cty.NilVal, errors.New("more than one element")
}

func sum(elements, _ []cty.Value) (cty.Value, error) {
	if len(elements) == 0 || slices.ContainsFunc(elements, cty.Value.IsNull) {
		return cty.NilVal, errors.New("nothing to add, or a null")
	}
	total := elements[0]
	for _, element := range elements[1:] {
		total = total.Add(element)
	}
	return total, nil
}

func index(elements, rest []cty.Value) (cty.Value, error) {
	if !rest[0].Type().IsPrimitiveType() {
		return cty.NilVal, errUnsure
	}
	if i := slices.IndexFunc(elements, func(element cty.Value) bool { return element.Equals(rest[0]).True() }); i >= 0 {
		return cty.NumberIntVal(int64(i)), nil
	}
	return cty.NilVal, errors.New("not found")
}

func allTrue(elements, _ []cty.Value) (cty.Value, error) {
	return cty.BoolVal(!slices.ContainsFunc(elements, func(v cty.Value) bool { return !v.RawEquals(cty.True) })), nil
}

func anyTrue(elements, _ []cty.Value) (cty.Value, error) {
	return cty.BoolVal(slices.ContainsFunc(elements, cty.True.RawEquals)), nil
}

func matchKeys(values, rest []cty.Value) (cty.Value, error) {
	keys, wanted := rest[0].AsValueSlice(), rest[1].AsValueSlice()
	var matching []cty.Value
	for i := 0; i < len(values) && len(keys) == len(values); i++ {
		if slices.ContainsFunc(wanted, keys[i].RawEquals) {
			matching = append(matching, values[i])
		}
	}
	if len(matching) == 0 {
		return cty.NilVal, errUnsure
	}
	return cty.ListVal(matching), nil
}

func transpose(args []cty.Value) (cty.Value, error) {
	if !args[0].IsWhollyKnown() {
		return cty.NilVal, errUnsure
	}
	lists, keysOf := args[0].AsValueMap(), map[string][]cty.Value{}
	for _, key := range slices.Sorted(maps.Keys(lists)) {
		for _, element := range lists[key].Elements() {
			keysOf[element.AsString()] = append(keysOf[element.AsString()], cty.StringVal(key))
		}
	}
	if len(keysOf) == 0 {
		return cty.MapValEmpty(cty.List(cty.String)), nil
	}
	transposed := map[string]cty.Value{}
	for element, keys := range keysOf {
		transposed[element] = cty.ListVal(keys)
	}
	return cty.MapVal(transposed), nil
}
