package deploy

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/aws/retry"
	"github.com/aws/aws-sdk-go-v2/credentials/ssocreds"
	"github.com/aws/aws-sdk-go-v2/service/cloudformation/types"
	"github.com/aws/smithy-go"
	smithyhttp "github.com/aws/smithy-go/transport/http"
)

// answerOf returns the code and message with which a service refused a call.
func answerOf(err error) (code, message string) {
	if answer := smithy.APIError(nil); errors.As(err, &answer) {
		return answer.ErrorCode(), answer.ErrorMessage()
	}
	return "", ""
}

func hasCode(err error, codes ...string) bool {
	code, _ := answerOf(err)
	return slices.Contains(codes, code)
}

func isThrottled(err error) bool {
	return retry.IsErrorThrottles(retry.DefaultThrottles).IsErrorThrottle(err) == aws.TrueTernary
}

func isExpired(err error) bool {
	session := (*ssocreds.InvalidTokenError)(nil)
	return hasCode(err, "ExpiredToken", "ExpiredTokenException", "RequestExpired", "TokenRefreshRequired") ||
		errors.As(err, &session) || err != nil && strings.Contains(err.Error(), "refresh cached SSO token failed")
}

// isMissing tells the answer about a stack or a change set that does not exist.
func isMissing(err error) bool {
	code, message := answerOf(err)
	return code == "ChangeSetNotFound" || code == "ValidationError" && strings.Contains(message, "does not exist")
}

// explain words a failed call, with the next step.
func (a *Account) explain(doing string, err error) error {
	code, message := answerOf(err)
	unsent := (*smithyhttp.RequestSendError)(nil)
	switch {
	case isExpired(err):
		return fmt.Errorf("%s: the AWS credentials have expired; sign in again, as with `aws sso login`, or export new ones", doing)
	case hasCode(err, "InvalidClientTokenId", "UnrecognizedClientException", "SignatureDoesNotMatch", "InvalidAccessKeyId"):
		return fmt.Errorf("%s: AWS does not accept the credentials (%s); check --profile and the AWS_ variables", doing, code)
	case isThrottled(err):
		return fmt.Errorf("%s: AWS kept throttling the call for a minute; try again later, or deploy fewer stacks at once", doing)
	case code != "":
		return fmt.Errorf("%s: %s (%s)%s", doing, message, code, capabilityHint(message))
	case errors.As(err, &unsent):
		return fmt.Errorf("%s: AWS cannot be reached in %s (%w); check --region, the network and AWS_ENDPOINT_URL", doing, a.Region(), unsent.Err)
	}
	return fmt.Errorf("%s: %w", doing, err)
}

func capabilityHint(message string) string {
	if !strings.Contains(message, "Requires capabilities") {
		return ""
	}
	needed := regexp.MustCompile(`CAPABILITY_[A-Z_]+`).FindAllString(message, -1)
	return "; to allow what the template does, add --capabilities " + strings.Join(needed, " ")
}

// Busy returns an error if another operation is running on the stack.
func (s *Stack) Busy() error {
	if s.Exists() && isRunning(s.status) {
		return fmt.Errorf("%s is in %s: another operation is running on it; wait for its end, which %s shows, and try again",
			s.name, s.status, s.account.command("describe-stack-events --stack-name "+s.name))
	}
	return nil
}

// FailedToCreate reports whether the stack is what remains of a creation that was rolled back.
func (s *Stack) FailedToCreate() bool { return s.status == types.StackStatusRollbackComplete }

// Broken returns an error if an earlier failure must be mended before an update.
func (s *Stack) Broken() error {
	var why, command string
	switch s.status {
	case types.StackStatusRollbackComplete, types.StackStatusRollbackFailed:
		why, command = "its creation failed, so it cannot be updated; delete it with", "delete-stack"
	case types.StackStatusDeleteFailed:
		why, command = "it is partly deleted; finish that with", "delete-stack"
	case types.StackStatusUpdateRollbackFailed:
		why, command = "it could not roll back; mend the cause, go on with", "continue-update-rollback"
	case types.StackStatusCreateFailed, types.StackStatusUpdateFailed, types.StackStatusImportRollbackFailed:
		why, command = "its last operation stopped half way; roll that back with", "rollback-stack"
	default:
		return nil
	}
	return fmt.Errorf("%s is in %s: %s %s, and deploy again", s.name, s.status, why, s.account.command(command+" --stack-name "+s.name))
}

func isRunning(status types.StackStatus) bool {
	return strings.HasSuffix(string(status), "_IN_PROGRESS") && status != types.StackStatusReviewInProgress
}
