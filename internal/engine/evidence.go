package engine

import (
	"fmt"
	"slices"
)

// Evidence has the paths of further files that a user may give. With none, less is cleared, and never more.
type Evidence struct {
	// Source is the saved plan file, or the folder, behind a Terraform or
	// OpenTofu plan. An input that is a saved plan is its own source.
	Source string
	// RunsIn is the folder in which `run` starts that engine. No option gives it.
	RunsIn string
	// Schema is the output of `providers schema -json`.
	Schema string
	// State is the output of `pulumi stack export`.
	State string
	// Deployed is the deployed template or cdk.out folder, where the input is the new one.
	Deployed string
	// ChangeSets are outputs of `describe-change-set`.
	ChangeSets []string
}

// Option is a field of Evidence, by its name on the command line.
type Option string

// The options.
const (
	SourceOption    Option = "--source"
	SchemaOption    Option = "--schema"
	StateOption     Option = "--state"
	DeployedOption  Option = "--deployed"
	ChangeSetOption Option = "--change-set"
)

// CheckUsed refuses evidence that was given and that no reader had use for.
func (e Evidence) CheckUsed(used []Option) error {
	const (
		terraformPlan = "a Terraform or OpenTofu plan with values"
		template      = "a template or a cdk.out folder"
	)
	options := []struct {
		name     Option
		isGiven  bool
		goesWith string
	}{
		{SourceOption, e.Source != "", terraformPlan},
		{SchemaOption, e.Schema != "", terraformPlan},
		{StateOption, e.State != "", "a Pulumi preview"},
		{DeployedOption, e.Deployed != "", template},
		{ChangeSetOption, len(e.ChangeSets) > 0, template},
	}
	for _, option := range options {
		if option.isGiven && !slices.Contains(used, option.name) {
			return fmt.Errorf("%s goes with %s, and no input is one; name one, or leave the option out",
				option.name, option.goesWith)
		}
	}
	return nil
}
