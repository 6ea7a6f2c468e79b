package terraform

import (
	"os"

	"github.com/trueplan/trueplan/internal/cure"
	"github.com/trueplan/trueplan/internal/engine/terraform"
	"github.com/trueplan/trueplan/internal/engine/terraform/addr"
	"github.com/trueplan/trueplan/internal/ledger"
	"github.com/trueplan/trueplan/internal/run/terraform/intercept"
	"github.com/trueplan/trueplan/internal/value"
)

// resourceNames asks the state what the managed resources are called, which no provider is told.
func (c *command) resourceNames() []ledger.Name {
	text, _ := c.readState() // without it, resources go by their type and id
	state, _ := value.ParseJSON(text)

	var names []ledger.Name
	for _, resource := range state.Get("resources").Items() {
		if resource.Get("mode").Text() != addr.Managed {
			continue
		}

		module := resource.Get("module").Text()
		typeName := resource.Get("type").Text()
		name := resource.Get("name").Text()
		provider, _ := addr.ParseProvider(resource.Get("provider").Text())
		for _, instance := range resource.Get("instances").Items() {
			names = append(names, ledger.Name{
				Address: addr.Join(module, addr.Managed, typeName, name, instance.Get("index_key")),
				Type:    terraform.TypeOf(addr.Managed, provider, typeName),
				State:   instance.Get("attributes"),
			})
		}
	}
	return names
}

func (c *command) readState() ([]byte, error) {
	if path := c.args.value("state"); path != "" {
		return os.ReadFile(c.path(path))
	}
	// Alone, the engine would take the checksum of each provider again.
	return c.runHidden(c.hiddenInterceptor(), nil, c.args.withGlobalOptions("state", "pull"))
}

// addressesOf gives the address for each name in the log. It is "" where two resources have one name.
func addressesOf(names []ledger.Name) map[cure.Resource]string {
	addresses := map[cure.Resource]string{}
	for _, name := range names {
		for _, logName := range intercept.LogNames(name.Type.Name, name.State.Get("id")) {
			if _, isTaken := addresses[logName]; isTaken {
				addresses[logName] = ""
			} else {
				addresses[logName] = name.Address
			}
		}
	}
	return addresses
}
