package deploy

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"strings"

	"github.com/trueplan/trueplan/internal/deploy/nudge"
	"github.com/trueplan/trueplan/internal/engine/cloudformation"
	"github.com/trueplan/trueplan/internal/pipeline"
	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/secret"
)

// Engine makes and executes change sets: through the API, or through the CDK.
type Engine interface {
	Prepare(ctx context.Context, template *cloudformation.Template, changeSetName string) error
	// Execute returns once the stack has settled.
	Execute(ctx context.Context, p *Proposal) error
	// ParameterFlag words the option that gives a parameter a value.
	ParameterFlag(name, value string) string
}

// Goal is how far a landing goes.
type Goal int

// The goals.
const (
	Preview Goal = iota // explain the change set, and delete it
	Prepare             // leave it for the user to execute
	Execute
)

// Landing takes one template to one stack: it prepares a change set, has it
// reviewed, nudges it if it would drop an edit, executes it and reads it back.
type Landing struct {
	// Stack is as it was before anything was done.
	Stack     *Stack
	Template  *cloudformation.Template
	Engine    Engine
	Goal      Goal
	Knowledge *pipeline.Knowledge
	// NoNudge submits the template only as it is.
	NoNudge bool
	// ChangeSetName is made up if it is empty.
	ChangeSetName string
	// Overrides are the values that the user gives to parameters.
	Overrides map[string]string
	// RoleARN is empty to keep the stack's role.
	RoleARN string
	// ClearsTags is set if the engine asks for a stack with no tags.
	ClearsTags bool
	// Review is shown each change set, and stops the landing with an error.
	Review func(*Proposal) error
	// Say tells the user one line.
	Say func(string)

	// pending names the change set that must not be left behind.
	pending string
	// earlier is the id of a change set that had the given name before, and is not ours.
	earlier string
	// started is set once that is known to have been executed.
	started bool
	secrets secret.Known
}

// Run returns the last change set that it made, also if that was empty.
func (l *Landing) Run(ctx context.Context) (p *Proposal, err error) {
	for _, text := range l.secretValues() {
		l.secrets.Add(text)
	}
	defer func() {
		if err != nil && ctx.Err() != nil {
			err = context.Cause(ctx)
		}
		if l.tidy(ctx, err); err != nil {
			err = &scrubbed{err, l.secrets.Scrub(err.Error())}
		}
	}()
	if l.ChangeSetName != "" && l.Stack.id != "" {
		if l.earlier, err = l.Stack.account.changeSetID(ctx, l.Stack.id, l.ChangeSetName); err != nil {
			return nil, err
		}
	}
	template := l.Template
	if !l.NoNudge {
		template = nudge.KeepExisting(template, l.Stack.Template)
	}
	if p, err = l.propose(ctx, template); err != nil {
		return nil, err
	}
	l.warn(p)
	if l.Goal == Preview || l.NoNudge && p.IsEmpty() {
		return p, nil
	}
	if p.IsEmpty() {
		if p, err = l.nudge(ctx, p); err != nil || p.IsEmpty() {
			return p, err
		}
	}
	if l.Goal == Prepare {
		l.pending = ""
		return p, nil
	}
	if err := l.Engine.Execute(ctx, p); err != nil {
		l.started = errors.As(err, &unwatched{})
		return p, err
	}
	return p, l.readBack(ctx, p)
}

// nudge answers an empty change set: with itself if no edit remains, and else
// with one that does nothing but make the service store the template.
func (l *Landing) nudge(ctx context.Context, empty *Proposal) (*Proposal, error) {
	own, nested := empty.Lost()
	if len(nested) > 0 {
		return nil, errLostInside(nested)
	} else if len(own) == 0 {
		return empty, nil
	}
	const byHand = "Nothing was deployed. Deploy the edit together with another change, such as a new resource of the type AWS::CloudFormation::WaitConditionHandle."
	lost := "CloudFormation drops the edit to " + listed(own)
	template, added, err := nudge.Add(l.Template, empty.stack.Template, empty.set.plain)
	if err != nil {
		return nil, fmt.Errorf("%s, and %w\n%s", lost, err, byHand)
	}
	l.say(fmt.Sprintf("%s. To make it land, %s gets the Metadata key %s. Your files stay as they are.", lost, added.Resource, cloudformation.NudgeKey))
	if err := l.discard(ctx); err != nil {
		l.say("warning: " + err.Error())
	}
	p, err := l.propose(ctx, template)
	if err != nil {
		return nil, err
	}
	if p.IsEmpty() {
		return nil, fmt.Errorf("%s, even with a nudge to %s\n%s", lost, added.Resource, byHand)
	} else if more := added.SideEffects(p.set.descriptions()); len(more) > 0 {
		return nil, fmt.Errorf("the nudge to %s is refused, since its change set would do more: %s\n%s", added.Resource, listed(more), byHand)
	}
	p.Nudged, p.Lands = added.Resource, own
	return p, nil
}

func errLostInside(addresses []string) error {
	return fmt.Errorf("CloudFormation drops the edit to %s, and trueplan does not nudge inside a nested stack\n"+
		"Add any key to the Metadata of a plain resource in the nested template, and deploy again", listed(addresses))
}

func (l *Landing) say(line string) { l.Say(l.secrets.Scrub(line)) }

func uniqueName() string { return "trueplan-" + strings.ToLower(rand.Text()[:16]) }

func listed(names []string) string { return plan.Listed(names, 5) }
