package deploy

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/aws/retry"
	"github.com/aws/aws-sdk-go-v2/config"
	cfn "github.com/aws/aws-sdk-go-v2/service/cloudformation"

	"github.com/trueplan/trueplan/internal/engine/cloudformation"
)

// Account is one region of one AWS account.
type Account struct {
	config aws.Config
	stacks *cfn.Client
	access Access
	// home is known only for an account that was entered.
	home cloudformation.Home
}

// Connect finds the region and the credentials.
func Connect(ctx context.Context, access Access) (*Account, error) {
	settings, err := config.LoadDefaultConfig(ctx, access.options(ctx)...)
	if err != nil {
		return nil, fmt.Errorf("the AWS configuration cannot be used: %w; check --profile and ~/.aws/config", err)
	}
	if settings.Region == "" {
		if access.FallbackRegion == nil {
			return nil, errors.New("no AWS region is set; pass --region, or set AWS_REGION")
		}
		shared, _ := config.LoadSharedConfigProfile(ctx, "default") // there may be none
		access.Region = shared.Region
		if access.Region == "" {
			access.Region = access.FallbackRegion(ctx)
		}
		return Connect(ctx, access)
	}

	attempts := cmp.Or(settings.RetryMaxAttempts, retry.DefaultMaxAttempts)
	settings.RetryMaxAttempts = 0 // or it would cap the retryer's own
	settings.Retryer = func() aws.Retryer { return newThrottleRetryer(attempts) }
	account := newAccount(settings, access)
	if access.Unsigned {
		return account, nil
	}

	_, err = settings.Credentials.Retrieve(ctx)
	if isExpired(err) {
		return nil, account.callError("reading the credentials", err)
	}
	if err != nil {
		return nil, fmt.Errorf("no AWS credentials were found; sign in, pass --profile, or set AWS_ACCESS_KEY_ID (%w)",
			err)
	}
	return account, nil
}

func newAccount(settings aws.Config, access Access) *Account {
	stacks := cfn.NewFromConfig(settings, func(o *cfn.Options) {
		o.BaseEndpoint = cmp.Or(optional(access.Endpoint), o.BaseEndpoint)
	})
	return &Account{config: settings, stacks: stacks, access: access}
}

// Region returns the account's region.
func (a *Account) Region() string { return a.config.Region }

// command words a call of the AWS CLI that reaches this account.
func (a *Account) command(arguments string) string {
	if a.access.Profile != "" {
		arguments += " --profile " + a.access.Profile
	}
	if a.access.Endpoint != "" {
		arguments += " --endpoint-url " + a.access.Endpoint
	}
	return "`aws cloudformation " + arguments + " --region " + a.Region() + "`"
}
