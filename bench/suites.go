//go:build unix

package main

import (
	"fmt"
	"path/filepath"
)

var suites = map[string]suite{"terraform": terraformPlans, "startup": startup}

// terraformPlans multiplies a recorded plan of 2,550 resources, a fifth of which change.
func terraformPlans(scratch string) []comparison {
	jq, peer := filepath.Join(shell("tools/engines jq=1.8.2"), "bin", "jq"), filepath.Join(scratch, "peer")
	shell("gzip -dc bench/plan-2550.json.gz > " + scratch + "/recorded.json")
	var comparisons []comparison
	for _, size := range []int{10_000, 100_000} {
		plan := fmt.Sprintf("%s/plan-%d.json", scratch, size)
		shell(fmt.Sprintf("bench/scale-plan %s/recorded.json %d > %s", scratch, size, plan))
		comparisons = append(comparisons, comparison{fmt.Sprint(size, " resources"), []command{
			{"jsontext token scan", []string{peer, "scan", plan}},
			trueplan(scratch, "trueplan, text", plan),
			trueplan(scratch, "trueplan, JSON", plan, "--format", "json"),
			{"terraform-json decode", []string{peer, "decode", plan}},
			{"jq, selecting changes", []string{jq, "-c", `.resource_changes[] | select(.change.actions != ["no-op"])`, plan}},
		}})
	}
	return comparisons
}

func startup(scratch string) []comparison {
	return []comparison{{"8 AWS changes", []command{trueplan(scratch, "trueplan", "examples/shop/plan.json")}}}
}
