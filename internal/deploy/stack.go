package deploy

import (
	"context"
	"fmt"
	"strings"

	"github.com/aws/aws-sdk-go-v2/aws"
	cfn "github.com/aws/aws-sdk-go-v2/service/cloudformation"
	"github.com/aws/aws-sdk-go-v2/service/cloudformation/types"

	"github.com/trueplan/trueplan/internal/engine/cloudformation"
)

// Stack is a stack as it was at one moment. It need not exist.
type Stack struct {
	account    *Account
	name, id   string
	status     types.StackStatus
	settings   cloudformation.Settings
	monitoring monitoring
	// resolved has what the last deployment read from Parameter Store, by parameter.
	resolved map[string]string
	// Template is as the service returns it, and so is never deployed. It is nil
	// unless the stack exists.
	Template *cloudformation.Template
	// unread says of each nested stack why its template is not known.
	unread []string
	// unpreviewed counts the templates that were fetched for nested stacks that are new, and have no change set.
	unpreviewed int
}

// Exists is false also for a stack that only holds the change set to create it.
func (s *Stack) Exists() bool { return s.id != "" && s.status != types.StackStatusReviewInProgress }

// Stack reads a stack, with its template and those nested in it.
func (a *Account) Stack(ctx context.Context, name string) (*Stack, error) {
	s, err := a.describeStack(ctx, name)
	if err == nil && s.Exists() {
		s.Template, err = s.deployedTemplate(ctx, s.id, "")
	}
	return s, err
}

// describeStack reads all of a stack but its template.
func (a *Account) describeStack(ctx context.Context, name string) (*Stack, error) {
	answer, err := a.stacks.DescribeStacks(ctx, &cfn.DescribeStacksInput{StackName: &name})
	if isMissing(err) {
		return &Stack{account: a, name: name}, nil
	}
	if err != nil {
		return nil, a.callError("reading the stack "+name, err)
	}
	if len(answer.Stacks) == 0 || answer.Stacks[0].StackStatus == types.StackStatusDeleteComplete {
		return &Stack{account: a, name: name}, nil
	}

	found := answer.Stacks[0]
	settings := settingsOf(found.Parameters, found.Tags, aws.ToString(found.RoleARN))
	settings.Protected = new(aws.ToBool(found.EnableTerminationProtection))
	return &Stack{
		account:    a,
		name:       aws.ToString(found.StackName),
		id:         aws.ToString(found.StackId),
		status:     found.StackStatus,
		settings:   settings,
		monitoring: monitoringOf(found.NotificationARNs, found.RollbackConfiguration),
		resolved:   resolvedValues(found.Parameters),
	}, nil
}

// IsProtected reports whether termination protection is on.
func (s *Stack) IsProtected() bool { return aws.ToBool(s.settings.Protected) }

// Busy returns an error if another operation is running on the stack.
func (s *Stack) Busy() error {
	if !s.Exists() || !isRunning(s.status) {
		return nil
	}
	return fmt.Errorf("%s is in %s: another operation is running on it; "+
		"wait for its end, which %s shows, and try again", s.name, s.status, s.command("describe-stack-events"))
}

// FailedToCreate reports whether the stack is what remains of a creation that was rolled back.
func (s *Stack) FailedToCreate() bool { return s.status == types.StackStatusRollbackComplete }

// Broken returns an error if an earlier failure must be fixed before an update.
func (s *Stack) Broken() error {
	brokenBy := func(why, command string) error {
		return fmt.Errorf("%s is in %s: %s %s, and deploy again", s.name, s.status, why, s.command(command))
	}
	switch s.status {
	case types.StackStatusRollbackComplete, types.StackStatusRollbackFailed:
		return brokenBy("its creation failed, so it cannot be updated; delete it with", "delete-stack")
	case types.StackStatusDeleteFailed:
		return brokenBy("it is partly deleted; finish that with", "delete-stack")
	case types.StackStatusUpdateRollbackFailed:
		return brokenBy("it could not roll back; fix the cause, go on with", "continue-update-rollback")
	case types.StackStatusCreateFailed:
		return brokenBy("its creation stopped half way; deploy a fix with --disable-rollback, "+
			"or else delete the stack and all that it has made with", "delete-stack")
	case types.StackStatusUpdateFailed:
		return brokenBy("its update stopped half way; deploy a fix with --disable-rollback, or else roll back "+
			"(which deletes a stack that was never complete) with", "rollback-stack")
	case types.StackStatusImportRollbackFailed:
		return brokenBy("it could not roll back an import; mend the cause, which you can find with",
			"describe-stack-events")
	default:
		return nil
	}
}

// isPaused reports whether a deployment with no rollback has failed. Another such deployment may go on from there.
func (s *Stack) isPaused() bool {
	return s.status == types.StackStatusCreateFailed || s.status == types.StackStatusUpdateFailed
}

// isRunning is false for a stack that only waits for its first change set to be executed.
func isRunning(status types.StackStatus) bool {
	return strings.HasSuffix(string(status), "_IN_PROGRESS") && status != types.StackStatusReviewInProgress
}

// command words a call of the AWS CLI on this stack.
func (s *Stack) command(name string) string {
	return s.account.command(name + " --stack-name " + s.name)
}

// settingsOf leaves out each parameter that only says to keep its previous value.
func settingsOf(parameters []types.Parameter, tags []types.Tag, roleARN string) cloudformation.Settings {
	settings := cloudformation.Settings{Parameters: map[string]string{}, Tags: map[string]string{}, RoleARN: roleARN}
	for _, p := range parameters {
		if !aws.ToBool(p.UsePreviousValue) || p.ParameterValue != nil {
			settings.Parameters[aws.ToString(p.ParameterKey)] = aws.ToString(p.ParameterValue)
		}
	}
	for _, tag := range tags {
		if key := aws.ToString(tag.Key); !strings.HasPrefix(key, "aws:") { // no user can set or remove those
			settings.Tags[key] = aws.ToString(tag.Value)
		}
	}
	return settings
}
