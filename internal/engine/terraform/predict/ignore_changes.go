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

	"github.com/trueplan/trueplan/internal/engine/terraform/source"
	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/value"
)

// noteIgnored finds configured values that ignore_changes keeps from being
// applied. A replacement is made from the configuration, so it loses nothing.
func (in *instance) noteIgnored() {
	if in.Action == plan.Create || in.Action == plan.Replace {
		return
	}
	ignored := in.ignoredPaths()
	in.notePassedOver(ignored)

	wanted := in.valuesWithoutIgnoring(ignored)
	for _, name := range slices.Sorted(maps.Keys(wanted)) {
		if value.Equal(wanted[name], in.Before.Get(name)) {
			continue
		}
		place := source.Place(in.block.Lifecycle("ignore_changes").Range())
		in.ReportedDiffs = append(in.ReportedDiffs, plan.ReportedDiff{
			Kind:     plan.Ignored,
			Path:     value.PathOf(name),
			After:    wanted[name],
			Evidence: "ignore_changes (" + place + ") keeps the value at " + in.placeOf(name) + " from being applied.",
			Remedy:   "To apply it, take the attribute out of ignore_changes for one apply.",
		})
	}
}

// valuesWithoutIgnoring returns the old value of each ignored attribute, with the configured one at the ignored paths.
func (in *instance) valuesWithoutIgnoring(ignored []value.Path) map[string]value.Value {
	wanted := map[string]value.Value{}
	for _, path := range ignored {
		name := path.Attribute()
		old := in.Before.Get(name)
		if in.setting(name) == cty.NilVal || strings.HasSuffix(name, "_wo") || old.Kind() == value.Absent {
			continue
		}
		if _, seen := wanted[name]; !seen {
			wanted[name] = old
		}

		configured := in.configuredAsStored(name, old).At(path[1:])
		if configured.IsUnset() || in.hasOnlyDrifted(path) || isDigestOf(in.Before.At(path), configured) {
			continue
		}
		wanted[name] = wanted[name].Replaced(path[1:], configured)
	}
	return wanted
}

// hasOnlyDrifted reports whether the state had the configured value until the refresh.
// Someone else has changed it then, and that is what ignore_changes is for.
func (in *instance) hasOnlyDrifted(path value.Path) bool {
	drift := in.scope.drifted[in.Address]
	if drift == nil {
		return false
	}
	name := path.Attribute()
	configured := in.configuredAsStored(name, drift.Before.Get(name)).At(path[1:])
	return value.Equal(configured, drift.Before.At(path))
}

// configuredAsStored returns an argument as the state would have it, given a value that the state had.
func (in *instance) configuredAsStored(name string, old value.Value) value.Value {
	f := in.fillerFor(name)
	f.keepsOmitted = true
	return f.convert(fromCty(in.setting(name)), old)
}

// isDigestOf tells the SHA-1 that some providers store in place of a script.
func isDigestOf(stored, configured value.Value) bool {
	sum := sha1.Sum([]byte(configured.Text()))
	return stored.Text() == hex.EncodeToString(sum[:])
}

// ignoredPaths returns what ignore_changes names. It has no effect on a new object.
func (in *instance) ignoredPaths() []value.Path {
	list := in.block.Lifecycle("ignore_changes")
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

// pathOf converts a traversal, such as tags["Name"], to a path.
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
