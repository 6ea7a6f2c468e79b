package deploy

import (
	"context"
	"errors"
	"fmt"

	"github.com/aws/aws-sdk-go-v2/aws"
	cfn "github.com/aws/aws-sdk-go-v2/service/cloudformation"
	"github.com/aws/aws-sdk-go-v2/service/cloudformation/types"

	"github.com/trueplan/trueplan/internal/engine/cloudformation"
)

const nestedStackType = "AWS::CloudFormation::Stack"

// template returns that of a stack, or of a change set, as it was submitted.
func (a *Account) template(ctx context.Context, stackID, changeSetID string) (*cloudformation.Template, error) {
	answer, err := a.stacks.GetTemplate(ctx, &cfn.GetTemplateInput{
		StackName:     optional(stackID),
		ChangeSetName: optional(changeSetID),
		TemplateStage: types.TemplateStageOriginal,
	})
	if err != nil {
		return nil, a.callError("reading the deployed template", err)
	}
	template, err := cloudformation.ParseDeployed(aws.ToString(answer.TemplateBody))
	if err != nil {
		return nil, fmt.Errorf("the template of %s %w", stackID, err)
	}
	return template, nil
}

// deployedTemplate reads the template of this stack, or of one nested in it at an address.
func (s *Stack) deployedTemplate(ctx context.Context, id, prefix string) (*cloudformation.Template, error) {
	template, err := s.account.template(ctx, id, "")
	if err != nil || len(template.NestedStacks()) == 0 {
		return template, err
	}

	nested := map[string]*cloudformation.Template{}
	pages := cfn.NewListStackResourcesPaginator(s.account.stacks, &cfn.ListStackResourcesInput{StackName: &id})
	for pages.HasMorePages() {
		page, err := pages.NextPage(ctx)
		if isDenied(err) {
			s.noteUnread(prefix+template.NestedStacks()[0], s.account.callError("listing the resources", err))
			break
		}
		if err != nil {
			return nil, s.account.callError("listing the resources of "+s.name, err)
		}

		for _, resource := range page.StackResourceSummaries {
			name := aws.ToString(resource.LogicalResourceId)
			childID := aws.ToString(resource.PhysicalResourceId)
			if aws.ToString(resource.ResourceType) != nestedStackType || childID == "" {
				continue
			}
			if nested[name], err = s.deployedTemplate(ctx, childID, prefix+name+"/"); err != nil {
				return nil, err
			}
		}
	}
	return template.WithNested(nested), nil
}

// noteUnread keeps a warning on a nested stack whose template could not be had.
func (s *Stack) noteUnread(address string, why error) {
	warning := fmt.Sprintf("An edit that is dropped inside the nested stack %s cannot be seen: %v.", address, why)
	s.unread = append(s.unread, warning)
}

// Complete returns the wanted template with those of its nested stacks, as far
// as they can be found without a change set.
func (s *Stack) Complete(ctx context.Context, wanted *cloudformation.Template) *cloudformation.Template {
	return s.complete(ctx, s.Template, wanted, nil, "")
}

// mostUnpreviewed keeps new templates that name each other from being fetched without end.
const mostUnpreviewed = 200

// complete goes as deep as the deployed stacks or the change sets do. Where a change set
// leaves the nested stacks out, it also fetches the templates of new ones.
func (s *Stack) complete(
	ctx context.Context, deployed, wanted *cloudformation.Template, set *changeSet, prefix string,
) *cloudformation.Template {
	nested := map[string]*cloudformation.Template{}
	for _, id := range wanted.NestedStacks() {
		if deployed.Nested(id) == nil && set.child(id) == nil {
			if set == nil && prefix == "" { // with no change set at all, the reader finds what lies in files
				continue
			}
			s.unpreviewed++
			if s.unpreviewed > mostUnpreviewed {
				s.noteUnread(prefix+id, errors.New("there are too many new nested stacks"))
				break
			}
		}
		template, err := s.nestedTemplate(ctx, wanted, id, set)
		if err != nil {
			s.noteUnread(prefix+id, err)
			continue
		}
		nested[id] = s.complete(ctx, deployed.Nested(id), template, set.child(id), prefix+id+"/")
	}
	return wanted.WithNested(nested)
}

// nestedTemplate looks for the wanted template of a nested stack: in a file, in its change set, and then in S3.
func (s *Stack) nestedTemplate(
	ctx context.Context, parent *cloudformation.Template, id string, set *changeSet,
) (*cloudformation.Template, error) {
	if template, err := parent.NestedFile(ctx, id); template != nil || err != nil {
		return template, err
	}

	// An empty change set may not hold the template that it was made from.
	if child := set.child(id); child != nil && !child.plain.IsEmpty() {
		if template, err := s.account.template(ctx, child.stackID, child.id); err == nil {
			return template, nil
		}
	}

	var description *cloudformation.ChangeSet
	if set != nil {
		description = set.plain
	}
	return s.account.download(ctx, parent.NestedURL(id, description))
}
