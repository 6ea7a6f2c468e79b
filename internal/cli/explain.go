package cli

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/trueplan/trueplan/internal/pipeline"
	"github.com/trueplan/trueplan/internal/report"
	"github.com/trueplan/trueplan/internal/suggest"
)

type explainFlags struct {
	pipeline.Options
	gate
	knowledge
	output
	awsFlags
	stackName string
	addresses []string
}

func explainCommand() *cobra.Command {
	var f explainFlags
	command := &cobra.Command{
		Use:   "explain [flags] INPUT...|-",
		Short: "Say which changes in a plan are real, and why the others show",
		Long: `Say which changes in a plan are real, and why the others show.

An input's kind is told from its content. With no input, or "-", standard input
is read. An input may also be a folder, a log with several plans in it, a JSON
report, or the text of a plan, which proves less.

  Terraform, OpenTofu   "show -json", a saved plan, or the "plan -json" stream
  Pulumi                "preview --json", "up --json", or an event stream
  CloudFormation, CDK   a template or cdk.out folder, with --deployed or
                        --stack-name; a change set

The exit code is 0, or 1 on an error. With --detailed-exitcode or --fail-on it
is 2 if there is something to review, and 3 if an edit is dropped.`,
		Example: `  tofu plan -out=plan && tofu show -json plan | trueplan explain
  trueplan explain plan.json --source plan.tfplan
  trueplan explain plan.json --address aws_iam_policy.read
  pulumi preview --json | trueplan explain
  trueplan explain new.yaml --deployed old.yaml --change-set changes.json
  trueplan explain new.yaml --stack-name shop
  trueplan explain plan.json --format json --fail-on needless,destroy`,
		RunE: f.run,
	}
	command.Flags().StringArrayVar(&f.addresses, "address", nil, "show only the changes at or under this `address`, in full (repeatable)")
	f.registerJudging(command)
	f.output.register(command)
	return command
}

// registerJudging adds the flags that bear on the verdicts and the exit code.
func (f *explainFlags) registerJudging(command *cobra.Command) {
	registerEvidence(command, &f.Options)
	flags := command.Flags()
	flags.StringVar(&f.Deployed, "deployed", "", "the deployed `template`, or cdk.out folder, to compare the input with")
	flags.StringArrayVar(&f.ChangeSets, "change-set", nil, "a `file` with the output of \"describe-change-set\" (repeatable)")
	flags.StringVar(&f.stackName, "stack-name", "", "fetch the deployed template from the stack of this `name`, which is only read")
	f.awsFlags.register(command)
	f.gate.register(command)
	f.knowledge.register(command)
}

func (f *explainFlags) run(command *cobra.Command, args []string) error {
	if err := errors.Join(f.checkFormat(), f.validate()); err != nil {
		return err
	}
	inputs, err := inputsOf(args, command.InOrStdin())
	if len(args) == 0 && len(f.ChangeSets) > 0 && f.Deployed == "" && f.stackName == "" { // they stand alone
		inputs, err = nil, nil
	}
	if err != nil {
		return err
	}
	var remove func()
	if f.Rules, f.Ledger, remove, err = f.find(command.Context()); err != nil {
		return err
	}
	defer remove()
	whole, err := f.judge(command, inputs)
	if err != nil {
		return err
	}
	shown, err := narrow(whole, f.addresses)
	if err != nil {
		return err
	}
	f.verbose = f.verbose || len(f.addresses) > 0
	if err := f.print(command, shown); err != nil {
		return err
	}
	return f.decide(whole, command.ErrOrStderr())
}

func (f *explainFlags) judge(command *cobra.Command, inputs []pipeline.Input) (*report.Report, error) {
	switch {
	case f.stackName != "" && f.Deployed != "":
		return nil, errors.New("--stack-name and --deployed both say what is deployed; leave one out")
	case f.stackName != "":
		return pipeline.AgainstStack(command.Context(), f.stackName, f.fetcher(command, f.stackName), inputs, f.Options)
	case f.awsFlags != awsFlags{}:
		return nil, errors.New("--profile and --region go with --stack-name; name the stack, or leave them out")
	}
	return explainInputs(command, inputs, f.Options)
}

// narrow keeps the changes at or under the addresses. The summary still counts all.
func narrow(whole *report.Report, addresses []string) (*report.Report, error) {
	if len(addresses) == 0 {
		return whole, nil
	}
	under := func(c report.Change, address string) bool {
		rest, ok := strings.CutPrefix(c.Address, address)
		return c.Name == address || ok && (rest == "" || strings.ContainsAny(rest[:1], ".[/"))
	}
	all := slices.Concat(whole.Changes, whole.Drift)
	for _, address := range addresses {
		if !slices.ContainsFunc(all, func(c report.Change) bool { return under(c, address) }) {
			known := make([]string, len(all))
			for i, c := range all {
				known[i] = c.Address
			}
			return nil, fmt.Errorf("--address: the plan has no change at %s%s", address, suggest.Hint(address, known))
		}
	}
	elsewhere := func(c report.Change) bool {
		return !slices.ContainsFunc(addresses, func(address string) bool { return under(c, address) })
	}
	shown := *whole
	shown.Changes = slices.DeleteFunc(slices.Clone(whole.Changes), elsewhere)
	shown.Drift = slices.DeleteFunc(slices.Clone(whole.Drift), elsewhere)
	shown.RootCauses = slices.DeleteFunc(slices.Clone(whole.RootCauses), func(cause report.RootCause) bool {
		return !slices.ContainsFunc(shown.Changes, func(c report.Change) bool {
			return c.Stack == cause.Stack && (c.Address == cause.Address || slices.Contains(c.Roots, cause.Address))
		})
	})
	return &shown, nil
}
