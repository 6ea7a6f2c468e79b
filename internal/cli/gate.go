package cli

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/trueplan/trueplan/internal/gate"
	"github.com/trueplan/trueplan/internal/report"
	"github.com/trueplan/trueplan/internal/suggest"
)

// gateFlags say which reports make a command fail.
type gateFlags struct {
	// failOn has the words as they were typed, until parse puts them into the policy.
	failOn []string
	policy gate.Policy
}

func (f *gateFlags) register(command *cobra.Command) {
	command.Flags().BoolVar(&f.policy.Detailed, "detailed-exitcode", false,
		"exit 0 with nothing to review, 2 with something, 3 with a dropped edit")
	f.registerFailOn(command)
}

// registerFailOn adds --fail-on alone, for a command that has no --detailed-exitcode.
func (f *gateFlags) registerFailOn(command *cobra.Command) {
	command.Flags().StringSliceVar(&f.failOn, "fail-on", nil,
		"exit 2 (3 for a dropped edit) if the report has any of this `list`: "+strings.Join(gate.Names(), ", "))
	completeWith(command, "fail-on", gate.Names())
}

// parse reads the conditions of --fail-on. It must be called before decide.
func (f *gateFlags) parse() error {
	for _, name := range f.failOn {
		condition := gate.Condition(strings.TrimSpace(name))
		if !condition.IsKnown() {
			return fmt.Errorf("--fail-on has no condition %q%s", name, suggest.Hint(name, gate.Names()))
		}
		f.policy.FailOn = append(f.policy.FailOn, condition)
	}
	return nil
}

// decide returns nil if the report passes. Otherwise it says why not, and returns the exit code.
func (f *gateFlags) decide(command *cobra.Command, r *report.Report) error {
	decision := f.policy.Decide(r)
	if len(decision.Reasons) > 0 {
		say(command, "failing on "+strings.Join(decision.Reasons, ", "))
	}
	if decision.Code == gate.Pass {
		return nil
	}
	return exitCode(decision.Code)
}
