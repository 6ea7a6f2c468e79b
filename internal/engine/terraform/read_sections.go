package terraform

import (
	"fmt"
	"strings"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/value"
)

const erroredMessage = "The plan errored: it is partial, and cannot be applied. " +
	"Fix the error that the engine printed, and plan again."

// readSmallSection reads a section that is small enough to hold whole. One that is not known makes
// the report incomplete, since it may list changes.
func (d *Document) readSmallSection(key string) error {
	section, err := d.json.Value()
	if err != nil {
		return err
	}

	switch key {
	case "errored":
		if section.IsTrue() {
			d.plan.Notify(plan.Errored, erroredMessage)
		}
	case "complete":
		if section.Text() == "false" {
			d.plan.Notify(plan.Info,
				"The engine calls this plan incomplete, as with -target: another plan may show more changes.")
		}
	case "checks":
		for _, check := range section.Items() {
			d.noteCheck(check)
		}
	case "condition_results":
		for _, result := range section.Items() {
			d.noteConditionResult(result)
		}
	case "action_invocations", "deferred_action_invocations":
		for _, invocation := range section.Items() {
			d.addInvocation(invocation)
		}
	default:
		if !section.IsZero() {
			const format = "The plan has a section that trueplan does not know, %.60q. " +
				"Review it in the engine's own output."
			d.plan.Notify(plan.Incomplete, fmt.Sprintf(format, key))
		}
	}
	return nil
}

// noteCheck adds a notice for each instance on which a check or a condition fails.
func (d *Document) noteCheck(check value.Value) {
	instances := check.Get("instances").Items()
	if len(instances) == 0 {
		instances = []value.Value{check}
	}
	for _, checked := range instances {
		status := checked.Get("status").Text()
		if status != "fail" && status != "error" {
			continue
		}

		var problems []string
		for _, problem := range checked.Get("problems").Items() {
			problems = append(problems, problem.Get("message").Text())
		}
		d.plan.Notify(plan.FailedCheck, checkMessage(checked.Get("address", "to_display").Text(), problems))
	}
}

// noteConditionResult is noteCheck for the form that only Terraform 1.2 writes.
func (d *Document) noteConditionResult(result value.Value) {
	if result.Get("result").Text() != "false" || result.Get("unknown").IsTrue() {
		return
	}
	message := checkMessage(result.Get("address").Text(), result.Get("error_message").Strings())
	d.plan.Notify(plan.FailedCheck, message)
}

func checkMessage(address string, problems []string) string {
	return strings.TrimSpace("A check fails on " + address + ". " + strings.Join(problems, " "))
}

// addInvocation adds a provider's action, such as calling a function.
func (d *Document) addInvocation(invocation value.Value) {
	if deferred := invocation.Get("action_invocation"); !deferred.IsUnset() {
		invocation = deferred
	}

	change := &plan.Change{
		Identity: plan.Identity{
			Address: invocation.Get("address").Text(),
			Type:    d.typeOf("action", invocation.Get("provider_name").Text(), invocation.Get("type").Text()),
		},
		Action: plan.Invoke,
	}
	if trigger := invocation.Get("lifecycle_action_trigger", "triggering_resource_address").Text(); trigger != "" {
		change.Reason = "triggered by " + trigger
	}

	raw := rawChange{
		after:          invocation.Get("config_values"),
		unknown:        invocation.Get("config_unknown"),
		afterSensitive: invocation.Get("config_sensitive"),
	}
	_, change.After = raw.values()
	d.plan.Changes = append(d.plan.Changes, change)
}

// readRelevant reads the attributes that some change uses. The list has no
// edges, but it tells which unknowns go anywhere.
func (d *Document) readRelevant() error {
	d.relevant = map[string][]value.Path{}
	return d.json.List(func() error {
		item, err := d.json.Value()
		resource := item.Get("resource").Text()
		d.relevant[resource] = append(d.relevant[resource], pathOf(item.Get("attribute")))
		return err
	})
}
