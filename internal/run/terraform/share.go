package terraform

import (
	"github.com/trueplan/trueplan/internal/run/relay"
)

// Starting a large provider costs more than a short plan does. A dry run is made while the
// user's plan waits, so it uses that plan's processes where it configures them the same.

// offer is a configured process that a dry run may use, and what it answered to being configured.
type offer struct {
	process *instance
	answer  relay.Message
}

// hold adds a user of the process. It fails if the last one has left, which ends the process.
func (i *instance) hold() bool {
	i.mu.Lock()
	defer i.mu.Unlock()
	if i.users == 0 {
		return false
	}
	i.users++
	return true
}

// leave takes a user away, and reports whether that was the last.
func (i *instance) leave() bool {
	i.mu.Lock()
	defer i.mu.Unlock()
	i.users--
	return i.users == 0
}

// leaveAll returns once those processes have ended that nothing else uses.
func leaveAll(instances ...*instance) {
	var unused []*instance
	for _, running := range instances {
		if running.leave() {
			unused = append(unused, running)
		}
	}
	stopAll(unused)
}

// holdConfiguredAs holds a running process that was configured by this very request, if there is one.
func (p *provider) holdConfiguredAs(request relay.Message) (offer, bool) {
	found, _ := p.offers.Load(string(request))
	offered, isOffered := found.(offer)
	return offered, isOffered && offered.process.hold()
}

// holdAny holds a running process for a call that needs no configuration. It returns nil if there is none.
func (p *provider) holdAny() *instance {
	for _, found := range p.offers.Range {
		if offered := found.(offer); offered.process.hold() {
			return offered.process
		}
	}
	return nil
}
