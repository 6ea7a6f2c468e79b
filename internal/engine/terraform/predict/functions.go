package predict

import (
	"errors"
	"maps"
	"slices"
	"sync"

	ctyyaml "github.com/zclconf/go-cty-yaml"
	"github.com/zclconf/go-cty/cty"
	"github.com/zclconf/go-cty/cty/convert"
	"github.com/zclconf/go-cty/cty/function"
	"github.com/zclconf/go-cty/cty/function/stdlib"
)

// functions has the functions by name. trusted.txt says on which arguments each is used.
var functions = sync.OnceValue(func() map[string]operation {
	all := map[string]operation{
		"coalesce":     {compute: coalesce},
		"coalescelist": {compute: firstFilled, picks: true},
		"element":      {compute: element, picks: true},
		"length":       {compute: length, picks: true},
		"lookup":       {compute: lookup, picks: true},
		"one":          {compute: one, picks: true},
		"merge":        {compute: merge},
		"sensitive":    {compute: markSensitive, picks: true},
		"nonsensitive": {compute: firstOperand, picks: true}, // the value stays masked in reports
		"zipmap":       library(stdlib.ZipmapFunc),
	}
	for name, f := range numberFunctions() {
		all[name] = exactResult(library(f))
	}
	for name, f := range rearrangingFunctions() {
		all[name] = orderedResult(library(f))
	}

	typed := sharedFunctions()
	maps.Copy(typed, textFunctions())
	maps.Copy(typed, collectionFunctions())
	maps.Copy(typed, networkFunctions())
	for name, f := range typed {
		all[name] = typedResult(library(f))
	}
	return all
})

func markSensitive(args []cty.Value) (cty.Value, error) { return args[0].Mark(sensitive), nil }

func firstOperand(operands []cty.Value) (cty.Value, error) { return operands[0], nil }

// newFunction makes a function of known, unmarked arguments of these types.
func newFunction(
	result cty.Type, impl func(args []cty.Value) (cty.Value, error), parameters ...cty.Type,
) function.Function {
	spec := &function.Spec{
		Type: function.StaticReturnType(result),
		Impl: func(args []cty.Value, _ cty.Type) (cty.Value, error) { return impl(args) },
	}
	for _, t := range parameters {
		spec.Params = append(spec.Params, function.Parameter{Type: t})
	}
	return function.New(spec)
}

func numberFunctions() map[string]function.Function {
	return map[string]function.Function{
		"abs": stdlib.AbsoluteFunc, "ceil": stdlib.CeilFunc, "floor": stdlib.FloorFunc, "max": stdlib.MaxFunc,
		"min": stdlib.MinFunc, "parseint": stdlib.ParseIntFunc, "pow": stdlib.PowFunc, "signum": stdlib.SignumFunc,
		"sum": newFunction(cty.Number, overElements(sum), cty.List(cty.Number)),
	}
}

// rearrangingFunctions give a list or a tuple, as their arguments' types decide.
func rearrangingFunctions() map[string]function.Function {
	return map[string]function.Function{
		"concat": stdlib.ConcatFunc, "flatten": stdlib.FlattenFunc, "keys": stdlib.KeysFunc,
		"reverse": stdlib.ReverseListFunc, "slice": stdlib.SliceFunc, "values": stdlib.ValuesFunc,
	}
}

// sharedFunctions are the others that both engines take from these same libraries.
func sharedFunctions() map[string]function.Function {
	return map[string]function.Function{
		"chomp": stdlib.ChompFunc, "format": stdlib.FormatFunc, "formatlist": stdlib.FormatListFunc,
		"indent": stdlib.IndentFunc, "join": stdlib.JoinFunc, "lower": stdlib.LowerFunc, "upper": stdlib.UpperFunc,
		"regex": stdlib.RegexFunc, "regexall": stdlib.RegexAllFunc, "split": stdlib.SplitFunc,
		"strrev": stdlib.ReverseFunc, "substr": stdlib.SubstrFunc, "title": stdlib.TitleFunc, "trim": stdlib.TrimFunc,
		"trimprefix": stdlib.TrimPrefixFunc, "trimsuffix": stdlib.TrimSuffixFunc, "trimspace": stdlib.TrimSpaceFunc,

		"chunklist": stdlib.ChunklistFunc, "compact": stdlib.CompactFunc, "contains": stdlib.ContainsFunc,
		"distinct": stdlib.DistinctFunc, "range": stdlib.RangeFunc, "sort": stdlib.SortFunc,
		"setintersection": stdlib.SetIntersectionFunc, "setproduct": stdlib.SetProductFunc,
		"setsubtract": stdlib.SetSubtractFunc, "setunion": stdlib.SetUnionFunc,

		"csvdecode": stdlib.CSVDecodeFunc, "jsondecode": stdlib.JSONDecodeFunc, "jsonencode": stdlib.JSONEncodeFunc,
		"yamldecode": ctyyaml.YAMLDecodeFunc, "yamlencode": ctyyaml.YAMLEncodeFunc,
		"formatdate": stdlib.FormatDateFunc, "timeadd": stdlib.TimeAddFunc,

		"tobool": stdlib.MakeToFunc(cty.Bool), "tonumber": stdlib.MakeToFunc(cty.Number),
		"tostring": stdlib.MakeToFunc(cty.String), "tolist": stdlib.MakeToFunc(cty.List(cty.DynamicPseudoType)),
		"toset": stdlib.MakeToFunc(cty.Set(cty.DynamicPseudoType)),
		"tomap": stdlib.MakeToFunc(cty.Map(cty.DynamicPseudoType)),
	}
}

// library calls a function as HCL does. The result is untyped if an argument is.
func library(f function.Function) operation {
	return operation{compute: func(args []cty.Value) (cty.Value, error) {
		converted, err := convertArguments(f, args)
		if err != nil {
			return cty.NilVal, errUnsure
		}

		result, err := f.Call(converted)
		if _, panicked := errors.AsType[function.PanicError](err); panicked {
			return cty.NilVal, errUnsure
		}
		if err != nil {
			return cty.NilVal, err
		}

		lost := result.HasMark(untyped) || slices.ContainsFunc(args, isLost)
		result = unmarked(result).WithMarks(originOf(result), originOf(args...))
		if lost {
			return asLostMember(result), nil
		}
		return result, nil
	}}
}

// convertArguments gives each argument the type of its parameter.
func convertArguments(f function.Function, args []cty.Value) ([]cty.Value, error) {
	converted := make([]cty.Value, len(args))
	for i, arg := range args {
		parameter := f.VarParam()
		if i < len(f.Params()) {
			parameter = &f.Params()[i]
		}
		var err error
		if converted[i], err = convert.Convert(arg, parameter.Type); err != nil {
			return nil, err
		}
	}
	return converted, nil
}

// then adds a step that changes or refuses an operation's result.
func (op operation) then(step func(result cty.Value, args []cty.Value) (cty.Value, error)) operation {
	return operation{compute: func(args []cty.Value) (cty.Value, error) {
		result, err := op.compute(args)
		if err != nil {
			return cty.NilVal, err
		}
		return step(result, args)
	}}
}

// typedResult is for a function that is trusted with untyped arguments only where their members settle its type.
func typedResult(op operation) operation {
	return op.then(func(result cty.Value, args []cty.Value) (cty.Value, error) {
		if slices.ContainsFunc(args, Kind("lost-empty").has) {
			return withoutType(result), nil
		}
		return withOnlyOrigin(result), nil
	})
}

// orderedResult is for a function that never gives a set.
func orderedResult(op operation) operation {
	return op.then(func(result cty.Value, _ []cty.Value) (cty.Value, error) {
		if isLost(result) {
			return result.Mark(ordered), nil
		}
		return result, nil
	})
}

// exactResult refuses a number that may have been rounded.
func exactResult(op operation) operation {
	return op.then(func(result cty.Value, _ []cty.Value) (cty.Value, error) {
		if result.Type() == cty.Number && !Kind("whole").has(result) && !Kind("fraction").has(result) {
			return cty.NilVal, errUnsure
		}
		return result, nil
	})
}
