//go:build unix

package oracle

import (
	"cmp"
	"slices"
	"sync"
	"testing"

	"github.com/trueplan/trueplan/e2e/lab"
)

// What the long run must reach.
const (
	leastEdits     = 2000
	leastRealEdits = 500
)

func TestOracle(t *testing.T) {
	t.Parallel()
	rounds := quickRounds()
	if *long {
		rounds = longRounds()
	}
	shared := startRealServices(t)
	total := &tally{rows: map[string]counts{}}
	var played sync.Map
	t.Cleanup(func() {
		t.Logf("resources:\n%s", total)
		isWhole := !slices.ContainsFunc(rounds, func(r round) bool { _, was := played.Load(r.seed); return !was })
		if isWhole {
			requireSubstance(t, total)
		}
	})

	t.Run("learning", func(t *testing.T) {
		t.Parallel()
		checkLearning(t, shared)
	})
	for _, r := range rounds {
		t.Run(r.String(), func(t *testing.T) {
			t.Parallel()
			s := shared
			if r.catalogue.name == mockedAWS.name {
				s = servers{moto: lab.StartMoto(t)}
			}
			r.check(t, r.play(t, s), total)
			played.Store(r.seed, true)
		})
	}
}

func (r round) check(t *testing.T, o outcome, total *tally) {
	for _, s := range o.specimens {
		for _, checked := range s.resources() {
			faults := o.faults(checked)
			total.add(r.engine, checked.kind, o.count(checked, len(faults) > 0))
			if len(faults) > 0 {
				t.Error(r.describe(checked, faults))
			}
		}
	}
	for _, s := range o.withdrawn {
		total.add(r.engine, s.kind, counts{refused: 1})
	}
	if len(o.earlyErrors)+len(o.bareErrors) > 0 {
		t.Logf("refused by the bare engine:\n%s%s", o.earlyErrors, o.bareErrors)
	}
}

// requireSubstance fails a run that found nothing wrong only because too little was put to the test.
func requireSubstance(t *testing.T, total *tally) {
	for _, row := range []string{onRealServices, string(moto)} {
		c := total.rows[row]
		if c.cleared == 0 || c.cured == 0 || c.changed == 0 {
			t.Errorf("%s: %d cleared, %d cured and %d changed; want some of each", row, c.cleared, c.cured, c.changed)
		}
		if c.refused*10 > c.edits {
			t.Errorf("%s: the bare engine refused %d edits and made %d; fix the generator", row, c.refused, c.edits)
		}
	}
	for _, s := range []service{kubernetes, postgreSQL, vault} {
		if total.rows[string(s)].cured == 0 {
			t.Errorf("%s: nothing was cured, so no cure was put to the test", s)
		}
	}
	for _, engine := range lab.TerraformEngines {
		if total.rows["on "+engine].spared == 0 {
			t.Errorf("%s: nothing was spared, so no stage was put to the test", engine)
		}
	}
	all, onReal := total.rows[inAll].edits, total.rows[onRealServices].edits
	if *long && *size == 0 && (all < leastEdits || onReal < leastRealEdits) {
		t.Errorf("%d edits, %d on real services; want %d and %d", all, onReal, leastEdits, leastRealEdits)
	}
}

// quickRounds makes every chosen edit once, and a few random ones. The AWS provider is slow to start, so it runs
// on one engine.
func quickRounds() []round {
	rounds := []round{{
		catalogue:   mockedAWS,
		engine:      "tofu",
		recipes:     slices.Concat(mockedAWS.traps, mockedAWS.respellings()),
		randomEdits: cmp.Or(*size, 25),
	}}
	for _, engine := range lab.TerraformEngines {
		rounds = append(rounds, round{catalogue: realServices, engine: engine, randomEdits: cmp.Or(*size, 12)})
	}
	onServices := rounds[1:]
	for i, chosen := range slices.Concat(realServices.traps, realServices.respellings()) {
		dealtTo := &onServices[i%len(onServices)]
		if !dealtTo.takes(chosen.kind) {
			dealtTo = &onServices[0]
		}
		dealtTo.recipes = append(dealtTo.recipes, chosen)
	}
	for _, engine := range lab.TerraformEngines {
		rounds = append(rounds, stagedRound(realServices, engine, cmp.Or(*size, 3)))
	}
	return withSeeds(rounds)
}

// longRounds gives each catalogue three rounds on each engine. The first has every chosen edit, and the last is staged.
func longRounds() (rounds []round) {
	for _, engine := range lab.TerraformEngines {
		for _, c := range []catalogue{mockedAWS, realServices} {
			random := round{catalogue: c, engine: engine, randomEdits: cmp.Or(*size, 155), long: true}
			chosen := random
			chosen.recipes = slices.Concat(c.traps, c.respellings())
			rounds = append(rounds, chosen, random)
		}
	}
	for _, engine := range lab.TerraformEngines {
		for _, c := range []catalogue{mockedAWS, realServices} {
			rounds = append(rounds, stagedRound(c, engine, cmp.Or(*size, 40)))
		}
	}
	return withSeeds(rounds)
}

func withSeeds(rounds []round) []round {
	for i := range rounds {
		rounds[i].seed = *firstSeed + uint64(i)
	}
	return rounds
}
