package deploy

import (
	"cmp"
	"context"
	"fmt"
	"strings"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/credentials/stscreds"
	"github.com/aws/aws-sdk-go-v2/service/sts"
	ststypes "github.com/aws/aws-sdk-go-v2/service/sts/types"

	"github.com/trueplan/trueplan/internal/engine/cloudformation"
	"github.com/trueplan/trueplan/internal/relation"
)

// Environment is where a stack of a CDK app lives, and the role that deploys it.
// Empty fields stand for those of the user's own credentials.
type Environment struct {
	AccountID, Region string
	// RoleARN may have the CDK's placeholders, such as ${AWS::Region}.
	RoleARN, ExternalID string
	SessionTags         map[string]string
}

// ForeignAccountError is for an environment in another account, which the user's credentials do not reach.
type ForeignAccountError struct{ error }

// Enter reaches an environment as the CDK does: through its role, or else with
// the user's own credentials, if they are for that account.
func (a *Account) Enter(ctx context.Context, e Environment) (*Account, error) {
	settings := a.config.Copy()
	settings.Region = cmp.Or(e.Region, settings.Region)
	tokens := sts.NewFromConfig(settings)
	caller, err := tokens.GetCallerIdentity(ctx, nil)
	if err != nil {
		return nil, a.callError("asking whose the credentials are", err)
	}
	own := aws.ToString(caller.Account)
	target := cmp.Or(e.AccountID, own)
	user, _ := relation.ParseARN(aws.ToString(caller.Arn))
	entered := func(id string) *Account {
		account := newAccount(settings, a.access)
		account.home = cloudformation.Home{Partition: user.Partition, Account: id, Region: settings.Region}
		return account
	}

	if e.RoleARN != "" {
		role := strings.NewReplacer(
			"${AWS::Partition}", user.Partition,
			"${AWS::AccountId}", target,
			"${AWS::Region}", settings.Region,
		).Replace(e.RoleARN)

		assumed := aws.NewCredentialsCache(stscreds.NewAssumeRoleProvider(tokens, role, e.configure))
		_, err := assumed.Retrieve(ctx)
		if err == nil {
			settings.Credentials = assumed
			named, _ := relation.ParseARN(role) // the CDK deploys where the role is
			return entered(cmp.Or(named.Account, target)), nil
		}
		if own != target {
			return nil, ForeignAccountError{a.callError("assuming the role "+role, err)}
		}
	}

	if own != target {
		return nil, ForeignAccountError{fmt.Errorf(
			"the stack is in the account %s, and the credentials are for %s; pass --profile", target, own)}
	}
	return entered(own), nil
}

// configure gives the role's session what the CDK would give it.
func (e Environment) configure(o *stscreds.AssumeRoleOptions) {
	o.RoleSessionName = "trueplan"
	o.ExternalID = optional(e.ExternalID)
	for key, text := range e.SessionTags {
		o.Tags = append(o.Tags, ststypes.Tag{Key: &key, Value: &text})
		o.TransitiveTagKeys = append(o.TransitiveTagKeys, key)
	}
}

// optional leaves an empty text out of a request.
func optional(text string) *string {
	if text == "" {
		return nil
	}
	return &text
}
