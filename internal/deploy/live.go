package deploy

import (
	"context"
	"fmt"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/cloudformation/types"
	"github.com/aws/aws-sdk-go-v2/service/ssm"

	"github.com/trueplan/trueplan/internal/engine/cloudformation"
	"github.com/trueplan/trueplan/internal/relation"
)

// CheckHome refuses a stack that is not of the account and region that were entered, as when an endpoint is set.
func (s *Stack) CheckHome() error {
	arn, isARN := relation.ParseARN(s.id)
	home := s.account.home
	if !isARN || (arn.Account == home.Account && arn.Region == home.Region) {
		return nil
	}
	return fmt.Errorf("the stack is in %s, and the service answered with one in %s/%s; check AWS_ENDPOINT_URL",
		home, arn.Account, arn.Region)
}

// Live returns the stack as a comparison with no change set needs it, for a stack that
// was read through [Account.Enter]. It only reads.
func (s *Stack) Live(ctx context.Context, wanted *cloudformation.Template) cloudformation.Live {
	live := cloudformation.Live{Home: s.account.home, Wanted: wanted}
	if !s.Exists() || s.FailedToCreate() { // the CDK deletes what remains of a failed creation, and starts again
		return live
	}

	live.Wanted = s.Complete(ctx, wanted)
	live.Deployed = s.Template
	live.Settings = s.settings
	live.Topics = s.monitoring.topics
	live.Lookups = map[string]cloudformation.Lookup{}
	for _, name := range wanted.LookupParameters() {
		if resolved, isDeployed := s.resolved[name]; isDeployed {
			now, isRead := s.account.lookUp(ctx, s.settings.Parameters[name])
			live.Lookups[name] = cloudformation.Lookup{Deployed: resolved, Now: now, IsRead: isRead}
		}
	}

	isSettling := s.status == types.StackStatusUpdateCompleteCleanupInProgress
	if (s.Busy() != nil && !isSettling) || s.Broken() != nil {
		live.Unsettled = string(s.status)
	}
	return live
}

// lookUp returns what Parameter Store has under a name today. It never asks for a secret in clear.
func (a *Account) lookUp(ctx context.Context, name string) (text string, isRead bool) {
	if name == cloudformation.Mask {
		return "", false
	}
	answer, err := ssm.NewFromConfig(a.config).GetParameter(ctx, &ssm.GetParameterInput{Name: &name})
	if err != nil || answer.Parameter == nil || answer.Parameter.Type == "SecureString" {
		return "", false
	}
	return aws.ToString(answer.Parameter.Value), true
}

// resolvedValues returns what the last deployment read from Parameter Store, by the template's parameter.
func resolvedValues(parameters []types.Parameter) map[string]string {
	resolved := map[string]string{}
	for _, p := range parameters {
		if p.ResolvedValue != nil {
			resolved[aws.ToString(p.ParameterKey)] = *p.ResolvedValue
		}
	}
	return resolved
}
