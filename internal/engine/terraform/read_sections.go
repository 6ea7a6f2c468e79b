package terraform

import (
	"fmt"
	"strings"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/value"
)

const erroredMessage = "The plan errored: it is partial, and cannot be applied. Mend the error that the engine printed, and plan again."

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
			d.plan.Notify(plan.Info, "The engine calls this plan incomplete, as with -target: another plan may show more changes.")
		}
	case "checks":
		for _, check := range section.Items() {
			d.noteCheck(check)
		}
	case "condition_results": // Terraform 1.2 only
		for _, result := range section.Items() {
			if result.Get("result").Text() == "false" && !result.Get("unknown").IsTrue() {
				d.plan.Notify(plan.FailedCheck, checkMessage(result.Get("address").Text(), result.Get("error_message").Strings()))
			}
		}
	case "action_invocations", "deferred_action_invocations":
		for _, invocation := range section.Items() {
			d.addInvocation(invocation)
		}
	default:
		if !section.IsZero() {
			d.plan.Notify(plan.Incomplete, fmt.Sprintf("The plan has a section that trueplan does not know, %.60q. Review it in the engine's own output.", key))
		}
	}
	return nil
}

func (d *Document) noteCheck(check value.Value) {
	fails := func(v value.Value) bool { return v.Get("status").Text() == "fail" || v.Get("status").Text() == "error" }
	instances := check.Get("instances").Items()
	if len(instances) == 0 {
		instances = []value.Value{check}
	}
	for _, checked := range instances {
		if !fails(checked) {
			continue
		}
		var problems []string
		for _, problem := range checked.Get("problems").Items() {
			problems = append(problems, problem.Get("message").Text())
		}
		d.plan.Notify(plan.FailedCheck, checkMessage(checked.Get("address", "to_display").Text(), problems))
	}
}

func checkMessage(address string, problems []string) string {
	return strings.TrimSpace("A check fails on " + address + ". " + strings.Join(problems, " "))
}

// addInvocation adds a provider's action, such as calling a function.
func (d *Document) addInvocation(invocation value.Value) {
	if deferred := invocation.Get("action_invocation"); !deferred.IsUnset() {
		invocation = deferred
	}
	e := rawChange{
		after: invocation.Get("config_values"), unknown: invocation.Get("config_unknown"),
		afterSensitive: invocation.Get("config_sensitive"),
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
	_, change.After = e.values()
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
