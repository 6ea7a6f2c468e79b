package source

import (
	"errors"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
)

// ParseTemplate parses the text of a template file. The error is a phrase that follows the file's name.
func ParseTemplate(name string, text []byte) (hclsyntax.Expression, error) {
	if nestsTooDeep(text) || chainsTooLong(text, hclsyntax.LexTemplate) {
		return nil, errors.New("is nested too deeply")
	}
	template, diagnostics := hclsyntax.ParseTemplate(text, name, hcl.InitialPos)
	if diagnostics.HasErrors() {
		return nil, errors.New("does not parse as a template")
	}
	return template, nil
}
