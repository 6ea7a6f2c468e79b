package terraform

import (
	"github.com/trueplan/trueplan/internal/engine/terraform/addr"
	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/value"
)

// stateRecord is what the prior state adds to a change.
type stateRecord struct {
	// dependsOn has the static addresses of all that the resource depends on, at any distance.
	dependsOn []string
	tainted   bool
}

// readState takes from prior_state the dependencies of what changes, and the
// data sources that were read during the plan.
func (d *Document) readState() error {
	return d.withinKey("values", d.withinKey("root_module", d.readStateModule))()
}

func (d *Document) readStateModule() error {
	return d.json.Object(func(key string) error {
		switch key {
		case "resources":
			return d.json.List(d.readStateResource)
		case "child_modules":
			return d.json.List(d.readStateModule)
		}
		return d.json.SkipSmall()
	})
}

// readStateResource keeps a resource's record, and its values as an unchanged instance if no other section has them.
func (d *Document) readStateResource() error {
	var raw rawChange
	var record stateRecord
	err := d.json.Object(func(key string) error { return d.readStateField(key, &raw, &record) })

	if raw.deposed == "" && (record.tainted || record.dependsOn != nil) {
		d.records[raw.address] = record
	}
	if raw.mode != "" && raw.deposed == "" && d.wantsStateValues(&raw) {
		change := &plan.Change{
			Identity: plan.Identity{Address: raw.address, Type: d.typeOf(raw.mode, raw.provider, raw.typeName)},
			Action:   plan.NoOp,
		}
		_, change.After = raw.values()
		change.Before = change.After
		d.keepUnchanged(&instance{Address: addr.Parse(raw.address), change: change})
	}
	return err
}

// readStateField reads one key of a resource in the state, or skips it if the keys so far show that it is of no use.
func (d *Document) readStateField(key string, raw *rawChange, record *stateRecord) (err error) {
	var v value.Value
	switch {
	case key == "address":
		raw.address, err = d.json.Text()
	case key == "mode":
		raw.mode, err = d.json.Name()
	case key == "type" && d.mayWantFromState(raw):
		raw.typeName, err = d.json.Name()
	case key == "provider_name" && d.mayWantFromState(raw):
		raw.provider, err = d.json.Name()
	case key == "deposed_key":
		raw.deposed, err = d.json.Text()
	case key == "values" && d.wantsStateValues(raw):
		raw.after, err = d.json.Value()
	case key == "sensitive_values" && d.wantsStateValues(raw):
		raw.afterSensitive, err = d.json.Value()
	case key == "depends_on" && d.wantsRecord(raw.address):
		v, err = d.json.Value()
		record.dependsOn = v.Strings()
	case key == "tainted":
		v, err = d.json.Value()
		record.tainted = v.IsTrue()
	default:
		err = d.json.SkipSmall()
	}
	return err
}

// mayWantFromState is false for a managed resource, whose values resource_changes has too.
// Only a plan that just refreshes has drift and lacks that section.
func (d *Document) mayWantFromState(raw *rawChange) bool {
	onlyRefreshes := len(d.plan.Drift) > 0 && !d.sections["resource_changes"]
	return raw.mode != addr.Managed || onlyRefreshes
}

// wantsStateValues reports whether to keep a resource of the state, as far as its keys so far tell.
func (d *Document) wantsStateValues(raw *rawChange) bool {
	if !d.mayWantFromState(raw) {
		return false
	}
	return raw.typeName == "" || raw.provider == "" || d.wantsType(raw)
}

// wantsRecord is also true where the address or the changes are still to come.
func (d *Document) wantsRecord(address string) bool {
	return address == "" || !d.sections["resource_changes"] || d.wantedRecords[address]
}
