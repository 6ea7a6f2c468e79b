package deploy

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/trueplan/trueplan/internal/engine/cloudformation"
	"github.com/trueplan/trueplan/internal/judge"
	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/verdict"
)

// DroppedEdits returns the addresses of the edits that the change set leaves out:
// those that storing the template would land, and those inside nested stacks.
// A value that the stack keeps in spite of a new default is neither.
func (p *PreparedChangeSet) DroppedEdits() (own, nested []string) {
	own, nested = p.unstoredEdits(verdict.Dropped)
	if !p.IsEmpty() {
		return own, nested
	}
	for _, address := range p.template.InactiveEdits(p.stack.Template) {
		if !slices.Contains(own, address) {
			own = append(own, address)
		}
	}
	return own, nested
}

// unstoredEdits returns the addresses of the changes with one of the verdicts,
// where the stack has not stored the wanted template or setting.
func (p *PreparedChangeSet) unstoredEdits(verdicts ...verdict.Verdict) (own, nested []string) {
	isEdited := p.IsEdited()
	nestedStacks := p.template.NestedStacks()
	unstoredStacks := p.stack.Template.Unstored(p.template)

	for judged := range p.judged.Changes() {
		if judged.Change.Action == plan.NoOp || !slices.Contains(verdicts, judged.Verdict) {
			continue
		}
		address := judged.Change.Address
		isSetting := strings.HasPrefix(address, cloudformation.SettingsPrefix)
		switch {
		case !isInsideAny(nestedStacks, address) && (isEdited || isSetting):
			own = append(own, address)
		case isInsideAny(unstoredStacks, address):
			nested = append(nested, address)
		}
	}
	if p.set != nil {
		own = append(own, p.stack.monitoring.lacks(p.set.monitoring)...)
	}
	return own, nested
}

// isInsideAny reports whether an address lies in one of some nested stacks, at any depth.
func isInsideAny(stacks []string, address string) bool {
	return slices.ContainsFunc(stacks, func(stack string) bool { return strings.HasPrefix(address, stack+"/") })
}

func errDroppedInNested(addresses []string) error {
	return fmt.Errorf("CloudFormation drops the edit to %s, and trueplan does not nudge inside a nested stack\n"+
		"Add any key to the Metadata of a plain resource in the nested template, and deploy again", listed(addresses))
}

// warnOfIneffectiveDefaults tells of each new default that no nudge can make take effect.
func (d *Deployment) warnOfIneffectiveDefaults(p *PreparedChangeSet) {
	for _, parameter := range cloudformation.IneffectiveDefaults(p.stack.Template, p.template, p.set.plain) {
		shown := parameter.Default
		needsQuotes := shown == "" || strings.ContainsAny(shown, " '\"$`\\;&|<>()*?\n")
		if needsQuotes || isSecret(parameter) {
			shown = "VALUE"
		}
		d.say(fmt.Sprintf("warning: the new Default of %s will not take effect, since the stack keeps its value. "+
			"To apply it, add %s", parameter.Name, d.Engine.ParameterFlag(parameter.Name, shown)))
	}
}

// warnOfUnseenDifferences tells of unproven differences in which the service sees
// no change. Storing one would not apply it, and would hide it for good.
func (d *Deployment) warnOfUnseenDifferences(p *PreparedChangeSet) {
	if !p.IsEmpty() {
		return
	}
	var addresses []string
	for judged := range p.judged.Changes() {
		isResource := judged.Change.Type.Name != ""
		if isResource && slices.ContainsFunc(judged.Differences, mayBeUnseenEdit) {
			addresses = append(addresses, p.judged.Secrets.ScrubWords(judged.Change.Address))
		}
	}
	if len(addresses) > 0 {
		d.say("warning: CloudFormation sees no change in " + listed(addresses) + ", and will not update it. " +
			"If the unproven difference matters, deploy it together with another edit to that resource.")
	}
}

// mayBeUnseenEdit leaves out what get-template has lost, and defaults, which have a warning of their own.
func mayBeUnseenEdit(d judge.Difference) bool {
	isExplained := d.Cause == verdict.NotReadBack || d.Cause == verdict.NotDeployed
	return d.Verdict == verdict.Unproven && len(d.Path) > 0 && !isExplained
}

// readBack fails unless the stack now has what was prepared.
func (d *Deployment) readBack(ctx context.Context, p *PreparedChangeSet) error {
	now, err := d.Stack.account.Stack(ctx, d.Stack.name)
	if err != nil {
		return fmt.Errorf("%s was deployed, but could not be read back: %w", d.Stack.name, err)
	}
	after := &PreparedChangeSet{stack: now, template: p.template, set: p.set}
	if err := after.judge(ctx, d.Knowledge, nil, nil); err != nil {
		return err
	}

	own, nested := after.unstoredEdits(verdict.Real, verdict.Needless)
	if len(own) > 0 || after.IsEdited() {
		return fmt.Errorf("the edit did not land: %s was updated, but as it is read back it still differs in %s\n"+
			"Check whether someone else deployed at the same time, and deploy again",
			now.name, cmp.Or(listed(own), "its template"))
	}
	if len(nested) > 0 {
		return fmt.Errorf("%s was updated, but %w", now.name, errDroppedInNested(nested))
	}
	return nil
}
