package deploy

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/trueplan/trueplan/internal/engine/cloudformation"
	"github.com/trueplan/trueplan/internal/pipeline"
	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/report"
	"github.com/trueplan/trueplan/internal/secret"
	"github.com/trueplan/trueplan/internal/verdict"
)

// Proposal is a template set against a stack, and mostly its change set.
type Proposal struct {
	ChangeSetName string
	Plans         []*plan.Plan
	Report        *report.Report
	// Nudged names the resource that was nudged, if any was, so that the edits
	// at the addresses in Lands are not dropped.
	Nudged string
	Lands  []string

	stack    *Stack
	template *cloudformation.Template
	set      *changeSet
	// judged is what the report was made from, with nothing masked.
	judged *pipeline.Judged
}

// IsEmpty reports whether the service has answered that it will deploy nothing.
func (p *Proposal) IsEmpty() bool { return p.set != nil && p.set.plain.IsEmpty() }

// IsEdited reports whether the template differs from the deployed one.
func (p *Proposal) IsEdited() bool { return !p.stack.Template.Stores(p.template) }

// ExecuteCommand words how the user can execute the change set.
func (p *Proposal) ExecuteCommand() string {
	return p.stack.account.command("execute-change-set --change-set-name " + p.set.id)
}

// Compare explains a template against the stack, with no change set.
func (s *Stack) Compare(ctx context.Context, knowledge *pipeline.Knowledge, template *cloudformation.Template) (*Proposal, error) {
	p := &Proposal{stack: s, template: s.Complete(ctx, template)}
	return p, p.judge(ctx, knowledge, nil, nil)
}

// propose has a change set made, judged and reviewed.
func (l *Landing) propose(ctx context.Context, template *cloudformation.Template) (*Proposal, error) {
	p := &Proposal{ChangeSetName: cmp.Or(l.ChangeSetName, uniqueName())}
	l.pending = p.ChangeSetName
	err := l.Engine.Prepare(ctx, template, p.ChangeSetName)
	if err == nil {
		p.set, err = l.Stack.account.describeChangeSet(ctx, l.Stack.name, p.ChangeSetName)
	}
	if err == nil { // again, since it may have been updated or deleted meanwhile
		p.stack, err = l.Stack.account.Stack(ctx, p.set.stackID)
	}
	if err != nil {
		return nil, err
	}
	p.set.plain.Overridden = slices.Collect(maps.Keys(l.Overrides))
	p.set.settings.RoleARN, p.set.clearsTags = l.RoleARN, l.ClearsTags
	p.template = p.stack.complete(ctx, p.stack.Template, template, p.set, "").WithSettings(p.set.settings)
	if err := p.judge(ctx, l.Knowledge, p.set.descriptions(), l.secretValues()); err != nil {
		return nil, err
	}
	return p, l.Review(p)
}

func (p *Proposal) judge(ctx context.Context, knowledge *pipeline.Knowledge, sets []*cloudformation.ChangeSet, secrets []string) (err error) {
	deployed, name := cloudformation.Stacks{}, p.stack.name
	if p.stack.Exists() {
		deployed[name] = p.stack.Template
		if p.set != nil {
			deployed[name] = p.stack.Template.WithSettings(asFarAsAsked(p.stack.settings, p.set))
		}
	}
	if p.Plans, err = cloudformation.Plans(ctx, deployed, cloudformation.Stacks{name: p.template}, sets); err != nil {
		return fmt.Errorf("the template of %s %w", name, err)
	}
	for _, stackPlan := range p.Plans {
		stackPlan.Secrets = append(stackPlan.Secrets, secrets...)
		for _, why := range p.stack.unread {
			stackPlan.Notify(plan.Warning, why)
		}
	}
	p.judged = knowledge.Judge(p.Plans...)
	p.Report = p.judged.Report()
	return nil
}

// asFarAsAsked leaves out the settings of which a change set says nothing.
func asFarAsAsked(deployed cloudformation.Settings, asked *changeSet) cloudformation.Settings {
	if asked.settings.RoleARN == "" {
		deployed.RoleARN = ""
	}
	if len(asked.settings.Tags) == 0 && !asked.clearsTags {
		deployed.Tags = nil
	}
	return deployed
}

func (l *Landing) secretValues() []string {
	var texts []string
	for _, p := range l.Template.Parameters() {
		if p.NoEcho || secret.IsTelling(p.Name) {
			texts = append(texts, p.Default, l.Overrides[p.Name])
		}
	}
	return texts
}

// Lost returns the addresses of the dropped edits: those that storing the
// template would land, and those inside nested stacks. A value that the stack
// keeps in spite of a new default is neither.
func (p *Proposal) Lost() (own, nested []string) {
	own, nested = p.withVerdict(verdict.Dropped)
	for _, address := range p.template.InactiveEdits(p.stack.Template) {
		if p.IsEmpty() && !slices.Contains(own, address) {
			own = append(own, address)
		}
	}
	return own, nested
}

func (p *Proposal) withVerdict(verdicts ...verdict.Verdict) (own, nested []string) {
	unstored, edited := p.stack.Template.Unstored(p.template), p.IsEdited()
	for judged := range p.judged.Changes() {
		change := judged.Change
		parent, _, isInside := strings.Cut(change.Address, "/")
		isInside = isInside && slices.Contains(p.template.NestedStacks(), parent)
		switch {
		case change.Action == plan.NoOp || !slices.Contains(verdicts, judged.Verdict):
		case !isInside && (edited || strings.HasPrefix(change.Address, cloudformation.SettingsPrefix)):
			own = append(own, change.Address)
		case slices.ContainsFunc(unstored, func(address string) bool { return strings.HasPrefix(change.Address, address+"/") }):
			nested = append(nested, change.Address)
		}
	}
	if p.set != nil {
		own = append(own, p.stack.monitoring.lacks(p.set.monitoring)...)
	}
	return own, nested
}

// warn tells of what no nudge can land.
func (l *Landing) warn(p *Proposal) {
	for _, idle := range cloudformation.IneffectiveDefaults(p.stack.Template, p.template, p.set.plain) {
		value := idle.Default
		if idle.NoEcho || secret.IsTelling(idle.Name) || value == "" || strings.ContainsAny(value, " '\"$`\\;&|<>()*?\n") {
			value = "VALUE"
		}
		l.say(fmt.Sprintf("warning: the new Default of %s will not take effect, since the stack keeps its value. To apply it, add %s",
			idle.Name, l.Engine.ParameterFlag(idle.Name, value)))
	}
	// Storing such a difference would not apply it, and would hide it for good.
	var doubtful []string
	for _, change := range p.Report.Changes {
		if change.Type != "" && slices.ContainsFunc(change.Differences, isDoubtful) {
			doubtful = append(doubtful, change.Address)
		}
	}
	if p.IsEmpty() && len(doubtful) > 0 {
		l.say("warning: CloudFormation sees no change in " + listed(doubtful) + ", and will not update it. " +
			"If the unproven difference matters, deploy it together with another edit to that resource.")
	}
}

func isDoubtful(d report.Difference) bool {
	return d.Verdict == verdict.Unproven && d.Cause != verdict.NotReadBack && d.Cause != verdict.NotDeployed && d.Path != ""
}

// readBack fails unless the stack now has what was proposed.
func (l *Landing) readBack(ctx context.Context, p *Proposal) error {
	now, err := l.Stack.account.Stack(ctx, l.Stack.name)
	if err != nil {
		return fmt.Errorf("%s was deployed, but could not be read back: %w", l.Stack.name, err)
	}
	after := &Proposal{stack: now, template: p.template, set: p.set}
	if err := after.judge(ctx, l.Knowledge, nil, nil); err != nil {
		return err
	}
	own, nested := after.withVerdict(verdict.Real, verdict.Needless)
	if len(own) > 0 || after.IsEdited() {
		return fmt.Errorf("the edit did not land: %s was updated, but as it is read back it still differs in %s\n"+
			"Check whether someone else deployed at the same time, and deploy again", now.name, cmp.Or(listed(own), "its template"))
	} else if len(nested) > 0 {
		return fmt.Errorf("%s was updated, but %w", now.name, errLostInside(nested))
	}
	return nil
}
