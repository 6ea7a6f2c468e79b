package deploy

import (
	"context"
	"fmt"
	"strings"

	"github.com/aws/aws-sdk-go-v2/aws"
	cfn "github.com/aws/aws-sdk-go-v2/service/cloudformation"
	"github.com/aws/aws-sdk-go-v2/service/cloudformation/types"

	"github.com/trueplan/trueplan/internal/engine/cloudformation"
)

// Stack is a stack as it was at one moment. It need not exist.
type Stack struct {
	account    *Account
	name, id   string
	status     types.StackStatus
	settings   cloudformation.Settings
	monitoring monitoring
	// Protected is set if termination protection is on.
	Protected bool
	// Template is as the service returns it, and so is never deployed. It is nil
	// unless the stack exists.
	Template *cloudformation.Template
	// unread says of each nested stack why its template is not known.
	unread []string
}

// Exists is false also for a stack that only holds the change set to create it.
func (s *Stack) Exists() bool { return s.id != "" && s.status != types.StackStatusReviewInProgress }

// Stack reads a stack, with its template and those nested in it.
func (a *Account) Stack(ctx context.Context, name string) (*Stack, error) {
	s, err := a.describeStack(ctx, name)
	if err == nil && s.Exists() {
		s.Template, err = s.deployedTemplate(ctx, s.id, "")
	}
	return s, err
}

func (a *Account) describeStack(ctx context.Context, name string) (*Stack, error) {
	answer, err := a.stacks.DescribeStacks(ctx, &cfn.DescribeStacksInput{StackName: &name})
	if isMissing(err) || err == nil && (len(answer.Stacks) == 0 || answer.Stacks[0].StackStatus == types.StackStatusDeleteComplete) {
		return &Stack{account: a, name: name}, nil
	} else if err != nil {
		return nil, a.explain("reading the stack "+name, err)
	}
	found := answer.Stacks[0]
	return &Stack{
		account: a, name: aws.ToString(found.StackName), id: aws.ToString(found.StackId), status: found.StackStatus,
		settings: settingsOf(found.Parameters, found.Tags, aws.ToString(found.RoleARN)), Protected: aws.ToBool(found.EnableTerminationProtection),
		monitoring: monitoringOf(found.NotificationARNs, found.RollbackConfiguration),
	}, nil
}

func settingsOf(parameters []types.Parameter, tags []types.Tag, roleARN string) cloudformation.Settings {
	settings := cloudformation.Settings{Parameters: map[string]string{}, Tags: map[string]string{}, RoleARN: roleARN}
	for _, p := range parameters {
		if !aws.ToBool(p.UsePreviousValue) || p.ParameterValue != nil {
			settings.Parameters[aws.ToString(p.ParameterKey)] = aws.ToString(p.ParameterValue)
		}
	}
	for _, tag := range tags {
		if key := aws.ToString(tag.Key); !strings.HasPrefix(key, "aws:") { // no user can set or remove those
			settings.Tags[key] = aws.ToString(tag.Value)
		}
	}
	return settings
}

// template returns that of a stack, or of a change set, as it was submitted.
func (a *Account) template(ctx context.Context, stackID, changeSetID string) (*cloudformation.Template, error) {
	answer, err := a.stacks.GetTemplate(ctx, &cfn.GetTemplateInput{
		StackName: optional(stackID), ChangeSetName: optional(changeSetID), TemplateStage: types.TemplateStageOriginal,
	})
	if err != nil {
		return nil, a.explain("reading the deployed template", err)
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
	for pages := cfn.NewListStackResourcesPaginator(s.account.stacks, &cfn.ListStackResourcesInput{StackName: &id}); pages.HasMorePages(); {
		page, err := pages.NextPage(ctx)
		if isDenied(err) {
			s.noteUnread(prefix+template.NestedStacks()[0], s.account.explain("listing the resources", err))
			break
		} else if err != nil {
			return nil, s.account.explain("listing the resources of "+s.name, err)
		}
		for _, resource := range page.StackResourceSummaries {
			name := aws.ToString(resource.LogicalResourceId)
			if aws.ToString(resource.ResourceType) != nestedStackType || aws.ToString(resource.PhysicalResourceId) == "" {
				continue
			}
			if nested[name], err = s.deployedTemplate(ctx, *resource.PhysicalResourceId, prefix+name+"/"); err != nil {
				return nil, err
			}
		}
	}
	return template.WithNested(nested), nil
}

const nestedStackType = "AWS::CloudFormation::Stack"

func isDenied(err error) bool { return hasCode(err, "AccessDenied", "AccessDeniedException") }

func (s *Stack) noteUnread(address string, why error) {
	s.unread = append(s.unread, fmt.Sprintf("An edit that is dropped inside the nested stack %s cannot be seen: %v.", address, why))
}

// Complete returns the wanted template with those of its nested stacks, as far
// as they can be found without a change set.
func (s *Stack) Complete(ctx context.Context, wanted *cloudformation.Template) *cloudformation.Template {
	return s.complete(ctx, s.Template, wanted, nil, "")
}

// complete goes only as deep as the deployed stacks or the change sets do, so
// templates that name each other cannot make it loop.
func (s *Stack) complete(ctx context.Context, deployed, wanted *cloudformation.Template, set *changeSet, prefix string) *cloudformation.Template {
	nested := map[string]*cloudformation.Template{}
	for _, id := range wanted.NestedStacks() {
		if deployed.Nested(id) == nil && set.child(id) == nil {
			continue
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

func (s *Stack) nestedTemplate(ctx context.Context, parent *cloudformation.Template, id string, set *changeSet) (*cloudformation.Template, error) {
	if template, err := parent.NestedFile(ctx, id); template != nil || err != nil {
		return template, err
	}
	// An empty change set may not hold the template that it was made from.
	if child := set.child(id); child != nil && !child.plain.IsEmpty() {
		if template, err := s.account.template(ctx, child.stackID, child.id); err == nil {
			return template, nil
		}
	}
	var given *cloudformation.ChangeSet
	if set != nil {
		given = set.plain
	}
	return s.account.download(ctx, parent.NestedURL(id, given))
}
