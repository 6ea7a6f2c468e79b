package terraform

import (
	"cmp"
	"slices"
	"sync"

	"github.com/trueplan/trueplan/internal/engine/terraform/addr"
	"github.com/trueplan/trueplan/internal/engine/terraform/source"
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
			in.change.Source.Digest = digests.Resource(in.Address)
		}
	}
	for _, output := range d.outputs {
		if IsAwaited(output.After) {
			name, _ := addr.OutputName(output.Address)
			output.Source.Digest = digests.Output(name)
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
