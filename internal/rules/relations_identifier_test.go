package rules

import (
	"testing"

	"github.com/trueplan/trueplan/internal/value"
)

// shortening is a full name in a field of a resource, and whether "x" stands for it.
type shortening struct {
	resource, field, full string
	want                  bool
}

func testShortenings(t *testing.T, relation string, cases []shortening) {
	t.Helper()
	rule := ruleWith(t, relation)
	for _, c := range cases {
		resource := fromJSON(t, c.resource)
		context := &MatchContext{Old: true, Attribute: true, Field: c.field, Live: resource, Resource: resource, Parent: resource}
		got := rule.Normalize(value.NewString(c.full), value.NewString("x"), context).Text()
		if (got == "x") != c.want {
			t.Errorf("%s in %s of %s: got %s", c.full, c.field, c.resource, got)
		}
	}
}

func TestAGoogleLinkIsANameOnlyAtHome(t *testing.T) {
	const zonal, located = `{"project": "p", "zone": "r-a"}`, `{"project": "p", "location": "r"}`
	testShortenings(t, "google-link, with: {collection: subnetworks}", []shortening{
		{zonal, "subnetwork", "projects/p/regions/r/subnetworks/x", true},
		{zonal, "subnetwork", "projects/q/regions/r/subnetworks/x", false},
		{zonal, "subnetwork", "projects/p/regions/s/subnetworks/x", false},
		{zonal, "subnetwork", "projects/p/regions/r/routers/x", false},
		{`{"project": "p", "zone": "r-a", "subnetwork_project": "p"}`, "subnetwork", "projects/p/regions/r/subnetworks/x", true},
		{`{"project": "p", "zone": "r-a", "subnetwork_project": "q"}`, "subnetwork", "projects/p/regions/r/subnetworks/x", false},
	})
	testShortenings(t, `google-link, with: {collection: "*"}`, []shortening{
		{zonal, "router", "projects/p/regions/r/routers/x", true},
		{zonal, "source_instance_template", "projects/p/global/instanceTemplates/x", false},
		{zonal, "source_disk", "projects/p/regions/r/disks/x", false},
		{zonal, "health_check", "projects/p/global/healthChecks/x", false},
		{located, "secret", "projects/p/secrets/x", true},
		{located, "secret", "projects/p/locations/r/secrets/x", false},
		{located, "topic", "projects/p/secrets/x", false},
		{`{"project": "p", "location": "r", "service_region": "s"}`, "service", "projects/p/locations/r/services/x", false},
	})
}

func TestAnARNIsANameOnlyOfItsOwnKind(t *testing.T) {
	const ecs, at = `{"arn": "arn:aws:ecs:r:1:service/a/b"}`, ":r:1:"
	testShortenings(t, `arn, with: {service: "*"}`, []shortening{
		{ecs, "cluster", "arn:aws:ecs" + at + "cluster/x", true},
		{ecs, "iam_role", "arn:aws:iam::1:role/path/x", true},
		{ecs, "sns_topic_name", "arn:aws:sns" + at + "x", true},
		{ecs, "cluster", "arn:aws:ecs:s:1:cluster/x", false},
		{ecs, "cluster", "arn:aws:eks" + at + "cluster/x", false},
		{ecs, "secret_id", "arn:aws:secretsmanager" + at + "secret:x", false},
		{ecs, "parameter_name", "arn:aws:ssm" + at + "parameter/x", false},
		{`{"arn": "arn:aws:ecs:r:1:service/a/b", "peer_region": "s"}`, "cluster", "arn:aws:ecs" + at + "cluster/x", false},
		{`{"arn": "arn:aws:ecs:r:1:service/a/b", "target_account_id": "2"}`, "role", "arn:aws:iam::1:role/x", false},
	})
}
