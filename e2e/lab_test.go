// Package e2e tests trueplan with the real engines and providers, against a
// mock of AWS on loopback. ./test installs them.
package e2e

import (
	"bytes"
	"encoding/json"
	"flag"
	"testing"

	"github.com/trueplan/trueplan"
	"github.com/trueplan/trueplan/e2e/lab"
	"github.com/trueplan/trueplan/internal/cli"
)

var (
	update = flag.Bool("update", false, "record the examples again")
	long   = flag.Bool("long", false, "also run the slower tests of the AWS provider")
)

func TestMain(m *testing.M) { lab.Main(m) }

// explain runs the command and returns the changes by address.
func explain(t testing.TB, args ...string) map[string]trueplan.Change {
	t.Helper()
	var stdout, stderr bytes.Buffer
	args = append([]string{"explain", "--format", "json", "--no-user-rules"}, args...)
	if code := cli.Run(t.Context(), args, nil, &stdout, &stderr); code != 0 {
		t.Fatalf("exit %d: %s", code, &stderr)
	}
	var report trueplan.Report
	lab.Must(t, json.Unmarshal(stdout.Bytes(), &report))
	changes := map[string]trueplan.Change{}
	for _, change := range report.Changes {
		changes[change.Address] = change
	}
	return changes
}

func wantVerdicts(t testing.TB, changes map[string]trueplan.Change, want map[string]trueplan.Verdict) {
	t.Helper()
	for address, verdict := range want {
		if got := changes[address]; got.Verdict != verdict {
			shown, _ := json.MarshalIndent(got, "", " ")
			t.Errorf("%s: want %s, got %s", address, verdict, shown)
		}
	}
	for address, change := range changes {
		if want[address] == "" {
			t.Errorf("%s: unexpected %s change", address, change.Verdict)
		}
	}
}
