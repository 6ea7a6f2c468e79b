package terraform

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"slices"
	"sync"

	"github.com/hashicorp/go-plugin"

	"github.com/trueplan/trueplan/internal/engine/terraform"
	"github.com/trueplan/trueplan/internal/run/terraform/intercept"
	"github.com/trueplan/trueplan/internal/run/terraform/protocol"
)

var errOverridden = errors.New("you have overridden it")

// startProviders starts those in the lock file that it can vouch for. The engine starts
// the others itself, and reports what is wrong with them. That is an error only if needsProxy is set.
func (c *command) startProviders(needsProxy bool) error {
	locked := terraform.LockedIn(c.dir)
	overridden := slices.AppendSeq(terraform.DevOverrides(c.Command.Env), maps.Keys(c.ownReattachments))

	started := make([]*provider, len(locked))
	failures := make([]error, len(locked))
	var starting sync.WaitGroup
	for i, lock := range locked {
		if isNamed(lock, overridden) {
			failures[i] = errOverridden
			continue
		}
		starting.Go(func() { started[i], failures[i] = c.startProvider(lock) })
	}
	starting.Wait()
	c.providers = slices.DeleteFunc(started, func(p *provider) bool { return p == nil })

	for i, failure := range failures {
		if failure == nil {
			continue
		}
		if needsProxy && !errors.Is(failure, errOverridden) {
			return fmt.Errorf("%s: %w", locked[i].Address, failure)
		}
		c.unproxied = append(c.unproxied, locked[i].Address)
		c.Log.Note(fmt.Sprintf("Nothing of %s was cured: %v.", locked[i].Address, failure))
	}
	return nil
}

// startProvider starts a provider's first process, which tells the version of its protocol.
func (c *command) startProvider(lock terraform.Locked) (*provider, error) {
	program, err := c.verifiedProgram(lock)
	if err != nil {
		return nil, err
	}

	p := &provider{
		Provider: &intercept.Provider{Address: lock.Address, Version: lock.Version},
		program:  program,
		dir:      c.dir,
		// A provider that crashes leaves its socket behind.
		env:        c.Command.Env.With(plugin.EnvUnixSocketDir, c.private),
		logs:       c.logs,
		supervisor: c.Supervisor,
	}
	first, err := p.start()
	if err != nil {
		return nil, errors.New("it did not start")
	}
	p.Protocol = protocol.Version(first.client.NegotiatedVersion())
	p.keepAsSpare(first)
	return p, nil
}

// stopProviders ends every process that was started, and removes the private folder.
func (c *command) stopProviders() {
	var started []*instance
	for _, p := range c.providers {
		started = append(started, p.close()...)
	}
	stopAll(started)

	if c.logs != nil {
		c.logs.close(c.Command.Stderr)
		_ = os.RemoveAll(c.private) // nothing more can be done about it
	}
}
