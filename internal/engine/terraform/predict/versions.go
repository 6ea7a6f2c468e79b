package predict

import (
	"github.com/hashicorp/go-version"
)

// The table is tested on Terraform 1.9.8 and 1.15.5, and on OpenTofu 1.11.5.
// It is trusted for the releases that lie between those, in time or in the
// libraries that they link. docs/evaluator.md gives the reasons.
const (
	testedTerraform = ">= 1.9.0, < 1.16.0"
	// testedEither is OpenTofu's range, which lies inside Terraform's.
	testedEither = ">= 1.9.0, < 1.13.0"
)

// whyUntested returns why the plan's engine is trusted with plain references only, or "".
func (input Input) whyUntested() string {
	held := testedEither
	if input.ByTerraform || (input.Source.Saved != nil && input.Source.Saved.ByTerraform) {
		held = testedTerraform
	}
	planned, err := version.NewSemver(input.EngineVersion)
	if err != nil {
		return "the plan does not give its engine's version, so trueplan follows only plain references"
	}
	// A prerelease meets no such constraint.
	if !version.MustConstraints(version.NewConstraint(held)).Check(planned) {
		return "trueplan's evaluator is not tested against version " + planned.Core().String() +
			" of this engine, so it follows only plain references"
	}
	return ""
}
