//go:build unix

package oracle

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/trueplan/trueplan/e2e/lab"
)

// round is one configuration and one edit of it, on one engine.
type round struct {
	catalogue   catalogue
	engine      string
	seed        uint64
	recipes     []recipe
	randomEdits int
	long        bool
	// isStaged puts the twin world under `run --staged`.
	isStaged bool
}

// outcome is all that was seen in a round. Its maps are by address.
type outcome struct {
	specimens []*specimen
	// withdrawn are the specimens that never came to the edit's apply, for the reasons in earlyErrors.
	withdrawn   []*specimen
	earlyErrors engineErrors
	// sourced is the report on the saved plan, and plain the one on its JSON alone.
	sourced, plain map[string]change
	// before and after are read around the bare apply, and the others in the twin world.
	before, after, beforeRun, afterRun map[string]reading
	cures                              map[string]string
	bareErrors, runErrors              engineErrors
	// stages is nil unless the round is staged.
	stages *stagesTold
}

// Most of an apply goes on waiting for the service.
const parallelism = "-parallelism=30"

var applyAtOnce = []string{"apply", "-json", "-auto-approve", parallelism}

func (r round) String() string {
	name := r.catalogue.name
	if r.isStaged {
		name += "-staged"
	}
	return fmt.Sprintf("%s/%s/seed=%d", name, r.engine, r.seed)
}

// play makes the edit in two worlds: with the bare engine in one, and under `trueplan run` in its twin.
func (r round) play(t *testing.T, s servers) outcome {
	o := outcome{specimens: r.generate(), earlyErrors: engineErrors{}}
	bare := newWorld(t, r.engine, fmt.Sprintf("s%dbare", r.seed), s)
	twin := newWorld(t, r.engine, fmt.Sprintf("s%dtwin", r.seed), s)
	t.Cleanup(func() { r.keepIfFailed(t, bare, twin) })

	r.build(&o, bare, twin)
	o.before = bare.readAll(o.specimens, before)
	o.beforeRun = twin.readAll(o.specimens, before)
	checkSameStart(t, o.before, o.beforeRun)

	r.plan(&o, bare)
	awaitRun := func() lab.Result { return r.runStaged(&o, twin) }
	if !r.isStaged {
		twin.Write("main.tf", twin.own(r.configuration(o.specimens, after)))
		awaitRun = twin.Start(twin.Command(trueplan(t), slices.Concat([]string{"run", "--", twin.Program}, applyAtOnce)...))
	}

	bare.Write("plan.json", bare.Bare("show", "-json", "plan.tfplan").Exits(0).Stdout)
	o.sourced = bare.explain("report.json", "plan.json", "--source", "plan.tfplan")
	o.plain = bare.explain("report-without-source.json", "plan.json")
	o.bareErrors = errorsOf(t, bare.Bare("apply", "-json", parallelism, "plan.tfplan"))
	o.after = bare.readAll(o.specimens, after)

	run := awaitRun()
	twin.Write("run.txt", run.Stderr)
	o.cures, o.runErrors = curesOf(run.Stderr), errorsOf(t, run)
	o.afterRun = twin.readAll(o.specimens, after)
	return o
}

// build applies the old configuration with the bare engine, and makes the drift.
func (r round) build(o *outcome, worlds ...*world) {
	var applies []func() lab.Result
	for _, w := range worlds {
		old := w.own(r.configuration(o.specimens, before))
		w.Write("before/main.tf", old)
		w.Write("main.tf", old)
		w.Init()
		applies = append(applies, w.Start(w.Command(w.Program, applyAtOnce...)))
	}
	for i, w := range worlds {
		o.withdraw(errorsOf(w.T, applies[i]()))
	}
	for _, w := range worlds {
		for _, s := range o.specimens {
			if s.drift != nil {
				s.drift.apply(w, w.own(s.names[before]))
			}
		}
	}
}

// plan saves the bare engine's plan of the new configuration.
func (r round) plan(o *outcome, w *world) {
	for {
		w.Write("main.tf", w.own(r.configuration(o.specimens, after)))
		failed := errorsOf(w.T, w.Bare("plan", "-json", parallelism, "-out=plan.tfplan"))
		if len(failed) == 0 {
			return
		}
		if !o.withdraw(failed) {
			w.T.Fatalf("the new configuration could not be planned:\n%s", failed)
		}
	}
}

// withdraw takes out the specimens that the bare engine cannot create or plan, and reports whether there were any.
// A provider may refuse a mix of values, or break its own plan by respelling what a dependant reads.
func (o *outcome) withdraw(failed engineErrors) bool {
	maps.Copy(o.earlyErrors, failed)
	all := o.specimens
	o.specimens = nil
	for _, s := range all {
		if len(failed.of(s)) > 0 {
			o.withdrawn = append(o.withdrawn, s)
		} else {
			o.specimens = append(o.specimens, s)
		}
	}
	return len(o.specimens) < len(all)
}

func (r round) configuration(specimens []*specimen, when side) string {
	parts := []string{serviceProviders}
	if r.catalogue.name == mockedAWS.name {
		parts = []string{awsProviders(r.seed, when)}
	}
	for _, s := range specimens {
		parts = append(parts, "# "+strings.Join(s.edits, "; ")+"\n"+s.configuration(when))
	}
	return strings.Join(parts, "\n")
}

const serviceProviders = `terraform {
  required_providers {
    kubernetes = { source = "registry.terraform.io/hashicorp/kubernetes" }
    helm       = { source = "registry.terraform.io/hashicorp/helm" }
    postgresql = { source = "registry.terraform.io/hashicorp/postgresql" }
    vault      = { source = "registry.terraform.io/hashicorp/vault" }
  }
}

provider "vault" { skip_child_token = true }
`

// checkSameStart checks the oracle itself: each object is found, and reads the same in both worlds.
func checkSameStart(t *testing.T, bare, twin map[string]reading) {
	for address, found := range bare {
		if found.content["exists"] == "false" {
			t.Errorf("%s was applied, and the oracle cannot find it", address)
		} else if paths := differing(found.content, twin[address].content); len(paths) > 0 {
			t.Errorf("%s differs between the worlds before any edit:\n%s", address, sideBySide(paths, found, twin[address]))
		}
	}
}

// keepIfFailed copies the configurations, the plan and the reports to the folder that -oracle.keep names.
func (r round) keepIfFailed(t *testing.T, bare, twin *world) {
	if *keep == "" || !t.Failed() {
		return
	}
	for name, w := range map[string]*world{"bare": bare, "twin": twin} {
		folder := filepath.Join(*keep, fmt.Sprintf("seed-%d", r.seed), name)
		lab.Must(t, os.RemoveAll(w.Path(".terraform")))
		lab.Must(t, os.RemoveAll(folder))
		lab.Must(t, os.CopyFS(folder, os.DirFS(w.Dir)))
	}
}
