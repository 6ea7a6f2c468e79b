package stakes

import (
	"path"
	"slices"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/policy"
	"github.com/trueplan/trueplan/internal/report"
	"github.com/trueplan/trueplan/internal/value"
)

// liftDenials takes a Deny away from whoever loses a managed policy that has one, where the input shows the policy.
func (c *comparison) liftDenials(denying func() map[string]bool) {
	if c.kind != report.Attachment {
		return
	}
	for _, a := range c.Removed {
		if a.Effect == policy.Allow && denying()[policyName(a.Action.Value, c.change.Address)] {
			a.Effect = policy.Deny
			c.Removed = append(c.Removed, a)
		}
	}
}

// policyName returns the ARN of an attached policy, or its address if a template refers to it.
func policyName(attached value.Value, from string) string {
	if ids := logicalIDsIn(attached); len(ids) == 1 {
		return path.Join(path.Dir(from), ids[0])
	}
	return attached.Text()
}

// denyingPolicies has the address and the ARN of each managed policy that denies something today, or may.
func denyingPolicies(p *plan.Plan) map[string]bool {
	denying := map[string]bool{}
	note := func(r plan.Resource) {
		if r.Type.IsManagedPolicy() && mayDeny(document(field(r.Values, "policy", "PolicyDocument"))) {
			denying[r.Address] = true
			denying[field(r.Values, "arn", "PolicyArn").Text()] = true
		}
	}
	for _, r := range p.Unchanged {
		note(r)
	}
	for _, change := range p.Changes {
		note(plan.Resource{Address: change.Address, Type: change.Type, Values: change.Before})
	}
	delete(denying, "")
	return denying
}

func mayDeny(p policy.Policy) bool {
	denies := func(s policy.Statement) bool { return s.Effect == policy.Deny }
	return len(p.Opaque) > 0 || slices.ContainsFunc(p.Statements, denies)
}
