package stakes_test

import (
	"fmt"
	"os"
	"testing"
	"testing/fstest"

	"github.com/trueplan/trueplan/internal/gate"
	"github.com/trueplan/trueplan/internal/pipeline"
)

// assembly writes a cdk.out with one stack, and returns its path.
func assembly(t *testing.T, isProtected bool) string {
	t.Helper()
	manifest := fmt.Sprintf(`{'version':'36.0.0','artifacts':{'Shop':{'type':'aws:cloudformation:stack',
		'properties':{'templateFile':'Shop.json','terminationProtection':%v}}}}`, isProtected)
	folder := t.TempDir()
	err := os.CopyFS(folder, fstest.MapFS{
		"manifest.json": {Data: []byte(doubleQuoted(manifest))},
		"Shop.json":     {Data: []byte(templates("", "")["input"])},
	})
	if err != nil {
		t.Fatal(err)
	}
	return folder
}

func TestOnlySwitchingTerminationProtectionOffRisksData(t *testing.T) {
	for wasOn, want := range map[bool]string{true: "-deletion-protection", false: ""} {
		var options pipeline.Options
		options.Deployed = assembly(t, wasOn)
		r, err := pipeline.Run(t.Context(), []pipeline.Input{{Name: assembly(t, !wasOn)}}, options)
		if err != nil {
			t.Fatal(err)
		}
		if got := dataMarks(r); got != want || len(r.Changes) != 1 || fails(gate.DataLoss, r) != wasOn {
			t.Errorf("from %v: %d changes, marks %q, the gate fails: %v", wasOn, len(r.Changes), got, fails(gate.DataLoss, r))
		}
	}
}
