package acceptance_test

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/trueplan/trueplan/internal/engine"
	"github.com/trueplan/trueplan/internal/pipeline"
)

// inputAndEvidence reads a case's arguments, which have one input.
func inputAndEvidence(args []string) (in pipeline.Input, evidence engine.Evidence) {
	flags := map[string]*string{
		"--source": &evidence.Source, "--schema": &evidence.Schema, "--state": &evidence.State, "--deployed": &evidence.Deployed,
	}
	for i := 0; i < len(args); i++ {
		switch {
		case flags[args[i]] != nil:
			*flags[args[i]] = args[i+1]
			i++
		case args[i] == "--change-set":
			evidence.ChangeSets = append(evidence.ChangeSets, args[i+1])
			i++
		default:
			in.Name = args[i]
		}
	}
	return in, evidence
}

// `explain` frees each change once it is reported. Nothing that is reported later may miss it.
func TestFreeingChangesLeavesTheReportAsItIs(t *testing.T) {
	compared := 0
	for _, c := range loadCases(t) {
		for _, args := range [][]string{c.Args, c.ArgsWithSource} {
			in, evidence := inputAndEvidence(c.paths(args, nil))
			if in.Name == "" {
				continue
			}
			options := pipeline.Options{Evidence: evidence}
			kept, err := pipeline.Judge(t.Context(), in, options)
			must(t, err)
			freed, err := pipeline.Run(t.Context(), []pipeline.Input{in}, options)
			must(t, err)
			if diff := cmp.Diff(kept.Report(), freed); diff != "" {
				t.Errorf("%s: %s", c.name, diff)
			}
			compared++
		}
	}
	if compared < 100 {
		t.Errorf("only %d reports were compared", compared)
	}
}
