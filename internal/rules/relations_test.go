package rules

import (
	"fmt"
	"strings"
	"testing"

	"github.com/trueplan/trueplan/internal/value"
)

func ruleWith(t *testing.T, relation string) *Rule {
	t.Helper()
	parsed, err := Parse("file", fmt.Appendf(nil, "version: 1\nrules: {id: a, types: t, paths: p, evidence: e, relation: %s}", relation))
	if err != nil {
		t.Fatal(err)
	}
	return parsed[0]
}

func fromJSON(t *testing.T, text string) value.Value {
	t.Helper()
	v, err := value.ParseJSON([]byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return v
}

func TestSomeRelationsKeepOutOfMaps(t *testing.T) {
	scoped, unspecified := ruleWith(t, "case, with: {scope: attributes}"), ruleWith(t, "unspecified")
	constant := value.NewString("MODE_UNSPECIFIED")
	for _, attribute := range []bool{true, false} {
		at := &MatchContext{Attribute: attribute}
		if respelled := !value.Equal(scoped.Normalize(constant, value.Value{}, at), constant); respelled != attribute {
			t.Errorf("case, in an attribute: %v; respelled: %v", attribute, respelled)
		}
		if unspecified.Missing(constant, value.NewNull(), at) != attribute {
			t.Errorf("unspecified, in an attribute: %v", attribute)
		}
	}
	if unspecified.Missing(constant, value.NewString("MODE_FAST"), &MatchContext{Attribute: true}) {
		t.Error("a choice is taken for none")
	}
}

func TestSingularMovesOnlyALoneValue(t *testing.T) {
	singular := ruleWith(t, "singular, with: {fields: {port_range: port_ranges}}")
	for _, c := range []struct {
		before, after string
		same          bool
	}{
		{`{"portRange":"1"}`, `{"portRanges":["1"]}`, true},
		{`{"portRange":"","portRanges":["1"]}`, `{"portRange":"1","portRanges":[]}`, true},
		{`{"portRange":"1"}`, `{"portRanges":["2"]}`, false},
		{`{"portRange":"1"}`, `{"portRanges":["1","2"]}`, false},
		{`{"portRange":"2","portRanges":["1"]}`, `{"portRanges":["1"]}`, false},
		{`{"portRange":"1"}`, `{}`, false},
	} {
		before, after, ok := singular.Transform(fromJSON(t, c.before), fromJSON(t, c.after), Naming{CamelCase: true})
		if same := ok && value.Equal(before, after); same != c.same {
			t.Errorf("%s and %s: got %v", c.before, c.after, same)
		}
	}
}

func TestAnARNAsIdGivesTheAccount(t *testing.T) {
	arn := ruleWith(t, "arn, with: {service: ecs, prefix: cluster/}")
	at := &MatchContext{Old: true, Live: fromJSON(t, `{"id":"arn:aws:ecs:eu-west-1:111122223333:service/main/web"}`)}
	for account, want := range map[string]bool{"111122223333": true, "444455556666": false} {
		cluster := value.NewString("arn:aws:ecs:eu-west-1:" + account + ":cluster/main")
		if got := arn.Normalize(cluster, value.NewString("main"), at).Text(); (got == "main") != want {
			t.Errorf("%s: got %s", account, got)
		}
	}
}

func TestBadArgumentsOfForms(t *testing.T) {
	for relation, want := range map[string]string{
		"affix":                           "give `prefix` or `suffix`",
		"singular, with: {fields: [a]}":   "must map each single field",
		"case, with: {scope: everywhere}": "unknown scope",
	} {
		_, err := Parse("file", fmt.Appendf(nil, "version: 1\nrules: {id: a, types: t, paths: p, evidence: e, relation: %s}", relation))
		if !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%s: got %v", relation, err)
		}
	}
}
