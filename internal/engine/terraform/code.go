package terraform

import (
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/trueplan/trueplan/internal/engine/terraform/addr"
	"github.com/trueplan/trueplan/internal/engine/terraform/source"
	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/value"
)

// Code is the configuration behind a plan, with what it takes to edit that and plan again.
type Code struct {
	Source *source.Source
	// From is the saved plan or the folder that it was read from.
	From string
	// Variables is the plan's section of that name.
	Variables value.Value
	// Instances are the resources and data sources that the configuration declares.
	Instances []addr.Address
	// Planned is when the plan was begun, to the second. It is zero in an old plan.
	Planned time.Time
	// ByTerraform is not set in the plans of Terraform before 1.8.
	ByTerraform, ReadsTofuFiles bool
}

// Location implements plan.Code.
func (c *Code) Location() string { return c.From }

// OtherSourceError says how a source differs from the configuration that was planned.
type OtherSourceError struct{ Difference error }

func (e OtherSourceError) Error() string {
	return "is not the source of this plan: " + e.Difference.Error() +
		"; pass the saved plan that the JSON was shown from"
}

func (d *Document) codeFrom(path string) *Code {
	code := &Code{
		Source: d.source, From: path, Variables: d.variables,
		ByTerraform: d.isByTerraform(), ReadsTofuFiles: d.readsTofuFiles(),
	}
	code.Planned, _ = time.Parse(time.RFC3339, d.timestamp) // an old plan has none
	for _, in := range slices.Concat(d.changed, d.unchanged) {
		if action := in.change.Action; action != plan.Delete && action != plan.Forget {
			code.Instances = append(code.Instances, in.Address)
		}
	}
	return code
}

// UncheckedCode takes a folder for the code of a plan that has no `configuration`. That is no evidence for a verdict.
func UncheckedCode(p *plan.Plan, folder string) (*Code, error) {
	loaded, err := source.Folder{Path: folder, Tofu: true}.Load()
	if err != nil {
		return nil, fmt.Errorf("%s is of no use as a source: %w", folder, err)
	}
	code := &Code{Source: loaded, From: folder, ReadsTofuFiles: true}
	isGone := map[string]bool{}
	for _, change := range p.Changes {
		isGone[change.Address] = change.Action == plan.Delete || change.Action == plan.Forget
	}
	for _, address := range slices.Concat(slices.Collect(maps.Keys(p.IDs)), slices.Collect(maps.Keys(isGone))) {
		if !isGone[address] {
			code.Instances = append(code.Instances, addr.Parse(address))
		}
	}
	return code, nil
}
