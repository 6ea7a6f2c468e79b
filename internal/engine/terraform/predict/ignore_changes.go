package predict

import (
	"crypto/sha1"
	"encoding/hex"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"

	"github.com/trueplan/trueplan/internal/engine/terraform/addr"
	"github.com/trueplan/trueplan/internal/engine/terraform/source"
	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/value"
	"github.com/trueplan/trueplan/internal/verdict"
)

// noteIgnored finds configured values that ignore_changes keeps from being
// applied. A replacement is made from the configuration, so it loses nothing.
func (in *instance) noteIgnored() {
	list := lifecycle(in.block, "ignore_changes")
	if in.Action == plan.Create || in.Action == plan.Replace {
		return
	}
	ignored := in.ignoredPaths()
	in.notePassedOver(ignored)
	wanted := map[string]value.Value{}
	for _, path := range ignored {
		name := path.Attribute()
		if in.setting(name) == cty.NilVal || strings.HasSuffix(name, "_wo") || in.Before.Get(name).Kind() == value.Absent {
			continue
		}
		if _, seen := wanted[name]; !seen {
			wanted[name] = in.Before.Get(name)
		}
		configured := in.configuredAsStored(name, in.Before.Get(name)).At(path[1:])
		// If the state had this value until the refresh, someone else changed it: that is what ignoring is for.
		if drift := in.scope.drifted[in.Address]; drift != nil && value.Equal(in.configuredAsStored(name, drift.Before.Get(name)).At(path[1:]), drift.Before.At(path)) {
			continue
		}
		if !configured.IsUnset() && !isDigestOf(in.Before.At(path), configured) {
			wanted[name] = wanted[name].Replaced(path[1:], configured)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(wanted)) {
		if !value.Equal(wanted[name], in.Before.Get(name)) {
			in.ReportedDiffs = append(in.ReportedDiffs, plan.ReportedDiff{
				Kind: plan.Ignored, Path: value.PathOf(name), After: wanted[name],
				Evidence: "ignore_changes (" + source.Place(list.Range()) + ") keeps the value at " + in.placeOf(name) + " from being applied.",
				Remedy:   "To apply it, take the attribute out of ignore_changes for one apply.",
			})
		}
	}
}

func (in *instance) configuredAsStored(name string, old value.Value) value.Value {
	g := in.fillerFor(name)
	g.keepsOmitted = true
	return g.convert(fromCty(in.setting(name)), old)
}

// isDigestOf tells the SHA-1 that some providers store in place of a script.
func isDigestOf(stored, configured value.Value) bool {
	sum := sha1.Sum([]byte(configured.Text()))
	return stored.Text() == hex.EncodeToString(sum[:])
}

// ignoredPaths returns what ignore_changes names. It has no effect on a new object.
func (in *instance) ignoredPaths() []value.Path {
	list := lifecycle(in.block, "ignore_changes")
	if list == nil || in.Action == plan.Create {
		return nil
	}
	var paths []value.Path
	if hcl.ExprAsKeyword(list) == "all" {
		for _, name := range namesIn(in.block.Body) {
			paths = append(paths, value.PathOf(name))
		}
	}
	entries, _ := hcl.ExprList(list)
	for _, entry := range entries {
		if quoted, ok := entry.(*hclsyntax.TemplateExpr); ok && quoted.IsStringLiteral() { // as 0.11 wrote them
			text, _ := quoted.Value(nil)
			entry, _ = hclsyntax.ParseExpression([]byte(text.AsString()), "", hcl.InitialPos)
		}
		if traversal, diagnostics := hcl.AbsTraversalForExpr(entry); !diagnostics.HasErrors() {
			paths = append(paths, pathOf(traversal))
		}
	}
	return paths
}

func pathOf(traversal hcl.Traversal) value.Path {
	var path value.Path
	for _, step := range traversal {
		switch step := step.(type) {
		case hcl.TraverseRoot:
			path = append(path, value.Key(step.Name))
		case hcl.TraverseAttr:
			path = append(path, value.Key(step.Name))
		case hcl.TraverseIndex:
			path = append(path, stepOf(fromCty(step.Key)))
		}
	}
	return path
}

func stepOf(key value.Value) value.Step {
	if i, err := strconv.Atoi(key.Text()); err == nil && key.Kind() == value.Number {
		return value.Element(i)
	}
	return value.Key(key.Text())
}

// noteTriggers finds the changes that fired replace_triggered_by. If one entry
// cannot be followed, the replacement stays real.
func (in *instance) noteTriggers() {
	list := lifecycle(in.block, "replace_triggered_by")
	if !in.Triggered || list == nil {
		return
	}
	entries, _ := hcl.ExprList(list)
	var fired []plan.Trigger
	for _, entry := range entries {
		path, ok := in.triggerPath(entry.(hclsyntax.Expression))
		if !ok || len(path) < 2 || in.scope.module.Resources[path[0].Key+"."+path[1].Key] == nil {
			return
		}
		name, attribute := path[0].Key+"."+path[1].Key, path[2:]
		r := in.scope.expansionOf(in.scope.module.Resources[name])
		copies := r.keys
		if r.keyword != "" && len(attribute) > 0 {
			copies, attribute = []instanceKey{{suffix: indexOf(attribute[0])}}, attribute[1:]
		}
		for _, c := range copies {
			if i := slices.IndexFunc(r.keys, func(known instanceKey) bool { return len(attribute) > 0 && known.suffix == c.suffix }); i >= 0 {
				in.scope.instance(name, r.keys[i]) // its predictions are needed below
			}
			trigger := in.scope.Instances[in.scope.prefix+name+c.suffix]
			if trigger == nil || r.unknown != cty.NilVal {
				return
			}
			kept := len(attribute) > 0 && !trigger.After.At(attribute).Holds(value.Predicted) && value.Equal(trigger.Before.At(attribute), trigger.After.At(attribute))
			if trigger.Action != plan.NoOp && !kept {
				fired = append(fired, plan.Trigger{Change: trigger.Change, Unchanged: in.scope.instances[name+c.suffix].unchangedDependency(attribute)})
			}
		}
	}
	if len(fired) > 0 {
		in.Replacement.Triggers, in.Requested = fired, false
	}
}

// unchangedDependency returns why an attribute that is unknown in the plan will come back the same, or nil.
func (in *instance) unchangedDependency(attribute value.Path) *plan.Dependency {
	if in == nil || len(attribute) == 0 || in.Action != plan.Update || !in.planned.Get(attribute.Attribute()).HoldsUnknown() {
		return nil
	}
	whole := in.afterApply().GetAttr(attribute.Attribute())
	if after := fromCty(whole).At(attribute[1:]); after.IsUnset() || after.HoldsUnknown() || !value.Equal(after, in.Before.At(attribute)) {
		return nil
	}
	dependency := &plan.Dependency{Path: attribute, Basis: verdict.Structural}
	for _, t := range tracesOf(whole) {
		if !t.unknown {
			dependency.Basis, dependency.Rule = weaker(dependency.Basis, dependency.Rule, t)
			dependency.Detail, dependency.Remedy = t.because, t.remedy
		}
	}
	return dependency
}

func indexOf(step value.Step) string {
	if step.IsElement {
		return string(addr.IndexKey(step.Index))
	}
	return string(addr.KeyOf(value.NewString(step.Key)))
}

// triggerPath reads a reference whose index may be count.index or each.key.
func (in *instance) triggerPath(expr hclsyntax.Expression) (value.Path, bool) {
	switch expr := expr.(type) {
	case *hclsyntax.ScopeTraversalExpr:
		return pathOf(expr.Traversal), true
	case *hclsyntax.RelativeTraversalExpr:
		path, ok := in.triggerPath(expr.Source)
		return append(path, pathOf(expr.Traversal)...), ok
	case *hclsyntax.IndexExpr:
		path, ok := in.triggerPath(expr.Collection)
		key := fromCty(in.scope.eval(expr.Key, in.bound))
		return append(path, stepOf(key)), ok && key.IsScalar()
	}
	return nil, false
}
