package stakes

import (
	"slices"
	"strings"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/policy"
	"github.com/trueplan/trueplan/internal/relation"
	"github.com/trueplan/trueplan/internal/report"
	"github.com/trueplan/trueplan/internal/value"
)

func googleSources() []typeSources {
	datasetAccess := attachment(datasetMembers, []string{"role"}, []string{"dataset_id"})
	return []typeSources{
		{"google*iam_{member,binding}", always(googleBinding())},
		{"google*iam_policy", always(googlePolicy())},
		{"google*iam_custom_role google-native:iam:{Organization,}Role", always(googleRole())},
		{"google_iam_deny_policy", always(unread(report.Permission, "parent", "rules"))},
		{"google_bigquery_dataset_access", always(datasetAccess)},
		{"google_bigquery_dataset", always(accessOfDataset())},
		{"google_storage_{bucket,object,default_object}_access_control", always(
			attachment([]string{"entity"}, []string{"role"}, []string{"bucket", "object"}))},
		{"google_iam_work{load_identity,force}_pool_provider", always(federation(
			"attribute_condition", "attribute_mapping", "aws", "oidc", "saml", "x509",
			"workload_identity_pool_id", "workforce_pool_id"))},
	}
}

// datasetMembers are the attributes that say who has a role on a dataset.
var datasetMembers = []string{"user_by_email", "group_by_email", "domain", "special_group", "iam_member"}

func accessOfDataset() source {
	read := func(s side) policy.Policy {
		return each(s.get("access"), func(block value.Value) policy.Policy {
			var members []policy.Term
			for _, name := range datasetMembers {
				members = append(members, terms(field(block, name))...)
			}
			condition := policy.Test{Values: terms(follow(block, "condition.expression"))}
			return allow(members, terms(field(block, "role")), s.self(), condition)
		})
	}
	return source{kind: report.Attachment, attribute: []string{"access"}, read: read}
}

// notOfScope has the normalized attributes of a binding or a policy that do not say what it is on.
var notOfScope = []string{
	"id", "etag", "role", "member", "members", "condition", "policydata", "bindings", "auditconfigs", "version",
	"timeouts", "updatemask",
}

// googleScope names what a binding is on. Each type has attributes of its own for that, so it takes all the others.
func googleScope(s side) []policy.Term {
	var parts []value.Value
	for _, key := range s.keys() {
		if slices.Contains(notOfScope, plan.NormalizeName(key)) {
			continue
		}
		if v := s.get(key); !v.IsEmpty() {
			parts = append(parts, text(", "), text(key+" "), v)
		}
	}
	if len(parts) == 0 {
		return s.self()
	}
	return terms(joined(parts[1:]...))
}

// googleGrant reads one binding.
// Only the expression of a condition counts, and not its title.
func googleGrant(get getter, scope []policy.Term) policy.Policy {
	condition := policy.Test{Values: terms(field(get("condition"), "expression"))}
	return allow(terms(get("member")), terms(get("role")), scope, condition)
}

func googleBinding() source {
	read := func(s side) policy.Policy { return googleGrant(s.get, googleScope(s)) }
	return source{kind: report.Attachment, read: read}
}

// googlePolicy reads all the bindings of a resource, which Terraform has as JSON text.
func googlePolicy() source {
	read := func(s side) policy.Policy {
		scope := googleScope(s)
		bindings := s.get("bindings")
		if written := s.get("policy_data"); !written.IsEmpty() {
			parsed, isJSON := relation.TrustedJSON(written)
			isForeign := func(key string) bool { return !slices.Contains(notOfScope, strings.ToLower(key)) }
			isPolicy := isJSON && parsed.Kind() == value.Object && !slices.ContainsFunc(parsed.Keys(), isForeign)
			if !isPolicy || isSecret(written) {
				return inBranch(opaque(written), policy.Test{Values: scope})
			}
			bindings = field(parsed, "bindings")
		}
		return each(bindings, func(binding value.Value) policy.Policy {
			return googleGrant(fieldsOf(binding), scope)
		})
	}
	return source{kind: report.Attachment, attribute: []string{"policy_data", "bindings"}, read: read}
}

// googleRole reads a custom role, which gives nothing while it is disabled.
func googleRole() source {
	names := []string{"permissions", "included_permissions"}
	read := func(s side) policy.Policy {
		permissions := terms(s.get(names...))
		if s.get("stage").Text() == "DISABLED" {
			return policy.Policy{}
		}
		return allow(labelled("holders of ", s.self()[0].Value), permissions, nil)
	}
	return source{kind: report.Permission, attribute: names, read: read}
}
