package terraform

import (
	"context"
	"net"
	"os/exec"
	"sync"

	"github.com/hashicorp/go-plugin"
	"google.golang.org/grpc"

	"github.com/trueplan/trueplan/internal/process"
	"github.com/trueplan/trueplan/internal/run/relay"
	"github.com/trueplan/trueplan/internal/run/terraform/intercept"
	"github.com/trueplan/trueplan/internal/run/terraform/protocol"
)

// provider is one installed provider, with its processes.
type provider struct {
	*intercept.Provider

	// program is run in dir, with env.
	program    string
	dir        string
	env        process.Env
	logs       *logs
	supervisor *process.Supervisor

	// described has the provider's answers about itself, by method. They never change.
	described sync.Map
	// offers has an offer for each request that has configured a process.
	offers sync.Map

	mu sync.Mutex
	// spare answers the calls that need no configuration. It may be nil.
	spare   *spare
	started []*instance
	// isClosed is set once no more processes may start.
	isClosed bool
}

// instance is one process of a provider.
type instance struct {
	client *plugin.Client
	conn   *grpc.ClientConn
	// stop asks it to end, and kills it if it does not. It may be called again.
	stop func()

	mu sync.Mutex
	// users counts whoever has started it, and those who share it.
	users int
}

// newClient prepares to run a command as the engine would, with its logs.
func (p *provider) newClient(command *exec.Cmd) *plugin.Client {
	config := protocol.ClientConfig(command)
	config.Logger = p.logs.logger
	config.Stderr = p.logs.watchForCrash(p.Address)
	config.SyncStdout = p.logs.strayOutput()
	config.SyncStderr = p.logs.strayOutput()
	return plugin.NewClient(config)
}

// start runs a process, and connects to it.
func (p *provider) start() (*instance, error) {
	command := exec.Command(p.program)
	command.Dir = p.dir
	command.Env = p.logs.silenceSDKs(p.env)
	p.supervisor.Place(command)

	client := p.newClient(command)
	connected, err := client.Client()
	if err != nil {
		client.Kill()
		return nil, err
	}

	forget := p.supervisor.Watch(command.Process)
	started := &instance{
		client: client,
		users:  1,
		conn:   connected.(*plugin.GRPCClient).Conn,
		stop: sync.OnceFunc(func() {
			client.Kill()
			forget()
		}),
	}

	p.mu.Lock()
	defer p.mu.Unlock()
	if p.isClosed {
		started.stop()
		return nil, net.ErrClosed
	}
	p.started = append(p.started, started)
	return started, nil
}

// startAnother starts any process but the first. Some providers set themselves
// up when asked for their schema, which the engine asked of the first.
func (p *provider) startAnother(ctx context.Context) (*instance, error) {
	started, err := p.start()
	if err != nil {
		return nil, err
	}
	if schema := p.Schema(); schema != nil && schema.IsOptional {
		return started, nil
	}

	answer, err := relay.Caller(ctx, started.conn, p.Protocol.SchemaMethod())(nil)
	if err != nil {
		started.stop()
		return nil, err
	}
	p.SetSchema(answer)
	return started, nil
}

// describe serves a call in which the provider describes itself. Only the first needs a process.
func (p *provider) describe(ctx context.Context, method string, request relay.Message) (relay.Message, error) {
	if known, isKnown := p.described.Load(method); isKnown {
		return known.(relay.Message), nil
	}

	borrowed, giveBack, err := p.borrow()
	if err != nil {
		return nil, err
	}
	defer giveBack()
	answer, err := relay.Caller(ctx, borrowed.conn, method)(request)
	if err != nil {
		return nil, err
	}

	if method == p.Protocol.SchemaMethod() {
		p.SetSchema(answer)
	}
	p.described.Store(method, answer)
	return answer, nil
}

// close returns every process that was started, and lets no other start.
func (p *provider) close() []*instance {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.isClosed = true
	return p.started
}

// stopAll returns once the processes have ended.
func stopAll(instances []*instance) {
	var stopped sync.WaitGroup
	for _, running := range instances {
		stopped.Go(running.stop)
	}
	stopped.Wait()
}
