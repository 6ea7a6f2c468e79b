package renames

import (
	"strings"
	"testing"

	"github.com/trueplan/trueplan/e2e/lab"
)

const program = `name: shop
runtime: yaml
resources:
  site: {type: acme:Thing, properties: {name: site}}
`

// inYAML writes the TypeScript of a remedy as a YAML program has it.
var inYAML = strings.NewReplacer("parent: pulumi.rootStackResource", "noParent: true")

// TestAliasesKeepPulumiResources renames one resource with an edit, gives one a parent, and swaps one for a look-alike.
func TestAliasesKeepPulumiResources(t *testing.T) {
	t.Parallel()
	w := lab.NewPulumi(t)
	cloud := lab.NewCloud(w.Workspace)
	w.Install("acme", "1.0.0", lab.Build(t, "e2e/native"))
	w.Write("Pulumi.yaml", program+`
  db: {type: acme:Thing, properties: {name: orders, size: 1}}
  files: {type: acme:Thing, properties: {name: files}}
  mail: {type: acme:Thing, properties: {name: mail}}
`)
	w.Bare("stack", "init", "dev").Exits(0)
	w.Bare("up", "--yes", "--skip-preview").Exits(0)
	cloud.Take("writes")

	w.Write("Pulumi.yaml", program+`
  orders: {type: acme:Thing, properties: {name: orders, size: 2}, options: {ORDERS}}
  files: {type: acme:Thing, properties: {name: files}, options: {parent: "${site}", FILES}}
  post: {type: acme:Thing, properties: {name: post}}
`)
	refactored := lab.Read(t, w.Path("Pulumi.yaml"))
	w.Write("Pulumi.yaml", strings.NewReplacer("ORDERS", "", "FILES", "").Replace(refactored))
	w.Write("preview.json", w.Bare("preview", "--json").Exits(0).Stdout)
	for _, rename := range explain(w.Workspace, "preview.json").Renames {
		to := rename.Objects[0].To
		name := to[strings.LastIndex(to, ":")+1:]
		refactored = strings.Replace(refactored, strings.ToUpper(name), inYAML.Replace(rename.Code), 1)
	}

	w.Write("Pulumi.yaml", refactored)
	w.Bare("up", "--yes", "--skip-preview").Exits(0)
	cloud.Wrote("create post", "delete mail", "update orders")
}
