package deploy

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/aws/aws-sdk-go-v2/aws"
	cfn "github.com/aws/aws-sdk-go-v2/service/cloudformation"
	"github.com/aws/aws-sdk-go-v2/service/cloudformation/types"

	"github.com/trueplan/trueplan/internal/engine/cloudformation"
)

// changeSetError says why the service could not make a change set.
type changeSetError struct {
	error
	// isInvalid is set if early validation has found a fault in the template.
	isInvalid bool
}

// hasFailed is false for a change set that is only empty, which the service also calls failed.
func hasFailed(answer *cfn.DescribeChangeSetOutput) bool {
	isEmpty := cloudformation.IsNoChanges(aws.ToString(answer.StatusReason))
	return answer.Status == types.ChangeSetStatusFailed && !isEmpty
}

// whyFailed looks for the cause in the nested change sets first. It waits for
// none, since the service may have given up on them.
func (a *Account) whyFailed(ctx context.Context, failed *cfn.DescribeChangeSetOutput, prefix string) error {
	nested := nestedIn(failed)
	for _, id := range slices.Sorted(maps.Keys(nested)) {
		if child, err := a.allPages(ctx, "", nested[id], false); err == nil && hasFailed(child) {
			return a.whyFailed(ctx, child, prefix+id+"/")
		}
	}

	reason := aws.ToString(failed.StatusReason)
	lines := []string{fmt.Sprintf("the change set of %s failed, and nothing was deployed: %s%s",
		aws.ToString(failed.StackName), reason, capabilityHint(reason))}

	// The reason names only the check. What it found is in the events, which go when the change set does.
	events, err := a.failedChecks(ctx, failed)
	lines = append(lines, describeChecks(events, prefix)...)
	isInvalid := len(events) > 0 || strings.Contains(reason, "EarlyValidation")
	if err != nil && isInvalid {
		lines = append(lines, a.callError("asking which resource is at fault", err).Error()+
			"; that takes the permission cloudformation:DescribeEvents")
	}
	return changeSetError{errors.New(strings.Join(lines, "\n")), isInvalid}
}

// failedChecks returns the events of a change set that name a fault.
func (a *Account) failedChecks(
	ctx context.Context, failed *cfn.DescribeChangeSetOutput,
) ([]types.OperationEvent, error) {
	pages := cfn.NewDescribeEventsPaginator(a.stacks, &cfn.DescribeEventsInput{
		StackName:     failed.StackId,
		ChangeSetName: failed.ChangeSetId,
		Filters:       &types.EventFilter{FailedEvents: aws.Bool(true)},
	})
	var events []types.OperationEvent
	for pages.HasMorePages() {
		page, err := pages.NextPage(ctx)
		if err != nil {
			return events, err
		}
		for _, event := range page.OperationEvents {
			if faultOf(event) != "" {
				events = append(events, event)
			}
		}
	}
	return events, nil
}

func faultOf(event types.OperationEvent) string {
	return cmp.Or(aws.ToString(event.ValidationStatusReason), aws.ToString(event.HookStatusReason))
}

// mostChecks is how many faults an error lists.
const mostChecks = 20

// describeChecks has a line for each fault: the resource, the place in the template, and what is wrong there.
func describeChecks(events []types.OperationEvent, prefix string) []string {
	var lines []string
	for _, event := range events[:min(len(events), mostChecks)] {
		line := "  " + prefix + cmp.Or(aws.ToString(event.LogicalResourceId), "the template")
		if typeName := aws.ToString(event.ResourceType); typeName != "" {
			line += " (" + typeName + ")"
		}
		if path := aws.ToString(event.ValidationPath); path != "" {
			line += " at " + path
		}
		lines = append(lines, line+": "+faultOf(event))
	}
	if more := len(events) - mostChecks; more > 0 {
		lines = append(lines, fmt.Sprintf("  and %d more", more))
	}
	return lines
}

// withNestedHint adds the way round a change set that may have failed only because it covers nested stacks.
func withNestedHint(err error) error {
	if failed, hasFailed := errors.AsType[changeSetError](err); !hasFailed || failed.isInvalid {
		return err
	}
	return fmt.Errorf("%w\nThe service cannot preview some nested stacks that deploy well. "+
		"To leave them out of the change set, as the AWS CLI does, add --no-include-nested-stacks", err)
}
