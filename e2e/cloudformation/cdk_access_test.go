package cloudformation

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/trueplan/trueplan"
	"github.com/trueplan/trueplan/e2e/lab"
	"github.com/trueplan/trueplan/internal/report"
)

// grant is the smallest part of a row, spelled so that the two tools' rows compare.
// Its verb is allow, deny, attach, in or out.
type grant struct {
	isAdded                                      bool
	verb, principal, action, resource, condition string
}

// grants is a row: each of its principals, with each action, on each resource.
type grants struct {
	isAdded                                    bool
	verb                                       string
	principals, actions, resources, conditions []string
}

// sameThing drops what only one of the tools prints of a name.
var sameThing = strings.NewReplacer(".Arn}", "}", ".GroupId}", "}", "Everyone (IPv4)", "0.0.0.0/0", "Everything", "all traffic")

// The CDK prints these two functions as JSON.
var (
	substitution = regexp.MustCompile(`^\{"Fn::Sub":"(.*)"\}$`)
	importValue  = regexp.MustCompile(`\{"Fn::ImportValue":"([^"]*)"\}`)
)

func (g grants) each(rename *strings.Replacer) []grant {
	spell := func(text string) string {
		text = substitution.ReplaceAllString(text, "$1")
		text = importValue.ReplaceAllString(text, "$${import $1}")
		return strings.ToLower(sameThing.Replace(rename.Replace(text)))
	}
	var conditions []string
	for _, condition := range g.conditions {
		conditions = append(conditions, spell(condition))
	}
	slices.Sort(conditions)

	resources := g.resources
	if len(resources) == 0 {
		resources = []string{""}
	}
	var all []grant
	for _, principal := range g.principals {
		principal = strings.TrimPrefix(spell(principal), "aws:")
		for _, action := range g.actions {
			for _, resource := range resources {
				all = append(all, grant{g.isAdded, g.verb, principal, spell(action), spell(resource), strings.Join(conditions, "; ")})
			}
		}
	}
	return all
}

// compareAccess wants the access view to have exactly what the CDK's tables have, less what they both add and remove.
func (n *tally) compareAccess(t *testing.T, diff *cdkDiff, changes []trueplan.Change, pathsToIDs *strings.Replacer) {
	shown := map[grant]bool{}
	for _, c := range changes {
		for _, row := range c.Access {
			for _, g := range grantsInReport(row).each(strings.NewReplacer()) {
				shown[g] = true
			}
		}
	}
	var rows [][]grant
	printed := map[grant]bool{}
	for _, row := range diff.rows {
		rows = append(rows, grantsInTable(t, row).each(pathsToIDs))
		for _, g := range rows[len(rows)-1] {
			printed[g] = true
		}
	}
	isRegrouped := func(g grant) bool {
		g.isAdded = !g.isAdded
		return printed[g]
	}

	for _, row := range rows {
		n.Rows++
		changed := slices.DeleteFunc(slices.Clone(row), isRegrouped)
		missing := slices.DeleteFunc(slices.Clone(changed), func(g grant) bool { return shown[g] })
		switch {
		case len(row) == 0 || len(missing) > 0:
			t.Errorf("the access view lacks %+v", missing)
		case len(changed) == 0:
			n.Regrouped++
		default:
			n.Present++
		}
	}
	for g := range shown {
		if !printed[g] || isRegrouped(g) {
			t.Errorf("only the access view has %+v", g)
		}
	}
}

// grantsInReport has no grants for a row whose direction is unknown.
func grantsInReport(row trueplan.AccessChange) grants {
	if row.Direction == report.UnknownAccess {
		return grants{}
	}
	verbs := map[report.AccessKind]string{report.Attachment: "attach", report.Ingress: "in", report.Egress: "out"}
	verb := cmp.Or(verbs[row.Kind], "allow")
	if row.Deny {
		verb = "deny"
	}
	isAdded := (row.Direction != report.Lost) != row.Deny
	return grants{isAdded, verb, row.Principals, row.Actions, row.Resources, row.Conditions}
}

// grantsInTable reads a row of any of the CDK's three tables.
func grantsInTable(t *testing.T, row cdkRow) grants {
	cells := row.cells
	switch {
	case cells["Managed Policy ARN"] != nil:
		return grants{row.isAdded, "attach", cells["Resource"], cells["Managed Policy ARN"], nil, nil}
	case cells["Dir"] != nil:
		return grants{row.isAdded, strings.ToLower(cells["Dir"][0]), cells["Peer"], cells["Protocol"], cells["Group"], nil}
	}

	var byOperator map[string]map[string]any
	lab.Must(t, json.Unmarshal([]byte("{"+strings.Join(cells["Condition"], "")+"}"), &byOperator))
	var conditions []string
	for operator, tests := range byOperator {
		for key, wanted := range tests {
			conditions = append(conditions, fmt.Sprint(operator, " ", key, " ", wanted))
		}
	}
	return grants{row.isAdded, strings.ToLower(cells["Effect"][0]), cells["Principal"], cells["Action"], cells["Resource"], conditions}
}

// logicalIDs puts back the ids in place of which the CDK prints construct paths.
func logicalIDs(t *testing.T, pair stackPair) *strings.Replacer {
	resources := resourcesOf(t, pair.deployed)
	maps.Copy(resources, resourcesOf(t, pair.wanted))
	var pathsAndIDs []string
	for id, r := range resources {
		_, path, _ := strings.Cut(fmt.Sprint(r.Metadata["aws:cdk:path"]), "/")
		path = strings.TrimSuffix(strings.TrimSuffix(path, "/Resource"), "/Default")
		pathsAndIDs = append(pathsAndIDs, "${"+path+"}", "${"+id+"}", "${"+path+".", "${"+id+".")
	}
	return strings.NewReplacer(pathsAndIDs...)
}
