package predict

import (
	"strings"
	"testing"

	"github.com/trueplan/trueplan/internal/engine/terraform/source"
	"github.com/trueplan/trueplan/internal/plan"
)

// deferredRead is a lookup, one attribute of which a resource uses.
type deferredRead struct {
	// used is TYPE.ATTRIBUTE, and body has the read's arguments.
	used, body string
	// planned is the read as the plan has it, and previous is what it returned last time.
	planned, previous string
}

// outcome returns the verdict and the suspicion of the resource, beside other changes and their source.
func (l deferredRead) outcome(t *testing.T, rest string, others ...*plan.Change) string {
	t.Helper()
	typeName, attribute, _ := strings.Cut(l.used, ".")
	address := "data." + typeName + ".l"
	text := rest + "\ndata \"" + typeName + "\" \"l\" {\n" + l.body + "\n}\n" +
		`resource "x_y" "user" { v = ` + address + "." + attribute + " }"
	loaded := load(t, map[string]string{"main.tf": text})
	previous := parse(l.previous)
	loaded.Results = map[string]source.Result{address: {Values: previous}}

	user := change("x_y.user", plan.Update, "{v: '"+previous.Get(attribute).Text()+"'}", "{v: UNKNOWN}")
	changes, _ := judged(Input{Source: loaded}, append(others, change(address, plan.Read, "null", l.planned), user)...)
	got := changes["x_y.user"]
	return strings.TrimSuffix(string(got.Verdict)+"?"+string(got.Suspected), "?")
}

func TestALookupOfAManagedObject(t *testing.T) {
	const (
		managed  = `resource "aws_lb" "m" { name = "web" }`
		object   = "{id: i1, arn: a1, name: web, dns_name: d1, tags: 1}"
		retagged = "{id: i1, arn: a1, name: web, dns_name: d1, tags: 2}"
		byARN    = "{arn: a1, id: COMPUTED, name: COMPUTED, tags: COMPUTED}"
	)
	for _, c := range []struct {
		name   string
		lookup deferredRead
		action plan.Action
		after  string
		proved bool
	}{
		{"by its ARN", deferredRead{"aws_lb.name", `arn = "a1"`, byARN, object}, plan.Update, retagged, true},
		{"of one that does not change", deferredRead{"aws_lb.id", `arn = "a1"`, byARN, object}, plan.NoOp, object, true},
		{"for what others may edit", deferredRead{"aws_lb.tags", `arn = "a1"`, byARN, object}, plan.NoOp, object, false},
		{"of one that is replaced", deferredRead{"aws_lb.id", `arn = "a1"`, byARN, object}, plan.Replace, retagged, false},
		{
			"for a value that is edited", deferredRead{"aws_lb.name", `arn = "a1"`, byARN, object},
			plan.Update, "{id: i1, arn: a1, name: api, dns_name: d1, tags: 1}", false,
		},
		{
			"that returned an older value", deferredRead{"aws_lb.name", `arn = "a1"`, byARN, "{id: i1, arn: a1, name: old}"},
			plan.NoOp, object, false,
		},
		{
			"by its tags", deferredRead{"aws_lb.id", "tags = 1", "{tags: 1, id: COMPUTED}", object},
			plan.NoOp, object, false,
		},
		{
			"by another ARN", deferredRead{"aws_lb.id", `arn = "a2"`, "{arn: a2, id: COMPUTED}", object},
			plan.NoOp, object, false,
		},
	} {
		got := c.lookup.outcome(t, managed, change("aws_lb.m", c.action, object, c.after))
		if (got == "cascade") != c.proved {
			t.Errorf("%s: got %s", c.name, got)
		}
	}
}

func TestALookupByANameThatEndsAnAzureID(t *testing.T) {
	const managed = `resource "azurerm_resource_group" "m" { name = "shop" }`
	for id, isProved := range map[string]bool{
		"/subscriptions/s/resourceGroups/shop": true,
		"/subscriptions/s/resourceGroups/1234": false, // a new object may share such a name
		"groups/shop":                          false,
	} {
		object := "{id: '" + id + "', name: shop}"
		byName := deferredRead{"azurerm_resource_group.id", `name = "shop"`, "{name: shop, id: COMPUTED}", object}
		got := byName.outcome(t, managed, change("azurerm_resource_group.m", plan.NoOp, object, object))
		if (got == "cascade") != isProved {
			t.Errorf("%s: got %s", id, got)
		}
	}
}

func TestALookupIsComparedWithTheLastOne(t *testing.T) {
	const (
		subnet = "{id: s1, vpc_id: v1, tags: {Name: main, Team: a}, filter: null, available_ip_address_count: 9}"
		byID   = "{id: s1, vpc_id: COMPUTED, available_ip_address_count: COMPUTED}"
		state  = "{out: o, config: {value: {path: a}, type: [object, {path: string}]}}"
		byTag  = "{id: COMPUTED, vpc_id: COMPUTED, tags: {Name: main}}"
	)
	for _, c := range []struct {
		name   string
		lookup deferredRead
		want   string
	}{
		{"the same id", deferredRead{"aws_subnet.vpc_id", `id = "s1"`, byID, subnet}, "cascade"},
		{"a value that moves", deferredRead{"aws_subnet.available_ip_address_count", `id = "s1"`, byID, subnet}, "unproven?cascade"},
		{"another id", deferredRead{"aws_subnet.vpc_id", `id = "s2"`, "{id: s2, vpc_id: COMPUTED}", subnet}, "unproven"},
		{"the same tag", deferredRead{"aws_subnet.vpc_id", `tags = { Name = "main" }`, byTag, subnet}, "unproven?cascade"},
		{"a null id", deferredRead{"aws_subnet.vpc_id", "id = null\ntags = { Name = \"main\" }", strings.Replace(byTag, "COMPUTED", "UNKNOWN", 1), subnet}, "unproven?cascade"},
		{"another tag", deferredRead{"aws_subnet.vpc_id", `tags = { Name = "spare" }`, strings.Replace(byTag, "main", "spare", 1), subnet}, "unproven"},
		{
			"an id that turns out the same",
			deferredRead{"aws_subnet.vpc_id", `id = aws_iam_role.r.arn == "a" ? "s1" : "s2"`, "{id: UNKNOWN, vpc_id: COMPUTED}", subnet}, "cascade",
		},
		{
			"an id that turns out another",
			deferredRead{"aws_subnet.vpc_id", `id = aws_iam_role.r.arn == "a" ? "s2" : "s1"`, "{id: UNKNOWN, vpc_id: COMPUTED}", subnet}, "unproven",
		},
		{
			"the same argument of any type",
			deferredRead{"x_state.out", `config = { path = "a" }`, "{config: {path: a}, out: COMPUTED}", state}, "unproven?cascade",
		},
		{
			"another argument of any type",
			deferredRead{"x_state.out", `config = { path = "b" }`, "{config: {path: b}, out: COMPUTED}", state}, "unproven",
		},
		{
			"a filter that is removed",
			deferredRead{"aws_subnet.vpc_id", "", "{vpc_id: COMPUTED, filter: []}", "{vpc_id: v1, filter: [{name: n}]}"}, "unproven",
		},
	} {
		if got := c.lookup.outcome(t, withRole, role()); got != c.want {
			t.Errorf("%s: want %s, got %s", c.name, c.want, got)
		}
	}
}

func TestALookupOfTheProvidersOwnPlace(t *testing.T) {
	project := deferredRead{"google_project.number", "", "{number: COMPUTED, project_id: null}", "{project_id: p1, number: n1}"}
	subscription := deferredRead{"azurerm_subscription.tenant_id", "", "{tenant_id: COMPUTED}", "{subscription_id: s1, tenant_id: t1}"}
	region := deferredRead{"aws_region.name", "region = null", "{region: UNKNOWN, name: COMPUTED}", "{region: r1, name: r1}"}
	named := deferredRead{"aws_region.name", `region = "r1"`, "{region: r1, name: COMPUTED}", region.previous}
	for _, c := range []struct {
		lookup   deferredRead
		provider string
		proved   bool
	}{
		{project, `provider "google" { project = "p1" }`, true},
		{project, `provider "google" { project = "p2" }`, false},
		{project, `provider "google" {}`, false},
		{subscription, `provider "azurerm" { subscription_id = "s1" }`, true},
		{subscription, `provider "azurerm" { subscription_id = "s2" }`, false},
		{subscription, `provider "azurerm" {}`, false},
		{region, `provider "aws" { region = "r1" }`, true},
		{region, `provider "aws" { region = "r2" }`, false},
		{named, `provider "aws" { region = "r2" }`, true},
	} {
		if got := c.lookup.outcome(t, c.provider); (got == "cascade") != c.proved {
			t.Errorf("%s under %s: got %s", c.lookup.used, c.provider, got)
		}
	}
}
