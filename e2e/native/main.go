// Native is a Pulumi provider for tests. It serves the package that it is named
// for, and plays Azure web apps and AWS WAF rule groups as public reports
// describe them; it is no evidence of how the real providers behave. Its cloud
// is the folder in ACME_CLOUD: a file for each object, and a list of the writes.
package main

import (
	"context"
	"encoding/json"
	"fmt"
	"log"
	"net"
	"os"
	"path/filepath"
	"strings"

	pulumirpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"google.golang.org/grpc"
	"google.golang.org/protobuf/types/known/emptypb"
)

// tokens are the resource types of each package.
var tokens = map[string][]string{
	"azure-native": {"azure-native:web:WebApp", "azure-native:authorization:RoleAssignment"},
	"azuread":      {"azuread:index/groupMember:GroupMember"},
	"aws":          {"aws:wafv2/ruleGroup:RuleGroup"},
	"acme":         {"acme:index:Thing"},
}

// properties are those of every resource type.
var properties = strings.Fields(`name location identity siteConfig tags defaultHostName principalId memberObjectId
	rules region version folder tier zone size password note ports`)

type provider struct {
	pulumirpc.UnimplementedResourceProviderServer
	name, version, folder, region string
}

func main() {
	p := &provider{name: strings.TrimPrefix(filepath.Base(os.Args[0]), "pulumi-resource-"), version: "1.0.0"}
	if _, version, found := strings.Cut(filepath.Base(filepath.Dir(os.Args[0])), "-v"); found {
		p.version = version
	}
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		log.Fatal(err)
	}
	server := grpc.NewServer()
	pulumirpc.RegisterResourceProviderServer(server, p)
	fmt.Println(listener.Addr().(*net.TCPAddr).Port)
	log.Fatal(server.Serve(listener))
}

func (p *provider) Handshake(
	_ context.Context, request *pulumirpc.ProviderHandshakeRequest,
) (*pulumirpc.ProviderHandshakeResponse, error) {
	p.folder = request.GetRootDirectory()
	return &pulumirpc.ProviderHandshakeResponse{AcceptResources: true}, nil
}

func (p *provider) GetPluginInfo(context.Context, *emptypb.Empty) (*pulumirpc.PluginInfo, error) {
	return &pulumirpc.PluginInfo{Version: p.version}, nil
}

func (p *provider) GetSchema(context.Context, *pulumirpc.GetSchemaRequest) (*pulumirpc.GetSchemaResponse, error) {
	anything := object{}
	for _, name := range properties {
		anything[name] = object{"$ref": "pulumi.json#/Any"}
	}
	resources := object{}
	for _, token := range tokens[p.name] {
		resources[token] = object{"inputProperties": anything, "properties": anything}
	}
	schema, err := json.Marshal(object{
		"name": p.name, "version": p.version, "resources": resources,
		"provider": object{"inputProperties": object{"region": object{"type": "string"}}},
	})
	return &pulumirpc.GetSchemaResponse{Schema: string(schema)}, err
}

// Configure accepts no secrets, so they arrive as plain text, as they do at the Terraform bridge.
func (p *provider) Configure(
	_ context.Context, request *pulumirpc.ConfigureRequest,
) (*pulumirpc.ConfigureResponse, error) {
	p.region = request.GetArgs().GetFields()["region"].GetStringValue()
	return &pulumirpc.ConfigureResponse{SupportsPreview: true, AcceptResources: true}, nil
}

func (p *provider) Cancel(context.Context, *emptypb.Empty) (*emptypb.Empty, error) {
	return &emptypb.Empty{}, nil
}
