package acceptance_test

import (
	"strings"
	"testing"

	"github.com/trueplan/trueplan"
)

func explainIdioms(t *testing.T) *trueplan.Report {
	t.Helper()
	const dir = root + "testdata/cases/terraform/module-idioms/"
	return explain(t, dir+"plan.json", "--source", dir+"plan.tfplan")
}

func TestADefaultTagIsOneRootCause(t *testing.T) {
	causes := explainIdioms(t).RootCauses
	if causes[0].Edit != "default_tags" || causes[0].Location != "main.tf:10" {
		t.Fatalf("got %+v", causes[0])
	}
	for _, other := range causes[1:] {
		if other.Edit == causes[0].Edit {
			t.Errorf("a second tree: %+v", other)
		}
	}
}

// The recorded plan was not made in this checkout.
func TestATemplateInACheckoutShowsAnEditAndClearsNothing(t *testing.T) {
	report := explainIdioms(t)
	edited := changeAt(report, "aws_iam_policy.support").Differences[0]
	if edited.Verdict != trueplan.Real || !edited.Predicted || !strings.Contains(edited.Evidence, "support.json.tftpl") {
		t.Errorf("got %+v", edited)
	}
	kept := changeAt(report, "aws_iam_policy.operator").Differences[0]
	if kept.Verdict != trueplan.Unproven || !strings.Contains(kept.Evidence, "not shown to be the one that was planned") {
		t.Errorf("got %+v", kept)
	}
}
