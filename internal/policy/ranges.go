package policy

import (
	"net/netip"

	"github.com/trueplan/trueplan/internal/value"
)

// extent is what a term stands for where that is a range, and not a name or a pattern.
type extent interface {
	// contains reports whether the other lies wholly within this one.
	contains(other extent) bool
}

// ranging returns a term that is shown as v, and covers every term within its extent.
func ranging(v value.Value, e extent) Term {
	t := Name(v)
	t.extent = e
	return t
}

// Everything returns the term that covers any other, to be shown by a label such as "all traffic".
func Everything(label string) Term { return newTerm(value.NewString(label), everything, "*") }

// Network returns the term for a block of addresses, such as 10.0.0.0/8. Any other value is a name.
func Network(v value.Value) Term {
	prefix, err := netip.ParsePrefix(v.Text())
	if err != nil {
		return Name(v)
	}
	return ranging(v, network(prefix))
}

type network netip.Prefix

func (n network) contains(other extent) bool {
	inner, isNetwork := other.(network)
	outer := netip.Prefix(n)
	return isNetwork && outer.Bits() <= netip.Prefix(inner).Bits() && outer.Contains(netip.Prefix(inner).Addr())
}

// Ports returns the term for the ports of one protocol from first to last, to be shown as v.
func Ports(v value.Value, protocol string, first, last int) Term {
	return ranging(v, ports{protocol, first, last})
}

type ports struct {
	protocol    string
	first, last int
}

func (p ports) contains(other extent) bool {
	inner, isPorts := other.(ports)
	return isPorts && p.protocol == inner.protocol && p.first <= inner.first && inner.last <= p.last
}

// Within returns the term for a name inside a group, either of which may be "*", to be shown as v.
func Within(v value.Value, group, name Term) Term { return ranging(v, member{group, name}) }

type member struct{ group, name Term }

func (m member) contains(other extent) bool {
	inner, isMember := other.(member)
	return isMember && m.group.covers(inner.group) && m.name.covers(inner.name)
}
