package policy

import (
	"encoding/json"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// The tests here hold Compare to an evaluator that shares no code with it: it takes
// one request and one written policy, and follows AWS's description of each element.

// written is a statement as a document has it.
type written struct {
	Effect       string
	Principal    map[string][]string            `json:",omitempty"`
	NotPrincipal map[string][]string            `json:",omitempty"`
	Action       []string                       `json:",omitempty"`
	NotAction    []string                       `json:",omitempty"`
	Resource     []string                       `json:",omitempty"`
	NotResource  []string                       `json:",omitempty"`
	Condition    map[string]map[string][]string `json:",omitempty"`
}

// request is one call. Its tags are the values of the one condition key.
type request struct {
	kind, principal, action, resource string
	tags                              []string
}

var (
	kinds      = []string{"AWS", "Service"}
	principals = []string{"ann", "bob", "*"}
	actions    = []string{"s3:Get", "S3:GET", "s3:GetAcl", "s3:Put", "sqs:Get", "s3:*", "s3:Get*", "s3:?et", "*"}
	resources  = []string{"r:a:x", "r:a:X", "r:b:x", "r:a:x:y", "r:*:x", "r:a:*", "r:a*x", "r:?:x", "*"}
	tags       = []string{"red", "blue", "green"}
	operators  = []string{
		"StringEquals", "StringNotEquals", "StringEqualsIfExists",
		"ForAllValues:StringEquals", "ForAllValues:StringNotEquals", "ForAnyValue:StringNotEquals",
	}
)

var compiled = map[string]*regexp.Regexp{}

// matchesAny lets a * pass a colon only where it ends a segment, as AWS documents for ARNs.
func matchesAny(flags string, patterns []string, text string) bool {
	return slices.ContainsFunc(patterns, func(pattern string) bool {
		if compiled[flags+pattern] == nil {
			expression := strings.NewReplacer("*:", ".*:", "*$", ".*$", "*", "[^:]*", "?", ".").Replace(pattern + "$")
			compiled[flags+pattern] = regexp.MustCompile(flags + "^" + expression)
		}
		return compiled[flags+pattern].MatchString(text)
	})
}

func passes(operator string, values, given []string) bool {
	matching := 0
	for _, tag := range given {
		if slices.Contains(values, tag) != strings.Contains(operator, "Not") {
			matching++
		}
	}
	switch {
	case strings.HasPrefix(operator, "ForAllValues"):
		return matching == len(given)
	case operator == "StringNotEquals":
		return matching == len(given)
	case strings.HasSuffix(operator, "IfExists") && len(given) == 0:
		return true
	}
	return matching > 0
}

func (w written) applies(r request) bool {
	for operator, tests := range w.Condition {
		if !passes(operator, tests["aws:TagKeys"], r.tags) {
			return false
		}
	}
	element := func(flags string, listed, excepted []string, isNegated bool, text string) bool {
		if isNegated {
			return !matchesAny(flags, excepted, text)
		}
		return matchesAny(flags, listed, text)
	}
	return element("", w.Principal[r.kind], w.NotPrincipal[r.kind], w.NotPrincipal != nil, r.principal) &&
		element("(?i)", w.Action, w.NotAction, w.NotAction != nil, r.action) &&
		element("", w.Resource, w.NotResource, w.NotResource != nil, r.resource)
}

// decides reports whether any statement of the effect applies.
func decides(statements []written, effect string, r request) bool {
	return slices.ContainsFunc(statements, func(w written) bool { return w.Effect == effect && w.applies(r) })
}

// sampler draws policies, edits and requests.
type sampler struct{ *rand.Rand }

func (s sampler) one(pool ...string) string { return pool[s.IntN(len(pool))] }

func (s sampler) some(pool []string) []string {
	picked := make([]string, 1+s.IntN(3))
	for i := range picked {
		picked[i] = s.one(pool...)
	}
	return picked
}

func (s sampler) request() request {
	return request{
		kind:      s.one(kinds...),
		principal: s.one("ann", "bob", "eve"),
		action:    s.one("s3:Get", "s3:GetAcl", "s3:Put", "s3:Set", "sqs:Get", "iam:Pass"),
		resource:  s.one("r:a:x", "r:a:X", "r:b:x", "r:a:x:y", "r:a:b:x", "r:abx", "r:cc:x", "q"),
		tags:      s.some(tags)[1:],
	}
}

func (s sampler) statement() written {
	w := written{
		Effect:    s.one("Allow", "Allow", "Deny"),
		Principal: map[string][]string{s.one(kinds...): s.some(principals)},
		Action:    s.some(actions),
		Resource:  s.some(resources),
	}
	for range s.IntN(3) {
		w = s.edit(w)
	}
	return w
}

// edit changes one element of a statement.
func (s sampler) edit(w written) written {
	switch s.IntN(9) {
	case 0:
		w.Principal, w.NotPrincipal = w.NotPrincipal, w.Principal
	case 1:
		w.Action, w.NotAction = w.NotAction, w.Action
	case 2:
		w.Resource, w.NotResource = w.NotResource, w.Resource
	case 3:
		w.Action = s.redraw(w.Action, actions)
		w.NotAction = s.redraw(w.NotAction, actions)
	case 4:
		w.Resource = s.redraw(w.Resource, resources)
		w.NotResource = s.redraw(w.NotResource, resources)
	case 5:
		w.Principal = map[string][]string{s.one(kinds...): s.some(principals)}
		w.NotPrincipal = nil
	case 6:
		w.Condition = nil
	default:
		operator := s.one(operators...)
		for kept := range w.Condition {
			operator = kept
		}
		w.Condition = map[string]map[string][]string{operator: {"aws:TagKeys": s.some(tags)}}
	}
	return w
}

// redraw keeps the start of a list that is in use, and adds one member.
func (s sampler) redraw(list, pool []string) []string {
	if list == nil {
		return nil
	}
	return append(slices.Clone(list[:s.IntN(len(list)+1)]), s.one(pool...))
}

// regroup splits statements by their actions or resources, and shuffles them.
func (s sampler) regroup(statements []written) []written {
	var parts []written
	for _, w := range statements {
		rest := w
		switch {
		case len(w.Action) > 1 && s.IntN(2) == 0:
			rest.Action = w.Action[1:]
			w.Action = w.Action[:1]
		case len(w.Resource) > 1:
			rest.Resource = w.Resource[1:]
			w.Resource = w.Resource[:1]
		}
		parts = append(parts, w, rest)
	}
	s.Shuffle(len(parts), func(i, j int) { parts[i], parts[j] = parts[j], parts[i] })
	return parts
}

func (s sampler) policy() []written {
	statements := make([]written, 1+s.IntN(3))
	for i := range statements {
		statements[i] = s.statement()
	}
	return statements
}

func textOf(t *testing.T, statements []written) string {
	t.Helper()
	text, err := json.Marshal(statements)
	if err != nil {
		t.Fatal(err)
	}
	return strings.Trim(string(text), "[]")
}

// observe reports whether sampled requests find the new policy wider, and narrower.
func (s sampler) observe(before, after []written) (isWider, isNarrower bool) {
	for range 200 {
		r := s.request()
		for _, effect := range []string{"Allow", "Deny"} {
			applies := decides(after, effect, r)
			if applies == decides(before, effect, r) {
				continue
			}
			if applies == (effect == "Allow") {
				isWider = true
			} else {
				isNarrower = true
			}
		}
	}
	return isWider, isNarrower
}

func TestCompareAgreesWithAnEvaluator(t *testing.T) {
	s := sampler{rand.New(rand.NewPCG(1, 2))}
	outcomes := map[string]int{}
	for range 3000 {
		before := s.policy()
		after := s.regroup(before)
		edited := s.IntN(len(after))
		after[edited] = s.edit(after[edited])

		d := Compare(policyOf(t, textOf(t, before)), policyOf(t, textOf(t, after)))
		isWider, isNarrower := s.observe(before, after)
		if (isWider && !d.MayWiden()) || (isNarrower && !d.MayNarrow()) {
			t.Fatalf("called %s, but wider: %v, narrower: %v\n%s\n%s",
				outcome(d), isWider, isNarrower, textOf(t, before), textOf(t, after))
		}
		outcomes[outcome(d)]++
	}

	// Calling every edit both wider and narrower would pass the test above.
	t.Log(outcomes)
	for _, name := range []string{"same", "wider", "narrower"} {
		if outcomes[name] < 200 {
			t.Errorf("only %d edits were called %s", outcomes[name], name)
		}
	}
}

func TestRegroupingIsAlwaysTheSame(t *testing.T) {
	s := sampler{rand.New(rand.NewPCG(3, 4))}
	for range 1000 {
		statements := s.policy()
		before := textOf(t, s.regroup(statements))
		after := textOf(t, s.regroup(s.regroup(statements)))
		if d := Compare(policyOf(t, before), policyOf(t, after)); !d.IsSame() {
			t.Fatalf("called %s:\n%s\n%s", outcome(d), before, after)
		}
	}
}
