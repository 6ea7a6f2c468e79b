package predict

import (
	"math/big"
	"net"

	"github.com/apparentlymart/go-cidr/cidr"
	"github.com/zclconf/go-cty/cty"
	"github.com/zclconf/go-cty/cty/function"

	"github.com/trueplan/trueplan/internal/engine/terraform/ctyvalue"
)

// The engines accept more spellings of a range than Go does, so each failure
// here is errUnsure.
func networkFunctions() map[string]function.Function {
	onRange := func(impl func(*net.IPNet, []*big.Int) (string, error), numbers ...cty.Type) function.Function {
		return newFunction(cty.String, func(args []cty.Value) (cty.Value, error) {
			_, network, err := net.ParseCIDR(args[0].AsString())
			var whole []*big.Int
			for _, arg := range args[1:] {
				if !ctyvalue.IsWritable(arg) || !arg.AsBigFloat().IsInt() {
					return cty.NilVal, errUnsure
				}
				n, _ := arg.AsBigFloat().Int(nil)
				whole = append(whole, n)
			}
			if err == nil {
				var text string
				if text, err = impl(network, whole); err == nil {
					return cty.StringVal(text), nil
				}
			}
			return cty.NilVal, errUnsure
		}, append([]cty.Type{cty.String}, numbers...)...)
	}
	return map[string]function.Function{
		"cidrhost": onRange(func(network *net.IPNet, n []*big.Int) (string, error) {
			host, err := cidr.HostBig(network, n[0])
			return host.String(), err
		}, cty.Number),
		"cidrsubnet": onRange(func(network *net.IPNet, n []*big.Int) (string, error) {
			if n[0].Sign() < 0 || n[0].BitLen() > 7 || n[1].Sign() < 0 {
				return "", errUnsure
			}
			subnet, err := cidr.SubnetBig(network, int(n[0].Int64()), n[1])
			return subnet.String(), err
		}, cty.Number, cty.Number),
		"cidrsubnets": function.New(&function.Spec{
			Params: []function.Parameter{{Type: cty.String}}, VarParam: &function.Parameter{Type: cty.Number},
			Type: function.StaticReturnType(cty.List(cty.String)), Impl: consecutiveSubnets,
		}),
		"cidrnetmask": onRange(func(network *net.IPNet, _ []*big.Int) (string, error) {
			if network.IP.To4() == nil {
				return "", errUnsure
			}
			return net.IP(network.Mask).String(), nil
		}),
	}
}

// consecutiveSubnets places each range at the first boundary of its size after the one before.
func consecutiveSubnets(args []cty.Value, _ cty.Type) (cty.Value, error) {
	const maxBits = 32
	_, network, err := net.ParseCIDR(args[0].AsString())
	if err != nil || len(args) == 1 {
		return cty.NilVal, errUnsure
	}
	var subnets []cty.Value
	var used int64 // in parts of 2^-mostBits of the network
	for _, arg := range args[1:] {
		bits, accuracy := arg.AsBigFloat().Int64()
		if accuracy != big.Exact || bits < 1 || bits > maxBits {
			return cty.NilVal, errUnsure
		}
		size := int64(1) << (maxBits - bits)
		number := (used + size - 1) / size
		subnet, err := cidr.SubnetBig(network, int(bits), big.NewInt(number))
		if err != nil {
			return cty.NilVal, errUnsure
		}
		subnets, used = append(subnets, cty.StringVal(subnet.String())), (number+1)*size
	}
	return cty.ListVal(subnets), nil
}
