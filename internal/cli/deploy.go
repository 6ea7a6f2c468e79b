package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/trueplan/trueplan/internal/deploy"
	"github.com/trueplan/trueplan/internal/pipeline"
	"github.com/trueplan/trueplan/internal/process"
	"github.com/trueplan/trueplan/internal/report"
)

// deployFlags are the flags of `trueplan deploy`, and the state of one run of it.
type deployFlags struct {
	request   deploy.Request
	lists     wordLists
	noExecute bool
	yes       bool

	aws    awsFlags
	gate   gateFlags
	rules  ruleFlags
	output outputFlags

	// unprinted is the latest report, until it is printed. A deployment may review several
	// change sets, and a format for programs must print only one report.
	unprinted *report.Report
}

func deployCommand() *cobra.Command {
	var f deployFlags
	command := &cobra.Command{
		Use:   "deploy --stack-name NAME --template-file FILE [flags]",
		Short: "Deploy a CloudFormation template, so that no edit is silently dropped",
		Long: `Deploy a CloudFormation template, so that no edit is silently dropped.

It creates or updates the stack through a change set, which it explains first.
If CloudFormation sees no change though the template is edited, one key is added
to the Metadata of a harmless resource, in what is sent and not in your file.
Afterwards the template is read back.

The exit code is 0 if the stack has the template, also with nothing to do, and 1
on an error or a refusal. With --fail-on it is 2, or 3 for a dropped edit, and
nothing is deployed.`,
		Example: `  trueplan deploy --stack-name shop --template-file shop.yaml
  trueplan deploy --stack-name shop --template-file shop.yaml --yes --fail-on destroy \
      --parameter-overrides Stage=prod Size=3 --capabilities CAPABILITY_IAM`,
		RunE: f.run,
	}
	f.register(command)
	return command
}

func (f *deployFlags) register(command *cobra.Command) {
	flags := command.Flags()
	flags.StringVar(&f.request.StackName, "stack-name", "", "the `name` of the stack to create or update")
	flags.StringVar(&f.request.TemplateFile, "template-file", "", "the template's `file`, in JSON or YAML")
	f.lists.register(command, "parameter-overrides",
		"values for parameters, as `KEY=VALUE...` or file://FILE; the others keep their values")
	f.lists.register(command, "capabilities", "what the template may do, as `NAME...`, such as CAPABILITY_IAM")
	f.lists.register(command, "tags", "all the stack's tags, as `KEY=VALUE...`; without this they are kept")
	flags.StringVar(&f.request.RoleARN, "role-arn", "", "the `role` that CloudFormation assumes")
	flags.StringVar(&f.request.Bucket, "s3-bucket", "",
		"upload the template to this `bucket`; needed if it is over 51,200 bytes")
	flags.StringVar(&f.request.Prefix, "s3-prefix", "", "the `prefix` of the template's key in the bucket")
	flags.BoolVar(&f.noExecute, "no-execute-changeset", false, "leave the change set for you to execute")
	flags.BoolVarP(&f.yes, "yes", "y", false, "do not ask before deploying")

	// Scripts for the AWS CLI have this, and it is what trueplan does anyway.
	flags.Bool("no-fail-on-empty-changeset", true, "")
	_ = flags.MarkHidden("no-fail-on-empty-changeset")

	f.aws.register(command)
	f.gate.registerFailOn(command)
	f.rules.register(command)
	f.output.register(command)
}

// completeRequest checks the flags, and adds those that take several words to the request.
func (f *deployFlags) completeRequest(ctx context.Context, args []string) error {
	request := &f.request
	if request.StackName == "" || request.TemplateFile == "" {
		return errors.New("name the stack and the template, as in: " +
			"trueplan deploy --stack-name shop --template-file shop.yaml")
	}

	// An empty variable in `--s3-prefix $PREFIX --no-execute-changeset` must not swallow that flag.
	values := []string{request.StackName, request.RoleARN, request.Bucket, request.Prefix, f.aws.profile, f.aws.region}
	for _, given := range values {
		if strings.HasPrefix(given, "-") {
			return fmt.Errorf("the flag before %.40s is given no value; give one, or leave it out", given)
		}
	}

	words, err := f.lists.gather(args)
	if err != nil {
		return err
	}
	if request.Overrides, err = deploy.ReadPairs(ctx, words["parameter-overrides"]); err != nil {
		return fmt.Errorf("--parameter-overrides: %w", err)
	}
	if len(words["tags"]) > 0 { // with nil for tags, the stack keeps its own
		if request.Tags, err = deploy.ReadPairs(ctx, words["tags"]); err != nil {
			return fmt.Errorf("--tags: %w", err)
		}
	}
	capabilities := strings.Join(words["capabilities"], " ")
	request.Capabilities = strings.Fields(strings.ReplaceAll(capabilities, ",", " "))

	return errors.Join(f.output.check(), f.gate.parse())
}

// run deploys. A signal does not end it at once, so that the deployment can clean up first.
func (f *deployFlags) run(command *cobra.Command, args []string) error {
	if err := f.completeRequest(command.Context(), args); err != nil {
		return err
	}
	supervisor := process.Supervise()
	defer supervisor.Close()
	ctx, stop := deploy.UntilSignal(command.Context(), supervisor)
	defer stop()

	changeSet, deployErr := f.deploy(ctx, command)
	printErr := f.flushReport(command)
	if err := cmp.Or(deployErr, printErr); err != nil {
		if interrupted, ok := errors.AsType[process.Interrupted](supervisor.Err()); ok {
			return exitCode(interrupted.Status())
		}
		return err
	}

	switch {
	case changeSet.IsEmpty():
		say(command, "Nothing to deploy: CloudFormation finds no change in "+f.request.StackName+".")
	case f.noExecute:
		say(command, "The change set was not executed. To do that: "+changeSet.ExecuteCommand())
	default:
		say(command, f.request.StackName+" is deployed, and its template was read back.")
	}
	return nil
}

// deploy reads the files before it connects, so that a mistake in them costs no call to AWS.
func (f *deployFlags) deploy(ctx context.Context, command *cobra.Command) (*deploy.PreparedChangeSet, error) {
	template, err := f.request.Template(ctx)
	if err != nil {
		return nil, err
	}
	ruleSet, err := pipeline.LoadKnowledge(ctx, f.rules.paths(), "")
	if err != nil {
		return nil, err
	}
	account, err := f.aws.connect(ctx, command)
	if err != nil {
		return nil, err
	}

	deployment := &deploy.Deployment{
		Goal:      deploy.Execute,
		Template:  template,
		Knowledge: ruleSet,
		Say:       sayer(command),
		Review:    func(p *deploy.PreparedChangeSet) error { return f.review(command, p.Report) },
	}
	if f.noExecute {
		deployment.Goal = deploy.Prepare
	}
	confirm := func(ctx context.Context) error { return f.confirm(ctx, command, account.Region()) }
	return account.Deploy(ctx, f.request, deployment, confirm)
}

// review takes the report on a change set, and stops the deployment if it fails the gate.
func (f *deployFlags) review(command *cobra.Command, r *report.Report) error {
	f.unprinted = r
	if f.output.format == textFormat {
		if err := f.flushReport(command); err != nil {
			return err
		}
	}
	return f.gate.decide(command, r)
}

// flushReport prints the latest report, unless that has been done.
func (f *deployFlags) flushReport(command *cobra.Command) error {
	r := f.unprinted
	if r == nil {
		return nil
	}
	f.unprinted = nil
	return f.output.print(command, r)
}

// confirm shows the report and asks whether to deploy. It returns nil for yes.
func (f *deployFlags) confirm(ctx context.Context, command *cobra.Command, region string) error {
	if err := f.flushReport(command); err != nil {
		return err
	}
	if f.yes {
		return nil
	}

	answer, err := ask(ctx, command, fmt.Sprintf("\nDeploy this to %s in %s? [y/N] ", f.request.StackName, region))
	if err != nil {
		return fmt.Errorf("nothing was deployed: %w; pass --yes to deploy without being asked", err)
	}
	answer = strings.ToLower(answer)
	if answer != "y" && answer != "yes" {
		return errors.New("nothing was deployed, since the answer was not yes")
	}
	return nil
}
