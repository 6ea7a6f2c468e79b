package deploy

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/aws/aws-sdk-go-v2/aws"
	cfn "github.com/aws/aws-sdk-go-v2/service/cloudformation"
	"github.com/aws/aws-sdk-go-v2/service/cloudformation/types"
)

// execution is a change set that is being carried out.
type execution struct {
	*Account
	set *changeSet
	say func(string)
	// latest is the id of the newest event that has been shown, or that came before.
	latest string
	events []types.StackEvent // oldest first
	// eventsDenied is set if the credentials may not read events.
	eventsDenied bool
}

// execute carries out a change set, and shows the stack's events until it is over.
func (a *Account) execute(ctx context.Context, set *changeSet, disableRollback bool, say func(string)) error {
	e := &execution{Account: a, set: set, say: say}
	if err := e.skipPastEvents(ctx); err != nil {
		return err
	}

	request := &cfn.ExecuteChangeSetInput{
		ChangeSetName:      &set.id,
		StackName:          &set.stackID,
		DisableRollback:    &disableRollback,
		ClientRequestToken: aws.String(uniqueName()), // with it, a retry is the same execution
	}
	if _, err := a.stacks.ExecuteChangeSet(ctx, request, awaitAnswer); err != nil {
		return a.callError("executing the change set", err)
	}
	stack, err := e.watch(ctx)
	if err != nil {
		return watchError{err}
	}
	if stack.status == types.StackStatusCreateComplete || stack.status == types.StackStatusUpdateComplete {
		return nil
	}

	status := cmp.Or(stack.status, types.StackStatusDeleteComplete)
	failure := fmt.Sprintf("%s failed, and is in %s", set.stackName, status)
	if first := e.firstFailure(ctx, e.events, ""); first != "" {
		failure += "\n" + first
	}
	return errors.Join(errors.New(failure), stack.Broken())
}

// watchError is the end of the watching, and not of the execution.
type watchError struct{ error }

func (e watchError) Unwrap() error { return e.error }

// watch shows events until the execution is over, and returns the stack as it is then.
func (e *execution) watch(ctx context.Context) (*Stack, error) {
	var stack *Stack
	err := poll(ctx, func() (done bool, err error) {
		if stack, err = e.stackAtEnd(ctx); err != nil {
			return false, err
		}
		return stack != nil, e.showEvents(ctx)
	})
	return stack, err
}

// stackAtEnd returns nil while the execution goes on. Just after it starts, the
// stack may still have its old status, so the change set is asked first.
func (e *execution) stackAtEnd(ctx context.Context) (*Stack, error) {
	set, err := e.firstPage(ctx, e.set.stackID, e.set.id)
	if err != nil && !isMissing(err) {
		return nil, e.callError("following the deployment", err)
	}
	if err == nil && isUnfinished(set.ExecutionStatus) {
		return nil, nil
	}

	stack, err := e.describeStack(ctx, e.set.stackID)
	if err != nil || isRunning(stack.status) {
		return nil, err
	}
	return stack, nil
}

// isUnfinished tells an execution that is running, or has not shown its start yet.
func isUnfinished(status types.ExecutionStatus) bool {
	return status == types.ExecutionStatusAvailable || status == types.ExecutionStatusExecuteInProgress
}
