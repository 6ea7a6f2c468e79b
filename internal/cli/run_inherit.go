package cli

import (
	"errors"
	"fmt"
	"slices"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/trueplan/trueplan/internal/run/shim"
)

// The flags of `run` reach an engine as they were typed, by way of its shim's folder.

// The flags that do not go as they are.
const (
	// reportFlag stays with the run that was given it, which reports on all stacks.
	reportFlag = "report"
	expectFlag = "expect"
	failOnFlag = "fail-on"
)

// pathFlags name a file or a folder, which an engine must find from wherever it works.
var pathFlags = []string{"rules", "ledger", expectFlag}

// givenFlags returns those that were typed in a folder.
func givenFlags(command *cobra.Command, here string) []shim.Flag {
	var given []shim.Flag
	command.Flags().Visit(func(flag *pflag.Flag) {
		values := []string{flag.Value.String()}
		if list, isList := flag.Value.(pflag.SliceValue); isList {
			values = list.GetSlice()
		}
		for _, value := range values {
			if slices.Contains(pathFlags, flag.Name) {
				value = absolute(here, value)
			}
			if flag.Name != reportFlag && value != "" {
				given = append(given, shim.Flag{Name: flag.Name, Value: value})
			}
		}
	})
	return given
}

// inheritFlags adds the flags of the runs around this one. Lists add up, so no gate
// is lost. Of two values for another flag, the nearer one counts.
func inheritFlags(command *cobra.Command, folders []*shim.Folder) error {
	for _, folder := range folders {
		for _, flag := range folder.Flags {
			if err := inheritFlag(command.Flags(), flag); err != nil {
				return fmt.Errorf("--%s, from the run or the shims around this command: %w", flag.Name, err)
			}
		}
	}
	return command.ValidateFlagGroups()
}

func inheritFlag(flags *pflag.FlagSet, inherited shim.Flag) error {
	own := flags.Lookup(inherited.Name)
	if own == nil {
		return errors.New("this trueplan has no such flag; upgrade it")
	}
	if list, isList := own.Value.(pflag.SliceValue); isList {
		if slices.Contains(list.GetSlice(), inherited.Value) {
			return nil
		}
		return flags.Set(inherited.Name, inherited.Value)
	}

	switch {
	case !own.Changed:
		return flags.Set(inherited.Name, inherited.Value)
	case inherited.Name == expectFlag && !isSameFile(own.Value.String(), inherited.Value):
		return errors.New("a plan can be held to only one report; give the flag once")
	}
	return nil
}
