package cli

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/trueplan/trueplan/internal/deploy"
	"github.com/trueplan/trueplan/internal/deploy/cdk"
	"github.com/trueplan/trueplan/internal/pipeline"
	"github.com/trueplan/trueplan/internal/process"
	"github.com/trueplan/trueplan/internal/report"
	"github.com/trueplan/trueplan/internal/run"
)

type deployFlags struct {
	deploy.Request
	awsFlags
	gate
	ruleFiles
	output
	lists          wordLists
	noExecute, yes bool
	// held is the report that a format for programs will print, as the only one.
	held *report.Report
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
	flags := command.Flags()
	flags.StringVar(&f.StackName, "stack-name", "", "the `name` of the stack to create or update")
	flags.StringVar(&f.TemplateFile, "template-file", "", "the template's `file`, in JSON or YAML")
	f.lists.register(command, "parameter-overrides", "values for parameters, as `KEY=VALUE...` or file://FILE; the others keep theirs")
	f.lists.register(command, "capabilities", "what the template may do, as `NAME...`, such as CAPABILITY_IAM")
	f.lists.register(command, "tags", "all the stack's tags, as `KEY=VALUE...`; without this they stay")
	flags.StringVar(&f.RoleARN, "role-arn", "", "the `role` that CloudFormation takes on")
	flags.StringVar(&f.Bucket, "s3-bucket", "", "send the template through this `bucket`, as one past 51,200 bytes must be")
	flags.StringVar(&f.Prefix, "s3-prefix", "", "the `prefix` of the template's key in the bucket")
	flags.BoolVar(&f.noExecute, "no-execute-changeset", false, "leave the change set for you to execute")
	flags.BoolVarP(&f.yes, "yes", "y", false, "do not ask before deploying")
	// Scripts for the AWS CLI have this, and it is what trueplan does anyway.
	flags.Bool("no-fail-on-empty-changeset", true, "")
	_ = flags.MarkHidden("no-fail-on-empty-changeset")
	f.awsFlags.register(command)
	f.registerFailOn(command)
	f.ruleFiles.register(command)
	f.output.register(command)
	return command
}

func (f *deployFlags) readRequest(ctx context.Context, args []string) error {
	if f.StackName == "" || f.TemplateFile == "" {
		return errors.New("name the stack and the template, as in: trueplan deploy --stack-name shop --template-file shop.yaml")
	}
	// An empty variable in `--s3-prefix $PREFIX --no-execute-changeset` must not swallow that flag.
	for _, given := range []string{f.StackName, f.RoleARN, f.Bucket, f.Prefix, f.profile, f.region} {
		if strings.HasPrefix(given, "-") {
			return fmt.Errorf("the flag before %.40s is given no value; give one, or leave it out", given)
		}
	}
	words, err := f.lists.gather(args)
	if err != nil {
		return err
	}
	if f.Overrides, err = deploy.ReadPairs(ctx, words["parameter-overrides"]); err != nil {
		return fmt.Errorf("--parameter-overrides: %w", err)
	}
	if f.Tags, err = deploy.ReadPairs(ctx, words["tags"]); err != nil {
		return fmt.Errorf("--tags: %w", err)
	} else if len(words["tags"]) == 0 {
		f.Tags = nil
	}
	f.Capabilities = strings.Fields(strings.ReplaceAll(strings.Join(words["capabilities"], " "), ",", " "))
	return errors.Join(f.checkFormat(), f.validate())
}

func (f *deployFlags) run(command *cobra.Command, args []string) error {
	if err := f.readRequest(command.Context(), args); err != nil {
		return err
	}
	supervisor := process.Supervise()
	defer supervisor.Close()
	ctx, stop := deploy.UntilSignal(command.Context(), supervisor)
	defer stop()
	p, err := f.deploy(ctx, command)
	if unprinted := f.release(command); err == nil {
		err = unprinted
	}
	if stopped := (process.Interrupted{}); err != nil && errors.As(supervisor.Err(), &stopped) {
		return exitCode(stopped.Status())
	} else if err != nil {
		return err
	}
	switch say := sayer(command); {
	case p.IsEmpty():
		say("Nothing to deploy: CloudFormation finds no change in " + f.StackName + ".")
	case f.noExecute:
		say("The change set was not executed. To do that: " + p.ExecuteCommand())
	default:
		say(f.StackName + " is deployed, and its template was read back.")
	}
	return nil
}

func (f *deployFlags) deploy(ctx context.Context, command *cobra.Command) (p *deploy.Proposal, err error) {
	landing := &deploy.Landing{Goal: deploy.Execute, Say: sayer(command), Review: func(p *deploy.Proposal) error { return f.review(command, p.Report) }}
	if f.noExecute {
		landing.Goal = deploy.Prepare
	}
	if landing.Template, err = f.Template(ctx); err != nil {
		return nil, err
	}
	if landing.Rules, err = pipeline.LoadRules(ctx, f.paths()); err != nil {
		return nil, err
	}
	account, err := f.connect(ctx, command)
	if err != nil {
		return nil, err
	}
	return account.Deploy(ctx, f.Request, landing, func(ctx context.Context) error { return f.confirm(ctx, command, account.Region()) })
}

func (f *deployFlags) review(command *cobra.Command, r *report.Report) error {
	if f.held = r; f.format == textFormat {
		if err := f.release(command); err != nil {
			return err
		}
	}
	return f.decide(r, command.ErrOrStderr())
}

func (f *deployFlags) release(command *cobra.Command) error {
	held := f.held
	if f.held = nil; held == nil {
		return nil
	}
	return f.print(command, held)
}

func (f *deployFlags) confirm(ctx context.Context, command *cobra.Command, region string) error {
	if err := f.release(command); err != nil || f.yes {
		return err
	}
	answer, err := asker(command)(ctx, fmt.Sprintf("\nDeploy this to %s in %s? [y/N] ", f.StackName, region))
	if err != nil {
		return fmt.Errorf("nothing was deployed: %w; pass --yes to deploy without being asked", err)
	} else if answer = strings.ToLower(answer); answer != "y" && answer != "yes" {
		return errors.New("nothing was deployed, since the answer was not yes")
	}
	return nil
}

// runCDK shows its reports on standard error, since standard output is the CDK's.
func runCDK(command *cobra.Command, r *run.Run) (int, error) {
	return cdk.Run(command.Context(), r, cdk.User{
		Say: sayer(command), Ask: asker(command),
		Show: func(shown *report.Report) error {
			return (&output{format: textFormat}).write(command.ErrOrStderr(), shown)
		},
		Keep: func(whole *report.Report) error {
			if path := command.Flag("report").Value.String(); path != "" {
				return saveReport(path, whole)
			}
			return nil
		},
	})
}
