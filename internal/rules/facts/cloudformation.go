package facts

import (
	_ "embed"
	"slices"
	"strings"
	"sync"

	"github.com/trueplan/trueplan/internal/plan"
)

// cloudFormationText is what tools/cfnfacts writes: a heading, and then lines
// of facts, sorted by the normalized names of their types.
//
//go:embed cloudformation.tsv
var cloudFormationText string

var cloudFormationLines = sync.OnceValue(func() []string {
	_, body, _ := strings.Cut(strings.TrimSpace(cloudFormationText), "\n")
	return strings.Split(body, "\n")
})

var cloudFormationSchemas schemaCache[string]

// CloudFormation returns the schema of a registry type, or nil. Names are
// normalized, so "aws_s3_bucket" finds AWS::S3::Bucket.
func CloudFormation(typeName string) *plan.Schema {
	return cloudFormationSchemas.get(typeName, func() *plan.Schema {
		return schemaOfLines(cloudFormationLinesOf(plan.NormalizeName(typeName)))
	})
}

// cloudFormationLinesOf returns the lines of the type that has a normalized name.
func cloudFormationLinesOf(name string) []string {
	compare := func(line, name string) int {
		return strings.Compare(plan.NormalizeName(typeOfLine(line)), name)
	}

	lines := cloudFormationLines()
	start, _ := slices.BinarySearchFunc(lines, name, compare)
	end := start
	for end < len(lines) && compare(lines[end], name) == 0 {
		end++
	}
	return lines[start:end]
}
