package deploy

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/aws/aws-sdk-go-v2/aws"
	cfn "github.com/aws/aws-sdk-go-v2/service/cloudformation"
	"github.com/aws/aws-sdk-go-v2/service/cloudformation/types"

	"github.com/trueplan/trueplan/internal/process"
)

// UntilSignal returns a context that ends, with the supervisor's error as its
// cause, when the user asks to stop.
func UntilSignal(parent context.Context, supervisor *process.Supervisor) (context.Context, context.CancelFunc) {
	ctx, cancel := context.WithCancelCause(parent)
	go func() {
		for ticks := time.Tick(20 * time.Millisecond); ctx.Err() == nil; <-ticks {
			if err := supervisor.Err(); err != nil {
				cancel(err)
			}
		}
	}()
	return ctx, func() { cancel(nil) }
}

// tidy leaves no change set behind, and says what goes on without trueplan.
func (l *Landing) tidy(ctx context.Context, failure error) {
	if l.pending == "" {
		return
	}
	account, name := l.Stack.account, l.Stack.name
	interrupted := errors.As(failure, &process.Interrupted{})
	if interrupted {
		l.say("Stopping. A change set that was not executed is removed first.")
	}
	var left error
	if !l.started {
		left = l.discard(ctx)
	}
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), time.Minute)
	defer cancel()
	now, err := account.describeStack(ctx, name)
	if err == nil && left == nil && now.id != l.Stack.id {
		left = now.removeShell(ctx)
	}
	follow := "Follow it with " + account.command("describe-stack-events --stack-name "+name)
	switch {
	case failure == nil:
	case err != nil && l.started:
		l.say(fmt.Sprintf("The deployment of %s was started, and may still be running. %s.", name, follow))
	case err != nil:
	case isRunning(now.status):
		if now.status == types.StackStatusUpdateInProgress {
			follow += ", or roll it back with " + account.command("cancel-update-stack --stack-name "+name)
		}
		l.say(fmt.Sprintf("%s is still in %s, which goes on without trueplan. %s.", name, now.status, follow))
	case interrupted && now.Exists():
		l.say(fmt.Sprintf("Nothing is running: %s is in %s.", name, now.status))
	case interrupted:
		l.say(fmt.Sprintf("Nothing is running, and %s was not created.", name))
	}
	if left != nil {
		for line := range strings.Lines(left.Error()) {
			l.say("warning: " + strings.TrimSpace(line))
		}
	}
}

// changeSetID returns "" if the stack has no change set of that name.
func (a *Account) changeSetID(ctx context.Context, stack, name string) (string, error) {
	set, err := a.stacks.DescribeChangeSet(ctx, &cfn.DescribeChangeSetInput{StackName: &stack, ChangeSetName: &name})
	if isMissing(err) {
		return "", nil
	} else if err != nil {
		return "", a.explain("reading the change set", err)
	}
	return aws.ToString(set.ChangeSetId), nil
}

// discard deletes the pending change set, unless it is gone or has been executed.
// It goes on after an interrupt, and waits for one that is still being made.
func (l *Landing) discard(ctx context.Context) error {
	a, stack, name := l.Stack.account, l.Stack.name, l.pending
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), 2*time.Minute)
	defer cancel()
	err := poll(ctx, func() (bool, error) {
		set, err := a.stacks.DescribeChangeSet(ctx, &cfn.DescribeChangeSetInput{StackName: &stack, ChangeSetName: &name})
		if err != nil || isBeingMade(set.Status) {
			return false, err
		} else if wasExecuted(set.ExecutionStatus) || aws.ToString(set.ChangeSetId) == l.earlier {
			return true, nil
		}
		_, err = a.stacks.DeleteChangeSet(ctx, &cfn.DeleteChangeSetInput{StackName: &stack, ChangeSetName: &name})
		return true, err
	})
	if err == nil || isMissing(err) {
		return nil
	}
	return fmt.Errorf("%w\nThe change set %s may be left; remove it with %s", a.explain("deleting the change set", err),
		name, a.command("delete-change-set --stack-name "+stack+" --change-set-name "+name))
}

func wasExecuted(status types.ExecutionStatus) bool {
	return status == types.ExecutionStatusExecuteInProgress || status == types.ExecutionStatusExecuteComplete || status == types.ExecutionStatusExecuteFailed
}

// removeShell deletes the stack that the service made only to hold a change set.
// It has no resources; one that holds someone else's change set stays.
func (s *Stack) removeShell(ctx context.Context) error {
	if s.status != types.StackStatusReviewInProgress {
		return nil
	}
	sets, err := s.account.stacks.ListChangeSets(ctx, &cfn.ListChangeSetsInput{StackName: &s.id})
	if err == nil && !slices.ContainsFunc(sets.Summaries, isKept) {
		_, err = s.account.stacks.DeleteStack(ctx, &cfn.DeleteStackInput{StackName: &s.id})
	}
	if err != nil {
		return errors.Join(s.account.explain("deleting the empty stack", err),
			fmt.Errorf("%s is left in %s, with no resources; a later deployment will use it", s.name, s.status))
	}
	return nil
}

func isKept(set types.ChangeSetSummary) bool {
	return set.Status != types.ChangeSetStatusDeletePending && set.Status != types.ChangeSetStatusDeleteInProgress && set.Status != types.ChangeSetStatusDeleteComplete
}

// scrubbed is an error without the secrets that the service quoted in it.
type scrubbed struct {
	cause error
	text  string
}

func (s *scrubbed) Error() string { return s.text }
func (s *scrubbed) Unwrap() error { return s.cause }
