package against

import (
	"testing"

	"github.com/trueplan/trueplan/internal/origin"
	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/report"
)

func TestWhatOnlyTheCopyPlansIsNotListed(t *testing.T) {
	deleted := func(address string) report.Change { return report.Change{Address: address, Action: plan.Delete} }
	revision := &report.Report{Drift: []report.Change{deleted("only.in_copy"), deleted("in.both")}}
	base := &baseline{Side: origin.Side{Report: revision}, folder: "/tmp/copy-1"}
	r := &report.Report{
		Drift: []report.Change{deleted("in.both")},
		NoLongerPlanned: []report.Change{
			{Address: "only.in_copy", Action: plan.Create},
			{Address: "in.both", Action: plan.Create},
			{Address: "names.copy", Differences: []report.Difference{{After: []byte(`"/tmp/copy-1/tree"`)}}},
		},
	}

	base.dropWhatTheCopyCaused(r)
	if gone := r.NoLongerPlanned; len(gone) != 1 || gone[0].Address != "in.both" {
		t.Errorf("no longer planned: %+v", gone)
	}
}
