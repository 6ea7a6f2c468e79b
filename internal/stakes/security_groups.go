package stakes

import (
	"slices"
	"strconv"
	"strings"

	"github.com/trueplan/trueplan/internal/policy"
	"github.com/trueplan/trueplan/internal/report"
	"github.com/trueplan/trueplan/internal/value"
)

// A rule of a security group is read as a statement: the other end may send some traffic to the group, or get it.

func securityGroupSources() []typeSources {
	return []typeSources{
		{"aws_{default_,ec2_}security_group aws_security_group", always(
			rulesOfGroup(report.Ingress, "ingress", "SecurityGroupIngress"),
			rulesOfGroup(report.Egress, "egress", "SecurityGroupEgress"))},
		{"aws_vpc_security_group_ingress_rule AWS::EC2::SecurityGroupIngress", always(ruleResource(report.Ingress))},
		{"aws_vpc_security_group_egress_rule AWS::EC2::SecurityGroupEgress", always(ruleResource(report.Egress))},
		{"aws_security_group_rule", always(ruleResource(report.Ingress), ruleResource(report.Egress))},
	}
}

// The attributes that name the other end of a rule, in Terraform and in CloudFormation.
var (
	networkAttributes = []string{"cidr_blocks", "ipv6_cidr_blocks", "cidr_ipv4", "cidr_ipv6", "CidrIp"}
	peerAttributes    = []string{
		"security_groups", "source_security_group_id", "referenced_security_group_id", "prefix_list_id",
		"SourceSecurityGroupName", "SourcePrefixListId", "DestinationSecurityGroupId", "DestinationPrefixListId",
	}
)

// rulesOfGroup reads the rules that are written inside a group.
func rulesOfGroup(kind report.AccessKind, names ...string) source {
	read := func(s side) policy.Policy {
		rules := s.get(names...)
		p := each(rules, func(rule value.Value) policy.Policy { return trafficRule(fieldsOf(rule), s.self()) })
		if kind == report.Egress && s.isTemplate() && s.doubts[""] == NoDoubt {
			p.Add(defaultEgress(rules, s.self()))
		}
		return p
	}
	return source{kind: kind, attribute: names, read: read, endsWithResource: true, namesHolder: true}
}

// defaultEgress is the rule that AWS gives to a new group. Terraform removes it.
// CloudFormation leaves it, unless there are others.
func defaultEgress(rules value.Value, group []policy.Term) policy.Policy {
	anywhere := object("CidrIp", text("0.0.0.0/0")).With("IpProtocol", text("-1"))
	p := trafficRule(fieldsOf(anywhere), group)
	switch {
	case rules.IsEmpty():
		return p
	case slices.ContainsFunc(rules.Elements(), alwaysHasValue):
		return policy.Policy{}
	}
	return when(p, policy.Test{Operator: "if there is none of", Values: terms(object("rules", rules))})
}

// alwaysHasValue is false for a function that may come to nothing.
func alwaysHasValue(v value.Value) bool {
	if choice := v.Get("Fn::If"); choice.Len() == 3 {
		hasValue := func(branch value.Value) bool { return slices.ContainsFunc(branch.Elements(), alwaysHasValue) }
		return hasValue(choice.Index(1)) && hasValue(choice.Index(2))
	}
	return v.Get("Ref").Text() != "AWS::NoValue"
}

// ruleResource reads a rule that is a resource of its own, unless its type says that it goes the other way.
func ruleResource(kind report.AccessKind) source {
	read := func(s side) policy.Policy {
		if direction := s.get("type"); direction.IsScalar() && direction.Text() != string(kind) {
			return policy.Policy{}
		}
		return trafficRule(s.get, terms(s.get("security_group_id", "GroupId", "GroupName")))
	}
	return source{kind: kind, read: read, namesHolder: true}
}

// trafficRule reads one rule of a group.
func trafficRule(get getter, group []policy.Term) policy.Policy {
	var peers []policy.Term
	for _, name := range networkAttributes {
		peers = append(peers, termsBy(policy.Network, get(name))...)
	}
	for _, name := range peerAttributes {
		peers = append(peers, terms(get(name))...)
	}
	if self := get("self"); !self.IsZero() {
		peers = append(peers, group...)
	}
	traffic := trafficOf(get("protocol", "ip_protocol"), get("from_port"), get("to_port"))
	return allow(peers, []policy.Term{traffic}, group, equals("owner", get("SourceSecurityGroupOwnerId")))
}

var protocolsByNumber = map[string]string{"-1": "all", "1": "icmp", "6": "tcp", "17": "udp", "58": "icmpv6"}

// trafficOf returns the term for a protocol and its ports. For ICMP those are a type and a code.
func trafficOf(protocol, from, to value.Value) policy.Term {
	written := value.NewList(protocol, from, to)
	name := strings.ToLower(protocol.Text())
	if known, isNumber := protocolsByNumber[name]; isNumber {
		name = known
	}
	first, firstErr := strconv.Atoi(from.Text())
	last, lastErr := strconv.Atoi(to.Text())
	hasPorts := slices.Contains([]string{"tcp", "udp", "icmp", "icmpv6"}, name)

	switch {
	case isSecret(written) || !protocol.IsScalar():
	case name == "all":
		return policy.Everything("all traffic")
	case !hasPorts: // AWS passes over the ports of any other protocol
		return policy.Name(text("protocol " + name))
	case firstErr != nil || lastErr != nil:
	case strings.HasPrefix(name, "icmp"):
		return icmpTerm(name, first, last)
	case first == last:
		return policy.Ports(text(name+" "+strconv.Itoa(first)), name, first, last)
	default:
		return policy.Ports(text(name+" "+strconv.Itoa(first)+"-"+strconv.Itoa(last)), name, first, last)
	}
	if value.Equal(from, to) && !isSecret(written) {
		return policy.Name(joined(protocol, text(" "), from))
	}
	return policy.Name(joined(protocol, text(" "), from, text("-"), to))
}

// icmpTerm takes -1 for any type or any code.
func icmpTerm(protocol string, messageType, code int) policy.Term {
	const codes = 256
	switch {
	case messageType < 0:
		return policy.Ports(text(protocol), protocol, 0, codes*codes)
	case code < 0:
		label := protocol + " type " + strconv.Itoa(messageType)
		return policy.Ports(text(label), protocol, messageType*codes, (messageType+1)*codes-1)
	}
	label := protocol + " type " + strconv.Itoa(messageType) + " code " + strconv.Itoa(code)
	return policy.Ports(text(label), protocol, messageType*codes+code, messageType*codes+code)
}
