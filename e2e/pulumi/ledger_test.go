package pulumi

import "testing"

func TestOneUpSettlesARespellingWithNoRule(t *testing.T) {
	t.Parallel()
	w := withStandins(t)
	w.Write("Pulumi.yaml", header+"resources:\n"+thing("db", "tier: gold")+thing("refused", "size: 20"))
	w.edit("}}\n", "}, options: {version: 1.0.0}}\n")
	w.Cured("up", "--yes", "--skip-preview").Exits(0).Says("db differs in tier as soon as it is created")
	w.cloud.Wrote("create db", "create refused")

	w.Write("preview.json", w.Bare("preview", "--json").Exits(0).Stdout)
	w.Trueplan("explain", "preview.json", "--verbose").Exits(0).Says("1 unproven", "1 phantom", "as soon as the object was created")
	w.Cured("up", "--yes").Exits(0).Says("db: no change", "[observed]")
	w.cloud.Wrote("update refused")

	w.edit("gold", "silver")
	w.Cured("up", "--yes").Exits(0).Says("db still differs in tier")
	w.cloud.Wrote("update db", "update refused")
	w.Cured("preview").Exits(0).Says("db: no change", "[observed]")
}
