package deploy

import (
	"context"
	"maps"
	"slices"

	"github.com/aws/aws-sdk-go-v2/aws"
	cfn "github.com/aws/aws-sdk-go-v2/service/cloudformation"
	"github.com/aws/aws-sdk-go-v2/service/cloudformation/types"

	"github.com/trueplan/trueplan/internal/engine/cloudformation"
)

// apiEngine is the Engine that calls the API itself.
type apiEngine struct {
	Request
	deployment *Deployment
	parameters []types.Parameter
	confirm    func(context.Context) error
}

// Prepare sends the template inline, or through the bucket if one is named.
func (e *apiEngine) Prepare(ctx context.Context, template *cloudformation.Template, name string) error {
	if err := e.checkSize(template); err != nil { // again, since a nudge takes a few bytes
		return err
	}
	account := e.deployment.Stack.account
	request := e.changeSetInput(name)
	if e.Bucket == "" {
		request.TemplateBody = aws.String(string(template.Text()))
	} else {
		address, err := account.upload(ctx, e.Request, template.Text())
		if err != nil {
			return err
		}
		request.TemplateURL = &address
	}

	_, err := account.stacks.CreateChangeSet(ctx, request, awaitAnswer)
	if err == nil {
		return nil
	}
	if code, _ := apiErrorOf(err); code != "" && code != "AlreadyExistsException" {
		e.deployment.pending = "" // it was refused, so there is nothing to remove
	}
	return account.callError("creating the change set", err)
}

// changeSetInput returns the request for a change set, but for its template.
func (e *apiEngine) changeSetInput(name string) *cfn.CreateChangeSetInput {
	stack := e.deployment.Stack
	request := &cfn.CreateChangeSetInput{
		StackName:           aws.String(stack.name),
		ChangeSetName:       &name,
		ClientToken:         &name,
		ChangeSetType:       types.ChangeSetTypeCreate,
		Description:         aws.String("Made by trueplan deploy"),
		Parameters:          e.parameters,
		RoleARN:             optional(e.RoleARN),
		IncludeNestedStacks: &e.IncludeNested,
		NotificationARNs:    e.Topics,
	}
	if stack.Exists() {
		request.ChangeSetType = types.ChangeSetTypeUpdate
	}
	for _, capability := range e.Capabilities {
		request.Capabilities = append(request.Capabilities, types.Capability(capability))
	}

	if e.deployment.ClearsTags {
		request.Tags = []types.Tag{} // nil would keep them
	}
	for _, key := range slices.Sorted(maps.Keys(e.Tags)) {
		request.Tags = append(request.Tags, types.Tag{Key: &key, Value: aws.String(e.Tags[key])})
	}
	return request
}

// Execute asks the user first.
func (e *apiEngine) Execute(ctx context.Context, p *PreparedChangeSet) error {
	if err := e.confirm(ctx); err != nil {
		return err
	}
	return p.stack.account.execute(ctx, p.set, e.DisableRollback, e.deployment.say)
}

func (e *apiEngine) ParameterFlag(name, value string) string {
	return "--parameter-overrides " + name + "=" + value
}
