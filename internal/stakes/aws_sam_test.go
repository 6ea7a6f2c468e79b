package stakes_test

import (
	"testing"

	"github.com/trueplan/trueplan/internal/gate"
)

func TestWhatSAMAddsToAFunctionsRole(t *testing.T) {
	queue := func(name string) string { return `'DeadLetterQueue':{'Type':'SQS','TargetArn':'` + name + `'}` }
	network := func(subnet string) string { return `'VpcConfig':{'SubnetIds':['` + subnet + `']}` }
	template := func(properties string) string {
		function := resource("F", "AWS::Serverless::Function", properties)
		return doubleQuoted(`{'Transform':'AWS::Serverless-2016-10-31','Resources':{` + function + `}}`)
	}
	for _, c := range []struct {
		old, wanted string
		widens      bool
	}{
		{``, queue("a"), true},
		{queue("a"), queue("b"), true},
		{``, network("a"), true},
		{`'Tracing':'Disabled'`, `'Tracing':'Active'`, true},
		{queue("a"), ``, false},
		{network("a"), network("b"), false},
		{`'Role':'r'`, `'Role':'r',` + queue("a") + "," + network("a"), false},
	} {
		r := files{"deployed": template(c.old), "input": template(c.wanted)}.explain(t)
		if fails(gate.Access, r) != c.widens {
			t.Errorf("from {%s} to {%s}: the gate must fail: %v", c.old, c.wanted, c.widens)
		}
	}
}
