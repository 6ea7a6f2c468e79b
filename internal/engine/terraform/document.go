package terraform

import (
	"slices"
	"unique"

	"github.com/trueplan/trueplan/internal/engine/terraform/addr"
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
	options Options
	// json is the input, until Read returns.
	json *input.JSON
	// sections has the top-level keys so far. One whose value is null is false.
	sections map[string]bool
	types    map[typeKey]*usedType
	lastType *usedType

	plan          plan.Plan
	formatVersion string
	engineVersion string
	timestamp     string
	// lacksSensitiveMarks is set if a change does not say which of its values are secret, as in old plans.
	lacksSensitiveMarks bool
	variables           value.Value

	changed []*instance
	// unchanged has the resources with no change that are wanted as evidence. unchangedCount counts the others too.
	unchanged      []*instance
	unchangedCount int
	// unchangedAddresses has those of all managed resources with no change.
	unchangedAddresses addressList
	outputs            []*plan.Change

	// records has what the prior state says of the addresses in wantedRecords.
	records       map[string]stateRecord
	wantedRecords map[string]bool
	// root is the configuration of the static addresses in wantedBlocks, or nil if the plan has none.
	root         *moduleConfig
	wantedBlocks map[string]bool
	// regions has the constant region of each configuration of the AWS provider, by its key.
	regions map[string]string
	// relevant has, by resource, the attributes that some change uses. It is nil if the plan does not list them.
	relevant map[string][]value.Path

	// source and rules are set by UseSource.
	source *source.Source
	rules  *rules.Set
	// Evaluations counts the named values that Plan evaluated from the source.
	Evaluations int
}

// instance is a resource instance, changed or not.
type instance struct {
	addr.Address
	change *plan.Change
	// triggered is set if replace_triggered_by is the reason for a replacement.
	triggered bool
}

func (in *instance) isData() bool { return in.Mode() == addr.Data }

func changesOf(instances []*instance) []*plan.Change {
	changes := slices.Grow([]*plan.Change(nil), len(instances))
	for _, in := range instances {
		changes = append(changes, in.change)
	}
	return changes
}

// Plan gives the document in the judge's terms. The schemas may be nil.
func (d *Document) Plan(schemas Schemas) *plan.Plan {
	d.attachSchemas(schemas)
	d.noteTainted()

	resolver := d.newResolver()
	for _, in := range d.changed {
		d.markUnconfigured(in, resolver)
		noteUnseen(in.change, d.root.block(in.Address))
	}
	for _, in := range d.changed {
		in.change.Dependencies = resolver.dependencies(in)
		in.change.Block = unique.Make(in.Static()).Value() // its instances share one text
		in.change.Prerequisites = d.records[in.change.Address].dependsOn
	}
	for _, output := range d.outputs {
		output.Dependencies = resolver.outputDependencies(output)
		d.noteUnmasked(output)
	}

	d.noteMovables(resolver)

	planned := d.valuesAsPlanned()
	if d.source != nil {
		d.predict()
	} else {
		d.notePassedOver()
	}
	d.markUnvetted(planned)

	d.addUnchangedSecrets()
	d.addVariableSecrets()
	d.addDigests()
	d.noteWhatNoValueShows()
	d.listIDs()
	d.listIgnoredEdits()
	d.addNotices()

	whole := d.plan // a pointer into the document would keep all of it in memory
	return &whole
}

func (d *Document) attachSchemas(schemas Schemas) {
	for _, in := range slices.Concat(d.changed, d.unchanged) {
		in.change.Schema = schemas.Of(in.change.Type)
	}
	for _, change := range d.plan.Drift {
		change.Schema = schemas.Of(change.Type)
	}
}

// noteTainted takes the reason for a replacement from the state, since old formats give none.
func (d *Document) noteTainted() {
	for _, in := range d.changed {
		change := in.change
		if change.Action == plan.Replace && change.Reason == "" && d.records[change.Address].tainted {
			applyReason(change, "tainted")
		}
	}
}

// addNotices says what a reader should know of the plan as a whole.
func (d *Document) addNotices() {
	if len(d.plan.Drift) > 0 && !d.sections["resource_changes"] {
		d.plan.Notify(plan.DriftOnly, onlyRefreshes)
	}
	if d.lacksSensitiveMarks {
		d.plan.Notify(plan.Info, "This old plan does not mark secrets, so only those with a telling name "+
			"or shape are masked. Pass --schema to mask the rest.")
	}
}

const onlyRefreshes = "This plan only refreshes: applying it accepts the drift into the state."
