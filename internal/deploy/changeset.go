package deploy

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/aws/aws-sdk-go-v2/aws"
	cfn "github.com/aws/aws-sdk-go-v2/service/cloudformation"
	"github.com/aws/aws-sdk-go-v2/service/cloudformation/types"

	"github.com/trueplan/trueplan/internal/cloudformation"
)

// changeSet is a change set that has been described in both views.
type changeSet struct {
	id, stackID, stackName string
	settings               cloudformation.Settings
	plain, withValues      *cloudformation.ChangeSet
	// nested has the change sets of the nested stacks, by logical id.
	nested map[string]*changeSet
}

func (c *changeSet) child(id string) *changeSet {
	if c == nil {
		return nil
	}
	return c.nested[id]
}

// descriptions returns every view of it and of those nested in it, its own first.
func (c *changeSet) descriptions() []*cloudformation.ChangeSet {
	all := []*cloudformation.ChangeSet{c.plain, c.withValues}
	for _, id := range slices.Sorted(maps.Keys(c.nested)) {
		all = append(all, c.nested[id].descriptions()...)
	}
	return all
}

// describeChangeSet waits until a change set is made, and reads all of it. The
// stack may be "" if the change set is given by its id.
func (a *Account) describeChangeSet(ctx context.Context, stack, name string) (*changeSet, error) {
	var plain *cfn.DescribeChangeSetOutput
	if err := poll(ctx, func() (done bool, err error) {
		plain, err = a.allPages(ctx, stack, name, false)
		return err == nil && !isBeingMade(plain.Status), err
	}); err != nil {
		return nil, err
	}
	set := &changeSet{
		id: aws.ToString(plain.ChangeSetId), stackID: aws.ToString(plain.StackId), stackName: aws.ToString(plain.StackName),
		settings: settingsOf(plain.Parameters, plain.Tags, ""), nested: map[string]*changeSet{},
	}
	// The nested ones come first, since the failure of one is the cause of its parent's.
	for _, change := range plain.Changes {
		if resource := change.ResourceChange; resource != nil && aws.ToString(resource.ChangeSetId) != "" {
			child, err := a.describeChangeSet(ctx, "", *resource.ChangeSetId)
			if err != nil {
				return nil, err
			}
			set.nested[aws.ToString(resource.LogicalResourceId)] = child
		}
	}
	if reason := aws.ToString(plain.StatusReason); plain.Status == types.ChangeSetStatusFailed && !cloudformation.IsNoChanges(reason) {
		return nil, fmt.Errorf("the change set of %s failed, and nothing was deployed: %s%s", set.stackName, reason, capabilityHint(reason))
	}
	withValues, err := a.allPages(ctx, set.stackID, set.id, true)
	if err == nil {
		set.plain, err = readDescription(plain)
	}
	if err == nil {
		set.withValues, err = readDescription(withValues)
	}
	return set, err
}

func isBeingMade(status types.ChangeSetStatus) bool {
	return status == types.ChangeSetStatusCreatePending || status == types.ChangeSetStatusCreateInProgress
}

func (a *Account) allPages(ctx context.Context, stack, name string, withValues bool) (*cfn.DescribeChangeSetOutput, error) {
	request := &cfn.DescribeChangeSetInput{StackName: optional(stack), ChangeSetName: &name, IncludePropertyValues: &withValues}
	var changes []types.Change
	for {
		page, err := a.stacks.DescribeChangeSet(ctx, request)
		if err != nil {
			return nil, a.explain("reading the change set", err)
		} else if isBeingMade(page.Status) {
			return page, nil
		}
		if changes = append(changes, page.Changes...); aws.ToString(page.NextToken) == "" {
			page.Changes = changes
			return page, nil
		}
		request.NextToken = page.NextToken
	}
}

// readDescription goes through JSON, in which the SDK's fields have the names
// that the AWS CLI prints, so that one reader serves `explain` and `deploy`.
func readDescription(answer *cfn.DescribeChangeSetOutput) (*cloudformation.ChangeSet, error) {
	text, err := json.Marshal(answer)
	if err != nil {
		return nil, err
	}
	set, err := cloudformation.ReadChangeSet(bytes.NewReader(text))
	if err != nil {
		return nil, fmt.Errorf("the service's answer %w", err)
	}
	return set, nil
}

// discard deletes a change set, unless it is gone or has been executed. It goes
// on after an interrupt, and waits for one that is still being made.
func (a *Account) discard(ctx context.Context, stack, name string) error {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), 2*time.Minute)
	defer cancel()
	err := poll(ctx, func() (bool, error) {
		set, err := a.stacks.DescribeChangeSet(ctx, &cfn.DescribeChangeSetInput{StackName: &stack, ChangeSetName: &name})
		if err != nil || isBeingMade(set.Status) {
			return false, err
		} else if wasExecuted(set.ExecutionStatus) {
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
