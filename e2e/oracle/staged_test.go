//go:build unix

package oracle

import (
	"fmt"
	"regexp"
	"slices"

	"github.com/trueplan/trueplan/e2e/lab"
)

// stagedRound has edits that need stages, beside the random ones.
func stagedRound(c catalogue, engine string, randomEdits int) round {
	kinds := slices.DeleteFunc(slices.Clone(c.kinds), func(k *kind) bool {
		return !k.hasHole("name") || k.longOnly || k.writeOnly
	})
	r := round{catalogue: c, engine: engine, randomEdits: randomEdits, isStaged: true}
	if !*long {
		kinds = kinds[:1]
	}
	for _, k := range kinds {
		r.recipes = append(r.recipes,
			// The name comes back the same, and the object has an edit of its own, for which its dependant waits.
			recipe{k, func(d draft) {
				d.unsettle("name")
				onSetting(func(s setting) bool { return len(s.rows) > 1 }, draft.change)(d)
				d.readBy(c.replacedSink, k.outputs[0], throughTerraformData)
			}},
			// Its twin: the name does not, and so the replacement must be made.
			recipe{k, func(d draft) {
				d.unsettle("name")
				d.rename()
			}})
	}
	return r
}

// stagesTold is what `run --staged` said, by address.
type stagesTold struct {
	// spared has those that it says were not replaced, and unavoidable those that it warned of.
	spared, unavoidable map[string]bool
}

var (
	sparedPattern      = regexp.MustCompile(`(?m)^  (\S+): (?:changed in place, )?not replaced`)
	unavoidablePattern = regexp.MustCompile(`(?m)^trueplan: warning: (\S+) will be destroyed`)
)

func addressesIn(text string, pattern *regexp.Regexp) map[string]bool {
	found := map[string]bool{}
	for _, match := range pattern.FindAllStringSubmatch(text, -1) {
		found[match[1]] = true
	}
	return found
}

// runStaged makes the edit in stages. A failure would end the later stages for all, so
// what the bare apply has failed on is left alone, by targeting the others.
func (r round) runStaged(o *outcome, twin *world) lab.Result {
	twin.Write("main.tf", twin.own(r.configuration(o.specimens, after)))
	args := slices.Concat([]string{"run", "--staged", "--", twin.Program}, applyAtOnce)
	for _, s := range o.specimens {
		if len(o.bareErrors) > 0 && len(o.bareErrors.of(s)) == 0 {
			for _, target := range s.resources() {
				args = append(args, "-target="+target.address())
			}
		}
	}

	run := twin.Exec(trueplan(twin.T), args...)
	o.stages = &stagesTold{addressesIn(run.Stderr, sparedPattern), addressesIn(run.Stderr, unavoidablePattern)}
	return run
}

// wrongStage holds what the stages were to spare to the identity that the service gives it.
func (o outcome) wrongStage(r resource) string {
	if o.stages == nil || len(o.bareErrors.of(r.specimen)) > 0 {
		return ""
	}
	address := r.address()
	was, is := o.beforeRun[address], o.afterRun[address]
	isOwed := o.sourced[address].isNeedless() && !o.stages.unavoidable[address]
	renewed := differing(was.identity, is.identity)
	if len(renewed) == 0 || (!o.stages.spared[address] && !isOwed) {
		return ""
	}
	return fmt.Sprintf("`run --staged` was to spare it, and it is a new object.\nBefore and after:\n%s",
		sideBySide(renewed, was, is))
}
