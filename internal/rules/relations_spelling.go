package rules

import (
	"strconv"

	"github.com/trueplan/trueplan/internal/relation"
	"github.com/trueplan/trueplan/internal/value"
	"github.com/trueplan/trueplan/internal/verdict"
)

// respelling are the traits of a relation that rewrites a value by looking at nothing but the two sides.
var respelling = Traits{Role: Normalizes, Effect: Clears, TextSafe: true}

// spellingRelations say which texts mean the same.
var spellingRelations = []*Relation{
	{
		Name:      "case",
		Summary:   "The case of ASCII letters does not matter.",
		Arguments: []string{"scope"},
		Traits:    respelling,
		cause:     verdict.EquivalentScalar,
		build:     scoped(relation.Case),
		suggest:   whenSame(relation.Case),
	},
	{
		Name:    "trimmed",
		Summary: "White space at both ends does not matter.",
		Traits:  respelling,
		cause:   verdict.EquivalentScalar,
		build:   spelled(relation.Trimmed),
		suggest: whenSame(relation.Trimmed),
	},
	{
		Name:      "synonyms",
		Summary:   "The `values` all mean the same.",
		Arguments: []string{"values!"},
		Traits:    respelling,
		cause:     verdict.EquivalentScalar,
		build:     synonyms,
		suggest:   suggestSynonyms,
		breadth:   bothValues,
	},
	{
		Name:    "scalar-text",
		Summary: "A number or boolean is the string with the same text.",
		Traits:  respelling,
		cause:   verdict.EquivalentScalar,
		build:   scalarText,
		suggest: suggestScalarText,
	},
	{
		Name:    "number",
		Summary: "The text is a decimal number: 1.0 is 1.",
		Traits:  respelling,
		cause:   verdict.EquivalentScalar,
		build:   numeric(relation.Number),
	},
	{
		Name:    "quantity",
		Summary: "The text is a Kubernetes quantity: 4096Mi is 4Gi, but not the same amount in bytes.",
		Traits:  respelling,
		cause:   verdict.EquivalentScalar,
		build:   numeric(relation.StoredQuantity),
		suggest: suggestQuantity,
	},
	{
		Name:      "units",
		Summary:   "The text is an amount with one of the units in `sizes`, or none.",
		Arguments: []string{"sizes!"},
		Traits:    respelling,
		cause:     verdict.EquivalentScalar,
		build:     units,
	},
	{
		Name:      "duration",
		Summary:   "The text is a duration: 20m is 1200s, PT1H is PT60M.",
		Arguments: []string{"scope"},
		Traits:    respelling,
		cause:     verdict.EquivalentScalar,
		build:     scoped(relation.Duration),
		suggest:   whenSame(relation.Duration),
	},
	{
		Name:    "seconds",
		Summary: "The text is a number of seconds, or a duration: 86400 is 24h and 1d.",
		Traits:  respelling,
		cause:   verdict.EquivalentScalar,
		build:   numeric(relation.Seconds),
		suggest: whenSame(relation.Seconds),
	},
	{
		Name:      "timestamp",
		Summary:   "The text is an RFC 3339 instant.",
		Arguments: []string{"scope"},
		Traits:    respelling,
		cause:     verdict.EquivalentScalar,
		build:     scoped(relation.Timestamp),
		suggest:   whenSame(relation.Timestamp),
	},
	{
		Name:    "sql-timestamp",
		Summary: "As `timestamp`, and also as in 2030-01-01 00:00:00+00. It must have a zone.",
		Traits:  respelling,
		cause:   verdict.EquivalentScalar,
		build:   spelled(relation.SQLTimestamp),
		suggest: whenSame(relation.SQLTimestamp),
	},
	{
		Name: "postgresql-name",
		Summary: "The text is a name without quotes, as of a PostgreSQL type: " +
			"case does not matter, and int is integer.",
		Traits: respelling,
		cause:  verdict.EquivalentScalar,
		build:  spelled(relation.PostgreSQLName),
	},
	{
		Name:    "time-of-day",
		Summary: "The text is a time of day: 4:00 is 04:00:00.",
		Traits:  respelling,
		cause:   verdict.EquivalentScalar,
		build:   spelled(relation.TimeOfDay),
		suggest: whenSame(relation.TimeOfDay),
	},
	{
		Name:      "affix",
		Summary:   "The text means the same with or without one `prefix`, or one `suffix`.",
		Arguments: []string{"prefix", "suffix"},
		Traits:    respelling,
		cause:     verdict.EquivalentScalar,
		build:     affix,
		suggest:   suggestAffix,
		breadth:   partOfValues,
	},
	{
		Name: "url",
		Summary: "The text is an HTTP URL: the host's case, a default port and the slash of an empty path do " +
			"not matter.",
		Traits:  respelling,
		cause:   verdict.EquivalentScalar,
		build:   spelled(relation.URL),
		suggest: whenSame(relation.URL),
	},
	{
		Name:    "xml",
		Summary: "The text is XML: indentation, quoting and the order of attributes do not matter.",
		Traits:  respelling,
		cause:   verdict.EquivalentDocument,
		build:   spelled(relation.XML),
		suggest: whenSame(relation.XML),
	},
	{
		Name:    "ssh-key",
		Summary: "The text is an OpenSSH public key, whose comment does not matter.",
		Traits:  respelling,
		cause:   verdict.EquivalentScalar,
		build:   spelled(relation.SSHKey),
		suggest: whenSame(relation.SSHKey),
	},
	{
		Name:      "delimited",
		Summary:   "The text is a multiset of items between `separator`s.",
		Arguments: []string{"separator!"},
		Traits:    respelling,
		cause:     verdict.SetOrder,
		build:     delimited,
		suggest:   suggestDelimited,
	},
	{
		Name:    "dns-name",
		Summary: "The text is a DNS name: case and a final dot do not matter.",
		Traits:  respelling,
		cause:   verdict.EquivalentScalar,
		build:   spelled(relation.DNSName),
		suggest: whenSame(relation.DNSName),
	},
	{
		Name:    "ip",
		Summary: "The text is an IP address or range.",
		Traits:  respelling,
		cause:   verdict.EquivalentScalar,
		build:   spelled(relation.IP),
		suggest: whenSame(relation.IP),
	},
	{
		Name:    "ip-or-host",
		Summary: "As `ip`, and an address is its own /32 or /128.",
		Traits:  respelling,
		cause:   verdict.EquivalentScalar,
		build:   spelled(relation.IPOrHostRange),
		suggest: whenSame(relation.IPOrHostRange),
	},
	{
		Name:    "protocol",
		Summary: "The text is an IP protocol's name or number.",
		Traits:  respelling,
		cause:   verdict.EquivalentScalar,
		build:   numeric(relation.Protocol),
		suggest: whenSame(relation.Protocol),
	},
	{
		Name:    "port-range",
		Summary: "The text is a port or a range of them: 80 is 80-80.",
		Traits:  respelling,
		cause:   verdict.EquivalentScalar,
		build:   numeric(relation.PortRange),
		suggest: whenSame(relation.PortRange),
	},
}

// spelled builds a relation that respells strings, and takes no arguments.
func spelled(spelling relation.Spelling) builder {
	return func(*arguments) Operation { return respeller(spelling) }
}

// respeller leaves alone any value that is not a string.
func respeller(spelling relation.Spelling) Normalizer {
	return func(v, _ value.Value, _ *MatchContext) value.Value { return spelling.Apply(v) }
}

// scoped is spelled, and with `scope: attributes` keeps out of maps and documents, whose keys may be the same
// words as a schema's.
func scoped(spelling relation.Spelling) builder {
	return func(a *arguments) Operation {
		anywhere := len(a.choices("scope", []string{"attributes"})) == 0

		return Normalizer(func(v, _ value.Value, at *MatchContext) value.Value {
			if anywhere || at.Attribute {
				return spelling.Apply(v)
			}
			return v
		})
	}
}

// numeric is spelled for text that may also come as a number.
func numeric(spelling relation.Spelling) builder {
	return func(*arguments) Operation { return numberRespeller(spelling) }
}

func numberRespeller(spelling relation.Spelling) Normalizer {
	return func(v, _ value.Value, _ *MatchContext) value.Value {
		if v.Kind() == value.Number {
			v = relation.AsText(v)
		}
		return spelling.Apply(v)
	}
}

func synonyms(a *arguments) Operation {
	values := a.value("values").Items()
	if len(values) < 2 {
		a.fail("values", "list at least two values")
	}

	return Normalizer(func(v, _ value.Value, at *MatchContext) value.Value {
		// An element that is added or removed is no spelling of null.
		isMissingElement := at.Element && v.Kind() == value.Absent
		if !isMissingElement && relation.OneOf(v, values) {
			return values[0]
		}
		return v
	})
}

func scalarText(*arguments) Operation {
	return Normalizer(func(v, _ value.Value, _ *MatchContext) value.Value { return relation.AsSureText(v) })
}

func units(a *arguments) Operation {
	sizes := map[string]int64{}
	for unit, written := range a.value("sizes").Fields() {
		size, err := strconv.ParseInt(written.Text(), 10, 64)
		if err != nil || size <= 0 {
			a.fail("sizes", "the size of %q must be a whole number above 0", unit)
		}
		lowerUnit, _ := relation.Case(unit)
		sizes[lowerUnit] = size
	}
	return numberRespeller(relation.Units(sizes))
}

func affix(a *arguments) Operation {
	prefix := a.text("prefix")
	suffix := a.text("suffix")
	if prefix == "" && suffix == "" {
		a.fail("", "give `prefix` or `suffix`")
	}
	return respeller(relation.Affixed(prefix, suffix))
}

func delimited(a *arguments) Operation { return respeller(relation.Delimited(a.text("separator"))) }

// suggestSynonyms is the last resort, which fits nearly any two values.
func suggestSynonyms(d Difference) []value.Value {
	return []value.Value{argument("values", value.NewList(nullIfAbsent(d.Before), nullIfAbsent(d.After)))}
}

func nullIfAbsent(v value.Value) value.Value {
	if v.Kind() == value.Absent {
		return value.NewNull()
	}
	return v
}

func suggestScalarText(d Difference) []value.Value {
	return withoutArgumentsIf(d.isOfScalars() && d.Before.Text() == d.After.Text())
}

// suggestQuantity passes over 1.1 and 1.10, which are more often versions.
func suggestQuantity(d Difference) []value.Value {
	return withoutArgumentsIf(d.isOfScalars() && relation.SameAmount(d.Before.Text(), d.After.Text()))
}

func suggestAffix(d Difference) []value.Value {
	prefix, suffix, ok := relation.CommonAffixes(d.Before.Text(), d.After.Text())
	if !ok {
		return nil
	}
	return []value.Value{textArguments(map[string]string{"prefix": prefix, "suffix": suffix})}
}

func suggestDelimited(d Difference) []value.Value {
	if d.Cause != verdict.SetOrder || !d.isOfScalars() {
		return nil
	}
	return []value.Value{argument("separator", value.NewString(",")), argument("separator", value.NewString(";"))}
}
