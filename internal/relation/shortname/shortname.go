// Package shortname decides when a short name stands for a full cloud identifier.
//
// A service looks a short name up where the resource that holds it lives: in its account or project, and its
// region or zone. So a short name stands for a full one only if that lives there too, and no other field of
// the resource sends the service elsewhere.
package shortname

import (
	"path"
	"slices"
	"strings"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/value"
)

// ByField stands in place of a service or a collection. It means the kind of object that
// the field is named for.
const ByField = "*"

// Reference is a field that names another object, on one side of a change.
type Reference struct {
	// Field is the field's name.
	Field string
	// IsAttribute is set if that name comes from a provider's schema, and is not a key that the user chose.
	IsAttribute bool
	// IsOld is set on the side that describes the resource as it exists.
	IsOld bool
	// Resource and Parent, the object that holds the field, are this side's.
	Resource, Parent value.Value
	// Live is the resource as it exists, which says where it lives.
	Live value.Value
}

// nameEndings may follow a kind in the name of a field that holds one.
var nameEndings = []string{"", "name", "id", "arn", "identifier"}

// isNamedFor reports whether the field names an object of a kind, as log_group_name does a "log-group".
func (r Reference) isNamedFor(kind string) bool {
	field := plan.NormalizeName(r.Field)
	kind = plan.NormalizeName(strings.ReplaceAll(kind, "-", ""))

	endsIn := func(ending string) bool { return strings.HasSuffix(field, kind+ending) }
	return r.IsAttribute && slices.ContainsFunc(nameEndings, endsIn)
}

// pointsElsewhere reports whether a field of the resource, or one beside the reference, names a place that is
// not one of the resource's own. Such a field's name has one of the endings, as subnetwork_project has "project".
func (r Reference) pointsElsewhere(endings []string, ownPlaces ...string) bool {
	for _, object := range []value.Value{r.Resource, r.Parent} {
		for key, field := range object.Fields() {
			if key != r.Field && hasEnding(key, endings) && mayBeElsewhere(field, ownPlaces) {
				return true
			}
		}
	}
	return false
}

func hasEnding(key string, endings []string) bool {
	name := plan.NormalizeName(key)
	return slices.ContainsFunc(endings, func(ending string) bool { return strings.HasSuffix(name, ending) })
}

// mayBeElsewhere takes a place that cannot be seen for another one, unless it is the provider's to fill in.
func mayBeElsewhere(place value.Value, ownPlaces []string) bool {
	if !place.IsVisible() && !place.IsComposite() {
		return !place.Is(value.Unconfigured)
	}
	if place.Kind() != value.String || place.Text() == "" {
		return false
	}
	return !slices.Contains(ownPlaces, path.Base(place.Text()))
}
