package tfproxy

import (
	"context"
	"os/exec"
	"sync"
	"sync/atomic"

	"github.com/hashicorp/go-plugin"
	"google.golang.org/grpc"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/process"
	"github.com/trueplan/trueplan/internal/proxy"
	"github.com/trueplan/trueplan/internal/terraform"
)

// provider is one installed provider.
type provider struct {
	address, version, binary string
	dir                      string
	env                      process.Env
	logs                     *logs

	protocol protocol
	// shared answers the calls that need no configuration.
	shared *instance
	schema atomic.Pointer[func() *catalogue]
}

// instance is one process of a provider.
type instance struct {
	client *plugin.Client
	conn   *grpc.ClientConn
}

// handshake is the same for every provider; it is no secret.
var handshake = plugin.HandshakeConfig{
	MagicCookieKey:   "TF_PLUGIN_MAGIC_COOKIE",
	MagicCookieValue: "d602bf8f470bc67ca7faa0386276bbdd4330efaf76d1a219cb4d6991ca9872b2",
}

// connectionOnly asks go-plugin for a connection and no typed client.
type connectionOnly struct {
	plugin.NetRPCUnsupportedPlugin
}

func (connectionOnly) GRPCServer(*plugin.GRPCBroker, *grpc.Server) error { return nil }

func (connectionOnly) GRPCClient(_ context.Context, _ *plugin.GRPCBroker, conn *grpc.ClientConn) (any, error) {
	return conn, nil
}

// start runs a process as the engine would, with mutual TLS.
func (p *provider) start() (*instance, error) {
	command := exec.Command(p.binary)
	command.Dir, command.Env = p.dir, p.logs.quieten(p.env)
	process.Detach(command)
	plugins := plugin.PluginSet{"provider": connectionOnly{}}
	client := plugin.NewClient(&plugin.ClientConfig{
		HandshakeConfig: handshake, VersionedPlugins: map[int]plugin.PluginSet{5: plugins, 6: plugins},
		Cmd: command, SkipHostEnv: true, AutoMTLS: true, AllowedProtocols: []plugin.Protocol{plugin.ProtocolGRPC},
		Logger: p.logs.logger, Stderr: p.logs.crashWatcher(p.address), SyncStdout: p.logs.stray(), SyncStderr: p.logs.stray(),
		GRPCDialOptions: proxy.DialOptions(),
	})
	connected, err := client.Client()
	if err != nil {
		client.Kill()
		return nil, err
	}
	return &instance{client, connected.(*plugin.GRPCClient).Conn}, nil
}

// startAnother starts the process for one configuration. Some providers set
// themselves up when asked for their schema, which the engine asked of the
// shared process.
func (p *provider) startAnother(ctx context.Context) (*instance, error) {
	started, err := p.start()
	if known := p.catalogue(); err == nil && (known == nil || !known.optional) {
		var answer proxy.Message
		if answer, err = proxy.Caller(ctx, started.conn, p.protocol.schemaMethod())(nil); err != nil {
			started.client.Kill()
			return nil, err
		}
		p.noteSchema(answer)
	}
	return started, err
}

func (p *provider) noteSchema(answer proxy.Message) {
	read := sync.OnceValue(func() *catalogue { return readCatalogue(p.protocol, answer) })
	p.schema.CompareAndSwap(nil, &read)
}

// catalogue returns nil until the schema has passed through.
func (p *provider) catalogue() *catalogue {
	if read := p.schema.Load(); read != nil {
		return (*read)()
	}
	return nil
}

func (p *provider) typeOf(mode, name string) plan.Type {
	return terraform.TypeOf(mode, p.address, name)
}

// stopAll asks processes to end, and kills those that do not.
func stopAll(instances []*instance) {
	var stopped sync.WaitGroup
	for _, running := range instances {
		stopped.Go(running.client.Kill)
	}
	stopped.Wait()
}
