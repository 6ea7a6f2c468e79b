package rules

import (
	"path"
	"slices"
	"strings"

	"github.com/trueplan/trueplan/internal/equiv"
	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/value"
)

// awsHome returns the partition, account and region of the resource, as far as
// its own attributes give them.
func (s *Site) awsHome() equiv.ARN {
	home, ok := equiv.ParseARN(s.Live.Get("arn").Text())
	if !ok {
		home, _ = equiv.ParseARN(s.Live.Get("id").Text())
	}
	if home.Region == "" {
		home.Region = s.Live.Get("region").Text()
	}
	if home.Account == "" {
		home.Account = s.Naming.Field(s.Live, "owner_id").Text()
	}
	return home
}

func (s *Site) googleHome() equiv.GoogleHome {
	last := func(name string) string {
		text := s.Live.Get(name).Text()
		return text[strings.LastIndexByte(text, '/')+1:]
	}
	home := equiv.GoogleHome{Project: s.Live.Get("project").Text(), Region: last("region"), Zone: last("zone"), Location: last("location")}
	if dash := strings.LastIndexByte(home.Zone, '-'); home.Region == "" && dash > 0 {
		home.Region = home.Zone[:dash]
	}
	return home
}

// byField stands for the kind of object that a schema's own field is named for.
const byField = "*"

// lookedUpElsewhere are kinds whose short names may be looked up in another account,
// project or place than the resource's own. They have rules of their own.
var lookedUpElsewhere = []string{"key", "alias", "network", "subnetwork", "image", "region", "machinetype"}

// isNamedFor reports whether the field names an object of a kind, as
// log_group_name does one of "log-group".
func (s *Site) isNamedFor(kind string) bool {
	field, kind := plan.Fold(s.Field), plan.Fold(strings.ReplaceAll(kind, "-", ""))
	return s.Attribute && kind != "" && !slices.Contains(lookedUpElsewhere, kind) && slices.ContainsFunc([]string{"", "name", "id", "arn", "identifier"}, func(ending string) bool {
		return strings.HasSuffix(field, kind+ending)
	})
}

// awsKindByField returns an ARN's service and prefix if the field is named for its kind.
func (s *Site) awsKindByField(arn equiv.ARN) (service, prefix string) {
	kind := map[string]string{"sns": "topic", "sqs": "queue"}[arn.Service]
	if end := strings.IndexAny(arn.Resource, "/:"); end >= 0 && kind == "" {
		kind, prefix = arn.Resource[:end], arn.Resource[:end+1]
	}
	if !s.isNamedFor(kind) {
		return "", ""
	}
	return arn.Service, prefix
}

// googleNameByField shortens a link to the resource itself in its own name, or
// one into the collection that the field is named for.
func (s *Site) googleNameByField(v value.Value) value.Value {
	link, isLink := equiv.GoogleLink(v.Text())
	own, _ := equiv.GoogleLink(s.Live.Get("id").Text())
	collection := path.Base(path.Dir(link))
	if isLink && link == own && s.Field == "name" && s.Live.Get("name").Text() == v.Text() {
		return value.NewString(path.Base(link))
	} else if name, ok := equiv.GoogleName(link, collection, s.googleHome()); ok && s.isNamedFor(strings.TrimSuffix(collection, "s")) {
		return value.NewString(name)
	}
	return v
}
