package deploy

import (
	"context"
	"math/rand/v2"
	"net/http"
	"time"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/aws/ratelimit"
	"github.com/aws/aws-sdk-go-v2/aws/retry"
	cfn "github.com/aws/aws-sdk-go-v2/service/cloudformation"
	smithyhttp "github.com/aws/smithy-go/transport/http"
)

// throttleRetryer waits out throttling for about a minute. Other errors get the
// usual few attempts, so that a wrong endpoint fails at once.
type throttleRetryer struct {
	aws.RetryerV2
	usualAttempts int
}

const (
	throttledAttempts = 11
	firstDelay        = 200 * time.Millisecond
	longestDelay      = 20 * time.Second
)

func newThrottleRetryer(usualAttempts int) aws.Retryer {
	standard := retry.NewStandard(func(o *retry.StandardOptions) {
		o.MaxAttempts = max(throttledAttempts, usualAttempts)
		o.RateLimiter = ratelimit.None
		o.Backoff = retry.BackoffDelayerFunc(backoff)
	})
	return throttleRetryer{standard, usualAttempts}
}

// backoff doubles the delay with each attempt, and leaves half of it to chance.
func backoff(attempt int, _ error) (time.Duration, error) {
	doublings := min(max(attempt-1, 0), 10)
	delay := min(firstDelay<<doublings, longestDelay)
	return delay/2 + rand.N(delay/2), nil
}

// RetryDelay gives up, by returning the error, once the usual attempts are spent on anything but
// throttling.
func (r throttleRetryer) RetryDelay(attempt int, err error) (time.Duration, error) {
	if attempt >= r.usualAttempts && !isThrottled(err) {
		return 0, err
	}
	return r.RetryerV2.RetryDelay(attempt, err)
}

// poll calls done at lengthening intervals, until it answers true or fails.
func poll(ctx context.Context, done func() (bool, error)) error {
	for delay := 100 * time.Millisecond; ; delay = min(2*delay, 3*time.Second) {
		if finished, err := done(); finished || err != nil {
			return err
		}
		select {
		case <-ctx.Done():
			return context.Cause(ctx)
		case <-time.After(delay):
		}
	}
}

// awaitAnswer is for a call that starts something. After an interrupt it is not
// sent, or sent again; but one that is under way is heard out, or the clean-up
// could come before its effect.
func awaitAnswer(o *cfn.Options) {
	client := o.HTTPClient
	o.HTTPClient = smithyhttp.ClientDoFunc(func(request *http.Request) (*http.Response, error) {
		if err := request.Context().Err(); err != nil {
			return nil, err
		}
		return client.Do(request.WithContext(context.WithoutCancel(request.Context())))
	})
}
