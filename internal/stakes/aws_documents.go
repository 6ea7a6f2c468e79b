package stakes

import (
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/policy"
	"github.com/trueplan/trueplan/internal/relation"
	"github.com/trueplan/trueplan/internal/report"
	"github.com/trueplan/trueplan/internal/rules"
	"github.com/trueplan/trueplan/internal/value"
)

// document reads a policy in AWS's language, as JSON text or as an object. A secret one
// stays opaque, since even the number of its statements tells something.
func document(written value.Value) policy.Policy {
	if written.IsEmpty() {
		return policy.Policy{}
	}
	parsed, isJSON := relation.TrustedJSON(written)
	if written.Kind() == value.Object {
		parsed = written
	} else if !isJSON {
		return opaque(written)
	}
	if isSecret(written) {
		return opaque(written)
	}
	return each(parsed, statementsOf)
}

// statementsOf reads a parsed document, statement by statement so that those under an Fn::If are read too.
func statementsOf(parsed value.Value) policy.Policy {
	if parsed.IsEmpty() {
		return policy.Policy{}
	}
	if parsed.Get("Statement").IsUnset() {
		return opaque(parsed)
	}
	return each(parsed.Get("Statement"), func(statement value.Value) policy.Policy {
		return policy.FromAWS(parsed.With("Statement", statement))
	})
}

// filledIn gives the statements the principals and resources that the policy's place implies.
func filledIn(p policy.Policy, principals, resources []policy.Term) policy.Policy {
	for i := range p.Statements {
		statement := &p.Statements[i]
		if statement.Principals == nil {
			statement.Principals = principals
		}
		if statement.Resources == nil {
			statement.Resources = resources
		}
	}
	return p
}

// policyAttributes are the normalized names that say that an attribute holds a policy in AWS's language.
var policyAttributes = []string{
	"policy", "policydocument", "policytext", "policyjson", "resourcepolicy", "resourcepolicydocument",
	"accesspolicy", "accesspolicies", "keypolicy", "repositorypolicytext", "filesystempolicy",
	"permissionspolicydocument", "namespaceresourcepolicy", "modelpackagegrouppolicy", "tablepolicy",
}

// notOfTarget has the normalized attributes of a policy's own resource that do not say what it is attached to.
var notOfTarget = []string{
	"", "id", "tags", "tagsall", "description", "timeouts", "revisionid", "policyrevisionid", "policyrevision",
	"currentversion", "lastupdatedtime", "skipdestroy", "forceupdate", "blockpublicpolicy",
	"bypasspolicylockoutsafetycheck", "metadata", "dependson", "deletionpolicy", "updatereplacepolicy", "condition",
}

// The types whose attributes of those names surely hold such a policy, even where it cannot be read.
var (
	policyTypes = sync.OnceValue(func() rules.TypeGlobs {
		return rules.NewTypeGlobs(`aws_*{resource,bucket,queue,topic,key,repository,registry,secret,domain}_policy
			aws_*{file_system,access_point,vault,endpoint,rest_api,bus,destination,permissions,auth,sink,table}_policy
			aws_*{queue_inline,topic_inline,identity,channel,container,package_group}_policy
			aws_{iot,msk_cluster}_policy`)
	})
	typesWithPolicy = sync.OnceValue(func() rules.TypeGlobs {
		return rules.NewTypeGlobs(`aws_kms_{external_,replica_,}key aws_{ec2_,}vpc_endpoint aws_api_gateway_rest_api
			aws_{elasticsearch,opensearch,opensearchservice}_domain aws_s3_access_point aws_glacier_vault
			AWS::ECR::Repository AWS::EFS::FileSystem AWS::Events::EventBus AWS::Backup::BackupVault`)
	})
	// CloudFormation's types of these names have no policy of their own.
	terraformTypesWithPolicy = sync.OnceValue(func() rules.TypeGlobs {
		return rules.NewTypeGlobs("aws_s3_bucket aws_sqs_queue aws_sns_topic aws_secretsmanager_secret")
	})
	typesWithOtherPolicy = sync.OnceValue(func() rules.TypeGlobs {
		return rules.NewTypeGlobs(`aws_*lifecycle_policy aws_*data_protection_policy aws_opensearchserverless_*
			aws_networkmanager_* aws_*_log_{account,index}_policy AWS::Logs::AccountPolicy`)
	})
)

// resourcePolicies finds the policies of a resource of any other type.
func resourcePolicies(e *edit) []source { return append(ownPolicies(e), nestedPolicies(e)...) }

// withResourcePolicies is the finder of a type that has some more sources.
func withResourcePolicies(more ...source) sourceFinder {
	return func(e *edit) []source {
		if e.doubts[""] != NoDoubt { // or each such resource whose values are not shown would be in doubt
			return resourcePolicies(e)
		}
		return append(resourcePolicies(e), more...)
	}
}

// ownPolicies finds the attributes that are policies, by their names or by their content.
func ownPolicies(e *edit) []source {
	candidates := slices.Concat(e.before.Keys(), e.after.Keys(), slices.Collect(maps.Values(e.open)))
	candidates = slices.DeleteFunc(candidates, func(key string) bool { return !mayNamePolicy(key) })
	if len(candidates) == 0 && e.doubts[""] == NoDoubt {
		return nil
	}
	names := rules.NamesOf(e.change.Type)
	if typesWithOtherPolicy().Match(names) {
		return nil
	}
	isPolicy := policyTypes().Match(names)
	hasInlinePolicy := !e.isTemplate() && terraformTypesWithPolicy().Match(names)
	hasPolicy := isPolicy || hasInlinePolicy || typesWithPolicy().Match(names)

	slices.Sort(candidates)
	var sources []source
	for _, key := range slices.Compact(candidates) {
		if e.holdsPolicy(key, hasPolicy) {
			sources = append(sources, resourcePolicy(key, isPolicy))
		}
	}
	if len(sources) == 0 && hasPolicy { // whose values may not be shown
		sources = append(sources, resourcePolicy("policy", isPolicy))
	}
	return sources
}

// policyWithDefault is for a policy in whose place AWS puts a wide one of its own when it is deleted.
func policyWithDefault(e *edit) []source {
	if e.change.Action == plan.Delete {
		return []source{unread(report.Permission, "policy")}
	}
	return resourcePolicies(e)
}

func mayNamePolicy(key string) bool { return strings.Contains(key, "olic") }

// holdsPolicy reports whether an attribute has statements on either side, or may have.
func (e *edit) holdsPolicy(key string, isExpected bool) bool {
	isNamedSo := slices.Contains(policyAttributes, plan.NormalizeName(key))
	if isNamedSo && (isExpected || e.doubts[plan.NormalizeName(key)] != NoDoubt) {
		return true
	}
	return slices.ContainsFunc([]value.Value{e.before.Get(key), e.after.Get(key)}, func(v value.Value) bool {
		return hasStatements(v) || (isNamedSo && isDeferred(v))
	})
}

func hasStatements(v value.Value) bool {
	return !unwrapped(v).Get("Statement").IsUnset() || strings.Contains(v.Text(), `"Statement"`)
}

// unwrapped takes a policy out of the object in which some types have it, as in ResourcePolicy.PolicyDocument.
func unwrapped(v value.Value) value.Value {
	if inner := v.Get(keyOf(v, "PolicyDocument")); v.Len() == 1 && !inner.IsUnset() {
		return inner
	}
	return v
}

// policyIn is the source of a resource that is itself a policy, in one attribute.
func policyIn(attribute string) source { return resourcePolicy(attribute, true) }

// resourcePolicy reads one attribute of a resource that has a policy, or that is the policy of another.
func resourcePolicy(attribute string, isOfAnother bool) source {
	read := func(s side) policy.Policy {
		written := unwrapped(s.get(attribute))
		if s.opensByDefault(written) {
			everything := []policy.Term{policy.Everything("*")}
			return allow(everything, everything, everything)
		}
		p := filledIn(document(written), s.self(), s.self())
		if !isOfAnother {
			return p
		}
		// The same statements mean something else on another target.
		for _, name := range slices.Sorted(maps.Keys(s.open)) {
			if name != plan.NormalizeName(attribute) && !slices.Contains(notOfTarget, name) {
				p = inBranch(p, policy.Test{Operator: "attached to", Values: s.all(name)})
			}
		}
		return p
	}
	return source{kind: report.Permission, attribute: []string{attribute}, read: read, endsWithResource: !isOfAnother}
}

// openWithoutPolicy has the types that let everything through while they have no policy.
var openWithoutPolicy = sync.OnceValue(func() rules.TypeGlobs {
	return rules.NewTypeGlobs("aws_{ec2_,}vpc_endpoint aws_api_gateway_rest_api aws_efs_file_system")
})

// opensByDefault reports whether an edit leaves one of those with no policy, or finds it so.
func (s side) opensByDefault(written value.Value) bool {
	isEdit := s.change.Action != plan.Create && s.change.Action != plan.Delete
	return isEdit && written.IsEmpty() && openWithoutPolicy().Match(rules.NamesOf(s.change.Type))
}
