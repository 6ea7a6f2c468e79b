package cloudformation

import (
	"bytes"
	"encoding/json"
	"flag"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"go.yaml.in/yaml/v3"

	"github.com/trueplan/trueplan"
	"github.com/trueplan/trueplan/e2e/lab"
	"github.com/trueplan/trueplan/internal/report"
)

var cfnLint = flag.String("cfn-lint", "", "the folder that `tools/engines cfn-lint=1.47.1` prints, to run the tests of transforms")

type object = map[string]any

func load(t *testing.T, name string, into any) {
	lab.Must(t, yaml.Unmarshal([]byte(lab.Read(t, filepath.Join("testdata", name))), into))
}

// expanded returns what SAM's translator, or cfn-lint's language extensions, make of the templates.
func expanded(t *testing.T, templates []object) []object {
	if *cfnLint == "" {
		t.Skip("needs -cfn-lint")
	}
	text, err := json.Marshal(templates)
	lab.Must(t, err)
	w := lab.NewWorkspace(t)
	w.Env = append(w.Env, "AWS_DEFAULT_REGION=us-east-1", "AWS_EC2_METADATA_DISABLED=true")
	command := w.Command(filepath.Join(*cfnLint, "bin", "python"), "-c", lab.Read(t, "testdata/expand.py"))
	command.Stdin = bytes.NewReader(text)
	var results []object
	lab.Must(t, json.Unmarshal([]byte(w.Start(command)().Exits(0).Stdout), &results))
	return results
}

func explain(t *testing.T, old, wanted object) *trueplan.Report {
	w := lab.NewWorkspace(t)
	for name, template := range map[string]object{"old.json": old, "new.json": wanted} {
		text, err := json.Marshal(template)
		lab.Must(t, err)
		w.Write(name, string(text))
	}
	r, err := trueplan.Explain(t.Context(), []trueplan.Input{{Name: w.Path("new.json")}}, trueplan.Options{Deployed: w.Path("old.json")})
	lab.Must(t, err)
	return r
}

func isIncomplete(r *trueplan.Report) bool {
	return slices.ContainsFunc(r.Notices, func(n trueplan.Notice) bool { return n.Kind == "incomplete" })
}

func TestLoopsExpandAsInCfnLint(t *testing.T) {
	var templates []object
	load(t, "loops.yaml", &templates)
	for _, template := range templates {
		template["Transform"] = "AWS::LanguageExtensions"
	}
	for i, plain := range expanded(t, templates) {
		if r := explain(t, plain, templates[i]); r.Summary.Phantom != len(r.Changes) || isIncomplete(r) {
			t.Errorf("template %d: %+v %+v", i+1, r.Changes, r.Notices)
		}
	}
}

func samTemplate(kind string, properties object, key string, v any) object {
	edited := object{}
	maps.Copy(edited, properties)
	edited[key] = v
	if v == nil {
		delete(edited, key)
	}
	return object{
		"Transform": "AWS::Serverless-2016-10-31",
		"Resources": object{"R": object{"Type": "AWS::Serverless::" + kind, "Properties": edited}},
	}
}

// destroys passes over the snapshots that SAM makes anew for each edit. A layer that
// SAM replaces counts, though the old one is retained.
func destroys(r *trueplan.Report) bool {
	return slices.ContainsFunc(r.Changes, func(c trueplan.Change) bool {
		return (report.Destroys(&c) || c.Action == "forget") && !strings.HasSuffix(c.Type, "::Deployment") && c.Type != "AWS::Lambda::Version"
	})
}

func TestSAMDestroysAsWhatItBecomes(t *testing.T) {
	var types map[string]struct {
		Properties object
		Edits      map[string][2]any
	}
	load(t, "sam.yaml", &types)
	var names []string
	var templates []object
	for kind, sam := range types {
		for key, edit := range sam.Edits {
			names = append(names, kind+"."+key)
			templates = append(templates, samTemplate(kind, sam.Properties, key, edit[0]), samTemplate(kind, sam.Properties, key, edit[1]))
		}
	}

	translated := expanded(t, templates)
	outcomes := map[string]int{}
	for i, name := range names {
		predicted := explain(t, templates[2*i], templates[2*i+1])
		actual := explain(t, translated[2*i], translated[2*i+1])
		switch {
		case isIncomplete(predicted):
			outcomes["left to a change set"]++
		case destroys(predicted) != destroys(actual):
			t.Errorf("%s: predicted to destroy: %v, but not so in SAM", name, destroys(predicted))
		case destroys(actual):
			outcomes["replace"]++
		default:
			outcomes["update"]++
		}
	}
	t.Log(outcomes)
	if outcomes["replace"] == 0 || outcomes["update"] < len(names)/2 {
		t.Errorf("too few edits are decided: %v", outcomes)
	}
}

func TestGlobalsMergeAsInSAM(t *testing.T) {
	function := func(globals, properties string) object {
		var template object
		lab.Must(t, yaml.Unmarshal([]byte("{Transform: AWS::Serverless-2016-10-31, Globals: {Function: {Handler: a.b, "+globals+"}}, "+
			"Resources: {R: {Type: AWS::Serverless::Function, Properties: {CodeUri: 's3://b/a', Runtime: python3.12, "+properties+"}}}}"), &template))
		return template
	}
	templates := []object{
		function("", "Layers: [a, b], Timeout: 2, Environment: {Variables: {A: a, B: b}}"),
		function("Layers: [a], Timeout: 1, Environment: {Variables: {A: a, B: x}}", "Layers: [b], Timeout: 2, Environment: {Variables: {B: b}}"),
		function("Layers: [b]", "Layers: [a], Timeout: 2, Environment: {Variables: {A: a, B: b}}"),
		function("Layers: [a]", "Layers: {Fn::Split: [',', b]}, Timeout: 2, Environment: {Variables: {A: a, B: b}}"),
	}
	isEdited := func(r *trueplan.Report) bool {
		return slices.ContainsFunc(r.Changes, func(c trueplan.Change) bool { return c.Address == "R" })
	}
	translated := expanded(t, templates)
	for i := 1; i < len(templates); i++ {
		if isEdited(explain(t, templates[0], templates[i])) != isEdited(explain(t, translated[0], translated[i])) {
			t.Errorf("template %d is merged in another way", i+1)
		}
	}
}
