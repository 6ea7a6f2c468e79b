package terraform

import (
	"slices"

	"github.com/hashicorp/hcl/v2"

	"github.com/trueplan/trueplan/internal/engine/terraform/addr"
	"github.com/trueplan/trueplan/internal/engine/terraform/source"
	"github.com/trueplan/trueplan/internal/plan"
)

// deferrals returns what puts a read off until apply: the changes that it refers to
// directly, and then those of each depends_on, its own or that of a module around it.
func (r *resolver) deferrals(in *instance, block *blockConfig) []plan.Dependency {
	at := referenceScope{module: in.Module, block: block, key: in.Key, anyChange: true}
	written := r.sourceBlock(in)
	direct := r.follow(at, block.expressions)
	for _, resource := range resourcesInDynamicBlocks(written) {
		direct.add(r.resolve(at, resource))
	}

	takesOwnElement := len(direct.upstreams) == 1 && slices.ContainsFunc(block.expressions.Items(), usesOwnKey)
	waitsForSiblings := takesOwnElement && r.addsOtherInstances(direct.upstreams[0], in.Key)
	deferrals := []plan.Dependency{{Upstreams: direct.upstreams, OnlyDelays: waitsForSiblings}}
	for ; at.block != nil; at, written = r.caller(at), r.sourceCall(at.module) {
		var found upstreamSet
		for _, reference := range at.block.dependsOn.Strings() {
			found.add(r.resolve(at, reference))
		}
		if len(found.upstreams) > 0 {
			deferrals = append(deferrals, plan.Dependency{Upstreams: found.upstreams, DependsOn: dependsOnIn(written)})
		}
	}
	return deferrals
}

// resourcesInDynamicBlocks returns the managed resources that the dynamic blocks of a block, which may
// be nil, refer to. Plan JSON leaves those out. An iterator may be among them, and leads nowhere.
func resourcesInDynamicBlocks(block *source.Block) []string {
	if block == nil {
		return nil
	}
	var resources []string
	for _, reference := range source.ReferencesInDynamicBlocks(block.Body) {
		root := reference.RootName()
		if len(reference) < 2 || slices.Contains([]string{"var", "module", "each", addr.Data}, root) {
			continue
		}
		if name, isName := reference[1].(hcl.TraverseAttr); isName {
			resources = append(resources, root+"."+name.Name)
		}
	}
	slices.Sort(resources)
	return slices.Compact(resources)
}

// dependsOnIn returns where a block, which may be nil, has its depends_on. The range is empty if that is not known.
func dependsOnIn(block *source.Block) *plan.Range {
	if block == nil || block.Body.Attributes["depends_on"] == nil {
		return &plan.Range{}
	}
	return new(source.RangeOf(block.Body.Attributes["depends_on"].SrcRange))
}
