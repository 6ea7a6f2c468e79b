package deploy

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/aws/aws-sdk-go-v2/aws"
	cfn "github.com/aws/aws-sdk-go-v2/service/cloudformation"
	"github.com/aws/aws-sdk-go-v2/service/cloudformation/types"
)

// skipPastEvents notes the stack's newest event, so that only those of this execution are shown.
func (e *execution) skipPastEvents(ctx context.Context) error {
	past, err := e.stacks.DescribeStackEvents(ctx, &cfn.DescribeStackEventsInput{StackName: &e.set.stackID})
	if isDenied(err) {
		e.eventsDenied = true
		e.say("Events are not shown: the credentials lack cloudformation:DescribeStackEvents.")
		return nil
	}
	if err != nil {
		return e.callError("reading the stack's events", err)
	}
	if len(past.StackEvents) > 0 {
		e.latest = aws.ToString(past.StackEvents[0].EventId)
	}
	return nil
}

// showEvents prints a line for each event that is new.
func (e *execution) showEvents(ctx context.Context) error {
	if e.eventsDenied {
		return nil
	}
	isLatest := func(event types.StackEvent) bool { return aws.ToString(event.EventId) == e.latest }
	events, err := e.eventsUntil(ctx, e.set.stackID, isLatest)
	if err != nil {
		return err
	}

	for _, event := range events {
		e.latest = aws.ToString(event.EventId)
		e.events = append(e.events, event)

		clock := aws.ToTime(event.Timestamp).Local().Format(time.TimeOnly)
		status := cmp.Or(string(event.ResourceStatus), string(event.HookStatus))
		e.say(strings.TrimSpace(fmt.Sprintf("%s  %-20s %s  %s", clock, status, subjectOf(event), reasonOf(event))))
	}
	return nil
}

// eventsUntil returns the events that came after the first old one, oldest first.
func (e *execution) eventsUntil(
	ctx context.Context, stackID string, isOld func(types.StackEvent) bool,
) ([]types.StackEvent, error) {
	var events []types.StackEvent
	pages := cfn.NewDescribeStackEventsPaginator(e.stacks, &cfn.DescribeStackEventsInput{StackName: &stackID})
	for pages.HasMorePages() {
		page, err := pages.NextPage(ctx)
		if err != nil {
			return nil, e.callError("reading the stack's events", err)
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

// subjectOf words the resource that an event is about.
func subjectOf(event types.StackEvent) string {
	return aws.ToString(event.LogicalResourceId) + " (" + aws.ToString(event.ResourceType) + ")"
}

// reasonOf returns why a resource, or a hook, has its status.
func reasonOf(event types.StackEvent) string {
	return cmp.Or(aws.ToString(event.ResourceStatusReason), aws.ToString(event.HookStatusReason))
}

// firstFailure words the cause of a rollback, which may lie inside a nested
// stack. The resources that were cancelled because of it are no cause.
func (e *execution) firstFailure(ctx context.Context, events []types.StackEvent, prefix string) string {
	for _, event := range events {
		status := string(event.ResourceStatus)
		reason := reasonOf(event)

		if isOfStack := aws.ToString(event.PhysicalResourceId) == aws.ToString(event.StackId); isOfStack {
			if prefix == "" && strings.Contains(status, "ROLLBACK") && reason != "" {
				return "No resource failed before the rollback, for which the service gives this reason: " + reason
			}
			continue
		}
		if !strings.HasSuffix(status, "_FAILED") || strings.HasSuffix(reason, "cancelled") {
			continue
		}
		if cause := e.failureInside(ctx, event, prefix); cause != "" {
			return cause
		}
		return "The first resource to fail was " + prefix + subjectOf(event) + ": " + reason
	}
	return ""
}

// failureInside returns "" unless the event is of a nested stack whose own events tell why it failed.
func (e *execution) failureInside(ctx context.Context, event types.StackEvent, prefix string) string {
	stackID := aws.ToString(event.PhysicalResourceId)
	if aws.ToString(event.ResourceType) != nestedStackType || stackID == "" {
		return ""
	}
	start := aws.ToTime(e.events[0].Timestamp)
	isEarlier := func(inner types.StackEvent) bool { return aws.ToTime(inner.Timestamp).Before(start) }
	inside, _ := e.eventsUntil(ctx, stackID, isEarlier) // without them, the nested stack itself is named
	return e.firstFailure(ctx, inside, prefix+aws.ToString(event.LogicalResourceId)+"/")
}
