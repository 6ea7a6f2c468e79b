package terraform

import (
	"slices"
	"strings"

	"github.com/trueplan/trueplan/internal/engine/terraform/addr"
	"github.com/trueplan/trueplan/internal/input"
	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/value"
)

// instance is a resource instance, changed or not.
type instance struct {
	addr.Address
	change *plan.Change
	// triggered is set if replace_triggered_by is the reason for a replacement.
	triggered bool
}

func (in *instance) isData() bool { return strings.HasPrefix(in.Block, "data.") }

// rawChange is one element of resource_changes, as written.
type rawChange struct {
	address, previous, deposed string
	mode, provider, typeName   string
	action, reason             string

	before, after, unknown          value.Value
	beforeSensitive, afterSensitive value.Value
	beforeIdentity, afterIdentity   value.Value
	replacePaths, importing         value.Value
}

// addressParts are the keys that an address can be made from, besides the mode and the type.
var addressParts = []string{"module_address", "name", "index"}

// maxAttributes is far beyond any provider's schema. Work on a resource grows with the square of this.
const maxAttributes = 2000

func (d *Document) readEntry() (e rawChange, err error) {
	var parts value.Value
	err = d.json.Object(func(key string) (err error) {
		switch key {
		case "address":
			e.address, err = d.json.Text()
		case "previous_address":
			e.previous, err = d.json.Text()
		case "deposed":
			e.deposed, err = d.json.Text()
		case "mode":
			e.mode, err = d.json.Name()
		case "type":
			e.typeName, err = d.json.Name()
		case "provider_name":
			e.provider, err = d.json.Name()
		case "action_reason":
			e.reason, err = d.json.Name()
		case "change":
			err = d.readChange(&e)
		default:
			if e.address != "" || !slices.Contains(addressParts, key) {
				return d.json.SkipSmall()
			}
			var part value.Value
			part, err = d.json.Value()
			parts = parts.With(key, part)
		}
		return err
	})
	// The drift entries of early 1.0 releases have no address.
	if name := parts.Get("name").Text(); e.address == "" && e.typeName != "" && name != "" {
		e.address = addr.Join(parts.Get("module_address").Text(), e.mode, e.typeName, name, parts.Get("index"))
	}
	if err == nil && (e.address == "" || e.action == "") {
		err = input.Malformed("a change has no address or no actions")
	}
	if err == nil && max(e.before.Len(), e.after.Len(), e.unknown.Len(), e.afterSensitive.Len()) > maxAttributes {
		err = input.Malformed("a resource has more than 2,000 attributes")
	}
	return e, err
}

func (d *Document) readChange(e *rawChange) error {
	// Most of a plan is the values of resources that do not change.
	skip := false
	return d.json.Object(func(key string) (err error) {
		var into *value.Value
		switch key {
		case "actions":
			err = d.readActions(e)
			skip = e.action == "no-op" && e.typeName != "" && e.provider != "" && !d.wantsUnchanged(e)
			return err
		case "importing":
			e.importing, err = d.json.Value()
			return err
		case "before":
			into = &e.before
		case "after":
			into = &e.after
		case "after_unknown":
			into = &e.unknown
		case "before_sensitive":
			into = &e.beforeSensitive
		case "after_sensitive":
			into = &e.afterSensitive
		case "before_identity":
			into = &e.beforeIdentity
		case "after_identity":
			into = &e.afterIdentity
		case "replace_paths":
			into = &e.replacePaths
		}
		if into == nil || skip {
			return d.json.SkipSmall()
		}
		*into, err = d.json.Value()
		return err
	})
}

func (d *Document) readActions(e *rawChange) error {
	const maxActions = 8
	return d.json.List(func() error {
		word, err := d.json.Name()
		if strings.Count(e.action, ",") > maxActions {
			return input.Malformed("a change has too many actions")
		}
		if e.action != "" {
			word = e.action + "," + word
		}
		e.action = word
		return err
	})
}

func (d *Document) wantsType(mode, provider, typeName string) bool {
	return d.options.KeepAll || d.options.NeedsUnchanged != nil && d.options.NeedsUnchanged(d.typeOf(mode, provider, typeName))
}

// wantsUnchanged reports whether to keep a resource that does not change.
func (d *Document) wantsUnchanged(e *rawChange) bool {
	return d.unchangedCount < maxUnchangedCompared || d.wantsType(e.mode, e.provider, e.typeName)
}

func (d *Document) readResourceChange() error {
	e, err := d.readEntry()
	if err != nil || isEphemeral(e.mode, e.action) {
		return err
	}
	plain := e.action == "no-op" && e.importing.IsUnset() && (e.previous == "" || e.previous == e.address)
	isWanted := !plain || d.wantsUnchanged(&e)
	if plain {
		d.unchangedCount++
	}
	if !isWanted {
		return nil
	}
	in := &instance{Address: addr.Parse(e.address), change: d.changeOf(&e), triggered: e.reason == "replace_by_triggers"}
	d.wantedBlocks[in.Static()] = true
	if plain {
		d.keepUnchanged(in)
		return nil
	}
	d.changed, d.plan.Changes = append(d.changed, in), append(d.plan.Changes, in.change)
	if e.deposed == "" && (in.change.Action == plan.Update || in.change.Action == plan.Replace) {
		d.wantedRecords[e.address] = true
	}
	return nil
}

func (d *Document) keepUnchanged(in *instance) {
	d.unchanged = append(d.unchanged, in)
	if d.options.NeedsUnchanged != nil && d.options.NeedsUnchanged(in.change.Type) {
		d.plan.Unchanged = append(d.plan.Unchanged, plan.Resource{Address: in.change.Address, Type: in.change.Type, Values: in.change.After})
	}
}

func (d *Document) readDrift() error {
	e, err := d.readEntry()
	if err == nil && e.action != "no-op" {
		d.plan.Drift = append(d.plan.Drift, d.changeOf(&e))
	}
	return err
}

// readDeferred reads a change that the engine puts off to a later plan.
func (d *Document) readDeferred() error {
	var e rawChange
	var reason string
	err := d.json.Object(func(key string) (err error) {
		switch key {
		case "reason":
			reason, err = d.json.Name()
		case "resource_change":
			e, err = d.readEntry()
		default:
			err = d.json.SkipSmall()
		}
		return err
	})
	if err == nil && e.address == "" {
		err = input.Malformed("a deferred change has no resource_change")
	}
	d.plan.Changes = append(d.plan.Changes, &plan.Change{
		Identity: plan.Identity{Address: e.address, Type: d.typeOf(e.mode, e.provider, e.typeName)},
		Action:   plan.Update,
		Reason:   "deferred: " + strings.ReplaceAll(reason, "_", " "),
		ReportedDiffs: []plan.ReportedDiff{{
			Kind: plan.NoValues, Evidence: "The engine cannot plan this yet. So far it expects: " + e.action + ".",
			Remedy: "Apply this plan, and plan again.",
		}},
	})
	return err
}

func (d *Document) readOutput(name string) error {
	e := rawChange{address: "output." + name}
	if err := d.readChange(&e); err != nil {
		return err
	}
	if e.action == "" {
		return input.Malformed("an output has no actions")
	}
	change := &plan.Change{
		Identity: plan.Identity{Address: e.address},
		Action:   actionOf(e.action),
		Values:   plan.Values{ExactBytes: true},
	}
	switch change.Before, change.After = e.values(); change.Action {
	case plan.NoOp:
		if change.After.Is(value.Sensitive) && change.After.IsScalar() {
			d.addSecrets(change.After)
		}
		return nil
	case plan.Create:
		change.Before = value.Value{}
	case plan.Delete:
		change.After = value.Value{}
	}
	d.outputs, d.plan.Changes = append(d.outputs, change), append(d.plan.Changes, change)
	return nil
}

func (d *Document) changeOf(e *rawChange) *plan.Change {
	change := &plan.Change{
		Identity: plan.Identity{
			Address: e.address,
			Deposed: e.deposed,
			Type:    d.typeOf(e.mode, e.provider, e.typeName),
		},
		Action: actionOf(e.action),
	}
	if e.previous != e.address {
		change.PreviousAddress = e.previous
	}
	change.Before, change.After = e.values()
	applyReason(change, e.reason)
	applyMoveAndImport(change, !e.importing.IsUnset())
	for _, path := range e.replacePaths.Items() {
		change.Replacement.Paths = append(change.Replacement.Paths, pathOf(path))
	}
	switch {
	case strings.Contains(e.action, "forget") && change.Action == plan.Replace:
		change.Requested = true
		change.Notes = append(change.Notes, "The old object is forgotten, not destroyed.")
	case e.action == "create,delete":
		change.Notes = append(change.Notes, "The new object is created before the old one is destroyed.")
	case change.Action == plan.Update && !e.beforeIdentity.IsUnset() && !e.afterIdentity.IsUnset() && !value.Equal(e.beforeIdentity, e.afterIdentity):
		change.ReportedDiffs = append(change.ReportedDiffs, plan.ReportedDiff{Kind: plan.EngineConfirmed, Evidence: "The resource's identity changes."})
	}
	if change.Action == plan.Update && hasOnlyNullSecrets(change.After) {
		change.ReportedDiffs = append(change.ReportedDiffs, plan.ReportedDiff{Kind: plan.EngineListed, Evidence: "No visible value differs, but every secret is null, as in a sanitised plan."})
	}
	d.lacksSensitiveMarks = d.lacksSensitiveMarks || e.action != "no-op" && e.beforeSensitive.Kind() == value.Absent && e.afterSensitive.Kind() == value.Absent
	return change
}
