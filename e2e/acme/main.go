// Acme is a provider for tests, on the plugin framework and protocol 6. No
// built-in rule knows it. Its cloud is the folder in ACME_CLOUD: a file for each
// thing, a list of the writes, and one of the messages.
package main

import (
	"context"
	"crypto/sha256"
	"fmt"
	"os"
	"path"

	"github.com/hashicorp/go-plugin"
	"github.com/hashicorp/terraform-plugin-framework/datasource"
	"github.com/hashicorp/terraform-plugin-framework/provider"
	"github.com/hashicorp/terraform-plugin-framework/provider/schema"
	"github.com/hashicorp/terraform-plugin-framework/providerserver"
	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-go/tfprotov6/tf6server"
	"google.golang.org/grpc"
	"google.golang.org/protobuf/proto"

	"github.com/trueplan/trueplan/e2e/lab/cloud"
)

func main() {
	served := &tf6server.GRPCProviderPlugin{GRPCProvider: providerserver.NewProtocol6(&acme{}), Name: "acme"}
	plugin.Serve(&plugin.ServeConfig{
		HandshakeConfig: plugin.HandshakeConfig{
			ProtocolVersion:  6,
			MagicCookieKey:   "TF_PLUGIN_MAGIC_COOKIE",
			MagicCookieValue: os.Getenv("TF_PLUGIN_MAGIC_COOKIE"),
		},
		Plugins: plugin.PluginSet{"provider": served},
		GRPCServer: func(options []grpc.ServerOption) *grpc.Server {
			return grpc.NewServer(append(options, grpc.UnaryInterceptor(noteMessages))...)
		},
	})
}

// noteMessages lists a hash of each request and answer, so that a test can see that a proxy changed neither.
func noteMessages(ctx context.Context, request any, call *grpc.UnaryServerInfo, handle grpc.UnaryHandler) (any, error) {
	asked, _ := proto.Marshal(request.(proto.Message))
	answer, err := handle(ctx, request)
	if err == nil {
		answered, _ := proto.Marshal(answer.(proto.Message))
		method := path.Base(call.FullMethod)
		cloud.Note("messages", fmt.Sprintf("%s %x %x", method, sha256.Sum256(asked), sha256.Sum256(answered)))
	}
	return answer, err
}

// acme is the provider, with its configuration.
type acme struct {
	Region *string `tfsdk:"region"`
}

func (*acme) Metadata(_ context.Context, _ provider.MetadataRequest, answer *provider.MetadataResponse) {
	answer.TypeName = "acme"
}

func (*acme) Schema(_ context.Context, _ provider.SchemaRequest, answer *provider.SchemaResponse) {
	answer.Schema.Attributes = map[string]schema.Attribute{"region": schema.StringAttribute{Optional: true}}
}

func (a *acme) Configure(ctx context.Context, request provider.ConfigureRequest, answer *provider.ConfigureResponse) {
	answer.Diagnostics.Append(request.Config.Get(ctx, a)...)
}

func (*acme) DataSources(context.Context) []func() datasource.DataSource { return nil }

func (a *acme) Resources(context.Context) []func() resource.Resource {
	return []func() resource.Resource{func() resource.Resource { return things{a} }}
}
