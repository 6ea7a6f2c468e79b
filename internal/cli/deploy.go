package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/trueplan/trueplan/internal/deploy"
	"github.com/trueplan/trueplan/internal/expect"
	"github.com/trueplan/trueplan/internal/gate"
	"github.com/trueplan/trueplan/internal/pipeline"
	"github.com/trueplan/trueplan/internal/process"
	"github.com/trueplan/trueplan/internal/render"
	"github.com/trueplan/trueplan/internal/report"
)

// deployFlags are the flags of `trueplan deploy`, and the state of one run of it.
type deployFlags struct {
	request     deploy.Request
	lists       wordLists
	noExecute   bool
	failOnEmpty bool
	yes         bool

	aws    awsFlags
	global globalAWSFlags
	gate   applyGateFlags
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
on an error or a refusal. If --expect or --fail-on stops it, it is 2, or 3 for a
dropped edit, and nothing is deployed.

It takes every flag of "aws cloudformation deploy". Those that only shape that
command's output, such as --output and --no-cli-pager, have no effect.`,
		Example: `  trueplan deploy --stack-name shop --template-file shop.yaml
  trueplan deploy --stack-name shop --template-file shop.yaml --yes --fail-on destroy \
      --parameter-overrides Stage=prod Size=3 --capabilities CAPABILITY_IAM`,
		Version: release(),
		RunE:    f.run,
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
	flags.StringVar(&f.request.KMSKey, "kms-key-id", "", "the KMS `key` that encrypts the template in the bucket")
	flags.Bool("force-upload", false, "upload the template even if the bucket has it, as trueplan always does")
	f.lists.register(command, "notification-arns",
		"all the topics that get the stack's events, as `ARN...`; without this they are kept")
	flags.BoolVar(&f.noExecute, "no-execute-changeset", false, "leave the change set for you to execute")
	flags.BoolVarP(&f.yes, "yes", "y", false, "do not ask before deploying")

	registerPair(flags, &f.request.DisableRollback, "disable-rollback",
		"if the deployment fails, keep what it has done", "if the deployment fails, roll it back")
	registerPair(flags, &f.failOnEmpty, "fail-on-empty-changeset",
		"exit 1 if there is nothing to deploy", "exit 0 if there is nothing to deploy")
	f.request.IncludeNested = true
	registerPair(flags, &f.request.IncludeNested, "include-nested-stacks",
		"have the change set cover nested stacks", "compare nested stacks by their templates alone")
	registerColour(flags, &f.output)

	f.aws.register(command)
	f.global.register(command)
	f.gate.register(command)
	f.rules.register(command)
	f.output.register(command)
	allowAbbreviations(flags)
}

// completeRequest checks the flags, and adds those that take several words to the request.
func (f *deployFlags) completeRequest(ctx context.Context, args []string) error {
	request := &f.request
	if request.StackName == "" || request.TemplateFile == "" {
		return errors.New("name the stack and the template, as in: " +
			"trueplan deploy --stack-name shop --template-file shop.yaml")
	}

	// An empty variable in `--s3-prefix $PREFIX --no-execute-changeset` must not swallow that flag.
	values := []string{
		request.StackName, request.RoleARN, request.Bucket, request.Prefix, request.KMSKey,
		f.aws.profile, f.aws.region, f.global.caBundle,
	}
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
	if request.Capabilities, err = deploy.ReadList(ctx, words["capabilities"]); err != nil {
		return fmt.Errorf("--capabilities: %w", err)
	}
	if request.Topics, err = deploy.ReadList(ctx, words["notification-arns"]); err != nil {
		return fmt.Errorf("--notification-arns: %w", err)
	}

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
	case changeSet.IsEmpty() && f.failOnEmpty:
		return errors.New("there is nothing to deploy, and --fail-on-empty-changeset is set")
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
	approved, err := expect.Load(ctx, f.gate.expectFile)
	if err != nil {
		return nil, err
	}
	checks := expect.Gate{Approved: approved, FailOn: f.gate.policy.FailOn}
	access, err := f.global.complete(command, f.aws)
	if err != nil {
		return nil, err
	}
	account, err := deploy.Connect(ctx, access)
	if err != nil {
		return nil, err
	}

	deployment := &deploy.Deployment{
		Goal:      deploy.Execute,
		Template:  template,
		Knowledge: ruleSet,
		Say:       sayer(command),
		Review:    func(p *deploy.PreparedChangeSet) error { return f.review(command, p, checks) },
	}
	if f.noExecute {
		deployment.Goal = deploy.Prepare
	}
	confirm := func(ctx context.Context) error { return f.confirm(ctx, command, account.Region()) }
	return account.Deploy(ctx, f.request, deployment, confirm)
}

// review takes the report on a change set, and stops the deployment if it fails the gate.
func (f *deployFlags) review(command *cobra.Command, p *deploy.PreparedChangeSet, checks expect.Gate) error {
	f.unprinted = p.Report
	if f.output.format == textFormat {
		if err := f.flushReport(command); err != nil {
			return err
		}
	}

	decision := p.Decide(checks)
	for _, line := range decision.Lines {
		command.PrintErrln(render.Escape(line))
	}
	if decision.Code == gate.Pass {
		return nil
	}
	say(command, "nothing was deployed.")
	return exitCode(decision.Code)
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
