package schemas

import (
	"maps"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/trueplan/trueplan/e2e/lab"
	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/rules"
	"github.com/trueplan/trueplan/internal/value"
)

// ofTheProvider has the `default` rules about settings that never reach the server.
var ofTheProvider = []string{
	"kubernetes-waits", "kubernetes-no-waits",
	"kubernetes-release-compat", "kubernetes-release-history", "kubernetes-release-timeout",
}

// storedOtherwise has the rules that claim the same meaning, where the server stores another object.
var storedOtherwise = []string{
	"kubernetes-subject-namespace", // the namespace of a user or a group is stored, and never read
}

// typedFields has the server's field for each rule that is only about Terraform's typed resources.
var typedFields = map[string]struct {
	kind kind
	path string
}{
	"kubernetes-volume-mode":      {"core/v1:PersistentVolumeClaim", "spec.volumeMode"},
	"kubernetes-api-service-port": {"apiregistration.k8s.io/v1:APIService", "spec.service.port"},
}

// ruleCheck holds the written `default` rules to the server, at every field of its kinds that they match.
type ruleCheck struct {
	*cluster
	// supposed has the values of each rule, and counts its outcomes.
	supposed map[string][]any
	counts   map[string]map[outcome]int
}

func (c *cluster) checkRules() {
	check := ruleCheck{c, c.writtenDefaults(), map[string]map[outcome]int{}}
	for id := range check.supposed {
		check.counts[id] = map[outcome]int{}
	}
	set, documents := rules.NewSet(), map[string]*openAPI{}
	for _, k := range slices.Sorted(maps.Keys(c.collections)) {
		if documents[k.apiVersion()] == nil {
			documents[k.apiVersion()] = &openAPI{}
			c.get("/openapi/v3"+apiRoot(k.apiVersion()), documents[k.apiVersion()])
		}
		pulumi := set.Root(plan.Type{Provider: "kubernetes", Name: "kubernetes:" + string(k), CamelCase: true})
		manifest := set.Root(plan.Type{Provider: "kubernetes", Name: "kubernetes_manifest"}).Enter("manifest")
		documents[k.apiVersion()].eachField(k, func(path []string) {
			check.field(k, path, pulumi, func(whole object) object { return whole })
			check.field(k, path, manifest, func(whole object) object { return object{"manifest": whole} })
		})
	}
	for id, field := range typedFields {
		// A typed resource writes a field that is left out as "" or 0.
		written := slices.DeleteFunc(check.supposed[id], func(v any) bool { return v == "" || v == 0 })
		path := strings.Split(field.path, ".")
		check.tryRule(id, c.probes(field.kind, path), written)
	}
	total := map[outcome]int{}
	for id, counts := range check.counts {
		if counts[confirmed] == 0 && !slices.Contains(storedOtherwise, id) {
			c.t.Errorf("%s is confirmed nowhere: %v; add to testdata/objects.yaml, typedFields or ofTheProvider", id, counts)
		}
		for found, count := range counts {
			total[found] += count
		}
	}
	c.t.Logf("%d written rules, by kind, field and value: %v", len(check.counts), total)
}

// writtenDefaults reads the packs, since a parsed rule does not tell its values.
func (c *cluster) writtenDefaults() map[string][]any {
	packs, _ := filepath.Glob("../../internal/rules/packs/kubernetes/*.yaml")
	supposed := map[string][]any{}
	for _, name := range packs {
		var pack struct {
			Rules []struct {
				ID, Relation string
				With         struct {
					Value  any
					Values []any
				}
			}
		}
		lab.Must(c.t, yaml.Unmarshal([]byte(lab.Read(c.t, name)), &pack))
		for _, rule := range pack.Rules {
			if rule.Relation != "default" || slices.Contains(ofTheProvider, rule.ID) {
				continue
			}
			supposed[rule.ID] = rule.With.Values
			if rule.With.Value != nil {
				supposed[rule.ID] = append(rule.With.Values, rule.With.Value)
			}
		}
	}
	if len(supposed) == 0 {
		c.t.Fatal("the packs have no defaults")
	}
	return supposed
}

// field tries the rules at one field. asResource puts an object as the engine holds it.
func (c ruleCheck) field(k kind, path []string, cursor *rules.Cursor, asResource func(object) object) {
	for _, name := range path {
		cursor = cursor.Enter(name)
	}
	for _, rule := range cursor.Rules {
		if c.supposed[rule.ID] == nil {
			continue
		}
		doesNotHold := func(p probe) bool {
			return !rule.Holds(&rules.MatchContext{Naming: cursor.Naming, Resource: c.valueOf(asResource(p.whole)), Parent: c.valueOf(p.parent)})
		}
		probes := c.probes(k, path)
		if probes == nil { // there is no sample of this kind
			probes = []probe{{k, path, object{"apiVersion": k.apiVersion(), "kind": k.name()}, object{}}}
		}
		c.tryRule(rule.ID, slices.DeleteFunc(probes, doesNotHold), c.supposed[rule.ID])
	}
}

// tryRule tries a rule's values on the probes of one field. A value that the
// server refuses can be in no object, so the rule cannot hide a change by it.
func (c ruleCheck) tryRule(id string, probes []probe, values []any) {
	if len(probes) == 0 {
		return
	}
	for _, supposed := range values {
		found := c.try(probes, supposed)
		c.counts[id][found]++
		report := c.t.Logf
		if found == contradicted && !slices.Contains(storedOtherwise, id) {
			report = c.t.Errorf
		}
		if found == contradicted || found == unchecked {
			report("%s: in a %s, %s = %v is %s", id, probes[0].kind, strings.Join(probes[0].path, "."), supposed, found)
		}
	}
}

func (c ruleCheck) valueOf(o object) value.Value {
	v, err := value.ParseJSON(marshal(c.t, o))
	lab.Must(c.t, err)
	return v
}

// openAPI is the server's own description of the kinds in one group and version.
type openAPI struct {
	Components struct{ Schemas map[string]*definition }
}

type definition struct {
	Ref        string `json:"$ref"`
	AllOf      []*definition
	Items      *definition
	Properties map[string]*definition
	Kinds      []struct{ Group, Version, Kind string } `json:"x-kubernetes-group-version-kind"`
}

// eachField visits the path of each field that writing an object of a kind can set.
func (o *openAPI) eachField(k kind, visit func(path []string)) {
	for _, d := range o.Components.Schemas {
		if len(d.Kinds) == 1 && d.Kinds[0].Kind == k.name() && path.Join(d.Kinds[0].Group, d.Kinds[0].Version) == k.apiVersion() {
			o.walk(d, nil, visit)
		}
	}
}

func (o *openAPI) walk(d *definition, at []string, visit func(path []string)) {
	// A custom resource's schema nests without end.
	skipped := []string{"status", "ephemeralContainers", "openAPIV3Schema"}
	switch {
	case d.Ref != "":
		o.walk(o.Components.Schemas[path.Base(d.Ref)], at, visit)
	case d.AllOf != nil:
		o.walk(d.AllOf[0], at, visit)
	case d.Items != nil:
		o.walk(d.Items, at, visit)
	}
	for name, field := range d.Properties {
		if !slices.Contains(skipped, name) {
			inner := append(slices.Clip(at), name)
			visit(inner)
			o.walk(field, inner, visit)
		}
	}
}
