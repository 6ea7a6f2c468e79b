package stakes

import (
	"github.com/trueplan/trueplan/internal/policy"
	"github.com/trueplan/trueplan/internal/report"
	"github.com/trueplan/trueplan/internal/value"
)

// SAM makes a role for a function that is given none, and fills it from the function's properties.

// serverlessPolicies reads what SAM gives to the role that it makes: documents, policies and policy templates.
func serverlessPolicies() source {
	read := func(s side) policy.Policy {
		return each(s.get("Policies"), func(item value.Value) policy.Policy {
			if item.Get("Statement").IsUnset() {
				return attach(s.self(), item)
			}
			return filledIn(document(item), s.self(), nil)
		})
	}
	return source{kind: report.Permission, attribute: []string{"Policies"}, read: read, endsWithResource: true}
}

// isGivenRole is false for a role under a condition, which may come to none.
func isGivenRole(s side) bool {
	role := s.get("Role")
	return !role.IsUnset() && role.Get("Fn::If").IsUnset()
}

// impliedPolicies reads the managed policies that come with a network and with tracing.
func impliedPolicies() source {
	read := func(s side) policy.Policy {
		var p policy.Policy
		if isGivenRole(s) {
			return p
		}
		if !s.get("VpcConfig").IsEmpty() {
			p.Add(attach(s.self(), text("AWSLambdaVPCAccessExecutionRole")))
		}
		if tracing := s.get("Tracing"); !tracing.IsEmpty() && tracing.Text() != "Disabled" {
			p.Add(attach(s.self(), text("AWSXrayWriteOnlyAccess")))
		}
		return p
	}
	return source{kind: report.Attachment, read: read, endsWithResource: true}
}

// deadLetters reads the right to send failed events to a queue or a topic.
func deadLetters() source {
	actions := map[string]string{"SQS": "sqs:SendMessage", "SNS": "sns:Publish"}
	read := func(s side) policy.Policy {
		if isGivenRole(s) {
			return policy.Policy{}
		}
		return each(s.get("DeadLetterQueue"), func(queue value.Value) policy.Policy {
			action, isKnown := actions[queue.Get("Type").Text()]
			if !isKnown {
				return opaque(queue)
			}
			return allow(s.self(), terms(text(action)), terms(queue.Get("TargetArn")))
		})
	}
	return source{kind: report.Permission, attribute: []string{"DeadLetterQueue"}, read: read, endsWithResource: true}
}
