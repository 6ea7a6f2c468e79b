package relation

import (
	"net/netip"
	"strings"
)

// DNSName ignores case and the final dot of a name of two labels or more, and
// reads the \052 by which Route 53 returns a wildcard.
func DNSName(text string) (string, bool) {
	name, _ := Case(strings.TrimSuffix(text, "."))
	if rest, escaped := strings.CutPrefix(name, `\052.`); escaped {
		name = "*." + rest
	}
	labels := strings.Split(name, ".")
	for _, label := range labels {
		if !only(label, "-_*") {
			return "", false
		}
	}
	return name, len(labels) > 1
}

// IP reads an address or a range. Host bits count, and an address is not its
// own one-address range: see IPOrHostRange.
func IP(text string) (string, bool) {
	if prefix, err := netip.ParsePrefix(text); err == nil {
		return prefix.String(), true
	}
	address, err := netip.ParseAddr(text)
	return address.String(), err == nil
}

// IPOrHostRange is IP for services that take 10.0.0.1 as 10.0.0.1/32.
func IPOrHostRange(text string) (string, bool) {
	if address, err := netip.ParseAddr(text); err == nil && address.Zone() == "" {
		return netip.PrefixFrom(address, address.BitLen()).String(), true
	}
	return IP(text)
}

// protocols has the IANA numbers of the names that cloud firewalls accept.
var protocols = map[string]string{
	"all": "-1", "icmp": "1", "tcp": "6", "udp": "17", "esp": "50", "ah": "51", "icmpv6": "58", "sctp": "132",
}

// Protocol reads an IP protocol by name or number.
func Protocol(text string) (string, bool) {
	name, _ := Case(text)
	if number, named := protocols[name]; named {
		return number, true
	}
	return text, text == "-1" || allDigits(text)
}
