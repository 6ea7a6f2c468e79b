package rules

import (
	"path"
	"slices"
	"strings"
	"sync/atomic"

	"github.com/trueplan/trueplan/internal/relation"
	"github.com/trueplan/trueplan/internal/value"
)

// releaseState is what a helm_release's state shows of the release in the cluster.
// The provider plans nothing for drift in a release's values, but every update
// is an upgrade, and so puts it back. Only the state's `metadata` tells.
type releaseState uint8

const (
	notShown releaseState = iota // the state does not say
	atRest                       // an upgrade would render the same chart with the same values
	drifted                      // the release holds other values than its arguments give
)

// helmRelease is the state of a helm_release.
type helmRelease struct {
	attributes value.Value
	naming     Naming
}

// assessedRelease is a release with the answer of assess.
type assessedRelease struct {
	helmRelease
	state releaseState
}

// lastRelease spares parsing a release's values again for each of its attributes.
var lastRelease atomic.Pointer[assessedRelease]

// helmReleaseIs returns the test behind a rule's `while`.
func helmReleaseIs(wanted releaseState) state {
	return func(live value.Value, naming Naming) bool {
		release := helmRelease{live, naming}
		last := lastRelease.Load()
		if last == nil || last.naming != naming || !value.Identical(last.attributes, live) {
			last = &assessedRelease{release, release.assess()}
			lastRelease.Store(last)
		}
		return last.state == wanted
	}
}

func (r helmRelease) get(names ...string) value.Value { return r.naming.Follow(r.attributes, names) }

// assess compares the values that the release holds with those that its arguments give.
func (r helmRelease) assess() releaseState {
	held, isHeldKnown := relation.JSON(r.get("metadata", "values"))
	given, isGivenKnown := r.givenValues()
	switch {
	case !isHeldKnown || !isGivenKnown || r.get("chart").IsEmpty():
		return notShown
	case !relation.SameHelmValues(held, given):
		// An upgrade that gives no values keeps the release's, and a release
		// that shows none may have them withheld.
		if held.IsEmpty() || given.IsEmpty() {
			return notShown
		}
		return drifted
	case holdsNull(given):
		// An install and an upgrade render a null differently, and the state does not say which came last.
		return notShown
	case r.hasPinnedChart() && !r.doesMoreThanRender():
		return atRest
	}
	return notShown
}

func holdsNull(v value.Value) bool {
	return v.Kind() == value.Null || slices.ContainsFunc(v.Items(), holdsNull)
}

// givenValues returns what the arguments send. Sensitive and write-only values
// are left out of `metadata`, so with those nothing can be compared.
func (r helmRelease) givenValues() (value.Value, bool) {
	if r.usesAny("set_sensitive", "set_wo", "set_wo_revision", "set_list", "set_string") {
		return value.Value{}, false
	}
	files := r.get("values")
	sets := r.get("set")
	if !files.IsVisible() || !sets.IsVisible() {
		return value.Value{}, false
	}
	var settings []relation.HelmSetting
	for _, set := range sets.Items() {
		kind := set.Get("type").Text()
		if !slices.Contains([]string{"", "auto", "string"}, kind) {
			return value.Value{}, false
		}
		settings = append(settings, relation.HelmSetting{
			Name: set.Get("name").Text(), Value: set.Get("value").Text(), AsText: kind == "string",
		})
	}
	return relation.HelmValues(files.Strings(), settings)
}

// hasPinnedChart reports whether the arguments name the very chart and version
// that is installed, in a repository. A range, a folder or an archive's address
// may give another chart when it is read again.
func (r helmRelease) hasPinnedChart() bool {
	scheme, _, _ := strings.Cut(r.get("repository").Text(), "://")
	if !slices.Contains([]string{"https", "http", "oci"}, scheme) {
		return false
	}

	chart := r.get("chart").Text()
	isLocal := strings.HasPrefix(chart, ".") || path.IsAbs(chart)
	if scheme == "oci" && !isLocal {
		chart = path.Base(chart)
	}

	version := strings.TrimPrefix(r.get("version").Text(), "v")
	installed := strings.TrimPrefix(r.get("metadata", "version").Text(), "v")
	return chart == r.get("metadata", "chart").Text() && version != "" && version == installed
}

// doesMoreThanRender reports whether an upgrade also restarts pods, replaces
// objects, runs a program or fetches dependencies.
func (r helmRelease) doesMoreThanRender() bool {
	hasPostRenderer := !r.get("postrender", "binary_path").IsEmpty()
	return hasPostRenderer || r.usesAny("recreate_pods", "force_update", "dependency_update")
}

// usesAny reports whether any of the arguments is set to more than its zero value.
func (r helmRelease) usesAny(arguments ...string) bool {
	return slices.ContainsFunc(arguments, func(name string) bool { return !r.get(name).IsZero() })
}
