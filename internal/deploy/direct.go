package deploy

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/aws/aws-sdk-go-v2/aws"
	cfn "github.com/aws/aws-sdk-go-v2/service/cloudformation"
	"github.com/aws/aws-sdk-go-v2/service/cloudformation/types"

	"github.com/trueplan/trueplan/internal/engine/cloudformation"
	"github.com/trueplan/trueplan/internal/input"
	"github.com/trueplan/trueplan/internal/suggest"
)

// Request is what `aws cloudformation deploy` would be told.
type Request struct {
	StackName, TemplateFile string
	Overrides               map[string]string
	// Tags is nil to keep those of the stack.
	Tags           map[string]string
	Capabilities   []string
	RoleARN        string
	Bucket, Prefix string
}

// direct is the Engine that calls the API itself.
type direct struct {
	Request
	landing    *Landing
	parameters []types.Parameter
	confirm    func(context.Context) error
}

// Template reads the template, and checks all that can be checked offline.
func (r Request) Template(ctx context.Context) (*cloudformation.Template, error) {
	text, err := input.ReadFile(ctx, r.TemplateFile)
	var template *cloudformation.Template
	if err == nil {
		template, err = cloudformation.ParseTemplate(text, r.TemplateFile)
	}
	if err == nil && template.Text() == nil {
		err = errors.New("is the output of get-template, which turns each character beyond ASCII into a question mark; deploy the file that you wrote")
	}
	if err != nil {
		return nil, fmt.Errorf("%s %w", r.TemplateFile, err)
	}
	for _, name := range r.Capabilities {
		if known := types.Capability("").Values(); !slices.Contains(known, types.Capability(name)) {
			return nil, fmt.Errorf("--capabilities has no value %q%s", name, suggest.Hint(name, known))
		}
	}
	return template, errors.Join(r.checkSize(template), checkOverrides(r.Overrides, template))
}

func (r Request) checkSize(template *cloudformation.Template) error {
	switch size := len(template.Text()); {
	case size > largestInBucket:
		return fmt.Errorf("%s comes to %d bytes, and CloudFormation takes at most 1 MB; move some resources to another stack", r.TemplateFile, size)
	case size > largestInline && r.Bucket == "":
		return fmt.Errorf("%s comes to %d bytes, and past 51,200 a template must go through S3; name a bucket with --s3-bucket", r.TemplateFile, size)
	}
	return nil
}

// Deploy carries out a request on the landing's template. It asks confirm before it executes.
func (a *Account) Deploy(ctx context.Context, r Request, l *Landing, confirm func(context.Context) error) (p *Proposal, err error) {
	if l.Stack, err = a.Stack(ctx, r.StackName); err != nil {
		return nil, err
	}
	if err := errors.Join(l.Stack.Busy(), l.Stack.Broken()); err != nil {
		return nil, err
	}
	parameters, err := parametersFor(l.Template, l.Stack, r.Overrides)
	if err != nil {
		return nil, err
	}
	l.Engine, l.Overrides, l.RoleARN = &direct{r, l, parameters, confirm}, r.Overrides, r.RoleARN
	l.ClearsTags = r.Tags != nil && len(r.Tags) == 0
	return l.Run(ctx)
}

func (d *direct) Prepare(ctx context.Context, template *cloudformation.Template, name string) error {
	if err := d.checkSize(template); err != nil { // again, since a nudge takes a few bytes
		return err
	}
	stack := d.landing.Stack
	request := &cfn.CreateChangeSetInput{
		StackName: aws.String(stack.name), ChangeSetName: &name, ClientToken: &name, ChangeSetType: types.ChangeSetTypeCreate,
		Description: aws.String("Made by trueplan deploy"), Parameters: d.parameters, RoleARN: optional(d.RoleARN), IncludeNestedStacks: aws.Bool(true),
	}
	if stack.Exists() {
		request.ChangeSetType = types.ChangeSetTypeUpdate
	}
	for _, capability := range d.Capabilities {
		request.Capabilities = append(request.Capabilities, types.Capability(capability))
	}
	if d.landing.ClearsTags {
		request.Tags = []types.Tag{}
	}
	for _, key := range slices.Sorted(maps.Keys(d.Tags)) {
		request.Tags = append(request.Tags, types.Tag{Key: &key, Value: aws.String(d.Tags[key])})
	}
	if d.Bucket == "" {
		request.TemplateBody = aws.String(string(template.Text()))
	} else if address, err := stack.account.upload(ctx, d.Bucket, d.Prefix, template.Text()); err != nil {
		return err
	} else {
		request.TemplateURL = &address
	}
	if _, err := stack.account.stacks.CreateChangeSet(ctx, request, awaitAnswer); err != nil {
		if code, _ := answerOf(err); code != "" && code != "AlreadyExistsException" {
			d.landing.pending = "" // it was refused
		}
		return stack.account.explain("creating the change set", err)
	}
	return nil
}

func (d *direct) Execute(ctx context.Context, p *Proposal) error {
	if err := d.confirm(ctx); err != nil {
		return err
	}
	return p.stack.account.execute(ctx, p.set, d.landing.say)
}

func (d *direct) ParameterFlag(name, value string) string {
	return "--parameter-overrides " + name + "=" + value
}
