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
	text := readLockFile(place)
	if source.IsTooDeep(text) {
		return nil
	}
	file, problems := hclsyntax.ParseConfig(text, lockFileName, hcl.InitialPos)
	if problems.HasErrors() {
		return nil
	}

	var all []Locked
	for _, block := range blocksOf(file.Body, "provider", "address") {
		all = append(all, Locked{
			Address: block.Labels[0],
			Version: textOf(attributeOf(block.Body, "version")),
			Hashes:  textsOf(attributeOf(block.Body, "hashes")),
		})
	}
	return all
}

const (
	lockFileName     = ".terraform.lock.hcl"
	maxLockFileBytes = 1 << 20
)

// readLockFile returns nil if the folder or the saved plan has no lock file that can be read.
func readLockFile(place string) []byte {
	files := os.DirFS(place)
	if saved, err := zip.OpenReader(place); err == nil {
		defer func() { _ = saved.Close() }()
		files = saved
	}

	info, err := fs.Stat(files, lockFileName)
	if err != nil || !info.Mode().IsRegular() {
		return nil
	}
	opened, err := files.Open(lockFileName)
	if err != nil {
		return nil
	}
	defer func() { _ = opened.Close() }()

	text, _ := io.ReadAll(io.LimitReader(opened, maxLockFileBytes))
	return text
}

// blocksOf returns the blocks of one type that have these labels.
func blocksOf(body hcl.Body, blockType string, labels ...string) hcl.Blocks {
	schema := &hcl.BodySchema{Blocks: []hcl.BlockHeaderSchema{{Type: blockType, LabelNames: labels}}}
	content, _, _ := body.PartialContent(schema)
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

// textOf returns a known string, or "" for anything else.
func textOf(v cty.Value) string {
	if v.Type() != cty.String || !v.IsKnown() || v.IsNull() {
		return ""
	}
	return v.AsString()
}

// textsOf returns textOf each element of a known tuple.
func textsOf(tuple cty.Value) []string {
	if !tuple.Type().IsTupleType() || !tuple.IsKnown() || tuple.IsNull() {
		return nil
	}
	var texts []string
	for _, element := range tuple.AsValueSlice() {
		texts = append(texts, textOf(element))
	}
	return texts
}
