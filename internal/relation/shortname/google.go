package shortname

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"github.com/trueplan/trueplan/internal/relation"
	"github.com/trueplan/trueplan/internal/value"
)

// googleCollections lists, for each scope, the collections that a short name
// is looked up in there and nowhere else. Instance templates, health checks,
// backend services, disks and the like exist in two scopes, and each field
// picks one in its own way.
var googleCollections = map[relation.GoogleScope][]string{
	relation.ProjectWide: {"topics", "subscriptions", "secrets", "datasets", "instances"},
	relation.Global:      {"externalVpnGateways", "interconnects"},
	relation.Regional: {
		"routers", "vpnGateways", "targetVpnGateways", "vpnTunnels", "targetPools", "interconnectAttachments",
		"nodeTemplates", "networkAttachments", "serviceAttachments",
	},
	relation.Zonal:   {"instances", "nodeGroups"},
	relation.Located: {"services", "clusters", "connectors", "repositories", "functions", "workflows", "queues"},
}

// googlePlaces end the names of fields that give a project or a place in one.
var googlePlaces = []string{"project", "projectid", "region", "zone", "location"}

// OfGoogleLink returns the short name that stands for a link into the collection, which may be ByField.
func (r Reference) OfGoogleLink(link, collection string) (string, bool) {
	if collection == ByField && r.isOwnName(link) {
		return path.Base(link), true
	}

	name, ok := relation.ParseGoogleName(link)
	if !ok || !r.isInCollection(name, collection) {
		return "", false
	}

	scope := googleScopeOf(r.Live)
	if !scope.holds(name) || r.pointsElsewhere(googlePlaces, scope.project, scope.region, scope.zone, scope.location) {
		return "", false
	}
	return name.Name, true
}

// isOwnName reports whether a link is the resource's own, in its field `name`.
func (r Reference) isOwnName(link string) bool {
	isName := r.Field == "name" && r.Live.Get("name").Text() == link
	return isName && relation.SameGoogleLink(link, r.Live.Get("id").Text())
}

func (r Reference) isInCollection(name relation.GoogleName, collection string) bool {
	if collection != ByField {
		return name.Collection == collection
	}
	hasOneScope := slices.Contains(googleCollections[name.Scope], name.Collection)
	return hasOneScope && r.isNamedFor(singularOf(name.Collection))
}

func singularOf(collection string) string {
	if stem, ok := strings.CutSuffix(collection, "ies"); ok {
		return stem + "y"
	}
	return strings.TrimSuffix(collection, "s")
}

// googleScope is where a resource lives. What its attributes do not say is empty.
type googleScope struct{ project, region, zone, location string }

func googleScopeOf(live value.Value) googleScope {
	// A place may be given as a link, which ends in its name.
	place := func(attribute string) string {
		text := live.Get(attribute).Text()
		return text[strings.LastIndexByte(text, '/')+1:]
	}
	scope := googleScope{
		project:  live.Get("project").Text(),
		region:   place("region"),
		zone:     place("zone"),
		location: place("location"),
	}

	// The zone europe-west1-b lies in the region europe-west1.
	dash := strings.LastIndexByte(scope.zone, '-')
	if scope.region == "" && dash > 0 {
		scope.region = scope.zone[:dash]
	}
	return scope
}

// holds reports whether the named object lives here.
func (s googleScope) holds(name relation.GoogleName) bool {
	var place string
	switch name.Scope {
	case relation.Regional:
		place = s.region
	case relation.Zonal:
		place = s.zone
	case relation.Located:
		place = cmp.Or(s.location, s.region)
	case relation.ProjectWide, relation.Global:
	}
	return name.Project == s.project && name.Place == place
}
