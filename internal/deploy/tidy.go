package deploy

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/aws/aws-sdk-go-v2/service/cloudformation/types"

	"github.com/trueplan/trueplan/internal/process"
)

// UntilSignal returns a context that ends, with the supervisor's error as its
// cause, when the user asks to stop.
func UntilSignal(parent context.Context, supervisor *process.Supervisor) (context.Context, context.CancelFunc) {
	ctx, cancel := context.WithCancelCause(parent)
	go func() {
		for ticks := time.Tick(20 * time.Millisecond); ctx.Err() == nil; <-ticks {
			if err := supervisor.Err(); err != nil {
				cancel(err)
			}
		}
	}()
	return ctx, func() { cancel(nil) }
}

// tidy leaves no change set behind, and says what goes on without trueplan.
func (l *Landing) tidy(ctx context.Context, failure error) {
	if l.pending == "" {
		return
	}
	account, name := l.Stack.account, l.Stack.name
	interrupted := errors.As(failure, &process.Interrupted{})
	if interrupted {
		l.say("Stopping. A change set that was not executed is removed first.")
	}
	var left error
	if !l.started {
		left = account.discard(ctx, name, l.pending)
	}
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), time.Minute)
	defer cancel()
	now, err := account.describeStack(ctx, name)
	if err == nil && left == nil && now.id != l.Stack.id {
		left = now.removeShell(ctx)
	}
	follow := "Follow it with " + account.command("describe-stack-events --stack-name "+name)
	switch {
	case failure == nil:
	case err != nil && l.started:
		l.say(fmt.Sprintf("The deployment of %s was started, and may still be running. %s.", name, follow))
	case err != nil:
	case isRunning(now.status):
		if now.status == types.StackStatusUpdateInProgress {
			follow += ", or roll it back with " + account.command("cancel-update-stack --stack-name "+name)
		}
		l.say(fmt.Sprintf("%s is still in %s, which goes on without trueplan. %s.", name, now.status, follow))
	case interrupted && now.Exists():
		l.say(fmt.Sprintf("Nothing is running: %s is in %s.", name, now.status))
	case interrupted:
		l.say(fmt.Sprintf("Nothing is running, and %s was not created.", name))
	}
	if left != nil {
		for line := range strings.Lines(left.Error()) {
			l.say("warning: " + strings.TrimSpace(line))
		}
	}
}

// scrubbed is an error without the secrets that the service quoted in it.
type scrubbed struct {
	cause error
	text  string
}

func (s *scrubbed) Error() string { return s.text }
func (s *scrubbed) Unwrap() error { return s.cause }
