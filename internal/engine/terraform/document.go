// Package terraform reads the plans of Terraform and OpenTofu, and holds all
// that trueplan knows of how those engines behave.
package terraform

import (
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/trueplan/trueplan/internal/engine/terraform/source"
	"github.com/trueplan/trueplan/internal/input"
	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/rules"
	"github.com/trueplan/trueplan/internal/value"
)

// Options say what to keep besides the changes.
type Options struct {
	// NeedsUnchanged reports whether unchanged resources of a type are evidence.
	NeedsUnchanged func(plan.Type) bool
	// KeepAll keeps every value, as evaluating the source needs.
	KeepAll bool
}

// Document is the output of `show -json`, less what no verdict needs.
type Document struct {
	options  Options
	json     *input.JSON
	sections map[string]bool // top-level keys
	types    map[[3]string]plan.Type

	plan                plan.Plan
	formatVersion       string // of the format
	engineVersion       string // its version
	timestamp           string
	lacksSensitiveMarks bool // a change does not say which values are secret
	variables           value.Value
	// changed has the entries that became changes; kept has the unchanged ones that are wanted.
	changed, unchanged []*instance
	outputs            []*plan.Change
	// unchangedCount counts the resources with no change, kept or not.
	unchangedCount int
	// wantedRecords has the addresses whose records in the state are wanted.
	wantedRecords map[string]bool
	records       map[string]stateRecord
	// wantedBlocks has the static addresses whose configuration is wanted.
	wantedBlocks map[string]bool
	root         *moduleConfig
	relevant     map[string][]value.Path

	source *source.Source
	rules  *rules.Set
	// Evaluations counts the named values that Plan evaluated from the source.
	Evaluations int
}

// Read reads plan JSON of format 0.1 to 1.x in one pass.
func Read(json io.Reader, options Options) (*Document, error) {
	d := &Document{
		options: options, json: input.NewJSON(json), plan: plan.Plan{Engine: engine}, sections: map[string]bool{}, types: map[[3]string]plan.Type{},
		wantedRecords: map[string]bool{}, records: map[string]stateRecord{}, wantedBlocks: map[string]bool{},
	}
	err := d.json.Object(d.readSection)
	if err == nil {
		err = d.json.End()
	}
	if err != nil {
		return nil, d.json.Explain(err)
	}
	d.json = nil
	return d, d.checkIsPlan()
}

var errState = errors.New("is a state, not a plan; run `tofu plan -out=PLAN`, then `tofu show -json PLAN` (without PLAN, `show` prints the state)")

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
	case "planned_values", "applyable", "provider_schemas", "provider_format_version":
		return d.json.Skip()
	default:
		return d.readSmallSection(key)
	}
	return err
}

func (d *Document) readVersion() (err error) {
	if d.formatVersion, err = d.json.Text(); err != nil {
		return err
	}
	major, minor, _ := strings.Cut(d.formatVersion, ".")
	newest, err := strconv.Atoi(minor)
	if err != nil || major != "0" && major != "1" {
		return fmt.Errorf("has format_version %.12q, and this trueplan reads 0.1 to 1.x; upgrade trueplan", d.formatVersion)
	}
	if major == "1" && newest > 2 {
		d.plan.Notify(plan.Info, "The plan's format, "+d.formatVersion+", is newer than 1.2, the newest that trueplan knows.")
	}
	return nil
}

func (d *Document) checkIsPlan() error {
	for _, key := range []string{"resource_changes", "planned_values", "resource_drift", "output_changes"} {
		if d.sections[key] && (d.formatVersion != "" || key == "resource_changes") {
			return nil
		}
	}
	switch {
	case d.sections["errored"] && len(d.plan.Notices) > 0:
		return nil
	case d.sections["provider_schemas"]:
		return errors.New("is a provider schema, not a plan; pass it with --schema, beside the plan")
	case d.formatVersion != "" && (len(d.sections) == 1 || len(d.sections) == 2 && d.sections["terraform_version"]):
		return errState
	}
	return errors.New("has neither resource_changes nor planned_values, so it is not a whole plan; give it the output of `tofu show -json PLAN` unfiltered")
}

func (d *Document) typeOf(mode, provider, name string) plan.Type {
	key := [3]string{mode, provider, name}
	if _, seen := d.types[key]; !seen {
		d.types[key] = TypeOf(mode, provider, name)
	}
	return d.types[key]
}

// TypeOf names a resource's type as the rules do. The mode is "managed" or "data".
func TypeOf(mode, provider, name string) plan.Type {
	// Before 0.13 the provider was `aws` or `aws.alias`, and not an address.
	short, _, _ := strings.Cut(provider[strings.LastIndexByte(provider, '/')+1:], ".")
	if short == "" {
		short, _, _ = strings.Cut(name, "_")
	}
	t := plan.Type{Provider: strings.TrimSuffix(short, "-beta"), Name: name}
	if mode == "data" {
		t.Name = "data." + name
	}
	return t
}

// Plan gives the document in the judge's terms. The schemas may be nil.
func (d *Document) Plan(schemas Schemas) *plan.Plan {
	for _, in := range d.changed {
		in.change.Schema = schemas.Of(in.change.Type)
		// Old formats give no reason for a replacement.
		if in.change.Action == plan.Replace && in.change.Reason == "" && d.records[in.change.Address].tainted {
			applyReason(in.change, "tainted")
		}
	}
	for _, in := range d.unchanged {
		in.change.Schema = schemas.Of(in.change.Type)
	}
	for _, change := range d.plan.Drift {
		change.Schema = schemas.Of(change.Type)
	}
	references := d.newResolver()
	for _, in := range d.changed {
		d.markUnconfigured(in, references)
		noteUnseen(in.change, d.root.block(in.Address))
	}
	for _, in := range d.changed {
		in.change.Dependencies = references.dependencies(in)
	}
	for _, output := range d.outputs {
		output.Dependencies = references.outputDependencies(output)
		d.noteUnmasked(output)
	}
	planned := d.valuesAsPlanned()
	if d.source != nil {
		d.predict()
	} else {
		d.notePassedOver()
	}
	d.markUnvetted(planned)
	d.addUnchangedSecrets()
	d.listIgnoredEdits()
	return d.finish()
}

const onlyRefreshes = "This plan only refreshes: applying it accepts the drift into the state."

func (d *Document) finish() *plan.Plan {
	for name, declared := range d.root.declaredVariables().Fields() {
		if declared.Get("sensitive").IsTrue() {
			d.addSecrets(d.variables.Get(name, "value"))
		}
	}
	if len(d.plan.Drift) > 0 && !d.sections["resource_changes"] {
		d.plan.Notify(plan.DriftOnly, onlyRefreshes)
	}
	if d.lacksSensitiveMarks {
		d.plan.Notify(plan.Info, "This old plan does not mark secrets, so only those with a telling name or shape are masked. Pass --schema to mask the rest.")
	}
	return &d.plan
}

func (d *Document) addSecrets(v value.Value) {
	v.Walk(func(_ value.Path, leaf value.Value) bool {
		if leaf.IsScalar() {
			d.plan.Secrets = append(d.plan.Secrets, leaf.Text())
		}
		return true
	})
}

// Types returns the names of the types that change or drift.
func (d *Document) Types() map[string]bool {
	names := map[string]bool{}
	for _, t := range d.types {
		names[t.Name] = true
	}
	return names
}
