package relation

import (
	"slices"
	"strings"

	"github.com/trueplan/trueplan/internal/value"
	"github.com/trueplan/trueplan/internal/verdict"
)

// Each must be a credible respelling of one meaning, and not a mere likeness:
// once an apply has left the difference in place, it is enough to clear it.
var textResemblances = []struct {
	Resemblance
	same func(a, b string) bool
}{
	{Resemblance{verdict.EquivalentScalar, "case", "in letter case"}, Spelling(Case).Same},
	{Resemblance{verdict.EquivalentScalar, "trimmed", "in white space"}, Spelling(Words).Same},
	{Resemblance{verdict.EquivalentScalar, "ip", "in how an IP address is written"}, Spelling(IPOrHostRange).Same},
	{Resemblance{verdict.EquivalentScalar, "dns-name", "in how a DNS name is written"}, Spelling(DNSName).Same},
	{Resemblance{verdict.EquivalentScalar, "duration", "in the units of a duration"}, Spelling(Duration).Same},
	{Resemblance{verdict.EquivalentScalar, "timestamp", "in how an instant is written"}, Spelling(instant).Same},
	{Resemblance{verdict.EquivalentScalar, "time-of-day", "in how a time of day is written"}, Spelling(TimeOfDay).Same},
	{Resemblance{verdict.EquivalentScalar, "quantity", "in how an amount is written"}, sameAmount},
	{Resemblance{verdict.EquivalentScalar, "protocol", "as a protocol's name and number"}, Spelling(Protocol).Same},
	{Resemblance{verdict.EquivalentScalar, "port-range", "as a port and a range of one"}, Spelling(PortRange).Same},
	{Resemblance{verdict.EquivalentScalar, "url", "in how a URL is written"}, Spelling(URL).Same},
	{Resemblance{verdict.EquivalentScalar, "ssh-key", "in a public key's comment"}, Spelling(SSHKey).Same},
	{Resemblance{verdict.EquivalentScalar, "affix", "by a first or last slash"}, eitherWay(addsSlash)},
	{Resemblance{verdict.EquivalentScalar, "affix", "by a URL's scheme"}, eitherWay(addsScheme)},
	{Resemblance{verdict.EquivalentScalar, "affix", "by enclosing quotes"}, eitherWay(func(a, b string) bool { return a == `"`+b+`"` })},
	{Resemblance{verdict.EquivalentScalar, "synonyms", "as a display name and its short form"}, eitherWay(isDisplayName)},
	{Resemblance{verdict.EquivalentScalar, "synonyms", "as a constant and the same words"}, eitherWay(isConstantFor)},
	{Resemblance{verdict.EquivalentScalar, "synonyms", "as two words for on, or for off"}, Spelling(position).Same},
	{Resemblance{verdict.EquivalentScalar, "synonyms", "in spaces around punctuation"}, Spelling(tight).Same},
	{Resemblance{verdict.SetOrder, "delimited", "in the order of comma-separated items"}, Spelling(items).Same},
	{Resemblance{verdict.SetOrder, "delimited", "in the order of a connection string's settings"}, Spelling(settings).Same},
	{Resemblance{verdict.EquivalentDocument, "xml", "in how one XML document is written"}, Spelling(XML).Same},
	{Resemblance{verdict.EquivalentDocument, "xml", "in whether XML's special characters are escaped"}, eitherWay(isEscapedXML)},
	{Resemblance{verdict.EquivalentDocument, "yaml", "in how one document is written"}, sameYAML},
	{Resemblance{verdict.IdentifierAlias, "google-link", "in the form of a link"}, SameGoogleLink},
	{Resemblance{verdict.IdentifierAlias, "synonyms", "as a project's number and an id"}, eitherWay(numbersProject)},
	{Resemblance{verdict.IdentifierAlias, "azure-role", "in the scope through which a role is named"}, Spelling(AzureRole).Same},
	{Resemblance{verdict.IdentifierAlias, "aws-account", "as an account and its root"}, Spelling(AWSAccount).Same},
	{Resemblance{verdict.IdentifierAlias, "affix", "by the :* of a log group's ARN"}, eitherWay(addsStreams)},
	{Resemblance{verdict.IdentifierAlias, "affix", "as an id with and without its collection"}, eitherWay(addsCollection)},
	{Resemblance{verdict.IdentifierAlias, "arn", "as a full identifier and its last part"}, eitherWay(endsInName)},
}

func eitherWay(holds func(a, b string) bool) func(a, b string) bool {
	return func(a, b string) bool { return a != "" && b != "" && (holds(a, b) || holds(b, a)) }
}

// instant is Timestamp, and reads a date as its first moment in UTC.
func instant(text string) (string, bool) {
	if len(text) == len("2006-01-02") {
		text += "T00:00:00Z"
	}
	return Timestamp(text)
}

// sameYAML leaves out single lines, of which too many happen to parse.
func sameYAML(a, b string) bool {
	if !strings.Contains(a+b, "\n") {
		return false
	}
	first, second, ok := Each(TrustedYAML)(value.NewString(a), value.NewString(b))
	return ok && value.Equal(first, second)
}

// sameAmount leaves out 1.1 and 1.10, which are more often versions.
func sameAmount(a, b string) bool {
	isVersion := func(text string) bool {
		whole, fraction, _ := strings.Cut(text, ".")
		return allDigits(whole) && whole != "0" && allDigits(fraction) && strings.Trim(fraction, "0") != ""
	}
	return (!isVersion(a) || !isVersion(b)) && Spelling(Quantity).Same(a, b)
}

func addsSlash(long, short string) bool {
	return len(long) > len(short) && strings.Contains(long, short) && !strings.ContainsAny(long, " \n") && Affixed("/", "/").Same(long, short)
}

// addsScheme leaves out http, since a bare host may as well mean https.
func addsScheme(long, short string) bool {
	scheme, rest, _ := strings.Cut(long, "://")
	return slices.Contains([]string{"https", "s3", "gs"}, scheme) && (rest == short || rest == short+"/")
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
	letters := func(text string) bool { return !strings.ContainsFunc(text, isDigit) }
	return isConstant(constant) && !isConstant(words) && letters(constant) &&
		Spelling(Case).Same(wordBreaks.Replace(constant), wordBreaks.Replace(words))
}

var positions = map[string]string{"true": "on", "on": "on", "yes": "on", "1": "on", "false": "off", "off": "off", "no": "off", "0": "off"}

func position(text string) (string, bool) {
	word, _ := Case(text)
	word, ok := positions[word]
	return word, ok
}

// tight drops the spaces around punctuation in one line that quotes nothing.
func tight(text string) (string, bool) {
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

// items leaves out text that quotes, since a comma there may separate nothing.
func items(text string) (string, bool) {
	if strings.ContainsAny(text, "\"'`") {
		return "", false
	}
	return Delimited(",")(text)
}

// settings reads "a=1;b=2;", in which no key comes twice.
func settings(text string) (string, bool) {
	text = strings.TrimSuffix(text, ";")
	var keys []string
	for item := range strings.SplitSeq(text, ";") {
		key, _, found := strings.Cut(item, "=")
		if key, _ = Case(strings.TrimSpace(key)); !found || !only(key, " _") || slices.Contains(keys, key) {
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
	return allDigits(number) && only(id, "-") && !allDigits(id) && id != "-" && path != "" && path == otherPath
}

func addsStreams(long, short string) bool {
	arn, _ := ParseARN(short)
	return arn.Service == "logs" && long == short+":*"
}

func addsCollection(long, short string) bool {
	collection, ok := strings.CutSuffix(long, "/"+short)
	return ok && slices.Contains([]string{"folders", "organizations", "billingAccounts", "accessPolicies", "tagKeys", "tagValues", "/hostedzone"}, collection)
}

func endsInName(identifier, name string) bool {
	_, isARN := ParseARN(identifier)
	_, isAzure := AzureID(identifier)
	_, isGoogle := GoogleLink(identifier)
	return (isARN || isAzure || isGoogle) &&
		(strings.HasSuffix(identifier, "/"+name) || isARN && strings.HasSuffix(identifier, ":"+name))
}
