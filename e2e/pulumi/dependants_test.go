package pulumi

import (
	"fmt"
	"testing"
)

func TestANewOrderReachesADependant(t *testing.T) {
	t.Parallel()
	w := newProject(t, thing("service", "ports: [80, 443]")+thing("ingress", `note: "port ${service.ports[0]}"`))
	w.Write(".trueplan.yaml", "{version: 1, provider: acme, rules: [{id: ports, paths: ports, relation: unordered, evidence: A set., cure: true}]}")
	w.edit("[80, 443]", "[443, 80]")
	w.Cured("up", "--yes", "--skip-preview").Exits(0).Says("old order")
	if note := fmt.Sprint(w.cloud.Object("ingress")["note"]); note != "port 443" {
		t.Errorf("the ingress has %s", note)
	}
}

func TestNoiseThatWritesDriftBackIsApplied(t *testing.T) {
	t.Parallel()
	w := newProject(t, thing("db", "tier: gold, size: 3")).withRules()
	w.Cured("up", "--yes", "--skip-preview", "--expect-no-changes").Exits(0)
	w.cloud.Change("db", "size", "7")
	w.Cured("up", "--yes", "--skip-preview").Exits(0).Says("has changed outside")
	if size := fmt.Sprint(w.cloud.Object("db")["size"]); size != "3" {
		t.Errorf("the size is %s", size)
	}
}
