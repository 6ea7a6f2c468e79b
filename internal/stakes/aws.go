package stakes

import (
	"slices"
	"strings"

	"github.com/trueplan/trueplan/internal/policy"
	"github.com/trueplan/trueplan/internal/report"
	"github.com/trueplan/trueplan/internal/value"
)

// awsSources lists the types under Terraform's and CloudFormation's names. The first entry that fits counts.
func awsSources() []typeSources {
	identities := []string{"role", "user", "group", "role_name", "user_name", "group_name"}
	return slices.Concat(securityGroupSources(), singleSignOnSources(), []typeSources{
		{"aws_iam_role", always(trust(), inlinePolicies(), managedPolicies(), boundary())},
		{"aws_iam_user", always(inlinePolicies(), managedPolicies(), boundary(), groupsOfUser())},
		{"aws_iam_group", always(outliving(inlinePolicies()), outliving(managedPolicies()))},
		{"aws_iam_{role,user,group}_policy", always(identityPolicy(identities))},
		{"aws_iam_policy AWS::IAM::ManagedPolicy", always(standalonePolicy())},
		{"aws_iam_{role_,user_,group_,}policy_attachment{,s_exclusive}", always(attachedPolicies(identities))},
		{"aws_iam_{user_,}group_membership AWS::IAM::UserToGroupAddition", always(groupMembership())},
		{"aws_iam_{role,user,group}_policies_exclusive", always(unread(report.Permission, "policy_names"))},
		{"aws_rolesanywhere_profile", always(managedPolicies(), policyIn("session_policy"))},
		{"AWS::Serverless::Function", always(
			serverlessPolicies(), impliedPolicies(), deadLetters(), trust(), boundary())},
		{"AWS::Serverless::StateMachine", always(serverlessPolicies(), trust(), boundary())},
		{"AWS::Serverless::Connector", always(unread(report.Permission, "Source", "Destination", "Permissions"))},

		{"aws_lambda_permission", always(lambdaPermission())},
		{"aws_lambda_layer_version_permission", always(accountPermission("layer_name", "LayerVersionArn"))},
		{"aws_cloudwatch_event_permission", always(accountPermission("event_bus_name"))},
		{"AWS::Events::EventBusPolicy", always(eventBusStatement(), accountPermission("EventBusName"))},
		{"aws_kms_grant", always(keyGrant())},
		{"aws_lambda_function_url AWS::Lambda::Url", always(publicURL())},
		{"aws_s3_{bucket,account}_public_access_block", always(publicAccessBlock())},
		{"aws_s3_bucket_acl", always(bucketACL())},
		{"aws_s3_bucket", withResourcePolicies(bucketACL(), publicAccessBlockOfBucket())},
		{"aws_eks_access_policy_association", always(clusterAccess())},
		{"aws_eks_access_entry", always(
			attachment([]string{"principal_arn"}, []string{"kubernetes_groups"}, []string{"cluster_name"}),
			attachment([]string{"principal_arn"}, []string{"AccessPolicies"}, []string{"cluster_name"}))},
		{"aws_organizations_policy_attachment", always(unread(report.Boundary, "policy_id", "target_id"))},
		{"aws_organizations_policy", always(policyIn("content"), attachedTargets())},

		{typesWithTemplate, always(unread(report.Permission, templateAttributes...))},
		{"aws_{vpc_endpoint,kms_key,efs_file_system,api_gateway_rest_api}_policy", policyWithDefault},
		{"aws*", resourcePolicies},
	})
}

// outliving is for a source of a group, whose members stay when it is deleted.
func outliving(s source) source {
	s.endsWithResource = false
	return s
}

// trust reads who may assume a role.
func trust() source {
	names := []string{"assume_role_policy", "AssumeRolePolicyDocument"}
	read := func(s side) policy.Policy { return filledIn(document(s.get(names...)), nil, s.self()) }
	return source{kind: report.Trust, attribute: names, read: read, endsWithResource: true}
}

// inlinePolicies reads the policies inside a role, a user or a group.
func inlinePolicies() source {
	names := []string{"inline_policy", "Policies"}
	read := func(s side) policy.Policy {
		return each(s.get(names...), func(block value.Value) policy.Policy {
			return filledIn(document(field(block, "policy", "PolicyDocument")), s.self(), nil)
		})
	}
	return source{kind: report.Permission, attribute: names, read: read, endsWithResource: true, namesHolder: true}
}

// managedPolicies reads the policies that a role, a user or a group attaches to itself.
func managedPolicies() source {
	names := []string{"managed_policy_arns"}
	read := func(s side) policy.Policy { return attach(s.self(), s.get(names...)) }
	return source{kind: report.Attachment, attribute: names, read: read, endsWithResource: true, namesHolder: true}
}

// attach gives managed policies to principals. What those say is not in the plan,
// so each counts as allowing, but for those of AWS that are known only to deny.
func attach(principals []policy.Term, policies value.Value) policy.Policy {
	var p policy.Policy
	for _, attached := range terms(policies) {
		arn := string(attached.Value.AppendJSON(nil))
		onlyDenies := strings.Contains(arn, ":aws:policy/AWSDenyAll") ||
			strings.Contains(arn, ":aws:policy/AWSCompromisedKeyQuarantine")
		if onlyDenies {
			p.Add(deny(principals, []policy.Term{attached}, nil))
		} else {
			p.Add(allow(principals, []policy.Term{attached}, nil))
		}
	}
	return p
}

func boundary() source {
	names := []string{"permissions_boundary"}
	read := func(s side) policy.Policy { return deny(s.self(), terms(s.get(names...)), nil) }
	return source{kind: report.Boundary, attribute: names, read: read, endsWithResource: true}
}

func groupsOfUser() source {
	read := func(s side) policy.Policy { return allow(s.self(), labelled("group ", s.get("Groups")), nil) }
	return source{kind: report.Attachment, attribute: []string{"Groups"}, read: read, endsWithResource: true}
}

func groupMembership() source {
	read := func(s side) policy.Policy {
		return allow(s.all("user"), labelled("group ", s.get("group", "GroupName")), nil)
	}
	return source{kind: report.Attachment, read: read}
}

// identityPolicy reads a policy that is a resource of its own, and belongs to the identities that it names.
func identityPolicy(identities []string) source {
	names := []string{"policy", "PolicyDocument"}
	read := func(s side) policy.Policy { return heldBy(document(s.get(names...)), s.all(identities...), s) }
	return source{kind: report.Permission, attribute: names, read: read, namesHolder: true}
}

// standalonePolicy reads a managed policy, which anything may attach, so that it stands for its holders itself.
// CloudFormation's AWS::IAM::Policy has the same name and is inline.
func standalonePolicy() source {
	names := []string{"policy", "PolicyDocument"}
	read := func(s side) policy.Policy {
		holders := s.all("Roles", "Users", "Groups")
		if s.change.Type.Name != "AWS::IAM::Policy" {
			holders = append(holders, labelled("holders of ", s.self()[0].Value)...)
		}
		return heldBy(document(s.get(names...)), holders, s)
	}
	return source{kind: report.Permission, attribute: names, read: read, namesHolder: true}
}

// heldBy gives a policy to its holders. Statements that cannot be read differ if their holders do.
func heldBy(p policy.Policy, holders []policy.Term, s side) policy.Policy {
	if len(holders) == 0 {
		holders = s.self()
	}
	p.Opaque = inBranch(policy.Policy{Opaque: p.Opaque}, policy.Test{Values: holders}).Opaque
	return filledIn(p, holders, nil)
}

func attachedPolicies(identities []string) source {
	read := func(s side) policy.Policy { return attach(s.all(identities...), s.get("policy_arn")) }
	return source{kind: report.Attachment, read: read}
}

// attachedTargets reads where CloudFormation attaches a policy of an organization, which may allow or deny.
func attachedTargets() source {
	read := func(s side) policy.Policy {
		if targets := s.get("TargetIds"); !targets.IsEmpty() {
			return opaque(targets)
		}
		return policy.Policy{}
	}
	return source{kind: report.Boundary, attribute: []string{"TargetIds"}, read: read}
}
