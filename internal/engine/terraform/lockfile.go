package terraform

import (
	"archive/zip"
	"io"
	"io/fs"
	"os"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"

	"github.com/trueplan/trueplan/internal/engine/terraform/source"
)

// Locked is one provider in the lock file.
type Locked struct {
	Address, Version string
	Hashes           []string
}

// LockedIn reads the lock file in a folder or a saved plan. It returns none if
// that is missing or damaged, which the engine reports.
func LockedIn(place string) []Locked {
	const name, longest = ".terraform.lock.hcl", 1 << 20
	files := os.DirFS(place)
	if saved, err := zip.OpenReader(place); err == nil {
		defer func() { _ = saved.Close() }()
		files = saved
	}
	if info, err := fs.Stat(files, name); err != nil || !info.Mode().IsRegular() {
		return nil
	}
	opened, err := files.Open(name)
	if err != nil {
		return nil
	}
	defer func() { _ = opened.Close() }()
	text, _ := io.ReadAll(io.LimitReader(opened, longest))
	if source.IsTooDeep(text) {
		return nil
	}
	file, problems := hclsyntax.ParseConfig(text, name, hcl.InitialPos)
	if problems.HasErrors() {
		return nil
	}
	var all []Locked
	for _, block := range blocksOf(file.Body, "provider", "address") {
		l := Locked{Address: block.Labels[0], Version: textOf(attributeOf(block.Body, "version"))}
		if hashes := attributeOf(block.Body, "hashes"); hashes.Type().IsTupleType() && hashes.IsKnown() && !hashes.IsNull() {
			for _, hash := range hashes.AsValueSlice() {
				l.Hashes = append(l.Hashes, textOf(hash))
			}
		}
		all = append(all, l)
	}
	return all
}

func blocksOf(body hcl.Body, kind string, labels ...string) hcl.Blocks {
	content, _, _ := body.PartialContent(&hcl.BodySchema{Blocks: []hcl.BlockHeaderSchema{{Type: kind, LabelNames: labels}}})
	return content.Blocks
}

// attributeOf returns an attribute's value, if that is a constant.
func attributeOf(body hcl.Body, name string) (constant cty.Value) {
	content, _, _ := body.PartialContent(&hcl.BodySchema{Attributes: []hcl.AttributeSchema{{Name: name}}})
	if attribute := content.Attributes[name]; attribute != nil && source.IsModest(attribute.Expr) {
		constant, _ = attribute.Expr.Value(nil)
	}
	return constant
}

func textOf(v cty.Value) string {
	if v.Type() != cty.String || !v.IsKnown() || v.IsNull() {
		return ""
	}
	return v.AsString()
}
