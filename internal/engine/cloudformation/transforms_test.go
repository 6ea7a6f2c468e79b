package cloudformation

import (
	"strings"
	"testing"
)

const extended = `Transform: AWS::LanguageExtensions
Parameters: {Names: {Type: CommaDelimitedList, Default: "a,b"}}
Mappings: {M: {a: {k: x, list: [p, q]}, b: {k: y}}}
`

func TestLoops(t *testing.T) {
	const topic = "Type: 'AWS::SNS::Topic'"
	loop := func(collection, fragment string) string {
		return "'Fn::ForEach::L': [N, " + collection + ", {" + fragment + "}]"
	}
	topics := func(collection, properties string) string {
		return "Resources: {" + loop(collection, "'T${N}': {"+topic+", Properties: {"+properties+"}}") + "}"
	}
	for name, c := range map[string][2]string{
		"a member goes":     {topics("[a<, b%>]", ""), "Tb delete real"},
		"a member comes":    {topics("[a<%, b>]", ""), "Tb create real"},
		"another order":     {topics("[<a, b%b, a>]", "TopicName: !Ref N"), ""},
		"an edit in place":  {topics("[a, b]", "DisplayName: !Sub '${N}<1%2>'"), "Ta update real; Tb update real"},
		"a replacement":     {topics("[a]", "TopicName: !Sub '${N}<1%2>'"), "Ta replace real"},
		"from a mapping":    {topics("<!FindInMap [M, a, list]%[p]>", ""), "Tq delete real"},
		"from a parameter":  {topics("!Ref Names", "DisplayName: <1%2>"), "Fn::ForEach::L update real; incomplete"},
		"known on one side": {topics("<[a, b]%!Ref Names>", ""), "Fn::ForEach::L update real; incomplete"},
		"in plain text":     {topics("[a<, b%>]", "DisplayName: '${N}'"), "Fn::ForEach::L update real; incomplete"},
		"a repeated id":     {topics("[a<%, a>]", ""), "Fn::ForEach::L update real; incomplete"},
		"written out before": {
			"Resources: {<Ta1: {" + topic + ", Properties: {TopicName: a-1, DisplayName: !Ref Ua1}}%" +
				loop("[a-1]", "'T&{N}': {"+topic+", Properties: {TopicName: !Ref N, DisplayName: {Ref: !Sub 'U&{N}'}}}") + ">}", "",
		},
		"nested": {
			"Resources: {" + loop("[a, b]", "'Fn::ForEach::Inner': [I, [x<, y%>], {'T${N}${I}': {"+topic+"}}]") + "}", "Tay delete real; Tby delete real",
		},
		"among properties": {
			"Resources: {T: {" + topic + ", Properties: {<TopicName: x%" + loop("[Topic]", "'${N}Name': x") + ">}}}", "",
		},
		"in outputs": {"Resources: {}\nOutputs: {" + loop("[a<, b%>]", "'O${N}': {Value: !Ref N}") + "}", "Outputs.Ob delete real"},
		"in conditions": {
			"Conditions: {" + loop("[a, b]", "'Is${N}': !Equals [!Ref N, <a%b>]") + "}\nResources: {T: {" + topic + ", Condition: Isa}}",
			"Conditions.Isa update real; Conditions.Isb update real; T delete real",
		},
		"retained by a function": {
			"Conditions: {Always: !Equals [a, a]}\nResources: {<T: {" + topic + ", DeletionPolicy: !If [Always, Retain, Delete]}%>}", "T forget real",
		},
	} {
		old, wanted := sides(extended + c[0])
		if got := explain(t, old, wanted); got != c[1] {
			t.Errorf("%s: want %q, got %q", name, c[1], got)
		}
	}

	t.Run("with the values of parameters", func(t *testing.T) {
		with := func(names string) Stacks {
			settings := Settings{Parameters: map[string]string{"Names": names}}
			return Stacks{"": templateOf(t, extended+topics("!Ref Names", "")).WithSettings(settings)}
		}
		changes := reportOnStacks(t, with("a, c"), with("a")).Changes
		if last := changes[len(changes)-1]; len(changes) != 2 || last.Address != "Tc" || last.Action != "delete" {
			t.Errorf("%+v", changes)
		}
	})

	t.Run("without end", func(t *testing.T) {
		fragment := "'T${A}${B}${C}${D}${E}${F}${G}${H}': {" + topic + "}"
		for identifier := range strings.SplitSeq("ABCDEFGH", "") {
			fragment = "'Fn::ForEach::" + identifier + "': [" + identifier + ", [a, b, c, d, e, f, g, h, i, j], {" + fragment + "}]"
		}
		if got := explain(t, extended+"Resources: {}", extended+"Resources: {"+fragment+"}"); !strings.Contains(got, "expand to far more") {
			t.Error(got)
		}
	})
}

func TestOtherLanguageExtensions(t *testing.T) {
	for _, c := range [][3]string{
		{`{"Fn::Length": [a, !Ref Names]}`, `2`, "phantom"},
		{`{"Fn::Length": !Split [",", "a,b,c"]}`, `2`, "real"},
		{`{"Fn::Length": !Ref Names}`, `2`, "real"},
		{`{"Fn::Length": [a, !Ref "AWS::NoValue"]}`, `1`, "real"},
		{`{"Fn::ToJsonString": {a: [b, 1]}}`, `'{"a":["b",1]}'`, "phantom"},
		{`{"Fn::ToJsonString": {a: [b, 1]}}`, `'{"a":["b",2]}'`, "real"},
		{`{"Fn::ToJsonString": {b: 1, a: 2}}`, `'{"a":2,"b":1}'`, "unproven?phantom"},
		{`!FindInMap [M, c, k, {DefaultValue: z}]`, `z`, "phantom"},
		{`!FindInMap [M, b, list, {DefaultValue: z}]`, `z`, "phantom"},
		{`!FindInMap [M, a, k, {DefaultValue: z}]`, `z`, "real"},
		{`!FindInMap [M, A, k, {DefaultValue: z}]`, `z`, "real"},
		{`!FindInMap [Other, a, k, {DefaultValue: z}]`, `z`, "real"},
	} {
		old, wanted := sides(extended + "Resources: {R: {Type: 'AWS::SSM::Parameter', Properties: {Value: <" + c[0] + "%" + c[1] + ">}}}")
		if got := explain(t, old, wanted); got != "R update "+c[2] {
			t.Errorf("%s to %s: want %s, got %s", c[0], c[1], c[2], got)
		}
	}
}

func TestSAM(t *testing.T) {
	resource := func(kind, properties string) string {
		return "Resources:\n  R: {Type: 'AWS::Serverless::" + kind + "', Properties: {" + properties + "}}\n"
	}
	const permission = "  P: {Type: 'AWS::Lambda::Permission', Properties: {FunctionName: !GetAtt R.Arn}}"
	for name, c := range map[string][2]string{
		"code":                    {resource("Function", "CodeUri: 's3://b/<a%b>'") + permission, "P update cascade; R update real"},
		"a function's name":       {resource("Function", "FunctionName: <a%b>") + permission, "P replace real; R replace real"},
		"its events":              {resource("Function", "Events: {<a%b>: {}}"), "R update real; incomplete"},
		"a parameter in them":     {"Parameters: {Q: {Type: String, Default: <a%b>}}\n" + resource("Function", "Events: {a: !Ref Q}"), "Parameters.Q update real; R update unproven; incomplete"},
		"a parameter elsewhere":   {"Parameters: {Q: {Type: String, Default: <a%b>}}\n" + resource("Function", "Events: {a: b}"), "Parameters.Q update real"},
		"a table's key":           {resource("SimpleTable", "PrimaryKey: {Name: <a%b>, Type: String}"), "R replace real"},
		"its capacity":            {resource("SimpleTable", "ProvisionedThroughput: {ReadCapacityUnits: <1%2>}"), "R update real"},
		"a state machine's type":  {resource("StateMachine", "Type: <STANDARD%EXPRESS>"), "R replace real"},
		"a layer":                 {resource("LayerVersion", "Description: <a%b>"), "R replace real"},
		"a stage's name":          {resource("Api", "StageName: <a%b>"), "R update real; incomplete"},
		"Globals":                 {"Globals: {Function: {Timeout: <1%2>}}\n" + resource("Function", ""), "Globals update real; R update real"},
		"overridden":              {"Globals: {Function: {Timeout: <1%2>}}\n" + resource("Function", "Timeout: 3"), "Globals update real"},
		"merged":                  {"Globals: {Function: {Environment: {Variables: {A: <1%2>}}}}\n" + resource("Function", "Environment: {Variables: {B: 1}}"), "Globals update real; R update real"},
		"of the API that it adds": {"Globals: {Api: {Domain: <a%b>}}\n" + resource("Function", ""), "Globals update real; incomplete"},
	} {
		old, wanted := sides("Transform: AWS::Serverless-2016-10-31\n" + c[0])
		if got := explain(t, old, wanted); got != c[1] {
			t.Errorf("%s: want %q, got %q", name, c[1], got)
		}
	}
}
