package policy

import (
	"fmt"
	"strings"
	"testing"

	"github.com/trueplan/trueplan/internal/value"
)

// parse reads JSON in which ' stands for ", and the string UNKNOWN for an unknown.
func parse(t testing.TB, text string) value.Value {
	t.Helper()
	v, err := value.ParseJSON([]byte(strings.ReplaceAll(text, "'", `"`)))
	if err != nil {
		t.Fatalf("%s: %v", text, err)
	}
	return withUnknowns(v)
}

func withUnknowns(v value.Value) value.Value {
	if v.Text() == "UNKNOWN" {
		return value.NewUnknown()
	}
	return v.Map(func(_ value.Step, item value.Value) value.Value { return withUnknowns(item) })
}

func policyOf(t testing.TB, statements string) Policy {
	t.Helper()
	return FromAWS(parse(t, `{'Version':'2012-10-17','Statement':[`+statements+`]}`))
}

func outcome(d Difference) string {
	switch {
	case d.IsSame():
		return "same"
	case !d.MayNarrow():
		return "wider"
	case !d.MayWiden():
		return "narrower"
	}
	return "both"
}

func TestCompare(t *testing.T) {
	allow := func(rest string) string { return `{'Effect':'Allow',` + rest + `}` }
	get := func(rest string) string { return allow(`'Action':'s3:GetObject',` + rest) }
	on := func(resource string) string { return get(`'Resource':` + resource) }
	by := func(principal string) string { return get(`'Principal':` + principal) }
	when := func(condition string) string { return get(`'Condition':` + condition) }
	choice := `{'Fn::If':['c',` + on(`'a'`) + `,{'Ref':'AWS::NoValue'}]}`

	tests := []struct{ name, before, after, want string }{
		{"split", on(`['a','b']`), on(`'b'`) + "," + on(`'a'`), "same"},
		{"crossed", allow(`'Action':'a:x','Resource':'1'`) + "," + allow(`'Action':'a:y','Resource':'2'`),
			allow(`'Action':['a:x','a:y'],'Resource':['1','2']`), "wider"},
		{"Sid and an action's case", allow(`'Sid':'A','Action':'S3:get'`), allow(`'Action':'s3:Get'`), "same"},
		{"a resource's case", on(`'a'`), on(`'A'`), "both"},
		{"under a wildcard", on(`'a/*'`), on(`['a/*','a/b']`), "same"},
		{"ARN by segments", on(`'arn:aws:logs:*:*:*'`), on(`'arn:aws:logs:eu:1:group:x'`), "narrower"},
		{"a wildcard within a segment", on(`'a*z'`), on(`'a:z'`), "both"},
		{"? is one character", on(`'a?'`), on(`'a*'`), "wider"},
		{"Not lists do not split", allow(`'NotAction':['a:x','a:y']`),
			allow(`'NotAction':'a:x'`) + "," + allow(`'NotAction':'a:y'`), "wider"},
		{"Action to NotAction", allow(`'Action':'a:x'`), allow(`'NotAction':'a:x'`), "both"},
		{"a removed Deny", `{'Effect':'Deny','Action':'*'}`, ``, "wider"},
		{"an account is its root", by(`{'AWS':'111122223333'}`), by(`{'AWS':'arn:aws:iam::111122223333:root'}`), "same"},
		{"kinds of principal", by(`{'AWS':'x'}`), by(`{'Service':'x'}`), "both"},
		{"anyone", by(`{'AWS':'*'}`), by(`'*'`), "wider"},
		{"a removed condition", when(`{'Bool':{'a:b':true}}`), when(`{}`), "wider"},
		{"a condition's spelling", when(`{'Bool':{'a:B':true}}`), when(`{'Bool':{'A:b':['true']}}`), "same"},
		{"a tag's case", when(`{'Null':{'a:t/X':true}}`), when(`{'Null':{'a:t/x':true}}`), "both"},
		{"a negated test", when(`{'NotIpAddress':{'k':'1'}}`), when(`{'NotIpAddress':{'k':['1','2']}}`), "narrower"},
		{"intrinsics regrouped", on(`[{'Ref':'A'},{'Ref':'B'}]`), on(`{'Ref':'B'}`) + "," + on(`{'Ref':'A'}`), "same"},
		{"under a Sub", on(`{'Fn::Sub':'${A}/*'}`), on(`{'Fn::Sub':'${A}/b'}`), "narrower"},
		{"a Sub is no variable", on(`'${A}/*'`), on(`{'Fn::Sub':'${A}/b'}`), "both"},
		{"a variable may hold anything", on(`'a/*b'`), on(`'a/${x}b'`), "both"},
		{"unknowns", on(`'UNKNOWN'`), on(`'UNKNOWN'`), "both"},
		{"an unknown under *", on(`'*'`), on(`['*','UNKNOWN']`), "same"},
		{"a choice that stays", choice + "," + on(`'b'`), on(`['b']`) + "," + choice, "same"},
		{"a choice that goes", choice, ``, "both"},
		{"a foreign key", on(`'a'`), on(`'a','Other':1`), "both"},
		{"an empty list", on(`[]`), ``, "both"},
	}
	for _, test := range tests {
		if got := outcome(Compare(policyOf(t, test.before), policyOf(t, test.after))); got != test.want {
			t.Errorf("%s: got %s, want %s", test.name, got, test.want)
		}
	}
}

func TestVersionCountsOnlyWithVariables(t *testing.T) {
	for resource, want := range map[string]string{"home": "same", "home/${aws:username}": "both"} {
		statement := `{'Effect':'Allow','Action':'a:x','Resource':'` + resource + `'}`
		old := FromAWS(parse(t, `{'Statement':`+statement+`}`))
		if got := outcome(Compare(old, policyOf(t, statement))); got != want {
			t.Errorf("%s: got %s, want %s", resource, got, want)
		}
	}
}

func TestCrossProductIsBounded(t *testing.T) {
	var names []string
	for i := range 1000 {
		names = append(names, fmt.Sprintf("'n%d'", i))
	}
	list := "[" + strings.Join(names, ",") + "]"
	huge := policyOf(t, `{'Effect':'Allow','Principal':{'AWS':`+list+`},'Action':`+list+`,'Resource':`+list+`}`)

	if d := Compare(Policy{}, huge); !d.IsTooLarge || !d.MayWiden() || d.IsSame() {
		t.Errorf("a billion new atoms: got %s, too large: %v", outcome(d), d.IsTooLarge)
	}
	if !Compare(huge, huge).IsSame() {
		t.Error("a statement that stays need not be taken apart")
	}
}

func FuzzFromAWS(f *testing.F) {
	f.Add(`{"Statement":{"Effect":"Allow","NotAction":["a*"],"Principal":{"AWS":"*"},"Condition":{"A":{"b:c/d":1}}}}`)
	f.Fuzz(func(t *testing.T, text string) {
		document, err := value.ParseJSON([]byte(text))
		if err == nil && !Compare(FromAWS(document), FromAWS(document)).IsSame() {
			t.Error("a policy differs from itself")
		}
	})
}
