package rules

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/trueplan/trueplan/internal/plan"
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

// requiredArguments has the arguments of the relations for which not any text will do.
var requiredArguments = map[string]string{
	"affix": "prefix: a", "default": "value: a", "synonyms": "values: [a, b]", "units": "sizes: {k: 1000}",
	"singular": "fields: {a: b}", "mirrors": "by: a, link: a, target: a, as: count", "inert-element": "where: {a: b}",
}

func TestEveryRelationIsDefinedInFull(t *testing.T) {
	needsOperation := []Role{Normalizes, EqualsUnset, NotReadBack, Transforms, Conflict, Mirrors}
	for _, relation := range Relations() {
		if relation.Summary == "" || relation.Role == 0 || relation.Effect == 0 {
			t.Errorf("%s needs a summary, a role and an effect", relation.Name)
		}
		if relation.Effect != Guards && (relation.HoldsOnOneSide || relation.TwinOptional) {
			t.Errorf("%s can clear, so it must hold on both sides and have a twin", relation.Name)
		}
		if relationsByName()[relation.Name] != relation {
			t.Errorf("another relation has or had the name %s", relation.Name)
		}

		operation := ruleWith(t, withRequiredArguments(relation)).Operation
		isServed := operation != nil && operation.serves(relation.Role)
		if isServed != slices.Contains(needsOperation, relation.Role) || isServed != (relation.build != nil) {
			t.Errorf("%s builds %T, which does not go with its role", relation.Name, operation)
		}
	}
}

func withRequiredArguments(relation *Relation) string {
	with := requiredArguments[relation.Name]
	if with == "" {
		for _, argument := range relation.Arguments {
			if key, isRequired := strings.CutSuffix(argument, "!"); isRequired {
				with += key + ": a, "
			}
		}
	}
	return relation.Name + ", when: {a: b}, with: {" + with + "}"
}

func TestARelationWithNoTraitsIsDistrusted(t *testing.T) {
	rule := &Rule{Relation: &Relation{}, Types: []string{"t"}}
	if !rule.MayRestOnHidden(&MatchContext{}) {
		t.Error("it is trusted on a plan's text")
	}
	if slices.Contains(NewSet(rule).ForCures().For(plan.Type{Name: "t"}), rule) {
		t.Error("it may cure")
	}
}

func TestFormerNamesLoad(t *testing.T) {
	for former, name := range formerNames {
		written := strings.Replace(withRequiredArguments(relationsByName()[name]), name, former, 1)
		if got := ruleWith(t, written).Relation.Name; got != name {
			t.Errorf("%s loads as %s", former, got)
		}
	}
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
