package deploy

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"time"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/aws/retry"
	awshttp "github.com/aws/aws-sdk-go-v2/aws/transport/http"
	"github.com/aws/aws-sdk-go-v2/config"
	"github.com/aws/aws-sdk-go-v2/credentials/stscreds"
	cfn "github.com/aws/aws-sdk-go-v2/service/cloudformation"
	"github.com/aws/smithy-go/logging"
)

// Access says how to reach an account, where the SDK's usual settings do not.
type Access struct {
	Profile, Region string
	// FallbackRegion is used where neither the profile nor the default one has a region.
	FallbackRegion string
	Proxy          *url.URL
	// Ask gets a line from the user, such as the code of an MFA device.
	Ask func(ctx context.Context, question string) (string, error)
	// Certificates are those of the only authorities to trust, as PEM.
	Certificates []byte
}

// Account is one region of one AWS account.
type Account struct {
	config aws.Config
	stacks *cfn.Client
	// profile is repeated in the commands that messages propose.
	profile string
}

// Connect finds the region and the credentials.
func Connect(ctx context.Context, access Access) (*Account, error) {
	settings, err := config.LoadDefaultConfig(ctx, access.options(ctx)...)
	if err != nil {
		return nil, fmt.Errorf("the AWS configuration cannot be used: %w; check --profile and ~/.aws/config", err)
	}
	if settings.Region == "" {
		if access.FallbackRegion == "" {
			return nil, errors.New("no AWS region is set; pass --region, or set AWS_REGION")
		}
		shared, _ := config.LoadSharedConfigProfile(ctx, "default") // there may be none
		access.Region = cmp.Or(shared.Region, access.FallbackRegion)
		return Connect(ctx, access)
	}

	attempts := cmp.Or(settings.RetryMaxAttempts, retry.DefaultMaxAttempts)
	settings.RetryMaxAttempts = 0 // or it would cap the retryer's own
	settings.Retryer = func() aws.Retryer { return newThrottleRetryer(attempts) }
	account := newAccount(settings, access.Profile)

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

func newAccount(settings aws.Config, profile string) *Account {
	return &Account{config: settings, stacks: cfn.NewFromConfig(settings), profile: profile}
}

// options give the access in the SDK's terms.
func (access Access) options(ctx context.Context) []func(*config.LoadOptions) error {
	// A service that takes a request and never answers must not hang a pipeline.
	client := awshttp.NewBuildableClient().WithTimeout(2 * time.Minute)
	if access.Proxy != nil {
		client = client.WithTransportOptions(func(t *http.Transport) { t.Proxy = http.ProxyURL(access.Proxy) })
	}
	askForMFACode := func(o *stscreds.AssumeRoleOptions) {
		o.TokenProvider = func() (string, error) {
			return access.Ask(ctx, "MFA code for "+aws.ToString(o.SerialNumber)+": ")
		}
	}

	options := []func(*config.LoadOptions) error{
		config.WithRegion(access.Region),
		config.WithSharedConfigProfile(access.Profile),
		config.WithHTTPClient(client),
		config.WithLogger(logging.Nop{}),
		config.WithAssumeRoleCredentialOptions(askForMFACode),
	}
	if access.Certificates != nil {
		options = append(options, config.WithCustomCABundle(bytes.NewReader(access.Certificates)))
	}
	return options
}

// Region returns the account's region.
func (a *Account) Region() string { return a.config.Region }

// command words a call of the AWS CLI that reaches this account.
func (a *Account) command(arguments string) string {
	if a.profile != "" {
		arguments += " --profile " + a.profile
	}
	return "`aws cloudformation " + arguments + " --region " + a.Region() + "`"
}
