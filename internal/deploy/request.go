package deploy

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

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
	Tags map[string]string
	// Topics is nil to keep those of the stack.
	Topics       []string
	Capabilities []string
	RoleARN      string
	// Bucket takes the template, under Prefix and encrypted with KMSKey, if those are set.
	Bucket, Prefix, KMSKey string
	// DisableRollback leaves a deployment that fails where it has stopped.
	DisableRollback bool
	// IncludeNested has the service make a change set for each nested stack too.
	IncludeNested bool
}

// Template reads the template, and checks all that can be checked offline.
func (r Request) Template(ctx context.Context) (*cloudformation.Template, error) {
	template, err := readTemplate(ctx, r.TemplateFile)
	if err != nil {
		return nil, fmt.Errorf("%s %w", r.TemplateFile, err)
	}
	known := types.Capability("").Values()
	for _, name := range r.Capabilities {
		if !slices.Contains(known, types.Capability(name)) {
			return nil, fmt.Errorf("--capabilities has no value %q%s", name, suggest.Hint(name, known))
		}
	}
	return template, errors.Join(r.checkSize(template), checkOverrides(r.Overrides, template))
}

// readTemplate reads a template that may be deployed.
func readTemplate(ctx context.Context, path string) (*cloudformation.Template, error) {
	text, err := input.ReadFile(ctx, path)
	if err != nil {
		return nil, err
	}
	template, err := cloudformation.ParseTemplate(text, path)
	if err != nil {
		return nil, err
	}
	if template.Text() == nil {
		return nil, errors.New("is the output of get-template, " +
			"which turns each character beyond ASCII into a question mark; deploy the file that you wrote")
	}
	return template, nil
}

// checkSize holds a template to the service's limits.
func (r Request) checkSize(template *cloudformation.Template) error {
	size := len(template.Text())
	switch {
	case size > largestInBucket:
		return fmt.Errorf("%s comes to %d bytes, and CloudFormation takes at most 1 MB; "+
			"move some resources to another stack", r.TemplateFile, size)
	case size > largestInline && r.Bucket == "":
		return fmt.Errorf("%s comes to %d bytes, and past 51,200 a template must go through S3; "+
			"name a bucket with --s3-bucket", r.TemplateFile, size)
	}
	return nil
}

// Deploy carries out a request on the deployment's template. It asks confirm before it executes.
func (a *Account) Deploy(
	ctx context.Context, r Request, d *Deployment, confirm func(context.Context) error,
) (*PreparedChangeSet, error) {
	stack, err := a.Stack(ctx, r.StackName)
	if err != nil {
		return nil, err
	}
	resumes := r.DisableRollback && stack.isPaused()
	if err := cmp.Or(stack.Busy(), stack.Broken()); err != nil && !resumes {
		return nil, err
	}
	parameters, err := parametersFor(d.Template, stack, r.Overrides)
	if err != nil {
		return nil, err
	}

	d.Stack = stack
	d.Engine = &apiEngine{Request: r, deployment: d, parameters: parameters, confirm: confirm}
	d.Overrides = r.Overrides
	d.RoleARN = r.RoleARN
	d.ClearsTags = r.Tags != nil && len(r.Tags) == 0
	d.ClearsTopics = r.Topics != nil && len(r.Topics) == 0

	p, err := d.Run(ctx)
	switch {
	case err != nil && r.IncludeNested && len(d.Template.NestedStacks()) > 0:
		return p, withNestedHint(err)
	case err == nil && resumes && p.IsEmpty():
		return p, fmt.Errorf("CloudFormation finds nothing to deploy, but %w", stack.Broken())
	}
	return p, err
}
