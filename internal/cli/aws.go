package cli

import (
	"context"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/trueplan/trueplan/internal/deploy"
	"github.com/trueplan/trueplan/internal/engine/cloudformation"
	"github.com/trueplan/trueplan/internal/pipeline"
)

// awsFlags say which account a command talks to.
type awsFlags struct{ profile, region string }

func (f *awsFlags) register(command *cobra.Command) {
	command.Flags().StringVar(&f.profile, "profile", "", "the `name` of the AWS profile of the stack")
	command.Flags().StringVar(&f.region, "region", "", "the AWS `region` of the stack")
}

func (f *awsFlags) connect(ctx context.Context, command *cobra.Command) (*deploy.Account, error) {
	return deploy.Connect(ctx, deploy.Access{Profile: f.profile, Region: f.region, Ask: asker(command)})
}

// fetcher reads the template of a deployed stack.
func (f *awsFlags) fetcher(command *cobra.Command, name string) pipeline.Fetch {
	return func(ctx context.Context, wanted *cloudformation.Template) (_, _ *cloudformation.Template, err error) {
		account, err := f.connect(ctx, command)
		if err != nil {
			return nil, nil, err
		}
		stack, err := account.Stack(ctx, name)
		if err != nil {
			return nil, nil, err
		}
		if !stack.Exists() {
			const message = "no stack called %s is deployed in %s; check --stack-name, --region and --profile"
			return nil, nil, fmt.Errorf(message, name, account.Region())
		}
		return stack.Template, stack.Complete(ctx, wanted), nil
	}
}
