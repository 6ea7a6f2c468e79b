package equiv

import (
	"strings"

	"github.com/trueplan/trueplan/internal/report"
	"github.com/trueplan/trueplan/internal/value"
)

// Resemblance is a generic relation between two values. It is grounds for
// suspicion and never proof: nothing says that the service agrees.
type Resemblance struct {
	Cause report.Cause
	// Relation is the one that a rule would name to settle it.
	Relation string
	// How completes "The two values differ only ...".
	How string
}

var textResemblances = []struct {
	Resemblance
	same func(a, b string) bool
}{
	{Resemblance{report.EquivalentScalar, "case", "in letter case"}, Spelling(Case).Same},
	{Resemblance{report.EquivalentScalar, "trimmed", "in white space"}, Spelling(Words).Same},
	{Resemblance{report.EquivalentScalar, "ip", "in how an IP address is written"}, Spelling(IPOrHostRange).Same},
	{Resemblance{report.EquivalentScalar, "dns-name", "in how a DNS name is written"}, Spelling(DNSName).Same},
	{Resemblance{report.EquivalentScalar, "duration", "in the units of a duration"}, Spelling(Duration).Same},
	{Resemblance{report.EquivalentScalar, "timestamp", "in how an instant is written"}, Spelling(Timestamp).Same},
	{Resemblance{report.EquivalentScalar, "quantity", "in how an amount is written"}, sameAmount},
	{Resemblance{report.EquivalentScalar, "protocol", "as a protocol's name and number"}, Spelling(Protocol).Same},
	{Resemblance{report.EquivalentScalar, "synonyms", "in spaces and a final slash"}, Spelling(compact).Same},
	{Resemblance{report.SetOrder, "delimited", "in the order of comma-separated items"}, Delimited(",").Same},
	{Resemblance{report.IdentifierAlias, "google-link", "in the form of a link"}, Spelling(GoogleLink).Same},
	{Resemblance{report.IdentifierAlias, "arn", "as a full identifier and its last part"}, func(a, b string) bool {
		return endsInName(a, b) || endsInName(b, a)
	}},
}

// Resemble looks for a generic relation between two values that differ.
func Resemble(a, b value.Value) (Resemblance, bool) {
	switch {
	case !a.IsVisible() || !b.IsVisible():
		return Resemblance{}, false
	case isBlank(a) && isBlank(b) && (a.IsEmpty() || b.IsEmpty()):
		return Resemblance{report.EmptyVsAbsent, "empty", "as unset and empty"}, true
	case !a.IsScalar() || !b.IsScalar():
		return Resemblance{}, false
	case a.Text() == b.Text():
		return Resemblance{report.EquivalentScalar, "scalar-text", "in type"}, true
	}
	for _, candidate := range textResemblances {
		if candidate.same(a.Text(), b.Text()) {
			return candidate.Resemblance, true
		}
	}
	return Resemblance{}, false
}

// isBlank reports whether v is zero, or a block of zero values.
func isBlank(v value.Value) bool {
	if v.Kind() == value.List && v.Len() == 1 {
		// A block lists its fields; a bare {} is a rule that matches everything.
		return isBlank(v.Index(0)) && (v.Index(0).Len() > 0 || v.Index(0).Kind() == value.String)
	}
	if v.Kind() != value.Object {
		return v.IsZero()
	}
	for _, field := range v.Items() {
		if !isBlank(field) {
			return false
		}
	}
	return true
}

// sameAmount leaves out 1.1 and 1.10, which are more often versions.
func sameAmount(a, b string) bool {
	isVersion := func(text string) bool {
		whole, fraction, _ := strings.Cut(text, ".")
		return allDigits(whole) && whole != "0" && allDigits(fraction) && strings.Trim(fraction, "0") != ""
	}
	return (!isVersion(a) || !isVersion(b)) && Spelling(Quantity).Same(a, b)
}

func compact(text string) (string, bool) {
	return Case(strings.TrimSuffix(strings.Join(strings.Fields(text), ""), "/"))
}

func endsInName(identifier, name string) bool {
	_, isARN := ParseARN(identifier)
	_, isAzure := AzureID(identifier)
	_, isGoogle := GoogleLink(identifier)
	return name != "" && (isARN || isAzure || isGoogle) &&
		(strings.HasSuffix(identifier, "/"+name) || isARN && strings.HasSuffix(identifier, ":"+name))
}
