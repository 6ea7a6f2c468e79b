package policy

import (
	"slices"
	"strings"
)

// Condition is the tests that a request must all pass. With none, every request does.
type Condition []Test

// Test is one key under one operator, such as StringEquals aws:SourceAccount.
type Test struct {
	// Operator and Key are empty for a condition that is one expression, which is then the only value.
	Operator, Key string
	Values        []Term
}

// Expression returns a condition that is not looked into, and so equals only itself.
func Expression(expression Term) Condition { return Condition{{Values: []Term{expression}}} }

func (c Condition) isKnown() bool {
	return !slices.ContainsFunc(c, func(t Test) bool { return !areKnown(t.Values) })
}

// key is the same for conditions that surely mean the same.
func (c Condition) key() string {
	keys := make([]string, len(c))
	for i, test := range c {
		keys[i] = joinKeys(test.Operator, foldConditionKey(test.Key), keyOfAll(test.Values))
	}
	slices.Sort(keys)
	return joinKeys(keys...)
}

// covers reports whether every request that passes the other condition surely passes this one.
func (c Condition) covers(other Condition) bool {
	for _, test := range c {
		if !slices.ContainsFunc(other, test.covers) {
			return false
		}
	}
	return true
}

// covers goes by the values: a request may match any of them, or under a negated operator none.
func (t Test) covers(other Test) bool {
	if t.Operator != other.Operator || foldConditionKey(t.Key) != foldConditionKey(other.Key) {
		return false
	}
	if !arePlain(t.Values) || !arePlain(other.Values) {
		return isSubset(t.Values, other.Values) && isSubset(other.Values, t.Values)
	}
	if strings.Contains(t.Operator, "Not") {
		return isSubset(t.Values, other.Values)
	}
	return isSubset(other.Values, t.Values)
}

// arePlain reports whether each term is text as it stands. Any other may come to no value at all.
func arePlain(terms []Term) bool {
	return !slices.ContainsFunc(terms, func(t Term) bool { return !t.Value.IsScalar() || hasVariable(t.text) })
}

func foldConditionKey(key string) string {
	name, own := CutConditionKey(key)
	return lowerASCII(name) + own
}

// CutConditionKey parts AWS's name for a key, whose case means nothing, from the user's own tag
// or context key, whose case may count: aws:PrincipalTag/Team, kms:EncryptionContext:Team.
func CutConditionKey(key string) (name, own string) {
	_, afterService, hasService := strings.Cut(key, ":")
	if !hasService || strings.Contains(strings.TrimSuffix(key, afterService), "/") {
		afterService = key
	}
	end := strings.IndexAny(afterService, ":/")
	if end < 0 {
		return key, ""
	}
	own = afterService[end:]
	return strings.TrimSuffix(key, own), own
}

// size counts the values of all the tests.
func (c Condition) size() int {
	count := 0
	for _, test := range c {
		count += len(test.Values)
	}
	return count
}
