// Package fixtest makes the plans and files that the tests of fixes start from.
package fixtest

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/trueplan/trueplan/internal/engine/terraform/addr"
	"github.com/trueplan/trueplan/internal/judge"
	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/rules"
	"github.com/trueplan/trueplan/internal/value"
)

// acmeRules say how the service behind acme_thing respells what it is sent.
const acmeRules = `version: 1
provider: acme
rules:
  - {id: case, paths: [tier, zones, rule.kind, tags.env], relation: case, evidence: Test.}
  - {id: ttl, paths: ttl, relation: seconds, evidence: Test.}
  - {id: order, paths: [zones, rule, policy.actions], relation: unordered, evidence: Test.}
  - {id: mode, paths: [mode, rule.mode, policy.effect], relation: default, with: {value: fast}, evidence: Test.}
  - {id: kind, paths: rule.kind, relation: default, with: {value: all}, evidence: Test.}
  - {id: yaml, paths: values, relation: yaml, evidence: Test.}
  - {id: empty, paths: note, relation: empty, evidence: Test.}
  - {id: json, paths: policy, relation: json, evidence: Test.}
  - {id: text, paths: script, relation: trimmed, evidence: Test.}
  - {id: owned, paths: build, relation: server-owned, evidence: Test., remedy: Leave build to the service.}
  - {id: secret, paths: password, relation: case, evidence: Test.}
`

// Update returns a change from the JSON of what the service has, and of what is asked for.
func Update(t testing.TB, address, before, after string) *plan.Change {
	t.Helper()
	typeName := addr.Parse(address).Type()
	provider, _, _ := strings.Cut(typeName, "_")
	change := &plan.Change{Action: plan.Update}
	change.Identity = plan.Identity{Address: address, Type: plan.Type{Provider: provider, Name: typeName}}
	change.Before = Value(t, before)
	change.After = Value(t, after)
	return change
}

// Value parses JSON.
func Value(t testing.TB, text string) value.Value {
	t.Helper()
	v, err := value.ParseJSON([]byte(text))
	Must(t, err)
	return v
}

// Judge judges changes by the built-in rules, and those of acme.
func Judge(t testing.TB, changes ...*plan.Change) *judge.Stack {
	t.Helper()
	own, err := rules.Parse("acme.yaml", []byte(acmeRules))
	Must(t, err)
	return judge.Judge(rules.NewSet(own...), &plan.Plan{Changes: changes}).Stacks[0]
}

// Enter writes files to a new folder, and makes that the working one until the test ends.
func Enter(t testing.TB, files map[string]string) {
	t.Helper()
	t.Chdir(t.TempDir())
	for name, text := range files {
		Must(t, os.MkdirAll(filepath.Dir(name), 0o755))
		Must(t, os.WriteFile(name, []byte(text), 0o644))
	}
}

// Read returns a file's text.
func Read(t testing.TB, name string) string {
	t.Helper()
	text, err := os.ReadFile(name)
	Must(t, err)
	return string(text)
}

// Must ends the test on an error.
func Must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
