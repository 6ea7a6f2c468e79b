//go:build unix

package oracle

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
)

// catalogue is the kinds that share a configuration.
type catalogue struct {
	name  string
	kinds []*kind
	// sinks are the kinds of dependants. Each has the holes <name> and <value>, and no settings.
	sinks []*kind
	// replacedSink is the one of them that a new value replaces.
	replacedSink *kind
	// traps are mixes of edits that are known to be hard, and that chance would seldom give.
	traps []recipe
}

// recipe is a chosen edit. It starts from the first value of each setting.
type recipe struct {
	kind *kind
	make func(d draft)
}

var (
	realServices = catalogue{
		name:  "services",
		kinds: slices.Concat(kubernetesKinds, helmKinds, postgreSQLKinds, vaultKinds),
		sinks: []*kind{configMapSink, secretTypeSink, helmSink, functionSink, vaultSecretSink},
		traps: slices.Concat(kubernetesTraps, helmTraps, postgreSQLTraps, vaultTraps),

		replacedSink: secretTypeSink,
	}
	mockedAWS = catalogue{
		name:  "aws",
		kinds: awsKinds,
		sinks: []*kind{parameterSink, trustPolicySink, policyDescriptionSink},
		traps: awsTraps,

		replacedSink: policyDescriptionSink,
	}
)

// respellings returns a recipe for each row of spellings.
func (c catalogue) respellings() (recipes []recipe) {
	for _, k := range c.kinds {
		for _, s := range k.settings {
			for _, row := range s.rowsWithSpellings() {
				recipes = append(recipes, recipe{k, func(d draft) { d.respell(s, row) }})
			}
		}
	}
	return recipes
}

// generate returns the specimens of a round: those of its recipes, and then the random ones.
func (r round) generate() (specimens []*specimen) {
	start := func(k *kind) draft {
		d := newDraft(k, r.seed, len(specimens))
		d.sinks = r.catalogue.sinks
		specimens = append(specimens, d.specimen)
		return d
	}
	for _, chosen := range r.recipes {
		if r.takes(chosen.kind) {
			chosen.make(start(chosen.kind))
		}
	}

	kinds := slices.DeleteFunc(slices.Clone(r.catalogue.kinds), func(k *kind) bool { return !r.takes(k) })
	random := rand.New(rand.NewPCG(r.seed, 0))
	for range r.randomEdits {
		d := start(pickByWeight(random, kinds, func(k *kind) int { return k.weight }))
		d.shuffleSettings()
		d.mix()
	}
	return specimens
}

func (r round) takes(k *kind) bool {
	tooCostly := k.longOnly && !r.long
	tooNew := k.writeOnly && r.engine == "terraform"
	return !tooCostly && !tooNew
}

func newDraft(k *kind, seed uint64, index int) draft {
	label := fmt.Sprintf("n%03d", index)
	values := map[string]string{}
	for _, s := range k.settings {
		values[s.name] = s.rows[0][0]
	}
	return draft{
		specimen: &specimen{
			label:  label,
			kind:   k,
			names:  [2]string{anyWorld + label, anyWorld + label},
			values: [2]map[string]string{values, maps.Clone(values)},
		},
		random: rand.New(rand.NewPCG(seed, uint64(index)+1)),
	}
}
