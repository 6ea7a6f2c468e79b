package predict

import (
	"errors"
	"maps"
	"slices"

	"github.com/zclconf/go-cty/cty"
	"github.com/zclconf/go-cty/cty/convert"
	"github.com/zclconf/go-cty/cty/function"
	"github.com/zclconf/go-cty/cty/function/stdlib"
)

// These are written from the engines' documentation, for the arguments that
// trusted.txt allows. Where that leaves a case open, they answer errUnsure.

func collectionFunctions() map[string]function.Function {
	anyType := cty.DynamicPseudoType
	texts := cty.List(cty.String)
	return map[string]function.Function{
		"index":     newFunction(cty.Number, overElements(index), anyType, anyType),
		"alltrue":   newFunction(cty.Bool, overElements(allTrue), cty.List(cty.Bool)),
		"anytrue":   newFunction(cty.Bool, overElements(anyTrue), cty.List(cty.Bool)),
		"matchkeys": newFunction(texts, overElements(matchKeys), texts, texts, texts),
		"transpose": newFunction(anyType, transpose, cty.Map(texts)),
	}
}

// overElements hands on the elements of the first argument.
func overElements(impl func(elements, rest []cty.Value) (cty.Value, error)) func([]cty.Value) (cty.Value, error) {
	return func(args []cty.Value) (cty.Value, error) { return impl(args[0].AsValueSlice(), args[1:]) }
}

func length(args []cty.Value) (cty.Value, error) {
	switch v := args[0]; {
	case isCollection(v):
		return cty.NumberIntVal(int64(sizeOf(v))).WithMarks(originOf(v)), nil
	case Kind("string").has(v):
		return stdlib.Strlen(v)
	}
	return cty.NilVal, errors.New("it has no length")
}

// element wraps round, as the engine's does. The table allows no negative index.
func element(args []cty.Value) (cty.Value, error) {
	size := int64(sizeOf(args[0]))
	if size == 0 {
		return cty.NilVal, errors.New("it is empty")
	}
	position, _ := unmarked(args[1]).AsBigFloat().Int64()
	return indexed([]cty.Value{args[0], cty.NumberIntVal(position % size).WithMarks(originOf(args[1]))})
}

// lookup gives the default for a missing key, unless the collection's lost type might convert it.
func lookup(args []cty.Value) (cty.Value, error) {
	found, missing := indexed(args[:2])
	if len(args) == 2 || errors.Is(missing, errUnsure) {
		return found, missing
	}
	collection, key, fallback := args[0], args[1], args[2]

	// A map gives the default its members' type, and fails if it cannot, even where the key is found.
	if Kind("map").has(collection) {
		converted, err := convert.Convert(fallback, collection.Type().ElementType())
		if err != nil || collection.Type().HasDynamicTypes() {
			return cty.NilVal, errUnsure
		}
		fallback = converted
	}
	if missing == nil {
		return found, nil
	}

	if isLost(collection) {
		if !staysInAnyMap(fallback, collection) {
			return cty.NilVal, errUnsure
		}
		fallback = withoutType(fallback)
	}
	return fallback.WithMarks(originOf(collection, key)), nil
}

// staysInAnyMap reports whether a default keeps its value, if the collection is a map.
func staysInAnyMap(fallback, collection cty.Value) bool {
	if Kind("string").has(fallback) {
		return Kind("word").has(fallback) || Kind("lost-mapping(string)").has(collection)
	}
	return fallback.IsNull() || Kind("empty").has(fallback)
}

// coalesce passes over empty strings as well as nulls.
func coalesce(args []cty.Value) (cty.Value, error) {
	common := cty.String // all that a string can share with a value of any other type
	if all := cty.TupleVal(args); isTyped(all) && all.IsWhollyKnown() {
		common, _ = convert.UnifyUnsafe(all.Type().TupleElementTypes())
	}
	if common == cty.NilType {
		return cty.NilVal, errUnsure
	}
	for i, arg := range args {
		if arg.IsNull() {
			continue
		}
		converted, err := convert.Convert(arg, common)
		if err != nil || !arg.IsKnown() || (common == cty.DynamicPseudoType && isEmptyText(arg)) {
			return cty.NilVal, errUnsure
		}
		if !isEmptyText(converted) {
			return converted.WithMarks(originOf(args[:i]...), secrecyOf(args)), nil
		}
	}
	return cty.NilVal, errors.New("every argument is null or empty")
}

func isEmptyText(v cty.Value) bool { return unmarked(v).RawEquals(cty.StringVal("")) }

// secrecyOf keeps a result masked where the engine would, because another argument is.
func secrecyOf(args []cty.Value) cty.ValueMarks {
	if cty.TupleVal(args).HasMarkDeep(sensitive) {
		return cty.NewValueMarks(sensitive)
	}
	return nil
}

// firstFilled is coalescelist().
func firstFilled(args []cty.Value) (cty.Value, error) {
	first := slices.IndexFunc(args, func(arg cty.Value) bool { return sizeOf(arg) > 0 })
	if first < 0 {
		return cty.NilVal, errors.New("every argument is empty")
	}
	return args[first].WithMarks(originOf(args...)), nil
}

// merge leaves out nulls alone, whose result's type and errors depend on the version.
func merge(args []cty.Value) (cty.Value, error) {
	if !slices.ContainsFunc(args, isCollection) {
		return cty.NilVal, errUnsure
	}
	return library(stdlib.MergeFunc).compute(args)
}

// one gives the only element, or for none a null of the elements' type.
func one(args []cty.Value) (cty.Value, error) {
	switch sequence := args[0]; {
	case sizeOf(sequence) > 1:
		return cty.NilVal, errors.New("more than one element")
	case sizeOf(sequence) == 1:
		return membersOf(sequence)[0], nil
	case sequence.Type().IsTupleType():
		return memberOf(sequence, cty.NullVal(cty.DynamicPseudoType)), nil
	default:
		return memberOf(sequence, cty.NullVal(sequence.Type().ElementType())), nil
	}
}

// sum refuses a total that may have been rounded.
func sum(elements, _ []cty.Value) (cty.Value, error) {
	if len(elements) == 0 {
		return cty.NilVal, errors.New("nothing to add")
	}
	total := elements[0]
	for _, element := range elements[1:] {
		total = total.Add(element)
		if !Kind("whole").has(total) {
			return cty.NilVal, errUnsure
		}
	}
	return total, nil
}

func index(elements, rest []cty.Value) (cty.Value, error) {
	for i, element := range elements {
		if element.Equals(rest[0]).True() {
			return cty.NumberIntVal(int64(i)), nil
		}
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
	keys := rest[0].AsValueSlice()
	wanted := rest[1].AsValueSlice()
	if len(keys) != len(values) {
		return cty.NilVal, errUnsure
	}

	var matching []cty.Value
	for i, key := range keys {
		if slices.ContainsFunc(wanted, key.RawEquals) {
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

	lists := args[0].AsValueMap()
	keysOf := map[string][]cty.Value{}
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
