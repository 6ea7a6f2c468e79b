package terraform

import (
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/trueplan/trueplan/internal/input"
	"github.com/trueplan/trueplan/internal/plan"
)

// Read reads plan JSON of format 0.1 to 1.x in one pass.
func Read(json io.Reader, options Options) (*Document, error) {
	d := &Document{
		options:       options,
		json:          input.NewJSON(json),
		plan:          plan.Plan{Engine: traits},
		sections:      map[string]bool{},
		types:         map[typeKey]*usedType{},
		records:       map[string]stateRecord{},
		wantedRecords: map[string]bool{},
		wantedBlocks:  map[string]bool{},
	}
	if err := d.json.Object(d.readSection); err != nil {
		return nil, d.json.Explain(err)
	}
	if err := d.json.End(); err != nil {
		return nil, d.json.Explain(err)
	}
	d.json = nil
	return d, d.checkIsPlan()
}

// errState is for a state, or the output of `show -json` without a plan, given in place of a plan.
var errState = errors.New("is a state, not a plan; run `tofu plan -out=PLAN`, then `tofu show -json PLAN` " +
	"(without PLAN, `show` prints the state)")

// readSection reads the value of one top-level key.
func (d *Document) readSection(key string) (err error) {
	isNull := d.json.Peek() == 'n' // as a filter leaves it that matched nothing
	defer func() { d.sections[key] = !isNull }()
	switch key {
	case "format_version", "plan_format_version":
		return d.readVersion()
	case "timestamp":
		d.timestamp, err = d.json.Text()
	case "terraform_version":
		d.engineVersion, err = d.json.Text()
	case "variables":
		d.variables, err = d.json.Value()
	case "resource_changes":
		return d.json.List(d.readResourceChange)
	case "resource_drift":
		return d.json.List(d.readDrift)
	case "deferred_changes":
		return d.json.List(d.readDeferred)
	case "output_changes":
		return d.json.Object(d.readOutput)
	case "prior_state":
		return d.readState()
	case "configuration":
		return d.readConfiguration()
	case "relevant_attributes":
		return d.readRelevant()
	case "values", "lineage", "serial":
		return errState
	case "planned_values":
		return d.skipModules()
	case "applyable", "provider_schemas", "provider_format_version":
		return d.json.Skip()
	default:
		return d.readSmallSection(key)
	}
	return err
}

// readVersion refuses another major version of the format, and notes a newer minor one.
func (d *Document) readVersion() (err error) {
	const newestMinor = 2
	if d.formatVersion, err = d.json.Text(); err != nil {
		return err
	}

	major, minorText, _ := strings.Cut(d.formatVersion, ".")
	minor, err := strconv.Atoi(minorText)
	if err != nil || (major != "0" && major != "1") {
		return fmt.Errorf("has format_version %.12q, and this trueplan reads 0.1 to 1.x; upgrade trueplan",
			d.formatVersion)
	}
	if major == "1" && minor > newestMinor {
		d.plan.Notify(plan.Info,
			"The plan's format, "+d.formatVersion+", is newer than 1.2, the newest that trueplan knows.")
	}
	return nil
}

// checkIsPlan refuses JSON that would otherwise read as a plan with no changes.
func (d *Document) checkIsPlan() error {
	has := d.sections
	hasVersion := d.formatVersion != ""
	hasPlanSection := has["planned_values"] || has["resource_drift"] || has["output_changes"]
	hasOnlyVersions := len(has) == 1 || (len(has) == 2 && has["terraform_version"])
	switch {
	case has["resource_changes"] || (hasVersion && hasPlanSection):
		return nil
	case has["errored"] && len(d.plan.Notices) > 0:
		return nil
	case has["provider_schemas"]:
		return errors.New("is a provider schema, not a plan; pass it with --schema, beside the plan")
	case hasVersion && hasOnlyVersions: // as an empty state is shown
		return errState
	}
	return errors.New("has neither resource_changes nor planned_values, so it is not a whole plan; " +
		"give it the output of `tofu show -json PLAN` unfiltered")
}

// skipModules passes over one resource at a time, since a single module may be most of the plan.
func (d *Document) skipModules() error {
	switch d.json.Peek() {
	case '[':
		return d.json.List(d.skipModules)
	case '{':
		return d.json.Object(func(key string) error {
			if key == "root_module" || key == "child_modules" {
				return d.skipModules()
			}
			return d.json.Skip()
		})
	}
	return d.json.Skip()
}

// withinKey returns a reader of an object that reads the value of one key, and skips the others.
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
