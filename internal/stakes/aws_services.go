package stakes

import (
	"strings"

	"github.com/trueplan/trueplan/internal/policy"
	"github.com/trueplan/trueplan/internal/report"
	"github.com/trueplan/trueplan/internal/value"
)

// These resources write a statement of some policy, from arguments of their own.

func equals(key string, v value.Value) policy.Test {
	return policy.Test{Operator: "StringEquals", Key: key, Values: terms(v)}
}

// principalNamed reads a principal that is given with no kind: a service, an account, an ARN or "*".
func principalNamed(name value.Value) policy.Term {
	switch {
	case name.Text() == "*" || !name.IsScalar():
		return policy.NameOrAll(name)
	case strings.HasSuffix(name.Text(), ".amazonaws.com"):
		return policy.AWSPrincipal("Service", name)
	}
	return policy.AWSPrincipal("AWS", name)
}

func lambdaPermission() source {
	read := func(s side) policy.Policy {
		function := s.get("function_name", "function")
		if qualifier := s.get("qualifier"); !qualifier.IsEmpty() {
			function = joined(function, text(":"), qualifier)
		}
		viaURL := s.get("invoked_via_function_url")
		if viaURL.Text() == "false" {
			viaURL = value.Value{}
		}
		principals := termsBy(principalNamed, s.get("principal"))
		return allow(principals, termsBy(policy.Pattern, s.get("action")), terms(function),
			policy.Test{Operator: "ArnLike", Key: "aws:SourceArn", Values: terms(s.get("source_arn"))},
			equals("aws:SourceAccount", s.get("source_account")),
			equals("aws:PrincipalOrgID", s.get("principal_org_id")),
			equals("lambda:FunctionUrlAuthType", s.get("function_url_auth_type")),
			equals("lambda:EventSourceToken", s.get("event_source_token")),
			policy.Test{Operator: "Bool", Key: "lambda:InvokedViaFunctionUrl", Values: terms(viaURL)})
	}
	return source{kind: report.Permission, read: read, namesHolder: true}
}

// accountPermission reads a grant of one action on a layer or an event bus, which the attributes name.
func accountPermission(resource ...string) source {
	read := func(s side) policy.Policy {
		actions := terms(s.get("action"))
		if actions == nil {
			actions = terms(text("events:PutEvents"))
		}
		return allow(termsBy(principalNamed, s.get("principal")), actions, s.all(resource...),
			equals("aws:PrincipalOrgID", s.get("organization_id")),
			policy.Test{Operator: "version", Values: s.all("version_number")},
			policy.Test{Values: s.all("condition")})
	}
	return source{kind: report.Permission, read: read}
}

func eventBusStatement() source {
	read := func(s side) policy.Policy {
		statement := s.get("Statement")
		if statement.IsEmpty() {
			return policy.Policy{}
		}
		p := document(object("Statement", statement).With("Version", text("2012-10-17")))
		return inBranch(p, policy.Test{Operator: "attached to", Values: s.all("EventBusName")})
	}
	return source{kind: report.Permission, attribute: []string{"Statement"}, read: read}
}

func keyGrant() source {
	read := func(s side) policy.Policy {
		return allow(s.all("grantee_principal"), labelled("kms:", s.get("operations")), s.all("key_id"),
			policy.Test{Values: s.all("constraints")})
	}
	return source{kind: report.Permission, read: read}
}

func clusterAccess() source {
	read := func(s side) policy.Policy {
		return allow(s.all("principal_arn"), s.all("policy_arn"), s.all("cluster_name"),
			policy.Test{Operator: "scope", Values: s.all("access_scope")})
	}
	return source{kind: report.Attachment, read: read}
}

// singleSignOnSources are those of IAM Identity Center.
func singleSignOnSources() []typeSources {
	set := []string{"permission_set_arn"}
	attributes := unread(report.Permission, "attribute", "AccessControlAttributes",
		"InstanceAccessControlAttributeConfiguration")
	return []typeSources{
		{"AWS::SSO::PermissionSet", always(policyIn("InlinePolicy"), permissionSetPolicies(), boundary())},
		{"aws_ssoadmin_permission_set_inline_policy", always(permissionSetPolicy())},
		{"aws_ssoadmin_*managed_policy_attachment{,s_exclusive}", always(
			attachment(set, []string{"managed_policy_arn", "customer_managed_policy_reference"}, nil))},
		{"aws_ssoadmin_permissions_boundary_attachment", always(permissionSetBoundary())},
		{"aws_ssoadmin_account_assignment AWS::SSO::Assignment", always(
			attachment([]string{"principal_id"}, set, []string{"target_id"}))},
		{"aws_identitystore_group_membership", always(attachment([]string{"member_id"}, []string{"group_id"}, nil))},
		{"aws_sso{admin,}_instance_access_control_attribute*", always(attributes)},
	}
}

func permissionSetPolicies() source {
	read := func(s side) policy.Policy {
		p := attach(s.self(), s.get("ManagedPolicies"))
		p.Add(attach(s.self(), s.get("CustomerManagedPolicyReferences")))
		return p
	}
	return source{kind: report.Attachment, read: read, endsWithResource: true}
}

func permissionSetPolicy() source {
	read := func(s side) policy.Policy {
		return heldBy(document(s.get("inline_policy")), s.all("permission_set_arn"), s)
	}
	return source{kind: report.Permission, attribute: []string{"inline_policy"}, read: read}
}

func permissionSetBoundary() source {
	read := func(s side) policy.Policy {
		return deny(s.all("permission_set_arn"), s.all("permissions_boundary"), nil)
	}
	return source{kind: report.Boundary, read: read}
}
