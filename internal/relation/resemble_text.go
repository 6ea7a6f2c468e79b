package relation

import (
	"slices"
	"strings"

	"github.com/trueplan/trueplan/internal/value"
	"github.com/trueplan/trueplan/internal/verdict"
)

// textResemblances are tried in order. Each must be a credible respelling of one meaning, and not a mere
// likeness: once an apply has left the difference in place, it is enough to clear it.
var textResemblances = []struct {
	cause verdict.Cause
	how   string
	same  func(a, b string) bool
}{
	{verdict.EquivalentScalar, "in letter case", Spelling(Case).Same},
	{verdict.EquivalentScalar, "in white space", Spelling(Words).Same},
	{verdict.EquivalentScalar, "in how an IP address is written", Spelling(IPOrHostRange).Same},
	{verdict.EquivalentScalar, "in how a DNS name is written", Spelling(DNSName).Same},
	{verdict.EquivalentScalar, "in the units of a duration", Spelling(Duration).Same},
	{verdict.EquivalentScalar, "in how an instant is written", sameInstant},
	{verdict.EquivalentScalar, "in how a time of day is written", Spelling(TimeOfDay).Same},
	{verdict.EquivalentScalar, "in how an amount is written", SameAmount},
	{verdict.EquivalentScalar, "as two ways to write a number of seconds", Spelling(anySeconds).Same},
	{verdict.EquivalentScalar, "as two names of an encoding", Spelling(encoding).Same},
	{verdict.EquivalentScalar, "as two names of an SQL type", Spelling(sqlType).Same},
	{verdict.EquivalentScalar, "as a protocol's name and number", Spelling(Protocol).Same},
	{verdict.EquivalentScalar, "as a port and a range of one", Spelling(PortRange).Same},
	{verdict.EquivalentScalar, "in how a URL is written", Spelling(URL).Same},
	{verdict.EquivalentScalar, "in a public key's comment", Spelling(SSHKey).Same},
	{verdict.EquivalentScalar, "by a first or last slash", eitherWay(addsSlash)},
	{verdict.EquivalentScalar, "by a URL's scheme", eitherWay(addsScheme)},
	{verdict.EquivalentScalar, "by enclosing quotes", eitherWay(addsQuotes)},
	{verdict.EquivalentScalar, "as a display name and its short form", eitherWay(isDisplayName)},
	{verdict.EquivalentScalar, "as a constant and the same words", eitherWay(isConstantFor)},
	{verdict.EquivalentScalar, "as two words for on, or for off", Spelling(onOrOff).Same},
	{verdict.EquivalentScalar, "in spaces around punctuation", Spelling(withoutLooseSpaces).Same},
	{verdict.SetOrder, "in the order of comma-separated items", Spelling(commaSeparated).Same},
	{verdict.SetOrder, "in the order of a connection string's settings", Spelling(connectionString).Same},
	{verdict.EquivalentDocument, "in how one XML document is written", Spelling(XML).Same},
	{verdict.EquivalentDocument, "in whether XML's special characters are escaped", eitherWay(isEscapedXML)},
	{verdict.EquivalentDocument, "in how one document is written", sameYAML},
	{verdict.IdentifierAlias, "in the form of a link", SameGoogleLink},
	{verdict.IdentifierAlias, "as a project's number and an id", eitherWay(numbersProject)},
	{verdict.IdentifierAlias, "in the scope through which a role is named", Spelling(AzureRole).Same},
	{verdict.IdentifierAlias, "as an account and its root", Spelling(AWSAccount).Same},
	{verdict.IdentifierAlias, "by the :* of a log group's ARN", eitherWay(addsStreams)},
	{verdict.IdentifierAlias, "as an id with and without its collection", eitherWay(addsCollection)},
	{verdict.IdentifierAlias, "as a full identifier and its last part", eitherWay(endsInName)},
}

// eitherWay makes a test symmetric. Empty text resembles nothing by it.
func eitherWay(holds func(a, b string) bool) func(a, b string) bool {
	return func(a, b string) bool { return a != "" && b != "" && (holds(a, b) || holds(b, a)) }
}

// sameYAML leaves out single lines, of which too many happen to parse.
func sameYAML(a, b string) bool {
	if !strings.Contains(a+b, "\n") {
		return false
	}
	first, second, ok := Each(TrustedYAML)(value.NewString(a), value.NewString(b))
	return ok && value.Equal(first, second)
}

// SameAmount reports whether two texts are one quantity. It leaves out 1.1 and 1.10, which are more often versions.
func SameAmount(a, b string) bool {
	isVersion := func(text string) bool {
		whole, fraction, _ := strings.Cut(text, ".")
		return allDigits(whole) && whole != "0" && allDigits(fraction) && strings.Trim(fraction, "0") != ""
	}
	return (!isVersion(a) || !isVersion(b)) && Spelling(Quantity).Same(a, b)
}

// isDisplayName holds for "West Europe" and "westeurope".
func isDisplayName(display, short string) bool {
	name, ok := AzureLocation(display)
	lower, _ := Case(short)
	return ok && name == lower && !isDigit(rune(name[0])) && display != strings.ToLower(display)
}

var wordBreaks = strings.NewReplacer("_", "", "-", "", " ", "")

// isConstantFor holds for PD_SSD and pd-ssd. Two names such as my_app and my-app are two names.
func isConstantFor(constant, words string) bool {
	if !isConstant(constant) || isConstant(words) || strings.ContainsFunc(constant, isDigit) {
		return false
	}
	return Spelling(Case).Same(wordBreaks.Replace(constant), wordBreaks.Replace(words))
}

var switchWords = map[string]string{
	"true": "on", "on": "on", "yes": "on", "1": "on",
	"false": "off", "off": "off", "no": "off", "0": "off",
}

// onOrOff reads the words for a switch's two positions.
func onOrOff(text string) (string, bool) {
	word, _ := Case(text)
	word, ok := switchWords[word]
	return word, ok
}

// withoutLooseSpaces drops the spaces around punctuation in one line that quotes nothing.
func withoutLooseSpaces(text string) (string, bool) {
	if strings.ContainsAny(text, "\n\"'`") {
		return "", false
	}
	const punctuation = ",;(){}<>"
	var out strings.Builder
	last := ","
	for word := range strings.FieldsSeq(text) {
		if !strings.Contains(punctuation, last) && !strings.Contains(punctuation, word[:1]) {
			out.WriteByte(' ')
		}
		out.WriteString(word)
		last = word[len(word)-1:]
	}
	return out.String(), true
}

// commaSeparated leaves out text that quotes, since a comma there may separate nothing.
func commaSeparated(text string) (string, bool) {
	if strings.ContainsAny(text, "\"'`") {
		return "", false
	}
	return Delimited(",")(text)
}

// connectionString reads "a=1;b=2;", in which no key comes twice.
func connectionString(text string) (string, bool) {
	text = strings.TrimSuffix(text, ";")
	var keys []string
	for item := range strings.SplitSeq(text, ";") {
		key, _, found := strings.Cut(item, "=")
		key, _ = Case(strings.TrimSpace(key))
		if !found || !only(key, " _") || slices.Contains(keys, key) {
			return "", false
		}
		keys = append(keys, key)
	}
	return Delimited(";")(text)
}

var xmlCharacters = strings.NewReplacer("&amp;", "&", "&lt;", "<", "&gt;", ">", "&quot;", `"`, "&apos;", "'")

// isEscapedXML holds only where the raw text is no XML, or &lt;b&gt; would resemble the element <b>.
func isEscapedXML(escaped, raw string) bool {
	if _, ok := XML(escaped); !ok {
		return false
	}
	_, isXML := XML(raw)
	return !isXML && Spelling(Words).Same(xmlCharacters.Replace(escaped), raw)
}

// numbersProject holds for two links to one path, of which the first has the project's number.
func numbersProject(numbered, named string) bool {
	split := func(text string) (project, path string) {
		link, _ := GoogleLink(text)
		project, path, _ = strings.Cut(strings.TrimPrefix(link, "projects/"), "/")
		return project, path
	}
	number, path := split(numbered)
	id, otherPath := split(named)

	isProjectID := only(id, "-") && !allDigits(id) && id != "-"
	return allDigits(number) && isProjectID && path != "" && path == otherPath
}

// endsInName holds for an ARN, an Azure id or a Google link, and its last part.
func endsInName(identifier, name string) bool {
	if _, isARN := ParseARN(identifier); isARN {
		return strings.HasSuffix(identifier, "/"+name) || strings.HasSuffix(identifier, ":"+name)
	}
	_, isAzure := AzureID(identifier)
	_, isGoogle := GoogleLink(identifier)
	return (isAzure || isGoogle) && strings.HasSuffix(identifier, "/"+name)
}
