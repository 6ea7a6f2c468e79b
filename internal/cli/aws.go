package cli

import (
	"context"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/trueplan/trueplan/internal/deploy"
	"github.com/trueplan/trueplan/internal/deploy/cdk"
	"github.com/trueplan/trueplan/internal/engine/cloudformation"
	"github.com/trueplan/trueplan/internal/pipeline"
	"github.com/trueplan/trueplan/internal/plan"
)

// awsFlags say which account a command talks to.
type awsFlags struct{ profile, region string }

func (f *awsFlags) register(command *cobra.Command) {
	command.Flags().StringVar(&f.profile, "profile", "", "the `name` of the AWS profile of the stack")
	command.Flags().StringVar(&f.region, "region", "", "the AWS `region` of the stack")
}

func (f *awsFlags) access(command *cobra.Command) deploy.Access {
	return deploy.Access{Profile: f.profile, Region: f.region, Ask: asker(command)}
}

// reader compares an input with the deployed stack of this name. An assembly needs no name.
func (f *awsFlags) reader(command *cobra.Command, name, inputName string) cloudformation.DeployedStackReader {
	return cloudformation.DeployedStackReader{
		Name:     name,
		Fetch:    f.fetcher(command, name),
		FetchApp: f.appFetcher(command, inputName),
	}
}

// fetcher reads the template of a deployed stack.
func (f *awsFlags) fetcher(command *cobra.Command, name string) cloudformation.Fetch {
	return func(ctx context.Context, wanted *cloudformation.Template) (_, _ *cloudformation.Template, err error) {
		account, err := deploy.Connect(ctx, f.access(command))
		if err != nil {
			return nil, nil, err
		}
		stack, err := account.Stack(ctx, name)
		if err != nil {
			return nil, nil, err
		}
		if !stack.Exists() {
			return nil, nil, cloudformation.NotDeployed(name, account.Region())
		}
		return stack.Template, stack.Complete(ctx, wanted), nil
	}
}

// appFetcher reads the stacks of the assembly in a folder, and says where it has looked.
func (f *awsFlags) appFetcher(command *cobra.Command, folder string) cloudformation.FetchApp {
	return func(ctx context.Context, stacks []cloudformation.Artifact) ([]cloudformation.Fetched, error) {
		account, err := deploy.Connect(ctx, cdk.AccessFor(folder, f.access(command)))
		if err != nil {
			return nil, fmt.Errorf("%s is compared with what is deployed, but %w\n"+
				"To compare without AWS, name an earlier cdk.out folder with --deployed", folder, err)
		}
		fetched, err := cdk.ReadApp(ctx, account, stacks)
		if err != nil {
			return nil, err
		}
		sayHomes(command, stacks, fetched)
		return fetched, nil
	}
}

// sayHomes has a line for each account and region, since a stack that names none goes by the user's settings.
func sayHomes(command *cobra.Command, stacks []cloudformation.Artifact, fetched []cloudformation.Fetched) {
	var homes []cloudformation.Home
	names := map[cloudformation.Home][]string{}
	for i, stack := range fetched {
		if stack.Unreached != nil {
			warn(command, stacks[i].StackName()+" was not compared: "+stack.Unreached.Error())
			continue
		}
		if names[stack.Home] == nil {
			homes = append(homes, stack.Home)
		}
		names[stack.Home] = append(names[stack.Home], stacks[i].StackName())
	}
	for _, home := range homes {
		const mostNamed = 5
		say(command, "compared with "+home.String()+": "+plan.Listed(names[home], mostNamed))
	}
}

// isLoneAssembly reports whether the inputs are one cdk.out folder.
func isLoneAssembly(inputs []pipeline.Input) bool {
	return len(inputs) == 1 && inputs[0].Reader == nil && cloudformation.IsAssembly(inputs[0].Name)
}
