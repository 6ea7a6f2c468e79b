package rules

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

func googleLink(a *arguments) Behaviour {
	collection := a.text("collection")
	b := respell(func(v, other value.Value, site *MatchContext) value.Value {
		_, isOtherLink := relation.GoogleLink(other.Text())
		if !isOtherLink {
			if name, ok := site.googleName(v.Text(), collection); ok {
				return value.NewString(name)
			}
		}
		// Two links are compared whole, or a regional one would equal a global one.
		if collection == byField || (isOtherLink && !relation.SameGoogleLink(v.Text(), other.Text())) {
			return v
		}
		return relation.Spelling(relation.GoogleLink).Apply(v)
	})
	b.everywhere = collection == byField
	return b
}

// googleName returns the short name that stands for a link into the collection here.
func (s *MatchContext) googleName(link, collection string) (string, bool) {
	if collection == byField && s.isOwnGoogleName(link) {
		return path.Base(link), true
	}
	name, ok := relation.ParseGoogleName(link)
	if !ok {
		return "", false
	}
	isMeant := name.Collection == collection
	if collection == byField {
		isMeant = slices.Contains(googleCollections[name.Scope], name.Collection) && s.isNamedFor(singularOf(name.Collection))
	}
	home := s.googleHome()
	return name.Name, isMeant && home.holds(name) &&
		!s.pointsAway(googlePlaces, home.project, home.region, home.zone, home.location)
}

// isOwnGoogleName reports whether a link is the resource's own, in its field `name`.
func (s *MatchContext) isOwnGoogleName(link string) bool {
	return s.Field == "name" && s.Live.Get("name").Text() == link && relation.SameGoogleLink(link, s.Live.Get("id").Text())
}

func singularOf(collection string) string {
	if stem, ok := strings.CutSuffix(collection, "ies"); ok {
		return stem + "y"
	}
	return strings.TrimSuffix(collection, "s")
}

// googleHome is where a resource lives. What it does not say is empty.
type googleHome struct{ project, region, zone, location string }

func (s *MatchContext) googleHome() googleHome {
	last := func(name string) string {
		text := s.Live.Get(name).Text()
		return text[strings.LastIndexByte(text, '/')+1:]
	}
	home := googleHome{s.Live.Get("project").Text(), last("region"), last("zone"), last("location")}
	if dash := strings.LastIndexByte(home.zone, '-'); home.region == "" && dash > 0 {
		home.region = home.zone[:dash]
	}
	return home
}

func (h googleHome) holds(name relation.GoogleName) bool {
	var place string
	switch name.Scope {
	case relation.Regional:
		place = h.region
	case relation.Zonal:
		place = h.zone
	case relation.Located:
		place = cmp.Or(h.location, h.region)
	case relation.ProjectWide, relation.Global:
	}
	return name.Project == h.project && name.Place == place
}
