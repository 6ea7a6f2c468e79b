package stakes

import (
	"slices"
	"strings"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/policy"
	"github.com/trueplan/trueplan/internal/report"
	"github.com/trueplan/trueplan/internal/rules"
	"github.com/trueplan/trueplan/internal/value"
)

// rbacKinds are the kinds of object that give access.
var rbacKinds = []string{"Role", "ClusterRole", "RoleBinding", "ClusterRoleBinding"}

func kubernetesSources() []typeSources {
	sources := []typeSources{
		{"kubernetes_manifest kubectl_manifest", manifestSources},
		{"kubernetes_config_map{,_v1,_v1_data,Patch}", awsAuth},
	}
	for _, kind := range rbacKinds {
		read := func(s side) policy.Policy { return rbacObject{kind, s.get}.policy() }
		sources = append(sources, typeSources{
			types: "kubernetes_" + kind + "{,_v1,Patch}",
			find:  always(source{kind: accessKindOf(kind), read: read}),
		})
	}
	return sources
}

// awsAuth finds the map by which EKS gives groups to IAM principals.
func awsAuth(e *edit) []source {
	if follow(e.after, "metadata.name").Text() != "aws-auth" {
		return nil
	}
	return []source{unread(report.Attachment, "data")}
}

func accessKindOf(kind string) report.AccessKind {
	if strings.HasSuffix(kind, "Binding") {
		return report.Attachment
	}
	return report.Permission
}

func isManifest(t plan.Type) bool {
	return t.Name == "kubernetes_manifest" || t.Name == "kubectl_manifest"
}

// manifestIn returns the object that a resource has as a value or as YAML. It is unknown if that cannot be read.
func manifestIn(get getter) value.Value {
	written := get("manifest", "yaml_body")
	if written.Kind() != value.String {
		return written
	}
	documents, err := value.LiteralYAML.Parse([]byte(written.Text()))
	if err != nil || len(documents) != 1 {
		return value.NewUnknown()
	}
	return documents[0].Marked(written.Marks())
}

// typeOfManifest returns the name of the type for a manifest's kind, or "" for a custom resource.
func typeOfManifest(values value.Value) string {
	manifest := manifestIn(fieldsOf(values))
	group, _, hasGroup := strings.Cut(manifest.Get("apiVersion").Text(), "/")
	if hasGroup && !rules.IsKubernetesGroup(group) {
		return ""
	}
	return plan.NormalizeName("kubernetes" + manifest.Get("kind").Text())
}

// manifestSources finds the sources of a manifest whose kind gives access, or is not shown.
func manifestSources(e *edit) []source {
	var kinds []report.AccessKind
	for _, values := range []value.Value{e.before, e.after} {
		kind := field(manifestIn(fieldsOf(values)), "kind")
		if !values.IsUnset() && (!isOneKind(kind) || slices.Contains(rbacKinds, kind.Text())) {
			kinds = append(kinds, accessKindOf(kind.Text()))
		}
	}
	if len(kinds) == 0 {
		return nil
	}
	return []source{{kind: kinds[len(kinds)-1], attribute: []string{"manifest", "yaml_body"}, read: manifestPolicy}}
}

// isOneKind is false for a kind that is not shown, and for a list of objects that may give access.
func isOneKind(kind value.Value) bool {
	member, isList := strings.CutSuffix(kind.Text(), "List")
	mayListGrants := isList && (member == "" || slices.Contains(rbacKinds, member))
	return kind.IsScalar() && !mayListGrants
}

func manifestPolicy(s side) policy.Policy {
	manifest := manifestIn(s.get)
	if s.isEdited("object") && !s.isEdited("manifest") { // the apply undoes an edit in the cluster
		manifest = s.get("object")
	}
	kind := field(manifest, "kind")
	switch {
	case isOneKind(kind) && !slices.Contains(rbacKinds, kind.Text()):
		return policy.Policy{}
	case !isOneKind(kind) || isSecret(kind):
		return opaque(value.NewList(manifest, s.get("override_namespace")))
	}
	p := rbacObject{kind.Text(), fieldsOf(manifest)}.policy()
	return when(p, policy.Test{Operator: "moved to namespace", Values: s.all("override_namespace")})
}

// rbacObject is a role or a binding.
type rbacObject struct {
	kind string
	get  getter
}

func (o rbacObject) policy() policy.Policy {
	if strings.HasSuffix(o.kind, "Binding") {
		return o.binding()
	}
	return o.role()
}

// namespace is that of a Role or a RoleBinding.
func (o rbacObject) namespace() value.Value {
	if namespace := field(o.get("metadata"), "namespace"); !namespace.IsEmpty() {
		return namespace
	}
	return text("default")
}

func (o rbacObject) binding() policy.Policy {
	scope := terms(text("the whole cluster"))
	if o.kind == "RoleBinding" {
		scope = labelled("namespace ", o.namespace())
	}
	reference := o.get("role_ref")
	role := terms(joined(field(reference, "kind"), text(" "), field(reference, "name")))

	return each(o.get("subject"), func(subject value.Value) policy.Policy {
		kind := field(subject, "kind")
		name := field(subject, "name")
		hasNamespace := kind.Text() != "User" && kind.Text() != "Group"
		if namespace := field(subject, "namespace"); hasNamespace && !namespace.IsEmpty() {
			name = joined(namespace, text("/"), name)
		}
		return allow(terms(joined(kind, text(" "), name)), role, scope)
	})
}

func (o rbacObject) role() policy.Policy {
	holders := o.holders()
	p := each(o.get("rule"), func(rule value.Value) policy.Policy {
		resources := resourcesOfRule(rule)
		if len(resources) > policy.MaxAtoms {
			return opaque(rule)
		}
		names := policy.Test{Operator: "named", Values: terms(field(rule, "resource_names"))}
		return allow(holders, termsBy(policy.NameOrAll, field(rule, "verbs")), resources, names)
	})
	for _, selector := range field(o.get("aggregation_rule"), "cluster_role_selectors").Elements() { // {} selects all
		p.Add(allow(holders, terms(joined(text("all that is allowed by roles with "), selector)), nil))
	}
	return p
}

// holders stands for whoever is bound to the role, or to a built-in role that a label adds it to.
func (o rbacObject) holders() []policy.Term {
	name := field(o.get("metadata"), "name", "generate_name")
	if o.kind == "Role" {
		return terms(joined(text("holders of Role "), o.namespace(), text("/"), name))
	}
	holders := terms(joined(text("holders of ClusterRole "), name))
	labels := field(o.get("metadata"), "labels")
	if isDeferred(labels) {
		holders = append(holders, policy.Name(labels))
	}
	for label, v := range labels.Fields() {
		if _, role, isAggregated := strings.Cut(label, "/aggregate-to-"); isAggregated && v.Text() != "false" {
			holders = append(holders, terms(joined(text("holders of ClusterRole "), text(role).Marked(v.Marks())))...)
		}
	}
	return holders
}

// resourcesOfRule returns each resource in each group, and stops soon after policy.MaxAtoms.
func resourcesOfRule(rule value.Value) []policy.Term {
	found := termsBy(policy.Pattern, field(rule, "non_resource_urls"))
	groups := field(rule, "api_groups").Elements()
	if len(groups) == 0 {
		groups = []value.Value{text("")}
	}
	for _, group := range groups {
		if group.IsUnset() { // as Terraform may have the core group
			group = text("")
		}
		for _, resource := range field(rule, "resources").Elements() {
			if len(found) > policy.MaxAtoms {
				return found
			}
			shown := resource
			if !group.IsEmpty() {
				shown = joined(resource, text(" in "), group)
			}
			found = append(found, policy.Within(shown, policy.NameOrAll(group), policy.NameOrAll(resource)))
		}
	}
	return found
}
