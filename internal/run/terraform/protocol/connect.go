package protocol

import (
	"context"
	"os"
	"os/exec"

	"github.com/hashicorp/go-hclog"
	"github.com/hashicorp/go-plugin"
	"google.golang.org/grpc"

	"github.com/trueplan/trueplan/internal/run/relay"
)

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

// ClientConfig says how to run a provider as the engine would, with mutual TLS. It keeps no logs.
func ClientConfig(command *exec.Cmd) *plugin.ClientConfig {
	plugins := plugin.PluginSet{"provider": connectionOnly{}}
	return &plugin.ClientConfig{
		Cmd:              command,
		SkipHostEnv:      true,
		HandshakeConfig:  handshake,
		VersionedPlugins: map[int]plugin.PluginSet{5: plugins, 6: plugins},
		AllowedProtocols: []plugin.Protocol{plugin.ProtocolGRPC},
		AutoMTLS:         true,
		GRPCDialOptions:  relay.DialOptions(),
		Logger:           hclog.NewNullLogger(),
	}
}

// ReattachVariable tells the engine of providers that are running already.
// It holds a Reattachment for each address, in JSON.
const ReattachVariable = "TF_REATTACH_PROVIDERS"

// Reattachment tells the engine where a provider listens.
type Reattachment struct {
	Protocol        string
	ProtocolVersion Version
	Pid             int
	// Test keeps the engine from ending the process. Without it the engine crashes.
	Test bool
	Addr struct{ Network, String string }
}

// ReattachAt describes a provider that this process serves on a Unix socket.
func (v Version) ReattachAt(socket string) Reattachment {
	listening := Reattachment{Protocol: "grpc", ProtocolVersion: v, Pid: os.Getpid(), Test: true}
	listening.Addr.Network = "unix"
	listening.Addr.String = socket
	return listening
}
