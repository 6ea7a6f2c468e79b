package deploy

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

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
	clearsTags bool
	// replaces is set if the service is sure that it will replace a resource of this stack.
	replaces bool
	// plain lists every dependant, and withValues has property values. An empty change set has only the first.
	plain, withValues *cloudformation.ChangeSet
	// nested has the change sets of the nested stacks, by logical id.
	nested map[string]*changeSet
}

// child returns a nested stack's change set, or nil. The receiver may be nil too.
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
func (a *Account) describeChangeSet(ctx context.Context, stack, name string) (*changeSet, error) {
	var plain *cfn.DescribeChangeSetOutput
	err := poll(ctx, func() (done bool, err error) {
		plain, err = a.allPages(ctx, stack, name, false)
		return err == nil && !isBeingMade(plain.Status), err
	})
	if err != nil {
		return nil, err
	}
	if hasFailed(plain) {
		return nil, a.whyFailed(ctx, plain, "")
	}

	set := &changeSet{
		id:         aws.ToString(plain.ChangeSetId),
		stackID:    aws.ToString(plain.StackId),
		stackName:  aws.ToString(plain.StackName),
		settings:   settingsOf(plain.Parameters, plain.Tags, ""),
		monitoring: monitoringOf(plain.NotificationARNs, plain.RollbackConfiguration),
		replaces:   slices.ContainsFunc(plain.Changes, isReplacement),
		nested:     map[string]*changeSet{},
	}
	if plain.Status == types.ChangeSetStatusFailed { // being empty, it has no values to show
		plain.Changes = nil
	} else if set.withValues, err = a.withValues(ctx, set); err != nil {
		return nil, err
	}

	for id, childID := range nestedIn(plain) {
		if set.nested[id], err = a.describeChangeSet(ctx, "", childID); err != nil {
			return nil, err
		}
	}
	set.plain, err = readDescription(plain)
	return set, err
}

// withValues describes a change set again, with its property values.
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

func isReplacement(change types.Change) bool {
	return change.ResourceChange != nil && strings.HasPrefix(string(change.ResourceChange.PolicyAction), "Replace")
}

func isBeingMade(status types.ChangeSetStatus) bool {
	return status == types.ChangeSetStatusCreatePending || status == types.ChangeSetStatusCreateInProgress
}

// allPages describes a change set as one answer. Of one that is still being made, it returns only the status.
func (a *Account) allPages(
	ctx context.Context, stack, name string, withValues bool,
) (*cfn.DescribeChangeSetOutput, error) {
	request := &cfn.DescribeChangeSetInput{
		StackName: optional(stack), ChangeSetName: &name, IncludePropertyValues: &withValues,
	}
	var changes []types.Change
	for {
		page, err := a.stacks.DescribeChangeSet(ctx, request)
		if err != nil {
			return nil, a.callError("reading the change set", err)
		}
		if isBeingMade(page.Status) {
			return page, nil
		}

		changes = append(changes, page.Changes...)
		if aws.ToString(page.NextToken) == "" {
			page.Changes = changes
			return page, nil
		}
		request.NextToken = page.NextToken
	}
}

// firstPage is enough to tell a change set's id and status.
func (a *Account) firstPage(ctx context.Context, stack, name string) (*cfn.DescribeChangeSetOutput, error) {
	return a.stacks.DescribeChangeSet(ctx, &cfn.DescribeChangeSetInput{StackName: &stack, ChangeSetName: &name})
}

// changeSetID returns "" if the stack has no change set of that name.
func (a *Account) changeSetID(ctx context.Context, stack, name string) (string, error) {
	set, err := a.firstPage(ctx, stack, name)
	if isMissing(err) {
		return "", nil
	}
	if err != nil {
		return "", a.callError("reading the change set", err)
	}
	return aws.ToString(set.ChangeSetId), nil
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
