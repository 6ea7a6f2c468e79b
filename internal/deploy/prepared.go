package deploy

import (
	"context"
	"fmt"

	"github.com/trueplan/trueplan/internal/engine/cloudformation"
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

// ExecuteCommand words how the user can execute the change set.
func (p *PreparedChangeSet) ExecuteCommand() string {
	return p.stack.account.command("execute-change-set --change-set-name " + p.set.id)
}

// Compare explains a template against the stack, with no change set.
func (s *Stack) Compare(
	ctx context.Context, knowledge *pipeline.Knowledge, template *cloudformation.Template,
) (*PreparedChangeSet, error) {
	p := &PreparedChangeSet{stack: s, template: s.Complete(ctx, template)}
	return p, p.judge(ctx, knowledge, nil, nil)
}

// judge compares the two sides with these descriptions of a change set, and makes the report.
func (p *PreparedChangeSet) judge(
	ctx context.Context, knowledge *pipeline.Knowledge, descriptions []*cloudformation.ChangeSet, secrets []string,
) error {
	name := p.stack.name
	deployed := cloudformation.Stacks{}
	if p.stack.Exists() {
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
	if len(asked.settings.Tags) == 0 && !asked.clearsTags {
		deployed.Tags = nil
	}
	return deployed
}
