package terraform

import (
	"fmt"
	"testing"

	"github.com/trueplan/trueplan/e2e/lab"
)

func comparePlans(b *testing.B, name string, w *lab.Terraform, says string, flags ...string) {
	b.Run(name, func(b *testing.B) {
		lab.Compare(b, func() { w.Bare("plan").Exits(0) }, func() { w.Cured(append(flags, "--", "plan")...).Exits(0).Says(says) })
	})
}

func BenchmarkThousandResources(b *testing.B) {
	w := lab.NewTerraform(b, "tofu")
	w.Write("main.tf", `terraform {
  required_providers {
    random = { source = "registry.terraform.io/hashicorp/random" }
  }
}
resource "random_id" "all" {
  count       = 1000
  byte_length = 4
  keepers     = { round = count.index % 5 == 0 ? "first" : "same" }
}
`)
	w.Init()
	w.Apply()
	w.Edit("main.tf", "first", "second")
	comparePlans(b, "a fifth replaced", w, "200 to add")
}

func BenchmarkSmallAWS(b *testing.B) {
	w := newAWS(b, "tofu", lab.StartMoto(b), "beanstalk.tf", "waf.tf", "groups.tf", "scaling.tf")
	comparePlans(b, "a cure", w.Terraform, "1 cure")
	comparePlans(b, "with a report", w.Terraform, "1 cure", "--report", "report.txt")
	w.Edit("scaling.tf", "# no tags", `tags = { owner = "platform" }`)
	comparePlans(b, "with a promise", w.Terraform, "output kept known")
}

// compareApplies gives each apply a new value of the variable `note`.
func compareApplies(b *testing.B, w *lab.Terraform) {
	round := 0
	apply := func() []string {
		round++
		return []string{"apply", "-auto-approve", fmt.Sprint("-var=note=", round)}
	}
	lab.Compare(b, func() { w.Bare(apply()...).Exits(0) }, func() {
		w.Cured(append([]string{"--staged", "--"}, apply()...)...).Exits(0).Says("applied in 2 stages")
	})
}

func BenchmarkTwoStages(b *testing.B) {
	w := newAWS(b, "tofu", lab.StartMoto(b), "scaling.tf", "staged.tf")
	compareApplies(b, w.Terraform)
}
