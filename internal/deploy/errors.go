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
	"github.com/aws/smithy-go"
	smithyhttp "github.com/aws/smithy-go/transport/http"
)

// apiErrorOf returns the code and message with which a service refused a call.
func apiErrorOf(err error) (code, message string) {
	if answer, ok := errors.AsType[smithy.APIError](err); ok {
		return answer.ErrorCode(), answer.ErrorMessage()
	}
	return "", ""
}

func hasCode(err error, codes ...string) bool {
	code, _ := apiErrorOf(err)
	return slices.Contains(codes, code)
}

func isDenied(err error) bool { return hasCode(err, "AccessDenied", "AccessDeniedException") }

func isThrottled(err error) bool {
	return retry.IsErrorThrottles(retry.DefaultThrottles).IsErrorThrottle(err) == aws.TrueTernary
}

// isExpired tells credentials, or a session of SSO, that were good once.
func isExpired(err error) bool {
	if err == nil {
		return false
	}
	_, isSessionOver := errors.AsType[*ssocreds.InvalidTokenError](err)
	return isSessionOver || strings.Contains(err.Error(), "refresh cached SSO token failed") ||
		hasCode(err, "ExpiredToken", "ExpiredTokenException", "RequestExpired", "TokenRefreshRequired")
}

// isMissing tells the answer about a stack or a change set that does not exist.
func isMissing(err error) bool {
	code, message := apiErrorOf(err)
	return code == "ChangeSetNotFound" || (code == "ValidationError" && strings.Contains(message, "does not exist"))
}

// badCredentialCodes are the services' answers to credentials that are wrong, and not just old.
var badCredentialCodes = []string{
	"InvalidAccessKeyId", "InvalidClientTokenId", "SignatureDoesNotMatch", "UnrecognizedClientException",
}

// callError words a failed call, with the next step.
func (a *Account) callError(doing string, err error) error {
	code, message := apiErrorOf(err)
	unsent, isUnsent := errors.AsType[*smithyhttp.RequestSendError](err)
	switch {
	case isExpired(err):
		return fmt.Errorf("%s: the AWS credentials have expired; "+
			"sign in again, as with `aws sso login`, or export new ones", doing)
	case slices.Contains(badCredentialCodes, code):
		return fmt.Errorf("%s: AWS does not accept the credentials (%s); check --profile and the AWS_ variables",
			doing, code)
	case isThrottled(err):
		return fmt.Errorf("%s: AWS kept throttling the call for a minute; "+
			"try again later, or deploy fewer stacks at once", doing)
	case code != "":
		return fmt.Errorf("%s: %s (%s)%s", doing, message, code, capabilityHint(message))
	case isUnsent:
		return fmt.Errorf("%s: AWS cannot be reached in %s (%w); check --region, the network and AWS_ENDPOINT_URL",
			doing, a.Region(), unsent.Err)
	}
	return fmt.Errorf("%s: %w", doing, err)
}

// capabilityHint names the flag that a message asks for, or returns "".
func capabilityHint(message string) string {
	if !strings.Contains(message, "Requires capabilities") {
		return ""
	}
	needed := regexp.MustCompile(`CAPABILITY_[A-Z_]+`).FindAllString(message, -1)
	return "; to allow what the template does, add --capabilities " + strings.Join(needed, " ")
}

// scrubbedError is an error without the secrets that the service quoted in it.
type scrubbedError struct {
	cause error
	text  string
}

func (s *scrubbedError) Error() string { return s.text }

func (s *scrubbedError) Unwrap() error { return s.cause }
