package pipeline

import (
	"context"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/trueplan/trueplan/internal/engine/cloudformation"
	"github.com/trueplan/trueplan/internal/input"
	"github.com/trueplan/trueplan/internal/report"
)

func write(t *testing.T, name, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func topicNamed(name string) string {
	return `{"Resources": {"T": {"Type": "AWS::SNS::Topic", "Properties": {"DisplayName": "` + name + `"}}}}`
}

func TestEveryKindOfDocumentHasOneReader(t *testing.T) {
	counts := map[input.Kind]int{input.Report: 1}
	for _, reader := range readers {
		for _, kind := range reader.Formats() {
			counts[kind]++
		}
	}
	for kind := input.TerraformPlan; kind <= input.Report; kind++ {
		if counts[kind] != 1 {
			t.Errorf("kind %d has %d readers", kind, counts[kind])
		}
	}
}

// A fetched template is judged as one in a file is, with the user's rules and their digest.
func TestAFetchedStackGoesTheSameWayAsAFile(t *testing.T) {
	const rule = "{id: r, types: 'AWS::SNS::Topic', paths: DisplayName, relation: case, evidence: e}"
	options := Options{Rules: []string{write(t, "rules.yaml", "version: 1\nrules: ["+rule+"]\n")}}
	wanted := []Input{{Name: write(t, "new.json", topicNamed("Orders"))}}
	fetch := func(_ context.Context, template *cloudformation.Template) (_, _ *cloudformation.Template, _ error) {
		deployed, err := cloudformation.ParseTemplate([]byte(topicNamed("orders")), "")
		return deployed, template, err
	}
	fetched, err := AgainstStack(t.Context(), cloudformation.DeployedStackReader{Name: "shop", Fetch: fetch}, wanted, options)
	if err != nil {
		t.Fatal(err)
	}
	options.Deployed = write(t, "old.json", topicNamed("orders"))
	fromFile, err := Run(t.Context(), wanted, options)
	if err != nil {
		t.Fatal(err)
	}
	if fetched.KnowledgeDigest == "" || fetched.KnowledgeDigest != fromFile.KnowledgeDigest {
		t.Errorf("digests: %q fetched, %q from a file", fetched.KnowledgeDigest, fromFile.KnowledgeDigest)
	}
	if want := (report.Summary{Phantom: 1}); fetched.Summary != want || fromFile.Summary != want {
		t.Errorf("%+v fetched, %+v from a file", fetched.Summary, fromFile.Summary)
	}
}

func TestEvidenceThatNoReaderUsesIsRefused(t *testing.T) {
	var options Options
	options.Deployed = write(t, "old.json", topicNamed("a"))
	options.State = "state.json"
	_, err := Run(t.Context(), []Input{{Name: "new.json", Reader: strings.NewReader(topicNamed("b"))}}, options)
	if err == nil || !strings.HasPrefix(err.Error(), "--state goes with") {
		t.Errorf("got %v", err)
	}
}
