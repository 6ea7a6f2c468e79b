package rules

import (
	"path"
	"slices"
	"strings"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/value"
)

// A short name is looked up at home: in the account or project, and the region
// or zone, of the resource that holds it. It stands for a full name only if
// nothing gives it another place to be looked up in.

// byField stands for the kind of object that a schema's own field is named for.
const byField = "*"

// isNamedFor reports whether the field names an object of a kind, as
// log_group_name does one of "log-group".
func (s *MatchContext) isNamedFor(kind string) bool {
	field, kind := plan.NormalizeName(s.Field), plan.NormalizeName(strings.ReplaceAll(kind, "-", ""))
	endsIn := func(ending string) bool { return strings.HasSuffix(field, kind+ending) }
	return s.Attribute && slices.ContainsFunc([]string{"", "name", "id", "arn", "identifier"}, endsIn)
}

// pointsAway reports whether a field of the resource, or one beside the value,
// names a place that is not among homes. Such a field's name ends in one of
// endings, as subnetwork_project does in "project".
func (s *MatchContext) pointsAway(endings []string, homes ...string) bool {
	for _, object := range []value.Value{s.Resource, s.Parent} {
		for key, field := range object.Fields() {
			name := plan.NormalizeName(key)
			namesPlace := slices.ContainsFunc(endings, func(ending string) bool { return strings.HasSuffix(name, ending) })
			if namesPlace && key != s.Field && isAway(field, homes) {
				return true
			}
		}
	}
	return false
}

func isAway(place value.Value, homes []string) bool {
	if !place.IsVisible() && !place.IsComposite() {
		return !place.Is(value.Unconfigured)
	}
	return place.Kind() == value.String && place.Text() != "" && !slices.Contains(homes, path.Base(place.Text()))
}
