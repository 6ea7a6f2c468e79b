package deploy

import (
	"cmp"
	"context"
	"fmt"

	"github.com/trueplan/trueplan/internal/engine/cloudformation"
	"github.com/trueplan/trueplan/internal/expect"
	"github.com/trueplan/trueplan/internal/pipeline"
	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/report"
)

// PreparedChangeSet is a change set with its judgement. One from [Stack.Compare]
// has no change set behind it, and is judged by the templates alone.
type PreparedChangeSet struct {
	ChangeSetName string
	Plans         []*plan.Plan
	// Report is for showing. Nothing is decided by it.
	Report *report.Report
	// Nudged names the resource that was nudged, if any was, so that the edits
	// at the addresses in Lands are not dropped.
	Nudged string
	Lands  []string

	// label is "" where the report has the stack's own name.
	label string
	// stack is the deployed side, and template the wanted one.
	stack    *Stack
	template *cloudformation.Template
	set      *changeSet
	// judged is what the report was made from, with nothing masked.
	judged *pipeline.Judged
}

// IsEmpty reports whether the service has answered that it will deploy nothing.
func (p *PreparedChangeSet) IsEmpty() bool { return p.set != nil && p.set.plain.IsEmpty() }

// IsEdited reports whether the template differs from the deployed one.
func (p *PreparedChangeSet) IsEdited() bool { return !p.stack.Template.Stores(p.template) }

// Replaces reports whether the service is sure that it will replace a resource of the root stack.
func (p *PreparedChangeSet) Replaces() bool { return p.set != nil && p.set.replaces }

// Decide says whether the change set may be executed. One with a nudge follows an empty one that
// has met --expect, in which its edits showed as dropped, and is refused if it does any more.
func (p *PreparedChangeSet) Decide(g expect.Gate) expect.Decision {
	if p.Nudged != "" {
		g.Approved = nil
	}
	return g.Decide(p.judged.Result, p.Report, "")
}

// ExecuteCommand words how the user can execute the change set.
func (p *PreparedChangeSet) ExecuteCommand() string {
	return p.stack.account.command("execute-change-set --change-set-name " + p.set.id)
}

// Compare explains what [Stack.Live] has read, with no change set. The label names the stack in the report.
func (s *Stack) Compare(
	ctx context.Context, knowledge *pipeline.Knowledge, live cloudformation.Live, label string,
) (*PreparedChangeSet, error) {
	deployed := *s
	p := &PreparedChangeSet{label: label, stack: &deployed}
	deployed.Template, p.template = live.Sides()
	return p, p.judge(ctx, knowledge, nil, nil)
}

// judge compares the two sides with these descriptions of a change set, and makes the report.
func (p *PreparedChangeSet) judge(
	ctx context.Context, knowledge *pipeline.Knowledge, descriptions []*cloudformation.ChangeSet, secrets []string,
) error {
	name := p.stack.name
	deployed := cloudformation.Stacks{}
	if p.stack.Template != nil {
		deployed[name] = p.stack.Template
		if p.set != nil {
			deployed[name] = p.stack.Template.WithSettings(asFarAsAsked(p.stack.settings, p.set))
		}
	}
	plans, err := cloudformation.Plans(ctx, deployed, cloudformation.Stacks{name: p.template}, descriptions)
	if err != nil {
		return fmt.Errorf("the template of %s %w", name, err)
	}
	for _, stackPlan := range plans {
		stackPlan.Stack = cmp.Or(p.label, stackPlan.Stack)
		stackPlan.Secrets = append(stackPlan.Secrets, secrets...)
		for _, why := range p.stack.unread {
			stackPlan.Notify(plan.Warning, why)
		}
	}

	p.Plans = plans
	p.judged = knowledge.Judge(plans...)
	p.Report = p.judged.Report()
	return nil
}

// asFarAsAsked leaves out the settings of which a change set says nothing.
func asFarAsAsked(deployed cloudformation.Settings, asked *changeSet) cloudformation.Settings {
	if asked.settings.RoleARN == "" {
		deployed.RoleARN = ""
	}
	if asked.settings.Protected == nil {
		deployed.Protected = nil
	}
	if len(asked.settings.Tags) == 0 && !asked.clearsTags {
		deployed.Tags = nil
	}
	return deployed
}
