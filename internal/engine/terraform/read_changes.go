package terraform

import (
	"slices"
	"strings"

	"github.com/trueplan/trueplan/internal/engine/terraform/addr"
	"github.com/trueplan/trueplan/internal/input"
	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/value"
)

// rawChange is one element of resource_changes, as written.
type rawChange struct {
	address, previous, deposed string
	mode, provider, typeName   string
	// action is the list of actions, joined by commas.
	action, reason string

	before, after, unknown          value.Value
	beforeSensitive, afterSensitive value.Value
	beforeIdentity, afterIdentity   value.Value
	replacePaths, importing         value.Value
}

// field returns where the value of a key of the `change` object goes, or nil.
func (raw *rawChange) field(key string) *value.Value {
	switch key {
	case "before":
		return &raw.before
	case "after":
		return &raw.after
	case "after_unknown":
		return &raw.unknown
	case "before_sensitive":
		return &raw.beforeSensitive
	case "after_sensitive":
		return &raw.afterSensitive
	case "before_identity":
		return &raw.beforeIdentity
	case "after_identity":
		return &raw.afterIdentity
	case "replace_paths":
		return &raw.replacePaths
	}
	return nil
}

// check refuses a change that is incomplete or too large.
func (raw *rawChange) check() error {
	if raw.address == "" || raw.action == "" {
		return input.Malformed("a change has no address or no actions")
	}
	if max(raw.before.Len(), raw.after.Len(), raw.unknown.Len(), raw.afterSensitive.Len()) > maxAttributes {
		return input.Malformed("a resource has more than 2,000 attributes")
	}
	return nil
}

// isUnchanged reports whether an apply does nothing at all with the resource, not even a move or an import.
func (raw *rawChange) isUnchanged() bool {
	isMoved := raw.previous != "" && raw.previous != raw.address
	return raw.action == "no-op" && raw.importing.IsUnset() && !isMoved
}

func (raw *rawChange) changesIdentity() bool {
	hasBoth := !raw.beforeIdentity.IsUnset() && !raw.afterIdentity.IsUnset()
	return hasBoth && !value.Equal(raw.beforeIdentity, raw.afterIdentity)
}

// addressParts are the keys that an address can be made from, besides the mode and the type.
var addressParts = []string{"module_address", "name", "index"}

// maxAttributes is far beyond any provider's schema. Work on a resource grows with the square of this.
const maxAttributes = 2000

// readEntry reads a resource's change, as resource_changes, resource_drift and deferred_changes have it.
func (d *Document) readEntry() (raw rawChange, err error) {
	var parts value.Value
	err = d.json.Object(func(key string) (err error) {
		switch key {
		case "address":
			raw.address, err = d.json.Text()
		case "previous_address":
			raw.previous, err = d.json.Text()
		case "deposed":
			raw.deposed, err = d.json.Text()
		case "mode":
			raw.mode, err = d.json.Name()
		case "type":
			raw.typeName, err = d.json.Name()
		case "provider_name":
			raw.provider, err = d.json.Name()
		case "action_reason":
			raw.reason, err = d.json.Name()
		case "change":
			err = d.readChange(&raw)
		default:
			if raw.address != "" || !slices.Contains(addressParts, key) {
				return d.json.SkipSmall()
			}
			var part value.Value
			part, err = d.json.Value()
			parts = parts.With(key, part)
		}
		return err
	})

	// The drift entries of early 1.0 releases have no address.
	name := parts.Get("name").Text()
	if raw.address == "" && raw.typeName != "" && name != "" {
		raw.address = addr.Join(parts.Get("module_address").Text(), raw.mode, raw.typeName, name, parts.Get("index"))
	}
	if err != nil {
		return raw, err
	}
	return raw, raw.check()
}

// readChange reads the `change` object of a resource or an output.
func (d *Document) readChange(raw *rawChange) error {
	// Most of a plan is the values of resources that do not change.
	skipValues := false
	return d.json.Object(func(key string) (err error) {
		switch key {
		case "actions":
			err = d.readActions(raw)
			hasType := raw.typeName != "" && raw.provider != ""
			skipValues = raw.action == "no-op" && hasType && !d.wantsUnchanged(raw)
			return err
		case "importing":
			raw.importing, err = d.json.Value()
			return err
		}

		field := raw.field(key)
		if field == nil || skipValues {
			return d.json.SkipSmall()
		}
		*field, err = d.json.Value()
		return err
	})
}

func (d *Document) readActions(raw *rawChange) error {
	const maxActions = 8
	return d.json.List(func() error {
		word, err := d.json.Name()
		if strings.Count(raw.action, ",") > maxActions {
			return input.Malformed("a change has too many actions")
		}
		if raw.action != "" {
			word = raw.action + "," + word
		}
		raw.action = word
		return err
	})
}

// wantsType reports whether the options ask for the unchanged resources of a type.
func (d *Document) wantsType(raw *rawChange) bool {
	if d.options.KeepAll {
		return true
	}
	return d.use(typeKey{raw.mode, raw.provider, raw.typeName}).isEvidence
}

// wantsUnchanged reports whether to keep a resource that does not change.
func (d *Document) wantsUnchanged(raw *rawChange) bool {
	return d.unchangedCount < maxUnchangedCompared || d.wantsType(raw)
}

// readResourceChange reads one element of resource_changes, and files it as changed or unchanged.
func (d *Document) readResourceChange() error {
	raw, err := d.readEntry()
	if err != nil || isEphemeral(raw.mode, raw.action) {
		return err
	}

	if raw.isUnchanged() {
		if d.wantsUnchanged(&raw) {
			d.keepUnchanged(d.newInstance(&raw))
		}
		d.unchangedCount++
		if raw.mode != addr.Data {
			d.unchangedAddresses.add(raw.address)
		}
		return nil
	}

	in := d.newInstance(&raw)
	d.changed = append(d.changed, in)
	d.plan.Changes = append(d.plan.Changes, in.change)
	if raw.deposed == "" && isUpdateOrReplace(in.change) {
		d.wantedRecords[raw.address] = true
	}
	return nil
}

// newInstance converts an entry, and asks for its block to be kept when the configuration is read.
func (d *Document) newInstance(raw *rawChange) *instance {
	in := &instance{
		Address:   addr.Parse(raw.address),
		change:    d.changeOf(raw),
		triggered: raw.reason == "replace_by_triggers",
	}
	d.wantedBlocks[in.Static()] = true
	return in
}

// keepUnchanged keeps a resource as evidence, and hands it to the judge too if a rule may cite it.
func (d *Document) keepUnchanged(in *instance) {
	d.unchanged = append(d.unchanged, in)

	change := in.change
	if d.options.NeedsUnchanged != nil && d.options.NeedsUnchanged(change.Type) {
		resource := plan.Resource{Address: change.Address, Type: change.Type, Values: change.After}
		d.plan.Unchanged = append(d.plan.Unchanged, resource)
	}
}

func (d *Document) readDrift() error {
	raw, err := d.readEntry()
	if err == nil && raw.action != "no-op" {
		d.plan.Drift = append(d.plan.Drift, d.changeOf(&raw))
	}
	return err
}

// readDeferred reads a change that the engine puts off to a later plan.
func (d *Document) readDeferred() error {
	var raw rawChange
	var reason string
	err := d.json.Object(func(key string) (err error) {
		switch key {
		case "reason":
			reason, err = d.json.Name()
		case "resource_change":
			raw, err = d.readEntry()
		default:
			err = d.json.SkipSmall()
		}
		return err
	})
	if err != nil {
		return err
	}
	if raw.address == "" {
		return input.Malformed("a deferred change has no resource_change")
	}

	d.plan.Changes = append(d.plan.Changes, &plan.Change{
		Identity: plan.Identity{Address: raw.address, Type: d.typeOf(raw.mode, raw.provider, raw.typeName)},
		Action:   plan.Update,
		Reason:   "deferred: " + strings.ReplaceAll(reason, "_", " "),
		ReportedDiffs: []plan.ReportedDiff{{
			Kind:     plan.NoValues,
			Evidence: "The engine cannot plan this yet. So far it expects: " + raw.action + ".",
			Remedy:   "Apply this plan, and plan again.",
		}},
	})
	return nil
}

// readOutput reads one element of output_changes. Of an unchanged output it keeps only a secret.
func (d *Document) readOutput(name string) error {
	raw := rawChange{address: addr.Output(name)}
	if err := d.readChange(&raw); err != nil {
		return err
	}
	if raw.action == "" {
		return input.Malformed("an output has no actions")
	}

	change := &plan.Change{
		Identity: plan.Identity{Address: raw.address},
		Action:   actionOf(raw.action),
		Values:   plan.Values{ExactBytes: true},
	}
	change.Before, change.After = raw.values()
	switch change.Action {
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

	d.outputs = append(d.outputs, change)
	d.plan.Changes = append(d.plan.Changes, change)
	return nil
}

// changeOf puts a resource's entry in the judge's terms.
func (d *Document) changeOf(raw *rawChange) *plan.Change {
	change := &plan.Change{
		Identity: plan.Identity{
			Address: raw.address,
			Deposed: raw.deposed,
			Type:    d.typeOf(raw.mode, raw.provider, raw.typeName),
		},
		Action: actionOf(raw.action),
	}
	if raw.previous != raw.address {
		change.PreviousAddress = raw.previous
	}
	change.Before, change.After = raw.values()

	applyReason(change, raw.reason)
	applyMoveAndImport(change, !raw.importing.IsUnset())
	for _, path := range raw.replacePaths.Items() {
		change.AddForcing(pathOf(path))
	}
	noteKindOfReplacement(change, raw.action)
	if change.Action == plan.Update {
		noteInvisibleUpdate(change, raw)
	}

	hasMarks := raw.beforeSensitive.Kind() != value.Absent || raw.afterSensitive.Kind() != value.Absent
	if raw.action != "no-op" && !hasMarks {
		d.lacksSensitiveMarks = true
	}
	return change
}

// forgetSetting is what makes the engine forget an object that it would destroy.
const forgetSetting = "lifecycle.destroy"

// noteKindOfReplacement says what becomes of the old object, where it is not simply destroyed first.
func noteKindOfReplacement(change *plan.Change, action string) {
	switch {
	case change.Action == plan.Replace && strings.Contains(action, "forget"):
		change.Requested = true
		change.EditDisposal().RetainedBy = forgetSetting
		change.Notes = append(change.Notes, plan.OldIsForgotten)
	case action == "create,delete":
		change.Notes = append(change.Notes, plan.CreatedFirst)
	}
}

// noteInvisibleUpdate records the reasons for an update that its values do not show.
func noteInvisibleUpdate(change *plan.Change, raw *rawChange) {
	if raw.changesIdentity() {
		change.ReportedDiffs = append(change.ReportedDiffs, plan.ReportedDiff{
			Kind:     plan.EngineConfirmed,
			Evidence: "The resource's identity changes.",
		})
	}
	if hasOnlyNullSecrets(change.After) {
		change.ReportedDiffs = append(change.ReportedDiffs, plan.ReportedDiff{
			Kind:     plan.EngineListed,
			Evidence: "No visible value differs, but every secret is null, as in a sanitised plan.",
		})
	}
}
