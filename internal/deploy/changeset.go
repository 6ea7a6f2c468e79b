package deploy

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"slices"

	"github.com/aws/aws-sdk-go-v2/aws"
	cfn "github.com/aws/aws-sdk-go-v2/service/cloudformation"
	"github.com/aws/aws-sdk-go-v2/service/cloudformation/types"

	"github.com/trueplan/trueplan/internal/engine/cloudformation"
)

// changeSet is a change set that has been described in both views.
type changeSet struct {
	id, stackID, stackName string
	settings               cloudformation.Settings
	monitoring             monitoring
	// clearsTags tells a change set that removes every tag from one that names none.
	clearsTags        bool
	plain, withValues *cloudformation.ChangeSet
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
	all := []*cloudformation.ChangeSet{c.plain}
	if c.withValues != nil {
		all = append(all, c.withValues)
	}
	for _, id := range slices.Sorted(maps.Keys(c.nested)) {
		all = append(all, c.nested[id].descriptions()...)
	}
	return all
}

// describeChangeSet waits until a change set is made, and reads all of it. The
// stack may be "" if the change set is given by its id.
func (a *Account) describeChangeSet(ctx context.Context, stack, name string) (_ *changeSet, err error) {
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
		monitoring: monitoringOf(plain.NotificationARNs, plain.RollbackConfiguration),
	}
	if hasFailed(plain) {
		return nil, a.whyFailed(ctx, plain)
	}
	if plain.Status == types.ChangeSetStatusFailed { // being empty, it has no values to show
		plain.Changes = nil
	} else if set.withValues, err = a.withValues(ctx, set); err != nil {
		return nil, err
	}
	for id, child := range nestedIn(plain) {
		if set.nested[id], err = a.describeChangeSet(ctx, "", child); err != nil {
			return nil, err
		}
	}
	set.plain, err = readDescription(plain)
	return set, err
}

func (a *Account) withValues(ctx context.Context, set *changeSet) (*cloudformation.ChangeSet, error) {
	answer, err := a.allPages(ctx, set.stackID, set.id, true)
	if err != nil {
		return nil, err
	}
	return readDescription(answer)
}

// nestedIn returns the ids of the nested stacks' change sets, by logical id.
func nestedIn(answer *cfn.DescribeChangeSetOutput) map[string]string {
	ids := map[string]string{}
	for _, change := range answer.Changes {
		if resource := change.ResourceChange; resource != nil && aws.ToString(resource.ChangeSetId) != "" {
			ids[aws.ToString(resource.LogicalResourceId)] = *resource.ChangeSetId
		}
	}
	return ids
}

func hasFailed(answer *cfn.DescribeChangeSetOutput) bool {
	return answer.Status == types.ChangeSetStatusFailed && !cloudformation.IsNoChanges(aws.ToString(answer.StatusReason))
}

// whyFailed looks for the cause in the nested change sets first. It waits for
// none, since the service may have given up on them.
func (a *Account) whyFailed(ctx context.Context, failed *cfn.DescribeChangeSetOutput) error {
	for _, id := range slices.Sorted(maps.Values(nestedIn(failed))) {
		if child, err := a.allPages(ctx, "", id, false); err == nil && hasFailed(child) {
			return a.whyFailed(ctx, child)
		}
	}
	reason := aws.ToString(failed.StatusReason)
	return fmt.Errorf("the change set of %s failed, and nothing was deployed: %s%s", aws.ToString(failed.StackName), reason, capabilityHint(reason))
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
