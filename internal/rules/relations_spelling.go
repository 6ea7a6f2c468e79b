package rules

import (
	"slices"
	"strconv"

	"github.com/trueplan/trueplan/internal/relation"
	"github.com/trueplan/trueplan/internal/value"
	"github.com/trueplan/trueplan/internal/verdict"
)

var scope = []string{"scope"}

var spellingRelations = []*Relation{
	{"case", "The case of ASCII letters does not matter.", scope, verdict.EquivalentScalar, scoped(relation.Case)},
	{"trimmed", "White space at both ends does not matter.", nil, verdict.EquivalentScalar, spelled(relation.Trimmed)},
	{"synonyms", "The `values` all mean the same.", []string{"values!"}, verdict.EquivalentScalar, synonyms},
	{"scalar-text", "A number or boolean is the string with the same text.", nil, verdict.EquivalentScalar, scalarText},
	{"number", "The text is a decimal number: 1.0 is 1.", nil, verdict.EquivalentScalar, amount(relation.Number)},
	{"quantity", "The text is a Kubernetes quantity: 4096Mi is 4Gi, but not the same amount in bytes.",
		nil, verdict.EquivalentScalar, amount(relation.StoredQuantity)},
	{"units", "The text is an amount with one of the units in `sizes`, or none.", []string{"sizes!"}, verdict.EquivalentScalar, units},
	{"duration", "The text is a duration: 20m is 1200s, PT1H is PT60M.", scope, verdict.EquivalentScalar, scoped(relation.Duration)},
	{"timestamp", "The text is an RFC 3339 instant.", scope, verdict.EquivalentScalar, scoped(relation.Timestamp)},
	{"time-of-day", "The text is a time of day: 4:00 is 04:00:00.", nil, verdict.EquivalentScalar, spelled(relation.TimeOfDay)},
	{"affix", "The text means the same with or without one `prefix`, or one `suffix`.", []string{"prefix", "suffix"}, verdict.EquivalentScalar, affix},
	{"url", "The text is an HTTP URL: the host's case, a default port and the slash of an empty path do not matter.",
		nil, verdict.EquivalentScalar, spelled(relation.URL)},
	{"xml", "The text is XML: indentation, quoting and the order of attributes do not matter.", nil, verdict.EquivalentDocument, spelled(relation.XML)},
	{"ssh-key", "The text is an OpenSSH public key, whose comment does not matter.", nil, verdict.EquivalentScalar, spelled(relation.SSHKey)},
	{"delimited", "The text is a multiset of items between `separator`s.", []string{"separator!"}, verdict.SetOrder, delimited},
	{"dns-name", "The text is a DNS name: case and a final dot do not matter.", nil, verdict.EquivalentScalar, spelled(relation.DNSName)},
	{"ip", "The text is an IP address or range.", nil, verdict.EquivalentScalar, spelled(relation.IP)},
	{"ip-or-host", "As `ip`, and an address is its own /32 or /128.", nil, verdict.EquivalentScalar, spelled(relation.IPOrHostRange)},
	{"protocol", "The text is an IP protocol's name or number.", nil, verdict.EquivalentScalar, amount(relation.Protocol)},
	{"port-range", "The text is a port or a range of them: 80 is 80-80.", nil, verdict.EquivalentScalar, amount(relation.PortRange)},
	{"uuid", "The text is a UUID, in either case.", nil, verdict.EquivalentScalar, spelled(relation.UUID)},
	{"azure-id", "The text is an Azure resource id, in any case.", nil, verdict.EquivalentScalar, spelled(relation.AzureID)},
	{"azure-role", "The text is an Azure role definition's id, with or without a subscription or management group.",
		nil, verdict.IdentifierAlias, spelled(relation.AzureRole)},
	{"azure-location", "The text is an Azure region's name or display name.", nil, verdict.EquivalentScalar, spelled(relation.AzureLocation)},
	{"google-link", "A self link is its relative name, and in the resource's own project its short name within `collection`. With `*`, that is the one that the field is named for, if it is known to have no namesake in another scope.",
		[]string{"collection"}, verdict.IdentifierAlias, googleLink},
	{"arn", "An ARN of `service` whose resource starts with `prefix` is the name that follows, in the resource's own account and region. With `*`, it is of a known kind that the field is named for.",
		[]string{"service!", "prefix"}, verdict.IdentifierAlias, arn},
	{"aws-account", "An AWS account's id is the ARN of its root.", nil, verdict.IdentifierAlias, spelled(relation.AWSAccount)},
	{"singular", "In an object, each key of `fields` means the same as the list that it maps to, with that one member.",
		[]string{"fields!"}, verdict.EquivalentScalar, singular},
	{"known-as", "The old value is another name for what the resource's attribute `target` now holds.", []string{"target!"}, verdict.IdentifierAlias, knownAs},
	{"alias", "An alias is what it names, if an unchanged resource in the plan says so. See `names`.", nil, verdict.IdentifierAlias, alias},
}

func respell(how func(v, other value.Value, site *MatchContext) value.Value) Behaviour {
	return Behaviour{Role: Normalizes, Normalize: how}
}

func spelled(spelling relation.Spelling) func(*arguments) Behaviour {
	return func(*arguments) Behaviour {
		return respell(func(v, _ value.Value, _ *MatchContext) value.Value { return spelling.Apply(v) })
	}
}

// scoped is spelled, and with `scope: attributes` keeps out of maps and
// documents, whose keys may be the same words as a schema's.
func scoped(spelling relation.Spelling) func(*arguments) Behaviour {
	return func(a *arguments) Behaviour {
		anywhere := len(a.choices("scope", []string{"attributes"})) == 0
		return respell(func(v, _ value.Value, site *MatchContext) value.Value {
			if anywhere || site.Attribute {
				return spelling.Apply(v)
			}
			return v
		})
	}
}

// amount is spelled for text that may also come as a number.
func amount(spelling relation.Spelling) func(*arguments) Behaviour {
	return func(*arguments) Behaviour {
		return respell(func(v, _ value.Value, _ *MatchContext) value.Value {
			if v.Kind() == value.Number {
				v = relation.AsText(v)
			}
			return spelling.Apply(v)
		})
	}
}

func scalarText(*arguments) Behaviour {
	return respell(func(v, _ value.Value, _ *MatchContext) value.Value { return relation.AsSureText(v) })
}

func delimited(a *arguments) Behaviour { return spelled(relation.Delimited(a.text("separator")))(a) }

func affix(a *arguments) Behaviour {
	prefix, suffix := a.text("prefix"), a.text("suffix")
	if prefix+suffix == "" {
		a.fail("", "give `prefix` or `suffix`")
	}
	return spelled(relation.Affixed(prefix, suffix))(a)
}

func singular(a *arguments) Behaviour {
	fields := a.value("fields")
	if fields.Kind() != value.Object || slices.ContainsFunc(fields.Items(), func(many value.Value) bool { return many.Kind() != value.String }) {
		a.fail("fields", "`fields` must map each single field to its list, as in {port: ports}")
	}
	return Behaviour{Role: Transforms, Transform: func(before, after value.Value, n Naming) (value.Value, value.Value, bool) {
		moved := false
		for one, list := range fields.Fields() {
			many, ok := list.Text(), false
			if n.CamelCase { // not n.Key, which takes a plural for its singular
				one, many = camelCase(one), camelCase(many)
			}
			before, after, ok = relation.Singular(one, many)(before, after)
			moved = moved || ok
		}
		return before, after, moved
	}}
}

func units(a *arguments) Behaviour {
	sizes := map[string]int64{}
	for unit, size := range a.value("sizes").Fields() {
		n, err := strconv.ParseInt(size.Text(), 10, 64)
		if err != nil || n <= 0 {
			a.fail("sizes", "the size of %q must be a whole number above 0", unit)
		}
		unit, _ = relation.Case(unit)
		sizes[unit] = n
	}
	return amount(relation.Units(sizes))(a)
}

func synonyms(a *arguments) Behaviour {
	values := a.value("values").Items()
	if len(values) < 2 {
		a.fail("values", "list at least two values")
	}
	return respell(func(v, _ value.Value, site *MatchContext) value.Value {
		if relation.OneOf(v, values) && (!site.Element || v.Kind() != value.Absent) {
			return values[0]
		}
		return v
	})
}

func knownAs(a *arguments) Behaviour {
	target := a.text("target")
	return respell(func(v, other value.Value, site *MatchContext) value.Value {
		if site.Old && !v.IsEmpty() && !other.IsEmpty() && value.Equal(other, site.Naming.Field(site.Live, target)) {
			return other
		}
		return v
	})
}

func alias(*arguments) Behaviour {
	return respell(func(v, _ value.Value, site *MatchContext) value.Value {
		if target, ok := site.Unchanged.resolve(v.Text(), site.awsHome()); ok {
			return value.NewString(target)
		}
		return v
	})
}
