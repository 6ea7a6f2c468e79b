package relation

import "testing"

func TestRegroupedStatements(t *testing.T) {
	allow := func(fields string) string { return `{"Effect":"Allow",` + fields + `}` }
	two := func(first, second string) string { return allow(first) + "," + allow(second) }
	const maybe = `{"Fn::If":["c","r",{"Ref":"AWS::NoValue"}]}`

	for name, c := range map[string]struct {
		before, after string
		isSame        bool
	}{
		"by action":    {allow(`"Action":["a","b"],"Resource":"r"`), two(`"Action":"a","Resource":"r"`, `"Action":"B","Resource":"r"`), true},
		"by resource":  {allow(`"Action":"a","Resource":["r",{"Ref":"S"}]`), two(`"Action":"a","Resource":"r"`, `"Action":"a","Resource":{"Ref":"S"}`), true},
		"by principal": {allow(`"Action":"a","Principal":{"AWS":"p","Service":"q"}`), two(`"Action":"a","Principal":{"AWS":"p"}`, `"Action":"a","Principal":{"Service":"q"}`), true},
		"beside a named statement": {
			two(`"Sid":"N","Action":"c"`, `"Action":["a","b"]`), two(`"Action":"a"`, `"Action":"b"`) + "," + allow(`"Sid":"N","Action":"c"`), true,
		},
		"under one NotAction": {allow(`"NotAction":"a","Resource":["r","s"]`), two(`"NotAction":"a","Resource":"r"`, `"NotAction":"a","Resource":"s"`), true},

		"a merge that crosses":  {two(`"Action":"a","Resource":"r"`, `"Action":"b","Resource":"s"`), allow(`"Action":["a","b"],"Resource":["r","s"]`), false},
		"a split NotAction":     {allow(`"NotAction":["a","b"]`), two(`"NotAction":"a"`, `"NotAction":"b"`), false},
		"a split NotResource":   {allow(`"Action":"a","NotResource":["r","s"]`), two(`"Action":"a","NotResource":"r"`, `"Action":"a","NotResource":"s"`), false},
		"a split NotPrincipal":  {allow(`"Action":"a","NotPrincipal":{"AWS":["p","q"]}`), two(`"Action":"a","NotPrincipal":{"AWS":"p"}`, `"Action":"a","NotPrincipal":{"AWS":"q"}`), false},
		"a lost condition":      {allow(`"Action":["a","b"],"Condition":{"Bool":{"k":"true"}}`), two(`"Action":"a","Condition":{"Bool":{"k":"true"}}`, `"Action":"b"`), false},
		"a split condition":     {allow(`"Action":"a","Condition":{"Bool":{"k":"true","l":"true"}}`), two(`"Action":"a","Condition":{"Bool":{"k":"true"}}`, `"Action":"a","Condition":{"Bool":{"l":"true"}}`), false},
		"another effect":        {allow(`"Action":["a","b"]`), allow(`"Action":"a"`) + `,{"Effect":"Deny","Action":"b"}`, false},
		"a named statement":     {allow(`"Sid":"N","Action":["a","b"]`), two(`"Sid":"N","Action":"a"`, `"Action":"b"`), false},
		"a member that may go":  {allow(`"Action":"a","Resource":["s",` + maybe + `]`), two(`"Action":"a","Resource":"s"`, `"Action":"a","Resource":`+maybe), false},
		"under a wildcard":      {allow(`"Action":"s3:*"`), two(`"Action":"s3:*"`, `"Action":"s3:GetObject"`), false},
		"a statement in an If":  {allow(`"Action":["a","b"]`), allow(`"Action":"a"`) + `,{"Fn::If":["c",` + allow(`"Action":"b"`) + `,{"Ref":"AWS::NoValue"}]}`, false},
		"an empty list is lost": {two(`"Action":"a","Resource":"r"`, `"Action":"b","Resource":[]`), allow(`"Action":"a","Resource":"r"`), false},
	} {
		document := func(statements string) string { return `{"Version":"2012-10-17","Statement":[` + statements + `]}` }
		if same(IAMPolicy, document(c.before), document(c.after)) != c.isSame {
			t.Errorf("%s: want the same: %v", name, c.isSame)
		}
	}
}
