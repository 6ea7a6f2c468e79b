package relation

import (
	"slices"
	"strings"
)

// affixTests each tell one addition that turns a short text into a long one.
var affixTests = []func(long, short string) bool{addsSlash, addsScheme, addsQuotes, addsStreams, addsCollection}

// CommonAffixes returns what one text adds before and after the other, if that is something that services
// commonly add: a slash, a scheme, quotes, a log group's :* or an id's collection.
func CommonAffixes(a, b string) (prefix, suffix string, ok bool) {
	long, short := a, b
	if len(long) < len(short) {
		long, short = short, long
	}
	if short == "" {
		return "", "", false
	}

	for _, adds := range affixTests {
		if adds(long, short) {
			// The short text may also occur within the prefix, as s does in https://s.
			start := strings.LastIndex(long, short)
			return long[:start], long[start+len(short):], true
		}
	}
	return "", "", false
}

// addsSlash holds for /health and health, and for logs/ and logs.
func addsSlash(long, short string) bool {
	if len(long) <= len(short) || !strings.Contains(long, short) || strings.ContainsAny(long, " \n") {
		return false
	}
	return Affixed("/", "/").Same(long, short)
}

// addsScheme leaves out http, since a bare host may as well mean https.
func addsScheme(long, short string) bool {
	scheme, rest, _ := strings.Cut(long, "://")
	return slices.Contains([]string{"https", "s3", "gs"}, scheme) && (rest == short || rest == short+"/")
}

func addsQuotes(long, short string) bool { return long == `"`+short+`"` }

// addsStreams holds for a log group's ARN with and without the :* that stands for its streams.
func addsStreams(long, short string) bool {
	arn, _ := ParseARN(short)
	return arn.Service == "logs" && long == short+":*"
}

// idCollections are those whose ids are written both bare and as COLLECTION/ID.
var idCollections = []string{
	"folders", "organizations", "billingAccounts", "accessPolicies", "tagKeys", "tagValues", "/hostedzone",
}

func addsCollection(long, short string) bool {
	collection, ok := strings.CutSuffix(long, "/"+short)
	return ok && slices.Contains(idCollections, collection)
}
