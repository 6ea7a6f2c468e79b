package predict

import (
	"math/big"
	"net"

	"github.com/apparentlymart/go-cidr/cidr"
	"github.com/zclconf/go-cty/cty"
	"github.com/zclconf/go-cty/cty/function"

	"github.com/trueplan/trueplan/internal/engine/terraform/ctyvalue"
)

// networkFunctions answer each failure with errUnsure, since the engines accept more spellings of a range than Go does.
func networkFunctions() map[string]function.Function {
	return map[string]function.Function{
		"cidrhost":    rangeFunction(cidrHost, cty.Number),
		"cidrsubnet":  rangeFunction(cidrSubnet, cty.Number, cty.Number),
		"cidrnetmask": rangeFunction(cidrNetmask),
		"cidrsubnets": function.New(&function.Spec{
			Params:   []function.Parameter{{Type: cty.String}},
			VarParam: &function.Parameter{Type: cty.Number},
			Type:     function.StaticReturnType(cty.List(cty.String)),
			Impl:     consecutiveSubnets,
		}),
	}
}

// rangeFunction makes a function of an address range and some whole numbers.
func rangeFunction(impl func(*net.IPNet, []*big.Int) (string, error), numbers ...cty.Type) function.Function {
	compute := func(args []cty.Value) (cty.Value, error) {
		_, network, err := net.ParseCIDR(args[0].AsString())
		if err != nil {
			return cty.NilVal, errUnsure
		}

		var whole []*big.Int
		for _, arg := range args[1:] {
			if !ctyvalue.IsWritable(arg) || !arg.AsBigFloat().IsInt() {
				return cty.NilVal, errUnsure
			}
			n, _ := arg.AsBigFloat().Int(nil)
			whole = append(whole, n)
		}

		text, err := impl(network, whole)
		if err != nil {
			return cty.NilVal, errUnsure
		}
		return cty.StringVal(text), nil
	}
	return newFunction(cty.String, compute, append([]cty.Type{cty.String}, numbers...)...)
}

func cidrHost(network *net.IPNet, numbers []*big.Int) (string, error) {
	host, err := cidr.HostBig(network, numbers[0])
	return host.String(), err
}

func cidrSubnet(network *net.IPNet, numbers []*big.Int) (string, error) {
	newBits, number := numbers[0], numbers[1]
	if newBits.Sign() < 0 || newBits.BitLen() > 7 || number.Sign() < 0 {
		return "", errUnsure
	}
	subnet, err := cidr.SubnetBig(network, int(newBits.Int64()), number)
	return subnet.String(), err
}

func cidrNetmask(network *net.IPNet, _ []*big.Int) (string, error) {
	if network.IP.To4() == nil {
		return "", errUnsure
	}
	return net.IP(network.Mask).String(), nil
}

// consecutiveSubnets places each range at the first boundary of its size after the one before.
func consecutiveSubnets(args []cty.Value, _ cty.Type) (cty.Value, error) {
	const maxBits = 32
	_, network, err := net.ParseCIDR(args[0].AsString())
	if err != nil || len(args) == 1 {
		return cty.NilVal, errUnsure
	}

	var subnets []cty.Value
	var used int64 // in parts of 2^-maxBits of the network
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
		subnets = append(subnets, cty.StringVal(subnet.String()))
		used = (number + 1) * size
	}
	return cty.ListVal(subnets), nil
}
