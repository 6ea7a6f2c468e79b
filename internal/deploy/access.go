package deploy

import (
	"bytes"
	"context"
	"net"
	"net/http"
	"net/url"
	"time"

	"github.com/aws/aws-sdk-go-v2/aws"
	awsmiddleware "github.com/aws/aws-sdk-go-v2/aws/middleware"
	awshttp "github.com/aws/aws-sdk-go-v2/aws/transport/http"
	"github.com/aws/aws-sdk-go-v2/config"
	"github.com/aws/aws-sdk-go-v2/credentials/stscreds"
	"github.com/aws/smithy-go/logging"
	"github.com/aws/smithy-go/middleware"
)

// Access says how to reach an account, where the SDK's usual settings do not.
type Access struct {
	Profile, Region string
	// FallbackRegion is asked where neither the profile nor the default one has a region.
	FallbackRegion func(context.Context) string
	// Endpoint is that of CloudFormation alone.
	Endpoint string
	Proxy    *url.URL
	// Ask gets a line from the user, such as the code of an MFA device.
	Ask func(ctx context.Context, question string) (string, error)
	// Certificates are those of the only authorities to trust, as PEM.
	Certificates []byte
	// TrustsAnyCertificate and Unsigned are --no-verify-ssl and --no-sign-request.
	TrustsAnyCertificate, Unsigned bool
	// ConnectTimeout and ReadTimeout are nil for trueplan's own limits, and zero for none.
	ConnectTimeout, ReadTimeout *time.Duration
	// Trace, if set, is told a line on each call.
	Trace func(string)
}

// options give the access in the SDK's terms.
func (access Access) options(ctx context.Context) []func(*config.LoadOptions) error {
	askForMFACode := func(o *stscreds.AssumeRoleOptions) {
		o.TokenProvider = func() (string, error) {
			return access.Ask(ctx, "MFA code for "+aws.ToString(o.SerialNumber)+": ")
		}
	}
	options := []func(*config.LoadOptions) error{
		config.WithRegion(access.Region),
		config.WithSharedConfigProfile(access.Profile),
		config.WithHTTPClient(access.client()),
		config.WithLogger(logging.Nop{}),
		config.WithAssumeRoleCredentialOptions(askForMFACode),
	}
	if access.Certificates != nil {
		options = append(options, config.WithCustomCABundle(bytes.NewReader(access.Certificates)))
	}
	if access.Unsigned {
		options = append(options, config.WithCredentialsProvider(aws.AnonymousCredentials{}))
	}
	if access.Trace != nil {
		options = append(options, config.WithAPIOptions([]func(*middleware.Stack) error{access.addTrace}))
	}
	return options
}

// usualTimeout keeps a service that takes a request and never answers from hanging a pipeline.
const usualTimeout = 2 * time.Minute

func (access Access) client() *awshttp.BuildableClient {
	client := awshttp.NewBuildableClient().WithTimeout(usualTimeout)
	if access.ReadTimeout != nil {
		client = client.WithTimeout(*access.ReadTimeout)
	}
	if access.ConnectTimeout != nil {
		client = client.WithDialerOptions(func(d *net.Dialer) { d.Timeout = *access.ConnectTimeout })
	}
	return client.WithTransportOptions(func(t *http.Transport) {
		t.TLSClientConfig.InsecureSkipVerify = access.TrustsAnyCertificate
		if access.Proxy != nil {
			t.Proxy = http.ProxyURL(access.Proxy)
		}
	})
}

// addTrace tells of each call by its name and outcome. Requests and answers stay out, since they hold secrets.
func (access Access) addTrace(steps *middleware.Stack) error {
	trace := func(
		ctx context.Context, in middleware.InitializeInput, next middleware.InitializeHandler,
	) (middleware.InitializeOutput, middleware.Metadata, error) {
		out, metadata, err := next.HandleInitialize(ctx, in)
		outcome := "ok"
		if code, _ := apiErrorOf(err); code != "" {
			outcome = code
		} else if err != nil {
			outcome = "no answer"
		}
		access.Trace(awsmiddleware.GetServiceID(ctx) + " " + awsmiddleware.GetOperationName(ctx) + ": " + outcome)
		return out, metadata, err
	}
	return steps.Initialize.Add(middleware.InitializeMiddlewareFunc("Trace", trace), middleware.After)
}
