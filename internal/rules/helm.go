package rules

import (
	"path"
	"slices"
	"strings"
	"sync/atomic"

	"github.com/trueplan/trueplan/internal/relation"
	"github.com/trueplan/trueplan/internal/value"
)

// standing is what a helm_release's state shows of the release in the cluster.
// The provider plans nothing for drift in a release's values, but every update
// is an upgrade, and so puts it back. Only the state's `metadata` tells.
type standing uint8

const (
	unshown standing = iota
	atRest           // an upgrade would render the same chart with the same values
	drifted          // the release holds other values than its arguments give
)

// helmRelease is the state of a helm_release.
type helmRelease struct {
	attributes value.Value
	naming     Naming
}

type assessedRelease struct {
	helmRelease
	standing standing
}

// lastRelease spares parsing a release's values again for each of its attributes.
var lastRelease atomic.Pointer[assessedRelease]

func helmReleaseIs(wanted standing) state {
	return func(live value.Value, naming Naming) bool {
		release := helmRelease{live, naming}
		last := lastRelease.Load()
		if last == nil || last.helmRelease != release {
			last = &assessedRelease{release, release.assess()}
			lastRelease.Store(last)
		}
		return last.standing == wanted
	}
}

func (r helmRelease) get(names ...string) value.Value { return r.naming.Follow(r.attributes, names) }

func (r helmRelease) assess() standing {
	held, isHeldKnown := relation.JSON(r.get("metadata", "values"))
	given, isGivenKnown := r.givenValues()
	switch {
	case !isHeldKnown || !isGivenKnown || r.get("chart").IsEmpty():
		return unshown
	case !relation.SameHelmValues(held, given):
		// An upgrade that gives no values keeps the release's, and a release
		// that shows none may have them withheld.
		if held.IsEmpty() || given.IsEmpty() {
			return unshown
		}
		return drifted
	case holdsNull(given):
		// An install and an upgrade render a null differently, and the state does not say which came last.
		return unshown
	case r.hasPinnedChart() && !r.doesMoreThanRender():
		return atRest
	}
	return unshown
}

func holdsNull(v value.Value) bool {
	return v.Kind() == value.Null || slices.ContainsFunc(v.Items(), holdsNull)
}

// givenValues returns what the arguments send. Sensitive and write-only values
// are left out of `metadata`, so with those nothing can be compared.
func (r helmRelease) givenValues() (value.Value, bool) {
	isUsed := func(name string) bool { return !r.get(name).IsZero() }
	if slices.ContainsFunc([]string{"set_sensitive", "set_wo", "set_wo_revision", "set_list", "set_string"}, isUsed) {
		return value.Value{}, false
	}
	files, sets := r.get("values"), r.get("set")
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
	chart := r.get("chart").Text()
	if scheme == "oci" && !strings.HasPrefix(chart, ".") && !path.IsAbs(chart) {
		chart = path.Base(chart)
	}
	version := strings.TrimPrefix(r.get("version").Text(), "v")
	installed := strings.TrimPrefix(r.get("metadata", "version").Text(), "v")
	return slices.Contains([]string{"https", "http", "oci"}, scheme) &&
		chart == r.get("metadata", "chart").Text() && version != "" && version == installed
}

// doesMoreThanRender reports whether an upgrade also restarts pods, replaces
// objects, runs a program or fetches dependencies.
func (r helmRelease) doesMoreThanRender() bool {
	isOn := func(name string) bool { return !r.get(name).IsZero() }
	return slices.ContainsFunc([]string{"recreate_pods", "force_update", "dependency_update"}, isOn) ||
		!r.get("postrender", "binary_path").IsEmpty()
}
