package intercept

import (
	"sync"
	"sync/atomic"

	"github.com/trueplan/trueplan/internal/engine/terraform"
	"github.com/trueplan/trueplan/internal/engine/terraform/addr"
	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/run/relay"
	"github.com/trueplan/trueplan/internal/run/terraform/protocol"
)

// Provider is what an interceptor must know of the provider that a call is for.
type Provider struct {
	// Address and Version are as the lock file has them.
	Address, Version string
	Protocol         protocol.Version

	schema atomic.Pointer[func() *protocol.ProviderSchema]
}

// SetSchema takes the provider's answer to the call for its schema. Only the first counts.
func (p *Provider) SetSchema(answer relay.Message) {
	read := sync.OnceValue(func() *protocol.ProviderSchema { return protocol.ReadProviderSchema(p.Protocol, answer) })
	p.schema.CompareAndSwap(nil, &read)
}

// Schema returns nil until SetSchema is called.
func (p *Provider) Schema() *protocol.ProviderSchema {
	read := p.schema.Load()
	if read == nil {
		return nil
	}
	return (*read)()
}

func (p *Provider) resourceType(name string) plan.Type {
	return terraform.TypeOf(addr.Managed, p.Address, name)
}

func (p *Provider) dataSourceType(name string) plan.Type {
	return terraform.TypeOf(addr.Data, p.Address, name)
}
