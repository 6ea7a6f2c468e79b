package cdk

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"sync"

	"github.com/trueplan/trueplan/internal/deploy"
	"github.com/trueplan/trueplan/internal/engine/cloudformation"
)

// mostAtOnce is how many stacks are read at one time. More would only be throttled.
const mostAtOnce = 4

// ReadApp reads each stack of an assembly where `cdk deploy` would put it. It only reads, and needs no CDK.
func ReadApp(
	ctx context.Context, own *deploy.Account, artifacts []cloudformation.Artifact,
) ([]cloudformation.Fetched, error) {
	fetched := make([]cloudformation.Fetched, len(artifacts))
	failures := make([]error, len(artifacts))
	accounts := make([]*deploy.Account, len(artifacts))
	entered := entrances{own: own, tried: map[string]entrance{}}
	for i, artifact := range artifacts {
		var err error
		accounts[i], err = entered.toRead(ctx, stack{Artifact: artifact})
		if errors.As(err, &deploy.ForeignAccountError{}) {
			fetched[i].Unreached = err
		} else if err != nil {
			return nil, err
		}
	}

	var reading sync.WaitGroup
	slots := make(chan struct{}, mostAtOnce)
	for i, artifact := range artifacts {
		if accounts[i] == nil {
			continue
		}
		slots <- struct{}{}
		reading.Go(func() {
			defer func() { <-slots }()
			fetched[i], failures[i] = fetch(ctx, accounts[i], artifact)
		})
	}
	reading.Wait()
	return fetched, cmp.Or(failures...)
}

func fetch(
	ctx context.Context, account *deploy.Account, artifact cloudformation.Artifact,
) (cloudformation.Fetched, error) {
	deployed, err := account.Stack(ctx, artifact.StackName())
	if err != nil {
		return cloudformation.Fetched{}, err
	}
	fetched := cloudformation.Fetched{Unreached: deployed.CheckHome()}
	if fetched.Unreached == nil {
		fetched.Live = deployed.Live(ctx, artifact.Template)
	}
	return fetched, nil
}

// entrances enters each environment once, however many stacks it has.
type entrances struct {
	own   *deploy.Account
	tried map[string]entrance
}

// entrance is what came of entering an environment.
type entrance struct {
	account *deploy.Account
	err     error
}

// toRead takes the role that can only read, as `cdk diff` does. In another account, the deploy role is the next best.
func (e entrances) toRead(ctx context.Context, st stack) (*deploy.Account, error) {
	account, err := e.enter(ctx, st.lookupEnvironment())
	if errors.As(err, &deploy.ForeignAccountError{}) {
		return e.enter(ctx, st.environment())
	}
	return account, err
}

func (e entrances) enter(ctx context.Context, environment deploy.Environment) (*deploy.Account, error) {
	key := fmt.Sprint(environment)
	known, isTried := e.tried[key]
	if !isTried {
		known.account, known.err = e.own.Enter(ctx, environment)
		e.tried[key] = known
	}
	return known.account, known.err
}
