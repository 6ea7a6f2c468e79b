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

// cleanUp leaves no change set behind, and says what goes on without trueplan.
func (d *Deployment) cleanUp(ctx context.Context, failure error) {
	if d.pending == "" {
		return
	}
	interrupted := errors.As(failure, &process.Interrupted{})
	if interrupted {
		d.say("Stopping. A change set that was not executed is removed first.")
	}

	var leftBehind error
	if !d.started {
		leftBehind = d.discard(ctx)
	}
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), time.Minute)
	defer cancel()
	now, err := d.Stack.account.describeStack(ctx, d.Stack.name)
	if err == nil && leftBehind == nil && now.id != d.Stack.id {
		leftBehind = now.deleteIfEmpty(ctx)
	}

	if failure != nil {
		d.sayWhatRuns(now, interrupted)
	}
	if leftBehind != nil {
		for line := range strings.Lines(leftBehind.Error()) {
			d.say("warning: " + strings.TrimSpace(line))
		}
	}
}

// sayWhatRuns tells where a failure leaves the stack, which is nil if it could not be read.
func (d *Deployment) sayWhatRuns(now *Stack, interrupted bool) {
	name := d.Stack.name
	follow := "Follow it with " + d.Stack.command("describe-stack-events")
	if now == nil {
		if d.started {
			d.say(fmt.Sprintf("The deployment of %s was started, and may still be running. %s.", name, follow))
		}
		return
	}

	switch {
	case isRunning(now.status):
		if now.status == types.StackStatusUpdateInProgress {
			follow += ", or roll it back with " + d.Stack.command("cancel-update-stack")
		}
		d.say(fmt.Sprintf("%s is still in %s, which goes on without trueplan. %s.", name, now.status, follow))
	case interrupted && now.Exists():
		d.say(fmt.Sprintf("Nothing is running: %s is in %s.", name, now.status))
	case interrupted:
		d.say(fmt.Sprintf("Nothing is running, and %s was not created.", name))
	}
}

// discard deletes the pending change set, unless it is gone or has been executed.
// It goes on after an interrupt, and waits for one that is still being made.
func (d *Deployment) discard(ctx context.Context) error {
	account := d.Stack.account
	stack := d.Stack.name
	name := d.pending
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), 2*time.Minute)
	defer cancel()

	err := poll(ctx, func() (done bool, err error) {
		set, err := account.firstPage(ctx, stack, name)
		if err != nil || isBeingMade(set.Status) {
			return false, err
		}
		if wasExecuted(set.ExecutionStatus) || aws.ToString(set.ChangeSetId) == d.foreignID {
			return true, nil
		}
		_, err = account.stacks.DeleteChangeSet(ctx, &cfn.DeleteChangeSetInput{StackName: &stack, ChangeSetName: &name})
		return true, err
	})
	if err == nil || isMissing(err) {
		return nil
	}

	command := account.command("delete-change-set --stack-name " + stack + " --change-set-name " + name)
	return fmt.Errorf("%w\nThe change set %s may be left; remove it with %s",
		account.callError("deleting the change set", err), name, command)
}

func wasExecuted(status types.ExecutionStatus) bool {
	return status == types.ExecutionStatusExecuteInProgress ||
		status == types.ExecutionStatusExecuteComplete ||
		status == types.ExecutionStatusExecuteFailed
}

// deleteIfEmpty deletes a stack that the service made only to hold a change set.
// It has no resources; one that holds someone else's change set stays.
func (s *Stack) deleteIfEmpty(ctx context.Context) error {
	if s.status != types.StackStatusReviewInProgress {
		return nil
	}
	sets, err := s.account.stacks.ListChangeSets(ctx, &cfn.ListChangeSetsInput{StackName: &s.id})
	if err == nil && !slices.ContainsFunc(sets.Summaries, isKept) {
		_, err = s.account.stacks.DeleteStack(ctx, &cfn.DeleteStackInput{StackName: &s.id})
	}
	if err != nil {
		return errors.Join(s.account.callError("deleting the empty stack", err),
			fmt.Errorf("%s is left in %s, with no resources; a later deployment will use it", s.name, s.status))
	}
	return nil
}

// isKept tells a change set that is not on its way out.
func isKept(set types.ChangeSetSummary) bool {
	return set.Status != types.ChangeSetStatusDeletePending &&
		set.Status != types.ChangeSetStatusDeleteInProgress &&
		set.Status != types.ChangeSetStatusDeleteComplete
}
