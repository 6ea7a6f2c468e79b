package terraform

import (
	"cmp"
	"slices"
	"strings"
	"sync"

	"github.com/trueplan/trueplan/internal/engine/terraform/addr"
	"github.com/trueplan/trueplan/internal/engine/terraform/source"
	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/secret"
	"github.com/trueplan/trueplan/internal/value"
)

// This file adds what it takes to compare a plan with a baseline.

// listIDs gives the plan the ids of all its objects, unless some were skipped.
func (d *Document) listIDs() {
	if d.unchangedCount > len(d.unchanged) || !d.sections["resource_changes"] {
		return
	}
	d.plan.IDs = make(map[string]string, len(d.changed)+len(d.unchanged))
	for _, in := range slices.Concat(d.changed, d.unchanged) {
		change := in.change
		if in.isData() || change.Deposed != "" || change.Before.IsUnset() {
			continue
		}
		address := cmp.Or(change.PreviousAddress, change.Address)
		d.plan.IDs[address] = change.Before.Get("id").Text()
	}
}

// noteWhatNoValueShows records what a create or a destroy does besides: the commands that it
// runs, the write-only values that it sends, and the provider that it goes through.
func (d *Document) noteWhatNoValueShows() {
	for _, in := range d.changed {
		change, block := in.change, d.root.block(in.Address)
		if block == nil || (change.Action != plan.Create && change.Action != plan.Delete) {
			continue
		}
		isCreated := change.Action == plan.Create
		if block.hasProvisioners || (isCreated && setsWriteOnly(change, block)) {
			change.EditLimits().SendsUnseen = true
		}
		if isCreated {
			change.Settings = aliasOf(block.providerKey)
		}
	}
}

// aliasOf is absent for a default provider.
func aliasOf(providerKey string) value.Value {
	withoutModule := providerKey[strings.LastIndexByte(providerKey, ':')+1:]
	if _, alias, isAliased := strings.Cut(withoutModule, "."); isAliased {
		return value.NewString(alias)
	}
	return value.Value{}
}

// setsWriteOnly searches a copy, since the change itself is to get no difference from it.
func setsWriteOnly(change *plan.Change, block *blockConfig) bool {
	searched := *change
	searched.ReportedDiffs = nil
	writeOnlySearch{change: &searched}.object(nil, change.After, []value.Value{block.expressions}, change.Schema)
	return len(searched.ReportedDiffs) > 0
}

// addDigests hashes the configuration behind each change that awaits an unknown. Only a
// saved plan will do, since a folder may have been edited.
func (d *Document) addDigests() {
	if d.source == nil || d.source.Saved == nil {
		return
	}
	secrets := sync.OnceValue(d.knownSecrets)
	digests := source.NewDigests(d.source, func(name string) string {
		given := d.variables.Get(name, "value")
		_, isSecret := secrets().Mask(value.NewObject(value.Field{Key: name, Value: given}))
		if isSecret || given.Kind() == value.Absent {
			return ""
		}
		return given.Fingerprint()
	})

	for _, in := range d.changed {
		if in.isData() || IsAwaited(in.change.After) {
			in.change.EditSource().Digest = digests.Resource(in.Address)
		}
	}
	for _, output := range d.outputs {
		if IsAwaited(output.After) {
			name, _ := addr.OutputName(output.Address)
			output.EditSource().Digest = digests.Output(name)
		}
	}
}

func (d *Document) knownSecrets() *secret.Known {
	known := &secret.Known{}
	for _, text := range d.plan.Secrets {
		known.Add(text)
	}
	for _, in := range slices.Concat(d.changed, d.unchanged) {
		known.AddMarked(in.change.After)
	}
	return known
}
