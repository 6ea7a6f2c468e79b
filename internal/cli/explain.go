package cli

import (
	"errors"

	"github.com/spf13/cobra"

	"github.com/trueplan/trueplan/internal/pipeline"
	"github.com/trueplan/trueplan/internal/report"
)

// explainFlags are the flags of `trueplan explain`.
type explainFlags struct {
	options   pipeline.Options
	stackName string
	baseline  string
	addresses []string

	aws       awsFlags
	gate      gateFlags
	knowledge knowledgeFlags
	output    outputFlags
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
  CloudFormation, CDK   a template with --deployed or --stack-name; a change
                        set; a cdk.out folder, which without --deployed is
                        compared with its stacks in AWS, by reading only

The exit code is 0, or 1 on an error. With --detailed-exitcode or --fail-on it
is 2 if there is something to review, and 3 if an edit is dropped.`,
		Example: `  tofu plan -out=plan && tofu show -json plan | trueplan explain
  trueplan explain plan.json --source plan.tfplan
  trueplan explain plan.json --address aws_iam_policy.read
  trueplan explain plan.json --baseline main.json --fail-on new
  pulumi preview --json | trueplan explain
  trueplan explain new.yaml --deployed old.yaml --change-set changes.json
  trueplan explain new.yaml --stack-name shop
  trueplan explain cdk.out
  trueplan explain plan.json --format json --fail-on needless,destroy`,
		RunE: f.run,
	}
	command.Flags().StringArrayVar(&f.addresses, "address", nil,
		"show only the changes at or under this `address`, in full (repeatable)")
	f.registerJudging(command)
	f.output.register(command)
	return command
}

// registerJudging adds the flags that bear on the verdicts and the exit code.
func (f *explainFlags) registerJudging(command *cobra.Command) {
	registerEvidence(command, &f.options)
	flags := command.Flags()
	flags.StringVar(&f.options.Deployed, "deployed", "",
		"the deployed `template`, or cdk.out folder, to compare the input with")
	flags.StringArrayVar(&f.options.ChangeSets, "change-set", nil,
		"a `file` with the output of \"describe-change-set\" (repeatable)")
	flags.StringVar(&f.stackName, "stack-name", "",
		"fetch the deployed template from the stack of this `name`, which is only read")
	flags.StringVar(&f.baseline, "baseline", "",
		"mark as new what this `input` lacks: the base branch's plan, its JSON report, or a folder of either")
	f.aws.register(command)
	f.gate.register(command)
	f.knowledge.register(command)
}

func (f *explainFlags) run(command *cobra.Command, args []string) error {
	return f.explain(command, args, f.output.print)
}

// deliverFunc brings a report to its readers.
type deliverFunc func(*cobra.Command, *report.Report) error

// explain judges the inputs, delivers the report, and then applies the gate.
func (f *explainFlags) explain(command *cobra.Command, args []string, deliver deliverFunc) error {
	if err := errors.Join(f.output.check(), f.gate.parse()); err != nil {
		return err
	}
	inputs, err := f.inputs(command, args)
	if err != nil {
		return err
	}
	f.options.Baseline, err = baselineOf(f.baseline, inputs, command.InOrStdin())
	if err != nil {
		return err
	}

	knowledge, err := f.knowledge.find(command.Context())
	if err != nil {
		return err
	}
	defer knowledge.cleanUp()
	knowledge.addTo(&f.options)

	f.options.Patches = f.output.format == markdownFormat || f.output.format == jsonFormat
	f.options.IsOnlyShown = f.output.format != jsonFormat

	whole, err := f.judge(command, inputs)
	if err != nil {
		return err
	}
	shown, err := filterByAddress(whole, f.addresses)
	if err != nil {
		return err
	}

	if len(f.addresses) > 0 {
		f.output.verbose = true
	}
	if err := deliver(command, shown); err != nil {
		return err
	}
	return f.gate.decide(command, whole)
}

// inputs returns none where change sets are all that is given, since they can be explained alone.
func (f *explainFlags) inputs(command *cobra.Command, args []string) ([]pipeline.Input, error) {
	needsTemplate := f.options.Deployed != "" || f.stackName != ""
	if len(args) == 0 && len(f.options.ChangeSets) > 0 && !needsTemplate {
		return nil, nil
	}
	return inputsOf(args, command.InOrStdin())
}

// judge compares the inputs with what is deployed if they are a named stack or an app alone.
// Otherwise it reads only files.
func (f *explainFlags) judge(command *cobra.Command, inputs []pipeline.Input) (*report.Report, error) {
	switch {
	case f.stackName != "" && f.options.Deployed != "":
		return nil, errors.New("--stack-name and --deployed both say what is deployed; leave one out")
	case f.stackName != "" || (f.options.Deployed == "" && isLoneAssembly(inputs)):
		reader := f.aws.reader(command, f.stackName, inputs[0].Name)
		return pipeline.AgainstStack(command.Context(), reader, inputs, f.options)
	case f.aws != awsFlags{}:
		return nil, errors.New("--profile and --region go with --stack-name, or with a cdk.out folder alone; " +
			"name the stack, or leave them out")
	}
	return explainWithProgress(command, inputs, f.options)
}
