package lab

import (
	"cmp"
	"encoding/json"
	"slices"

	"github.com/trueplan/trueplan"
)

// Reported fails the test unless a JSON report has just these changes and failures,
// as "STACK: NAME VERDICT" and "STACK: errored".
func (w *Workspace) Reported(file string, want ...string) {
	w.T.Helper()
	var report trueplan.Report
	Must(w.T, json.Unmarshal([]byte(Read(w.T, w.Path(file))), &report))

	var got []string
	for _, notice := range report.Notices {
		if notice.Kind == "errored" {
			got = append(got, notice.Stack+": errored")
		}
	}
	for _, change := range report.Changes {
		got = append(got, change.Stack+": "+cmp.Or(change.Name, change.Address)+" "+string(change.Verdict))
	}
	if got = slices.Compact(got); !slices.Equal(got, want) {
		w.T.Errorf("%s has %q, want %q", file, got, want)
	}
}
