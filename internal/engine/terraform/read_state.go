package terraform

import (
	"github.com/trueplan/trueplan/internal/engine/terraform/addr"
	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/value"
)

// stateRecord is what the prior state adds to a change.
type stateRecord struct {
	dependsOn []string // static addresses, transitive
	tainted   bool
}

// withinKey returns a reader of objects that has use for one key.
func (d *Document) withinKey(name string, read func() error) func() error {
	return func() error {
		return d.json.Object(func(key string) error {
			if key == name {
				return read()
			}
			return d.json.Skip()
		})
	}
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

func (d *Document) readStateResource() error {
	var e rawChange
	var record stateRecord
	needsRecord := func() bool { return e.address == "" || !d.sections["resource_changes"] || d.wantedRecords[e.address] }
	needsValues := func() bool {
		return e.mode != "managed" && (e.typeName == "" || e.provider == "" || d.wantsType(e.mode, e.provider, e.typeName))
	}
	err := d.json.Object(func(key string) (err error) {
		var v value.Value
		switch {
		case key == "address":
			e.address, err = d.json.Text()
		case key == "mode":
			e.mode, err = d.json.Name()
		case key == "type" && e.mode != "managed":
			e.typeName, err = d.json.Name()
		case key == "provider_name" && e.mode != "managed":
			e.provider, err = d.json.Name()
		case key == "deposed_key":
			e.deposed, err = d.json.Text()
		case key == "values" && needsValues():
			e.after, err = d.json.Value()
		case key == "sensitive_values" && needsValues():
			e.afterSensitive, err = d.json.Value()
		case key == "depends_on" && needsRecord():
			v, err = d.json.Value()
			record.dependsOn = v.Strings()
		case key == "tainted":
			v, err = d.json.Value()
			record.tainted = v.IsTrue()
		default:
			err = d.json.SkipSmall()
		}
		return err
	})
	if e.deposed == "" && (record.tainted || record.dependsOn != nil) {
		d.records[e.address] = record
	}
	if e.mode == "data" && needsValues() {
		change := &plan.Change{
			Identity: plan.Identity{Address: e.address, Type: d.typeOf(e.mode, e.provider, e.typeName)},
			Action:   plan.NoOp,
		}
		_, change.After = e.values()
		change.Before = change.After
		d.keepUnchanged(&instance{Address: addr.Parse(e.address), change: change})
	}
	return err
}
