package deploy

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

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
	// blind is set if the credentials may not read events.
	blind bool
}

// execute carries out a change set, and shows the stack's events until it is over.
func (a *Account) execute(ctx context.Context, set *changeSet, say func(string)) error {
	e := &execution{Account: a, set: set, say: say}
	past, err := a.stacks.DescribeStackEvents(ctx, &cfn.DescribeStackEventsInput{StackName: &set.stackID})
	if e.blind = isDenied(err); e.blind {
		say("Events are not shown: the credentials lack cloudformation:DescribeStackEvents.")
	} else if err != nil {
		return a.explain("reading the stack's events", err)
	} else if len(past.StackEvents) > 0 {
		e.latest = aws.ToString(past.StackEvents[0].EventId)
	}
	// With the token, a retry is the same execution.
	request := &cfn.ExecuteChangeSetInput{ChangeSetName: &set.id, StackName: &set.stackID, ClientRequestToken: aws.String(uniqueName())}
	if _, err := a.stacks.ExecuteChangeSet(ctx, request, awaitAnswer); err != nil {
		return a.explain("executing the change set", err)
	}
	var stack *Stack
	if err := poll(ctx, func() (done bool, err error) {
		if stack, err = e.stackAtEnd(ctx); err == nil {
			err = e.showEvents(ctx)
		}
		return stack != nil, err
	}); err != nil {
		return unwatched{err}
	}
	if stack.status == types.StackStatusCreateComplete || stack.status == types.StackStatusUpdateComplete {
		return nil
	}
	failure := fmt.Sprintf("%s failed, and is in %s", set.stackName, cmp.Or(stack.status, types.StackStatusDeleteComplete))
	if first := e.firstFailure(ctx, e.events, ""); first != "" {
		failure += "\n" + first
	}
	return errors.Join(errors.New(failure), stack.Broken())
}

// unwatched is the end of the watching, and not of the execution.
type unwatched struct{ error }

func (u unwatched) Unwrap() error { return u.error }

// stackAtEnd returns nil while the execution goes on. Just after it starts, the
// stack may still have its old status, so the change set is asked first.
func (e *execution) stackAtEnd(ctx context.Context) (*Stack, error) {
	set, err := e.stacks.DescribeChangeSet(ctx, &cfn.DescribeChangeSetInput{ChangeSetName: &e.set.id, StackName: &e.set.stackID})
	if err != nil && !isMissing(err) {
		return nil, e.explain("following the deployment", err)
	} else if err == nil && (set.ExecutionStatus == types.ExecutionStatusAvailable || set.ExecutionStatus == types.ExecutionStatusExecuteInProgress) {
		return nil, nil
	}
	stack, err := e.describeStack(ctx, e.set.stackID)
	if err != nil || isRunning(stack.status) {
		return nil, err
	}
	return stack, nil
}

func (e *execution) showEvents(ctx context.Context) error {
	if e.blind {
		return nil
	}
	fresh, err := e.eventsUntil(ctx, e.set.stackID, func(event types.StackEvent) bool { return aws.ToString(event.EventId) == e.latest })
	for _, event := range fresh {
		e.latest, e.events = aws.ToString(event.EventId), append(e.events, event)
		e.say(strings.TrimSpace(fmt.Sprintf("%s  %-20s %s  %s", aws.ToTime(event.Timestamp).Local().Format(time.TimeOnly),
			cmp.Or(string(event.ResourceStatus), string(event.HookStatus)), subjectOf(event), reasonOf(event))))
	}
	return err
}

// eventsUntil returns the events that came after the first old one, oldest first.
func (e *execution) eventsUntil(ctx context.Context, stackID string, isOld func(types.StackEvent) bool) ([]types.StackEvent, error) {
	var events []types.StackEvent
	for pages := cfn.NewDescribeStackEventsPaginator(e.stacks, &cfn.DescribeStackEventsInput{StackName: &stackID}); pages.HasMorePages(); {
		page, err := pages.NextPage(ctx)
		if err != nil {
			return nil, e.explain("reading the stack's events", err)
		}
		if i := slices.IndexFunc(page.StackEvents, isOld); i >= 0 {
			events = append(events, page.StackEvents[:i]...)
			break
		}
		events = append(events, page.StackEvents...)
	}
	slices.Reverse(events)
	return events, nil
}

func subjectOf(event types.StackEvent) string {
	return aws.ToString(event.LogicalResourceId) + " (" + aws.ToString(event.ResourceType) + ")"
}

func reasonOf(event types.StackEvent) string {
	return cmp.Or(aws.ToString(event.ResourceStatusReason), aws.ToString(event.HookStatusReason))
}

// firstFailure words the cause of a rollback, which may lie inside a nested
// stack. The resources that were cancelled because of it are no cause.
func (e *execution) firstFailure(ctx context.Context, events []types.StackEvent, prefix string) string {
	for _, event := range events {
		physical := aws.ToString(event.PhysicalResourceId)
		status, isOwn := string(event.ResourceStatus), physical == aws.ToString(event.StackId)
		if isOwn && strings.Contains(status, "ROLLBACK") && prefix == "" && reasonOf(event) != "" {
			return "No resource failed before the rollback, for which the service gives this reason: " + reasonOf(event)
		} else if isOwn || !strings.HasSuffix(status, "_FAILED") || strings.HasSuffix(reasonOf(event), "cancelled") {
			continue
		}
		if aws.ToString(event.ResourceType) == nestedStackType && physical != "" {
			start := aws.ToTime(e.events[0].Timestamp)
			// Without them, the nested stack itself is named.
			inside, _ := e.eventsUntil(ctx, physical, func(inner types.StackEvent) bool { return aws.ToTime(inner.Timestamp).Before(start) })
			if cause := e.firstFailure(ctx, inside, prefix+aws.ToString(event.LogicalResourceId)+"/"); cause != "" {
				return cause
			}
		}
		return "The first resource to fail was " + prefix + subjectOf(event) + ": " + reasonOf(event)
	}
	return ""
}
