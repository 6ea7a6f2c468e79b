package stakes_test

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/trueplan/trueplan/internal/pipeline"
	"github.com/trueplan/trueplan/internal/report"
)

// The tests write small inputs of each engine, in JSON with ' for ", and read them as `explain` does.

// files are the inputs of one run. The plan is "input".
type files map[string]string

func doubleQuoted(text string) string { return strings.ReplaceAll(text, "'", `"`) }

// jsonText makes a string of a document, as Terraform has its policies.
func jsonText(document string) string {
	return strings.ReplaceAll(fmt.Sprintf("%q", doubleQuoted(document)), "'", `"`)
}

func policyOf(statements ...string) string {
	return `{'Version':'2012-10-17','Statement':[` + strings.Join(statements, ",") + `]}`
}

// terraform is a plan of one resource. A side is "null" where there is no object, and more adds keys to the change.
func terraform(typeName, before, after string, more ...string) files {
	actions := `'update'`
	switch {
	case before == "null":
		actions = `'create'`
	case after == "null":
		actions = `'delete'`
	case strings.Contains(strings.Join(more, ""), "replace_paths"):
		actions = `'delete','create'`
	}
	change := append([]string{`'actions':[` + actions + `]`, `'before':` + before, `'after':` + after}, more...)
	provider, _, _ := strings.Cut(typeName, "_")
	return files{"input": doubleQuoted(fmt.Sprintf(`{'format_version':'1.2','terraform_version':'1.9.0','planned_values':{},
		'resource_changes':[{'address':'%[1]s.x','mode':'managed','type':'%[1]s','name':'x',
		'provider_name':'registry.terraform.io/hashicorp/%s','change':{%s}}]}`, typeName, provider, strings.Join(change, ",")))}
}

// pulumi is a preview of one step. Each state is given by its keys, and is "" where there is none.
func pulumi(op, token, old, wanted string, more ...string) files {
	urn := "urn:pulumi:dev::app::" + token + "::x"
	step := append([]string{`'op':'` + op + `'`, `'urn':'` + urn + `'`}, more...)
	for key, state := range map[string]string{"oldState": old, "newState": wanted} {
		if state != "" {
			isCustom := !strings.HasPrefix(token, "my:")
			step = append(step, fmt.Sprintf(`'%s':{'urn':'%s','type':'%s','custom':%v,%s}`, key, urn, token, isCustom, state))
		}
	}
	return files{"input": doubleQuoted(`{'steps':[{` + strings.Join(step, ",") + `}],'changeSummary':{'` + op + `':1}}`)}
}

// templates are the Resources of a deployed template and of a new one.
func templates(old, wanted string) files {
	template := func(resources string) string {
		if resources != "" {
			resources += ","
		}
		return doubleQuoted(`{'Resources':{` + resources + `'Other':{'Type':'AWS::SNS::Topic'}}}`)
	}
	return files{"deployed": template(old), "input": template(wanted)}
}

// resource is one entry of a template's Resources.
func resource(id, typeName, properties string, attributes ...string) string {
	keys := append([]string{`'Type':'` + typeName + `'`, `'Properties':{` + properties + `}`}, attributes...)
	return `'` + id + `':{` + strings.Join(keys, ",") + `}`
}

// changeSet has one entry and no templates.
func changeSet(entry string) files {
	return files{"input": doubleQuoted(`{'ChangeSetName':'c','ChangeSetId':'c','StackName':'s','Status':'CREATE_COMPLETE',
		'ExecutionStatus':'AVAILABLE','Changes':[{'Type':'Resource','ResourceChange':{'LogicalResourceId':'X',` + entry + `}}]}`)}
}

func pasted(body, totals string) files {
	return files{"input": "Terraform will perform the following actions:\n\n" + body + "\n\nPlan: " + totals + ".\n"}
}

// pulumiTable is the summary of a preview, with one row.
func pulumiTable(symbol, op, token, info string) files {
	row := func(symbol, token, rest string) string { return fmt.Sprintf(" %-3s %-60s %s\n", symbol, token, rest) }
	return files{"input": "Previewing update (dev):\n\n" + row("", "Type", "Name     Plan       Info") +
		row("", "pulumi:pulumi:Stack", "app-dev") + row(symbol, "└─ "+token, "x        "+op+"     "+info) +
		"\nResources:\n    " + symbol + " 1 to " + op + "\n    1 unchanged\n"}
}

func (f files) withRules(text string) files {
	f["rules"] = text
	return f
}

func (f files) explain(t testing.TB) *report.Report {
	t.Helper()
	folder := t.TempDir()
	for name, text := range f {
		if err := os.WriteFile(filepath.Join(folder, name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	var options pipeline.Options
	if f["deployed"] != "" {
		options.Deployed = filepath.Join(folder, "deployed")
	}
	if f["rules"] != "" {
		options.Rules = []string{filepath.Join(folder, "rules")}
	}
	r, err := pipeline.Run(t.Context(), []pipeline.Input{{Name: filepath.Join(folder, "input")}}, options)
	if err != nil {
		t.Fatal(err)
	}
	if len(r.Changes) == 0 {
		t.Fatal("the input has no change")
	}
	return r
}

func asJSON(t testing.TB, r *report.Report) string {
	t.Helper()
	text, err := json.Marshal(r)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}
