package predict

import (
	"errors"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/hashicorp/hcl/v2/ext/tryfunc"
	ctyyaml "github.com/zclconf/go-cty-yaml"
	"github.com/zclconf/go-cty/cty"
	"github.com/zclconf/go-cty/cty/convert"
	"github.com/zclconf/go-cty/cty/function"
	"github.com/zclconf/go-cty/cty/function/stdlib"

	"github.com/trueplan/trueplan/internal/value"
)

// shared are the functions that both engines take from these same libraries.
func shared() map[string]function.Function {
	return map[string]function.Function{
		"abs": stdlib.AbsoluteFunc, "ceil": stdlib.CeilFunc, "floor": stdlib.FloorFunc, "log": stdlib.LogFunc, "max": stdlib.MaxFunc,
		"min": stdlib.MinFunc, "parseint": stdlib.ParseIntFunc, "pow": stdlib.PowFunc, "signum": stdlib.SignumFunc,

		"chomp": stdlib.ChompFunc, "format": stdlib.FormatFunc, "formatlist": stdlib.FormatListFunc, "indent": stdlib.IndentFunc,
		"join": stdlib.JoinFunc, "lower": stdlib.LowerFunc, "upper": stdlib.UpperFunc, "regex": stdlib.RegexFunc, "regexall": stdlib.RegexAllFunc,
		"split": stdlib.SplitFunc, "strrev": stdlib.ReverseFunc, "substr": stdlib.SubstrFunc, "title": stdlib.TitleFunc, "trim": stdlib.TrimFunc,
		"trimprefix": stdlib.TrimPrefixFunc, "trimsuffix": stdlib.TrimSuffixFunc, "trimspace": stdlib.TrimSpaceFunc,

		"chunklist": stdlib.ChunklistFunc, "coalescelist": stdlib.CoalesceListFunc, "compact": stdlib.CompactFunc, "concat": stdlib.ConcatFunc,
		"contains": stdlib.ContainsFunc, "distinct": stdlib.DistinctFunc, "element": stdlib.ElementFunc, "flatten": stdlib.FlattenFunc,
		"keys": stdlib.KeysFunc, "merge": stdlib.MergeFunc, "range": stdlib.RangeFunc, "reverse": stdlib.ReverseListFunc,
		"setintersection": stdlib.SetIntersectionFunc, "setproduct": stdlib.SetProductFunc, "setsubtract": stdlib.SetSubtractFunc,
		"setunion": stdlib.SetUnionFunc, "slice": stdlib.SliceFunc, "sort": stdlib.SortFunc, "values": stdlib.ValuesFunc, "zipmap": stdlib.ZipmapFunc,

		"csvdecode": stdlib.CSVDecodeFunc, "jsondecode": stdlib.JSONDecodeFunc, "jsonencode": stdlib.JSONEncodeFunc,
		"yamldecode": ctyyaml.YAMLDecodeFunc, "yamlencode": ctyyaml.YAMLEncodeFunc,
		"formatdate": stdlib.FormatDateFunc, "timeadd": stdlib.TimeAddFunc,

		"tobool": stdlib.MakeToFunc(cty.Bool), "tonumber": stdlib.MakeToFunc(cty.Number), "tostring": stdlib.MakeToFunc(cty.String),
		"tolist": stdlib.MakeToFunc(cty.List(cty.DynamicPseudoType)), "toset": stdlib.MakeToFunc(cty.Set(cty.DynamicPseudoType)),
		"tomap": stdlib.MakeToFunc(cty.Map(cty.DynamicPseudoType)),
	}
}

// errUnsure is how a function says that it is not certain to act as the
// engine's does. Unlike other errors, it makes the result unknown.
var errUnsure = errors.New("unsure")

func (e *evaluator) pureFunctions() map[string]function.Function {
	all := shared()
	maps.Copy(all, textFunctions())
	maps.Copy(all, collectionFunctions())
	maps.Copy(all, networkFunctions())
	for name, inner := range all {
		all[name] = e.guarded(name, inner)
	}
	all["try"], all["can"] = tryfunc.TryFunc, tryfunc.CanFunc
	all["sensitive"] = passing(func(args []cty.Value) cty.Value { return args[0].Mark(sensitive) })
	all["nonsensitive"] = passing(func(args []cty.Value) cty.Value { return args[0] }) // it stays masked in reports
	return all
}

// guarded converts arguments as HCL would, and bounds the work. An error stands
// only if it cannot be owed to a type that JSON has lost.
func (e *evaluator) guarded(name string, inner function.Function) function.Function {
	return function.New(&function.Spec{
		VarParam: &anything, Type: function.StaticReturnType(cty.DynamicPseudoType),
		Impl: func(args []cty.Value, _ cty.Type) (cty.Value, error) {
			unknown := func(because string) (cty.Value, error) {
				_, marks := cty.TupleVal(args).UnmarkDeep()
				return e.unknown(because).WithMarks(marks), nil
			}
			if isExplosive(name, args) {
				return unknown(tooLarge)
			}
			// These write out the types of what they are given.
			if strings.HasSuffix(name, "encode") && fromCty(cty.TupleVal(args)).HoldsUnknown() {
				_, marks := cty.TupleVal(args).UnmarkDeep()
				return cty.UnknownVal(cty.String).WithMarks(marks), nil
			}
			result, err := call(inner, args)
			switch {
			case errors.Is(err, errUnsure) || err != nil && cty.TupleVal(args).HasMarkDeep(untyped):
				return unknown("trueplan cannot be sure of " + name + "() on these values")
			case err != nil:
				return cty.NilVal, err
			case mayUnifyOtherwise(name, args, result):
				return unknown(lostType)
			}
			if name == "toset" || name == "tolist" || name == "keys" {
				result = typed(result, result.Type())
			}
			return e.bounded(result), nil
		},
	})
}

func call(f function.Function, args []cty.Value) (cty.Value, error) {
	converted := make([]cty.Value, len(args))
	for i, arg := range args {
		parameter := f.VarParam()
		if i < len(f.Params()) {
			parameter = &f.Params()[i]
		}
		if parameter == nil {
			return cty.NilVal, errors.New("too many arguments")
		}
		var err error
		if converted[i], err = convert.Convert(arg, parameter.Type); err != nil {
			return cty.NilVal, err
		}
	}
	return f.Call(converted)
}

var hugeWidth = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`%[^a-zA-Z%]*\d{6}`) })

// isExplosive tells a call whose result would be out of all proportion to its arguments.
func isExplosive(name string, args []cty.Value) bool {
	if len(args) == 0 || !slices.Contains([]string{"format", "formatlist", "indent", "setproduct", "replace", "join", "yamldecode"}, name) {
		return false
	}
	first := fromCty(args[0])
	size := 1
	switch name {
	case "format", "formatlist":
		return hugeWidth().MatchString(first.Text())
	case "indent":
		size, _ = strconv.Atoi(first.Text())
		return size > 1000 || len(first.Text()) > 10
	case "yamldecode":
		_, err := value.PlainYAML.Parse([]byte(first.Text()))
		return errors.Is(err, value.ErrAliasBomb) || errors.Is(err, value.ErrTooDeep)
	}
	for _, arg := range args {
		v := fromCty(arg)
		if size *= max(v.Len(), len(v.Text())/16, 1); size > fuelForOne {
			return true
		}
	}
	return false
}
