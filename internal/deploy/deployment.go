package deploy

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/trueplan/trueplan/internal/deploy/nudge"
	"github.com/trueplan/trueplan/internal/engine/cloudformation"
	"github.com/trueplan/trueplan/internal/pipeline"
	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/secret"
)

// Engine makes and executes change sets: through the API, or through the CDK.
type Engine interface {
	// Prepare creates a change set of this name. It need not wait for it.
	Prepare(ctx context.Context, template *cloudformation.Template, changeSetName string) error
	// Execute returns once the stack has settled.
	Execute(ctx context.Context, p *PreparedChangeSet) error
	// ParameterFlag words the option that gives a parameter a value.
	ParameterFlag(name, value string) string
}

// Goal is how far a deployment goes.
type Goal int

// The goals.
const (
	Preview Goal = iota // explain the change set, and delete it
	Prepare             // leave it for the user to execute
	Execute
)

// Deployment takes one template to one stack: it prepares a change set, has it
// reviewed, nudges it if it would drop an edit, executes it and reads it back.
type Deployment struct {
	// Label names the stack in reports, if its own name does not tell it from another.
	Label string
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
	// ClearsTags and ClearsTopics are set if the engine asks for a stack with no tags, or no topics to notify.
	ClearsTags, ClearsTopics bool
	// Protected is nil unless the engine sets termination protection.
	Protected *bool
	// Review is shown each change set, and stops the deployment with an error.
	Review func(*PreparedChangeSet) error
	// Say tells the user one line.
	Say func(string)

	// pending names the change set that must not be left behind.
	pending string
	// started is set once that is known to have been executed.
	started bool
	// foreignID is that of a change set that had the given name before, and is someone else's.
	foreignID string
	secrets   secret.Known
}

// Run returns the last change set that it made, also if that was empty.
func (d *Deployment) Run(ctx context.Context) (p *PreparedChangeSet, err error) {
	for _, text := range d.secretValues() {
		d.secrets.Add(text)
	}
	defer func() {
		if err != nil && ctx.Err() != nil {
			err = context.Cause(ctx)
		}
		d.cleanUp(ctx, err)
		if err != nil {
			err = &scrubbedError{err, d.secrets.Scrub(err.Error())}
		}
	}()
	return d.run(ctx)
}

// run is Run without the clean-up.
func (d *Deployment) run(ctx context.Context) (p *PreparedChangeSet, err error) {
	if d.ChangeSetName != "" && d.Stack.id != "" {
		if d.foreignID, err = d.Stack.account.changeSetID(ctx, d.Stack.id, d.ChangeSetName); err != nil {
			return nil, err
		}
	}

	template := d.Template
	if !d.NoNudge {
		template = nudge.KeepExisting(template, d.Stack.Template)
	}
	if p, err = d.prepare(ctx, template, ""); err != nil {
		return nil, err
	}
	d.warnOfIneffectiveDefaults(p)
	d.warnOfUnseenDifferences(p)
	if d.Goal == Preview {
		return p, nil
	}

	if p.IsEmpty() && !d.NoNudge {
		if p, err = d.prepareNudged(ctx, p); err != nil {
			return nil, err
		}
	}
	if p.IsEmpty() {
		return p, nil
	}
	if d.Goal == Prepare {
		d.pending = "" // it is the user's now
		return p, nil
	}

	if err := d.Engine.Execute(ctx, p); err != nil {
		d.started = errors.As(err, &watchError{})
		return p, err
	}
	return p, d.readBack(ctx, p)
}

// prepare has a change set made, judged and reviewed. Nudged names the resource that has a new nudge, or is "".
func (d *Deployment) prepare(
	ctx context.Context, template *cloudformation.Template, nudged string,
) (*PreparedChangeSet, error) {
	name := cmp.Or(d.ChangeSetName, uniqueName())
	d.pending = name
	if err := d.Engine.Prepare(ctx, template, name); err != nil {
		return nil, err
	}

	set, err := d.Stack.account.describeChangeSet(ctx, d.Stack.name, name)
	if err != nil {
		return nil, err
	}
	// The service's description leaves these out.
	set.plain.Overridden = slices.Collect(maps.Keys(d.Overrides))
	set.settings.RoleARN = d.RoleARN
	set.settings.Protected = d.Protected
	set.clearsTags = d.ClearsTags
	set.monitoring.clearsTopics = d.ClearsTopics

	// The stack is read again, since it may have been updated or deleted meanwhile.
	stack, err := d.Stack.account.Stack(ctx, set.stackID)
	if err != nil {
		return nil, err
	}
	stack.settings.Protected = d.Stack.settings.Protected // the CDK has switched it by now
	template = stack.complete(ctx, stack.Template, template, set, "").WithSettings(set.settings)

	p := &PreparedChangeSet{
		ChangeSetName: name, Nudged: nudged, label: d.Label, stack: stack, template: template, set: set,
	}
	if err := p.judge(ctx, d.Knowledge, set.descriptions(), d.secretValues()); err != nil {
		return nil, err
	}
	return p, d.Review(p)
}

// deployByHand ends each error on a nudge that could not be made.
const deployByHand = "Nothing was deployed. Deploy the edit together with another change, " +
	"such as a new resource of the type AWS::CloudFormation::WaitConditionHandle."

// prepareNudged answers an empty change set: with itself if no edit remains, and
// else with one that does nothing but make the service store the template.
func (d *Deployment) prepareNudged(ctx context.Context, empty *PreparedChangeSet) (*PreparedChangeSet, error) {
	own, nested := empty.DroppedEdits()
	if len(nested) > 0 {
		return nil, errDroppedInNested(nested)
	}
	if len(own) == 0 {
		return empty, nil
	}
	problem := "CloudFormation drops the edit to " + listed(own)

	template, added, err := nudge.Add(d.Template, empty.stack.Template, empty.set.plain)
	if err != nil {
		return nil, fmt.Errorf("%s, and %w\n%s", problem, err, deployByHand)
	}
	d.say(fmt.Sprintf("%s. To make it land, %s gets the Metadata key %s. Your files stay as they are.",
		problem, added.Resource, cloudformation.NudgeKey))
	if err := d.discard(ctx); err != nil {
		d.say("warning: " + err.Error())
	}

	p, err := d.prepare(ctx, template, added.Resource)
	if err != nil {
		return nil, err
	}
	if p.IsEmpty() {
		return nil, fmt.Errorf("%s, even with a nudge to %s\n%s", problem, added.Resource, deployByHand)
	}
	if !p.stack.Template.Stores(empty.stack.Template) {
		return nil, errors.New("someone else has just deployed " + d.Stack.name + ". Nothing was deployed; try again")
	}
	if effects := added.SideEffects(p.set.descriptions()); len(effects) > 0 {
		return nil, fmt.Errorf("the nudge to %s is refused, since its change set would do more: %s\n%s",
			added.Resource, listed(effects), deployByHand)
	}
	p.Lands = own
	return p, nil
}

// secretValues returns the default and the given value of each parameter that may be a secret.
func (d *Deployment) secretValues() []string {
	var texts []string
	for _, parameter := range d.Template.Parameters() {
		if isSecret(parameter) {
			texts = append(texts, parameter.Default, d.Overrides[parameter.Name])
		}
	}
	return texts
}

// isSecret goes by the name too, since many a password lacks NoEcho.
func isSecret(parameter cloudformation.Parameter) bool {
	return parameter.NoEcho || secret.IsTelling(parameter.Name)
}

// say tells the user a line, without the secrets that the service may have quoted in it.
func (d *Deployment) say(line string) { d.Say(d.secrets.Scrub(line)) }

// uniqueName serves as the name of a change set, or as a request's token.
func uniqueName() string { return "trueplan-" + strings.ToLower(rand.Text()[:16]) }

// listed words the first few of some names.
func listed(names []string) string { return plan.Listed(names, 5) }
