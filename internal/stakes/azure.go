package stakes

import (
	"slices"
	"strings"

	"github.com/trueplan/trueplan/internal/policy"
	"github.com/trueplan/trueplan/internal/report"
	"github.com/trueplan/trueplan/internal/value"
)

func azureSources() []typeSources {
	inDirectory := attachment(
		[]string{"principal_id", "principal_object_id", "member_object_id"},
		[]string{"role_id", "role_object_id", "app_role_id", "group_object_id"},
		[]string{"resource_object_id", "directory_scope_id", "app_scope_id"})
	return []typeSources{
		{"azurerm_*role_assignment azure:authorization{/assignment,}:Assignment azure-native:*RoleAssignment",
			always(azureAssignment())},
		{"azurerm_role_definition azure-native:authorization:RoleDefinition", always(azureRole())},
		{"azurerm_key_vault_access_policy", always(vaultAccessPolicy())},
		{"azurerm_key_vault", always(vaultAccessPolicies())},
		{"azuread_{directory_role_,app_role_,group_}{assignment,member}", always(inDirectory)},
		{"azure-native:keyvault:Vault", always(nativeVaultAccessPolicies())},
		{"azuread_group", always(groupMembers())},
		{"azure*federated_identity_credential", always(federation(
			"issuer", "subject", "audience", "parent_id", "application_id", "user_assigned_identity_id"))},
		{"azapi_{update_,}resource", rawAuthorization},
	}
}

// azureNames returns terms for ids and actions, in which Azure ignores case.
func azureNames(v value.Value) []policy.Term {
	return termsBy(func(name value.Value) policy.Term { return policy.Name(name).IgnoringCase() }, v)
}

func azureAssignment() source {
	read := func(s side) policy.Policy {
		role := s.either("role_definition_name", "role_name", "role_definition_id")
		scope := s.get("scope", "synapse_workspace_id", "synapse_spark_pool_id")
		return allow(azureNames(s.get("principal_id")), azureNames(role), azureNames(scope),
			policy.Test{Values: s.all("condition")})
	}
	return source{kind: report.Attachment, read: read}
}

// azureRole reads a custom role. What a permission leaves out is no Deny: it only allows less.
func azureRole() source {
	patterns := func(v value.Value) []policy.Term {
		return termsBy(func(action value.Value) policy.Term { return policy.Pattern(action).IgnoringCase() }, v)
	}
	read := func(s side) policy.Policy {
		holders := labelled("holders of ", s.self()[0].Value)
		return each(s.get("permissions"), func(block value.Value) policy.Policy {
			p := allow(holders, patterns(field(block, "actions")), terms(text("management")),
				policy.Test{Operator: "NotActions", Values: azureNames(field(block, "not_actions"))})
			p.Add(allow(holders, patterns(field(block, "data_actions")), terms(text("data")),
				policy.Test{Operator: "NotDataActions", Values: azureNames(field(block, "not_data_actions"))}))
			return p
		})
	}
	return source{kind: report.Permission, attribute: []string{"permissions"}, read: read}
}

func vaultAccessPolicy() source {
	read := func(s side) policy.Policy { return vaultGrant(s.get, azureNames(s.get("key_vault_id"))) }
	return source{kind: report.Permission, read: read}
}

func vaultAccessPolicies() source {
	read := func(s side) policy.Policy {
		return each(s.get("access_policy"), func(block value.Value) policy.Policy {
			return vaultGrant(fieldsOf(block), s.self())
		})
	}
	names := []string{"access_policy"}
	return source{kind: report.Permission, attribute: names, read: read, endsWithResource: true}
}

func nativeVaultAccessPolicies() source {
	read := func(s side) policy.Policy {
		return each(field(s.get("properties"), "access_policy"), func(block value.Value) policy.Policy {
			for _, kind := range vaultObjects {
				block = block.With(kind+"_permissions", follow(block, "permissions."+kind))
			}
			return vaultGrant(fieldsOf(block), s.self())
		})
	}
	return source{kind: report.Permission, attribute: []string{"properties"}, read: read, endsWithResource: true}
}

func groupMembers() source {
	read := func(s side) policy.Policy {
		p := allow(azureNames(s.get("members")), labelled("member of ", s.self()[0].Value), nil)
		p.Add(allow(azureNames(s.get("owners")), labelled("owner of ", s.self()[0].Value), nil))
		return p
	}
	return source{kind: report.Attachment, read: read}
}

// vaultObjects are the kinds of thing in a key vault.
var vaultObjects = []string{"key", "secret", "certificate", "storage"}

// vaultGrant reads one access policy of a key vault.
func vaultGrant(get getter, vault []policy.Term) policy.Policy {
	var actions []policy.Term
	for _, kind := range vaultObjects {
		actions = append(actions, labelled(kind+" ", get(kind+"_permissions"))...)
	}
	return allow(azureNames(get("object_id")), actions, vault, equals("application", get("application_id")))
}

// rawAuthorization finds a role or an assignment that is written as a body for Azure's API.
func rawAuthorization(e *edit) []source {
	mayBeRole := func(resourceType value.Value) bool {
		return isDeferred(resourceType) || strings.Contains(strings.ToLower(resourceType.Text()), "authorization/role")
	}
	types := []value.Value{e.before.Get("type"), e.after.Get("type")}
	isTypeHidden := e.change.IsFromText() && types[0].IsUnset() && types[1].IsUnset()
	if !isTypeHidden && !slices.ContainsFunc(types, mayBeRole) {
		return nil
	}
	return []source{unread(report.Attachment, "type", "parent_id", "resource_id", "body")}
}
