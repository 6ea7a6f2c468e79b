package stakes

import (
	"slices"
	"strings"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/policy"
	"github.com/trueplan/trueplan/internal/report"
	"github.com/trueplan/trueplan/internal/value"
)

// These settings open a bucket or a function to others, or keep it closed, with no policy of the user's.

var publicAccessSwitches = []string{
	"block_public_acls", "block_public_policy", "ignore_public_acls", "restrict_public_buckets",
}

// publicAccessBlock reads the resource that Terraform has for those switches.
func publicAccessBlock() source {
	read := func(s side) policy.Policy { return blockedBy(s.get, s.all("bucket", "account_id")) }
	return source{kind: report.Boundary, read: read}
}

// publicAccessBlockOfBucket reads the property that CloudFormation has for them.
func publicAccessBlockOfBucket() source {
	names := []string{"PublicAccessBlockConfiguration"}
	read := func(s side) policy.Policy {
		if s.change.Action == plan.Create { // nobody had any access to lose
			return policy.Policy{}
		}
		return each(s.get(names...), func(block value.Value) policy.Policy {
			return blockedBy(fieldsOf(block), s.self())
		})
	}
	return source{kind: report.Boundary, attribute: names, read: read, endsWithResource: true}
}

// blockedBy reads each switch that is on as a limit on everyone.
func blockedBy(get getter, scope []policy.Term) policy.Policy {
	var p policy.Policy
	for _, name := range publicAccessSwitches {
		switch setting := get(name); {
		case isDeferred(setting) || isSecret(setting):
			p.Add(opaque(object(name, setting)))
		case strings.EqualFold(setting.Text(), "true"):
			p.Add(deny(terms(text("*")), terms(text(name)), scope))
		}
	}
	return p
}

// ownersOnly are the canned ACLs that give nothing to anyone else.
var ownersOnly = []string{"private", "bucketownerread", "bucketownerfullcontrol"}

// bucketACL reads a canned ACL.
func bucketACL() source {
	names := []string{"acl", "AccessControl"}
	read := func(s side) policy.Policy {
		acl := s.get(names...)
		if slices.Contains(ownersOnly, plan.NormalizeName(acl.Text())) {
			return policy.Policy{}
		}
		bucket := s.all("bucket")
		if bucket == nil {
			bucket = s.self()
		}
		return allow(labelled("grantees of the ACL ", acl), terms(text("what the ACL gives")), bucket)
	}
	return source{kind: report.Permission, attribute: names, read: read, endsWithResource: true}
}

// publicURL reads the URL of a function that asks for no signature.
func publicURL() source {
	read := func(s side) policy.Policy {
		authorization := s.get("authorization_type", "AuthType")
		if authorization.IsUnset() || authorization.Text() == "AWS_IAM" {
			return policy.Policy{}
		}
		everyone := []policy.Term{policy.Everything("*")}
		function := s.all("function_name", "TargetFunctionArn", "qualifier")
		return allow(everyone, terms(text("lambda:InvokeFunctionUrl")), function,
			equals("lambda:FunctionUrlAuthType", authorization))
	}
	return source{kind: report.Permission, read: read}
}
