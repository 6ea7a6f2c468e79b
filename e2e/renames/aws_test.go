package renames

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/trueplan/trueplan/e2e/lab"
)

const providers = `
terraform {
  required_providers {
    aws    = { source = "registry.terraform.io/hashicorp/aws" }
    random = { source = "registry.terraform.io/hashicorp/random" }
  }
}
`

// blockName matches the name of a resource, where it is declared and where it is referred to.
var blockName = regexp.MustCompile(`\b((?:aws|random)_\w+(?:" "|\.)[a-z]+)`)

// TestAServiceIsRefactoredOnAWS needs no flag for the real provider's quirks.
func TestAServiceIsRefactoredOnAWS(t *testing.T) {
	if !*long {
		t.Skip("needs -renames.long")
	}
	t.Parallel()
	service := lab.Read(t, "testdata/service.tf")
	w := lab.NewTerraform(t, "tofu").WithAWS(lab.StartMoto(t))
	w.Write("providers.tf", providers+`provider "aws" { region = "us-east-1" }`)
	w.Write("main.tf", service)
	w.Init()
	w.Apply()

	edited := strings.Replace(service, "retention_in_days = 7", "retention_in_days = 14", 1)
	w.Write("main.tf", blockName.ReplaceAllString(edited, "${1}_new"))
	checkAllAreKept(w, "aws_cloudwatch_log_group.app_new")

	w.Write("service/main.tf", providers+edited)
	w.Write("main.tf", `module "service" { source = "./service" }`)
	w.Write("moves.tf", "")
	w.Bare("get").Exits(0)
	checkAllAreKept(w, "module.service.aws_cloudwatch_log_group.app")
}

// checkAllAreKept follows the remedies, after which the plan must have just one edit.
func checkAllAreKept(w *lab.Terraform, edited string) {
	w.SavePlan()
	report := explain(w.Workspace, "plan.json")
	w.T.Logf("%d of %d objects are paired", len(pairsIn(report)), len(idsInPlan(w)))
	follow(w, report)
	w.SavePlan()
	var left []string
	for _, planned := range plannedChanges(w) {
		if !slices.Equal(planned.Change.Actions, []string{"no-op"}) {
			left = append(left, planned.Address+" "+strings.Join(planned.Change.Actions, ","))
		}
	}
	if !slices.Equal(left, []string{edited + " update"}) {
		w.T.Errorf("after the moves, the plan has %q", left)
	}
}
