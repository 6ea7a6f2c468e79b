package judge

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/trueplan/trueplan/internal/plan"
)

func pathsOf(judged *Judgement) []string {
	var paths []string
	for _, d := range judged.Differences {
		paths = append(paths, d.Path.String())
	}
	return paths
}

func listOf(n int, element func(i int) string) string {
	elements := make([]string, n)
	for i := range elements {
		elements[i] = element(i)
	}
	return "a: [" + strings.Join(elements, ", ") + "]"
}

func TestOneEditInEachElementIsOneDifferenceEach(t *testing.T) {
	const n = 500
	widget := func(i, shift int) string {
		return fmt.Sprintf("{type: metric, x: %d, row: %d, properties: {title: host%d}}", i%24, i+shift, i)
	}
	shapes := map[string]struct{ before, after func(int) string }{
		"objects": {func(i int) string { return widget(i, 0) }, func(i int) string { return widget(i, 1) }},
		"strings": {func(i int) string { return fmt.Sprint("old", i) }, func(i int) string { return fmt.Sprint("new", i) }},
		"lists":   {func(i int) string { return fmt.Sprintf("[cpu, i%d, 60]", i) }, func(i int) string { return fmt.Sprintf("[cpu, i%d, 300]", i) }},
		"equal":   {func(int) string { return "{x: 1, z: 2}" }, func(int) string { return "{x: 1, z: 3}" }},
	}
	for name, shape := range shapes {
		judged := judgeOne(knowing(), update("r", listOf(n, shape.before), listOf(n, shape.after)))
		if len(judged.Differences) != n || outcome(judged) != "real" {
			t.Errorf("%s: %s with %d differences", name, outcome(judged), len(judged.Differences))
		}
	}

	// Here the first also goes, so that no element keeps its place.
	shifted := update("r", listOf(n, shapes["objects"].before), listOf(n-1, func(i int) string { return widget(i+1, 1) }))
	if got := len(judgeOne(knowing(), shifted).Differences); got != n {
		t.Errorf("shifted: %d differences", got)
	}
}

func TestATagThatStaysIsNotShownAsRemoved(t *testing.T) {
	set := knowing("paths: tags, relation: merged-into, with: {target: tags_all}")
	for after, want := range map[string]string{
		"{tags: {}, tags_all: {a: new}}":       "tags_all.a",
		"{tags: {}, tags_all: {}}":             "tags.a",
		"{tags: {a: new}, tags_all: {a: new}}": "tags.a",
	} {
		judged := judgeOne(set, update("r", "{tags: {a: old}, tags_all: {a: old}}", after))
		if got := pathsOf(judged); !slices.Equal(got, []string{want}) || outcome(judged) != "real" {
			t.Errorf("%s: %s at %v", after, outcome(judged), got)
		}
	}
}

func TestAMapThatTheProviderMakesIsNotShownAsRemoved(t *testing.T) {
	set := knowing("paths: all, relation: derived, with: {from: tags}", "paths: size, relation: case")
	for after, want := range map[string]string{"{tags: {a: new}, size: s}": "real", "{tags: {a: old}, size: S}": "unproven"} {
		change := update("r", "{tags: {a: old}, all: {a: old}, size: s}", after)
		change.PriorInputs = parse("{tags: {a: old}, size: s}")
		judged := judgeOne(set, change)
		isRemoval := func(d Difference) bool { return d.Path.Attribute() == "all" && d.After.IsUnset() }
		if outcome(judged) != want || judged.has(isRemoval) {
			t.Errorf("%s: %s at %v", after, outcome(judged), pathsOf(judged))
		}
	}
}

func TestACreateListsOnlyWhatIsConfigured(t *testing.T) {
	change := update("r", "", "{name: a, arn: COMPUTED, id: UNKNOWN, role: UNKNOWN, disk: [{size: 1, id: COMPUTED}]}")
	change.Action = plan.Create
	change.EditLimits().LikelyComputed = []string{"id"}
	judged := judgeOne(knowing(), change)
	if got := pathsOf(judged); !slices.Equal(got, []string{"disk", "name", "role"}) || judged.Differences[0].After.HoldsUnknown() {
		t.Errorf("listed %v, with the disk as %s", got, judged.Differences[0].After.AppendJSON(nil))
	}
}

func TestADestroySaysWhatTheObjectIs(t *testing.T) {
	for before, want := range map[string]string{
		"{id: a, bucket: logs, force_destroy: false}":                         "id bucket",
		"{TableName: carts, BillingMode: PAY_PER_REQUEST}":                    "TableName",
		"{id: sgr-1, from_port: 22, cidr_ipv4: 0.0.0.0/0, region: us-east-1}": "id cidr_ipv4 from_port",
		"{id: vpc-1, tags: {Name: main}}":                                     "id tags.Name",
		"{id: a/b, metadata: [{name: b, namespace: a}]}":                      "id metadata[0].name metadata[0].namespace",
	} {
		change := update("r", before, "")
		change.Action = plan.Delete
		if got := strings.Join(pathsOf(judgeOne(knowing(), change)), " "); got != want {
			t.Errorf("%s: listed %s", before, got)
		}
	}
}

func TestAMemberThatWasTakenOutIsDrift(t *testing.T) {
	set := knowing("paths: members, relation: mirrors, with: {by: subnet, link: vpc, target: vpc, as: elements}")
	var subnets []plan.Resource
	for _, id := range []string{"a", "b"} {
		subnets = append(subnets, plan.Resource{Address: id, Type: plan.Type{Name: "subnet"}, Values: parse("{vpc: v, id: " + id + "}")})
	}
	// The stack has destroyed c, and still has b.
	for stored, isDrift := range map[string]bool{"a, b": true, "a, c": false} {
		drift := update("acl", "{vpc: v, members: ["+stored+"]}", "{vpc: v, members: [a]}")
		stack := Judge(set, &plan.Plan{Drift: []*plan.Change{drift}, Unchanged: subnets}).Stacks[0]
		if (len(stack.Drift) > 0) != isDrift {
			t.Errorf("from [%s] to [a]: drift is %v", stored, !isDrift)
		}
	}
}

func TestALostElementThatThePlanPutsBackIsDrift(t *testing.T) {
	set := knowing("paths: policies, relation: mirrors, with: {by: attachment, link: role, target: id, as: elements}")
	own := plan.Resource{Address: "own", Type: plan.Type{Name: "attachment"}, Values: parse("{role: r, policy: own}")}
	for planned, isDrift := range map[string]bool{"policies: [own, guard]": true, "policies: [own], size: 2": false} {
		stack := Judge(set, &plan.Plan{
			Drift:     []*plan.Change{update("role", "{id: r, policies: [own, guard]}", "{id: r, policies: [own]}")},
			Changes:   []*plan.Change{update("role", "{id: r, policies: [own]}", "{id: r, "+planned+"}")},
			Unchanged: []plan.Resource{own},
		}).Stacks[0]
		if (len(stack.Drift) > 0) != isDrift {
			t.Errorf("with {%s} planned: drift is %v", planned, !isDrift)
		}
	}
}

func TestOnlyDriftThatTheStackAccountsForIsLeftOut(t *testing.T) {
	set := knowing("paths: rules, relation: mirrors, with: {by: rule, link: group, target: id, as: elements}")
	const https, ssh = "{port: 443, from: [a]}", "{port: 22, from: [a]}"
	managed := plan.Resource{Address: "rule", Type: plan.Type{Name: "rule"}, Values: parse("{group: g, port: 443, range: a}")}
	for _, c := range []struct {
		stored, found string
		isDrift       bool
	}{
		{"", https, false},
		{ssh, ssh + "," + https, false},
		{"", https + "," + ssh, true},
		{"", "{port: 443, from: [a, b]}", true},
		{"", "{port: 0, from: [a]}", true},
		{https, "", true},
		{ssh + ", {port: 80}", ssh + "," + https, true},
	} {
		drift := update("g", "{id: g, rules: ["+c.stored+"]}", "{id: g, rules: ["+c.found+"]}")
		stack := Judge(set, &plan.Plan{Drift: []*plan.Change{drift}, Unchanged: []plan.Resource{managed}}).Stacks[0]
		if (len(stack.Drift) > 0) != c.isDrift {
			t.Errorf("from [%s] to [%s]: drift is %v", c.stored, c.found, !c.isDrift)
		}
	}

	// A resource that is yet to be created has caused nothing.
	created := &plan.Change{Identity: plan.Identity{Address: "rule", Type: managed.Type}, Action: plan.Create}
	created.After = managed.Values
	drift := update("g", "{id: g, rules: []}", "{id: g, rules: ["+https+"]}")
	if len(Judge(set, &plan.Plan{Drift: []*plan.Change{drift}, Changes: []*plan.Change{created}}).Stacks[0].Drift) != 1 {
		t.Error("a planned resource accounts for drift")
	}
}
